#include "mission-file-private.h"
#include "mission/model/names.h"
#include "project-file.h"

#include <glib/gi18n.h>

bool lw_field_read(const LwField *field, void *owner, const LwJson *json, const cJSON *node, GError **error)
{
    if (!node)
        return true;
    double value = node->valuedouble;
    int whole = 0;
    bool flag = false, good = true;
    switch (field->type) {
    case LW_FIELD_NUMBER:
        if (!cJSON_IsNumber(node) || !lw_field_accepts(field, value))
            good = lw_json_read_number(json, node, lw_float_decimal(field->min), lw_float_decimal(field->max),
                                       &value, error);
        break;
    case LW_FIELD_WHOLE:
        good = lw_json_read_int(json, node, (int)field->min, (int)field->max, &whole, error);
        break;
    case LW_FIELD_FLAG:
        good = lw_json_read_bool(json, node, &flag, error);
        value = flag;
        break;
    case LW_FIELD_COMPASS:
        good = lw_json_read_word(json, node, lw_compass_ids, G_N_ELEMENTS(lw_compass_ids), &whole, error);
        value = whole;
        break;
    }
    if (good)
        lw_field_set(field, owner, value);
    return good;
}

bool lw_fields_read(LwKeySet keys, void *owner, GRefString **unknown, const LwJson *json, const cJSON *node,
                    GError **error)
{
    if (!lw_json_expect_object(json, node, error))
        return false;
    for (int i = 0; i < keys.table.count; i++) {
        const LwField *field = &keys.table.fields[i];
        const cJSON *member =
            field->required ? lw_json_require(json, node, field->key, error) : lw_json_get(node, field->key);
        if ((field->required && !member) || !lw_field_read(field, owner, json, member, error))
            return false;
    }
    lw_unknown_collect(unknown, keys, node);
    return true;
}

static bool read_object(LwObject *object, const LwJson *json, const cJSON *node, GError **error)
{
    if (!lw_fields_read(lw_kind_keys(object->kind), object, &object->unknown, json, node, error))
        return false;
    const char *group = NULL;
    if (!lw_json_read_string(json, lw_json_get(node, "editor_group"), &group, error))
        return false;
    lw_object_set_group(object, group);
    const cJSON *member = lw_json_get(node, "id");
    if (cJSON_IsNumber(member)) {
        LwDigits digits = lw_double_digits(member->valuedouble);
        lw_object_set_id(object, member->valuestring ? member->valuestring : digits.text);
        return true;
    }
    const char *id = NULL;
    if (!lw_json_read_string(json, member, &id, error))
        return false;
    lw_object_set_id(object, id);
    return true;
}

bool lw_objects_read(LwMission *mission, LwKind kind, const LwJson *json, const cJSON *node, GError **error)
{
    if (!node)
        return true;
    if (lw_kind_limit(kind) == 1) {
        g_array_set_size(mission->objects[kind], 0);
        return read_object(lw_mission_add(mission, kind), json, node, error);
    }
    if (!lw_json_expect_list(json, node, error) ||
        !lw_json_limit(json, node, lw_kind_limit(kind) - lw_mission_count(mission, kind), error))
        return false;
    for (const cJSON *item = node->child; item; item = item->next)
        if (!read_object(lw_mission_add(mission, kind), json, item, error))
            return false;
    return true;
}

static bool read_wind(LwMission *mission, const LwJson *json, const cJSON *node, GError **error)
{
    mission->stated_wind_speed |= lw_json_get(node, "speed") != NULL;
    return lw_fields_read(lw_part_keys(LW_PART_WIND), &mission->wind, &mission->unknown[LW_PART_WIND], json,
                          node, error) &&
           lw_objects_read(mission, LW_KIND_ZONE, json, lw_json_get(node, "zones"), error);
}

static bool read_rules(LwMission *mission, const LwJson *json, const cJSON *node, GError **error)
{
    LwKeySet keys = lw_part_keys(LW_PART_RULES);
    for (int i = 0; i < keys.table.count; i++)
        if (lw_json_get(node, keys.table.fields[i].key))
            mission->stated_rules |= 1u << i;
    return lw_fields_read(keys, &mission->rules, &mission->unknown[LW_PART_RULES], json, node, error);
}

static bool read_place(LwOmission *omission, const LwJson *json, const cJSON *node, GError **error)
{
    const struct {
        const char *key;
        double least;
        float *value;
    } numbers[] = {{"x", -LW_MAX_COORDINATE, &omission->x},
                   {"y", -LW_MAX_COORDINATE, &omission->y},
                   {"width", 0, &omission->width},
                   {"height", 0, &omission->height}};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        const cJSON *member = lw_json_get(node, numbers[i].key);
        double value = 0;
        if (!lw_json_read_number(json, member, numbers[i].least, LW_MAX_COORDINATE, &value, error))
            return false;
        *numbers[i].value = (float)value;
        omission->has_place |= member != NULL;
    }
    return true;
}

static bool read_omissions(LwMission *mission, const LwJson *json, const cJSON *node, GError **error)
{
    if (!lw_json_expect_list(json, node, error) || !lw_json_limit(json, node, LW_MAX_OMISSIONS, error))
        return false;
    for (const cJSON *item = node ? node->child : NULL; item; item = item->next) {
        const char *text = NULL;
        if (!lw_json_expect_object(json, item, error) || !lw_json_require(json, item, "what", error) ||
            !lw_json_read_string(json, lw_json_get(item, "what"), &text, error))
            return false;
        LwOmission *omission = lw_mission_add_omission(mission, text);
        lw_unknown_collect(&omission->unknown, lw_omission_keys(), item);
        if (!read_place(omission, json, item, error))
            return false;
    }
    return true;
}

static bool read_top(LwMission *mission, const LwJson *json, const cJSON *node, GError **error)
{
    const char *name = mission->name;
    if (!lw_json_read_string(json, lw_json_get(node, "name"), &name, error) ||
        !lw_part_read(mission, LW_PART_ARENA, json, lw_json_get(node, "arena"), error))
        return false;
    lw_mission_set_name(mission, name);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (kind != LW_KIND_ZONE &&
            !lw_objects_read(mission, kind, json, lw_json_get(node, lw_kind_key(kind)), error))
            return false;

    const cJSON *wind = lw_json_get(node, "wind"), *wind_off = lw_json_get(node, "wind_off");
    if (wind && wind_off)
        return lw_json_fail(json, wind_off, error, _("expected either \"wind\" or \"wind_off\", not both"));
    mission->wind.blows |= wind != NULL;
    lw_unknown_collect(&mission->unknown[LW_PART_TOP], lw_part_keys(LW_PART_TOP), node);
    return lw_part_read(mission, LW_PART_WIND, json, wind ? wind : wind_off, error) &&
           lw_part_read(mission, LW_PART_RULES, json, lw_json_get(node, "rules"), error) &&
           lw_expect_read(&mission->expect, json, lw_json_get(node, "expect"), error) &&
           lw_pins_read(mission, json, lw_json_get(node, "pins"), error) &&
           lw_drafting_read(&mission->drafting, json, node, error) &&
           read_omissions(mission, json, lw_json_get(node, "not_imported"), error);
}

bool lw_part_read(LwMission *mission, LwPart part, const LwJson *json, const cJSON *node, GError **error)
{
    if (!node)
        return true;
    switch (part) {
    case LW_PART_ARENA:
        return lw_fields_read(lw_part_keys(part), mission, &mission->unknown[part], json, node, error);
    case LW_PART_WIND:
        return read_wind(mission, json, node, error);
    case LW_PART_RULES:
        return read_rules(mission, json, node, error);
    default:
        return read_top(mission, json, node, error);
    }
}

LwMission *lw_mission_read(const LwJson *json, const cJSON *node, GError **error)
{
    /* A ship and a port mark a mission too, so that one slip cannot have it passed over as some other kind of
     * file. */
    const char *telltale =
        lw_json_get(node, "arena") || !lw_json_get(node, "port") || !lw_json_get(node, "ship") ? "arena"
                                                                                               : "ship";
    if (!lw_json_expect_format(json, node, LW_MISSION_FORMAT, telltale, error) ||
        !lw_json_require(json, node, "arena", error))
        return NULL;
    g_autoptr(LwMission) mission = lw_mission_new(1, 1);
    if (!read_top(mission, json, node, error))
        return NULL;
    /* One that was edited since is someone's mission again. */
    const char *recorded = cJSON_GetStringValue(lw_json_get(lw_json_get(node, "validation"), "mission_hash"));
    g_autofree char *hash = recorded ? lw_mission_dup_hash(mission) : NULL;
    mission->exported = hash && g_str_equal(hash, recorded);
    lw_mission_set_project(mission, NULL);
    return g_steal_pointer(&mission);
}

LwMission *lw_mission_parse(const char *text, gsize length, const char *name, GError **error)
{
    g_autoptr(LwJson) json = lw_json_parse(text, length, name, error);
    return json ? lw_mission_read(json, json->root, error) : NULL;
}

LwMission *lw_mission_load(const char *path, GError **error)
{
    g_autoptr(LwJson) json = lw_json_load(path, error);
    LwMission *mission = json ? lw_mission_read(json, json->root, error) : NULL;
    if (mission)
        lw_mission_join_project(mission, path);
    return mission;
}

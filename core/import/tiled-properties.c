/* Custom properties: an object's are named as its fields are, and the map's like "wind.speed". */
#include "base/number.h"
#include "mission/model/names.h"
#include "mission/model/setting.h"
#include "tiled.h"

#include <glib/gi18n.h>

/* Old versions wrote every value as text. */
static bool read_value(const LwField *field, const cJSON *node, double *value)
{
    static const char *const flags[] = {"false", "true"};
    bool compass = field->type == LW_FIELD_COMPASS;
    if (cJSON_IsString(node) && (compass || field->type == LW_FIELD_FLAG)) {
        for (int i = 0; i < (compass ? (int)G_N_ELEMENTS(lw_compass_ids) : (int)G_N_ELEMENTS(flags)); i++) {
            *value = i;
            if (lw_json_key_matches(node->valuestring, compass ? lw_compass_ids[i] : flags[i]))
                return true;
        }
        return false;
    }
    if (cJSON_IsBool(node)) {
        *value = cJSON_IsTrue(node);
        return field->type == LW_FIELD_FLAG;
    }
    if (cJSON_IsNumber(node))
        *value = node->valuedouble;
    else if (!cJSON_IsString(node) || !lw_number_parse(node->valuestring, value))
        return false;
    return !compass && lw_field_accepts(field, *value);
}

static const LwField *find_field(const LwObject *object, const char *name, LwSetting *setting)
{
    if (object) {
        const LwField *field = lw_field_find(lw_kind_fields(object->kind), name);
        return field && !field->required ? field : NULL;
    }
    bool of_wind = g_ascii_strncasecmp(name, "wind", 4) == 0 && name[4];
    if (of_wind)
        name += 4 + (strchr("._ ", name[4]) != NULL);
    else if (g_ascii_strncasecmp(name, "rules.", 6) == 0)
        name += 6;
    *setting = (LwSetting){.section = of_wind ? LW_SECTION_WIND : LW_SECTION_RULES,
                           .field = lw_field_find(of_wind ? lw_wind_fields() : lw_rule_fields(), name)};
    return setting->field;
}

static void take_property(LwTiledJob *job, LwObject *object, const char *name, const cJSON *node)
{
    LwMission *mission = job->imported->mission;
    if (!object && lw_json_key_matches(name, "name") && cJSON_IsString(node)) {
        lw_mission_set_name(mission, node->valuestring);
        return;
    }
    LwSetting setting = {0};
    const LwField *field = find_field(object, name, &setting);
    double value = 0;
    if (!field || !read_value(field, node, &value)) {
        g_autofree char *shown = lw_name_dup(name);
        lw_tiled_leave_out(job,
                           g_strdup_printf(field ? _("A value of property \"%s\" that Leeward cannot use.")
                                                 : _("Property \"%s\", which Leeward does not have."),
                                           shown));
    } else if (object) {
        lw_field_set(field, object, value);
    } else {
        lw_setting_set(mission, setting, value);
        mission->wind.blows |= setting.section == LW_SECTION_WIND;
    }
}

void lw_tiled_take_properties(LwTiledJob *job, const cJSON *node, LwObject *object)
{
    const cJSON *properties = lw_json_get(node, "properties");
    /* Before 1.2 they were an object, not a list. */
    for (const cJSON *item = properties ? properties->child : NULL; item; item = item->next) {
        if (item->string)
            take_property(job, object, item->string, item);
        else
            take_property(job, object, lw_tiled_text(item, "name"), lw_json_get(item, "value"));
    }
}

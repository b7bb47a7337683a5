#include "base/file.h"
#include "mission-file-private.h"
#include "mission/model/names.h"
#include "mission/model/project.h"

#include <glib/gi18n.h>

static void write_field(const LwField *field, const void *owner, LwJsonWriter *writer)
{
    double value = lw_field_get(field, owner);
    if (field->type == LW_FIELD_FLAG)
        lw_json_put_bool(writer, field->key, value != 0);
    else if (field->type == LW_FIELD_COMPASS)
        lw_json_put_string(writer, field->key, lw_compass_id((LwCompass)value));
    else
        lw_json_put_float(writer, field->key, (float)value);
}

void lw_fields_write(LwFieldTable table, const void *owner, LwJsonWriter *writer)
{
    for (int i = 0; i < table.count; i++)
        write_field(&table.fields[i], owner, writer);
}

void lw_object_write(const LwObject *object, const char *key, LwJsonWriter *writer, LwWriteStyle style)
{
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    if (object->id)
        lw_json_put_string(writer, "id", object->id);
    lw_fields_write(lw_kind_fields(object->kind), object, writer);
    if (object->group && style != LW_WRITE_FOR_GAME)
        lw_json_put_string(writer, "editor_group", object->group);
    lw_unknown_write(object->unknown, writer);
    lw_json_end_object(writer);
}

void lw_objects_write(const GArray *objects, LwKind kind, LwJsonWriter *writer, LwWriteStyle style)
{
    if (lw_kind_limit(kind) == 1) {
        if (objects->len > 0)
            lw_object_write(&g_array_index(objects, LwObject, 0), lw_kind_key(kind), writer, style);
    } else if (objects->len > 0 || style == LW_WRITE_FOR_GAME) {
        lw_json_begin_list(writer, lw_kind_key(kind), LW_JSON_LINES);
        for (guint i = 0; i < objects->len; i++)
            lw_object_write(&g_array_index(objects, LwObject, i), NULL, writer, style);
        lw_json_end_list(writer);
    }
}

/* A wind that is switched off keeps its settings and zones under a key that no game reads. */
static void write_wind(const LwMission *mission, LwJsonWriter *writer, LwWriteStyle style)
{
    bool inherits_speed =
        style == LW_WRITE_SOURCE && mission->project && !lw_mission_has_own_wind_speed(mission);
    bool overrides_speed = mission->project && !inherits_speed;
    LwWind usual = lw_default_wind;
    usual.speed = inherits_speed ? mission->wind.speed : usual.speed;
    bool untouched = lw_mission_count(mission, LW_KIND_ZONE) == 0 && !mission->unknown[LW_PART_WIND] &&
                     !overrides_speed && lw_fields_equal(lw_wind_fields(), &mission->wind, &usual);
    if (style == LW_WRITE_WHOLE) {
        lw_json_begin_object(writer, "wind", LW_JSON_LINES);
        lw_json_put_bool(writer, "blows", mission->wind.blows);
    } else if (mission->wind.blows || (!untouched && style == LW_WRITE_SOURCE)) {
        lw_json_begin_object(writer, mission->wind.blows ? "wind" : "wind_off", LW_JSON_LINES);
    } else {
        return;
    }
    LwFieldTable table = lw_wind_fields();
    for (const LwField *field = table.fields; field < table.fields + table.count; field++)
        if (!inherits_speed || field != lw_wind_speed_setting().field)
            write_field(field, &mission->wind, writer);
    lw_objects_write(mission->objects[LW_KIND_ZONE], LW_KIND_ZONE, writer, style);
    lw_unknown_write(mission->unknown[LW_PART_WIND], writer);
    lw_json_end_object(writer);
}

void lw_rules_write(const LwMission *mission, LwJsonWriter *writer, LwWriteStyle style)
{
    LwFieldTable table = lw_rule_fields();
    guint32 wanted = style == LW_WRITE_SOURCE ? lw_mission_get_own_rules(mission) : G_MAXUINT32;
    if (!wanted && !mission->unknown[LW_PART_RULES])
        return;
    lw_json_begin_object(writer, "rules", LW_JSON_LINES);
    for (int i = 0; i < table.count; i++)
        if (wanted & 1u << i)
            write_field(&table.fields[i], &mission->rules, writer);
    lw_unknown_write(mission->unknown[LW_PART_RULES], writer);
    lw_json_end_object(writer);
}

static void write_omissions(const LwMission *mission, LwJsonWriter *writer)
{
    if (mission->omissions->len == 0)
        return;
    lw_json_begin_list(writer, "not_imported", LW_JSON_LINES);
    for (guint i = 0; i < mission->omissions->len; i++) {
        const LwOmission *omission = lw_mission_get_omission(mission, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(writer, "what", omission->text);
        if (omission->has_place) {
            lw_json_put_float(writer, "x", omission->x);
            lw_json_put_float(writer, "y", omission->y);
            lw_json_put_float(writer, "width", omission->width);
            lw_json_put_float(writer, "height", omission->height);
        }
        lw_unknown_write(omission->unknown, writer);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

void lw_mission_write_members(const LwMission *mission, LwJsonWriter *writer, LwWriteStyle style)
{
    if ((mission->name && *mission->name) || style != LW_WRITE_SOURCE)
        lw_json_put_string(writer, "name", mission->name);
    write_omissions(mission, writer);
    lw_json_begin_object(writer, "arena", LW_JSON_INLINE);
    lw_fields_write(lw_arena_fields(), mission, writer);
    lw_unknown_write(mission->unknown[LW_PART_ARENA], writer);
    lw_json_end_object(writer);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        if (kind == LW_KIND_ZONE)
            write_wind(mission, writer, style);
        else
            lw_objects_write(mission->objects[kind], kind, writer, style);
    }
    lw_rules_write(mission, writer, style);
    lw_expect_write(mission, writer, style);
    lw_pins_write(mission->pins, writer);
    if (style != LW_WRITE_FOR_GAME)
        lw_drafting_write(&mission->drafting, writer);
    lw_unknown_write(mission->unknown[LW_PART_TOP], writer);
}

static char *to_json(const LwMission *mission, LwWriteStyle style)
{
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, LW_MISSION_FORMAT);
    lw_mission_write_members(mission, &writer, style);
    lw_json_end_object(&writer);
    return lw_json_finish(&writer);
}

char *lw_mission_to_json(const LwMission *mission)
{
    return to_json(mission, LW_WRITE_SOURCE);
}

char *lw_mission_dup_hash(const LwMission *mission)
{
    g_autofree char *text = to_json(mission, LW_WRITE_FOR_GAME);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return g_strconcat("sha256:", digest, NULL);
}

bool lw_mission_save(const LwMission *mission, const char *path, GError **error)
{
    g_autofree char *text = lw_mission_to_json(mission);
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GError) cause = NULL;
    /* Reading it back is the one test that covers every limit and range. */
    g_autoptr(LwMission) reopened = lw_mission_parse(text, strlen(text), name, &cause);
    if (!reopened) {
        g_set_error(error, cause->domain, cause->code,
                    _("The mission was not saved, because it could not be opened again: %s"), cause->message);
        return false;
    }
    return lw_file_save(path, text, -1, error);
}

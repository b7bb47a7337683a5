#include "setting.h"

#include "base/json-reader.h"
#include "names.h"

#include <glib/gi18n.h>

static const char *const section_keys[] = {
    [LW_SECTION_ARENA] = "arena", [LW_SECTION_WIND] = "wind", [LW_SECTION_RULES] = "rules"};

/* `name` is "ship", "buildings.3" or an id. */
static const LwObject *find_object(const LwMission *mission, const char *name)
{
    g_auto(GStrv) words = g_strsplit(name, ".", 2);
    for (LwKind kind = 0; kind < LW_KIND_COUNT && words[0]; kind++) {
        int count = lw_mission_count(mission, kind);
        gint64 number = 1;
        if (count > 0 &&
            (lw_json_key_matches(words[0], lw_kind_key(kind)) ||
             lw_json_key_matches(words[0], lw_kind_id(kind))) &&
            (words[1] ? g_ascii_string_to_signed(words[1], 10, 1, count, &number, NULL) : count == 1))
            return lw_mission_get(mission, kind, (int)number - 1);
    }
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            if (g_strcmp0(lw_mission_get(mission, kind, i)->id, name) == 0)
                return lw_mission_get(mission, kind, i);
    return NULL;
}

static bool find_owner(const LwMission *mission, const char *name, LwSetting *setting, LwFieldTable *table)
{
    const LwFieldTable tables[] = {lw_arena_fields(), lw_wind_fields(), lw_rule_fields()};
    for (LwSection section = 0; section < LW_SECTION_OBJECT; section++) {
        if (lw_json_key_matches(name, section_keys[section])) {
            *setting = (LwSetting){.section = section};
            *table = tables[section];
            return true;
        }
    }
    const LwObject *object = find_object(mission, name);
    if (!object)
        return false;
    *setting = (LwSetting){.section = LW_SECTION_OBJECT, .uid = object->uid};
    *table = lw_kind_fields(object->kind);
    return true;
}

static int count_with_id(const LwMission *mission, const char *id)
{
    int count = 0;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            count += g_strcmp0(lw_mission_get(mission, kind, i)->id, id) == 0;
    return count;
}

bool lw_setting_parse(const LwMission *mission, const char *name, LwSetting *setting, GError **error)
{
    const char *dot = strrchr(name, '.');
    g_autofree char *owner = dot ? g_strndup(name, (gsize)(dot - name)) : g_strdup("rules");
    LwFieldTable table;
    if (!find_owner(mission, owner, setting, &table)) {
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID,
                    _("The mission has no \"%s\". Name a value like wind.speed, rules.tow_speed, ship.x or "
                      "buildings.3.width."),
                    owner);
        return false;
    }
    if (setting->section == LW_SECTION_OBJECT && count_with_id(mission, owner) > 1) {
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID,
                    _("Several objects have the id \"%s\". Name one by its number, like buildings.3.width."),
                    owner);
        return false;
    }
    setting->field = lw_field_find(table, dot ? dot + 1 : name);
    if (setting->field)
        return true;
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int i = 0; i < table.count; i++)
        g_string_append_printf(keys, "%s%s", i > 0 ? ", " : "", table.fields[i].key);
    g_set_error(error, LW_ERROR, LW_ERROR_INVALID, _("There is no value \"%s\". Those of \"%s\" are: %s."),
                name, owner, keys->str);
    return false;
}

char *lw_setting_dup_name(const LwMission *mission, LwSetting setting)
{
    if (setting.section != LW_SECTION_OBJECT)
        return g_strdup_printf("%s.%s", section_keys[setting.section], setting.field->key);
    const LwObject *object = lw_mission_find(mission, setting.uid);
    if (lw_kind_limit(object->kind) == 1)
        return g_strdup_printf("%s.%s", lw_kind_key(object->kind), setting.field->key);
    return g_strdup_printf("%s.%d.%s", lw_kind_key(object->kind), lw_mission_index_of(mission, object) + 1,
                           setting.field->key);
}

char *lw_setting_dup_label(const LwMission *mission, LwSetting setting)
{
    static const char *const labels[] = {
        [LW_SECTION_ARENA] = N_("Arena"), [LW_SECTION_WIND] = N_("Wind"), [LW_SECTION_RULES] = N_("Rules")};
    g_autofree char *owner = setting.section == LW_SECTION_OBJECT
                                 ? lw_object_dup_label(mission, lw_mission_find(mission, setting.uid))
                                 : g_strdup(_(labels[setting.section]));
    return g_strdup_printf("%s: %s", owner, lw_field_label(setting.field));
}

static const void *owner_of(const LwMission *mission, LwSetting setting)
{
    switch (setting.section) {
    case LW_SECTION_ARENA:
        return mission;
    case LW_SECTION_WIND:
        return &mission->wind;
    case LW_SECTION_RULES:
        return &mission->rules;
    case LW_SECTION_OBJECT:
        break;
    }
    return lw_mission_find(mission, setting.uid);
}

double lw_setting_get(const LwMission *mission, LwSetting setting)
{
    return lw_field_get(setting.field, owner_of(mission, setting));
}

void lw_setting_set(LwMission *mission, LwSetting setting, double value)
{
    lw_field_set(setting.field, (void *)owner_of(mission, setting), value);
}

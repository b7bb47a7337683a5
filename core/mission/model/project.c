#include "project.h"

#include "base/lock.h"
#include "base/path.h"
#include "base/shared-string.h"
#include "expect.h"

#include <glib/gi18n.h>

const char *const lw_key_type_ids[] = {"text", "number", "switch", "choice"};

const char *lw_key_type_label(LwKeyType type)
{
    static const char *const labels[] = {NC_("key type", "Text"), NC_("key type", "Number"),
                                         NC_("key type", "Switch"), NC_("key type", "Choice")};
    return g_dpgettext2(NULL, "key type", labels[type]);
}

static void key_clear(void *data)
{
    LwTeamKey *key = data;
    g_free(key->key);
    g_strfreev(key->choices);
    lw_shared_clear(&key->unknown);
}

LwProject *lw_project_new(const char *path)
{
    LwProject *project = g_atomic_rc_box_new0(LwProject);
    project->path = lw_path_dup_absolute(path, NULL);
    project->defaults = lw_mission_new(1, 1);
    project->measurements = g_array_new(false, false, sizeof(LwMeasurement));
    project->keys = g_array_new(false, false, sizeof(LwTeamKey));
    g_array_set_clear_func(project->keys, key_clear);
    return project;
}

static void project_clear(void *data)
{
    LwProject *project = data;
    g_free(project->path);
    g_free(project->fault);
    lw_mission_free(project->defaults);
    g_array_unref(project->measurements);
    g_array_unref(project->keys);
    g_free(project->prefabs);
}

LwProject *lw_project_ref(LwProject *project)
{
    return project ? g_atomic_rc_box_acquire(project) : NULL;
}

void lw_project_unref(LwProject *project)
{
    if (project)
        g_atomic_rc_box_release_full(project, project_clear);
}

LwTeamKey *lw_project_add_key(LwProject *project, const char *key, LwKeyType type)
{
    LwTeamKey added = {
        .key = g_strdup(key), .type = type, .choices = g_new0(char *, 1), .places = LW_PLACE_ANY};
    g_array_append_val(project->keys, added);
    return &g_array_index(project->keys, LwTeamKey, project->keys->len - 1);
}

const LwTeamKey *lw_project_find_key(const LwProject *project, const char *key)
{
    for (guint i = 0; project && i < project->keys->len; i++)
        if (g_str_equal(g_array_index(project->keys, LwTeamKey, i).key, key))
            return &g_array_index(project->keys, LwTeamKey, i);
    return NULL;
}

char *lw_project_dup_prefab_folder(const LwProject *project)
{
    g_autofree char *folder = lw_path_dup_folder(project->path);
    return lw_path_dup_referred(project->prefabs ? project->prefabs : "prefabs", folder);
}

static LwMeasurement *find_measurement(const LwProject *project, LwSetting setting)
{
    for (guint i = 0; project && i < project->measurements->len; i++)
        if (g_array_index(project->measurements, LwMeasurement, i).setting.field == setting.field)
            return &g_array_index(project->measurements, LwMeasurement, i);
    return NULL;
}

void lw_mission_state(LwMission *mission, LwSetting setting, double value)
{
    lw_setting_set(mission, setting, value);
    if (setting.section == LW_SECTION_RULES)
        mission->stated_rules |= 1u << (setting.field - lw_rule_fields().fields);
    mission->stated_wind_speed |= setting.field == lw_wind_speed_setting().field;
}

void lw_project_set_measured(LwProject *project, LwSetting setting, double value)
{
    LwMission *defaults = project->defaults;
    lw_mission_state(defaults, setting, value);
    LwMeasurement measurement = {setting, (float)lw_setting_get(defaults, setting)};
    LwMeasurement *earlier = find_measurement(project, setting);
    if (earlier)
        *earlier = measurement;
    else
        g_array_append_val(project->measurements, measurement);
}

bool lw_mission_is_measured(const LwMission *mission, LwSetting setting)
{
    const LwMeasurement *measurement = find_measurement(mission->project, setting);
    return measurement && measurement->value == (float)lw_setting_get(mission, setting);
}

LwSetting lw_wind_speed_setting(void)
{
    return (LwSetting){.section = LW_SECTION_WIND, .field = lw_field_find(lw_wind_fields(), "speed")};
}

const LwMission *lw_get_usual_defaults(void)
{
    static LwLock lock = LW_LOCK_INIT;
    static LwMission *usual;
    lw_lock(&lock);
    if (!usual)
        usual = lw_mission_new(1, 1);
    lw_unlock(&lock);
    return usual;
}

const LwMission *lw_mission_get_defaults(const LwMission *mission)
{
    return mission->project ? mission->project->defaults : lw_get_usual_defaults();
}

/* A bit for each rule field in which they differ. */
static guint32 compare_rules(const LwRules *a, const LwRules *b)
{
    LwFieldTable table = lw_rule_fields();
    guint32 different = 0;
    for (int i = 0; i < table.count; i++)
        if (lw_field_get(&table.fields[i], a) != lw_field_get(&table.fields[i], b))
            different |= 1u << i;
    return different;
}

guint32 lw_mission_get_own_rules(const LwMission *mission)
{
    return mission->stated_rules | compare_rules(&mission->rules, &lw_mission_get_defaults(mission)->rules);
}

bool lw_mission_has_own_wind_speed(const LwMission *mission)
{
    return mission->stated_wind_speed || mission->wind.speed != lw_mission_get_defaults(mission)->wind.speed;
}

void lw_mission_set_project(LwMission *mission, LwProject *project)
{
    mission->stated_rules = lw_mission_get_own_rules(mission);
    mission->stated_wind_speed = lw_mission_has_own_wind_speed(mission);
    mission->expect.stated = lw_expect_get_own(&mission->expect, &lw_mission_get_defaults(mission)->expect);
    lw_project_ref(project);
    lw_project_unref(mission->project);
    mission->project = project;

    const LwMission *defaults = lw_mission_get_defaults(mission);
    LwFieldTable table = lw_rule_fields();
    for (int i = 0; i < table.count; i++)
        if (!(mission->stated_rules >> i & 1))
            lw_field_set(&table.fields[i], &mission->rules, lw_field_get(&table.fields[i], &defaults->rules));
    if (!mission->stated_wind_speed)
        mission->wind.speed = defaults->wind.speed;
    lw_expect_inherit(&mission->expect, &defaults->expect);
    /* The others are its own by differing, and so an edit back to the project's value hands it over again. */
    mission->expect.stated &= ~lw_expect_compare(&mission->expect, &defaults->expect);
}

/* States what the mission has from its project, and any other value that `next` would change. */
static void spell_out_project(LwMission *mission, const LwProject *next)
{
    const LwMission *defaults = lw_mission_get_defaults(mission);
    mission->stated_rules |= lw_mission_get_own_rules(defaults);
    mission->stated_wind_speed |= lw_mission_has_own_wind_speed(defaults);
    mission->expect.stated |=
        lw_expect_get_own(&defaults->expect, &lw_mission_get_defaults(defaults)->expect);
    if (next) {
        mission->stated_rules |= compare_rules(&mission->rules, &next->defaults->rules);
        mission->stated_wind_speed |= mission->wind.speed != next->defaults->wind.speed;
    }
}

void lw_mission_move_to_project(LwMission *mission, LwProject *project)
{
    if (mission->project && !(project && lw_path_is_same_file(project->path, mission->project->path)))
        spell_out_project(mission, project);
    mission->exported = false;
    lw_mission_set_project(mission, project);
}

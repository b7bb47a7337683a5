#include "project-file.h"

#include "base/file.h"
#include "base/path.h"
#include "key-meaning.h"
#include "mission-file-private.h"
#include "mission/model/names.h"

#include <glib/gi18n.h>

enum { MAX_TEAM_KEYS = 256, MAX_CHOICES = 1000 };

static const LwKeySet project_keys = {.others = (const char *const[]){"format", "version", "name", "rules",
                                                                      "wind", "measured", "expect", "keys",
                                                                      "prefabs", NULL}};
static const LwKeySet wind_keys = {.others = (const char *const[]){"speed", NULL}};
static const LwKeySet team_key_keys = {.others = (const char *const[]){"type", "choices", "on", NULL}};

/* ---- Reading. A project has no list of problems, so whatever would go unheeded is refused. ---- */

static bool expect_part(LwKeySet keys, const LwJson *json, const cJSON *node, GError **error)
{
    return !node ||
           (lw_json_expect_object(json, node, error) && lw_keys_refuse_unheeded(keys, json, node, error));
}

/* Where any key is meant to be heeded, whatever it holds. */
static bool expect_only(LwKeySet keys, const LwJson *json, const cJSON *node, GError **error)
{
    if (!expect_part(keys, json, node, error))
        return false;
    for (const cJSON *member = node ? node->child : NULL; member; member = member->next)
        if (!lw_keys_find(keys, member->string) && !lw_key_is_private(member->string))
            return lw_json_fail(json, member, error,
                                _("there is no such key. If it is one of your own, start it with \"x-\"."));
    return true;
}

static bool read_expect(LwExpect *expect, const LwJson *json, const cJSON *node, GError **error)
{
    const cJSON *gated = lw_json_get(node, "gated");
    if (gated)
        return lw_json_fail(json, gated, error,
                            _("this names one mission's capsules, so it belongs in that mission"));
    return (!cJSON_IsObject(node) || expect_only(lw_expect_keys(), json, node, error)) &&
           lw_expect_read(expect, json, node, error);
}

static bool read_measurements(LwProject *project, const LwJson *json, const cJSON *node, GError **error)
{
    if (!lw_json_expect_object(json, node, error))
        return false;
    g_autoptr(LwMission) holder = lw_mission_new(1, 1);
    for (const cJSON *member = node ? node->child : NULL; member; member = member->next) {
        LwSetting setting;
        if (!lw_setting_parse(holder, member->string, &setting, NULL) ||
            (setting.section != LW_SECTION_RULES && setting.field != lw_wind_speed_setting().field))
            return lw_json_fail(json, member, error,
                                _("expected a rule, such as rules.acceleration, or wind.speed"));
        void *owner = setting.section == LW_SECTION_RULES ? (void *)&holder->rules : (void *)&holder->wind;
        if (!lw_field_read(setting.field, owner, json, member, error))
            return false;
        g_array_append_vals(project->measurements,
                            &((LwMeasurement){setting, (float)lw_setting_get(holder, setting)}), 1);
    }
    return true;
}

static bool read_choices(LwTeamKey *key, const LwJson *json, const cJSON *node, GError **error)
{
    const cJSON *choices = lw_json_get(node, "choices");
    if (!lw_json_expect_list(json, choices, error) || !lw_json_limit(json, choices, MAX_CHOICES, error))
        return false;
    if ((key->type == LW_KEY_TYPE_CHOICE) != (choices && choices->child))
        return lw_json_fail(json, node, error,
                            _("a key of type \"choice\" needs \"choices\", and no other has them"));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const cJSON *item = choices ? choices->child : NULL; item; item = item->next) {
        const char *choice = NULL;
        if (!lw_json_read_string(json, item, &choice, error))
            return false;
        g_strv_builder_add(builder, choice);
    }
    g_strfreev(key->choices);
    key->choices = g_strv_builder_end(builder);
    return true;
}

static const char *place_id(int bit)
{
    return bit < LW_KIND_COUNT ? lw_kind_id((LwKind)bit) : "mission";
}

static bool read_places(LwTeamKey *key, const LwJson *json, const cJSON *node, GError **error)
{
    const char *words[LW_KIND_COUNT + 1];
    for (int bit = 0; bit <= LW_KIND_COUNT; bit++)
        words[bit] = place_id(bit);
    if (!lw_json_expect_list(json, node, error))
        return false;
    guint places = 0;
    for (const cJSON *item = node ? node->child : NULL; item; item = item->next) {
        int bit = 0;
        if (!lw_json_read_word(json, item, words, G_N_ELEMENTS(words), &bit, error))
            return false;
        places |= 1u << bit;
    }
    key->places = places ? places : LW_PLACE_ANY;
    return true;
}

static bool read_team_key(LwProject *project, const LwJson *json, const cJSON *node, GError **error)
{
    if (!g_str_has_prefix(node->string, "x-") || !node->string[2] || strpbrk(node->string, "\"\\\n"))
        return lw_json_fail(json, node, error, _("expected a plain name that starts with \"x-\""));
    int type = 0;
    if (!expect_only(team_key_keys, json, node, error) || !lw_json_require(json, node, "type", error) ||
        !lw_json_read_word(json, lw_json_get(node, "type"), lw_key_type_ids, LW_KEY_TYPE_COUNT, &type, error))
        return false;
    LwTeamKey *key = lw_project_add_key(project, node->string, (LwKeyType)type);
    lw_unknown_collect(&key->unknown, team_key_keys, node);
    return read_choices(key, json, node, error) && read_places(key, json, lw_json_get(node, "on"), error);
}

static bool read_project(LwProject *project, const LwJson *json, GError **error)
{
    const cJSON *root = json->root, *rules = lw_json_get(root, "rules"), *wind = lw_json_get(root, "wind"),
                *keys = lw_json_get(root, "keys");
    LwMission *defaults = project->defaults;
    const char *name = NULL, *prefabs = NULL;
    /* Its name says what it is, so any key of its own stands in for "format". */
    const char *telltale = cJSON_IsObject(root) && root->child ? root->child->string : NULL;
    if (!lw_json_expect_object(json, root, error) ||
        (telltale && !lw_json_expect_format(json, root, LW_PROJECT_FORMAT, telltale, error)) ||
        !expect_part(project_keys, json, root, error) ||
        !expect_only(lw_part_keys(LW_PART_RULES), json, rules, error) ||
        !expect_only(wind_keys, json, wind, error) ||
        !lw_json_read_string(json, lw_json_get(root, "name"), &name, error) ||
        !lw_json_read_string(json, lw_json_get(root, "prefabs"), &prefabs, error) ||
        !lw_part_read(defaults, LW_PART_RULES, json, rules, error) ||
        !lw_part_read(defaults, LW_PART_WIND, json, wind, error) ||
        !read_expect(&defaults->expect, json, lw_json_get(root, "expect"), error) ||
        !read_measurements(project, json, lw_json_get(root, "measured"), error) ||
        !lw_json_expect_object(json, keys, error) || !lw_json_limit(json, keys, MAX_TEAM_KEYS, error))
        return false;
    for (const cJSON *key = keys ? keys->child : NULL; key; key = key->next)
        if (!read_team_key(project, json, key, error))
            return false;
    lw_mission_set_project(defaults, NULL);
    lw_mission_set_name(defaults, name);
    project->prefabs = g_strdup(prefabs);
    lw_unknown_collect(&defaults->unknown[LW_PART_TOP], project_keys, root);
    return true;
}

static LwProject *parse_project(const char *text, gsize length, const char *path, GError **error)
{
    g_autofree char *shown = lw_path_dup_short(path), *name = g_filename_display_name(shown);
    g_autoptr(LwJson) json = lw_json_parse(text, length, name, error);
    g_autoptr(LwProject) project = lw_project_new(path);
    return json && read_project(project, json, error) ? g_steal_pointer(&project) : NULL;
}

LwProject *lw_project_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = lw_file_read(path, error);
    return bytes ? parse_project(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, error) : NULL;
}

/* A link that leads nowhere is a broken project, not an absent one. */
static bool is_there(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

LwProject *lw_project_load_or_new(const char *path, GError **error)
{
    return is_there(path) ? lw_project_load(path, error) : lw_project_new(path);
}

/* ---- Finding. ---- */

static char *search_above(const char *absolute)
{
    g_autofree char *folder = g_path_get_dirname(absolute);
    if (g_str_equal(folder, absolute))
        return NULL;
    g_autofree char *candidate = g_build_filename(folder, LW_PROJECT_FILE, NULL);
    return is_there(candidate) ? g_steal_pointer(&candidate) : search_above(folder);
}

/* Where the file really is counts first. One that is in no project may still be linked into one. */
char *lw_project_dup_path_for(const char *path)
{
    g_autofree char *real = lw_path_dup_real(path), *named = lw_path_dup_absolute(path, NULL);
    char *found = search_above(real);
    return found || g_str_equal(real, named) ? found : search_above(named);
}

LwProject *lw_project_find_for(const char *path)
{
    g_autofree char *file = lw_project_dup_path_for(path);
    g_autoptr(GError) error = NULL;
    LwProject *project = file ? lw_project_load(file, &error) : NULL;
    if (error) {
        project = lw_project_new(file);
        project->fault = g_strdup(error->message);
    }
    return project;
}

void lw_mission_join_project(LwMission *mission, const char *path)
{
    g_autoptr(LwProject) project = mission->exported ? NULL : lw_project_find_for(path);
    lw_mission_set_project(mission, project);
}

/* ---- Writing. ---- */

void lw_json_put_project(LwJsonWriter *writer, const LwMission *mission)
{
    g_autofree char *path = mission->project ? lw_path_dup_short(mission->project->path) : NULL;
    if (path)
        lw_json_put_string(writer, "project", path);
}

static void write_wind(const LwMission *defaults, LwJsonWriter *writer)
{
    bool has_speed = lw_mission_has_own_wind_speed(defaults);
    if (!has_speed && !defaults->unknown[LW_PART_WIND])
        return;
    lw_json_begin_object(writer, "wind", LW_JSON_INLINE);
    if (has_speed)
        lw_json_put_float(writer, "speed", defaults->wind.speed);
    lw_unknown_write(defaults->unknown[LW_PART_WIND], writer);
    lw_json_end_object(writer);
}

static void write_measurements(const LwProject *project, LwJsonWriter *writer)
{
    if (project->measurements->len == 0)
        return;
    lw_json_begin_object(writer, "measured", LW_JSON_LINES);
    for (guint i = 0; i < project->measurements->len; i++) {
        LwMeasurement measurement = g_array_index(project->measurements, LwMeasurement, i);
        g_autofree char *name = lw_setting_dup_name(project->defaults, measurement.setting);
        lw_json_put_float(writer, name, measurement.value);
    }
    lw_json_end_object(writer);
}

static void write_team_key(const LwTeamKey *key, LwJsonWriter *writer)
{
    lw_json_begin_object(writer, key->key, LW_JSON_INLINE);
    lw_json_put_string(writer, "type", lw_key_type_ids[key->type]);
    if (key->type == LW_KEY_TYPE_CHOICE) {
        lw_json_begin_list(writer, "choices", LW_JSON_INLINE);
        for (char **choice = key->choices; *choice; choice++)
            lw_json_put_string(writer, NULL, *choice);
        lw_json_end_list(writer);
    }
    if (key->places != LW_PLACE_ANY) {
        lw_json_begin_list(writer, "on", LW_JSON_INLINE);
        for (int bit = 0; bit <= LW_KIND_COUNT; bit++)
            if (key->places >> bit & 1)
                lw_json_put_string(writer, NULL, place_id(bit));
        lw_json_end_list(writer);
    }
    lw_unknown_write(key->unknown, writer);
    lw_json_end_object(writer);
}

char *lw_project_to_json(const LwProject *project)
{
    const LwMission *defaults = project->defaults;
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, LW_PROJECT_FORMAT);
    if (*defaults->name)
        lw_json_put_string(&writer, "name", defaults->name);
    lw_rules_write(defaults, &writer, LW_WRITE_SOURCE);
    write_wind(defaults, &writer);
    write_measurements(project, &writer);
    lw_expect_write(defaults, &writer, LW_WRITE_SOURCE);
    if (project->keys->len > 0) {
        lw_json_begin_object(&writer, "keys", LW_JSON_LINES);
        for (guint i = 0; i < project->keys->len; i++)
            write_team_key(&g_array_index(project->keys, LwTeamKey, i), &writer);
        lw_json_end_object(&writer);
    }
    if (project->prefabs)
        lw_json_put_string(&writer, "prefabs", project->prefabs);
    lw_unknown_write(defaults->unknown[LW_PART_TOP], &writer);
    lw_json_end_object(&writer);
    return lw_json_finish(&writer);
}

bool lw_project_save(const LwProject *project, GError **error)
{
    if (project->fault) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_INVALID, project->fault);
        return false;
    }
    g_autofree char *text = lw_project_to_json(project);
    g_autoptr(LwProject) reopened = parse_project(text, strlen(text), project->path, error);
    return reopened && lw_file_save(project->path, text, -1, error);
}

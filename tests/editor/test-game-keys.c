#include "document/game-keys.h"
#include "mission/format/game-data.h"
#include "support/mission-helpers.h"
#include "workbench.h"

#define TURRETS                                                                                              \
    "'turrets': [{'x': 9, 'y': 2, 'x-crew': 3, 'x-skin': 'red'}, {'x': 12, 'y': 2, 'x-crew': 3, 'x-path': "  \
    "[1, 2]}]"

static const LwGameKey *key_at(const GArray *keys, guint index, const char *name)
{
    g_assert_cmpuint(index, <, keys->len);
    g_assert_cmpstr(g_array_index(keys, LwGameKey, index).key, ==, name);
    return &g_array_index(keys, LwGameKey, index);
}

static void test_listing(void)
{
    g_auto(Workbench) bench = workbench_new(TURRETS);
    g_autoptr(LwProject) project = lw_project_new("/leeward-project.json");
    LwTeamKey *skin = lw_project_add_key(project, "x-skin", LW_KEY_TYPE_CHOICE);
    g_strfreev(skin->choices);
    skin->choices = g_strsplit("red blue", " ", -1);
    lw_project_add_key(project, "x-boss", LW_KEY_TYPE_SWITCH)->places = LW_PLACE_MISSION;
    lw_mission_set_project((LwMission *)bench.mission, project);

    workbench_select(&bench, LW_KIND_TURRET, 2);
    g_autoptr(GArray) keys = lw_game_keys_list(bench.document, LW_KEYS_OF_SELECTION, 10);
    g_assert_cmpuint(keys->len, ==, 3);
    g_assert_true(key_at(keys, 0, "x-skin")->is_mixed && key_at(keys, 0, "x-skin")->choices);
    g_assert_cmpstr(key_at(keys, 1, "x-crew")->json, ==, "3");
    g_assert_cmpint(key_at(keys, 1, "x-crew")->type, ==, LW_KEY_TYPE_NUMBER);
    g_assert_true(key_at(keys, 2, "x-path")->is_raw);
    g_autoptr(GArray) of_mission = lw_game_keys_list(bench.document, LW_KEYS_OF_MISSION, 10);
    g_assert_cmpint(key_at(of_mission, 1, "x-boss")->type, ==, LW_KEY_TYPE_SWITCH);
}

static void test_typing(void)
{
    char name[] = "x-a";
    const LwGameKey text = {name, .type = LW_KEY_TYPE_TEXT}, number = {name, .type = LW_KEY_TYPE_NUMBER},
                    raw = {name, .is_raw = true};
    const struct {
        const LwGameKey *key;
        const char *typed, *json;
    } cases[] = {{&text, "7", "\"7\""},       {&text, "", "\"\""},
                 {&number, "0,5", "0.5"},     {&number, "638412345678901234", "638412345678901234"},
                 {&number, "", NULL},         {&number, "true", NULL},
                 {&raw, "[1,\n2]", "[1, 2]"}, {&raw, "[1,", NULL}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *json = NULL;
        g_autoptr(GError) error = NULL;
        g_assert_cmpint(lw_game_key_parse(cases[i].key, cases[i].typed, &json, &error), ==,
                        cases[i].json || !*cases[i].typed);
        g_assert_cmpstr(json, ==, cases[i].json);
    }
}

static void test_editing(void)
{
    g_auto(Workbench) bench = workbench_new(TURRETS);
    workbench_select(&bench, LW_KIND_TURRET, 2);
    g_assert_false(lw_edit_add_game_key(bench.document, LW_KEYS_OF_SELECTION, "x- ", LW_KEY_TYPE_TEXT, NULL));
    /* Another spelling of a key that is there would make a file that cannot be opened. */
    g_assert_true(lw_edit_add_game_key(bench.document, LW_KEYS_OF_SELECTION, "Skin", LW_KEY_TYPE_TEXT, NULL));
    lw_edit_set_game_key(bench.document, LW_KEYS_OF_SELECTION, "x-crew", NULL);
    g_autoptr(LwMission) saved = lw_test_reopen(bench.mission);
    g_assert_cmpstr(lw_mission_get(saved, LW_KIND_TURRET, 0)->unknown, ==, "\"x-skin\": \"red\"\n");
    g_assert_cmpstr(lw_mission_get(saved, LW_KIND_TURRET, 1)->unknown, ==,
                    "\"x-path\": [1, 2]\n\"x-Skin\": \"\"\n");
    lw_document_undo(bench.document);
    lw_document_undo(bench.document);
    g_assert_false(lw_document_is_modified(bench.document));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game-keys/listing", test_listing);
    g_test_add_func("/game-keys/typing", test_typing);
    g_test_add_func("/game-keys/editing", test_editing);
    return g_test_run();
}

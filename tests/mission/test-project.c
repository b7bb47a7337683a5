#include "mission/checks/checks.h"
#include "mission/format/project-file.h"
#include "support/mission-helpers.h"

#define TEAM                                                                                                 \
    "{'rules': {'tow_speed': 3, 'acceleration': 10}, 'wind': {'speed': 5}, "                                 \
    "'expect': {'verdict': 'proved', 'blind_share': 0.5, 'novice': {'win_rate': {'min': 0.2}}}}"

static LwMission *load_in_project(const char *project, const char *mission)
{
    g_free(lw_test_write(LW_PROJECT_FILE, project));
    g_autofree char *path = lw_test_write("act/one/m.json", mission);
    return lw_mission_load(path, NULL);
}

static LwMission *save_and_load_in(const char *project, const LwMission *mission)
{
    g_free(lw_test_write(LW_PROJECT_FILE, project));
    g_autofree char *path = lw_test_path("act/one/m.json");
    g_assert_true(lw_mission_save(mission, path, NULL));
    return lw_mission_load(path, NULL);
}

static void test_inherited_values_follow_the_project(void)
{
    g_autoptr(LwMission) mission = load_in_project(TEAM, LW_TEST_WITH("'wind': {}"));
    g_assert_true(mission->rules.tow_speed == 3 && mission->wind.speed == 5 &&
                  mission->expect.blind_share == 0.5f);
    g_assert_true(mission->expect.figures[LW_SKILL_NOVICE][LW_FIGURE_WIN_RATE].has_min);
    g_autoptr(LwMission) later = save_and_load_in("{}", mission);
    g_autoptr(LwMission) plain = lw_test_mission(LW_TEST_WITH("'wind': {}"));
    g_assert_true(lw_mission_equal(later, plain));
    lw_mission_set_project(mission, NULL);
    g_assert_true(lw_mission_equal(mission, plain));
}

/* Each is the project's value or the usual one, and so could be taken for not having been given. */
static void test_own_values_win_and_stay(void)
{
    static const char own[] =
        LW_TEST_WITH("'wind': {'speed': 4}, 'rules': {'tow_speed': 3, 'acceleration': 12}, "
                     "'expect': {'verdict': [], 'blind_share': 0.5, 'novice': {'win_rate': {}}}");
    g_autoptr(LwMission) alone = lw_test_mission(own), mission = load_in_project(TEAM, own);
    g_assert_true(lw_mission_equal(mission, alone));
    for (const char *const *project = (const char *[]){"{}", "{broken", TEAM, NULL}; *project; project++) {
        g_autoptr(LwMission) earlier = mission;
        mission = save_and_load_in(*project, earlier);
        g_assert_true(lw_mission_equal(mission, alone));
    }
}

static void test_an_edit_is_the_missions_own(void)
{
    g_autoptr(LwMission) mission = load_in_project(TEAM, LW_TEST_WITH("'wind': {}"));
    mission->rules.acceleration = lw_default_rules.acceleration;
    mission->wind.speed = lw_default_wind.speed;
    mission->expect.verdicts = 0;
    g_autoptr(LwMission) later = save_and_load_in(TEAM, mission);
    g_assert_true(lw_mission_equal(mission, later));
}

static void test_an_own_speed_stays_while_the_wind_is_off(void)
{
    g_autoptr(LwMission) mission = load_in_project(TEAM, LW_TEST_WITH("'wind': {'speed': 4}"));
    mission->wind.blows = false;
    g_autoptr(LwMission) later = save_and_load_in(TEAM, mission);
    g_assert_cmpfloat(later->wind.speed, ==, 4);
}

static LwMission *save_in_another_project(const char *project, LwMission *mission)
{
    g_free(lw_test_write("other/" LW_PROJECT_FILE, project));
    g_autofree char *path = lw_test_path("other/m.json");
    g_autoptr(LwProject) other = lw_project_find_for(path);
    lw_mission_move_to_project(mission, other);
    g_assert_true(lw_mission_save(mission, path, NULL));
    return lw_mission_load(path, NULL);
}

static void test_joining_keeps_what_was_stated(void)
{
    g_autoptr(LwMission) mission =
        lw_test_mission(LW_TEST_WITH("'wind': {'speed': 4}, 'rules': {'tow_speed': 3.4}"));
    g_autoptr(LwMission) later = save_in_another_project(TEAM, mission);
    g_assert_true(later->wind.speed == 4 && later->rules.tow_speed == 3.4f);
    g_assert_cmpfloat(later->rules.acceleration, ==, 10);
}

static void test_it_flies_the_same_in_another_project(void)
{
    g_autoptr(LwMission) mission = load_in_project("{'rules': {'tow_speed': 2}}", LW_TEST_WITH("'wind': {}"));
    g_autoptr(LwMission) later = save_in_another_project(TEAM, mission);
    g_assert_true(later->wind.speed == 4 && later->rules.tow_speed == 2 && later->rules.acceleration == 12);
    g_assert_cmpfloat(later->expect.blind_share, ==, 0.5f);
}

static void test_the_nearest_counts(void)
{
    g_free(lw_test_write("act/" LW_PROJECT_FILE, "{'rules': {'tow_speed': 2}}"));
    g_autoptr(LwMission) mission = load_in_project(TEAM, LW_TEST_PLAIN);
    g_assert_true(mission->rules.tow_speed == 2 &&
                  mission->rules.acceleration == lw_default_rules.acceleration);
}

static void test_a_broken_project_is_an_error(void)
{
    static const char *const cases[][2] = {
        {"", "the file is empty"},
        {"[]", "expected an object"},
        {"{'format': 'leeward-mission'}", "leeward-project"},
        {"{'version': 2}", "newer Leeward"},
        {"{'rules': {'tow_speed': -1}}", "rules.tow_speed"},
        {"{'rules': {'tow_sped': 1}}", "did you mean \"tow_speed\""},
        {"{'rules': {'fun': true}}", "no such key"},
        {"{'rule': {}}", "did you mean \"rules\""},
        {"{'tow_speed': 1}", "\"rules.tow_speed\""},
        {"{'wind': {'calm': 1}}", "\"wind.calm\""},
        {"{'expect': {'gated': [1]}}", "one mission's capsules"},
        {"{'expect': {'fun': true}}", "no such key"},
        {"{'measured': {'arena.width': 1}}", "expected a rule"},
        {"{'keys': {'music': {'type': 'text'}}}", "starts with \"x-\""},
        {"{'keys': {'x-music': {'type': 'choice'}}}", "needs \"choices\""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwMission) mission = load_in_project(cases[i][0], LW_TEST_PLAIN);
        g_autoptr(GError) error = NULL;
        g_assert_false(lw_mission_require_sound(mission, &error));
        g_assert_nonnull(strstr(error->message, LW_PROJECT_FILE));
        lw_test_assert_error(&error, cases[i][1]);
        g_assert_false(lw_project_save(mission->project, NULL));
    }
}

static void test_measuring_keeps_the_rest(void)
{
    g_autofree char *path = lw_test_write(
        LW_PROJECT_FILE,
        "{'name': 'Ash', 'rules': {'tow_speed': 3.4, 'x-why': 1}, 'expect': 'proved', 'owner': 'QA', "
        "'keys': {'x-a': {'type': 'choice', 'choices': ['b'], 'on': ['capsule'], 'x-c': 2}}, "
        "'prefabs': 'parts', 'measured': {'rules.tow_speed': 3.4}}");
    g_autoptr(LwProject) project = lw_project_load_or_new(path, NULL);
    lw_project_set_measured(project, lw_wind_speed_setting(), 4.25);
    g_assert_true(lw_project_save(project, NULL));
    g_autofree char *text = lw_test_read(path);
    g_autofree char *expected = lw_test_json(
        "{\n  'format': 'leeward-project',\n  'version': 1,\n  'name': 'Ash',\n"
        "  'rules': {\n    'tow_speed': 3.4,\n    'x-why': 1\n  },\n  'wind': {'speed': 4.25},\n"
        "  'measured': {\n    'rules.tow_speed': 3.4,\n    'wind.speed': 4.25\n  },\n"
        "  'expect': {\n    'verdict': ['proved']\n  },\n"
        "  'keys': {\n    'x-a': {'type': 'choice', 'choices': ['b'], 'on': ['capsule'], 'x-c': 2}\n  },\n"
        "  'prefabs': 'parts',\n  'owner': 'QA'\n}\n");
    g_assert_cmpstr(text, ==, expected);
    g_autofree char *prefabs = lw_project_dup_prefab_folder(project), *parts = lw_test_path("parts");
    g_assert_cmpstr(prefabs, ==, parts);

    g_autoptr(LwMission) mission = lw_test_mission(LW_TEST_WITH("'wind': {}"));
    lw_mission_set_project(mission, project);
    g_assert_true(lw_mission_is_measured(mission, lw_wind_speed_setting()));
    mission->wind.speed = 4;
    g_assert_false(lw_mission_is_measured(mission, lw_wind_speed_setting()));
}

static void test_team_keys_are_held_to_their_types(void)
{
    g_autoptr(LwMission) mission =
        load_in_project("{'keys': {'x-music': {'type': 'choice', 'choices': ['calm', 'storm']}, 'x-hard': "
                        "{'type': 'switch'}, "
                        "'x-lives': {'type': 'number', 'on': ['turret']}}}",
                        LW_TEST_WITH("'x-music': 'strom', 'x-hard': true, 'x-lives': 'any', 'turrets': "
                                     "[{'x': 9, 'y': 1, 'x-lives': '3'}]"));
    g_autoptr(GArray) problems = lw_mission_check(mission);
    g_assert_cmpuint(problems->len, ==, 2);
    g_assert_nonnull(strstr(g_array_index(problems, LwProblem, 0).text, "one of calm, storm"));
    g_assert_nonnull(strstr(g_array_index(problems, LwProblem, 1).text, "Turret 1"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/project/inherited-values-follow", test_inherited_values_follow_the_project);
    g_test_add_func("/project/own-values-win-and-stay", test_own_values_win_and_stay);
    g_test_add_func("/project/an-edit-is-the-missions-own", test_an_edit_is_the_missions_own);
    g_test_add_func("/project/own-speed-with-the-wind-off", test_an_own_speed_stays_while_the_wind_is_off);
    g_test_add_func("/project/joining-keeps-what-was-stated", test_joining_keeps_what_was_stated);
    g_test_add_func("/project/flies-the-same-in-another", test_it_flies_the_same_in_another_project);
    g_test_add_func("/project/the-nearest-counts", test_the_nearest_counts);
    g_test_add_func("/project/broken-is-an-error", test_a_broken_project_is_an_error);
    g_test_add_func("/project/measuring-keeps-the-rest", test_measuring_keeps_the_rest);
    g_test_add_func("/project/team-keys", test_team_keys_are_held_to_their_types);
    return g_test_run();
}

#include "mission/checks/checks.h"
#include "mission/format/replay-file.h"
#include "mission/model/fields.h"
#include "support/levels.h"
#include "support/mission-helpers.h"

static const char *const SAVED =
    "{\n"
    "  'format': 'leeward-mission',\n"
    "  'version': 1,\n"
    "  'name': '横風',\n"
    "  'arena': {'width': 20, 'height': 10, 'x-theme': 'ash'},\n"
    "  'ship': {'x': 2, 'y': 5},\n"
    "  'port': {'x': 2, 'y': 5},\n"
    "  'capsules': [\n"
    "    {'id': 'c1', 'x': 17.42, 'y': 5, 'required': true, 'crew': ['A', {'age': 0.1}]},\n"
    "    {'x': 15, 'y': 5, 'required': false}\n"
    "  ],\n"
    "  'wind': {\n"
    "    'toward': 'west',\n    'speed': 4,\n    'reverses': true,\n    'calm': 4,\n    'warning': 0,\n"
    "    'gust': 4,\n    'lull': 2,\n    'offset': 0,\n"
    "    'zones': [\n"
    "      {'x': -1, 'y': 0, 'width': 5, 'height': 10}\n"
    "    ]\n"
    "  },\n"
    "  'rules': {\n    'boost_factor': 1.5,\n    'ship_drift': -0.3\n  },\n"
    "  'expect': {\n"
    "    'verdict': ['proved', 'likely'],\n    'blind_share': 0.5,\n    'gated': ['c1'],\n"
    "    'lucky_start': true,\n    'wind_cost': {'min': 2, 'max': 9},\n    'par': {'max': 60},\n"
    "    'extra_seconds': {'min': 4},\n    'clearance': {'min': 0.25},\n"
    "    'novice': {'win_rate': {'min': 0.2, 'max': 0.9}},\n    'safe_window': {'min': 1.5}\n"
    "  },\n"
    "  'pins': [\n"
    "    {'role': 'hint', 'name': 'south', 'route': [[9, 8], [3, 5.5]]},\n"
    "    {'role': 'exploit', 'replay': {'wind_start': 15, 'inputs': [[90, 100, -3, 1, 0]], 'x-by': 'QA'}, "
    "'ticket': 7}\n"
    "  ],\n"
    "  'built': 638412345678901234\n"
    "}\n";

static void assert_saves_as(const LwMission *mission, const char *quoted)
{
    g_autofree char *expected = lw_test_json(quoted), *text = lw_mission_to_json(mission);
    g_assert_cmpstr(text, ==, expected);
}

static void test_saves_the_same_bytes(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(SAVED);
    assert_saves_as(mission, SAVED);
    g_assert_cmpuint(mission->expect.verdicts, ==, 1u << LW_VERDICT_PROVED | 1u << LW_VERDICT_LIKELY);
    g_assert_cmpfloat(mission->expect.figures[LW_SKILL_NOVICE][LW_FIGURE_WIN_RATE].max, ==, 0.9f);
    g_assert_true(mission->expect.lucky_start);
    g_assert_cmpfloat(mission->expect.verdict_figures[LW_VERDICT_FIGURE_CLEARANCE].min, ==, 0.25f);
    g_assert_cmpint(((LwPin *)mission->pins->pdata[1])->replay->wind_start, ==, 15);

    g_autoptr(LwMission) before = lw_mission_copy(mission);
    lw_mission_remove(mission, lw_mission_get(mission, LW_KIND_CAPSULE, 0)->uid);
    g_ptr_array_set_size(mission->pins, 0);
    g_assert_false(lw_mission_equal(mission, before));
    assert_saves_as(before, SAVED);
}

static void test_defaults(void)
{
    g_autoptr(LwMission) still = lw_test_mission(LW_TEST_PLAIN);
    g_assert_false(still->wind.blows);
    g_assert_true(lw_mission_get(still, LW_KIND_CAPSULE, 0)->required);
    g_autoptr(LwMission) mission =
        lw_test_mission(LW_TEST_WITH("'wind': {}, 'turrets': [{'x': 1, 'y': 1}], 'blockades': [{'x': 1, 'y': "
                                     "1, 'width': 1, 'height': 1}]"));
    g_assert_true(mission->wind.blows);
    g_assert_true(lw_fields_equal(lw_wind_fields(), &mission->wind, &lw_default_wind));
    const LwObject *turret = lw_mission_get(mission, LW_KIND_TURRET, 0);
    const LwObject *blockade = lw_mission_get(mission, LW_KIND_BLOCKADE, 0);
    g_assert_true(turret->range == 8 && turret->period == 2.5f && turret->shell_speed == 6);
    g_assert_true(blockade->period == 8 && blockade->warning == 2 && blockade->fire == 1 &&
                  blockade->offset == 0);
}

static void test_files_as_people_save_them(void)
{
    g_autoptr(LwMission) clean = lw_test_mission(LW_TEST_WITH(
        "'wind': {'toward': 'east'}, 'turrets': [{'id': '3', 'x': 1, 'y': 1, 'shell_speed': 0.5}]"));
    g_autoptr(LwMission) messy = lw_test_mission(
        "\xEF\xBB\xBF{\r\n\t'Turrets': [{'ShellSpeed': 5E-1, 'Y': 1.0, 'X': 1, 'Range': null, 'Id': 3}],\r\n"
        "'WIND': {'Toward': 'East', 'zones': null}, 'Rules': null, 'Name': null, 'buildings': [], 'Version': "
        "1.0,"
        "'Capsules': [{'x': 1.7e1, 'y': 5, 'id': null}], 'Port': {'y': 5, 'x': 2}, 'Ship': {'x': 2, 'y': 5},"
        "'Arena': {'Height': 10, 'Width': 20}, 'Format': 'Leeward-Mission'}\r\n");
    g_assert_true(lw_mission_equal(clean, messy));
    g_autofree char *a = lw_mission_dup_hash(clean), *b = lw_mission_dup_hash(messy);
    g_assert_cmpstr(a, ==, b);
    messy->rules.tow_speed = 3.5f;
    g_autofree char *changed = lw_mission_dup_hash(messy);
    g_assert_cmpstr(a, !=, changed);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"[]", "expected an object, but found a list"},
        {"{'format': 'leeward-replay'}", "format: expected \"leeward-mission\""},
        {"{'format': 'leeward-mission'}", "expected a value for the key \"arena\""},
        {LW_TEST_WITH("'version': 2"), "needs a newer Leeward"},
        {LW_TEST_WITH("'Arena': {}"), "Arena: this is a duplicate key"},
        {LW_TEST_WITH("'buildings': [\n{'x': 1, 'y': 1, 'width': 1, 'height': 1},\n{'x': '4'}]"),
         "m.json:3: buildings[1].x: expected a number without quotes, but found the text \"4\""},
        {LW_TEST_WITH("'bridges': [{'x': 1, 'y': 1, 'width': 0, 'height': 1}]"),
         "bridges[0].width: expected a number from 0.001 to 100000, but found 0"},
        {LW_TEST_WITH("'bridges': [{'x': 1, 'y': 1, 'widht': 1, 'height': 1}]"), "the key \"width\""},
        {LW_TEST_WITH("'bridges': [null]"), "bridges[0]: expected an object, but found null"},
        {LW_TEST_WITH("'bridges': {}"), "expected a list"},
        {LW_TEST_WITH("'wind': {'toward': 'up'}"), "wind.toward: expected one of \"north\", \"east\""},
        {LW_TEST_WITH("'wind': {'reverses': 'no'}"), "expected true or false"},
        {LW_TEST_WITH("'wind': {'offset': -1}"), "wind.offset: expected a number from 0"},
        {LW_TEST_WITH("'wind': {'speed': 1e30}"), "wind.speed"},
        {LW_TEST_WITH("'wind': {}, 'wind_off': {}"), "not both"},
        {LW_TEST_WITH("'turrets': [{'x': 1, 'y': 1, 'period': 0}]"), "turrets[0].period"},
        {LW_TEST_WITH("'rules': {'sweep_step': 1e-30}"), "rules.sweep_step"},
        {LW_TEST_WITH("'rules': {'ship_health': 2.5}"), "expected a whole number"},
        {LW_TEST_WITH("'expect': {'verdict': 'fine'}"), "expect.verdict: expected one of"},
        {LW_TEST_WITH("'expect': {'blind_share': 75}"), "from 0 to 1"},
        {LW_TEST_WITH("'expect': {'novice': {'win_rate': {'least': 1}}}"), "least: there is no such key"},
        {LW_TEST_WITH("'pins': [{'role': 'hint'}]"), "either \"replay\" or \"route\""},
        {LW_TEST_WITH("'pins': [{'role': 'hint', 'replay': {'inputs': [[999999, 0, 0, 0, 0]]}}]"),
         "60 minutes"},
        {"{'arena': {'width': 5000, 'height': 9}}", "from 1 to 4096"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *text = lw_test_json(cases[i][0]);
        g_assert_null(lw_mission_parse(text, strlen(text), "m.json", &error));
        lw_test_assert_error(&error, cases[i][1]);
    }
}

static void test_each_bound_reopens(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(SAVED);
    LwFieldTable tables[] = {lw_rule_fields(), lw_wind_fields(), lw_kind_fields(LW_KIND_BLOCKADE)};
    void *owners[] = {&mission->rules, &mission->wind, lw_mission_add(mission, LW_KIND_BLOCKADE)};
    for (int sign = -1; sign <= 1; sign += 2) {
        for (gsize t = 0; t < G_N_ELEMENTS(tables); t++)
            for (int i = 0; i < tables[t].count; i++)
                lw_field_set(&tables[t].fields[i], owners[t], sign * 1e300);
        g_autoptr(LwMission) reopened = lw_test_reopen(mission);
        g_assert_true(lw_mission_equal(mission, reopened));
        g_assert_cmpint(lw_wind_cycle_ticks(&reopened->wind), >=, 1);
    }
}

static void test_wind_that_is_off_keeps_its_zones(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(SAVED);
    mission->wind.blows = false;
    g_autoptr(LwMission) reopened = lw_test_reopen(mission);
    g_assert_true(lw_mission_equal(mission, reopened));
    g_autofree char *text = lw_mission_to_json(mission);
    g_assert_null(strstr(text, "\"wind\""));
}

static void test_save_refuses_what_would_not_reopen(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = lw_test_path("任務 1.json");
    g_autoptr(LwMission) mission = lw_mission_new(10, 10);
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        lw_mission_add(mission, LW_KIND_CAPSULE);
    g_assert_true(lw_mission_save(mission, path, NULL));
    lw_mission_add(mission, LW_KIND_CAPSULE);
    g_assert_false(lw_mission_save(mission, path, &error));
    lw_test_assert_error(&error, "capsules: there are 33, which is past the limit of 32");
    g_autoptr(LwMission) kept = lw_mission_load(path, NULL);
    g_assert_cmpint(lw_mission_count(kept, LW_KIND_CAPSULE), ==, LW_MAX_CAPSULES);
}

static void test_generated_levels_reopen(void)
{
    for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++) {
        g_autoptr(LwLevel) level = lw_level_generate(family, family);
        g_autoptr(LwMission) reopened = lw_test_reopen(level->mission);
        g_autofree char *a = lw_mission_dup_hash(level->mission), *b = lw_mission_dup_hash(reopened);
        g_assert_cmpstr(a, ==, b);
    }
}

static void test_conformance_missions_are_sound(void)
{
    g_autofree char *text =
        lw_test_read(g_test_get_filename(G_TEST_DIST, "fixtures", "conformance.jsonl", NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 60);
    for (char **line = lines; *line; line++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(LwJson) json = lw_json_parse(*line, strlen(*line), "run", NULL);
        g_autoptr(LwMission) mission = lw_mission_read(json, lw_json_get(json->root, "mission"), &error);
        g_assert_no_error(error);
        lw_mission_require_sound(mission, &error);
        g_assert_no_error(error);
    }
}

static void test_clipboard(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(SAVED);
    g_autoptr(GArray) chosen = g_array_new(false, false, sizeof(LwObject));
    g_array_append_vals(chosen, lw_mission_get(mission, LW_KIND_SHIP, 0), 1);
    g_array_append_vals(chosen, lw_mission_get(mission, LW_KIND_CAPSULE, 0), 2);
    g_array_append_vals(chosen, lw_mission_get(mission, LW_KIND_ZONE, 0), 1);
    g_autofree char *text = lw_objects_to_json(chosen);
    g_autoptr(GArray) pasted = lw_objects_parse(text, strlen(text), NULL);
    g_assert_cmpuint(pasted->len, ==, chosen->len);
    for (guint i = 0; i < chosen->len; i++)
        g_assert_true(
            lw_object_equal(&g_array_index(chosen, LwObject, i), &g_array_index(pasted, LwObject, i)));
    g_assert_null(lw_objects_parse("{}", 2, NULL));
}

static LwReplay *parse_replay(const char *quoted, GError **error)
{
    g_autofree char *path = lw_test_write("r.json", quoted);
    return lw_replay_load(path, error);
}

static void test_replays(void)
{
    g_autoptr(LwReplay) replay =
        parse_replay("{'WindStart': 15, 'Inputs': [[9, -100, 7, true, 0], [0, 1, 1, 0, 0]]}", NULL);
    g_autofree char *text = lw_replay_to_json(replay, NULL);
    g_autofree char *expected =
        lw_test_json("{\n  'format': 'leeward-replay',\n  'version': 1,\n  'wind_start': 15,\n"
                     "  'inputs': [\n    [9, -100, 7, 1, 0]\n  ]\n}\n");
    g_assert_cmpstr(text, ==, expected);

    static const char *const cases[][2] = {
        {"{'inputs': [[2147483648, 0, 0, 0, 0]]}", "inputs[0][0]: expected a whole number from 0 to 2160000"},
        {"{'inputs': [[2000000, 0, 0, 0, 0], [2000000, 1, 0, 0, 0]]}",
         "inputs[1]: the replay is past the limit"},
        {"{'inputs': [[1, 101, 0, 0, 0]]}", "from -100 to 100"},
        {"{'inputs': [[1, 0, 0, 0]]}", "expected a row of five"},
        {"{'inputs': [], 'wind_start': -1}", "wind_start"},
        {"{'inputs': [], 'wind_strat': 9}", "did you mean \"wind_start\"?"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse_replay(cases[i][0], &error));
        lw_test_assert_error(&error, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mission-file/saves-the-same-bytes", test_saves_the_same_bytes);
    g_test_add_func("/mission-file/defaults", test_defaults);
    g_test_add_func("/mission-file/files-as-people-save-them", test_files_as_people_save_them);
    g_test_add_func("/mission-file/refusals", test_refusals);
    g_test_add_func("/mission-file/each-bound-reopens", test_each_bound_reopens);
    g_test_add_func("/mission-file/wind-that-is-off-keeps-its-zones", test_wind_that_is_off_keeps_its_zones);
    g_test_add_func("/mission-file/save-refuses-what-would-not-reopen",
                    test_save_refuses_what_would_not_reopen);
    g_test_add_func("/mission-file/generated-levels-reopen", test_generated_levels_reopen);
    g_test_add_func("/mission-file/conformance-missions-are-sound", test_conformance_missions_are_sound);
    g_test_add_func("/mission-file/clipboard", test_clipboard);
    g_test_add_func("/mission-file/replays", test_replays);
    return g_test_run();
}

/* Unknown keys: which are errors, what they are taken for, and that no fix drops one. */
#include "mission/checks/checks.h"
#include "mission/format/replay-file.h"
#include "support/mission-helpers.h"

#define RECT "'x': 8, 'y': 0, 'width': 2, 'height': 3"
#define WALLS "'buildings': [{" RECT "}], "

static void test_unheeded_keys_are_errors(void)
{
    static const struct {
        const char *mission, *meaning;
        bool sure; /* the fix needs nobody's say */
    } cases[] = {
        {LW_TEST_WITH("'bldgs': [{" RECT "}]"), "\"buildings\"", true},
        {LW_TEST_WITH("'guns': [{'x': 9, 'y': 1, 'range': 5}]"), "\"turrets\"", false},
        {LW_TEST_WITH("'stuff': [[8, 0, 2, 3]]"), "\"buildings\"", false},
        {LW_TEST_WITH("'layers': {'a': {'things': [{" RECT "}]}}"), "a position, a size", false},
        {LW_TEST_WITH("'weather': {'toward': 'south', 'speed': 4}"), "\"wind\"", true},
        {LW_TEST_WITH("'wind': {}, 'weather': {'speed': 9}"), "\"wind\"", false},
        {LW_TEST_WITH("'physics': {'tow_speed': 1}"), "\"rules\"", true},
        {LW_TEST_WITH("'gustStrength': 9"), "\"wind.speed\"", false},
        {LW_TEST_WITH("'wind': {'speed': 2, 'sped': 3}"), "\"wind.speed\"", false},
        {LW_TEST_WITH("'wind': {'dir': 'east'}"), "\"wind.toward\"", false},
        {LW_TEST_WITH("'width': 30"), "\"arena.width\"", false},
        {LW_TEST_WITH("'gated': [1]"), "\"expect.gated\"", true},
        {LW_TEST_WITH("'rules': {'gravity': 9.8}"), "a rule", false},
        {LW_TEST_WITH(WALLS "'wind': {'zones': [{" RECT ", 'speed': 9}]}"), "\"wind.speed\"", false},
        {LW_TEST_WITH("'turrets': [{'x': 9, 'y': 1, 'fire': 1}]"), "\"blockades[].fire\"", false},
        {LW_TEST_WITH("'buildings': [{" RECT ", 'rotation': 45}]"), "a position, a size", false},
        {LW_TEST_WITH("'buildings': [{" RECT ", 'wing': null}, {" RECT ", 'wing': {" RECT "}}]"), "a size",
         false},
        {LW_TEST_WITH("'pins': [{'role': 'exploit', 'wind_start': 9, 'replay': {'inputs': []}}]"),
         "\"pins[].replay.wind_start\"", false},
        {LW_TEST_WITH("'pins': [{'role': 'exploit', 'replay': {'windstrat': 9, 'inputs': []}}]"),
         "\"pins[].replay.wind_start\"", false},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwMission) written = lw_test_mission(cases[i].mission), mission = lw_test_reopen(written);
        g_assert_true(lw_mission_equal(written, mission));
        g_autoptr(GError) error = NULL;
        g_test_message("%s", cases[i].mission);
        g_assert_false(lw_mission_require_sound(mission, &error));
        lw_test_assert_error(&error, cases[i].meaning);
        g_autoptr(GArray) problems = lw_mission_check(mission);
        g_assert_cmpint(g_array_index(problems, LwProblem, 0).fix_needs_a_person, ==, !cases[i].sure);
    }
}

static void test_notes_pass(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(LW_TEST_WITH(
        "'author': 'QA', 'notes': ['wind too strong?'], 'revision': 12, 'district': 'north', 'tags': [1, 2], "
        "'warning': 'unfinished', 'weather_report': 'grey', 'music': {'track': 'a', 'volume': 0.5}, "
        "'x-camera': {" RECT "}, 'meta': {'x-view': {" RECT "}}, "
        "'buildings': [{" RECT
        ", 'name': 'Tower', 'role': 'landmark', 'color': [9, 9, 9, 255], 'floors': 12}]"));
    g_assert_true(lw_mission_require_sound(mission, NULL));
}

static void test_a_note_is_renamed_and_not_dropped(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(LW_TEST_WITH("'author': 'QA', 'X-Author': 'earlier'"));
    g_autoptr(GArray) problems = lw_mission_check(mission);
    g_assert_true(lw_problem_fix(&g_array_index(problems, LwProblem, 0), mission, NULL));
    g_autoptr(LwMission) meant = lw_test_mission(LW_TEST_WITH("'x-author-2': 'QA', 'X-Author': 'earlier'"));
    g_assert_true(lw_mission_equal(mission, meant));
}

static void test_other_files_refuse_unheeded_keys(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *noted = lw_test_write("noted.json", "{'inputs': [], 'player': 'QA'}");
    g_autofree char *windy = lw_test_write("windy.json", "{'inputs': [],\n'offset': 3}");
    g_autoptr(LwReplay) replay = lw_replay_load(noted, NULL);
    g_assert_nonnull(replay);
    g_assert_null(lw_replay_load(windy, &error));
    lw_test_assert_error(&error, "windy.json:2: offset");
    g_autofree char *pasted = lw_test_json("{'format': 'leeward-objects', 'bldgs': [{" RECT "}]}");
    g_assert_null(lw_objects_parse(pasted, strlen(pasted), &error));
    lw_test_assert_error(&error, "\"buildings\"");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keys/unheeded-are-errors", test_unheeded_keys_are_errors);
    g_test_add_func("/keys/notes-pass", test_notes_pass);
    g_test_add_func("/keys/a-note-is-renamed", test_a_note_is_renamed_and_not_dropped);
    g_test_add_func("/keys/other-files", test_other_files_refuse_unheeded_keys);
    return g_test_run();
}

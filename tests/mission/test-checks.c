#include "mission/checks/checks.h"
#include "support/fixtures.h"
#include "support/mission-helpers.h"

#define WALL "{'x': 8, 'y': 0, 'width': 2, 'height': 3}"

/* Asserts that `id` is the mission's one problem, and that its fix leaves none. */
static void provoke_and_fix(LwMission *mission, const char *id, LwSeverity severity)
{
    g_autoptr(GArray) problems = lw_mission_check(mission);
    g_assert_cmpuint(problems->len, >=, 1);
    const LwProblem *problem = &g_array_index(problems, LwProblem, problems->len - 1);
    g_test_message("%s [%s]", problem->text, problem->fix_label);
    g_assert_cmpstr(problem->id, ==, id);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_cmpint(problem->severity, ==, severity);
    g_assert_cmpint(lw_mission_require_sound(mission, NULL), ==, severity == LW_SEVERITY_WARNING);
    g_assert_true(!problem->uid || (problem->has_place && lw_mission_find(mission, problem->uid)));

    g_assert_true(lw_problem_fix(problem, mission, NULL));
    g_autoptr(GArray) left = lw_mission_check(mission);
    g_assert_cmpstr(left->len > 0 ? g_array_index(left, LwProblem, 0).text : NULL, ==, NULL);
}

static void test_each_problem_and_its_fix(void)
{
    static const struct {
        const char *id;
        LwSeverity severity;
        const char *mission;
    } cases[] = {
        {"no-ship", LW_SEVERITY_ERROR,
         "{" LW_TEST_ARENA ", 'port': {'x': 0, 'y': 5}, 'capsules': [{'x': 9, 'y': 5}]}"},
        {"no-port", LW_SEVERITY_ERROR,
         "{" LW_TEST_ARENA ", 'ship': {'x': 2, 'y': 5}, 'capsules': [{'x': 9, 'y': 5}]}"},
        {"no-required-capsule", LW_SEVERITY_ERROR,
         "{" LW_TEST_ARENA ", 'ship': {'x': 2, 'y': 5}, 'port': {'x': 2, 'y': 5}}"},
        {"no-required-capsule", LW_SEVERITY_ERROR,
         "{" LW_TEST_ARENA ", 'ship': {'x': 2, 'y': 5}, 'port': {'x': 2, 'y': 5}, 'capsules': [{'x': 9, 'y': "
         "5, 'required': false}]}"},
        {"start-off-arena", LW_SEVERITY_ERROR,
         "{'arena': {'width': 17.2, 'height': 10}, " LW_TEST_BODIES "}"},
        {"start-in-wall", LW_SEVERITY_ERROR,
         LW_TEST_WITH("'bridges': [{'x': 15, 'y': 0, 'width': 9, 'height': 10}]")},
        {"not-imported", LW_SEVERITY_ERROR,
         LW_TEST_WITH("'not_imported': [{'what': 'A ramp.', 'x': 1, 'y': 2}]")},
        {"hook-past-cable", LW_SEVERITY_ERROR, LW_TEST_WITH("'rules': {'hook_range': 3}")},
        {"sweep-too-fine", LW_SEVERITY_ERROR, LW_TEST_WITH("'rules': {'sweep_step': 0.001}")},
        {"sweep-too-fine", LW_SEVERITY_ERROR,
         LW_TEST_WITH("'rules': {'cruise_speed': 200, 'boost_factor': 10}")},
        {"cycle-too-long", LW_SEVERITY_ERROR, LW_TEST_WITH("'wind': {'calm': 300, 'gust': 0.01}")},
        {"min-above-max", LW_SEVERITY_ERROR, LW_TEST_WITH("'expect': {'par': {'min': 9, 'max': 3}}")},
        {"min-above-max", LW_SEVERITY_ERROR, LW_TEST_WITH("'expect': {'safe_window': {'min': 1, 'max': 0}}")},
        {"min-above-max", LW_SEVERITY_ERROR,
         LW_TEST_WITH("'expect': {'expert': {'win_rate': {'min': 0.8, 'max': 0.3}}}")},
        {"no-such-capsule", LW_SEVERITY_ERROR, LW_TEST_WITH("'expect': {'gated': [1, 'c9']}")},
        {"ambiguous-capsule", LW_SEVERITY_ERROR,
         "{" LW_TEST_ARENA ", 'ship': {'x': 2, 'y': 5}, 'port': {'x': 2, 'y': 5}, 'expect': {'gated': [2]}, "
         "'capsules': [{'id': '2', 'x': 9, 'y': 5}, {'x': 12, 'y': 5}]}"},
        {"unknown-expectation", LW_SEVERITY_ERROR, LW_TEST_WITH("'expect': {'fun': true}")},
        {"no-room-to-dock", LW_SEVERITY_WARNING,
         "{" LW_TEST_ARENA
         ", 'ship': {'x': 2, 'y': 5}, 'port': {'x': 10, 'y': 5}, 'capsules': [{'x': 17, 'y': 5}],"
         "'buildings': [{'x': 7, 'y': 2, 'width': 6, 'height': 2.7}, {'x': 7, 'y': 5.3, 'width': 6, "
         "'height': 2.7}]}"},
        {"off-arena", LW_SEVERITY_WARNING,
         LW_TEST_WITH("'buildings': [{'x': 8, 'y': -3, 'width': 2, 'height': 2}]")},
        {"off-arena", LW_SEVERITY_WARNING, LW_TEST_WITH("'turrets': [{'x': 40, 'y': 3}]")},
        {"thin-wall", LW_SEVERITY_WARNING,
         LW_TEST_WITH("'bridges': [{'x': 8, 'y': 0, 'width': 0.02, 'height': 3}]")},
        {"idle-zone", LW_SEVERITY_WARNING,
         LW_TEST_WITH("'wind': {'zones': [{'x': 9, 'y': 4, 'width': 2, 'height': 2}]}")},
        {"idle-zone", LW_SEVERITY_WARNING,
         LW_TEST_WITH("'buildings': [" WALL "], 'wind': {'zones': [" WALL "]}")},
        {"idle-zone", LW_SEVERITY_WARNING, LW_TEST_WITH("'wind_off': {'zones': [" WALL "]}")},
        {"endless-blockade", LW_SEVERITY_WARNING,
         LW_TEST_WITH("'blockades': [{'x': 8, 'y': 0, 'width': 2, 'height': 3, 'period': 1}]")},
        {"duplicate-id", LW_SEVERITY_WARNING,
         LW_TEST_WITH("'turrets': [{'id': 't', 'x': 1, 'y': 1}, {'id': 't', 'x': 2, 'y': 1}, {'id': 't-2', "
                      "'x': 3, 'y': 1}]")},
        {"unknown-key", LW_SEVERITY_WARNING,
         LW_TEST_WITH("'game': 'tow', 'x-bulidings': [], '$schema': '', '_wind': {}")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwMission) mission = lw_test_mission(cases[i].mission);
        g_autoptr(LwMission) reopened = lw_test_reopen(mission);
        g_assert_true(lw_mission_equal(mission, reopened));
        provoke_and_fix(reopened, cases[i].id, cases[i].severity);
    }
}

static void test_pin_too_long_for_the_wind(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(LW_TEST_WITH("'wind': {}"));
    g_autoptr(LwReplay) replay = lw_replay_new(0);
    for (int tick = 0; tick < LW_MAX_PINNED_TICKS; tick++)
        g_array_append_vals(replay->rows, &(LwReplayRow){1, {.boost = tick % 2}}, 1);
    g_ptr_array_add(mission->pins, lw_pin_new_replay(LW_PIN_EXPLOIT, NULL, replay));
    g_assert_true(lw_mission_require_sound(mission, NULL));
    mission->wind.calm = 20;
    provoke_and_fix(mission, "pin-too-long", LW_SEVERITY_ERROR);
}

static void test_slips_are_read_as_meant(void)
{
    static const char *const cases[][2] = {
        {LW_TEST_WITH("'bulidings': [" WALL "]"), LW_TEST_WITH("'buildings': [" WALL "]")},
        {LW_TEST_WITH("'buildings': [" WALL "], 'building': [" WALL "]"),
         LW_TEST_WITH("'buildings': [" WALL ", " WALL "]")},
        {LW_TEST_WITH("'walls': [" WALL "]"), LW_TEST_WITH("'buildings': [" WALL "]")},
        {LW_TEST_WITH("'ｂｒｉｄｇｅｓ': [" WALL "]"), LW_TEST_WITH("'bridges': [" WALL "]")},
        {LW_TEST_WITH("'wnid': {'speed': 2}"), LW_TEST_WITH("'wind': {'speed': 2}")},
        {LW_TEST_WITH("'wind': {'sped': 2}"), LW_TEST_WITH("'wind': {'speed': 2}")},
        {LW_TEST_WITH("'wind': {'direction': 'East'}"), LW_TEST_WITH("'wind': {'toward': 'east'}")},
        {LW_TEST_WITH("'wind': {}, 'zones': [" WALL "]"), LW_TEST_WITH("'wind': {'zones': [" WALL "]}")},
        {LW_TEST_WITH("'rules': {'wind_speed': 2}"), LW_TEST_WITH("'wind': {'speed': 2}")},
        {LW_TEST_WITH("'tow_speed': 2"), LW_TEST_WITH("'rules': {'tow_speed': 2}")},
        {LW_TEST_WITH("'rules': {'cable-lenght': 3}"), LW_TEST_WITH("'rules': {'cable_length': 3}")},
        {LW_TEST_WITH("'expect': {'verdicts': ['proved']}"), LW_TEST_WITH("'expect': 'proved'")},
        {LW_TEST_WITH("'turrets': [{'x': 1, 'y': 1, 'rnage': 2}, {'x': 1, 'y': 1, 'rnage': 3}]"),
         LW_TEST_WITH("'turrets': [{'x': 1, 'y': 1, 'range': 2}, {'x': 1, 'y': 1, 'range': 3}]")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwMission) written = lw_test_mission(cases[i][0]);
        g_autoptr(LwMission) mission = lw_test_reopen(written);
        g_autoptr(LwMission) meant = lw_test_mission(cases[i][1]);
        provoke_and_fix(mission, "misspelt-key", LW_SEVERITY_ERROR);
        g_assert_true(lw_mission_equal(mission, meant));
    }
}

static void test_failed_fix_changes_nothing(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwMission) mission = lw_test_mission(LW_TEST_WITH("'bulidings': [" WALL ", {'x': 1}]"));
    g_autoptr(LwMission) before = lw_mission_copy(mission);
    g_autoptr(GArray) problems = lw_mission_check(mission);
    g_assert_false(lw_problem_fix(&g_array_index(problems, LwProblem, 0), mission, &error));
    lw_test_assert_error(&error, "buildings[1]");
    g_assert_true(lw_mission_equal(mission, before));
}

static void test_edits_past_limits(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(LW_TEST_WITH("'buildings': [" WALL "]"));
    mission->rules.tow_speed = -1;
    provoke_and_fix(mission, "out-of-range", LW_SEVERITY_ERROR);
    for (int i = 0; i <= LW_MAX_TURRETS; i++)
        lw_mission_add(mission, LW_KIND_TURRET);
    provoke_and_fix(mission, "too-many-objects", LW_SEVERITY_ERROR);

    for (int i = 0; i < 5000; i++)
        lw_mission_add_copy(mission, lw_mission_get(mission, LW_KIND_BUILDING, 0))->height =
            1 + (float)(i % 3) / 2;
    provoke_and_fix(mission, "crowded-walls", LW_SEVERITY_ERROR);
    g_assert_cmpint(lw_mission_count(mission, LW_KIND_BUILDING), ==, 1);
    lw_test_assert_rect(lw_mission_get(mission, LW_KIND_BUILDING, 0), 8, 0, 2, 3);
}

static void test_long_lists_are_cut(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(LW_TEST_PLAIN);
    for (int i = 0; i < 500; i++)
        lw_mission_add(mission, LW_KIND_BRIDGE)->x = 50;
    g_autoptr(GArray) problems = lw_mission_check(mission);
    g_assert_cmpuint(problems->len, ==, 51);
    g_assert_nonnull(strstr(g_array_index(problems, LwProblem, 50).text, "450 more"));
}

static void test_long_lists_are_fixed_at_once(void)
{
    static const char *const walls[] = {
        "{'x': 50, 'y': 0, 'width': 1, 'height': 1}",
        "{'x': 8, 'y': 0, 'width': 0.01, 'height': 1}",
        "{'id': 'wall', 'x': 8, 'y': 0, 'width': 1, 'height': 1}",
        "{'x': 8, 'y': 0, 'width': 1, 'height': 1, 'x-kept': 1, 'tint%d': 1}",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(walls); i++) {
        g_autoptr(GString) text = g_string_new("{" LW_TEST_ARENA ", " LW_TEST_BODIES ", 'buildings': [");
        for (int number = 0; number < 200; number++)
            g_string_append_printf(g_string_append(text, number > 0 ? "," : ""), walls[i], number);
        g_autoptr(LwMission) mission = lw_test_mission(g_string_append(text, "]}")->str);
        g_autoptr(GArray) problems = lw_mission_check(mission);
        const LwProblem *rest = &g_array_index(problems, LwProblem, problems->len - 1);
        g_assert_true(rest->stands_for_many && lw_problem_fix(rest, mission, NULL));
        g_autoptr(GArray) left = lw_mission_check(mission);
        g_assert_cmpuint(left->len, ==, 0);
        g_autofree char *saved = lw_mission_to_json(mission);
        g_assert_cmpint(strstr(saved, "x-kept") != NULL, ==, strstr(walls[i], "x-kept") != NULL);
    }
}

static void test_sound_missions_have_none(void)
{
    static const char *const names[] = {"crosswind", "siege",      "detour",
                                        "still-air", "thin-rails", "corner-hop"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(LwMission) mission = lw_test_load_mission(names[i]);
        g_autoptr(GArray) problems = lw_mission_check(mission);
        g_assert_cmpuint(problems->len, ==, 0);
    }
    /* One building juts out, and the other casts its shadow in. */
    g_autoptr(LwMission) odd = lw_test_mission(
        LW_TEST_WITH("'buildings': [{'x': 8, 'y': -3, 'width': 2, 'height': 5}, {'x': 12, 'y': -3, 'width': "
                     "2, 'height': 2}],"
                     "'wind': {'warning': 0, 'lull': 0}, 'rules': {'ship_drift': -0.5, 'cable_drag': 2}"));
    g_autoptr(GArray) problems = lw_mission_check(odd);
    g_assert_cmpuint(problems->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/checks/each-problem-and-its-fix", test_each_problem_and_its_fix);
    g_test_add_func("/checks/slips-are-read-as-meant", test_slips_are_read_as_meant);
    g_test_add_func("/checks/failed-fix-changes-nothing", test_failed_fix_changes_nothing);
    g_test_add_func("/checks/edits-past-limits", test_edits_past_limits);
    g_test_add_func("/checks/long-lists-are-cut", test_long_lists_are_cut);
    g_test_add_func("/checks/long-lists-are-fixed-at-once", test_long_lists_are_fixed_at_once);
    g_test_add_func("/checks/sound-missions-have-none", test_sound_missions_have_none);
    g_test_add_func("/checks/pin-too-long", test_pin_too_long_for_the_wind);
    return g_test_run();
}

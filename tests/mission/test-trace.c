#include "mission/format/trace-comparison.h"
#include "support/fixtures.h"
#include "support/mission-helpers.h"

static LwTrace *parse(const char *quoted, GError **error)
{
    g_autofree char *path = lw_test_write("t.json", quoted);
    return lw_trace_load(path, error);
}

/* The trace is of a game whose rules are `theirs`. */
static LwTraceComparison compare_with_game(LwRules theirs, float tolerance)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    g_autoptr(LwReplay) flight = lw_test_load_flight("siege");
    g_autoptr(LwWorld) ours = lw_mission_compile(mission);
    mission->rules = theirs;
    g_autoptr(LwWorld) game = lw_mission_compile(mission);
    g_autofree char *text = lw_trace_record_json(flight, game, NULL);
    g_autoptr(LwTrace) trace = parse(text, NULL);
    return lw_trace_compare(trace, flight, ours, tolerance);
}

static void test_first_difference(void)
{
    LwRules rules = lw_default_rules;
    LwTraceComparison same = compare_with_game(rules, 0);
    g_assert_cmpint(same.outcome, ==, LW_TRACE_MATCHES);
    g_assert_cmpint(same.positions, ==, 2 * (same.run_ticks + 1));

    /* After n ticks the ship is n (n + 1) / 2 / 3600 further on, which passes 0.002 at the fourth. */
    rules.acceleration += 1;
    LwTraceComparison quicker = compare_with_game(rules, 0.002f);
    g_assert_cmpint(quicker.outcome, ==, LW_TRACE_DIFFERS);
    g_assert_cmpint(quicker.body, ==, LW_BODY_SHIP);
    g_assert_cmpint(quicker.tick, ==, 4);

    rules = lw_default_rules;
    rules.cable_length -= 0.1f;
    LwTraceComparison shorter = compare_with_game(rules, 0.002f);
    g_assert_cmpint(shorter.outcome, ==, LW_TRACE_DIFFERS);
    g_assert_cmpint(shorter.body, ==, 0);
}

static void test_outcomes(void)
{
    static const char *const cases[][2] = {
        {"{'ticks': [{'tick': 5, 'ship': {'x': 2, 'y': 5}}]}", "matches to the last tick, 5"},
        {"{'ticks': [{'tick': 3, 'ship': {'x': 2, 'y': 5}}]}", "stops at tick 3"},
        {"{'ticks': [{'tick': 6, 'ship': {'x': 2, 'y': 5}}]}", "goes on to tick 6"},
        {"{'ticks': [{'tick': 1, 'capsules': [null, {'x': 2, 'y': 5}]}]}", "has Capsule 2"},
        {"{'Ticks': [{'Tick': 2, 'Capsules': [{'X': 17.5, 'Y': 5}]}]}",
         "tick 2: Capsule 1 is at (17.5, 5) in the trace and at (17, 5) here, 0.5 apart"},
    };
    g_autoptr(LwMission) mission = lw_test_mission(LW_TEST_PLAIN);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwReplay) idle = lw_replay_new(0);
    lw_replay_append(idle, (LwInput){0}, 5);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwTrace) trace = parse(cases[i][0], NULL);
        LwTraceComparison comparison = lw_trace_compare(trace, idle, world, LW_DEFAULT_TRACE_TOLERANCE);
        g_autofree char *text = lw_trace_comparison_dup_text(&comparison);
        g_assert_nonnull(strstr(text, cases[i][1]));
    }
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"{'ticks': [{'tick': 1}]}", "at least one position"},
        {"{'ticks': [{'tick': 4}, {'tick': 4}]}", "ticks[1].tick: expected a whole number from 5"},
        {"{'ticks': [{'tick': 1, 'capsule': []}]}", "did you mean \"capsules\"?"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(cases[i][0], &error));
        lw_test_assert_error(&error, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trace/first-difference", test_first_difference);
    g_test_add_func("/trace/outcomes", test_outcomes);
    g_test_add_func("/trace/refusals", test_refusals);
    return g_test_run();
}

#include "balance/balance.h"
#include "balance/validate.h"
#include "sim/geometry.h"
#include "support/fixtures.h"

#include <math.h>

static LwBalance *measure(const LwMission *mission, LwBalanceOptions options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwValidation) validation = lw_validate(mission, &(LwValidateOptions){.effort = 1}, &error);
    g_assert_no_error(error);
    LwBalance *balance = lw_measure_balance(validation, &options, &error);
    g_assert_no_error(error);
    return balance;
}

static LwBalance *measure_fixture(const char *name)
{
    g_autoptr(LwMission) mission = lw_test_load_mission(name);
    return measure(mission, (LwBalanceOptions){.runs = 60});
}

static void test_ordered_by_skill(void)
{
    static const char *const names[] = {"crosswind", "open-sky", "long-channel", "siege"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(LwBalance) balance = measure_fixture(names[i]);
        for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
            const LwSkillFigures *figures = &balance->skills[skill];
            int accounted = figures->wins;
            for (int cause = 0; cause < LW_CAUSE_COUNT; cause++)
                accounted += figures->losses[cause];
            g_assert_cmpint(accounted, ==, 60);
            g_assert_cmpint(figures->losses[LW_CAUSE_NONE], ==, 0);
            if (skill > LW_SKILL_NOVICE)
                g_assert_cmpfloat(figures->damage.mean, <, figures[-1].damage.mean);
        }
        g_assert_cmpfloat(balance->skills[LW_SKILL_EXPERT].win_rate.value, >, 0.9);
        g_assert_cmpint(balance->skills[LW_SKILL_EXPERT].wins, >=, balance->skills[LW_SKILL_NOVICE].wins);
    }
}

static void test_ordered_by_level(void)
{
    g_autoptr(LwBalance) still = measure_fixture("still-air");
    g_autoptr(LwBalance) windy = measure_fixture("crosswind");
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    mission->wind.speed = 5.5f;
    mission->wind.calm = 1.5f;
    mission->wind.lull = 1;
    g_autoptr(LwBalance) stormy = measure(mission, (LwBalanceOptions){.runs = 60});
    g_assert_cmpfloat(still->difficulty + 5, <, windy->difficulty);
    g_assert_cmpfloat(windy->difficulty + 5, <, stormy->difficulty);
    g_assert_cmpfloat(still->skills[LW_SKILL_REGULAR].waiting.max, ==, 0);
    g_assert_cmpfloat(windy->skills[LW_SKILL_REGULAR].waiting.mean, >, 2);
    g_assert_cmpint(stormy->skills[LW_SKILL_NOVICE].losses[LW_CAUSE_WIND], >, 0);
}

/* A short windy way with a channel of that width, beside a long sheltered one. */
static LwBalance *measure_two_ways(float wind_speed, float width)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(
        "{\"arena\": {\"width\": 44, \"height\": 24}, \"ship\": {\"x\": 5, \"y\": 16},"
        "\"port\": {\"x\": 5, \"y\": 16}, \"capsules\": [{\"x\": 39, \"y\": 16}, {\"x\": 41, \"y\": 21.5}],"
        "\"buildings\": [{\"x\": 12, \"y\": 0, \"width\": 20, \"height\": 1},"
        "{\"x\": 12, \"y\": 4, \"width\": 20, \"height\": 7}, {\"x\": 12, \"y\": 21, \"width\": 20, "
        "\"height\": 3}],"
        "\"bridges\": [{\"x\": 14, \"y\": 11, \"width\": 16, \"height\": 4},"
        "{\"x\": 14, \"y\": 17, \"width\": 16, \"height\": 4}],"
        "\"wind\": {\"zones\": [{\"x\": 11, \"y\": 0, \"width\": 22, \"height\": 24}]}}");
    mission->wind.speed = wind_speed;
    LwObject *rail = lw_mission_get(mission, LW_KIND_BRIDGE, 1);
    rail->y = 15 + width;
    rail->height = 21 - rail->y;
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    return lw_measure_balance(&(LwValidation){.world = world},
                              &(LwBalanceOptions){.runs = 50, .figures_only = true}, NULL);
}

static void test_gentler_is_never_harder(void)
{
    static const float steps[][2] = {{5.5f, 1.6f}, {4, 1.6f},    {4, 2},       {4, 2.6f},
                                     {2.8f, 2.6f}, {1.7f, 2.6f}, {1.7f, 3.5f}, {0.6f, 3.5f}};
    double first = 0, last = 0, least_high = 100;
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(LwBalance) balance = measure_two_ways(steps[i][0], steps[i][1]);
        g_assert_cmpfloat(balance->difficulty_low, <=, balance->difficulty);
        g_assert_cmpfloat(balance->difficulty, <, balance->difficulty_high);
        g_assert_cmpfloat(balance->difficulty, <=, least_high);
        least_high = MIN(least_high, balance->difficulty_high);
        first = i ? first : balance->difficulty_low;
        last = balance->difficulty_high;
    }
    g_assert_cmpfloat(last + 10, <, first);
    g_autoptr(LwBalance) breeze = measure_two_ways(1.7f, 2);
    g_autoptr(LwBalance) gust = measure_two_ways(4, 2);
    g_assert_cmpfloat(breeze->difficulty, <, gust->difficulty);
}

static void test_expert_is_near_par(void)
{
    static const char *const names[] = {"crosswind", "long-channel", "open-sky", "still-air"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(LwMission) mission = lw_test_load_mission(names[i]);
        g_autoptr(LwValidation) validation =
            lw_validate(mission, &(LwValidateOptions){.figures_only = true}, NULL);
        g_autoptr(LwBalance) balance =
            lw_measure_balance(validation, &(LwBalanceOptions){.runs = 15, .figures_only = true}, NULL);
        g_assert_cmpfloat(balance->skills[LW_SKILL_EXPERT].seconds.median, <, 1.4 * validation->par_seconds);
    }
}

static LwRun replay_of(const LwBalance *balance, const LwHumanRun *flown)
{
    g_autoptr(LwReplay) replay = lw_balance_dup_replay(balance, flown);
    LwRun run;
    lw_replay_fly(replay, balance->world, LW_FULL_GAME, &run, NULL, NULL);
    g_assert_cmpfloat(run.seconds, ==, flown->seconds);
    return run;
}

static void test_runs_stand_for_figures(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("open-sky");
    g_autoptr(LwBalance) balance = measure(mission, (LwBalanceOptions){.runs = 31, .keep_runs = true});
    const LwHumanRun *typical = lw_balance_find_example(balance, LW_SKILL_EXPERT, LW_EXAMPLE_WIN, 0);
    g_assert_cmpint(replay_of(balance, typical).outcome, ==, LW_WON);
    g_assert_cmpfloat_with_epsilon(typical->seconds, balance->skills[LW_SKILL_EXPERT].seconds.median, 0.5);
    g_assert_null(lw_balance_find_example(balance, LW_SKILL_NOVICE, LW_EXAMPLE_LOSS, LW_CAUSE_SHELL));

    const LwTroubleSpot *spot = &g_array_index(balance->spots, LwTroubleSpot, 0);
    g_assert_true(spot->lost && spot->run.trial.skill == LW_SKILL_NOVICE);
    g_assert_cmpint(spot->count, <=, balance->skills[LW_SKILL_NOVICE].losses[spot->run.cause]);
    LwRun lost = replay_of(balance, &spot->run);
    g_assert_cmpint(lost.outcome, ==, LW_LOST);
    g_assert_cmpfloat(lw_distance(lost.ship.at, spot->run.place), <, mission->rules.cable_length + 0.2);
}

static void test_medals(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    g_autoptr(LwBalance) balance = measure(mission, (LwBalanceOptions){.runs = 1, .keep_runs = true});
    g_autoptr(LwBalance) other = measure(mission, (LwBalanceOptions){.runs = 2, .seed = 9});
    g_assert_true(balance->medals.given);
    for (LwMedal medal = 0; medal < LW_MEDAL_COUNT; medal++) {
        const LwMedalTime *time = &balance->medals.times[medal];
        LwRun run = replay_of(balance, &time->run);
        g_assert_true(run.outcome == LW_WON && run.wind_start == 0);
        g_assert_cmpfloat(run.seconds, <=, time->seconds);
        g_assert_cmpfloat(time->seconds, ==, other->medals.times[medal].seconds);
        if (medal > LW_MEDAL_GOLD)
            g_assert_cmpfloat(time->seconds, >, time[-1].seconds + 1);
    }
}

static void test_seeded(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    g_autoptr(LwBalance) one = measure(mission, (LwBalanceOptions){20, 7, .work = {.jobs = 1}});
    g_autoptr(LwBalance) three = measure(mission, (LwBalanceOptions){20, 7, .work = {.jobs = 3}});
    g_autoptr(LwBalance) other = measure(mission, (LwBalanceOptions){20, 8, .work = {.jobs = 1}});
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        g_assert_cmpfloat(one->skills[skill].seconds.mean, ==, three->skills[skill].seconds.mean);
        g_assert_cmpfloat(one->skills[skill].seconds.mean, !=, other->skills[skill].seconds.mean);
    }
}

static const LwSafeWindow *window_on_route(const LwBalance *balance)
{
    for (guint i = 0; i < balance->windows->len; i++)
        if (g_array_index(balance->windows, LwSafeWindow, i).on_route)
            return &g_array_index(balance->windows, LwSafeWindow, i);
    g_assert_not_reached();
}

/* There are 8 s between gusts, and towing through a channel 12 long takes 3.5 s. */
static void test_safe_window(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwBalance) usual = measure(mission, (LwBalanceOptions){.runs = 1});
    const LwSafeWindow *window = window_on_route(usual);
    g_assert_cmpfloat_with_epsilon(window->seconds, 4.9, 0.5);
    g_assert_cmpfloat_with_epsilon(window->opens, 9.3, 0.7);
    g_assert_cmpfloat_with_epsilon(fmod(window->opens + window->seconds, 12), window->closes, 1e-3);

    mission->wind.calm += 2;
    g_autoptr(LwBalance) calmer = measure(mission, (LwBalanceOptions){.runs = 1});
    g_assert_cmpfloat_with_epsilon(window_on_route(calmer)->seconds, window->seconds + 2, 0.15);

    g_autoptr(LwBalance) too_long = measure_fixture("long-channel");
    g_assert_cmpfloat(window_on_route(too_long)->seconds, ==, 0);
}

/* The buildings north of the street shelter it from one gust, so a player need wait only for every other. */
static void test_safe_window_of_one_gust(void)
{
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{\"arena\": {\"width\": 44, \"height\": 12}, \"ship\": {\"x\": 5, \"y\": 6}, "
                              "\"port\": {\"x\": 5, \"y\": 6},"
                              "\"capsules\": [{\"x\": 38, \"y\": 6}], \"wind\": {\"zones\": [{\"x\": 16, "
                              "\"y\": 0, \"width\": 12, \"height\": 12}]},"
                              "\"buildings\": [{\"x\": 16, \"y\": 0, \"width\": 12, \"height\": 5.15}],"
                              "\"bridges\": [{\"x\": 16, \"y\": 6.85, \"width\": 12, \"height\": 5.15}]}");
    for (int offset = 0; offset < 24; offset += 13) {
        mission->wind.offset = (float)offset;
        g_autoptr(LwBalance) balance = measure(mission, (LwBalanceOptions){.runs = 1});
        g_assert_true(window_on_route(balance)->spans_gust);
        /* Of 24 s, the gust takes 4 and the crossing about 4. */
        g_assert_cmpfloat_with_epsilon(window_on_route(balance)->seconds, 16, 1);
    }
}

static void test_offset_moves_no_figure(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwBalance) before = measure(mission, (LwBalanceOptions){.runs = 12});
    mission->wind.offset += 31.25f;
    g_autoptr(LwBalance) after = measure(mission, (LwBalanceOptions){.runs = 12});
    g_assert_cmpfloat(after->difficulty, ==, before->difficulty);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        g_assert_cmpfloat(after->skills[skill].seconds.mean, ==, before->skills[skill].seconds.mean);
}

static void test_no_route(void)
{
    g_autoptr(LwBalance) balance = measure_fixture("pinched");
    g_assert_false(balance->flown || balance->medals.given);
    g_assert_cmpfloat(balance->difficulty, ==, 100);
    g_assert_cmpint(balance->skills[LW_SKILL_EXPERT].wins, ==, 0);
}

static int count_failures(const LwMission *mission, const char *id)
{
    g_autoptr(LwValidation) validation = lw_validate(mission, &(LwValidateOptions){.effort = 1}, NULL);
    int failures = 0;
    for (guint i = 0; i < validation->findings->len; i++)
        failures += g_str_equal(g_array_index(validation->findings, LwFinding, i).id, id);
    g_assert_cmpint(validation->passed, ==, failures == 0);
    return failures;
}

static void test_expected_figures(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    mission->expect.figures[LW_SKILL_EXPERT][LW_FIGURE_WIN_RATE] = (LwBounds){.has_min = true, .min = 0.8f};
    g_assert_cmpint(count_failures(mission, "expect-figure"), ==, 0);
    mission->expect.figures[LW_SKILL_NOVICE][LW_FIGURE_SECONDS] = (LwBounds){.has_max = true, .max = 5};
    mission->expect.figures[LW_SKILL_EXPERT][LW_FIGURE_DAMAGE] = (LwBounds){.has_min = true, .min = 4};
    g_assert_cmpint(count_failures(mission, "expect-figure"), ==, 2);
}

static void test_expected_window(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    mission->expect.safe_window = (LwBounds){.has_min = true, .min = 3};
    g_assert_cmpint(count_failures(mission, "expect-safe-window"), ==, 0);
    mission->expect.safe_window.min = 7;
    g_assert_cmpint(count_failures(mission, "expect-safe-window"), >, 0);
    mission->wind.blows = false;
    g_assert_cmpint(count_failures(mission, "expect-safe-window"), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/balance/ordered-by-skill", test_ordered_by_skill);
    g_test_add_func("/balance/ordered-by-level", test_ordered_by_level);
    g_test_add_func("/balance/gentler-is-never-harder", test_gentler_is_never_harder);
    g_test_add_func("/balance/expert-is-near-par", test_expert_is_near_par);
    g_test_add_func("/balance/runs-stand-for-figures", test_runs_stand_for_figures);
    g_test_add_func("/balance/medals", test_medals);
    g_test_add_func("/balance/seeded", test_seeded);
    g_test_add_func("/balance/safe-window", test_safe_window);
    g_test_add_func("/balance/safe-window-of-one-gust", test_safe_window_of_one_gust);
    g_test_add_func("/balance/no-route", test_no_route);
    g_test_add_func("/balance/expected-figures", test_expected_figures);
    g_test_add_func("/balance/expected-window", test_expected_window);
    g_test_add_func("/balance/offset-moves-no-figure", test_offset_moves_no_figure);
    return g_test_run();
}

#include "balance/balance.h"
#include "balance/validate.h"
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

static void test_no_route(void)
{
    g_autoptr(LwBalance) balance = measure_fixture("pinched");
    g_assert_false(balance->flown);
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
    g_test_add_func("/balance/seeded", test_seeded);
    g_test_add_func("/balance/safe-window", test_safe_window);
    g_test_add_func("/balance/no-route", test_no_route);
    g_test_add_func("/balance/expected-figures", test_expected_figures);
    g_test_add_func("/balance/expected-window", test_expected_window);
    return g_test_run();
}

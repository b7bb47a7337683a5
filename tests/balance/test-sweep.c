#include "balance/sweep.h"
#include "support/fixtures.h"

static LwSweep *sweep(const char *fixture, const char *first, const char *second, GError **error)
{
    g_autoptr(LwMission) mission = lw_test_load_mission(fixture);
    LwSweepAxis axes[LW_MAX_SWEEP_AXES] = {0};
    LwSweep *result = NULL;
    if (lw_sweep_axis_parse(first, &axes[0], error) &&
        (!second || lw_sweep_axis_parse(second, &axes[1], error)))
        result = lw_sweep(mission, axes, second ? 2 : 1, &(LwBalanceOptions){.runs = 20}, error);
    g_free(axes[0].path);
    g_free(axes[1].path);
    return result;
}

static void test_wind_speed(void)
{
    g_autoptr(LwSweep) result = sweep("crosswind", "wind.speed=0.2:5:3", NULL, NULL);
    g_assert_cmpint(result->cell_count, ==, 3);
    g_assert_cmpfloat(result->current[0], ==, 4);
    g_assert_cmpfloat(result->cells[1].values[0], ==, 2.6f);
    g_assert_cmpint(result->cells[0].verdict, ==, LW_VERDICT_SHORTCUT);
    g_assert_cmpint(result->cells[2].verdict, ==, LW_VERDICT_PROVED);
    g_assert_cmpfloat(result->cells[0].difficulty, <, result->cells[2].difficulty);
}

/* The first bridge ends at 11.15 and the second begins at 12.85. */
static void test_two_axes(void)
{
    g_autoptr(LwSweep) result =
        sweep("crosswind", "bridges.1.height=4:5:2", "rules.hook_range=1.5:3:2", NULL);
    g_assert_cmpint(result->cell_count, ==, 4);
    g_assert_cmpint(result->cells[0].verdict, ==, LW_VERDICT_PROVED);
    g_assert_null(result->cells[1].problem);
    g_assert_cmpint(result->cells[1].verdict, ==, LW_VERDICT_UNWINNABLE);
    g_assert_cmpfloat(result->cells[1].win_rates[LW_SKILL_EXPERT].value, ==, 0);
    g_assert_cmpfloat(result->cells[2].values[0], ==, 4);
    g_assert_cmpfloat(result->cells[2].values[1], ==, 3);
    g_assert_nonnull(result->cells[2].problem);
}

static void test_refusals(void)
{
    static const struct {
        const char *fixture, *first, *second, *says;
    } cases[] = {
        {"crosswind", "wind.speed", NULL, "NAME=FROM:TO"},
        {"crosswind", "=1:2", NULL, "NAME=FROM:TO"},
        {"crosswind", "wind.speed=1:fast", NULL, "NAME=FROM:TO"},
        {"crosswind", "wind.speed=1:2:2.5", NULL, "NAME=FROM:TO"},
        {"crosswind", "wind.sped=1:2", NULL, "sped"},
        {"crosswind", "wind.reverses=0:1", NULL, "number"},
        {"crosswind", "wind.speed=-1:2", NULL, "between"},
        {"crosswind", "wind.speed=1:1e300", NULL, "between"},
        {"crosswind", "wind.speed=1:2:1", NULL, "two different values"},
        {"crosswind", "wind.speed=1:2", "wind.speed=3:4", "two different numbers"},
        {"crosswind", "wind.speed=1:2:2000000000", "wind.gust=3:4:2000000000", "at most"},
        {"still-air", "wind.speed=1:2", NULL, "no wind"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(sweep(cases[i].fixture, cases[i].first, cases[i].second, &error));
        if (!strstr(error->message, cases[i].says))
            g_test_fail_printf("%s: %s", cases[i].first, error->message);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sweep/wind-speed", test_wind_speed);
    g_test_add_func("/sweep/two-axes", test_two_axes);
    g_test_add_func("/sweep/refusals", test_refusals);
    return g_test_run();
}

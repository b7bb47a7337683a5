#include "balance/sensitivity.h"
#include "base/error.h"
#include "support/fixtures.h"

static LwSensitivity *check(const LwMission *mission)
{
    g_autoptr(GError) error = NULL;
    LwSensitivity *result =
        lw_check_sensitivity(mission, LW_DEFAULT_SENSITIVITY_MARGIN, &(LwWork){0}, &error);
    g_assert_no_error(error);
    return result;
}

static const LwSensitivityTrial *find_trial(const LwSensitivity *result, const char *path, float value)
{
    for (guint i = 0; i < result->trials->len; i++) {
        const LwSensitivityTrial *trial = &g_array_index(result->trials, LwSensitivityTrial, i);
        if (g_str_equal(trial->path, path) && trial->value == value)
            return trial;
    }
    return NULL;
}

static void test_survives(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    /* A faster ship just slips through ahead of the gust. */
    mission->expect.lucky_start = true;
    g_autoptr(LwSensitivity) result = check(mission);
    g_assert_cmpint(result->verdict, ==, LW_VERDICT_PROVED);
    g_assert_true(result->survives);
    g_assert_nonnull(find_trial(result, "wind.speed", 3.2f));
    g_assert_nonnull(find_trial(result, "rules.boost_factor", 1.8f));
    g_assert_null(find_trial(result, "rules.tow_speed", 3.4f * 0.8f));
}

/* The lane is just wide enough to steer a boosted capsule through at wind 4. */
static void test_names_the_value(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("expert-lane");
    lw_mission_get(mission, LW_KIND_BRIDGE, 0)->height += 0.3f;
    g_autoptr(LwSensitivity) result = check(mission);
    g_assert_cmpint(result->verdict, ==, LW_VERDICT_SHORTCUT);
    g_assert_false(result->survives);
    g_assert_true(find_trial(result, "wind.speed", 4.8f)->changed);
    g_assert_false(find_trial(result, "wind.speed", 3.2f)->changed);
    g_assert_nonnull(strstr(result->summary, "wind.speed"));
    g_assert_null(strstr(result->summary, "shell_radius"));
}

static void test_value_that_cannot_be_flown(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("still-air");
    mission->rules.hook_range = 2;
    g_autoptr(LwSensitivity) result = check(mission);
    g_assert_nonnull(find_trial(result, "rules.hook_range", 2.4f)->problem);
    g_assert_null(find_trial(result, "wind.speed", 3.2f));
    g_assert_true(result->survives);
    g_assert_nonnull(strstr(result->summary, "left out"));
}

static void test_bad_margin(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("still-air");
    g_autoptr(GError) error = NULL;
    g_assert_null(lw_check_sensitivity(mission, 1, &(LwWork){0}, &error));
    g_assert_error(error, LW_ERROR, LW_ERROR_INVALID);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sensitivity/survives", test_survives);
    g_test_add_func("/sensitivity/names-the-value", test_names_the_value);
    g_test_add_func("/sensitivity/value-that-cannot-be-flown", test_value_that_cannot_be_flown);
    g_test_add_func("/sensitivity/bad-margin", test_bad_margin);
    return g_test_run();
}

/* Warnings, and what a mission must show to pass. */
#include "support/fixtures.h"
#include "support/verdict-helpers.h"

static void assert_fails_on(const LwMission *mission, const char *id)
{
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->passed, ==, id == NULL);
    if (id)
        g_assert_cmpint(lw_test_find(validation, id)->level, ==, LW_FINDING_FAILURE);
}

static void test_expected_verdict(void)
{
    g_autoptr(LwMission) tutorial = lw_test_load_mission("tall-walls");
    assert_fails_on(tutorial, "verdict");
    tutorial->expect.verdicts = 1u << LW_VERDICT_SHORTCUT;
    assert_fails_on(tutorial, NULL);
    g_autoptr(LwMission) still = lw_test_load_mission("still-air");
    still->expect.verdicts = 1u << LW_VERDICT_PROVED;
    assert_fails_on(still, "verdict");
}

static void test_rare_gust_hardly_matters(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    mission->wind.calm = 25;
    mission->wind.gust = 1;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_PROVED);
    g_assert_cmpfloat(validation->blind_share, >, 0.75);
    assert_fails_on(mission, "blind-share");
    mission->expect.blind_share = 0.95f;
    assert_fails_on(mission, NULL);
}

static void test_capsule_with_no_gate(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    lw_mission_get(mission, LW_KIND_CAPSULE, 2)->x = 10;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_PROVED);
    g_assert_true(validation->passed);
    g_assert_true(g_str_has_prefix(lw_test_find(validation, "ungated-capsule")->text, "Capsule 3 "));

    g_ptr_array_add(mission->expect.gated, g_strdup("1"));
    assert_fails_on(mission, NULL);
    g_ptr_array_add(mission->expect.gated, g_strdup("3"));
    assert_fails_on(mission, "not-gated");
}

static void test_lucky_start_is_mended(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    mission->wind.offset = 11.3f;
    g_autoptr(LwValidation) lucky = lw_test_validate(mission);
    g_assert_true(lucky->lucky_start);
    g_assert_cmpint(lw_test_find(lucky, "lucky-start")->level, ==, LW_FINDING_WARNING);
    mission->wind.offset = lucky->mending_offset;
    g_autoptr(LwValidation) mended = lw_test_validate(mission);
    g_assert_null(lw_test_find(mended, "lucky-start"));
    g_assert_cmpint(mended->flight_sets[LW_PILOT_RUSHING]->flights->end.outcome, ==, LW_LOST);
}

/* A blockade that never stops firing leaves no clean win, and a gate does not make up for that. */
static void test_unsolved_comes_before_proved(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    LwObject *blockade = lw_mission_get(mission, LW_KIND_BLOCKADE, 0);
    blockade->y = 0;
    blockade->height = mission->height;
    blockade->warning = 0;
    blockade->fire = blockade->period;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_UNSOLVED);
    g_assert_cmpuint(validation->proof->gated, !=, 0);
    const LwFinding *attempt = lw_test_find(validation, "best-attempt");
    g_assert_true(attempt->has_flight);
    g_assert_cmpfloat(attempt->place.x0, <, blockade->x);
    g_assert_cmpfloat(attempt->place.x1, >, blockade->x);
}

static void test_guns_do_not_pass_for_wind(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    mission->wind.speed = 0.2f;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_SHORTCUT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/expect/verdict", test_expected_verdict);
    g_test_add_func("/verdict/expect/rare-gust", test_rare_gust_hardly_matters);
    g_test_add_func("/verdict/expect/no-gate", test_capsule_with_no_gate);
    g_test_add_func("/verdict/expect/lucky-start", test_lucky_start_is_mended);
    g_test_add_func("/verdict/expect/unsolved-first", test_unsolved_comes_before_proved);
    g_test_add_func("/verdict/expect/guns-off", test_guns_do_not_pass_for_wind);
    return g_test_run();
}

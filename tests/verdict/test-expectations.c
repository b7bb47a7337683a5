/* Warnings, and what a mission must show to pass. */
#include "mission/format/mission-file.h"
#include "support/fixtures.h"
#include "support/verdict-helpers.h"
#include "verdict/passing.h"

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
    mission->expect.lucky_start = true;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_PROVED);
    g_assert_cmpfloat(validation->blind_share, >, 0.75);
    assert_fails_on(mission, "blind-share");
    mission->expect.blind_share = (float)(floor(validation->blind_share * 100 - 0.01) / 100);
    g_autoptr(LwValidation) close = lw_test_validate(mission);
    const char *text = lw_test_find(close, "blind-share")->text;
    g_assert_cmpfloat(g_ascii_strtod(text + strlen("The blind share is "), NULL), >,
                      mission->expect.blind_share * 100 + 0.001);
    mission->expect.blind_share = 0.95f;
    assert_fails_on(mission, NULL);
}

static void test_capsule_with_no_gate(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    lw_mission_get(mission, LW_KIND_CAPSULE, 2)->x = 10;
    mission->expect.lucky_start = true;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_PROVED);
    g_assert_true(validation->passed);
    g_assert_true(g_str_has_prefix(lw_test_find(validation, "ungated-capsule")->text, "Capsule 3 "));

    g_ptr_array_add(mission->expect.gated, g_strdup("1"));
    assert_fails_on(mission, NULL);
    g_ptr_array_add(mission->expect.gated, g_strdup("3"));
    assert_fails_on(mission, "not-gated");
}

static const LwFinding *assert_lucky(const LwValidation *validation)
{
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_PROVED);
    g_assert_true(validation->lucky_start);
    g_assert_false(validation->passed);
    g_assert_cmpint(lw_test_find(validation, "lucky-start")->level, ==, LW_FINDING_FAILURE);
    return lw_test_find(validation, "mending-offset");
}

/* Whatever the offset, the mission passes by the three rules, and the offset that is offered mends it. */
static void test_lucky_start_is_mended(void)
{
    int by_rush = 0, by_cost = 0, passes = 0;
    for (int step = 0; step < 8; step++) {
        g_autoptr(LwMission) mission = lw_test_load_mission("siege");
        mission->expect.lucky_start = false;
        mission->wind.offset = 0.3f + 1.5f * (float)step;
        g_autoptr(LwValidation) validation = lw_test_validate(mission);
        bool rushes = lw_flight_is_clean(validation->flight_sets[LW_PILOT_RUSHING]->flights);
        g_assert_cmpfloat_with_epsilon(validation->wind_cost_seconds,
                                       validation->par_seconds - validation->still_seconds, 0.01);
        g_assert_cmpint(validation->passed, ==, !rushes && validation->wind_cost_seconds >= 1);
        by_rush += rushes;
        by_cost += validation->wind_cost_seconds < 1;
        passes += validation->passed;
        if (validation->passed)
            continue;
        g_assert_true(lw_adjustment_apply(assert_lucky(validation)->adjustment, mission));
        g_assert_cmpfloat(mission->wind.offset, ==, validation->mending_offset);
        assert_fails_on(mission, NULL);
    }
    g_assert_true(by_rush > 0 && by_cost > 0 && passes > 0);
}

static void test_bounds_on_cost_and_par(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    mission->wind.offset = 8.5f;
    g_autoptr(LwValidation) usual = lw_test_validate(mission);
    LwBounds *cost = &mission->expect.verdict_figures[LW_VERDICT_FIGURE_WIND_COST];
    *cost = (LwBounds){true, true, usual->wind_cost_seconds, usual->wind_cost_seconds};
    assert_fails_on(mission, NULL);
    *cost = (LwBounds){.has_max = true, .max = usual->wind_cost_seconds - 1};
    g_autoptr(LwValidation) too_dear = lw_test_validate(mission);
    g_assert_nonnull(strstr(lw_test_find(too_dear, "expect-wind-cost")->text, "at most"));
    g_assert_true(lw_adjustment_apply(lw_test_find(too_dear, "mending-offset")->adjustment, mission));
    assert_fails_on(mission, NULL);

    mission->expect.verdict_figures[LW_VERDICT_FIGURE_PAR] = (LwBounds){.has_min = true, .min = 500};
    g_autoptr(LwValidation) hopeless = lw_test_validate(mission);
    g_assert_nonnull(lw_test_find(hopeless, "expect-par"));
    g_assert_null(strstr(lw_test_find(hopeless, "no-mending-offset")->text, "cost more"));
    g_assert_false(hopeless->has_mending_offset);
}

static void test_a_bound_as_it_is_printed_holds(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("still-air");
    g_autoptr(LwValidation) usual = lw_test_validate(mission);
    float printed = (float)(round(usual->par_seconds * 100.0) / 100);
    g_assert_cmpfloat(printed, !=, usual->par_seconds);
    LwBounds *par = &mission->expect.verdict_figures[LW_VERDICT_FIGURE_PAR];
    *par = (LwBounds){true, true, printed, printed};
    assert_fails_on(mission, NULL);
    *par = (LwBounds){.has_max = true, .max = printed - 0.01f};
    assert_fails_on(mission, "expect-par");
}

static void test_each_gate_names_its_own_gust(void)
{
    g_autoptr(LwMission) mission = lw_mission_load(
        g_test_get_filename(G_TEST_DIST, "..", "data", "templates", "dogleg.json", NULL), NULL);
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    guint gate = 0, one_sided = 0;
    g_assert_cmpint(validation->proof->shut, ==, 1 << LW_NORTH | 1 << LW_SOUTH);
    for (guint i = 0; i < validation->findings->len; i++) {
        const LwFinding *finding = &g_array_index(validation->findings, LwFinding, i);
        if (!g_str_equal(finding->id, "gate"))
            continue;
        unsigned toward = g_array_index(validation->proof->gates, LwGate, gate++).toward;
        one_sided += toward != validation->proof->shut;
        g_assert_nonnull(strstr(finding->text, toward == 1 << LW_NORTH   ? "north"
                                               : toward == 1 << LW_SOUTH ? "south"
                                                                         : "Each"));
    }
    g_assert_cmpuint(one_sided, >, 0);
}

static void test_bounds_on_a_shortcut(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("wide-second");
    g_autoptr(LwValidation) usual = lw_test_validate(mission);
    float extra = usual->shortcut.seconds - usual->par_seconds;
    LwBounds *bounds = mission->expect.verdict_figures;
    bounds[LW_VERDICT_FIGURE_EXTRA_SECONDS] = (LwBounds){.has_max = true, .max = extra + 0.1f};
    assert_fails_on(mission, NULL);
    bounds[LW_VERDICT_FIGURE_CLEARANCE] =
        (LwBounds){.has_min = true, .min = usual->shortcut.clearance.gap + 0.01f};
    assert_fails_on(mission, "expect-clearance");
    bounds[LW_VERDICT_FIGURE_EXTRA_SECONDS] = (LwBounds){.has_min = true, .min = extra + 0.1f};
    assert_fails_on(mission, "expect-extra-seconds");
}

static void test_likely_must_be_asked_for(void)
{
    g_assert_false(lw_expect_admits_verdict(&(LwExpect){0}, LW_VERDICT_LIKELY));
    g_assert_true(
        lw_expect_admits_verdict(&(LwExpect){.verdicts = 1u << LW_VERDICT_LIKELY}, LW_VERDICT_LIKELY));
}

static void test_walled_in_optional_capsule(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("optional-sealed");
    mission->wind.blows = false;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_WINNABLE);
    g_assert_false(validation->passed);
    g_assert_nonnull(strstr(lw_test_find(validation, "optional-sealed")->text, "apsule 3"));
    lw_mission_get(mission, LW_KIND_CAPSULE, 2)->x = 48;
    assert_fails_on(mission, NULL);
}

/* A blockade that hardly stops firing leaves no clean win, and a gate does not make up for that. */
static void test_unsolved_comes_before_proved(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    LwObject *blockade = lw_mission_get(mission, LW_KIND_BLOCKADE, 0);
    blockade->y = 0;
    blockade->height = mission->height;
    blockade->warning = 0;
    blockade->fire = blockade->period - LW_DT;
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
    g_assert_cmpint(validation->clean_under_guns, ==, 96);

    LwObject *blockade = lw_mission_get(mission, LW_KIND_BLOCKADE, 0);
    blockade->y = blockade->warning = 0;
    blockade->height = mission->height;
    blockade->period = 0.2f;
    blockade->fire = 0.1f;
    g_autoptr(LwValidation) besieged = lw_test_validate(mission);
    g_assert_cmpint(besieged->verdict, ==, LW_VERDICT_SHORTCUT);
    g_assert_nonnull(strstr(lw_test_find(besieged, "guns-off")->text, "0 of 96"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/expect/verdict", test_expected_verdict);
    g_test_add_func("/verdict/expect/rare-gust", test_rare_gust_hardly_matters);
    g_test_add_func("/verdict/expect/printed-bound", test_a_bound_as_it_is_printed_holds);
    g_test_add_func("/verdict/expect/gate-names-its-gust", test_each_gate_names_its_own_gust);
    g_test_add_func("/verdict/expect/no-gate", test_capsule_with_no_gate);
    g_test_add_func("/verdict/expect/lucky-start", test_lucky_start_is_mended);
    g_test_add_func("/verdict/expect/cost-and-par", test_bounds_on_cost_and_par);
    g_test_add_func("/verdict/expect/shortcut", test_bounds_on_a_shortcut);
    g_test_add_func("/verdict/expect/likely", test_likely_must_be_asked_for);
    g_test_add_func("/verdict/expect/optional-sealed", test_walled_in_optional_capsule);
    g_test_add_func("/verdict/expect/unsolved-first", test_unsolved_comes_before_proved);
    g_test_add_func("/verdict/expect/guns-off", test_guns_do_not_pass_for_wind);
    return g_test_run();
}

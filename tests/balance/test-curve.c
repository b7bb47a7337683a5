#include "balance/curve.h"

static LwCurve *judge(const LwCampaign *campaign, int runs)
{
    g_autoptr(GError) error = NULL;
    LwCurve *curve =
        lw_validate_campaign(campaign, 1, &(LwBalanceOptions){.runs = runs, .drop_replays = true}, &error);
    g_assert_no_error(error);
    return curve;
}

static LwCurve *judge_fixtures(const char *const *files)
{
    g_autoptr(LwCampaign) campaign = lw_campaign_new("Test");
    for (; *files; files++)
        g_assert_true(lw_campaign_add(
            campaign, g_test_get_filename(G_TEST_DIST, "fixtures", "missions", *files, NULL), NULL));
    return judge(campaign, 30);
}

static void assert_no_warnings(const LwValidation *validation)
{
    g_assert_true(validation->passed);
    for (guint i = 0; i < validation->findings->len; i++) {
        const LwFinding *finding = &g_array_index(validation->findings, LwFinding, i);
        if (finding->level != LW_FINDING_NOTE)
            g_test_fail_printf("%s", finding->text);
    }
}

/* The two assumed values that a gate hangs on most, each a fifth off in the player's favour. */
static void assert_gate_has_margin(const LwMission *mission)
{
    for (int boosted = 0; boosted < 2 && mission->wind.blows; boosted++) {
        g_autoptr(LwMission) eased = lw_mission_copy(mission);
        *(boosted ? &eased->rules.boost_factor : &eased->wind.speed) *= boosted ? 1.2f : 0.8f;
        g_autoptr(LwWorld) world = lw_mission_compile(eased);
        g_autoptr(LwProof) proof =
            lw_prove(world, (LwProveOptions){.lattice = LW_LATTICE_FINE}, &(LwWork){0});
        g_assert_cmpuint(proof->gated, !=, 0);
    }
}

static void test_example_campaign(void)
{
    const char *path = g_test_get_filename(G_TEST_DIST, "..", "data", "examples", "campaign.json", NULL);
    g_autoptr(LwCampaign) campaign = lw_campaign_load(path, NULL);
    g_autoptr(LwCurve) curve = judge(campaign, 0);
    g_assert_cmpint(curve->count, >=, 5);
    g_assert_true(curve->passed);
    g_assert_cmpuint(curve->warnings->len, ==, 0);
    for (const LwCurvePoint *point = curve->points; point < curve->points + curve->count; point++) {
        g_test_message("%s: %.0f", point->label, point->balance->difficulty);
        assert_no_warnings(point->validation);
        assert_gate_has_margin(point->mission);
        g_assert_cmpint(point->validation->verdict, ==,
                        point->mission->wind.blows ? LW_VERDICT_PROVED : LW_VERDICT_WINNABLE);
        if (point > curve->points)
            g_assert_cmpfloat(point->balance->difficulty, >, point[-1].balance->difficulty);
    }
}

static void test_templates(void)
{
    const char *folder = g_test_get_filename(G_TEST_DIST, "..", "data", "templates", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autoptr(LwCampaign) campaign = lw_campaign_new("Templates");
    for (const char *name; (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, ".json"))
            g_assert_true(lw_campaign_add(campaign, path, NULL));
    }
    g_autoptr(LwCurve) curve = judge(campaign, 1);
    g_assert_true(curve->passed);
    for (int i = 0; i < curve->count; i++) {
        assert_no_warnings(curve->points[i].validation);
        assert_gate_has_margin(curve->points[i].mission);
    }
}

static void test_warns_of_a_drop(void)
{
    g_autoptr(LwCurve) curve = judge_fixtures((const char *[]){"long-channel.json", "still-air.json", NULL});
    g_assert_true(curve->passed);
    g_assert_cmpuint(curve->warnings->len, ==, 1);
    g_assert_cmpstr(g_array_index(curve->warnings, LwCurveWarning, 0).id, ==, "difficulty-drops");
    g_assert_cmpint(g_array_index(curve->warnings, LwCurveWarning, 0).mission, ==, 1);
}

static void test_bad_file_stops_nothing(void)
{
    g_autoptr(LwCurve) curve =
        judge_fixtures((const char *[]){"missing.json", "detour.json", "siege.json", NULL});
    g_assert_false(curve->passed);
    g_assert_nonnull(curve->points[0].error);
    g_assert_false(curve->points[1].validation->passed);
    g_assert_true(curve->points[2].validation->passed);
    g_assert_null(curve->points[2].validation->flight_sets[LW_PILOT_WAITING]->flights[1].replay);
    g_assert_cmpstr(curve->headline, ==, "2 missions of 3 do not pass.");
}

static void test_empty_does_not_pass(void)
{
    g_autoptr(LwCurve) curve = judge_fixtures((const char *[]){NULL});
    g_assert_false(curve->passed);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/curve/example-campaign", test_example_campaign);
    g_test_add_func("/curve/templates", test_templates);
    g_test_add_func("/curve/warns-of-a-drop", test_warns_of_a_drop);
    g_test_add_func("/curve/bad-file-stops-nothing", test_bad_file_stops_nothing);
    g_test_add_func("/curve/empty-does-not-pass", test_empty_does_not_pass);
    return g_test_run();
}

#include "campaign/progress.h"
#include "support/mission-helpers.h"

#include <sys/stat.h>

static LwCampaign *three_missions(void)
{
    g_autofree char *path =
        lw_test_write("city/campaign.json", "{'missions': ['a.json', 'b.json', 'c.json']}");
    return lw_campaign_load(path, NULL);
}

static LwRunResult win(LwProgress *progress, int index, int damage, int ticks, GError **error)
{
    LwRun run = {.outcome = LW_WON, .damage = damage, .ticks = ticks, .seconds = (float)ticks / 60};
    return lw_progress_finish(progress, index, &run, error);
}

static void test_paths_follow_the_campaign(void)
{
    g_free(lw_test_write("city/act 1/横風.json", LW_TEST_WITH("'name': 'First'")));
    g_autofree char *path =
        lw_test_write("city/campaign.json",
                      "{'Format': 'leeward-campaign', 'Name': 'City', 'Missions': ['act 1\\\\横風.json', "
                      "'../gone.json', " LW_TEST_WITH("'name': 'Inner'") "], 'author': 'QA'}");
    g_autoptr(GError) error = NULL;
    g_autoptr(LwCampaign) campaign = lw_campaign_load(path, NULL);
    g_autoptr(LwMission) first = lw_campaign_load_mission(campaign, 0, NULL);
    g_autoptr(LwMission) third = lw_campaign_load_mission(campaign, 2, NULL);
    g_assert_cmpstr(first->name, ==, "First");
    g_assert_cmpstr(third->name, ==, "Inner");
    g_assert_null(lw_campaign_load_mission(campaign, 1, &error));
    lw_test_assert_error(&error, "gone.json");

    g_ptr_array_remove_index(campaign->entries, 2);
    lw_campaign_move(campaign, 0, 1);
    g_autofree char *elsewhere = lw_test_path("city/drafts/copy.json");
    g_assert_true(lw_campaign_save(campaign, elsewhere, NULL));
    g_autofree char *text = lw_test_read(elsewhere);
    g_autofree char *expected = lw_test_json(
        "{\n  'format': 'leeward-campaign',\n  'version': 1,\n  'name': 'City',\n  'missions': [\n"
        "    '../../gone.json',\n    '../act 1/横風.json'\n  ],\n  'author': 'QA'\n}\n");
    g_assert_cmpstr(text, ==, expected);
}

static void test_tells_files_apart(void)
{
    static const struct {
        const char *json;
        bool mission, campaign;
        LwError code;
    } cases[] = {
        {LW_TEST_PLAIN, true, false, 0},
        {"{'missions': ['a.json']}", false, true, 0},
        {"{'missions': [" LW_TEST_PLAIN "]}", false, true, 0},
        {"{'format': 'leeward-campain', 'missions': ['a.json']}", false, false, LW_ERROR_INVALID},
        {LW_TEST_WITH("'missions': ['next.json']"), true, false, 0},
        {"{'format': 'leeward-replay', 'inputs': []}", false, false, LW_ERROR_OTHER_FORMAT},
        {"{'missions': [{'file': 'a.json', 'verdict': 'proved'}]}", false, false, LW_ERROR_OTHER_FORMAT},
        {"{'format': 'leeward-campaign', 'missions': [{'file': 'a.json'}]}", false, false, LW_ERROR_INVALID},
        {"{'format': 'leeward-campaign', 'missions': [], 'misions': ['a.json']}", false, false,
         LW_ERROR_INVALID},
        /* A broken mission must not be passed over as some other kind of file. */
        {LW_TEST_WITH("'format': 'leward-mission'"), false, false, LW_ERROR_INVALID},
        {"{'fromat': 'leeward-mission', 'arnea': {}, " LW_TEST_BODIES "}", false, false, LW_ERROR_INVALID},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = lw_test_write("file.json", cases[i].json);
        g_autoptr(LwMission) mission = NULL;
        g_autoptr(LwCampaign) campaign = NULL;
        g_autoptr(GError) error = NULL;
        if (!lw_load_mission_or_campaign(path, &mission, &campaign, &error))
            g_assert_error(error, LW_ERROR, (int)cases[i].code);
        g_assert_cmpint(mission != NULL, ==, cases[i].mission);
        g_assert_cmpint(campaign != NULL, ==, cases[i].campaign);
    }
}

static void test_records(void)
{
    g_autoptr(LwCampaign) campaign = three_missions();
    g_autofree char *path = g_build_filename(lw_test_folder(), "new", "progress.json", NULL);
    g_autoptr(LwProgress) progress = lw_progress_new(campaign, path);
    g_assert_true(lw_progress_load(progress, NULL));
    LwRunResult lost = lw_progress_finish(progress, 0, &(LwRun){.outcome = LW_LOST}, NULL);
    g_assert_true(lost.clear == LW_CLEAR_NONE && !lost.has_best);
    g_assert_false(lw_progress_is_unlocked(progress, 1));

    g_assert_cmpint(win(progress, 0, 2, 600, NULL).clear, ==, LW_CLEAR_FIRST);
    g_assert_true(lw_progress_is_unlocked(progress, 1));
    g_assert_false(lw_progress_is_unlocked(progress, 2));
    g_assert_cmpint(win(progress, 0, 1, 900, NULL).clear, ==, LW_CLEAR_NEW_BEST);
    g_assert_cmpint(win(progress, 0, 2, 100, NULL).clear, ==, LW_CLEAR_BEST_KEPT);
    g_assert_cmpint(win(progress, 0, 1, 900, NULL).clear, ==, LW_CLEAR_BEST_KEPT);
    g_assert_cmpint(win(progress, 0, 1, 899, NULL).clear, ==, LW_CLEAR_NEW_BEST);

    g_autoptr(LwProgress) later = lw_progress_new(campaign, path);
    g_assert_true(lw_progress_load(later, NULL));
    g_assert_cmpint(lw_progress_get_best(later, 0)->ticks, ==, 899);
    g_assert_true(lw_progress_reset(later, NULL));
    g_assert_true(lw_progress_load(progress, NULL));
    g_assert_null(lw_progress_get_best(progress, 0));
}

static void test_each_campaign_has_its_own_file(void)
{
    g_autofree char *path = lw_progress_dup_default_path("a/campaign.json");
    g_autofree char *same = lw_progress_dup_default_path("b/../a/campaign.json");
    g_autofree char *other = lw_progress_dup_default_path("b/campaign.json");
    g_assert_true(g_str_has_prefix(path, g_get_user_data_dir()));
    g_assert_cmpstr(path, ==, same);
    g_assert_cmpstr(path, !=, other);
}

static void test_records_past_a_gap_are_dropped(void)
{
    g_autoptr(LwCampaign) campaign = three_missions();
    g_autofree char *path = lw_test_path("progress.json");
    g_autoptr(LwProgress) progress = lw_progress_new(campaign, path);
    win(progress, 0, 0, 100, NULL);
    win(progress, 1, 0, 200, NULL);

    lw_campaign_move(campaign, 2, 1);
    g_autoptr(LwProgress) reordered = lw_progress_new(campaign, path);
    g_assert_true(lw_progress_load(reordered, NULL));
    g_assert_cmpint(lw_progress_get_best(reordered, 0)->ticks, ==, 100);
    g_assert_null(lw_progress_get_best(reordered, 1));
    g_assert_null(lw_progress_get_best(reordered, 2));
    g_assert_false(lw_progress_is_unlocked(reordered, 2));
}

static void test_progress_that_cannot_be_saved(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwCampaign) campaign = three_missions();
    g_autofree char *path = lw_test_write("progress.json", "{'records': {}}");
    g_autoptr(LwProgress) progress = lw_progress_new(campaign, path);
    chmod(path, 0444);
    LwRunResult result = win(progress, 0, 1, 100, &error);
    lw_test_assert_error(&error, "cannot be saved");
    g_assert_true(result.clear == LW_CLEAR_FIRST && result.has_best && result.best.ticks == 100);
    g_assert_true(lw_progress_is_unlocked(progress, 1));

    chmod(path, 0644);
    g_assert_cmpint(win(progress, 0, 3, 100, NULL).clear, ==, LW_CLEAR_BEST_KEPT);
    g_assert_true(lw_progress_load(progress, NULL));
    g_assert_cmpint(lw_progress_get_best(progress, 0)->damage, ==, 1);
}

static void test_damaged_progress_is_kept(void)
{
    g_autoptr(LwCampaign) campaign = three_missions();
    g_autofree char *path = lw_test_write("progress.json", "{cut"),
                    *aside = lw_test_path("progress.json.damaged");
    g_autoptr(LwProgress) progress = lw_progress_new(campaign, path);
    g_assert_false(lw_progress_load(progress, NULL));
    win(progress, 0, 0, 100, NULL);
    g_autofree char *kept = lw_test_read(aside);
    g_assert_cmpstr(kept, ==, "{cut");
    g_assert_true(lw_progress_load(progress, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/campaign/paths-follow-the-campaign", test_paths_follow_the_campaign);
    g_test_add_func("/campaign/tells-files-apart", test_tells_files_apart);
    g_test_add_func("/progress/records", test_records);
    g_test_add_func("/progress/each-campaign-has-its-own-file", test_each_campaign_has_its_own_file);
    g_test_add_func("/progress/records-past-a-gap-are-dropped", test_records_past_a_gap_are_dropped);
    g_test_add_func("/progress/cannot-be-saved", test_progress_that_cannot_be_saved);
    g_test_add_func("/progress/damaged-file-is-kept", test_damaged_progress_is_kept);
    return g_test_run();
}

#include "campaign/overwrite.h"
#include "campaign/progress.h"
#include "mission/model/references.h"
#include "support/mission-helpers.h"

#include <sys/stat.h>
#include <unistd.h>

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
        {"{'format': 'leeward-campaign', 'missions': [], 'misions': ['a.json']}", false, true, 0},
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

static void test_records_past_a_gap_wait(void)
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
    win(reordered, 0, 0, 90, NULL);
    win(reordered, 1, 0, 300, NULL);
    g_assert_cmpint(lw_progress_get_best(reordered, 2)->ticks, ==, 200);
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

static void test_two_windows_keep_each_others_records(void)
{
    g_autoptr(LwCampaign) campaign = three_missions(), longer = three_missions();
    g_autofree char *path = lw_test_path("progress.json"), *added = lw_test_path("city/new.json");
    lw_campaign_add(longer, added, NULL);
    lw_campaign_move(longer, 3, 2);
    g_autoptr(LwProgress) first = lw_progress_new(campaign, path), second = lw_progress_new(longer, path);
    win(first, 0, 0, 500, NULL);
    g_assert_cmpint(win(second, 0, 1, 100, NULL).clear, ==, LW_CLEAR_BEST_KEPT);
    win(second, 1, 0, 200, NULL);
    win(second, 2, 0, 300, NULL);
    g_assert_cmpint(win(first, 0, 0, 400, NULL).clear, ==, LW_CLEAR_NEW_BEST);

    g_autoptr(LwProgress) later = lw_progress_new(longer, path);
    g_assert_true(lw_progress_load(later, NULL));
    g_assert_cmpint(lw_progress_get_best(later, 0)->ticks, ==, 400);
    g_assert_cmpint(lw_progress_get_best(later, 1)->ticks, ==, 200);
    g_assert_cmpint(lw_progress_get_best(later, 2)->ticks, ==, 300);
}

static void test_reached_through_a_link(void)
{
    g_free(lw_test_write("m.json", LW_TEST_WITH("'name': 'Decoy'")));
    g_autofree char *meant = lw_test_write("real/m.json", LW_TEST_WITH("'name': 'Meant'"));
    g_free(lw_test_write("real/tour/c.json", "{'missions': ['../m.json']}"));
    g_autofree char *folder_link = lw_test_path("tour"), *file_link = lw_test_path("c.json");
    g_assert_cmpint(symlink("real/tour", folder_link) | symlink("real/tour/c.json", file_link), ==, 0);
    for (const char *const *name = (const char *[]){"tour/c.json", "c.json", "tour/../tour/c.json", NULL};
         *name; name++) {
        g_autofree char *path = lw_test_path(*name);
        g_autoptr(LwCampaign) campaign = lw_campaign_load(path, NULL);
        g_autoptr(LwMission) mission = lw_campaign_load_mission(campaign, 0, NULL);
        g_assert_cmpstr(mission->name, ==, "Meant");
        g_assert_cmpint(lw_campaign_find_file(campaign, meant), ==, 0);
        g_autofree char *text = lw_campaign_to_json(campaign, path);
        g_assert_nonnull(strstr(text, "\"../m.json\""));
    }
}

static void test_a_released_campaign_saves_the_same(void)
{
    const char *path = g_test_get_filename(G_TEST_DIST, "fixtures", "released", "campaign.json", NULL);
    g_autoptr(LwCampaign) campaign = lw_campaign_load(path, NULL);
    g_autofree char *written = lw_campaign_to_json(campaign, path), *released = lw_test_read(path);
    g_assert_cmpstr(written, ==, released);
}

static void test_overwrite_rule(void)
{
    static const struct {
        const char *text;
        LwContents contents;
    } cases[] = {
        {LW_TEST_PLAIN, LW_CONTENTS_MISSION},
        {"<<<<<<< HEAD\n{'format': 'leeward-mission', 'missions': 1", LW_CONTENTS_MISSION},
        {LW_TEST_WITH("'validation': {'mission_hash': 'sha256:before an edit'}"), LW_CONTENTS_MISSION},
        {"{'Missions': ['a.json',]}", LW_CONTENTS_CAMPAIGN},
        {"{'inputs': [[1, 0, 0, 0, 0]]}", LW_CONTENTS_REPLAY},
        {"{'format': 'leeward-project'}", LW_CONTENTS_PROJECT},
        {"{'format': 'leeward-report', 'missions': [{'arena': ", LW_CONTENTS_OTHER},
        {"{'campaigns': [], 'format': 'leeward-report', 'missions': []}", LW_CONTENTS_OTHER},
        {"<!DOCTYPE html><script>" LW_TEST_PLAIN, LW_CONTENTS_OTHER},
        {"", LW_CONTENTS_OTHER},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = lw_test_write("file.json", cases[i].text), *text = lw_test_read(path);
        g_assert_cmpint(lw_file_guess_contents(path), ==, cases[i].contents);
        g_assert_cmpint(lw_check_overwrite(path, (LwWrite){.replaces = LW_CONTENTS_EXPORT}, NULL), ==,
                        cases[i].contents == LW_CONTENTS_OTHER);
        g_assert_true(lw_check_overwrite(path, (LwWrite){.source = path}, NULL));
        g_assert_true(lw_check_overwrite(path, (LwWrite){.text = text}, NULL));
    }
}

static void assert_gated(const LwMission *mission, const char *names)
{
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < mission->expect.gated->len; i++)
        g_string_append_printf(found, "%s ", (const char *)mission->expect.gated->pdata[i]);
    g_assert_cmpstr(g_strchomp(found->str), ==, names);
}

static void test_references_follow_their_objects(void)
{
    g_autoptr(LwMission) before = lw_test_mission(
        "{" LW_TEST_ARENA ", 'capsules': [{'x': 1, 'y': 1}, {'x': 2, 'y': 1}, {'id': 'far', 'x': 3, 'y': 1}],"
        "'expect': {'gated': [2, 'far', 'gone']}}");
    static const struct {
        int removed, renamed;
        const char *id, *names;
    } cases[] = {
        {0, -1, NULL, "1 far gone"}, {1, -1, NULL, "far gone"},  {-1, 2, "near", "2 near gone"},
        {-1, 2, NULL, "2 3 gone"},   {-1, 0, "far", "2 3 gone"}, {-1, 0, "2", "capsule-2 far gone"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwMission) mission = lw_mission_copy(before);
        if (cases[i].removed >= 0)
            lw_mission_remove(mission, lw_mission_get(mission, LW_KIND_CAPSULE, cases[i].removed)->uid);
        else
            lw_object_set_id(lw_mission_get(mission, LW_KIND_CAPSULE, cases[i].renamed), cases[i].id);
        for (int calls = 0; calls < 2; calls++) {
            lw_mission_follow_references(mission, before);
            assert_gated(mission, cases[i].names);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/campaign/paths-follow-the-campaign", test_paths_follow_the_campaign);
    g_test_add_func("/campaign/tells-files-apart", test_tells_files_apart);
    g_test_add_func("/progress/records", test_records);
    g_test_add_func("/progress/each-campaign-has-its-own-file", test_each_campaign_has_its_own_file);
    g_test_add_func("/progress/records-past-a-gap-wait", test_records_past_a_gap_wait);
    g_test_add_func("/progress/cannot-be-saved", test_progress_that_cannot_be_saved);
    g_test_add_func("/progress/damaged-file-is-kept", test_damaged_progress_is_kept);
    g_test_add_func("/progress/two-windows", test_two_windows_keep_each_others_records);
    g_test_add_func("/campaign/reached-through-a-link", test_reached_through_a_link);
    g_test_add_func("/campaign/released", test_a_released_campaign_saves_the_same);
    g_test_add_func("/overwrite/rule", test_overwrite_rule);
    g_test_add_func("/references/follow-their-objects", test_references_follow_their_objects);
    return g_test_run();
}

/* A draft and a progress file, byte for byte as version 0.1 wrote them, open whole. */
#include "campaign/progress.h"
#include "document/draft-store.h"

static void test_a_draft_opens_whole(void)
{
    g_autoptr(GPtrArray) drafts = lw_draft_store_list_abandoned();
    g_auto(LwDraftContents) contents = {0};
    g_assert_cmpuint(drafts->len, ==, 1);
    g_assert_true(lw_draft_store_read(drafts->pdata[0], &contents, NULL));
    g_autofree char *uri = g_file_get_uri(contents.file);
    g_assert_cmpstr(uri, ==, "file:///missions/%E7%81%B0%E9%83%BD%201.json");
    g_assert_cmpstr(contents.stamp, ==, "2fd4e1c67a2d28fced849ee1bb76e7391b93eb12");

    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "leeward", "drafts",
                                             "4f99effc-40d1-45ee-ad97-e2c221681d31", "mission.json", NULL);
    g_autofree char *text = NULL, *saved = lw_mission_to_json(contents.mission);
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(saved, ==, text);
}

static void test_progress_opens_whole(void)
{
    static const char *const missions[] = {"/missions/first.json", "/missions/灰都 1.json",
                                           "/missions/first.json", "/missions/last.json"};
    g_autoptr(LwCampaign) campaign = lw_campaign_new("");
    for (gsize i = 0; i < G_N_ELEMENTS(missions); i++)
        g_assert_true(lw_campaign_add(campaign, missions[i], NULL));
    g_autofree char *path = lw_progress_dup_default_path("/missions/campaign.json");
    g_autoptr(LwProgress) progress = lw_progress_new(campaign, path);
    g_assert_true(lw_progress_load(progress, NULL));
    for (int i = 0; i < 3; i++) {
        const LwRecord *best = lw_progress_get_best(progress, i);
        g_assert_nonnull(best);
        g_assert_cmpint(best->damage, ==, i);
        g_assert_cmpint(best->ticks, ==, 750 + 15 * i);
        g_assert_cmpfloat(best->seconds, ==, 12.5 + 0.25 * i);
    }
    g_assert_null(lw_progress_get_best(progress, 3));
    g_assert_true(lw_progress_is_unlocked(progress, 3));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *data = g_test_build_filename(G_TEST_DIST, "fixtures", "user-data-0.1", NULL);
    g_setenv("XDG_DATA_HOME", data, true);
    g_test_add_func("/old-user-data/a-draft-opens-whole", test_a_draft_opens_whole);
    g_test_add_func("/old-user-data/progress-opens-whole", test_progress_opens_whole);
    return g_test_run();
}

#include "campaign/open-campaign.h"
#include "support/fixtures.h"

static char *dup_path(const char *name)
{
    g_assert_no_errno(g_mkdir_with_parents(g_get_home_dir(), 0700));
    return g_build_filename(g_get_home_dir(), name, NULL);
}

static LwOpenCampaign *open_campaign_of_two(void)
{
    g_autofree char *path = dup_path("campaign.json"), *first = dup_path("a.json"),
                    *second = dup_path("b.json");
    g_autoptr(LwMission) mission = lw_test_load_mission("still-air");
    LwOpenCampaign *open = lw_open_campaign_new();
    g_assert_true(lw_mission_save(mission, first, NULL) && lw_mission_save(mission, second, NULL));
    g_assert_true(lw_open_campaign_create(open, path, first, NULL) &&
                  lw_open_campaign_add(open, second, NULL));
    return open;
}

static void assert_first_is(const LwCampaign *campaign, const char *expected)
{
    g_autofree char *label = lw_campaign_dup_entry_label(campaign, 0);
    g_assert_cmpstr(label, ==, expected);
}

static void test_saves_each_edit(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    g_assert_true(lw_open_campaign_move(open, 1, 0, NULL) && lw_open_campaign_remove(open, 1, NULL) &&
                  lw_open_campaign_rename(open, "灰都", NULL));
    g_autoptr(LwCampaign) saved = lw_campaign_load(lw_open_campaign_get_path(open), NULL);
    g_assert_cmpuint(saved->entries->len, ==, 1);
    g_assert_cmpstr(saved->name, ==, "灰都");
    assert_first_is(saved, "b.json");
}

static void test_keeps_another_persons_change(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    g_autoptr(LwOpenCampaign) theirs = lw_open_campaign_new();
    g_assert_true(lw_open_campaign_open(theirs, lw_open_campaign_get_path(open), NULL) &&
                  lw_open_campaign_move(theirs, 0, 1, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(lw_open_campaign_remove(open, 0, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_cmpint(lw_open_campaign_count(open), ==, 2);
    assert_first_is(lw_open_campaign_get(open), "b.json");
}

static void test_undoes_each_edit(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    g_autofree char *before = NULL, *after = NULL, *path = g_strdup(lw_open_campaign_get_path(open));
    g_assert_true(lw_open_campaign_open(open, path, NULL) && g_file_get_contents(path, &before, NULL, NULL));
    g_assert_true(lw_open_campaign_move(open, 1, 0, NULL) && lw_open_campaign_remove(open, 1, NULL) &&
                  lw_open_campaign_rename(open, "灰都", NULL));
    for (int i = 0; i < 3; i++)
        g_assert_true(lw_open_campaign_undo(open, NULL));
    g_assert_false(lw_open_campaign_can_undo(open));
    g_assert_true(g_file_get_contents(path, &after, NULL, NULL));
    g_assert_cmpstr(after, ==, before);
    assert_first_is(lw_open_campaign_get(open), "a.json");
}

static void test_never_undoes_another_persons_change(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    g_autoptr(LwOpenCampaign) theirs = lw_open_campaign_new();
    g_assert_true(lw_open_campaign_open(theirs, lw_open_campaign_get_path(open), NULL) &&
                  lw_open_campaign_move(theirs, 0, 1, NULL));
    g_assert_false(lw_open_campaign_undo(open, NULL));
    g_assert_false(lw_open_campaign_can_undo(open));
    assert_first_is(lw_open_campaign_get(open), "b.json");
}

static void test_refuses_what_is_not_a_mission(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    g_autofree char *missing = dup_path("missing.json");
    g_assert_false(lw_open_campaign_add(open, lw_open_campaign_get_path(open), NULL));
    g_assert_false(lw_open_campaign_open(open, missing, NULL));
    g_assert_cmpint(lw_open_campaign_count(open), ==, 2);
}

static void test_snapshot_has_unsaved_edits(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    g_autofree char *path = dup_path("b.json");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(LwMission) edited = lw_test_load_mission("crosswind");
    g_autoptr(LwCampaign) snapshot = lw_open_campaign_take_snapshot(open, file, -1, edited);
    for (int i = 0; i < 2; i++) {
        g_autoptr(LwMission) mission = lw_campaign_load_mission(snapshot, i, NULL);
        g_assert_cmpint(lw_mission_equal(mission, edited), ==, i == 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/open-campaign/saves-each-edit", test_saves_each_edit);
    g_test_add_func("/open-campaign/keeps-another-persons-change", test_keeps_another_persons_change);
    g_test_add_func("/open-campaign/undoes-each-edit", test_undoes_each_edit);
    g_test_add_func("/open-campaign/never-undoes-another-persons-change",
                    test_never_undoes_another_persons_change);
    g_test_add_func("/open-campaign/refuses-what-is-not-a-mission", test_refuses_what_is_not_a_mission);
    g_test_add_func("/open-campaign/snapshot-has-unsaved-edits", test_snapshot_has_unsaved_edits);
    return g_test_run();
}

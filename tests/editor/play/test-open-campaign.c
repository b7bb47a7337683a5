#include "campaign/open-campaign.h"
#include "support/fixtures.h"

static char *dup_path(const char *name)
{
    g_assert_no_errno(g_mkdir_with_parents(g_get_home_dir(), 0700));
    return g_build_filename(g_get_home_dir(), name, NULL);
}

static void count_failure(int *failures)
{
    (*failures)++;
}

/* Waits for its files, and returns how many of its tasks failed. */
static int settle(LwOpenCampaign *open)
{
    int failures = 0;
    gulong handler = g_signal_connect_swapped(open, "failed", G_CALLBACK(count_failure), &failures);
    lw_file_queue_drain(lw_open_campaign_get_file_queue(open));
    g_signal_handler_disconnect(open, handler);
    return failures;
}

/* Without running the main loop, so that `open` hears nothing of it. */
static void swap_on_disk(LwOpenCampaign *open)
{
    g_autoptr(LwCampaign) theirs = lw_campaign_load(lw_open_campaign_get_path(open), NULL);
    lw_campaign_move(theirs, 0, 1);
    g_assert_true(lw_campaign_save(theirs, lw_open_campaign_get_path(open), NULL));
}

static LwOpenCampaign *open_campaign_of_two(void)
{
    g_autofree char *path = dup_path("campaign.json"), *first = dup_path("a.json"),
                    *second = dup_path("b.json");
    g_autoptr(LwMission) mission = lw_test_load_mission("still-air");
    LwOpenCampaign *open = lw_open_campaign_new();
    g_assert_true(lw_mission_save(mission, first, NULL) && lw_mission_save(mission, second, NULL));
    lw_open_campaign_create(open, path, first);
    lw_open_campaign_add(open, second);
    g_assert_cmpint(settle(open), ==, 0);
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
    lw_open_campaign_move(open, 1, 0);
    lw_open_campaign_remove(open, 1);
    lw_open_campaign_rename(open, "灰都");
    g_assert_cmpint(settle(open), ==, 0);
    g_autoptr(LwCampaign) saved = lw_campaign_load(lw_open_campaign_get_path(open), NULL);
    g_assert_cmpuint(saved->entries->len, ==, 1);
    g_assert_cmpstr(saved->name, ==, "灰都");
    assert_first_is(saved, "b.json");
}

static void test_keeps_another_persons_change(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    swap_on_disk(open);
    lw_open_campaign_remove(open, 0);
    g_assert_cmpint(settle(open), ==, 1);
    g_assert_cmpint(lw_open_campaign_count(open), ==, 2);
    assert_first_is(lw_open_campaign_get(open), "b.json");
}

static void test_undoes_each_edit(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    g_autofree char *before = NULL, *after = NULL, *path = g_strdup(lw_open_campaign_get_path(open));
    lw_open_campaign_open(open, path);
    settle(open);
    g_assert_true(g_file_get_contents(path, &before, NULL, NULL));
    lw_open_campaign_move(open, 1, 0);
    lw_open_campaign_remove(open, 1);
    lw_open_campaign_rename(open, "灰都");
    g_assert_cmpint(settle(open), ==, 0);
    for (int i = 0; i < 3; i++)
        lw_open_campaign_undo(open);
    g_assert_cmpint(settle(open), ==, 0);
    g_assert_false(lw_open_campaign_can_undo(open));
    g_assert_true(g_file_get_contents(path, &after, NULL, NULL));
    g_assert_cmpstr(after, ==, before);
    assert_first_is(lw_open_campaign_get(open), "a.json");
}

static void test_never_undoes_another_persons_change(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    swap_on_disk(open);
    lw_open_campaign_undo(open);
    g_assert_cmpint(settle(open), ==, 1);
    g_assert_false(lw_open_campaign_can_undo(open));
    assert_first_is(lw_open_campaign_get(open), "b.json");
}

static void test_refuses_what_is_not_a_mission(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    g_autofree char *missing = dup_path("missing.json");
    lw_open_campaign_add(open, lw_open_campaign_get_path(open));
    lw_open_campaign_open(open, missing);
    g_assert_cmpint(settle(open), ==, 2);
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

static void test_follows_the_file(void)
{
    g_autoptr(LwOpenCampaign) open = open_campaign_of_two();
    swap_on_disk(open);
    g_assert_false(
        lw_campaign_check_unchanged(lw_open_campaign_get(open), lw_open_campaign_get_path(open), NULL, NULL));
    lw_open_campaign_refresh(open);
    g_assert_cmpint(settle(open), ==, 0);
    assert_first_is(lw_open_campaign_get(open), "b.json");
}

static void test_two_windows_keep_each_others_records(void)
{
    g_autoptr(LwOpenCampaign) first = open_campaign_of_two(), second = lw_open_campaign_new();
    lw_open_campaign_open(second, lw_open_campaign_get_path(first));
    settle(second);
    lw_progress_finish(lw_open_campaign_get_progress(first), 0, &(LwRun){.outcome = LW_WON, .ticks = 100},
                       NULL);
    lw_open_campaign_refresh(second);
    g_assert_true(lw_progress_is_unlocked(lw_open_campaign_get_progress(second), 1));
    lw_progress_finish(lw_open_campaign_get_progress(second), 1, &(LwRun){.outcome = LW_WON, .ticks = 200},
                       NULL);
    lw_progress_finish(lw_open_campaign_get_progress(first), 0, &(LwRun){.outcome = LW_WON, .ticks = 90},
                       NULL);
    lw_open_campaign_refresh(second);
    g_assert_cmpint(lw_progress_get_best(lw_open_campaign_get_progress(second), 0)->ticks, ==, 90);
    g_assert_cmpint(lw_progress_get_best(lw_open_campaign_get_progress(first), 1)->ticks, ==, 200);
    settle(second);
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
    g_test_add_func("/open-campaign/follows-the-file", test_follows_the_file);
    g_test_add_func("/open-campaign/two-windows-keep-each-others-records",
                    test_two_windows_keep_each_others_records);
    return g_test_run();
}

/* Drafts, and the stamps that tell of outside changes. */
#include "document/draft-store.h"
#include "document/storage.h"
#include "mission/model/project.h"
#include "support/fixtures.h"
#include "workbench.h"

#include <glib/gstdio.h>

static void remove_folders(void)
{
    g_autofree char *drafts = g_build_filename(g_get_user_data_dir(), "leeward", "drafts", NULL);
    g_autofree char *parent = g_path_get_dirname(drafts);
    g_rmdir(drafts);
    g_rmdir(parent);
}

static guint count_abandoned(void)
{
    g_autoptr(GPtrArray) drafts = lw_draft_store_list_abandoned();
    return drafts->len;
}

static void keep_message(char **kept, const char *message)
{
    *kept = g_strdup(message);
}

static void test_offered_only_once_its_editor_is_gone(void)
{
    g_autoptr(LwMission) first = lw_test_load_mission("crosswind"), last = lw_test_load_mission("siege");
    g_autoptr(GFile) file = g_file_new_for_path("/missions/灰都 1.json");
    LwDraftStore *draft = lw_draft_store_new();
    lw_draft_store_write(draft, first, NULL, NULL);
    lw_draft_store_write(draft, last, file, "stamp");
    lw_draft_store_flush(draft);
    g_assert_cmpuint(count_abandoned(), ==, 0);
    g_assert_finalize_object(draft);

    g_autoptr(GPtrArray) drafts = lw_draft_store_list_abandoned();
    g_auto(LwDraftContents) contents = {0};
    g_assert_cmpuint(drafts->len, ==, 1);
    g_assert_cmpuint(count_abandoned(), ==, 0);
    g_assert_true(lw_draft_store_read(drafts->pdata[0], &contents, NULL));
    g_assert_true(lw_mission_equal(contents.mission, last));
    g_assert_true(g_file_equal(contents.file, file));
    g_assert_cmpstr(contents.stamp, ==, "stamp");
    lw_draft_store_discard(drafts->pdata[0]);
}

static void test_discard_waits_for_a_write(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    LwDraftStore *draft = lw_draft_store_new();
    lw_draft_store_write(draft, mission, NULL, NULL);
    lw_draft_store_discard(draft);
    g_object_unref(draft);
    g_assert_cmpuint(count_abandoned(), ==, 0);
}

static void test_a_failed_write_is_reported(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autofree char *in_the_way = g_build_filename(g_get_user_data_dir(), "leeward", NULL), *message = NULL;
    remove_folders();
    g_assert_true(g_file_set_contents(in_the_way, "", 0, NULL));
    g_autoptr(LwDraftStore) draft = lw_draft_store_new();
    g_signal_connect_swapped(draft, "failed", G_CALLBACK(keep_message), &message);
    lw_draft_store_write(draft, mission, NULL, NULL);
    while (!message)
        g_main_context_iteration(NULL, true);
    g_assert_nonnull(strstr(message, in_the_way));
    g_remove(in_the_way);
}

static void test_a_stamp_tells_our_write_from_another(void)
{
    g_auto(Workbench) bench = workbench_new("");

    g_autoptr(GFile) file = g_file_new_build_filename(g_get_user_data_dir(), "mission.json", NULL);
    g_autofree char *written = lw_storage_write(bench.mission, file, NULL);
    g_assert_true(lw_storage_check_unchanged(file, written, NULL));
    g_autofree char *unchanged = lw_storage_dup_stamp(file);
    g_assert_cmpstr(unchanged, ==, written);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), "{}", -1, NULL));
    g_autofree char *changed = lw_storage_dup_stamp(file);
    g_assert_cmpstr(changed, !=, written);
    g_assert_false(lw_storage_check_unchanged(file, written, NULL));
    g_file_delete(file, NULL, NULL);
}

/* Nobody chose the speed. A save into a project leaves it out, and a save outside one writes it. */
static void test_the_wind_is_as_it_was_saved(void)
{
    g_autoptr(GFile) file = g_file_new_for_path("/missions/m.json");
    g_autoptr(LwProject) project = lw_project_new("/missions/leeward-project.json");
    project->defaults->wind.speed = 5;
    for (int saved_into = false; saved_into <= true; saved_into++) {
        g_auto(Workbench) bench = workbench_new("'wind': {}");
        lw_mission_free(lw_document_begin_save(bench.document));
        lw_document_finish_save(bench.document, file, "stamp");
        lw_document_set_project(bench.document, project, saved_into);
        g_assert_cmpfloat(bench.mission->wind.speed, ==, saved_into ? 5 : 4);
    }
}

int main(int argc, char **argv)
{
    g_autofree char *data = g_dir_make_tmp(NULL, NULL);
    g_setenv("XDG_DATA_HOME", data, true);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/draft/offered-only-once-its-editor-is-gone", test_offered_only_once_its_editor_is_gone);
    g_test_add_func("/draft/discard-waits-for-a-write", test_discard_waits_for_a_write);
    g_test_add_func("/draft/a-failed-write-is-reported", test_a_failed_write_is_reported);
    g_test_add_func("/draft/a-stamp-tells-our-write-from-another", test_a_stamp_tells_our_write_from_another);
    g_test_add_func("/draft/the-wind-is-as-it-was-saved", test_the_wind_is_as_it_was_saved);
    int status = g_test_run();
    remove_folders();
    g_rmdir(data);
    return status;
}

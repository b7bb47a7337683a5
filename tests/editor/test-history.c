/* Undo, redo and the unsaved mark. */
#include "document/edits.h"
#include "mission/format/mission-file.h"
#include "mission/model/fields.h"
#include "support/fixtures.h"
#include "workbench.h"

static void assert_same(const LwMission *actual, const LwMission *expected)
{
    g_autofree char *actual_text = lw_mission_to_json(actual), *expected_text = lw_mission_to_json(expected);
    g_assert_cmpstr(actual_text, ==, expected_text);
}

static void test_random_edits_undo_and_redo_exactly(void)
{
    for (guint32 seed = 1; seed <= 12; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(Workbench) bench = workbench_open(lw_test_load_mission(seed % 2 ? "siege" : "crosswind"));
        g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)lw_mission_free);
        g_ptr_array_add(states, lw_mission_copy(bench.mission));

        for (int i = 0; i < 400; i++) {
            if (g_rand_int_range(random, 0, 10) == 0 && states->len > 1) {
                lw_document_undo(bench.document);
                g_ptr_array_set_size(states, (int)states->len - 1);
                assert_same(bench.mission, states->pdata[states->len - 1]);
            }
            make_random_edit(bench.toolbox, random);
            if (!lw_mission_equal(bench.mission, states->pdata[states->len - 1]))
                g_ptr_array_add(states, lw_mission_copy(bench.mission));
        }
        g_assert_cmpuint(states->len, >, 100);

        for (guint i = states->len - 1; i > 0; i--) {
            lw_document_undo(bench.document);
            assert_same(bench.mission, states->pdata[i - 1]);
        }
        g_assert_null(lw_document_get_undo_name(bench.document));
        g_assert_false(lw_document_is_modified(bench.document));
        for (guint i = 1; i < states->len; i++) {
            lw_document_redo(bench.document);
            assert_same(bench.mission, states->pdata[i]);
        }
    }
}

static void test_whatever_is_drawn_can_be_reopened(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_auto(Workbench) bench = workbench_open(lw_test_load_mission("siege"));
    for (int i = 0; i < 1500; i++) {
        make_random_edit(bench.toolbox, random);
        g_autofree char *text = lw_mission_to_json(bench.mission);
        g_autoptr(LwMission) reopened = lw_test_parse_mission(text);
        assert_same(reopened, bench.mission);
    }
}

static void reopen_with_extremes(const LwMission *mission, LwFieldTable table, void *owner)
{
    for (int i = 0; i < 2 * table.count; i++) {
        const LwField *field = &table.fields[i / 2];
        lw_field_set(field, owner, i % 2 == (i / 2) % 2 ? field->min : field->max);
        g_autofree char *text = lw_mission_to_json(mission);
        g_autoptr(LwMission) reopened = lw_test_parse_mission(text);
        assert_same(reopened, mission);
    }
}

static void test_whatever_is_typed_can_be_reopened(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    reopen_with_extremes(mission, lw_rule_fields(), &mission->rules);
    reopen_with_extremes(mission, lw_wind_fields(), &mission->wind);
    reopen_with_extremes(mission, lw_arena_fields(), mission);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        reopen_with_extremes(mission, lw_kind_fields(kind), lw_mission_get(mission, kind, 0));
}

static void test_unsaved_follows_the_history(void)
{
    g_auto(Workbench) bench = workbench_new("");
    g_autoptr(GFile) file = g_file_new_for_path("mission.json");
    workbench_drag(&bench, 38, 12, 36, 12);
    g_assert_true(lw_document_is_modified(bench.document));
    lw_document_mark_saved(bench.document, file);
    lw_document_undo(bench.document);
    g_assert_true(lw_document_is_modified(bench.document));
    lw_document_redo(bench.document);
    g_assert_false(lw_document_is_modified(bench.document));

    /* As many steps as were saved, but not the same ones. */
    lw_document_undo(bench.document);
    workbench_drag(&bench, 38, 12, 30, 12);
    g_assert_true(lw_document_is_modified(bench.document));
    g_assert_null(lw_document_get_redo_name(bench.document));
}

static void test_a_drag_back_to_its_start_leaves_no_step(void)
{
    g_auto(Workbench) bench = workbench_new("");
    workbench_press(&bench, 38, 12);
    workbench_move(&bench, 30, 8);
    workbench_release(&bench, 38, 12);
    g_assert_null(lw_document_get_undo_name(bench.document));
}

static void test_undo_restores_the_selection(void)
{
    g_auto(Workbench) bench = workbench_new("");
    workbench_click(&bench, 38, 12);
    lw_edit_delete(bench.document);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 0);
    lw_document_undo(bench.document);
    g_assert_true(
        lw_document_is_selected(bench.document, lw_mission_get(bench.mission, LW_KIND_CAPSULE, 0)->uid));
}

static void test_another_edit_ends_a_drag(void)
{
    g_auto(Workbench) bench = workbench_new("");
    g_autoptr(LwMission) other = lw_test_load_mission("siege");
    workbench_press(&bench, 38, 12);
    workbench_move(&bench, 30, 8);
    lw_document_replace(bench.document, "Replace", other);
    workbench_release(&bench, 20, 8);
    assert_same(bench.mission, other);
    lw_document_undo(bench.document);
    assert_object(&bench, LW_KIND_CAPSULE, 0, "38 12");
}

static void test_an_edit_that_changes_nothing_is_not_announced(void)
{
    g_auto(Workbench) bench = workbench_open(lw_test_load_mission("crosswind"));
    guint64 revision = lw_document_get_revision(bench.document);
    lw_document_begin(bench.document, "Same speed")->wind.speed = 4;
    lw_document_commit(bench.document);
    g_assert_cmpuint(lw_document_get_revision(bench.document), ==, revision);
    g_assert_cmpuint(lw_document_get_open_edit(bench.document), ==, 0);

    lw_document_begin(bench.document, "There and back")->wind.speed = 5;
    lw_document_update(bench.document);
    lw_document_get_world(bench.document);
    ((LwMission *)bench.mission)->wind.speed = 4;
    lw_document_commit(bench.document);
    g_assert_cmpfloat(lw_world_get_spec(lw_document_get_world(bench.document))->wind.speed, ==, 4);
}

static void save(const Workbench *bench, const char *stamp)
{
    g_autoptr(GFile) file = g_file_new_for_path("mission.json");
    lw_mission_free(lw_document_begin_save(bench->document));
    lw_document_finish_save(bench->document, file, stamp);
}

static void test_only_what_follows_a_reload_may_replace_the_file(void)
{
    g_auto(Workbench) bench = workbench_new("");
    g_autoptr(LwMission) theirs = lw_test_load_mission("siege");
    save(&bench, "mine");
    lw_document_reload(bench.document, "Reload", theirs, "theirs");
    save(&bench, "both");
    lw_document_undo(bench.document);
    g_assert_null(lw_document_get_stamp(bench.document));
    lw_document_redo(bench.document);
    g_assert_cmpstr(lw_document_get_stamp(bench.document), ==, "both");

    /* As many steps again, but none of them the reload. */
    lw_document_undo(bench.document);
    workbench_drag(&bench, 38, 12, 30, 12);
    g_assert_null(lw_document_get_stamp(bench.document));
    save(&bench, "overwritten");
    lw_document_undo(bench.document);
    g_assert_cmpstr(lw_document_get_stamp(bench.document), ==, "overwritten");
}

static void test_undoing_a_reload_of_our_own_file_loses_nothing(void)
{
    g_auto(Workbench) bench = workbench_new("");
    g_autoptr(LwMission) saved = lw_mission_copy(bench.mission);
    save(&bench, "mine");
    workbench_drag(&bench, 38, 12, 30, 12);
    lw_document_reload(bench.document, "Reload", saved, "mine");
    lw_document_undo(bench.document);
    g_assert_cmpstr(lw_document_get_stamp(bench.document), ==, "mine");
}

static void test_an_edit_during_a_save_is_unsaved(void)
{
    g_auto(Workbench) bench = workbench_new("");
    g_autoptr(GFile) file = g_file_new_for_path("mission.json");
    lw_mission_free(lw_document_begin_save(bench.document));
    workbench_drag(&bench, 38, 12, 30, 12);
    lw_document_finish_save(bench.document, file, "stamp");
    g_assert_true(lw_document_is_modified(bench.document));
    lw_document_undo(bench.document);
    g_assert_false(lw_document_is_modified(bench.document));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/random-edits-undo-and-redo-exactly", test_random_edits_undo_and_redo_exactly);
    g_test_add_func("/history/whatever-is-drawn-can-be-reopened", test_whatever_is_drawn_can_be_reopened);
    g_test_add_func("/history/whatever-is-typed-can-be-reopened", test_whatever_is_typed_can_be_reopened);
    g_test_add_func("/history/unsaved-follows-the-history", test_unsaved_follows_the_history);
    g_test_add_func("/history/a-drag-back-to-its-start-leaves-no-step",
                    test_a_drag_back_to_its_start_leaves_no_step);
    g_test_add_func("/history/undo-restores-the-selection", test_undo_restores_the_selection);
    g_test_add_func("/history/another-edit-ends-a-drag", test_another_edit_ends_a_drag);
    g_test_add_func("/history/an-edit-that-changes-nothing-is-not-announced",
                    test_an_edit_that_changes_nothing_is_not_announced);
    g_test_add_func("/history/only-what-follows-a-reload-may-replace-the-file",
                    test_only_what_follows_a_reload_may_replace_the_file);
    g_test_add_func("/history/undoing-a-reload-of-our-own-file-loses-nothing",
                    test_undoing_a_reload_of_our_own_file_loses_nothing);
    g_test_add_func("/history/an-edit-during-a-save-is-unsaved", test_an_edit_during_a_save_is_unsaved);
    return g_test_run();
}

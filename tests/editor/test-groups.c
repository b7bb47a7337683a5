/* Groups and notes. */
#include "document/edits.h"
#include "document/groups.h"
#include "workbench.h"

#define WALLS                                                                                                \
    "'buildings': [{'x': 10, 'y': 2, 'width': 2, 'height': 2, 'editor_group': 'Dock'},"                      \
    "{'x': 14, 'y': 2, 'width': 2, 'height': 2, 'editor_group': 'Dock'},"                                    \
    "{'x': 20, 'y': 2, 'width': 2, 'height': 2}]"

static const char *group_of(const Workbench *bench, int building)
{
    return lw_mission_get(bench->mission, LW_KIND_BUILDING, building)->group;
}

static void test_selects_and_moves_as_one(void)
{
    g_auto(Workbench) bench = workbench_new(WALLS);
    workbench_click(&bench, 11, 3);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 2);
    workbench_click(&bench, 11, 3);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 1);

    workbench_drag(&bench, 17, 7, 15, 3);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 2);
    bench.free = true;
    workbench_drag(&bench, 17, 7, 15, 3);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 1);

    bench.free = false;
    workbench_drag(&bench, 11, 3, 11, 8);
    assert_object(&bench, LW_KIND_BUILDING, 1, "14 7 2 2");
    assert_object(&bench, LW_KIND_BUILDING, 2, "20 2 2 2");
}

static void test_hides_and_locks(void)
{
    for (int hides = 0; hides <= 1; hides++) {
        g_auto(Workbench) bench = workbench_new(WALLS);
        workbench_select(&bench, LW_KIND_BUILDING, 3);
        g_assert_true(lw_edit_set_group_state(bench.document, "Dock", hides, !hides, NULL));
        g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 1);
        workbench_click(&bench, 11, 3);
        g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 0);
        g_assert_cmpint(
            lw_document_is_hidden(bench.document, lw_mission_get(bench.mission, LW_KIND_BUILDING, 0)), ==,
            hides);
        lw_edit_show_all_groups(bench.document);
        g_assert_cmpuint(bench.mission->drafting.groups->len, ==, 0);
        lw_document_undo(bench.document);
        lw_document_undo(bench.document);
        g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 3);
    }
}

static void test_names(void)
{
    g_auto(Workbench) bench = workbench_new(WALLS);
    workbench_click(&bench, 21, 3);
    lw_edit_group(bench.document);
    g_assert_cmpstr(group_of(&bench, 2), ==, "Group 1");

    workbench_click(&bench, 11, 3);
    for (int copies = 0; copies < 2; copies++) {
        g_autoptr(GArray) objects = lw_edit_copy(bench.document);
        g_assert_true(lw_edit_insert(bench.document, "Duplicate", objects, (LwSpot){{0, 4}}, NULL));
    }
    g_assert_cmpstr(group_of(&bench, 4), ==, "Dock 2");
    g_assert_cmpstr(lw_document_get_selected_group(bench.document), ==, "Dock 3");
    lw_edit_set_group(bench.document, "Dock 10");
    g_autoptr(GArray) groups = lw_mission_list_groups(bench.mission);
    g_assert_cmpuint(groups->len, ==, 4);
    g_assert_cmpstr(g_array_index(groups, LwGroupSize, 2).name, ==, "Dock 10");
    lw_edit_set_group(bench.document, "");
    g_assert_null(group_of(&bench, 6));
}

static void note_clicked(void *clicked, int index, G_GNUC_UNUSED LwSpot at)
{
    *(int *)clicked = index;
}

static void test_notes(void)
{
    g_auto(Workbench) bench = workbench_new("'editor_notes': [{'text': 'Here', 'x': 10, 'y': 4}]");
    int clicked = 7;
    bench.toolbox->note_clicked = note_clicked;
    bench.toolbox->note_data = &clicked;
    lw_toolbox_choose(bench.toolbox, LW_TOOL_NOTE, 0);
    workbench_drag(&bench, 11, 5, 21, 8);
    g_assert_cmpint(clicked, ==, 7);
    g_assert_cmpfloat(lw_drafting_get_note(&bench.mission->drafting, 0)->x, ==, 20);
    workbench_click(&bench, 11, 5);
    g_assert_cmpint(clicked, ==, LW_NEW_NOTE);
    workbench_click(&bench, 20, 7);
    g_assert_cmpint(clicked, ==, 0);

    bench.shift = true;
    workbench_click(&bench, 20, 7);
    workbench_move(&bench, 30, 7);
    lw_toolbox_finish(bench.toolbox);
    g_assert_cmpfloat(lw_drafting_get_note(&bench.mission->drafting, 0)->x, ==, 20);
    lw_document_undo(bench.document);
    g_assert_cmpfloat(lw_drafting_get_note(&bench.mission->drafting, 0)->x, ==, 10);
    g_assert_null(lw_document_get_undo_name(bench.document));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/groups/selects-and-moves-as-one", test_selects_and_moves_as_one);
    g_test_add_func("/groups/hides-and-locks", test_hides_and_locks);
    g_test_add_func("/groups/names", test_names);
    g_test_add_func("/groups/notes", test_notes);
    return g_test_run();
}

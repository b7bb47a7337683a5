/* The commands on the selection. */
#include "document/edits.h"
#include "panels/arithmetic.h"
#include "tools/picking.h"
#include "workbench.h"

#define THREE_BUILDINGS                                                                                      \
    "'buildings': [{'id': 'tower', 'x': 10, 'y': 2, 'width': 2, 'height': 2},"                               \
    "{'x': 13, 'y': 4.1, 'width': 4, 'height': 3}, {'x': 27, 'y': 3, 'width': 3, 'height': 1}]"

static void test_align(void)
{
    g_auto(Workbench) bench = workbench_new(THREE_BUILDINGS);
    workbench_select(&bench, LW_KIND_BUILDING, 3);
    lw_edit_align(bench.document, LW_AXIS_Y, LW_ALIGN_HIGH);
    assert_object(&bench, LW_KIND_BUILDING, 0, "10 5.1 2 2");
    lw_edit_align(bench.document, LW_AXIS_X, LW_ALIGN_MIDDLE);
    assert_object(&bench, LW_KIND_BUILDING, 1, "18 4.1 4 3");
    workbench_select(&bench, LW_KIND_BUILDING, 1);
    lw_edit_align(bench.document, LW_AXIS_X, LW_ALIGN_HIGH);
    assert_object(&bench, LW_KIND_BUILDING, 0, "42 5.1 2 2");
}

static void test_distribute(void)
{
    g_auto(Workbench) bench = workbench_new(THREE_BUILDINGS);
    workbench_select(&bench, LW_KIND_BUILDING, 3);
    lw_edit_distribute(bench.document, LW_AXIS_X);
    assert_object(&bench, LW_KIND_BUILDING, 0, "10 2 2 2");
    assert_object(&bench, LW_KIND_BUILDING, 1, "17.5 4.1 4 3");
    assert_object(&bench, LW_KIND_BUILDING, 2, "27 3 3 1");
}

static void test_mirror_and_turn(void)
{
    g_auto(Workbench) bench = workbench_new(THREE_BUILDINGS);
    workbench_select(&bench, LW_KIND_BUILDING, 3);
    lw_edit_transform(bench.document, LW_MIRROR_EAST_WEST);
    assert_object(&bench, LW_KIND_BUILDING, 0, "28 2 2 2");
    workbench_select(&bench, LW_KIND_BUILDING, 2);
    for (int i = 0; i < 4; i++)
        lw_edit_transform(bench.document, LW_TURN_RIGHT);
    assert_object(&bench, LW_KIND_BUILDING, 1, "23 4.1 4 3");
}

static void test_swap_walls(void)
{
    g_auto(Workbench) bench = workbench_new(THREE_BUILDINGS);
    workbench_select(&bench, LW_KIND_BUILDING, 3);
    g_assert_true(lw_edit_swap_walls(bench.document, NULL));
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_BUILDING), ==, 0);
    assert_object(&bench, LW_KIND_BRIDGE, 1, "13 4.1 4 3");
    g_assert_true(lw_edit_swap_walls(bench.document, NULL));
    g_assert_cmpstr(lw_mission_get(bench.mission, LW_KIND_BUILDING, 0)->id, ==, "tower");
}

static void test_copies_take_no_id_in_use_and_no_second_ship(void)
{
    g_auto(Workbench) bench = workbench_new(THREE_BUILDINGS);
    workbench_select(&bench, LW_KIND_BUILDING, 3);
    lw_document_select_all(bench.document);
    g_autoptr(GArray) objects = lw_edit_copy(bench.document);
    g_assert_true(lw_edit_insert(bench.document, "Paste", objects, (LwSpot){{0.1, 8}}, NULL));
    assert_object(&bench, LW_KIND_BUILDING, 4, "13.1 12.1 4 3");
    g_assert_null(lw_mission_get(bench.mission, LW_KIND_BUILDING, 3)->id);
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_SHIP), ==, 1);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 4);
}

static void test_a_paste_past_the_limit_changes_nothing(void)
{
    g_auto(Workbench) bench = workbench_new("");
    g_autoptr(GError) error = NULL;
    for (int count = 1; !error; count *= 2) {
        workbench_select(&bench, LW_KIND_CAPSULE, count);
        g_autoptr(GArray) objects = lw_edit_copy(bench.document);
        lw_edit_insert(bench.document, "Paste", objects, (LwSpot){0}, &error);
    }
    g_assert_error(error, LW_ERROR, LW_ERROR_LIMIT);
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_CAPSULE), ==, LW_MAX_CAPSULES);
}

static void test_a_body_that_was_stuck_is_left_to_the_problems_list(void)
{
    g_auto(Workbench) bench = workbench_new("'buildings': [{'x': 10, 'y': 2, 'width': 2, 'height': 2}, {'x': "
                                            "36, 'y': 10, 'width': 4, 'height': 4}]");
    workbench_drag(&bench, 11, 3, 15, 3);
    assert_object(&bench, LW_KIND_CAPSULE, 0, "38 12");
}

static void test_nothing_is_added_to_a_locked_kind(void)
{
    g_auto(Workbench) bench = workbench_new(THREE_BUILDINGS);
    workbench_select(&bench, LW_KIND_BUILDING, 1);
    g_autoptr(GArray) copied = lw_edit_copy(bench.document);
    lw_document_set_locked(bench.document, LW_KIND_BRIDGE, true);
    g_assert_false(lw_edit_swap_walls(bench.document, NULL));
    lw_document_set_locked(bench.document, LW_KIND_BUILDING, true);
    g_autoptr(GError) error = NULL;
    g_assert_false(lw_edit_insert(bench.document, "Paste", copied, (LwSpot){0}, &error));
    g_assert_error(error, LW_ERROR, LW_ERROR_REFUSED);
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_BUILDING), ==, 3);
    g_assert_null(lw_document_get_undo_name(bench.document));
}

/* The x of each capsule that must be gated. */
static void assert_gated(const Workbench *bench, const char *expected)
{
    g_autoptr(GString) places = g_string_new("");
    for (guint i = 0; i < bench->mission->expect.gated->len; i++) {
        int index = lw_mission_find_capsule(bench->mission, bench->mission->expect.gated->pdata[i]);
        g_assert_cmpint(index, !=, LW_NO_CAPSULE);
        g_string_append_printf(places, "%g", lw_mission_get(bench->mission, LW_KIND_CAPSULE, index)->x);
    }
    g_assert_cmpstr(places->str, ==, expected);
}

static void test_a_reference_follows_its_capsule(void)
{
    g_auto(Workbench) bench = workbench_new("");
    LwMission *mission = lw_document_begin(bench.document, "Add");
    LwObject *second = lw_mission_add(mission, LW_KIND_CAPSULE);
    second->x = second->y = 20;
    g_ptr_array_add(mission->expect.gated, g_strdup("2"));
    lw_document_commit(bench.document);

    workbench_select(&bench, LW_KIND_CAPSULE, 1);
    lw_edit_delete(bench.document);
    assert_gated(&bench, "20");
    lw_document_undo(bench.document);
    assert_gated(&bench, "20");
    lw_document_redo(bench.document);

    workbench_select(&bench, LW_KIND_CAPSULE, 1);
    g_autoptr(GArray) cut = lw_edit_copy(bench.document);
    lw_edit_delete(bench.document);
    assert_gated(&bench, "");
    g_assert_true(lw_edit_insert(bench.document, "Paste", cut, (LwSpot){{5, 0}}, NULL));
    g_assert_true(lw_edit_insert(bench.document, "Paste", cut, (LwSpot){{9, 0}}, NULL));
    assert_gated(&bench, "25");
}

static void test_snapping_leaves_a_step_of_the_grid(void)
{
    g_auto(Workbench) bench =
        workbench_new("'buildings': [{'x': 10.2, 'y': 2.4, 'width': 2.6, 'height': 0.05}]");
    workbench_select(&bench, LW_KIND_BUILDING, 1);
    lw_edit_snap_to_grid(bench.document, 0.5);
    assert_object(&bench, LW_KIND_BUILDING, 0, "10 2 3 0.5");
}

static void test_a_duplicate_repeats_the_last_offset(void)
{
    g_auto(Workbench) bench = workbench_new(THREE_BUILDINGS);
    workbench_select(&bench, LW_KIND_BUILDING, 1);
    g_assert_true(lw_edit_duplicate(bench.document, 1, NULL));
    workbench_drag(&bench, 12, 4, 11, 10);
    assert_object(&bench, LW_KIND_BUILDING, 3, "10 9 2 2");
    g_assert_true(lw_edit_duplicate(bench.document, 1, NULL) && lw_edit_duplicate(bench.document, 1, NULL));
    assert_object(&bench, LW_KIND_BUILDING, 5, "10 23 2 2");
    workbench_select(&bench, LW_KIND_BUILDING, 1);
    g_assert_true(lw_edit_duplicate(bench.document, 1, NULL));
    assert_object(&bench, LW_KIND_BUILDING, 6, "11 3 2 2");
}

static void test_the_arena_grows_west_and_north(void)
{
    g_auto(Workbench) bench =
        workbench_new(THREE_BUILDINGS ", 'pins': [{'role': 'hint', 'route': [[20, 5]]}]");
    double outside = -lw_arena_handle_place(bench.mission, (LwHandle){{-1, -1}}, 0.05).on[LW_AXIS_X];
    workbench_press(&bench, -outside, -outside);
    workbench_move(&bench, -9, 3);
    workbench_release(&bench, -outside - 4, -outside - 2);
    lw_edit_grow_arena(bench.document, LW_AXIS_Y, 1);
    g_assert_cmpfloat(bench.mission->width, ==, 48);
    g_assert_cmpfloat(bench.mission->height, ==, 27);
    assert_object(&bench, LW_KIND_BUILDING, 1, "17 7.1 4 3");
    g_assert_cmpfloat(g_array_index(((const LwPin *)bench.mission->pins->pdata[0])->route, LwVec, 0).x, ==,
                      24);
}

static void test_an_edge_goes_on_past_its_opposite(void)
{
    g_auto(Workbench) bench = workbench_new(THREE_BUILDINGS);
    workbench_select(&bench, LW_KIND_BUILDING, 1);
    workbench_drag(&bench, 12, 3, 7, 3);
    assert_object(&bench, LW_KIND_BUILDING, 0, "7 2 3 2");
    workbench_drag(&bench, 7, 3, 9.95, 3);
    assert_object(&bench, LW_KIND_BUILDING, 0, "9.5 2 0.5 2");
}

static void test_fields_do_sums(void)
{
    static const struct {
        const char *text;
        double value;
    } sums[] = {{"30.5+1", 31.5},    {" (24 - 1,5) / 2", 11.25}, {"2+3*-4", -10}, {"8-2-1", 5},
                {"１０×２＋１", 21}, {"0.1+0.2-0.3", 0},         {"1e-1+1", 1.1}};
    static const char *const faults[] = {"", "1+", "1/0", "1/(1/0)", "(1", "1)", "1 2", "2**3", "x"};
    double value;
    for (gsize i = 0; i < G_N_ELEMENTS(sums); i++) {
        g_assert_true(lw_arithmetic_evaluate(sums[i].text, &value));
        g_assert_cmpfloat(value, ==, sums[i].value);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++)
        g_assert_false(lw_arithmetic_evaluate(faults[i], &value));
    g_autofree char *deep = g_strnfill(100000, '(');
    g_assert_false(lw_arithmetic_evaluate(deep, &value));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/edits/align", test_align);
    g_test_add_func("/edits/distribute", test_distribute);
    g_test_add_func("/edits/mirror-and-turn", test_mirror_and_turn);
    g_test_add_func("/edits/swap-walls", test_swap_walls);
    g_test_add_func("/edits/copies-take-no-id-in-use-and-no-second-ship",
                    test_copies_take_no_id_in_use_and_no_second_ship);
    g_test_add_func("/edits/a-paste-past-the-limit-changes-nothing",
                    test_a_paste_past_the_limit_changes_nothing);
    g_test_add_func("/edits/a-body-that-was-stuck-is-left-to-the-problems-list",
                    test_a_body_that_was_stuck_is_left_to_the_problems_list);
    g_test_add_func("/edits/nothing-is-added-to-a-locked-kind", test_nothing_is_added_to_a_locked_kind);
    g_test_add_func("/edits/a-reference-follows-its-capsule", test_a_reference_follows_its_capsule);
    g_test_add_func("/edits/snapping-leaves-a-step-of-the-grid", test_snapping_leaves_a_step_of_the_grid);
    g_test_add_func("/edits/a-duplicate-repeats-the-last-offset", test_a_duplicate_repeats_the_last_offset);
    g_test_add_func("/edits/the-arena-grows-west-and-north", test_the_arena_grows_west_and_north);
    g_test_add_func("/edits/an-edge-goes-on-past-its-opposite", test_an_edge_goes_on_past_its_opposite);
    g_test_add_func("/edits/fields-do-sums", test_fields_do_sums);
    return g_test_run();
}

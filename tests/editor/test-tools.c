/* Selecting, moving, resizing and placing with the pointer and the arrow keys. */
#include "workbench.h"

#define TWO_BUILDINGS                                                                                        \
    "'buildings': [{'x': 10, 'y': 4, 'width': 4, 'height': 4}, {'x': 20.15, 'y': 3, 'width': 4, 'height': "  \
    "6}]"

static void test_place_every_kind(void)
{
    g_auto(Workbench) bench = workbench_new("");
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        lw_toolbox_choose(bench.toolbox, LW_TOOL_PLACE, kind);
        workbench_drag(&bench, 13.1 + 3 * kind, 9.1, 10.9 + 3 * kind, 6.2);
        g_autofree char *expected =
            g_strdup_printf(lw_kind_has_size(kind) ? "%d 6 2 3" : "%d 6", 11 + 3 * kind);
        g_assert_cmpint(lw_mission_count(bench.mission, kind), ==, kind == LW_KIND_CAPSULE ? 2 : 1);
        assert_object(&bench, kind, kind == LW_KIND_CAPSULE, expected);
    }
    g_assert_true(bench.mission->wind.blows);
    g_assert_cmpfloat(lw_mission_get(bench.mission, LW_KIND_TURRET, 0)->range, ==, 8);
    g_assert_cmpstr(lw_document_get_undo_name(bench.document), ==, "Place Blockade");
}

static void test_placing_stops_at_the_limit(void)
{
    g_auto(Workbench) bench = workbench_new("");
    g_autoptr(GError) error = NULL;
    lw_toolbox_choose(bench.toolbox, LW_TOOL_PLACE, LW_KIND_CAPSULE);
    for (int i = 1; i < LW_MAX_CAPSULES; i++)
        workbench_click(&bench, i, 3);
    g_assert_false(lw_toolbox_press(bench.toolbox, &(LwPointer){.pixel = 1}, &error));
    g_assert_error(error, LW_ERROR, LW_ERROR_LIMIT);
}

static void test_select(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    workbench_click(&bench, 12, 6);
    bench.shift = true;
    workbench_click(&bench, 38, 12);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 2);
    workbench_click(&bench, 12, 6);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 1);
    workbench_drag(&bench, 9, 1, 23, 9);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 3);
    bench.shift = false;
    workbench_drag(&bench, 8, 1, 12, 6);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 1);
    workbench_click(&bench, 30, 20);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 0);
}

static void test_a_second_click_reaches_the_port_under_the_ship(void)
{
    g_auto(Workbench) bench = workbench_new("");
    workbench_click(&bench, 5, 12);
    g_assert_true(
        lw_document_is_selected(bench.document, lw_mission_get(bench.mission, LW_KIND_SHIP, 0)->uid));
    workbench_click(&bench, 5, 12);
    g_assert_true(
        lw_document_is_selected(bench.document, lw_mission_get(bench.mission, LW_KIND_PORT, 0)->uid));
}

static void test_hidden_and_locked_kinds_are_out_of_reach(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    lw_document_select_all(bench.document);
    lw_document_set_locked(bench.document, LW_KIND_BUILDING, true);
    lw_document_set_hidden(bench.document, LW_KIND_CAPSULE, true);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 2);
    workbench_drag(&bench, 12, 6, 40, 14);
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 0);
    g_assert_false(lw_document_is_modified(bench.document));
}

static void test_snap(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    workbench_drag(&bench, 12, 6, 13.1, 16.1);
    assert_object(&bench, LW_KIND_BUILDING, 0, "11 14 4 4");
    lw_document_undo(bench.document);
    workbench_drag(&bench, 12, 6, 18.1, 6.2);
    assert_object(&bench, LW_KIND_BUILDING, 0, "16.15 4 4 4");
    lw_document_undo(bench.document);
    bench.free = true;
    workbench_drag(&bench, 12, 6, 18.113, 6.07);
    assert_object(&bench, LW_KIND_BUILDING, 0, "16.11 4.07 4 4");
}

static void test_a_sideways_drag_keeps_an_off_grid_place(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    workbench_drag(&bench, 22, 5, 22.1, 15);
    assert_object(&bench, LW_KIND_BUILDING, 1, "20.15 13 4 6");
}

static void test_resize(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    workbench_click(&bench, 12, 6);
    workbench_drag(&bench, 14, 8, 16.1, 10.9);
    assert_object(&bench, LW_KIND_BUILDING, 0, "10 4 6 7");
    workbench_drag(&bench, 10, 5, 30, 5);
    assert_object(&bench, LW_KIND_BUILDING, 0, "16 4 14 7");
    workbench_drag(&bench, 44.5, 12, 50.5, 12);
    g_assert_cmpfloat(bench.mission->width, ==, 50);
    g_assert_cmpfloat(bench.mission->height, ==, 24);
}

static void test_a_group_stretches_as_one(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    workbench_select(&bench, LW_KIND_BUILDING, 2);
    workbench_drag(&bench, 17.1, 9, 17.1, 15);
    assert_object(&bench, LW_KIND_BUILDING, 0, "10 5 4 8");
    assert_object(&bench, LW_KIND_BUILDING, 1, "20.15 3 4 12");
}

static void test_cancel(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    workbench_click(&bench, 38, 12);
    workbench_press(&bench, 12, 6);
    workbench_move(&bench, 12, 16);
    assert_object(&bench, LW_KIND_BUILDING, 0, "10 14 4 4");
    g_assert_true(lw_toolbox_cancel(bench.toolbox));
    workbench_release(&bench, 12, 18);
    assert_object(&bench, LW_KIND_BUILDING, 0, "10 4 4 4");
    g_assert_null(lw_document_get_undo_name(bench.document));
    g_assert_true(
        lw_document_is_selected(bench.document, lw_mission_get(bench.mission, LW_KIND_CAPSULE, 0)->uid));
}

static void test_a_drag_says_what_fits(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    static const struct {
        double gap;
        LwFit fit;
    } cases[] = {{0.83, LW_FITS_NEITHER}, {0.85, LW_FITS_SHIP}, {0.95, LW_FITS_SHIP}, {0.97, LW_FITS_BOTH}};
    bench.free = true;
    workbench_press(&bench, 12, 6);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        workbench_move(&bench, 18.15 - cases[i].gap, 6);
        const LwFeedback *feedback = &bench.toolbox->feedback;
        g_assert_cmpint(feedback->spacing_count, ==, 4);
        g_assert_cmpfloat_with_epsilon(feedback->spacings[3].width, cases[i].gap, 1e-4);
        g_assert_cmpint(feedback->spacings[3].fit, ==, cases[i].fit);
    }
}

static void test_a_capsule_slides_along_a_wall(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    workbench_press(&bench, 38, 12);
    workbench_move(&bench, 26, 5);
    workbench_move(&bench, 23, 5);
    workbench_release(&bench, 21, 7);
    const LwObject *capsule = lw_mission_get(bench.mission, LW_KIND_CAPSULE, 0);
    g_assert_cmpfloat_with_epsilon(capsule->x, 24.15 + 0.48, 0.011);
    g_assert_cmpfloat(capsule->y, ==, 7);
    g_assert_true(
        lw_world_is_free(lw_document_get_world(bench.document), (LwVec){capsule->x, capsule->y}, 0.48f));
}

static void test_a_wall_dropped_on_a_capsule_puts_it_out(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    workbench_drag(&bench, 12, 6, 38, 13.5);
    const LwObject *capsule = lw_mission_get(bench.mission, LW_KIND_CAPSULE, 0);
    g_assert_cmpfloat(capsule->x, ==, 38);
    g_assert_cmpfloat_with_epsilon(capsule->y, 11.5 - 0.48, 0.02);
    lw_document_undo(bench.document);
    assert_object(&bench, LW_KIND_CAPSULE, 0, "38 12");
}

static void test_held_arrows_are_one_step(void)
{
    g_auto(Workbench) bench = workbench_new(TWO_BUILDINGS);

    workbench_click(&bench, 22, 5);
    for (int i = 0; i < 30; i++)
        lw_toolbox_nudge(bench.toolbox, (LwSpot){{0.05, 0}}, false);
    lw_toolbox_nudge(bench.toolbox, (LwSpot){{0, 0.5}}, true);
    lw_toolbox_end_nudge(bench.toolbox);
    assert_object(&bench, LW_KIND_BUILDING, 1, "21.65 3 4 6.5");
    lw_document_undo(bench.document);
    lw_document_undo(bench.document);
    g_assert_false(lw_document_is_modified(bench.document));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tools/place-every-kind", test_place_every_kind);
    g_test_add_func("/tools/placing-stops-at-the-limit", test_placing_stops_at_the_limit);
    g_test_add_func("/tools/select", test_select);
    g_test_add_func("/tools/a-second-click-reaches-the-port-under-the-ship",
                    test_a_second_click_reaches_the_port_under_the_ship);
    g_test_add_func("/tools/hidden-and-locked-kinds-are-out-of-reach",
                    test_hidden_and_locked_kinds_are_out_of_reach);
    g_test_add_func("/tools/snap", test_snap);
    g_test_add_func("/tools/a-sideways-drag-keeps-an-off-grid-place",
                    test_a_sideways_drag_keeps_an_off_grid_place);
    g_test_add_func("/tools/resize", test_resize);
    g_test_add_func("/tools/a-group-stretches-as-one", test_a_group_stretches_as_one);
    g_test_add_func("/tools/cancel", test_cancel);
    g_test_add_func("/tools/a-drag-says-what-fits", test_a_drag_says_what_fits);
    g_test_add_func("/tools/a-capsule-slides-along-a-wall", test_a_capsule_slides_along_a_wall);
    g_test_add_func("/tools/a-wall-dropped-on-a-capsule-puts-it-out",
                    test_a_wall_dropped_on_a_capsule_puts_it_out);
    g_test_add_func("/tools/held-arrows-are-one-step", test_held_arrows_are_one_step);
    return g_test_run();
}

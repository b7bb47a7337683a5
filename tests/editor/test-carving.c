/* Streets, their sides, subtracting, splitting, merging and the brush. */
#include "document/carving.h"
#include "tools/street.h"
#include "workbench.h"

#include <math.h>

#define BLOCK "'bridges': [{'x': 10, 'y': 2, 'width': 20, 'height': 20}]"

enum { SIDE = 5 };

static guint32 cells_of(int west, int north, int east, int south)
{
    guint32 cells = 0;
    for (int y = north; y < south; y++)
        for (int x = west; x < east; x++)
            cells |= 1u << (y * SIDE + x);
    return cells;
}

/* By trying each rectangle that could hold the first cell. */
static int count_fewest(guint32 cells, int bound)
{
    if (!cells || bound <= 1)
        return cells ? bound : 0;
    int first = g_bit_nth_lsf(cells, -1), west = first % SIDE, north = first / SIDE;
    for (int south = SIDE; south > north; south--) {
        for (int east = SIDE; east > west; east--) {
            guint32 piece = cells_of(west, north, east, south);
            int count = (piece & cells) == piece ? 1 + count_fewest(cells & ~piece, bound - 1) : bound;
            bound = MIN(bound, count);
        }
    }
    return bound;
}

static void test_partition_is_fewest(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        guint32 cells = g_rand_int(random), covered = 0;
        cells = (cells | g_rand_int(random)) & cells_of(0, 0, SIDE, SIDE);
        g_autoptr(GArray) filled = lw_extent_array_new();
        g_autoptr(GArray) pieces = lw_extent_array_new();
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                if (cells & cells_of(x, y, x + 1, y + 1))
                    g_array_append_vals(filled, (&(LwExtent){{x, y}, {x + 1, y + 1}}), 1);
        g_assert_true(lw_partition(filled, NULL, pieces));
        for (guint i = 0; i < pieces->len; i++) {
            LwExtent box = g_array_index(pieces, LwExtent, i);
            guint32 piece = cells_of((int)box.low[0], (int)box.low[1], (int)box.high[0], (int)box.high[1]);
            g_assert_cmphex(piece & covered, ==, 0);
            covered |= piece;
        }
        g_assert_cmphex(covered, ==, cells);
        g_assert_cmpint(count_fewest(cells, (int)pieces->len + 1), ==, pieces->len);
    }
}

static double distance_between(LwExtent a, LwExtent b)
{
    return hypot(MAX(0, lw_extent_gap(a, b, LW_AXIS_X)), MAX(0, lw_extent_gap(a, b, LW_AXIS_Y)));
}

static void test_slant_keeps_its_width(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 200; round++) {
        LwStreetStyle style = {g_rand_int_range(random, 8, 50) / 10.0, g_rand_int_range(random, 1, 10) / 2.0,
                               0.5};
        LwSpot end = {{20, g_rand_int_range(random, -40, 41) / 2.0}};
        LwExtent from = {{0, 0}, {style.width, style.width}}, to = lw_extent_moved(from, end);
        LwExtent block = {{style.width, -40}, {20, 40}};
        g_autoptr(GArray) filled = g_array_append_vals(lw_extent_array_new(), &block, 1);
        g_autoptr(GArray) street = lw_extent_array_new();
        g_autoptr(GArray) walls = lw_extent_array_new();
        lw_street_add_leg(street, from, to, style);
        g_assert_true(lw_partition(filled, street, walls));

        const LwExtent *all = (const LwExtent *)walls->data;
        double least = INFINITY, slope = end.on[1] / end.on[0];
        for (guint i = 0; i < walls->len * walls->len; i++) {
            LwExtent a = all[i / walls->len], b = all[i % walls->len];
            LwSpot one = lw_extent_centre(a), other = lw_extent_centre(b);
            double half = style.width / 2;
            if (one.on[1] - half < (one.on[0] - half) * slope &&
                other.on[1] - half > (other.on[0] - half) * slope)
                least = MIN(least, distance_between(a, b));
        }
        g_assert_cmpfloat(least, >, style.width - 1e-6);
        g_assert_cmpfloat(least, <, style.width + 1.5);
    }
}

static bool is_wall_at(const Workbench *bench, LwKind kind, double x, double y)
{
    for (int i = 0; i < lw_mission_count(bench->mission, kind); i++)
        if (lw_extent_touches(lw_extent_of_object(lw_mission_get(bench->mission, kind, i)),
                              (LwExtent){{x, y}, {x, y}}))
            return true;
    return false;
}

static double area_of(const Workbench *bench, LwKind kind)
{
    double area = 0;
    for (int i = 0; i < lw_mission_count(bench->mission, kind); i++)
        area +=
            lw_mission_get(bench->mission, kind, i)->width * lw_mission_get(bench->mission, kind, i)->height;
    return area;
}

static void choose(Workbench *bench, LwTool tool)
{
    lw_toolbox_choose(bench->toolbox, tool, 0);
}

/* 2 wide, along y = 8, x = 20 and y = 16. */
static void cut_bend(Workbench *bench)
{
    choose(bench, LW_TOOL_STREET);
    workbench_click(bench, 8, 8);
    workbench_click(bench, 20, 8.1);
    workbench_click(bench, 20, 16);
    workbench_click(bench, 32, 16);
    workbench_click(bench, 32, 16);
}

static void test_bent_street(void)
{
    g_auto(Workbench) bench = workbench_new(BLOCK);
    cut_bend(&bench);
    g_assert_cmpuint(lw_document_get_open_edit(bench.document), ==, 0);
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_BRIDGE), ==, 4);
    g_assert_cmpfloat(area_of(&bench, LW_KIND_BRIDGE), ==, 400 - 2 * 28);
    lw_document_undo(bench.document);
    assert_object(&bench, LW_KIND_BRIDGE, 0, "10 2 20 20");
    g_assert_null(lw_document_get_undo_name(bench.document));
}

static void test_unfinished_street(void)
{
    g_auto(Workbench) bench = workbench_new(BLOCK);
    choose(&bench, LW_TOOL_STREET);
    workbench_click(&bench, 8, 8);
    workbench_move(&bench, 32, 8);
    g_assert_cmpfloat(area_of(&bench, LW_KIND_BRIDGE), ==, 360);
    g_assert_true(lw_toolbox_cancel(bench.toolbox));
    g_assert_cmpfloat(area_of(&bench, LW_KIND_BRIDGE), ==, 400);

    /* Another tool keeps what was clicked, and no more. */
    workbench_click(&bench, 8, 8);
    workbench_click(&bench, 19, 8);
    workbench_click(&bench, 19, 14);
    g_assert_true(lw_toolbox_take_back_click(bench.toolbox));
    workbench_move(&bench, 30, 20);
    choose(&bench, LW_TOOL_SELECT);
    g_assert_cmpfloat(area_of(&bench, LW_KIND_BRIDGE), ==, 380);
    g_assert_cmpstr(lw_document_get_undo_name(bench.document), ==, "Cut a Street");
}

static void test_what_is_kept(void)
{
    g_auto(Workbench) bench = workbench_new(
        "'buildings': [{'id': 'hall', 'x': 10.15, 'y': 2, 'width': 4, 'height': 20, 'x-roof': 1},"
        "{'x': 16, 'y': 2, 'width': 2, 'height': 20, 'editor_group': 'Old'}],"
        "'bridges': [{'x': 20, 'y': 2, 'width': 4, 'height': 20}],"
        "'editor_groups': [{'name': 'Old', 'locked': true}]");
    lw_document_set_locked(bench.document, LW_KIND_BRIDGE, true);
    choose(&bench, LW_TOOL_STREET);
    workbench_drag(&bench, 8, 8, 32, 8);
    assert_object(&bench, LW_KIND_BUILDING, 0, "10.15 9 4 13");
    assert_object(&bench, LW_KIND_BUILDING, 1, "16 2 2 20");
    assert_object(&bench, LW_KIND_BUILDING, 2, "10.15 2 4 5");
    assert_object(&bench, LW_KIND_BRIDGE, 0, "20 2 4 20");
    g_assert_cmpstr(lw_mission_get(bench.mission, LW_KIND_BUILDING, 0)->id, ==, "hall");
    g_assert_null(lw_mission_get(bench.mission, LW_KIND_BUILDING, 2)->id);
    g_assert_nonnull(lw_mission_get(bench.mission, LW_KIND_BUILDING, 2)->unknown);
}

static void test_side_follows_bends(void)
{
    for (int wider = -1; wider <= 1; wider += 2) {
        g_auto(Workbench) bench =
            workbench_new(BLOCK ", 'buildings': [{'x': 33, 'y': 0, 'width': 2, 'height': 9}]");
        cut_bend(&bench);
        choose(&bench, LW_TOOL_WIDEN);
        workbench_drag(&bench, 14, 7.1, 14, 7.1 - wider * 0.5);
        g_assert_cmpfloat(area_of(&bench, LW_KIND_BRIDGE), ==, 344 - wider * 14);
        g_assert_cmpint(is_wall_at(&bench, LW_KIND_BRIDGE, 21 + wider * 0.25, 11), ==, wider < 0);
        g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_BRIDGE), ==, 4);
    }
}

static void test_side_follows_steps(void)
{
    g_auto(Workbench) bench = workbench_new(BLOCK);
    choose(&bench, LW_TOOL_STREET);
    workbench_drag(&bench, 10, 7, 30, 17);
    double area = area_of(&bench, LW_KIND_BRIDGE);
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_BRIDGE), ==, 20);
    choose(&bench, LW_TOOL_WIDEN);
    workbench_drag(&bench, 19, 10.1, 19, 10.6);
    g_assert_cmpfloat(area_of(&bench, LW_KIND_BRIDGE), ==, area + 10);
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_BRIDGE), ==, 20);
}

/* Level, slanting and level again: whichever end is picked, the side runs the street's whole length. */
static void test_side_follows_a_slant_from_a_level_leg(void)
{
    for (int rise = 1; rise <= 8; rise++) {
        for (int halves = 2; halves <= 6; halves++) {
            for (int end = 0; end < 4; end++) {
                g_auto(Workbench) bench = workbench_new(BLOCK);
                double width = bench.toolbox->sizes.street_width = halves / 2.0, middle = 6 + width / 2;
                choose(&bench, LW_TOOL_STREET);
                workbench_click(&bench, 8, middle);
                workbench_click(&bench, 16, middle);
                workbench_click(&bench, 24, middle + rise);
                workbench_click(&bench, 32, middle + rise);
                lw_toolbox_finish(bench.toolbox);
                double area = area_of(&bench, LW_KIND_BRIDGE);
                double x = end & 1 ? 28 : 12, outward = end & 2 ? 1 : -1;
                double y = middle + (end & 1 ? rise : 0) + outward * width / 2;
                choose(&bench, LW_TOOL_WIDEN);
                workbench_drag(&bench, x, y - outward * 0.1, x, y + outward * 0.4);
                g_assert_cmpfloat(area_of(&bench, LW_KIND_BRIDGE), ==, area - 20 * 0.5);
            }
        }
    }
}

static void test_side_crosses_mouths(void)
{
    g_auto(Workbench) bench = workbench_new("'buildings': [{'x': 10, 'y': 2, 'width': 6, 'height': 6}, {'x': "
                                            "10, 'y': 10, 'width': 14, 'height': 6}],"
                                            "'bridges': [{'x': 18, 'y': 2, 'width': 6, 'height': 6}]");
    choose(&bench, LW_TOOL_WIDEN);
    /* No further than shuts the street. */
    workbench_drag(&bench, 12, 8, 12, 14);
    g_assert_cmpfloat(area_of(&bench, LW_KIND_BUILDING), ==, 6 * 8 + 14 * 6);
    assert_object(&bench, LW_KIND_BRIDGE, 0, "18 2 6 8");
    lw_document_undo(bench.document);

    bench.shift = true;
    workbench_click(&bench, 12, 8);
    workbench_click(&bench, 12, 7);
    assert_object(&bench, LW_KIND_BUILDING, 0, "10 2 6 5");
    assert_object(&bench, LW_KIND_BRIDGE, 0, "18 2 6 6");
    g_assert_false(lw_toolbox_press(bench.toolbox, &(LwPointer){{{40, 20}}, .pixel = 0.04}, NULL));
}

static void test_subtract_split_and_merge(void)
{
    g_auto(Workbench) bench = workbench_new(BLOCK);
    choose(&bench, LW_TOOL_SPLIT);
    workbench_click(&bench, 14.1, 9);
    assert_object(&bench, LW_KIND_BRIDGE, 0, "14 2 16 20");
    assert_object(&bench, LW_KIND_BRIDGE, 1, "10 2 4 20");
    workbench_select(&bench, LW_KIND_BRIDGE, 2);
    workbench_click(&bench, 20, 9);
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_BRIDGE), ==, 4);

    workbench_select(&bench, LW_KIND_BRIDGE, 4);
    g_assert_true(lw_edit_merge(bench.document, NULL));
    g_assert_cmpuint(lw_document_count_selected(bench.document), ==, 1);
    assert_object(&bench, LW_KIND_BRIDGE, 0, "10 2 20 20");

    choose(&bench, LW_TOOL_SUBTRACT);
    workbench_drag(&bench, 14, 6, 20, 10);
    g_assert_cmpfloat(area_of(&bench, LW_KIND_BRIDGE), ==, 376);
    workbench_select(&bench, LW_KIND_BRIDGE, 4);
    g_assert_false(lw_edit_merge(bench.document, NULL));
    g_assert_cmpstr(lw_document_get_undo_name(bench.document), ==, "Subtract a Rectangle");
}

static void test_brush(void)
{
    g_auto(Workbench) bench = workbench_new(BLOCK);
    choose(&bench, LW_TOOL_BRUSH);
    workbench_drag(&bench, -3, 2.5, 34.5, 2.5);
    assert_object(&bench, LW_KIND_BUILDING, 0, "0 2 35 1");
    assert_object(&bench, LW_KIND_BRIDGE, 0, "10 3 20 19");
    workbench_click(&bench, 34.5, 3.5);
    bench.shift = true;
    workbench_click(&bench, 0.5, 3.5);
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_BUILDING), ==, 1);
    assert_object(&bench, LW_KIND_BUILDING, 0, "0 2 35 2");

    bench.shift = false;
    bench.toolbox->erases = true;
    workbench_drag(&bench, 20.5, 0, 20.5, 24);
    g_assert_cmpfloat(area_of(&bench, LW_KIND_BUILDING) + area_of(&bench, LW_KIND_BRIDGE), ==, 68 + 19 * 18);
}

static void test_limit_changes_nothing(void)
{
    g_auto(Workbench) bench = workbench_new(BLOCK);
    LwMission *mission = lw_document_begin(bench.document, "Fill");
    while (lw_mission_count(mission, LW_KIND_BRIDGE) < LW_MAX_WALLS)
        lw_mission_add(mission, LW_KIND_BRIDGE)->x = 100;
    lw_document_commit(bench.document);
    choose(&bench, LW_TOOL_SUBTRACT);
    workbench_drag(&bench, 14, 6, 20, 10);
    g_assert_error(bench.toolbox->refusal, LW_ERROR, LW_ERROR_LIMIT);
    g_assert_cmpstr(lw_document_get_undo_name(bench.document), ==, "Fill");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/carving/partition-is-fewest", test_partition_is_fewest);
    g_test_add_func("/carving/slant-keeps-its-width", test_slant_keeps_its_width);
    g_test_add_func("/carving/bent-street", test_bent_street);
    g_test_add_func("/carving/unfinished-street", test_unfinished_street);
    g_test_add_func("/carving/what-is-kept", test_what_is_kept);
    g_test_add_func("/carving/side-follows-bends", test_side_follows_bends);
    g_test_add_func("/carving/side-follows-steps", test_side_follows_steps);
    g_test_add_func("/carving/side-follows-a-slant-from-a-level-leg",
                    test_side_follows_a_slant_from_a_level_leg);
    g_test_add_func("/carving/side-crosses-mouths", test_side_crosses_mouths);
    g_test_add_func("/carving/subtract-split-and-merge", test_subtract_split_and_merge);
    g_test_add_func("/carving/brush", test_brush);
    g_test_add_func("/carving/limit-changes-nothing", test_limit_changes_nothing);
    return g_test_run();
}

/* The gaps that look open and pass no capsule. */
#include "scene.h"
#include "sim/geometry.h"
#include "support/fixtures.h"
#include "support/levels.h"

static void assert_gaps(const LwMission *mission, guint count, LwVec middle, float width)
{
    for (int orientation = 0; orientation < LW_ORIENTATION_COUNT; orientation++) {
        g_autoptr(LwMission) turned = lw_mission_copy(mission);
        lw_orient_mission(turned, orientation);
        g_autoptr(LwWorld) world = lw_mission_compile(turned);
        g_autoptr(GArray) gaps = lw_find_tight_gaps(world);
        g_assert_cmpuint(gaps->len, ==, count);
        if (count == 0)
            continue;
        const LwTightGap *gap = &g_array_index(gaps, LwTightGap, 0);
        LwVec expected = lw_orient_point(middle, (LwVec){mission->width, mission->height}, orientation);
        g_assert_cmpfloat(lw_distance(lw_lerp(gap->from, gap->to, 0.5f), expected), <, 1e-4);
        g_assert_cmpfloat(lw_distance(lw_rect_centre(gap->place), expected), <, 1e-4);
        g_assert_cmpfloat_with_epsilon(gap->width, width, 1e-4);
        g_assert_cmpint(gap->kind, ==, width >= 0.84f ? LW_GAP_PASSES_SHIP : LW_GAP_PASSES_NOTHING);
    }
}

static void test_slots(void)
{
    const float widths[] = {0.1f, 0.4f, 0.5f, 0.83f, 0.84f, 0.9f, 0.959f, 0.96f};
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        g_autoptr(LwMission) mission = scene_channel(widths[i], 12);
        assert_gaps(mission, widths[i] >= 0.42f && widths[i] < 0.96f, (LwVec){16, SCENE_AXIS}, widths[i]);
    }
}

static void test_tiles_give_one_gap(void)
{
    g_autoptr(LwMission) mission = scene_open(12);
    for (int x = 10; x < 22; x++) {
        scene_add(mission, LW_KIND_BUILDING, (float)x, 9, (float)x + 1, 10);
        scene_add(mission, LW_KIND_BUILDING, (float)x, 10.9f, (float)x + 1, 12);
    }
    assert_gaps(mission, 1, (LwVec){16, 10.45f}, 0.9f);
    scene_add(mission, LW_KIND_BRIDGE, 10, 10.2f, 22, 10.6f);
    assert_gaps(mission, 0, (LwVec){0}, 0);
}

static void test_edge_and_corners(void)
{
    g_autoptr(LwMission) edge = scene_open(12);
    scene_add(edge, LW_KIND_BUILDING, 10, 0.9f, 14, 5);
    assert_gaps(edge, 1, (LwVec){12, 0.45f}, 0.9f);

    g_autoptr(LwMission) corners = scene_open(12);
    scene_add(corners, LW_KIND_BUILDING, 10, 4, 14, 8);
    scene_add(corners, LW_KIND_BRIDGE, 14.54f, 8.72f, 18, 12);
    assert_gaps(corners, 1, (LwVec){14.27f, 8.36f}, 0.9f);

    g_autoptr(LwMission) hop = lw_test_load_mission("corner-hop");
    assert_gaps(hop, 0, (LwVec){0}, 0);
}

static void test_must_lead_through(void)
{
    g_autoptr(LwMission) mission = scene_open(12);
    scene_add(mission, LW_KIND_BUILDING, 10, 8, 22, 10);
    scene_add(mission, LW_KIND_BUILDING, 10, 10.9f, 22, 12);
    scene_add(mission, LW_KIND_BRIDGE, 12, 10, 13, 10.2f);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(GArray) narrowed = lw_find_tight_gaps(world);
    g_assert_cmpuint(narrowed->len, ==, 1);
    const LwTightGap *gap = &g_array_index(narrowed, LwTightGap, 0);
    g_assert_cmpint(gap->kind, ==, LW_GAP_PASSES_NOTHING);
    g_assert_cmpfloat_with_epsilon(gap->width, 0.7, 1e-4);
    g_assert_cmpfloat(gap->from.x, ==, 12.5f);

    scene_add(mission, LW_KIND_BRIDGE, 22, 8, 23, 12);
    assert_gaps(mission, 0, (LwVec){0}, 0);
}

static void test_sealed_street(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("sealed-street");
    assert_gaps(mission, 1, (LwVec){24, 28.9f}, 0.8f);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gaps/slots", test_slots);
    g_test_add_func("/gaps/tiles-give-one-gap", test_tiles_give_one_gap);
    g_test_add_func("/gaps/edge-and-corners", test_edge_and_corners);
    g_test_add_func("/gaps/must-lead-through", test_must_lead_through);
    g_test_add_func("/gaps/sealed-street", test_sealed_street);
    return g_test_run();
}

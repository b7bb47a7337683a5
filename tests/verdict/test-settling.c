/* Moving a wall's edge, and the changes that settle a `likely`. */
#include "sim/geometry.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/verdict-helpers.h"

/* A street from x = 10 to 22, whose north side is at y = 5. */
static LwMission *street_new(float width)
{
    LwMission *mission = lw_test_parse_mission(
        "{\"arena\": {\"width\": 32, \"height\": 14}, \"ship\": {\"x\": 4, \"y\": 6}, \"port\": {\"x\": 4, "
        "\"y\": 6},"
        " \"capsules\": [{\"x\": 28, \"y\": 6}],"
        " \"bridges\": [{\"x\": 10, \"y\": 0, \"width\": 12, \"height\": 5},"
        "               {\"x\": 10, \"y\": 5, \"width\": 12, \"height\": 9}],"
        " \"wind\": {\"zones\": [{\"x\": 10, \"y\": 0, \"width\": 12, \"height\": 14}]}}");
    g_assert_true(lw_move_edge(mission, (LwEdge){LW_KIND_BRIDGE, 1, LW_NORTH}, -width));
    return mission;
}

static void test_either_edge_narrows_the_passage(void)
{
    for (int orientation = 0; orientation < LW_ORIENTATION_COUNT; orientation++) {
        g_autoptr(LwMission) mission = street_new(2.3f);
        LwVec mouth = lw_orient_point((LwVec){23, 6}, (LwVec){mission->width, mission->height}, orientation);
        lw_orient_mission(mission, orientation);
        for (int i = 0; i < 3; i++) {
            LwPassage passage;
            g_assert_true(lw_find_narrowest_passage(mission, mouth, 2, &passage));
            g_assert_cmpint(passage.edge_count, ==, 2);
            g_assert_cmpfloat_with_epsilon(passage.width, 2.3 - 0.2 * i, 1e-5);
            g_assert_true(lw_move_edge(mission, passage.edges[i % 2], 0.2f));
        }
    }
}

static void test_an_edge_spoils_nothing(void)
{
    g_autoptr(LwMission) mission = street_new(2);
    lw_mission_get(mission, LW_KIND_CAPSULE, 0)->x = 16;
    g_autoptr(LwMission) before = lw_mission_copy(mission);
    const LwEdge edge = {LW_KIND_BRIDGE, 0, LW_SOUTH};
    g_assert_false(lw_move_edge(mission, edge, 0.6f));
    g_assert_false(lw_move_edge(mission, edge, -4.9f));
    g_assert_true(lw_mission_equal(mission, before));

    LwPassage passage;
    g_assert_false(lw_measure_passage(mission, (LwVec){16, 2}, LW_SOUTH, &passage));
    g_assert_true(lw_measure_passage(mission, (LwVec){4, 2}, LW_EAST, &passage));
    g_assert_cmpint(passage.edge_count, ==, 1);
    g_assert_cmpfloat(passage.width, ==, 10);
}

static LwVerdict judge(const LwMission *mission)
{
    g_autoptr(LwValidation) validation =
        lw_validate(mission, &(LwValidateOptions){.figures_only = true}, NULL);
    return validation->verdict;
}

/* Between the widest street that is proved and the narrowest that is flown, there are some that are neither.
 */
static LwMission *undecided_street_new(void)
{
    float proved = 2, flown = 3.4f;
    for (int i = 0; i < 10; i++) {
        float width = (proved + flown) / 2;
        g_autoptr(LwMission) mission = street_new(width);
        LwVerdict verdict = judge(mission);
        if (verdict == LW_VERDICT_LIKELY)
            return g_steal_pointer(&mission);
        *(verdict == LW_VERDICT_PROVED ? &proved : &flown) = width;
    }
    g_assert_not_reached();
}

static void assert_settles(const LwMission *mission, const LwFinding *advice, LwVerdict verdict)
{
    g_assert_true(advice->is_advice);
    g_assert_cmpint(advice->adjustment.kind, ==, LW_ADJUST_EDGE);
    g_assert_cmpfloat(fabsf(advice->adjustment.value), <=, 0.5f);
    g_autoptr(LwMission) settled = lw_mission_dup_adjusted(mission, advice->adjustment);
    g_assert_cmpint(judge(settled), ==, verdict);
}

static void test_likely_is_settled_either_way(void)
{
    g_autoptr(LwMission) mission = undecided_street_new();
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_LIKELY);
    g_assert_false(validation->passed);
    g_assert_true(
        lw_rect_contains((LwRect){10, 5, 22, 8}, lw_rect_centre(lw_test_find(validation, "hinge")->place)));
    assert_settles(mission, lw_test_find(validation, "settle-proved"), LW_VERDICT_PROVED);
    assert_settles(mission, lw_test_find(validation, "settle-shortcut"), LW_VERDICT_SHORTCUT);
}

/* The shortest way is shut for sure, and the undecided street is further off. */
static void test_hinge_is_the_open_street(void)
{
    g_autoptr(LwMission) mission = undecided_street_new();
    mission->height = lw_mission_get(mission, LW_KIND_ZONE, 0)->height = 20;
    LwObject *south = lw_mission_add(mission, LW_KIND_BRIDGE);
    south->x = 10;
    south->y = 15.6f;
    south->width = 12;
    south->height = 4.4f;
    for (LwKind kind = LW_KIND_SHIP; kind <= LW_KIND_CAPSULE; kind++)
        lw_mission_get(mission, kind, 0)->y = 14.8f;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_LIKELY);
    g_assert_true(
        lw_rect_contains((LwRect){9, 5, 23, 8}, lw_rect_centre(lw_test_find(validation, "hinge")->place)));
    assert_settles(mission, lw_test_find(validation, "settle-proved"), LW_VERDICT_PROVED);
}

static void test_a_doorway_is_lengthened(void)
{
    g_autoptr(LwMission) mission = street_new(1.5f);
    for (int i = 0; i < 2; i++)
        lw_mission_get(mission, LW_KIND_BRIDGE, i)->width = 1;
    lw_mission_get(mission, LW_KIND_ZONE, 0)->x = 6;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_LIKELY);
    LwAdjustment advice = lw_test_find(validation, "settle-proved")->adjustment;
    g_assert_true(advice.lengthens);
    g_autoptr(LwMission) settled = lw_mission_dup_adjusted(mission, advice);
    g_assert_cmpint(judge(settled), ==, LW_VERDICT_PROVED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/settling/either-edge", test_either_edge_narrows_the_passage);
    g_test_add_func("/verdict/settling/spoils-nothing", test_an_edge_spoils_nothing);
    g_test_add_func("/verdict/settling/likely", test_likely_is_settled_either_way);
    g_test_add_func("/verdict/settling/open-street", test_hinge_is_the_open_street);
    g_test_add_func("/verdict/settling/doorway", test_a_doorway_is_lengthened);
    return g_test_run();
}

/* Routes are judged by flying them through the rules in still air. */
#include "mission/checks/checks.h"
#include "pilot/blind.h"
#include "pilot/rescue-plan.h"
#include "support/fixtures.h"
#include "support/levels.h"

static const LwWork work = {0};

static void add_wall(LwMission *mission, float x0, float y0, float x1, float y1)
{
    LwObject *wall = lw_mission_add(mission, LW_KIND_BUILDING);
    wall->x = x0;
    wall->y = y0;
    wall->width = x1 - x0;
    wall->height = y1 - y0;
}

static LwObject *add_capsule(LwMission *mission, float x, float y)
{
    LwObject *capsule = lw_mission_add(mission, LW_KIND_CAPSULE);
    capsule->x = x;
    capsule->y = y;
    return capsule;
}

static LwMission *open_field(void)
{
    return lw_test_parse_mission("{\"arena\": {\"width\": 30, \"height\": 20}, \"ship\": {\"x\": 4, \"y\": "
                                 "4}, \"port\": {\"x\": 4, \"y\": 4}}");
}

/* Returns how many capsules were rescued. */
static int assert_clean_route(const LwMission *mission)
{
    g_assert_true(lw_mission_require_sound(mission, NULL));
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwRoute) route = lw_plan_route(world, &(LwPenalties){0}, &work);
    g_assert_nonnull(route);
    LwFlight flight;
    lw_blind_fly(world, route, 0, LW_BARE, &flight);
    g_assert_true(lw_flight_is_clean(&flight));
    lw_flight_clear(&flight);
    return flight.end.rescued_count;
}

static void test_narrow_channels(void)
{
    for (int i = 0; i < 24; i++) {
        g_autoptr(LwMission) mission = open_field();
        float top = 9 + 0.113f * (float)i, width = 0.99f + 0.01f * (float)(i % 5);
        add_wall(mission, 12, 0, 18 + (float)(i % 3), top);
        add_wall(mission, 12, top + width, 18, 20);
        add_capsule(mission, 26, 17);
        lw_orient_mission(mission, i % LW_ORIENTATION_COUNT);
        assert_clean_route(mission);
    }
}

/* A ship that grazes a corner has to crawl past it, and these streets have room to spare. */
static void test_crossing_keeps_its_speed(void)
{
    for (int i = 0; i < 8; i++) {
        g_autoptr(LwMission) mission = open_field();
        float pitch = 11 + 0.37f * (float)i;
        mission->width = mission->height = 9 * pitch;
        for (int row = 1; row < 9; row++)
            for (int column = 1; column < 9; column++) {
                float x = pitch * (float)column, y = pitch * (float)row;
                add_wall(mission, x - 3, y - 3, x + 3, y + 3);
            }
        add_capsule(mission, 8.5f * pitch, 7.5f * pitch);
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        g_autoptr(LwRoute) route = lw_plan_route(world, &(LwPenalties){0}, &work);
        const LwPath *crossing = route->stages[0].path;
        for (int point = 0; point < crossing->count; point++)
            g_assert_cmpfloat(crossing->points[point].power, >, mission->rules.cruise_speed);
    }
}

static void test_gaps_between_corners(void)
{
    for (int i = 0; i < 16; i++) {
        g_autoptr(LwMission) mission = open_field();
        float across = 0.5f + 0.03f * (float)i, down = sqrtf(1.03f * 1.03f - across * across);
        add_wall(mission, 15 + across, 0, 30, 10);
        add_wall(mission, 0, 10 + down, 15, 20);
        add_capsule(mission, 27, 13);
        assert_clean_route(mission);
    }
}

/* The corner is tighter than the cable is long, so capsule and ship must both take the outer wall. */
static void test_tight_bend(void)
{
    g_autoptr(LwMission) mission = open_field();
    add_wall(mission, 10, 0, 30, 4);
    add_wall(mission, 10, 5.9f, 18, 14);
    add_wall(mission, 19.9f, 4, 30, 14);
    add_wall(mission, 0, 13, 10, 14);
    add_capsule(mission, 25, 17);
    assert_clean_route(mission);
}

static void test_mazes(void)
{
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(LwLevel) level = lw_level_generate(LW_FAMILY_MAZE, seed);
        assert_clean_route(level->mission);
    }
}

static void test_awkward_capsules(void)
{
    g_autoptr(LwMission) mission = open_field();
    add_capsule(mission, 20, 10)->required = false;
    add_capsule(mission, 20, 10);
    add_capsule(mission, 19.7f, 9.8f)->required = false;
    add_capsule(mission, 29.52f, 19.52f);
    add_capsule(mission, 4.5f, 4);
    /* The optional capsule on the same spot is in the hook's way; the one beside it is not. */
    g_assert_cmpint(assert_clean_route(mission), ==, 4);
}

static void test_unusual_rules(void)
{
    static const char *const rules[] = {
        "\"dock_time\": 0",
        "\"dock_time\": 5",
        "\"dock_radius\": 0.2",
        "\"dock_speed\": 0.2",
        "\"hook_range\": 0.2",
        "\"boost_factor\": 0.5",
        "\"acceleration\": 2",
        "\"acceleration\": 900",
        "\"cable_length\": 6",
        "\"ship_radius\": 1",
        "\"impact_speed\": 0",
        "\"reconnect_time\": 20",
        "\"tow_speed\": 12",
        "\"cruise_speed\": 1",
        "\"cable_drag\": 0",
        "\"capsule_radius\": 0.1",
        "\"cable_length\": 0.5, \"hook_range\": 0.5",
    };
    for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_test_message("%s", rules[i]);
        g_autofree char *text =
            g_strdup_printf("{\"arena\": {\"width\": 40, \"height\": 30}, \"ship\": {\"x\": 8, \"y\": 8}, "
                            "\"port\": {\"x\": 8, \"y\": 8}, \"rules\": {%s}}",
                            rules[i]);
        g_autoptr(LwMission) mission = lw_test_parse_mission(text);
        add_wall(mission, 16, 0, 20, 18);
        add_capsule(mission, 28, 6);
        add_capsule(mission, 10, 11);
        g_assert_cmpint(assert_clean_route(mission), ==, 2);
    }
}

static void test_sluggish_ship_sets_off(void)
{
    for (int i = 0; i < 12; i++) {
        g_autoptr(LwMission) mission = open_field();
        mission->rules.acceleration = 0.1f * (float)(1 << i / 2);
        mission->rules.boost_factor = i % 2 ? 1 : 1.5f;
        add_capsule(mission, 16, 16);
        assert_clean_route(mission);
    }
}

static void test_no_way(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("pinched");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_assert_null(lw_plan_route(world, &(LwPenalties){0}, &work));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pilot/plan/narrow-channels", test_narrow_channels);
    g_test_add_func("/pilot/plan/crossing-speed", test_crossing_keeps_its_speed);
    g_test_add_func("/pilot/plan/gaps-between-corners", test_gaps_between_corners);
    g_test_add_func("/pilot/plan/tight-bend", test_tight_bend);
    g_test_add_func("/pilot/plan/mazes", test_mazes);
    g_test_add_func("/pilot/plan/awkward-capsules", test_awkward_capsules);
    g_test_add_func("/pilot/plan/unusual-rules", test_unusual_rules);
    g_test_add_func("/pilot/plan/sluggish-ship", test_sluggish_ship_sets_off);
    g_test_add_func("/pilot/plan/no-way", test_no_way);
    return g_test_run();
}

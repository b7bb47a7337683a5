/* People's own flights and routes. */
#include "support/fixtures.h"
#include "support/verdict-helpers.h"
#include "verdict/hunt/pinned.h"

/* No pilot of ours hops a capsule between two corners that stand closer than it is wide. */
static LwMission *corner_hop_with_pin(LwPinRole role)
{
    LwMission *mission = lw_test_load_mission("corner-hop");
    g_autoptr(LwReplay) flight = lw_test_load_flight("corner-hop");
    g_assert_true(lw_mission_add_pin(mission, lw_pin_new_replay(role, "hop", flight), NULL));
    return mission;
}

static void test_flight_solves(void)
{
    g_autoptr(LwMission) mission = corner_hop_with_pin(LW_PIN_HINT);
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_WINNABLE);
    lw_test_check_evidence(validation);
}

static void test_exploit_is_flown_again(void)
{
    g_autoptr(LwMission) mission = corner_hop_with_pin(LW_PIN_EXPLOIT);
    mission->wind = lw_default_wind;
    LwObject *zone = lw_mission_add(mission, LW_KIND_ZONE);
    *zone = (LwObject){.uid = zone->uid, .kind = LW_KIND_ZONE, .x = 18, .y = 18, .width = 2, .height = 2};
    g_autoptr(LwValidation) open = lw_test_validate(mission);
    g_assert_cmpint(open->verdict, ==, LW_VERDICT_SHORTCUT);
    g_assert_nonnull(strstr(lw_test_find(open, "pinned-flight")->text, "hop"));
    lw_test_check_evidence(open);

    /* With wind on its way it works from some start times only, and as a hint it waits for those. */
    zone->x = zone->y = 6;
    zone->width = zone->height = 3;
    g_autoptr(LwValidation) windy = lw_test_validate(mission);
    g_assert_cmpint(windy->verdict, ==, LW_VERDICT_LIKELY);
    g_assert_cmpfloat(windy->blind_share, >, 0);
    lw_test_check_evidence(windy);
}

static float lowest_point(const LwPath *path)
{
    float lowest = 0;
    for (int i = 0; i < path->count; i++)
        lowest = MAX(lowest, path->points[i].at.y);
    return lowest;
}

static void test_pins_steer_the_plan(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("detour");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    const LwVec way[] = {{41, 17}, {32, 28.5f}, {12, 28.5f}, {5, 12}};
    g_autoptr(LwPin) route = lw_pin_new_route(LW_PIN_HINT, NULL, way, G_N_ELEMENTS(way));
    const LwWork work = {0};
    LwTowRequest request = {.capsule = 2, .levels = LW_TOW_LEVELS};
    LwTowLog log;
    g_autoptr(LwTow) direct = lw_plan_tow(world, &request, &work, &log);
    g_assert_cmpfloat(lowest_point(direct->path), <, 20);
    g_autoptr(LwTow) hinted = lw_pin_plan_tow(route, world, request, &work, &log);
    g_assert_cmpfloat(lowest_point(hinted->path), >, 27);

    g_autoptr(LwReplay) flight = lw_test_load_flight("detour");
    g_autoptr(LwPin) flown = lw_pin_new_replay(LW_PIN_EXPLOIT, NULL, flight);
    g_autoptr(LwTow) retraced = lw_pin_retrace(flown, world, 2);
    g_assert_cmpfloat(lowest_point(retraced->path), >, 27);
}

static void test_stale_pin_does_no_harm(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwReplay) flight = lw_test_load_flight("expert-lane");
    lw_mission_add_pin(mission, lw_pin_new_replay(LW_PIN_EXPLOIT, NULL, flight), NULL);
    lw_mission_add_pin(mission, lw_pin_new_route(LW_PIN_HINT, NULL, (LwVec[]){{20, 3}, {-50, 900}}, 2), NULL);
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_PROVED);
    g_assert_true(validation->passed);
}

/* The pin tows for four ticks of each cycle and lets go for the rest, so it is clean from any start. */
static void test_flight_that_lets_go_is_not_blind(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("lets-go");
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_PROVED);
    g_assert_null(validation->notes.blind_pin);
}

static void test_constant_fire_closes_a_way(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("guarded");
    g_autoptr(LwValidation) guarded = lw_test_validate(mission);
    g_assert_cmpint(guarded->verdict, ==, LW_VERDICT_PROVED);
    lw_mission_get(mission, LW_KIND_BLOCKADE, 0)->fire = 1;
    g_autoptr(LwValidation) open = lw_test_validate(mission);
    g_assert_cmpint(open->verdict, ==, LW_VERDICT_SHORTCUT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/pins/flight-solves", test_flight_solves);
    g_test_add_func("/verdict/pins/exploit", test_exploit_is_flown_again);
    g_test_add_func("/verdict/pins/steer-the-plan", test_pins_steer_the_plan);
    g_test_add_func("/verdict/pins/stale", test_stale_pin_does_no_harm);
    g_test_add_func("/verdict/pins/lets-go", test_flight_that_lets_go_is_not_blind);
    g_test_add_func("/verdict/pins/constant-fire", test_constant_fire_closes_a_way);
    return g_test_run();
}

/* A flight that branches off a shared start is the flight that its start time would have flown by itself. */
#include "pilot/blind.h"
#include "pilot/rescue-plan.h"
#include "support/fixtures.h"
#include "support/levels.h"

static const LwWork work = {0};

static void assert_same_flight(const LwFlight *a, const LwFlight *b, int capsules)
{
    const GArray *rows = a->replay->rows, *other_rows = b->replay->rows;
    g_assert_cmpint(a->replay->wind_start, ==, b->replay->wind_start);
    g_assert_cmpmem(rows->data, rows->len * sizeof(LwReplayRow), other_rows->data,
                    other_rows->len * sizeof(LwReplayRow));
    g_assert_cmpmem(a->events->data, a->events->len * sizeof(LwEvent), b->events->data,
                    b->events->len * sizeof(LwEvent));
    g_assert_cmpint(a->end.outcome, ==, b->end.outcome);
    g_assert_cmpint(a->end.conditions, ==, b->end.conditions);
    g_assert_cmpint(a->end.wind_tick, ==, b->end.wind_tick);
    g_assert_cmpfloat(lw_distance(a->end.ship.at, b->end.ship.at), ==, 0);
    for (int i = 0; i < capsules; i++)
        g_assert_cmpfloat(lw_distance(a->end.capsules[i].at, b->end.capsules[i].at), ==, 0);
}

static void compare_with_whole_flights(const LwMission *mission)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwRoute) route = lw_plan_route(world, &(LwPenalties){0}, &work);
    g_assert_nonnull(route);
    g_autoptr(LwFlightSet) flight_set = lw_fly_blind(world, route, LW_FLY_TO_THE_END, &work);
    g_autoptr(LwFlightSet) brief = lw_fly_blind(world, route, LW_FLY_UNTIL_HURT, &work);
    for (int start = 0; start < flight_set->count; start++) {
        LwFlight whole;
        lw_blind_fly(world, route, start * LW_START_STEP, LW_UNARMED, &whole);
        assert_same_flight(&flight_set->flights[start], &whole, lw_mission_count(mission, LW_KIND_CAPSULE));
        const LwEvent *hurt = lw_flight_get_first_hurt(&whole);
        g_assert_cmpint(brief->flights[start].end.ticks, ==, hurt ? hurt->tick + 1 : whole.end.ticks);
        lw_flight_clear(&whole);
    }
}

static void test_generated_levels(void)
{
    for (LwFamily family = 0; family < LW_FAMILY_PINCHED; family++) {
        g_autoptr(LwLevel) level = lw_level_generate(family, 50 + family);
        g_autoptr(GRand) chance = g_rand_new_with_seed(family);
        LwWind *wind = &level->mission->wind;
        wind->reverses = g_rand_boolean(chance);
        wind->calm = (float)g_rand_double_range(chance, 0, 5);
        wind->lull = (float)g_rand_int_range(chance, 0, 2);
        wind->offset = (float)g_rand_double_range(chance, 0, 30);
        compare_with_whole_flights(level->mission);
    }
}

/* The gust blows the capsule into a wall on the very tick of hooking, and never reaches the ship. */
static void test_only_the_capsule_is_exposed(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(
        "{\"arena\": {\"width\": 30, \"height\": 20}, \"ship\": {\"x\": 3, \"y\": 10},"
        " \"port\": {\"x\": 3, \"y\": 10}, \"capsules\": [{\"x\": 20, \"y\": 10}],"
        " \"bridges\": [{\"x\": 19, \"y\": 10.52, \"width\": 2, \"height\": 2}],"
        " \"wind\": {\"zones\": [{\"x\": 19.9, \"y\": 9.9, \"width\": 0.2, \"height\": 0.2}]}}");
    compare_with_whole_flights(mission);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pilot/shared-start/generated", test_generated_levels);
    g_test_add_func("/pilot/shared-start/capsule-only", test_only_the_capsule_is_exposed);
    return g_test_run();
}

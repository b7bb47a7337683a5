/* How the waiting and the blind pilot behave in the wind. */
#include "pilot/blind.h"
#include "pilot/measure.h"
#include "pilot/rescue-plan.h"
#include "pilot/waiting.h"
#include "support/fixtures.h"

static const LwWork work = {0};

static int count_events(const LwFlight *flight, LwEventKind kind)
{
    int count = 0;
    for (guint i = 0; i < flight->events->len; i++)
        count += g_array_index(flight->events, LwEvent, i).kind == kind;
    return count;
}

typedef struct {
    int waits, lets_go; /* flights that do */
} Habits;

static Habits wait_from_each_start(const LwMission *mission)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwRoute) route = lw_plan_route(world, &(LwPenalties){.guns = 1}, &work);
    Habits habits = {0};
    for (int start = 0; start < lw_count_start_times(&mission->wind); start++) {
        LwFlight flight;
        lw_waiting_fly(world, route, start * LW_START_STEP, LW_FULL_GAME, 1, NULL, &flight);
        g_assert_true(lw_flight_is_clean(&flight));
        g_assert_cmpint(count_events(&flight, LW_EVENT_HURT), ==, 0);
        g_autoptr(GArray) waits = lw_flight_find_waits(&flight, world);
        habits.waits += waits->len > 0;
        habits.lets_go += count_events(&flight, LW_EVENT_LET_GO) > 0;
        lw_flight_clear(&flight);
    }
    return habits;
}

static void test_waits_on_the_hook(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    Habits habits = wait_from_each_start(mission);
    g_assert_cmpint(habits.waits, >, 48);
    g_assert_cmpint(habits.lets_go, ==, 0);
}

static void test_lets_go_where_it_must(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("long-channel");
    g_assert_cmpint(wait_from_each_start(mission).lets_go, ==, 96);
}

static void test_hard_weather(void)
{
    static const LwWind winds[] = {
        {true, true, LW_SOUTH, 4, 1.2f, 0, 6, 0, 0}, {true, false, LW_NORTH, 12, 4, 2, 4, 2, 0},
        {true, true, LW_EAST, 9, 2, 1, 5, 1, 0},     {true, true, LW_SOUTH, 5, 1.5f, 0, 0.5f, 0, 0},
        {true, false, LW_SOUTH, 4, 5, 0, 50, 0, 0},
    };
    for (guint i = 0; i < 2 * G_N_ELEMENTS(winds); i++) {
        g_test_message("case %u", i);
        g_autoptr(LwMission) mission = lw_test_load_mission(i % 2 ? "open-sky" : "crosswind");
        g_array_set_size(mission->objects[LW_KIND_CAPSULE], 1);
        mission->wind = winds[i / 2];
        wait_from_each_start(mission);
    }
}

static void test_dodges_shells(void)
{
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{\"arena\": {\"width\": 40, \"height\": 12}, \"ship\": {\"x\": 3, \"y\": 6}, "
                              "\"port\": {\"x\": 3, \"y\": 6},"
                              " \"capsules\": [{\"x\": 28, \"y\": 6}], \"turrets\": [{\"x\": 38, \"y\": 6, "
                              "\"range\": 40, \"period\": 1, \"shell_speed\": 12}]}");
    wait_from_each_start(mission);
}

/* Across its route the wind changes neither where it flies nor when, and it never touches the hook for it. */
static void test_blind_pilot_keeps_its_time(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_array_set_size(mission->objects[LW_KIND_BRIDGE], 0);
    g_array_set_size(mission->objects[LW_KIND_BUILDING], 0);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwRoute) route = lw_plan_route(world, &(LwPenalties){0}, &work);
    g_autoptr(LwFlightSet) flight_set = lw_fly_blind(world, route, LW_FLY_TO_THE_END, &work);
    g_assert_cmpint(flight_set->clean_count, ==, 96);
    int still = lw_replay_count_ticks(flight_set->still_air);
    for (int i = 0; i < flight_set->count; i++) {
        g_assert_cmpint(ABS(flight_set->flights[i].end.ticks - still), <, 30);
        g_assert_cmpint(count_events(&flight_set->flights[i], LW_EVENT_LET_GO), ==, 0);
    }
}

static void test_marks_the_corner_that_catches(void)
{
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{\"arena\": {\"width\": 20, \"height\": 20}, \"ship\": {\"x\": 12, \"y\": 3}, "
                              "\"port\": {\"x\": 12, \"y\": 3},"
                              " \"capsules\": [{\"x\": 3, \"y\": 11}], \"buildings\": [{\"x\": 0, \"y\": 0, "
                              "\"width\": 10, \"height\": 10}]}");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwRoute) route = lw_plan_route(world, &(LwPenalties){0}, &work);
    g_autoptr(LwFlightSet) flight_set = lw_fly_blind(world, route, LW_FLY_TO_THE_END, &work);
    g_assert_cmpuint(flight_set->snags->len, ==, 1);
    g_assert_cmpfloat(lw_distance(g_array_index(flight_set->snags, LwVec, 0), (LwVec){10, 10}), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pilot/waiting/on-the-hook", test_waits_on_the_hook);
    g_test_add_func("/pilot/waiting/lets-go", test_lets_go_where_it_must);
    g_test_add_func("/pilot/waiting/hard-weather", test_hard_weather);
    g_test_add_func("/pilot/waiting/dodges-shells", test_dodges_shells);
    g_test_add_func("/pilot/blind/keeps-its-time", test_blind_pilot_keeps_its_time);
    g_test_add_func("/pilot/tracks/snags", test_marks_the_corner_that_catches);
    return g_test_run();
}

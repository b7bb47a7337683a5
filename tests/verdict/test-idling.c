/* Start times that can idle until a later one. */
#include "support/fixtures.h"
#include "support/verdict-helpers.h"
#include "verdict/idling.h"

/* Returns how many can. */
static int check_each_start(const LwMission *mission)
{
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    lw_test_check_figures(mission, 1, validation);
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING];
    g_assert_true(lw_flight_set_is_clean(waiting));
    int period = lw_wind_period_ticks(&mission->wind), count = 0;
    for (int start = 0; start < waiting->count; start++) {
        if (!lw_can_idle_to_next_start(validation->world, start))
            continue;
        const LwFlight *next = &waiting->flights[(start + 1) % waiting->count];
        int idle = MIN(LW_START_STEP, period - start * LW_START_STEP);
        LwFlight flight;
        lw_repeat_when_due(validation->world, next->replay, start, 0, &flight);
        g_assert_true(lw_flight_is_clean(&flight));
        g_assert_cmpint(flight.end.ticks, ==, idle + next->end.ticks);
        lw_flight_clear(&flight);
        count++;
    }
    return count;
}

static void test_next_win_serves(void)
{
    g_autoptr(LwMission) sheltered = lw_test_load_mission("crosswind");
    g_assert_cmpint(check_each_start(sheltered), ==, 96);
    g_autoptr(LwMission) exposed = lw_test_load_mission("open-sky");
    g_assert_cmpint(check_each_start(exposed), ==, 64);
    /* The period is then no whole number of steps, and a gust begins within one. */
    exposed->wind.calm = 4.1f;
    g_assert_cmpint(check_each_start(exposed), ==, 63);
    g_autoptr(LwMission) guns = lw_test_load_mission("siege");
    g_assert_cmpint(check_each_start(guns), ==, 0);
}

/* A gust would carry an idle ship nearly five units from its start. */
static void test_holds_its_place_in_a_gust(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("open-sky");
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    const LwReplay *win = validation->flight_sets[LW_PILOT_WAITING]->flights[0].replay;
    for (int start = 0; start < 96; start++) {
        LwFlight flight;
        lw_repeat_when_due(validation->world, win, start, start % 2, &flight);
        g_assert_true(lw_flight_is_clean(&flight));
        lw_flight_clear(&flight);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/idling/next-win", test_next_win_serves);
    g_test_add_func("/verdict/idling/in-a-gust", test_holds_its_place_in_a_gust);
    return g_test_run();
}

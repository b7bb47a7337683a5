/* Start times that can idle until a later one. */
#include "helpers.h"
#include "pilot/blind.h"
#include "support/fixtures.h"
#include "verdict/idling.h"

/* Returns how many can. */
static int check_each_start(const LwMission *mission)
{
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    lw_test_check_figures(mission, validation);
    const LwSortie *waiting = validation->sorties[LW_PILOT_WAITING];
    g_assert_true(lw_sortie_is_clean(waiting));
    int period = lw_wind_period_ticks(&mission->wind), count = 0;
    for (int start = 0; start < waiting->count; start++) {
        if (!lw_can_idle_to_next_start(validation->world, start))
            continue;
        const LwFlight *next = &waiting->flights[(start + 1) % waiting->count];
        int wind_start = start * LW_START_STEP, idle = MIN(LW_START_STEP, period - wind_start);
        LwFlight flight;
        lw_blind_repeat(validation->world, next->replay, wind_start, idle, LW_FULL_GAME, &flight);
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

static void test_finds_the_win_to_idle_for(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("open-sky");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwSortie) sortie = lw_sortie_new(96);
    sortie->flights[10].end.outcome = LW_WON;
    g_autofree int *wins = lw_find_wins_to_idle_for(world, sortie);
    /* The last gust before it ends at start 88. */
    for (int start = 0; start < 96; start++)
        g_assert_cmpint(wins[start], ==, start < 10 || start >= 88 ? 10 : -1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/idling/next-win", test_next_win_serves);
    g_test_add_func("/verdict/idling/win-to-idle-for", test_finds_the_win_to_idle_for);
    return g_test_run();
}

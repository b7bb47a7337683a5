#include "pace.h"

#include "pilot/blind.h"

static bool is_clean(const LwTowTrial *tow, const LwWind *wind, int clock)
{
    int tick = clock % lw_wind_period_ticks(wind);
    return !tow->tow || tow->clean[(tick + LW_START_STEP / 2) / LW_START_STEP % lw_count_start_times(wind)];
}

/* The shortest pause, in start times, that keeps the most of `lucky`. */
static int choose_pause(const LwTowTrial *tow, const LwWind *wind, const bool *lucky, int count, int begins)
{
    g_autofree bool *clean = g_new(bool, 2 * count);
    for (int start = 0; start < 2 * count; start++)
        clean[start] = is_clean(tow, wind, begins + start * LW_START_STEP);
    int best = 0, most = -1;
    for (int pause = 0; pause < count; pause++) {
        int kept = 0;
        for (int start = 0; start < count; start++)
            kept += lucky[start] && clean[start + pause];
        if (kept > most) {
            most = kept;
            best = pause;
        }
    }
    return best;
}

LwRoute *lw_pace_route(const LwRoute *route, const LwWorld *world, const LwTowTrial *tows)
{
    const LwWind *wind = &lw_world_get_spec(world)->wind;
    int count = lw_count_start_times(wind), place = 0, paused = 0;
    g_autofree bool *lucky = g_new(bool, count);
    memset(lucky, true, count * sizeof *lucky);
    LwRoute *paced = lw_route_copy(route);
    LwFlight flight;
    lw_blind_fly(world, route, 0, LW_BARE, &flight);
    for (guint i = 0; i < flight.events->len && 2 * place < route->stage_count; i++) {
        const LwEvent *event = &g_array_index(flight.events, LwEvent, i);
        if (event->kind != LW_EVENT_HOOKED)
            continue;
        int pause = place > 0
                        ? choose_pause(&tows[place], wind, lucky, count, event->tick + paused) * LW_START_STEP
                        : 0;
        paced->stages[2 * place].pause = pause;
        paused += pause;
        for (int start = 0; start < count; start++)
            lucky[start] &= is_clean(&tows[place], wind, event->tick + paused + start * LW_START_STEP);
        place++;
    }
    lw_flight_clear(&flight);
    return paced;
}

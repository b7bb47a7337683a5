#include "idling.h"

bool lw_can_idle_to_next_start(const LwWorld *world, int start)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    if (spec->turret_count > 0 || spec->blockade_count > 0)
        return false;
    LwRun run;
    lw_run_start(&run, world, start * LW_START_STEP, LW_FULL_GAME);
    /* The last start time may be less than a whole step from the first. */
    int ticks = MIN(LW_START_STEP, lw_wind_period_ticks(&spec->wind) - run.wind_start);
    for (int tick = 0; tick < ticks; tick++)
        lw_run_step(&run, world, (LwInput){0}, NULL);
    return run.outcome == LW_RUNNING && run.damage == 0 && run.ship.at.x == spec->ship.x &&
           run.ship.at.y == spec->ship.y;
}

int *lw_find_wins_to_idle_for(const LwWorld *world, const LwSortie *sortie)
{
    int *wins = g_new(int, sortie->count), reached = -1;
    /* Twice round, since the last start time idles on to the first. */
    for (int i = 2 * sortie->count - 1; i >= 0; i--) {
        int start = i % sortie->count;
        if (lw_flight_is_clean(&sortie->flights[start]))
            reached = start;
        else if (!lw_can_idle_to_next_start(world, start))
            reached = -1;
        wins[start] = reached == start ? -1 : reached;
    }
    return wins;
}

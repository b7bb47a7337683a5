#include "idling.h"

#include "pilot/helm.h"
#include "pilot/logbook.h"

bool lw_can_idle_to_next_start(const LwWorld *world, int start)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    if (lw_has_guns(spec))
        return false;
    LwRun run;
    lw_run_start(&run, world, start * LW_START_STEP, LW_FULL_GAME);
    /* The last start time may be less than a whole step from the first. */
    int ticks = MIN(LW_START_STEP, lw_wind_period_ticks(&spec->wind) - run.wind_start);
    for (int tick = 0; tick < ticks; tick++) {
        lw_run_step(&run, world, (LwInput){0}, NULL);
        if (run.ship.at.x != spec->ship.x || run.ship.at.y != spec->ship.y)
            return false;
    }
    return run.outcome == LW_RUNNING && run.damage == 0;
}

void lw_repeat_when_due(const LwWorld *world, const LwReplay *replay, int start, int periods,
                        LwFlight *flight)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    LwRun run;
    lw_run_start(&run, world, start * LW_START_STEP, LW_FULL_GAME);
    int period = lw_wind_period_ticks(&spec->wind);
    int wait = (replay->wind_start % period + period - run.wind_start) % period + periods * period;
    const LwRoute nowhere = {0};
    LwHelm helm;
    lw_helm_start(&helm, &nowhere, spec, run.ship.at);
    LwLogbook log = {0};
    while (run.ticks < wait && run.outcome == LW_RUNNING) {
        LwShipView ship = lw_ship_view(&run);
        lw_logbook_step(&log, &run, world, lw_helm_creep(&helm, &ship, spec->ship));
    }
    lw_logbook_repeat(&log, &run, world, replay);
    lw_logbook_close(&log, &run, flight);
}

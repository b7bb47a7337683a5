/* Records a flight as it is flown. A pilot that thinks again can turn it back. */
#pragma once

#include "flight.h"

/* In ticks: four hours, or less for a wind with so many start times that their replays would fill memory. */
int lw_longest_flight(const LwWind *wind);

/* All zeroes is an empty logbook. */
typedef struct {
    LwInput *inputs; /* one for each tick */
    int capacity;
    GArray *events;
} LwLogbook;

/* Runs a tick, and records it in place of whatever the logbook held from that tick on. */
void lw_logbook_step(LwLogbook *log, LwRun *run, const LwWorld *world, LwInput input);
/* The same for each tick of `replay`, until the run is over. */
void lw_logbook_repeat(LwLogbook *log, LwRun *run, const LwWorld *world, const LwReplay *replay);
/* Forgets the events from `tick` on. */
void lw_logbook_rewind(LwLogbook *log, int tick);
/* Fills the empty `log` with the first `ticks` of `from`. */
void lw_logbook_copy(LwLogbook *log, const LwLogbook *from, int ticks);
void lw_logbook_clear(LwLogbook *log);
/* Hands what it holds, up to `end`, over to `flight`. */
void lw_logbook_close(LwLogbook *log, const LwRun *end, LwFlight *flight);

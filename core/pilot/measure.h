/* What can be read off a flight by replaying it. `world` is the one that it was flown in. */
#pragma once

#include "flight.h"
#include "plan/space.h"

/* A stretch in which the flight gets nowhere, other than to hook or to dock. */
typedef struct {
    LwVec at; /* the ship, halfway through */
    int first_tick, ticks;
    int capsule; /* that is on its way in, on the hook or let go; or LW_NO_CAPSULE */
    bool let_go;
} LwWait;

/* Of LwWait, in order. */
GArray *lw_flight_find_waits(const LwFlight *flight, const LwWorld *world);

typedef struct {
    float gap; /* up to a capsule's radius: more counts as that much */
    LwVec at;  /* the capsule's centre there */
} LwClearance;

/* The least gap between a wall and a towed capsule that a gust is pushing. A gap that the capsule lay at
 * before it was hooked is not the pilot's doing, and does not count. */
LwClearance lw_flight_measure_clearance(const LwFlight *flight, const LwWorld *world);
/* That gap as the run stands; INFINITY where it does not count. */
float lw_measure_blown_gap(const LwSpace *space, const LwRun *run);

/* Flies a fixed route with no regard for the wind. The helm does all the steering, and cannot see a clock. */
#pragma once

#include "flight.h"
#include "route.h"
#include "tow.h"

typedef struct {
    bool clean;
    int ticks;
    LwVec ship, capsule; /* where it ended: at the rescue, or where it went wrong */
} LwTowTrial;

/* Flies one tow by itself, from its hooking place, until the first hurt. Appends the capsule's track to
 * `track`, as LwVec, unless that is NULL. */
LwTowTrial lw_blind_try_tow(const LwWorld *world, const LwTow *tow, int wind_start, LwConditions conditions,
                            GArray *track);

/* Flies on through any hurt, until the run is over or the route is. */
void lw_blind_fly(const LwWorld *world, const LwRoute *route, int wind_start, LwConditions conditions,
                  LwFlight *flight);
/* The same for a list of inputs, after standing idle for `idle_ticks`. */
void lw_blind_repeat(const LwWorld *world, const LwReplay *replay, int wind_start, int idle_ticks,
                     LwConditions conditions, LwFlight *flight);
/* These two fly from each start time, with the guns off, and return NULL if cancelled. */
LwSortie *lw_blind_sortie(const LwWorld *world, const LwRoute *route, const LwWork *work);
LwSortie *lw_blind_repeat_sortie(const LwWorld *world, const LwReplay *replay, const LwWork *work);

/* Flies a fixed route with no regard for the wind. The helm does all the steering, and cannot see a clock. */
#pragma once

#include "base/work.h"
#include "flight.h"
#include "route.h"

/* Flies on through any hurt, until the run is over or the route is. */
void lw_blind_fly(const LwWorld *world, const LwRoute *route, int wind_start, LwConditions conditions,
                  LwFlight *flight);
/* These two fly from each start time, under LW_UNARMED, and return NULL if cancelled. */
LwFlightSet *lw_fly_blind(const LwWorld *world, const LwRoute *route, LwFlightExtent extent,
                          const LwWork *work);
LwFlightSet *lw_fly_replay_blind(const LwWorld *world, const LwReplay *replay, const LwWork *work);

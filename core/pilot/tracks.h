/* Where a pilot's way runs, for drawing. */
#pragma once

#include "flight.h"
#include "route.h"

/* Fills in the flight set's order, tracks, snags and still-air flight from `route`. */
void lw_flight_set_track_route(LwFlightSet *flight_set, const LwWorld *world, const LwRoute *route);
/* The same for a pilot that is only a list of inputs, flown under `conditions`. */
void lw_flight_set_track_replay(LwFlightSet *flight_set, const LwWorld *world, const LwReplay *replay,
                                LwConditions conditions);
/* A flight set of the one flight that `replay` makes, with its tracks. */
LwFlightSet *lw_flight_set_new_replayed(const LwWorld *world, const LwReplay *replay,
                                        LwConditions conditions);

/* A ship that can wait at its start until a later start time has every win that one has. */
#pragma once

#include "pilot/flight.h"

/* Whether idling from this start time leaves the run just as the next one begins. Never so with guns, whose
 * clocks begin with the run. */
bool lw_can_idle_to_next_start(const LwWorld *world, int start);

/* Keeps the ship at its start until the wind stands as it did for `replay`, and for `periods` more, and then
 * repeats it in the full game. Where the ship could idle, that is the very same flight; where it has to hold
 * its place against a gust, it is a hair off. */
void lw_repeat_when_due(const LwWorld *world, const LwReplay *replay, int start, int periods,
                        LwFlight *flight);

/* A ship that can stand idle and unmoved until the next start time has every win that one has. */
#pragma once

#include "pilot/flight.h"

/* Whether idling from this start time leaves the run just as the next one begins. Never so with guns, whose
 * clocks begin with the run. */
bool lw_can_idle_to_next_start(const LwWorld *world, int start);
/* For a start time with no clean flight in `sortie`, the nearest later one that has one and can be reached
 * by idling; and -1 for the others. Returns an array of the sortie's count. */
int *lw_find_wins_to_idle_for(const LwWorld *world, const LwSortie *sortie);

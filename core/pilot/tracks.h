/* Where a pilot's way runs, for drawing. */
#pragma once

#include "flight.h"
#include "route.h"

/* Fills in the sortie's order, tracks, snags and still-air flight from `route`. */
void lw_sortie_track_route(LwSortie *sortie, const LwWorld *world, const LwRoute *route);
/* The same for a pilot that is only a list of inputs, flown under `conditions`. */
void lw_sortie_track_replay(LwSortie *sortie, const LwWorld *world, const LwReplay *replay,
                            LwConditions conditions);

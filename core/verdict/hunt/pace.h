/* Times a blind pilot's rescues so that they are lucky together. */
#pragma once

#include "pilot/route.h"
#include "pilot/tow-trial.h"

/* A copy of `route` that stands in port for a fixed time before each rescue but the first, so that a start
 * time that suits one tow suits the others too. `tows` are the route's, in its order. */
LwRoute *lw_pace_route(const LwRoute *route, const LwWorld *world, const LwTowTrial *tows);

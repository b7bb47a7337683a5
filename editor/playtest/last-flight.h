/* The designer's latest flight of the open mission, with the commands that watch, save and pin it. */
#pragma once

#include "workspace/workspace.h"

typedef struct LwLastFlight LwLastFlight;

LwLastFlight *lw_last_flight_new(LwWorkspace *workspace);
void lw_last_flight_free(LwLastFlight *self);
/* Copies `replay`; NULL forgets it. */
void lw_last_flight_set(LwLastFlight *self, const LwReplay *replay);

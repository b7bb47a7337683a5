/* The designer's latest flight of the open mission, with the commands that watch, save and pin it. */
#pragma once

#include "studio/studio.h"

typedef struct LwLastFlight LwLastFlight;

/* It belongs to the window. */
LwLastFlight *lw_last_flight_attach(LwStudio *studio);
/* Copies `replay`; NULL forgets it. */
void lw_last_flight_set(LwLastFlight *self, const LwReplay *replay);

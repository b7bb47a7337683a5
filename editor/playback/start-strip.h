/* Which of a pilot's start times were clean. Picking one, by pointer or arrow keys, plays it. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_START_STRIP (lw_start_strip_get_type())
G_DECLARE_FINAL_TYPE(LwStartStrip, lw_start_strip, LW, START_STRIP, AdwBin)

/* Call once. The strip hides itself while the pilot has fewer than two flights. */
void lw_start_strip_set_up(LwStartStrip *self, LwWorkspace *workspace, LwPilotKind pilot);
/* The index of the pilot's flight from the start time that is being played, and else 0. */
int lw_start_strip_get_flight(LwStartStrip *self);

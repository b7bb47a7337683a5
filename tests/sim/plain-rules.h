/* The rules with no index and no shortcut: every wall is tried at every sample. It is what the simulation is
 * held against, for its bits and for its speed. */
#pragma once

#include "sim/leeward-sim.h"

/* Takes a run from lw_run_start(), under LW_FULL_GAME. Leaves the run's derived fields alone. */
void lw_plain_step(LwRun *run, const LwWorldSpec *spec, LwInput input);
/* Whether two runs stand the same, bit for bit. */
bool lw_plain_same(const LwRun *a, const LwRun *b, const LwWorldSpec *spec);

/* The prover's bound on one tick, in the form that a flood takes. */
#pragma once

#include "proof/flood/tow-limits.h"
#include "tow-bound.h"

/* Returns false if a tick is too long for a flood. */
bool lw_tow_bound_get_limits(const LwTowBound *bound, const LwWorldSpec *spec, LwTowLimits *limits);

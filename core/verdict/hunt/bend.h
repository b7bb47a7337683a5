/* The planner's model blows for ever or not at all, so a gust that sets in at a corner can spoil a line that
 * it found safe. This mends such a line by trial in the real rules. */
#pragma once

#include "pilot/tow-trial.h"

/* Bends the line of `from` where its capsule is hurt, for as long as that helps and about `most_ticks` last.
 * The result has no tow unless it fails less often; its ticks are those of every trial. */
LwTowTrial lw_bend_tow(const LwWorld *world, const LwTowTrial *from, gint64 most_ticks, const LwWork *work);

/* Small changes to a tow, by chance, around where it goes wrong. */
#pragma once

#include "pilot/tow-trial.h"

/* A copy of `tow` that differs only within `stretch`, or NULL if that is not clean in still air. */
LwTow *lw_nudge_tow(const LwWorld *world, const LwTow *tow, const LwTowTrial *failure, LwStretch stretch,
                    guint32 seed);

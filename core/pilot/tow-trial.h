/* Flies one tow by itself and blind, from its hooking place until the rescue or the first hurt. */
#pragma once

#include "tow.h"

typedef struct {
    bool clean;
    int ticks;
    LwVec ship, capsule; /* where it ended */
} LwTowTrial;

/* Appends the capsule's track to `track`, as LwVec. */
LwTowTrial lw_try_tow_in_still_air(const LwWorld *world, const LwTow *tow, GArray *track);

/* What the trials of one tow in the wind share. */
typedef struct LwTowTrials LwTowTrials;

/* Each start time is taken `delay` ticks late. `tow` must outlive the result. */
LwTowTrials *lw_tow_trials_new(const LwWorld *world, const LwTow *tow, int delay);
void lw_tow_trials_free(LwTowTrials *trials);
LwTowTrial lw_tow_trials_fly(const LwTowTrials *trials, int start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTowTrials, lw_tow_trials_free)

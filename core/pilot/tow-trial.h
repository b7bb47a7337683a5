/* Flies one tow by itself and blind, from its hooking place until the rescue or the first hurt. */
#pragma once

#include "tow.h"

typedef struct {
    bool clean;
    int ticks;
    float progress;   /* how far along its path it ended */
    LwVec capsule;    /* and where that was */
    int start, delay; /* when it set off, if in the wind */
} LwTowTrial;

/* Appends the capsule's track to `track`, as LwVec. */
LwTowTrial lw_try_tow_in_still_air(const LwWorld *world, const LwTow *tow, GArray *track);

/* A part of a tow, in distances along its path. Either may lie past its end. */
typedef struct {
    float from, to;
} LwStretch;

#define LW_WHOLE_TOW ((LwStretch){0, INFINITY})

/* Trials of one tow in the wind, which share what they can. The air is still up to the stretch, and a trial
 * that gets past it is clean. */
typedef struct LwTowTrials LwTowTrials;

/* `tow` must outlive the result. */
LwTowTrials *lw_tow_trials_new(const LwWorld *world, const LwTow *tow, LwStretch stretch);
void lw_tow_trials_free(LwTowTrials *trials);
/* From that start time, `delay` ticks late. It is quickest to fly those of one delay together. */
LwTowTrial lw_tow_trials_fly(LwTowTrials *trials, int start, int delay);
/* The work that they have taken so far. */
gint64 lw_tow_trials_count_ticks(const LwTowTrials *trials);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTowTrials, lw_tow_trials_free)

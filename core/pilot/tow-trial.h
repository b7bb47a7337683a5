/* Flies one tow by itself and blind, from its hooking place until the rescue or the first hurt. */
#pragma once

#include "tow.h"

/* Returns its ticks, or 0 unless it is clean. */
int lw_try_tow_in_still_air(const LwWorld *world, const LwTow *tow);

/* How a tow fares if it begins at each start time. */
typedef struct {
    LwTow *tow;
    bool *clean;
    int failures;
    LwVec trouble; /* the place nearest to its beginning at which the capsule comes to grief */
    gint64 ticks;  /* that it took to find out */
} LwTowTrial;

/* Takes `tow`. It stops after `most_failures`, and the start times that are left then count as failures. */
LwTowTrial lw_try_tow_in_wind(const LwWorld *world, LwTow *tow, int most_failures, const LwWork *work);
void lw_tow_trial_clear(LwTowTrial *trial);

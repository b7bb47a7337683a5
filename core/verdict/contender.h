/* A tow that a blind pilot might use, and how it fares from each moment of the wind's period. */
#pragma once

#include "pilot/tow-trial.h"

typedef struct {
    LwTow *tow; /* NULL if there is none yet */
    int hurt_count;
    bool *clean;     /* for each start time, with the tow beginning at that time */
    LwTowTrial hurt; /* a trial that went wrong, if any did */
} LwContender;

/* Takes `tow`, which may be NULL, and flies it. Gives up, with no tow, once more than `most_hurt` trials have
 * gone wrong. In a whole flight a tow begins between two start times, so one that seems safe is flown from
 * `moments` evenly spaced ticks of each. Adds what it flew to `ticks`. */
LwContender lw_contender_try(const LwWorld *world, LwTow *tow, int moments, int most_hurt, gint64 *ticks);
void lw_contender_clear(LwContender *contender);
bool lw_contender_is_safe(const LwContender *contender);
/* The most trials that a challenger may fail. */
int lw_contender_get_bar(const LwContender *contender);
/* Keeps the better of the two in `best`, and clears the other. */
void lw_contender_keep_better(LwContender *best, LwContender *challenger);

/* A copy of its tow that is pushed aside around where it goes wrong, by chance from `seed`; or NULL. */
LwTow *lw_contender_nudge(const LwContender *contender, const LwWorld *world, guint32 seed);

/* A tow that a blind pilot might use, and how it fares from each moment of the wind's period. */
#pragma once

#include "pilot/tow-trial.h"

typedef struct {
    LwTow *tow;       /* NULL if there is none yet */
    bool *clean;      /* for each start time, with the tow beginning at that time */
    GArray *failures; /* of LwTowTrial, in their order along the tow */
} LwContender;

typedef struct {
    LwStretch stretch;
    /* In a whole flight a tow begins between two start times, so one that seems safe is flown from this many
     * evenly spaced ticks of each. */
    int moments;
    int most_failures; /* past which it gives up, and leaves the contender with no tow */
} LwContest;

/* Takes `tow`, which may be NULL, and flies it. Adds what it flew to `ticks`. Once `work` is cancelled, the
 * result means nothing. */
LwContender lw_contender_try(const LwWorld *world, LwTow *tow, LwContest contest, const LwWork *work,
                             gint64 *ticks);
void lw_contender_clear(LwContender *contender);
bool lw_contender_is_safe(const LwContender *contender);
/* Records that its tow went wrong about here in some other flight. */
void lw_contender_add_failure(LwContender *contender, LwVec at);
/* Where its capsule first comes to grief. Returns false if it has no tow, or is safe. */
bool lw_contender_get_trouble(const LwContender *contender, LwVec *at);
/* The most trials that a challenger may fail. */
int lw_contender_get_bar(const LwContender *contender);
/* Keeps the better of the two in `best`, and clears the other. */
void lw_contender_keep_better(LwContender *best, LwContender *challenger);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwContender, lw_contender_clear)

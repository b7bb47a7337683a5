/* A tow that a blind pilot might use, and how it fares from each moment of the wind's period. */
#pragma once

#include "pilot/tow-trial.h"

typedef struct {
    LwTow *tow;       /* NULL if there is none yet */
    bool *clean;      /* for each start time, with the tow beginning at that time */
    GArray *failures; /* of LwTowTrial, in their order along the tow */
} LwCandidate;

typedef struct {
    LwStretch stretch;
    /* In a whole flight a tow begins between two start times, so one that seems safe is flown from this many
     * evenly spaced ticks of each. */
    int moments;
    int most_failures; /* past which it gives up, and leaves the candidate with no tow */
} LwTrialSpec;

/* Takes `tow`, which may be NULL, and flies it. Adds what it flew to `ticks`. Once `work` is cancelled, the
 * result means nothing. */
LwCandidate lw_candidate_try(const LwWorld *world, LwTow *tow, LwTrialSpec spec, const LwWork *work,
                             gint64 *ticks);
void lw_candidate_clear(LwCandidate *candidate);
bool lw_candidate_is_safe(const LwCandidate *candidate);
/* Records that its tow went wrong about here in some other flight. */
void lw_candidate_add_failure(LwCandidate *candidate, LwVec at);
/* Where its capsule first comes to grief. Returns false if it has no tow, or is safe. */
bool lw_candidate_get_trouble(const LwCandidate *candidate, LwVec *at);
/* The most trials that a challenger may fail. */
int lw_candidate_get_bar(const LwCandidate *candidate);
/* Keeps the better of the two in `best`, and clears the other. */
void lw_candidate_keep_better(LwCandidate *best, LwCandidate *challenger);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwCandidate, lw_candidate_clear)

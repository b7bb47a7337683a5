/* Mends a blind tow one place at a time. A capsule soon forgets how it swung, so a change to one stretch is
 * tried on that stretch alone, and a tow across town costs no more for each place than a short one. */
#pragma once

#include "candidate.h"
#include "tally.h"

/* An LwTrialSpec's `moments` for a whole tow. */
enum { LW_WHOLE_TOW_MOMENTS = 2 };

typedef struct {
    const LwWorld *world;
    const LwWork *work;
    LwHuntTally *tally; /* which it adds to */
    int effort;         /* multiplies the tries that each place gets */
    gint64 limit;       /* it stops once the tally has cost this much */
    int moments;        /* as an LwTrialSpec's, for a stretch */
    guint32 next_seed;
} LwMender;

/* In ticks flown, with the searches counted as the ticks that take as long. */
gint64 lw_hunt_tally_get_cost(const LwHuntTally *tally);

/* Leaves the candidate no worse. Appends to `stubborn`, as LwVec, the places that it could not mend. */
void lw_mend(LwMender *mender, LwCandidate *candidate, GArray *stubborn);

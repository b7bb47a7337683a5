/* The slowest that a towed capsule can sink in a gust, tick by tick. It depends only on the rules, so one
 * ladder serves every strip. */
#pragma once

#include "proof/bound/tow-bound.h"

typedef struct {
    LwMeasure measure;
    int count;
    double *rungs;
    double *blown_to; /* for each rung, the least depth that the next push takes the capsule to */
} LwLadder;

/* The rungs that one strip uses. */
typedef struct {
    const LwLadder *ladder;
    int first, ticks;
} LwClimb;

/* Has a rung just below `usual_start` where it can. With `can_hook`, allows for letting go and hooking again.
 */
void lw_ladder_init(LwLadder *ladder, const LwTickBound *tick, LwMeasure measure, bool can_hook,
                    double usual_start);
void lw_ladder_clear(LwLadder *ladder);
/* From depth `start` until the capsule is blown beyond depth `lee`. Returns false if the ladder does not span
 * them. */
bool lw_ladder_climb(const LwLadder *ladder, double start, double lee, LwClimb *climb);

/* Gets a capsule past a place where the beam search is stuck in an endless gust. The beam sees a second
 * ahead, so it misses a way that begins by going the wrong way, such as a long run-up from upwind. This bends
 * a whole line at random, and keeps what takes the tow less deep into the walls. */
#pragma once

#include "soft-tow.h"

typedef struct {
    LwVec place; /* where a capsule was stuck */
    LwLine line;
} LwWayPast;

typedef struct {
    GArray *ways;  /* of LwWayPast: each that is found is added, and is tried first for the next capsule */
    gint64 budget; /* in ticks */
    uint32_t chance;
} LwOptimiser;

/* `moments`, of LwMoment, is a flight from `start` that got stuck. If there is a way past, it is changed to
 * take that, and `end` is how it then stands. */
bool lw_optimise_past(LwOptimiser *optimiser, const LwRescue *rescue, const LwRun *start, GArray *moments,
                      LwRun *end, const LwWork *work);

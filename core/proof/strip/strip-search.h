/* Finds the stretches of a corridor that the gust shuts. */
#pragma once

#include "proof/checker/certificate.h"
#include "survey.h"

/* How long a capsule lasts in the gust. */
typedef struct {
    LwClimb near, far; /* `far` has no ladder unless the ship fits behind the rail */
    double near_lead, far_lead, screen_near, screen_far;
} LwEndurance;

/* A strip that has no heading yet, with the wind's axis as y. */
typedef struct {
    LwBox box;
    LwEndurance endurance;
    int ticks;
    double advance;
    const LwCorridor *corridor;
    LwLink cut; /* across it, from one rail to the other */
} LwStripFit;

/* Appends to `found`, of LwStripFit, the best strip in each part of the corridor that is clear of the dock
 * and of `start`, which may be NULL. */
void lw_search_strips(const LwSurvey *survey, const LwCorridor *corridor, const LwPoint *start,
                      GArray *found);

/* No wider channel is ever shut. */
double lw_widest_shut_channel(const LwSurvey *survey);

/* The gate for a capsule that heads toward growing x if `sign` is 1, or else -1. The caller owns its rungs.
 */
LwGateClaim lw_strip_fit_claim(const LwStripFit *fit, const LwSurvey *survey, int sign);

/* Finds the stretches of a corridor that each gust shuts. */
#pragma once

#include "certificate.h"
#include "survey.h"

/* How long a capsule lasts in a gust from one side. */
typedef struct {
    LwClimb near, far; /* `far` has no ladder unless the ship fits behind the rail */
    double near_lead, far_lead, screen_near, screen_far;
} LwEndurance;

/* A strip that has no heading yet, with the wind's axis as y. */
typedef struct {
    LwBox box;
    LwEndurance endurance[LW_SIDES];
    int ticks;
    double advance;
    const LwCorridor *corridor;
    LwLink cut; /* across it, from one rail to the other */
} LwCandidate;

/* Appends to `found`, of LwCandidate, the best strip in each part of the corridor that is clear of the dock
 * and of `start`, which may be NULL. */
void lw_search_strips(const LwSurvey *survey, const LwCorridor *corridor, const LwPoint *start,
                      GArray *found);

/* What a straight channel of this width, exposed and with thick rails, takes in order to be shut. Returns
 * false if a capsule can last in it for any time. */
bool lw_straight_channel_needs(const LwSurvey *survey, double width, double *length, int *gust_ticks);
/* No wider channel is ever shut. */
double lw_widest_shut_channel(const LwSurvey *survey);

/* The strip for a capsule that heads toward growing x if `sign` is 1, or else -1. The caller owns its rungs.
 */
LwStrip lw_candidate_to_strip(const LwCandidate *candidate, const LwSurvey *survey, int sign);

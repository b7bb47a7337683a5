/* How far a capsule must sink in one step of a flood, for each angle of the cable. */
#pragma once

#include "costs.h"
#include "tow-limits.h"

enum {
    LW_SECTORS = 128, /* the angles of a lattice are a multiple of this */
    LW_ALLOWANCES = 5
};

/* For each node that a slack cable turns by. */
typedef struct {
    float to_greater, to_lesser;
} LwSlackCosts;

/* How the ship moves while the cable is taut. */
typedef enum { LW_PULL_DRIFTING, LW_PULL_ANY, LW_PULL_COUNT } LwPull;

/* The costs of one lattice, each worked out when it is first asked for. */
typedef struct LwSteps LwSteps;

LwSteps *lw_steps_new(const LwTowLimits *limits, int angles);
void lw_steps_free(LwSteps *steps);

/* A cost is the depth that the capsule gains, less an allowance for each tick that it takes. The first
 * allowance is 0, and the others fall. */
double lw_steps_get_allowance(const LwTowLimits *limits, int allowance);
/* The distance in x between vertices. */
double lw_steps_get_spacing(const LwTowLimits *limits, int angles);
/* For the box about the angle of that index. */
const LwStepCosts *lw_steps_get_costs(LwSteps *steps, int angle, LwPull pull, int allowance);
LwSlackCosts lw_steps_get_slack_costs(const LwSteps *steps, int angle, int allowance);
/* For each sector, the least ticks that a long swing takes from there into sector `to`. */
const float *lw_steps_get_swing_ticks(const LwSteps *steps, int to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSteps, lw_steps_free)

/* How far a capsule must sink in one step of a flood.
 *
 * The plane of the capsule's x and the cable's angle has a lattice of vertices. Each has a box that reaches
 * to its eight neighbours, and a cross of short segments, its nodes, that reaches halfway. A step begins on a
 * node and ends where the tow first leaves that vertex's box, which is on a node of a neighbour. So a step is
 * never short, and it is exact in the direction in which it leaves.
 *
 * A label does not say where on its node a tow is, which would let it gain a node's length in each step. So a
 * label is a depth at the node's middle, with the slope along the node that a tow at full stretch would have.
 */
#pragma once

#include "tow-limits.h"

enum {
    LW_NODES_PER_ARM = 4,
    LW_NODES_PER_LINE = 2 * LW_NODES_PER_ARM,
    LW_EXITS_PER_SIDE = 2 * LW_NODES_PER_LINE,
    /* The angles of a lattice are a multiple of this. */
    LW_SECTORS = 128,
    LW_ALLOWANCES = 5
};

/* Where a step begins. Nodes are in order of growing x or angle. */
enum {
    LW_START_FIXED_X = 0,
    LW_START_FIXED_ANGLE = LW_NODES_PER_LINE,
    LW_START_ANYWHERE = 2 * LW_NODES_PER_LINE, /* at any x of the box, nearer to this angle than to another */
    LW_STARTS = LW_START_ANYWHERE + 4          /* padded, for vector instructions */
};

/* Where it ends. */
enum {
    LW_EXIT_AHEAD = 0,
    LW_EXIT_BEHIND = LW_EXITS_PER_SIDE,
    LW_EXIT_GREATER_ANGLE = 2 * LW_EXITS_PER_SIDE,
    LW_EXIT_LESSER_ANGLE = 3 * LW_EXITS_PER_SIDE,
    LW_EXIT_SWING = 4 * LW_EXITS_PER_SIDE, /* anywhere, into a long swing on a slack cable */
    LW_EXIT_GATE,                          /* anywhere at the vertex's own x */
    LW_EXITS
};

typedef struct {
    bool hovers; /* the capsule can stay up for ever in this box, and there is no bound */
    float least[LW_EXITS][LW_STARTS];
} LwStepCosts;

/* A step in which the cable is never taut keeps its x, so each start leads to one exit on either side. */
typedef struct {
    float to_greater[LW_STARTS], to_lesser[LW_STARTS], to_swing[LW_STARTS];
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
const LwSlackCosts *lw_steps_get_slack_costs(LwSteps *steps, int index, int allowance);
/* The most by which a depth on one of that box's starts or exits differs from its label. */
float lw_steps_get_tilt(LwSteps *steps, int angle, int allowance);
/* For each sector, the least ticks that a long swing takes from there into sector `to`. */
const float *lw_steps_get_swing_ticks(const LwSteps *steps, int to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSteps, lw_steps_free)

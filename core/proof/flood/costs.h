/* The least that a capsule sinks between two nodes of a flood's lattice, from prices for its way.
 *
 * The plane of the capsule's x and the cable's angle has a lattice of vertices. Each has a box that reaches
 * to its eight neighbours, and a cross of two lines that reaches halfway. A step begins on the cross and ends
 * where the tow first leaves the box, which is on a neighbour's cross. So a step is never short.
 *
 * Each line has a few nodes, and a depth between two of them is interpolated. The costs are those from node
 * to node, less just enough that interpolating them never overstates the cost of a way in between. So a step
 * loses only what its cost curves by, and no tow gains from where it stands between two nodes. */
#pragma once

#include "proof/geometry/box.h"

enum {
    LW_ARM =
        2, /* nodes from a vertex to the end of its cross; measured, more gain less than a finer lattice */
    LW_NODES_PER_LINE = 2 * LW_ARM + 1,
    LW_NODES_PER_SIDE = 4 * LW_ARM + 1
};

/* Where a step begins. Nodes are in order of growing x or angle. */
enum {
    LW_START_FIXED_X = 0,
    LW_START_FIXED_ANGLE = LW_NODES_PER_LINE,
    LW_START_NEAR = 2 * LW_NODES_PER_LINE, /* anywhere that is nearer to this vertex than to another */
    LW_START_SWUNG,                        /* at such an angle, and any x of the box: after a long swing */
    LW_STARTS
};

/* Where it ends. */
enum {
    LW_EXIT_AHEAD = 0,
    LW_EXIT_BEHIND = LW_NODES_PER_SIDE,
    LW_EXIT_GREATER_ANGLE = 2 * LW_NODES_PER_SIDE,
    LW_EXIT_LESSER_ANGLE = 3 * LW_NODES_PER_SIDE,
    LW_EXIT_SWING = 4 * LW_NODES_PER_SIDE, /* anywhere, into a long swing on a slack cable */
    LW_EXIT_GATE,                          /* anywhere at the vertex's own x */
    LW_EXITS
};

typedef struct {
    bool hovers; /* the capsule can stay up for ever in this box, and there is no bound */
    float dip;   /* the most that it is deeper in a tick that pulls than at both of that tick's ends */
    float least[LW_EXITS][LW_STARTS];
} LwStepCosts;

/* Whatever way the tow takes through a box, it sinks by at least the price of where it gets to. */
typedef struct {
    LwPoint per_node; /* along x, and along the angle */
    double rounding;  /* of the ticks that lie only partly in a step; the rates pay for that of the others */
} LwPrice;

/* The ways through a box, which are the same for every box of every lattice. */
typedef struct LwWays LwWays;

LwWays *lw_ways_new(void);
/* With no price, the capsule hovers. `tolerance` is about what a way of one node costs. Free with g_free().
 */
LwStepCosts *lw_ways_find_costs(const LwWays *ways, const LwPrice *prices, int count, double tolerance);

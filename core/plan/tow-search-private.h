/* What the search and its moves share. */
#pragma once

#include "base/heap.h"
#include "tow-search.h"

enum { LW_NO_NODE = -1 };
/* A lane by a wall is laid this many margins off it, so that small errors stay within the margin. */
#define LW_LANE_MARGINS 1.5f

/* Steps move the ship and let the capsule follow, which gives flowing lines. Pulls move the capsule and put
 * the ship where that takes, which gets round tight corners. */
typedef enum { LW_BY_STEPS, LW_BY_PULLS } LwGait;

typedef struct {
    LwGait gait;
    float fineness;         /* 1 moves a third of the cable at a time, 2 a sixth */
    float margin, ship_gap; /* as shares of the model's own */
    int patience;           /* positions without getting further */
} LwTowLevel;

typedef struct {
    LwTowState state;
    LwVec via[2]; /* where the ship turns on its way from the parent */
    int turns;
    float cost, to_go;
    int parent;
    guint cell;
} LwTowNode;

/* Nodes that were put on a wall's line or a gap's axis must not be displaced by ones that are merely near.
 */
typedef enum { LW_PLACED_FREELY, LW_PLACED_BY_WALL, LW_PLACED_EXACTLY } LwPlacing;

typedef struct {
    const LwTowModel *roomy;
    LwTowModel model; /* as the level has it */
    const LwTowLevel *level;
    const LwCostField *cost_field;
    const LwRules *rules;
    float step, ship_room, cells_per_unit;
    LwThroat throat; /* the narrow gap just beyond the place where it has stalled; of width 0 if none */
    GArray *nodes;
    GHashTable *cheapest; /* cell to node index + 1 */
    LwHeap open;
} LwFrontier;

static inline LwTowNode *lw_frontier_get(const LwFrontier *search, int index)
{
    return &g_array_index(search->nodes, LwTowNode, index);
}

/* Keeps the node, to move on from, unless its cell has one that is as cheap. */
void lw_frontier_add(LwFrontier *search, LwTowNode node, LwPlacing placing);

void lw_frontier_add_hooking_places(LwFrontier *search, int capsule);
/* Adds the ways round a right angle ahead that leave the capsule the most room. They are costly to try. */
void lw_frontier_add_outer_lanes(LwFrontier *search, int index);
/* Adds each node that one move leads to. */
void lw_frontier_move_on(LwFrontier *search, int index);

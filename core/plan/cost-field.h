/* The cheapest way to a goal for a round body that needs no cable, from all over the map.
 *
 * It is found on a lattice whose points are moved off the walls and into the middle of narrow gaps, so that
 * the lattice neither closes a gap that the body fits through nor opens one that it does not. Only the part
 * between the goal and the start is ever looked at. */
#pragma once

#include "base/work.h"
#include "penalties.h"

typedef struct {
    LwVec start, goal;
    float goal_radius, body_radius;
    float spread;        /* how much costlier than the best a way may be and still be mapped */
    float swing_penalty; /* for places where a gust would swing a towed capsule into a wall */
    float fast_room;     /* a step that leaves less is flown at a crawl, and costs more; 0 if none does */
    const LwPenalties *penalties; /* needed only while it is being made */
    bool any_angle;               /* for true distances, where the cost need not be that of the trace */
} LwCostFieldSpec;

typedef struct LwCostField LwCostField;

typedef struct {
    float cost; /* to the goal, in lengths of penalty-free way; INFINITY off the part that is mapped */
    LwVec way;  /* in which it falls fastest */
} LwSlope;

/* Returns NULL if there is no way, or if cancelled. */
LwCostField *lw_cost_field_new(const LwSpace *space, const LwCostFieldSpec *spec, const LwWork *work);
void lw_cost_field_free(LwCostField *cost_field);

/* Varies smoothly from point to point. Its `way` is of unit length, or zero inside the goal. */
LwSlope lw_cost_field_get_slope(const LwCostField *cost_field, LwVec point);
/* The way from the start to the goal, as LwVec. The body fits on every segment. */
GArray *lw_cost_field_trace(const LwCostField *cost_field);
/* A free point by the goal, where that way ends. */
LwVec lw_cost_field_get_end(const LwCostField *cost_field);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCostField, lw_cost_field_free)

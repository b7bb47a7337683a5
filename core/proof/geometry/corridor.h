/* The stretches of open space that run along x between two rails. */
#pragma once

#include "walls.h"

/* Where two walls face each other with nothing between them. */
typedef struct {
    LwBox box;
    int walls[2]; /* the one at lower y first */
} LwReach;

/* Reaches that follow on from each other, in order of x. */
typedef struct {
    LwBox bounds;
    const LwReach *reaches;
    int reach_count;
} LwCorridor;

typedef struct {
    GArray *corridors; /* of LwCorridor */
    LwReach *reaches;
} LwCorridors;

typedef struct {
    double narrowest, widest;
    double step, gap; /* it carries on over smaller steps in its rails, and smaller gaps in them */
} LwCorridorSpec;

/* Stops early if cancelled; `work` may be NULL. */
LwCorridors *lw_corridors_new(const LwWalls *walls, LwCorridorSpec spec, const LwWork *work);
void lw_corridors_free(LwCorridors *corridors);

/* A link across the reach at `x`, whose ends are `inset` from the rails, or from their nearest corners. */
LwLink lw_reach_link(const LwReach *reach, const LwWalls *walls, double x, double inset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCorridors, lw_corridors_free)

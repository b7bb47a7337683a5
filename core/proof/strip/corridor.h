/* The stretches of open space that run along x between two rails. */
#pragma once

#include "proof/geometry/walls.h"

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

/* Each is from `narrowest` to `widest` wide. A corridor carries on over steps, and over breaks in its rails,
 * of less than `roughness`. Stops early if cancelled; `work` may be NULL. */
LwCorridors *lw_corridors_new(const LwWalls *walls, double narrowest, double widest, double roughness,
                              const LwWork *work);
void lw_corridors_free(LwCorridors *corridors);

/* A link across the reach at `x`, whose ends are `inset` from the rails, or from their nearest corners. */
LwLink lw_reach_link(const LwReach *reach, const LwWalls *walls, double x, double inset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCorridors, lw_corridors_free)

/* Which gaps must all be shut for a capsule to be cut off from the port.
 *
 * Walls are the nodes of a graph and the gaps between them its edges. A ring of walls and gaps parts a
 * capsule from the port if it crosses the straight line between them an odd number of times, so the cheapest
 * ring through a gap is a shortest path that keeps count of its crossings. */
#pragma once

#include "proof/proof.h"

/* The walls are numbered: the arena's four edges by their LwCompass, then the buildings, then the bridges. */
enum { LW_ARENA_EDGES = 4 };

typedef struct LwWallGraph LwWallGraph;

/* Borrows the world. */
LwWallGraph *lw_wall_graph_new(const LwWorld *world);
void lw_wall_graph_free(LwWallGraph *graph);
const LwRect *lw_wall_graph_get_walls(const LwWallGraph *graph, int *count);

/* A gap that a capsule fits, and the way in which one goes through it to the port. */
typedef struct {
    int walls[2];
    LwVec ends[2]; /* on each of them */
    LwVec heading; /* of unit length, and square to the gap */
} LwDoorway;

/* The one that lies along the y axis through `at`, or along the x axis, for a capsule that moves by `step`.
 */
LwDoorway lw_wall_graph_cut(const LwWallGraph *graph, LwVec at, bool along_x, LwVec step);

/* Each gives what it takes to shut a doorway, or INFINITY. The first must be quick, and never the greater. */
typedef struct {
    float (*least)(const LwDoorway *doorway, void *data);
    float (*exact)(const LwDoorway *doorway, void *data);
    void *data;
} LwDoorwayCosts;

typedef struct {
    GArray *doorways;  /* of LwDoorway: all but the one that it began with; NULL if there is no such ring */
    float cost;        /* of those */
    uint32_t capsules; /* a bit for each that the ring parts from the port */
} LwRing;

/* The cheapest ring round `capsule` that passes `through`, if one costs less than `most`. */
LwRing lw_find_ring(const LwWallGraph *graph, const LwDoorway *through, int capsule, LwDoorwayCosts costs,
                    float most);

/* The arena's edge counts as a wall that lies just outside it. */
LwRect lw_wall_get_rect(const LwWorldSpec *spec, LwWallRef wall);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwWallGraph, lw_wall_graph_free)

/* Which gaps to close so that a channel is the only way between a capsule and the port.
 *
 * Walls are the nodes of a graph and the gaps between them its edges. A ring of walls and gaps parts a
 * capsule from the port if it crosses the straight line between them an odd number of times, so the cheapest
 * ring through a channel is a shortest path that keeps count of its crossings. */
#pragma once

#include "proof/proof.h"

typedef struct LwWallGraph LwWallGraph;

/* Borrows the world. */
LwWallGraph *lw_wall_graph_new(const LwWorld *world);
void lw_wall_graph_free(LwWallGraph *graph);

typedef struct {
    GArray *plugs;     /* of LwRect: the walls to add; NULL if there is no such fence */
    float size;        /* of adding them all */
    uint32_t capsules; /* a bit for each that the fence parts from the port */
} LwEnclosure;

/* The cheapest fence round `capsule` whose only opening is `channel`. */
LwEnclosure lw_find_fence(const LwWallGraph *graph, const LwChannel *channel, int capsule);

/* The arena's edge counts as a wall that lies just outside it. */
LwRect lw_wall_get_rect(const LwWorldSpec *spec, LwWallRef wall);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwWallGraph, lw_wall_graph_free)

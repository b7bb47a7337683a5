/* Finds a ring of linked walls that has one point inside it and another outside. If no body can cross a wall
 * or a link, there is such a ring exactly when there is no way between the two. */
#pragma once

#include "walls.h"

typedef struct LwRingFinder LwRingFinder;

/* Borrows `walls` and refs `links`, of LwLink. A ring uses no later link than it must. */
LwRingFinder *lw_ring_finder_new(const LwWalls *walls, GArray *links);
void lw_ring_finder_free(LwRingFinder *finder);

/* Returns rings that between them part `start` from each of `goals` (of LwPoint), or NULL if there are none
 * or it was cancelled. A ring is a GArray of LwLink, each of which starts from the wall on which the one
 * before ends. */
GPtrArray *lw_ring_finder_enclose(const LwRingFinder *finder, LwPoint start, const GArray *goals,
                                  const LwWork *work);

/* For each of `points` (of LwPoint), the index of one that stands for all those that no ring parts from it.
 * It compares hashes, so nothing may be proved with it. Stops early if cancelled. */
int *lw_ring_finder_group(const LwRingFinder *finder, const GArray *points, const LwWork *work);

/* Whether one of the points is inside the ring and the other outside. */
bool lw_ring_parts(const LwWalls *walls, const GArray *ring, LwPoint a, LwPoint b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwRingFinder, lw_ring_finder_free)

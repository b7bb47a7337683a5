/* Where to point when a body is walled in. A ring of walls proves that, but runs through many that are not to
 * blame. Nothing here bears on whether a seal holds. */
#pragma once

#include "geometry/rings.h"

typedef struct {
    const LwWalls *walls;
    const GArray *barriers;     /* of LwLink */
    const LwRingFinder *finder; /* of those */
    const GPtrArray *rings;     /* that part the start from the goals; at least one */
    LwPoint start;
    const GArray *goals; /* of LwPoint */
    LwBodyFit fit;
} LwEnclosure;

/* The thinnest place between the start's side and the goal's: where least would have to be cut away. It is a
 * gap that is too narrow, or else has no width and is the first of its walls. */
LwLink lw_find_breach(const LwEnclosure *enclosure, const LwWork *work);

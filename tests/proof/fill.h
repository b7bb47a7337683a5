/* Connectivity by brute force, as a second opinion: a flood over a lattice of points. */
#pragma once

#include "scene.h"

typedef struct {
    float spacing; /* of the lattice, which passes through the start; moves go to the eight neighbours */
    float radius;
    const GArray *gates; /* of LwGate, which no move may cross; or NULL */
} FloodFill;

/* Whether a body can get from `start` to within `range` of `goal`. */
bool fill_reaches(const LwWorld *world, const FloodFill *flood, LwVec start, LwVec goal, float range);

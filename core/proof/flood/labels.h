/* One step of a flood: the labels of a vertex, from those of its neighbours. */
#pragma once

#include "lanes.h"

/* What holds all through one pass. */
typedef struct {
    LwSteps *steps;
    LwLane *gate;
    int angles, allowance;
    LwPass pass;
    float overshoot; /* by which a label is raised more than it must be */
} LwStepping;

static inline int lw_stepping_turn(const LwStepping *stepping, int angle, int by)
{
    angle += by;
    return angle < 0                   ? angle + stepping->angles
           : angle >= stepping->angles ? angle - stepping->angles
                                       : angle;
}

/* Sets one for each start. Returns false if the capsule can hover there. */
bool lw_find_labels(float *labels, const LwStepping *stepping, const LwLane *lane, int angle);

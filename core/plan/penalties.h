/* What makes one way costlier than another of the same length. */
#pragma once

#include "hint.h"

/* All zeroes charges nothing. What it points to is borrowed. */
typedef struct {
    float guns;      /* how much turrets and blockades count; 1 is usual */
    float clearance; /* a gap to keep from walls where there is room, for a pilot that flies less exactly */
    GArray *avoid;   /* of LwVec: places where earlier routes failed. Each mention makes one costlier. */
    const LwHint *hint;
} LwPenalties;

/* At least 1. */
float lw_penalty_at(const LwPenalties *penalties, const LwSpace *space, LwVec point);

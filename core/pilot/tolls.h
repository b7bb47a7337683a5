/* What makes one way dearer than another of the same length. */
#pragma once

#include "hint.h"

/* All zeroes charges nothing. What it points to is borrowed. */
typedef struct {
    float guns;    /* how much turrets and blockades count; 1 is usual */
    float berth;   /* a gap to keep from walls where there is room, for a pilot that flies less exactly */
    GArray *avoid; /* of LwVec: places where earlier routes failed. Each mention makes one dearer. */
    const LwHint *hint;
} LwTolls;

/* At least 1. */
float lw_tolls_at(const LwTolls *tolls, const LwSpace *space, LwVec point);

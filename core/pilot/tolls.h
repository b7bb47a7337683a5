/* What makes one way dearer than another of the same length. */
#pragma once

#include "space.h"

#include <glib.h>

/* All zeroes charges nothing. The arrays are borrowed. */
typedef struct {
    float guns;    /* how much turrets and blockades count; 1 is usual */
    float berth;   /* a gap to keep from walls where there is room, for a pilot that flies less exactly */
    GArray *avoid; /* of LwVec: places where earlier routes failed. Each mention makes one dearer. */
    GArray *hint;  /* of LwVec: a line to keep to */
} LwTolls;

/* At least 1. */
float lw_tolls_at(const LwTolls *tolls, const LwSpace *space, LwVec point);

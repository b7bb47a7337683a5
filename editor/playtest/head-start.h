/* A flight that begins in the middle: at a chosen place, with a capsule in tow and a gust about to come. */
#pragma once

#include "mission/model/mission.h"

typedef struct {
    LwVec ship;
    int capsule; /* its index */
    LwVec capsule_at;
    int wind_start;
} LwHeadStart;

/* The ship stands as near to `place` as it can, and trails the capsule on the side away from the port. Fails
 * if there is no room for both. */
bool lw_head_start_plan(LwHeadStart *start, const LwWorld *world, const LwMission *mission, LwVec place,
                        int capsule, GError **error);
/* The nearest to `place` that is required, or else the nearest. */
int lw_head_start_choose_capsule(const LwWorld *world, LwVec place);

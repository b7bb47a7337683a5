/* What was edited between two versions of a mission, value by value. */
#pragma once

#include "mission/model/mission.h"

typedef struct {
    /* As a setting is named: "b5.y", "buildings.3.width", "wind.speed". A whole object is "b5" or
     * "buildings.3". The order of the capsules is "capsules". */
    char *name;
    char *from, *to; /* as JSON; NULL for what was added, or removed */
    const LwObject *before,
        *after; /* the object, in each mission that has it; both NULL for any other value */
} LwDifference;

/* Of LwDifference, which it clears and which borrow from both missions. Objects pair as
 * lw_mission_pair_objects() says. Values count as they are flown, so a change of project shows too. */
GArray *lw_mission_diff(const LwMission *before, const LwMission *after);
/* Translated: "b5.y 25.8 to 26.3", "b9 added". */
char *lw_difference_dup_text(const LwDifference *difference);
/* "b5", or else "buildings.3" or "ship". `object` must be one of the mission's own. */
char *lw_object_dup_name(const LwMission *mission, const LwObject *object);

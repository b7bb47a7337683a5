/* Mirrors and quarter turns. */
#pragma once

#include "mission.h"

typedef enum {
    LW_MIRROR_EAST_WEST, /* east and west change places */
    LW_MIRROR_NORTH_SOUTH,
    LW_TURN_RIGHT, /* clockwise, as the map is drawn */
    LW_TURN_LEFT,
} LwTransform;

/* About `pivot`, such as the middle of a selection. */
void lw_object_transform(LwObject *object, LwTransform transform, LwVec pivot);
/* The arena, its objects, the wind and the pins. */
void lw_mission_transform(LwMission *mission, LwTransform transform);
/* Moves all that is in the arena, pins included. */
void lw_mission_shift(LwMission *mission, double dx, double dy);

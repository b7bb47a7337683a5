/* Geometry for editing. It works on the decimals that a designer sees, so that 7.15 moved by 0.1 is 7.25, and
 * it indexes by axis, so that nothing is written twice for x and y. */
#pragma once

#include "mission/model/mission.h"

typedef enum { LW_AXIS_X, LW_AXIS_Y, LW_AXIS_COUNT } LwAxis;

typedef struct {
    double on[LW_AXIS_COUNT];
} LwSpot;

typedef struct {
    double low[LW_AXIS_COUNT], high[LW_AXIS_COUNT];
} LwExtent;

LwSpot lw_spot_from_vec(LwVec vec);
LwVec lw_spot_to_vec(LwSpot point);

/* A point's has no size. */
LwExtent lw_extent_of_object(const LwObject *object);
/* Quicker, and out by a float's rounding: for finding objects, not for placing them. */
LwExtent lw_extent_from_rect(LwRect rect);
LwExtent lw_extent_of_arena(const LwMission *mission);
/* `objects` holds LwObject, and at least one. */
LwExtent lw_extent_of_objects(const GPtrArray *objects);
LwExtent lw_extent_spanning(LwSpot a, LwSpot b);
LwExtent lw_extent_union(LwExtent a, LwExtent b);
LwExtent lw_extent_moved(LwExtent box, LwSpot by);
LwRect lw_extent_to_rect(LwExtent box);
double lw_extent_size(LwExtent box, LwAxis axis);
LwSpot lw_extent_centre(LwExtent box);
/* The space between them on that axis; negative where they overlap on it. */
double lw_extent_gap(LwExtent a, LwExtent b, LwAxis axis);

/* Moves the object to the box and, if it has a size, resizes it, within the ranges of its fields. */
void lw_object_set_extent(LwObject *object, LwExtent box);
/* Makes that box the arena. Its corner becomes the origin, so all that is in the mission shifts with it. */
void lw_mission_set_arena(LwMission *mission, LwExtent box);
/* The nearest multiple of `step`. */
double lw_round_to(double value, double step);

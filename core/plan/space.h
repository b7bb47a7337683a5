/* How much room there is, for planning. The arena's edges count as walls. */
#pragma once

#include "sim/cable.h"
#include "sim/rect-index.h"

#include <glib.h>

/* A share of a length or a count that rounding cannot take past the whole. */
#define LW_NEARLY_ALL 0.999f

typedef struct {
    const LwWorld *world;
    const LwWorldSpec *spec;
    const LwRectIndex *walls;
} LwSpace;

/* The narrowest place between two walls that face each other. */
typedef struct {
    LwVec at, axis; /* the axis runs through the gap */
    float width;
} LwThroat;

LwSpace lw_space_of(const LwWorld *world);

/* The distance to the nearest wall, up to the wall index's reach. 0 inside a wall. */
static inline float lw_space_room(const LwSpace *space, LwVec point)
{
    LwVec size = space->spec->size;
    float edge = lw_min(lw_min(point.x, size.x - point.x), lw_min(point.y, size.y - point.y));
    float room = lw_clamp(edge, 0, space->walls->reach), squared = room * room;
    LwRectSpan near = lw_rect_index_near(space->walls, point);
    for (const LwRect *wall = near.begin; wall != near.end; wall++) {
        LwVec away = lw_sub(point, lw_rect_nearest(*wall, point));
        squared = lw_min(squared, lw_dot(away, away));
    }
    return sqrtf(squared);
}

/* How far a round body here would reach into a wall, or past the arena's edge. */
static inline float lw_space_depth(const LwSpace *space, LwVec at, float radius)
{
    LwVec size = space->spec->size;
    float room = lw_min(radius, lw_min(lw_min(at.x, size.x - at.x), lw_min(at.y, size.y - at.y)));
    LwRectSpan near = lw_rect_index_near(space->walls, at);
    for (const LwRect *wall = near.begin; wall != near.end; wall++) {
        LwVec out = {lw_max(wall->x0 - at.x, at.x - wall->x1), lw_max(wall->y0 - at.y, at.y - wall->y1)};
        room = lw_min(room, out.x > 0 && out.y > 0 ? lw_length(out) : lw_max(out.x, out.y));
    }
    return radius - room;
}

/* The least room on the segment, exact where that is under `enough`. */
float lw_space_room_along(const LwSpace *space, LwVec from, LwVec to, float enough);
/* Moves the point away from walls until it has `room`, or to the middle where they stand closer. */
LwVec lw_space_settle(const LwSpace *space, LwVec point, float room);
/* Whether the point lies by a gap narrower than `width`. */
bool lw_space_find_throat(const LwSpace *space, LwVec point, float width, LwThroat *throat);
/* Whether some gust of this wind pushes a body here. */
bool lw_space_is_windy(const LwSpace *space, LwVec point);

float lw_distance_to_segment(LwVec point, LwVec from, LwVec to);
/* `places` are LwVec. */
bool lw_is_near_any(const GArray *places, LwVec point, float distance);

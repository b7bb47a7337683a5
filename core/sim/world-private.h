/* The world's layout, and the queries that a tick needs inlined. */
#pragma once

#include "rect-index.h"

/* A speed or a length with the largest square whose root does not exceed it, so that `len(v) <= limit`
 * can be decided, with the same answer, without the root. */
typedef struct {
    float value, squared;
} LwLimit;

typedef struct {
    int period, shell_life;
} LwTurretTicks;

typedef struct {
    int period, fire_from, offset;
} LwBlockadeTicks;

struct LwWorld {
    LwWorldSpec spec;
    LwLimit stick, steering, one_part, two_parts, cable, stretched_cable, impact, dock_radius, dock_speed;
    int gust_from, gust_ticks, cycle, period;
    LwVec push[2], drift[2]; /* per second, in even and odd cycles */
    LwRectIndex walls, buildings, zones, shadows[2];
    LwTurretTicks turret_ticks[LW_MAX_TURRETS];
    LwBlockadeTicks blockade_ticks[LW_MAX_BLOCKADES];
    LwCapsule capsules[LW_MAX_CAPSULES];
    LwTurret turrets[LW_MAX_TURRETS];
    LwBlockade blockades[LW_MAX_BLOCKADES];
    LwRect rects[]; /* buildings, bridges, zones */
};

#define LW_HOT static inline __attribute__((always_inline))

LW_HOT bool lw_within(LwVec v, LwLimit limit)
{
    return lw_dot(v, v) <= limit.squared;
}

LW_HOT bool lw_world_in_arena(const LwWorld *world, LwVec centre, float radius)
{
    LwVec size = world->spec.size;
    return lw_rect_contains((LwRect){radius, radius, size.x - radius, size.y - radius}, centre);
}

/* For radii within the reach of the wall index, as the bodies' and the cable's are. */
LW_HOT bool lw_world_body_is_free(const LwWorld *world, LwVec centre, float radius)
{
    if (!lw_world_in_arena(world, centre, radius))
        return false;
    LwRectSpan near = lw_rect_index_near(&world->walls, centre);
    for (const LwRect *wall = near.begin; wall != near.end; wall++)
        if (lw_rect_touches(*wall, centre, radius))
            return false;
    return true;
}

/* lw_world_sweep(), with the usual case of one or two free parts inlined. */
LW_HOT bool lw_world_sweep_body(const LwWorld *world, LwVec *centre, LwVec move, float radius)
{
    if (lw_within(move, world->one_part)) {
        LwVec end = lw_add(*centre, move);
        if (lw_world_body_is_free(world, end, radius)) {
            *centre = end;
            return false;
        }
    } else if (lw_within(move, world->two_parts)) {
        LwVec part = lw_scale(move, 0.5f), middle = lw_add(*centre, part), end = lw_add(middle, part);
        if (lw_world_body_is_free(world, middle, radius) && lw_world_body_is_free(world, end, radius)) {
            *centre = end;
            return false;
        }
    }
    return lw_world_sweep(world, centre, move, radius);
}

LW_HOT bool lw_rect_index_covers(const LwRectIndex *index, LwVec point)
{
    LwRectSpan near = lw_rect_index_near(index, point);
    for (const LwRect *rect = near.begin; rect != near.end; rect++)
        if (lw_rect_contains(*rect, point))
            return true;
    return false;
}

/* `parity` is 1 in the cycles in which the wind is reversed. */
LW_HOT bool lw_world_exposed_in_cycle(const LwWorld *world, LwVec point, int parity)
{
    return (world->spec.zone_count == 0 || lw_rect_index_covers(&world->zones, point)) &&
           !lw_rect_index_covers(&world->shadows[parity], point);
}

/* The world's layout, and the queries that a tick needs inlined. */
#pragma once

#include "rect-index.h"

/* Keeps the shortcuts clear of the rounding in the samples that they stand for. */
#define LW_ROUNDING_SLACK 0.005f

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
    LwLimit stick, steering, one_part, short_move, cable, stretched_cable, impact, dock_radius, dock_speed;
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

/* Whether the box, which may be up to twice the index's reach across, is in the arena and clear of walls. */
LW_HOT bool lw_world_box_is_empty(const LwWorld *world, LwVec centre, LwVec half)
{
    LwRect box = {centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
    if (box.x0 < 0 || box.y0 < 0 || box.x1 > world->spec.size.x || box.y1 > world->spec.size.y)
        return false;
    /* Inside the arena there is no need to clamp. */
    const LwRectIndex *walls = &world->walls;
    LwRectSpan near = lw_rect_index_cell(walls, (int)(centre.x * walls->cells_per_unit),
                                         (int)(centre.y * walls->cells_per_unit));
    for (const LwRect *wall = near.begin; wall != near.end; wall++)
        if (lw_rect_overlaps(*wall, box))
            return false;
    return true;
}

/* lw_world_sweep(), with the usual case inlined: one or two parts, and no wall near. */
LW_HOT bool lw_world_sweep_body(const LwWorld *world, LwVec *centre, LwVec move, float radius)
{
    LwVec part = lw_scale(move, 0.5f), middle = lw_add(*centre, part);
    float padded = radius + LW_ROUNDING_SLACK;
    if (!lw_within(move, world->short_move) ||
        !lw_world_box_is_empty(world, middle, (LwVec){padded + fabsf(part.x), padded + fabsf(part.y)}))
        return lw_world_sweep(world, centre, move, radius);
    *centre = lw_within(move, world->one_part) ? lw_add(*centre, move) : lw_add(middle, part);
    return false;
}

/* lw_world_cable_blocked(), likewise. */
LW_HOT bool lw_world_tow_cable_blocked(const LwWorld *world, LwVec ship, LwVec capsule)
{
    LwVec half = lw_scale(lw_sub(capsule, ship), 0.5f);
    float padded = world->spec.rules.cable_radius + LW_ROUNDING_SLACK;
    LwVec extent = {padded + fabsf(half.x), padded + fabsf(half.y)};
    if (lw_max(extent.x, extent.y) <= world->walls.reach &&
        lw_world_box_is_empty(world, lw_add(ship, half), extent))
        return false;
    return lw_world_cable_blocked(world, ship, capsule);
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

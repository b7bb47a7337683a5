#include "space.h"

/* Two walls face each other if the cosine between the ways off them is under this. */
static const float FACING = -0.3f;

enum { SETTLE_ROUNDS = 4 };
/* A body that starts flush against a wall must not seem, through rounding, to be in it. */
static const float FLUSH = 3e-4f;

typedef struct {
    LwRect wall;
    LwVec away; /* of unit length */
    float distance;
} Side;

LwSpace lw_space_of(const LwWorld *world)
{
    return (LwSpace){world, lw_world_get_spec(world), lw_world_get_walls(world)};
}

float lw_distance_to_segment(LwVec point, LwVec from, LwVec to)
{
    LwVec line = lw_sub(to, from);
    float squared = lw_dot(line, line);
    float share = squared > 0 ? lw_clamp(lw_dot(lw_sub(point, from), line) / squared, 0, 1) : 0;
    return lw_distance(point, lw_along(from, line, share));
}

bool lw_is_near_any(const GArray *places, LwVec point, float distance)
{
    for (guint i = 0; i < places->len; i++)
        if (lw_distance(g_array_index(places, LwVec, i), point) < distance)
            return true;
    return false;
}

static float wall_to_segment(LwRect wall, LwVec from, LwVec to)
{
    const LwVec corners[] = {{wall.x0, wall.y0}, {wall.x1, wall.y0}, {wall.x0, wall.y1}, {wall.x1, wall.y1}};
    float distance =
        lw_min(lw_distance(from, lw_rect_nearest(wall, from)), lw_distance(to, lw_rect_nearest(wall, to)));
    int on_the_left = 0;
    for (int i = 0; i < 4; i++) {
        distance = lw_min(distance, lw_distance_to_segment(corners[i], from, to));
        on_the_left += lw_cross(lw_sub(to, from), lw_sub(corners[i], from)) > 0;
    }
    return on_the_left % 4 && lw_rect_overlaps(wall, lw_rect_spanning(from, to)) ? 0 : distance;
}

float lw_space_room_along(const LwSpace *space, LwVec from, LwVec to, float enough)
{
    LwRect whole = lw_rect_spanning(from, to);
    LwVec size = space->spec->size;
    float room = lw_min(lw_min(whole.x0, size.x - whole.x1), lw_min(whole.y0, size.y - whole.y1));
    room = lw_clamp(room, 0, enough);

    /* Each piece is short enough for the cell at its middle to list every wall that matters. */
    float reach = space->walls->reach, longest = 2 * lw_max(reach - enough, reach / 8);
    int pieces = (int)(lw_max(whole.x1 - whole.x0, whole.y1 - whole.y0) / longest) + 1;
    LwVec start = from;
    for (int i = 1; i <= pieces && room > 0; i++) {
        LwVec end = lw_lerp(from, to, (float)i / (float)pieces);
        LwRect box = lw_rect_spanning(start, end);
        LwRectSpan near = lw_rect_index_near(space->walls, lw_rect_centre(box));
        for (const LwRect *wall = near.begin; wall != near.end; wall++)
            if (lw_rect_overlaps(*wall, lw_rect_grown(box, room)))
                room = lw_min(room, wall_to_segment(*wall, start, end));
        start = end;
    }
    return room > 0 ? room + FLUSH : 0;
}

static void consider(Side *best, LwRect wall, LwVec point, const Side *facing)
{
    LwVec away = lw_sub(point, lw_rect_nearest(wall, point));
    if (lw_dot(away, away) >= best->distance * best->distance)
        return;
    Side side = {wall, lw_unit(away), lw_length(away)};
    if (!facing || lw_dot(side.away, facing->away) < FACING)
        *best = side;
}

/* The nearest wall within `range`, or the nearest across from `facing`. Its distance is `range` if none. */
static Side nearest_side(const LwSpace *space, LwVec point, float range, const Side *facing)
{
    LwVec size = space->spec->size;
    Side best = {.distance = range};
    if (!lw_rect_contains((LwRect){range, range, size.x - range, size.y - range}, point)) {
        const LwRect edges[] = {{-size.x, 0, 0, size.y},
                                {size.x, 0, 2 * size.x, size.y},
                                {0, -size.y, size.x, 0},
                                {0, size.y, size.x, 2 * size.y}};
        for (int i = 0; i < 4; i++)
            consider(&best, edges[i], point, facing);
    }
    LwRectSpan near = lw_rect_index_near(space->walls, point);
    for (const LwRect *wall = near.begin; wall != near.end; wall++)
        consider(&best, *wall, point, facing);
    return best;
}

LwVec lw_space_settle(const LwSpace *space, LwVec point, float room)
{
    for (int round = 0; round < SETTLE_ROUNDS; round++) {
        Side near = nearest_side(space, point, room, NULL);
        if (near.distance >= room * LW_NEARLY_ALL || near.distance == 0)
            break;
        float move = room - near.distance, range = room + move;
        Side across = nearest_side(space, point, range, &near);
        if (across.distance < range)
            move = lw_min(move, (across.distance - near.distance) / (1 - lw_dot(near.away, across.away)));
        point = lw_along(point, near.away, move);
        if (move < 1e-4f)
            break;
    }
    return point;
}

/* The nearest points of two intervals; where they overlap, the shared point nearest to `wanted`. */
static void closest_on_axis(float a0, float a1, float b0, float b1, float wanted, float *a, float *b)
{
    float low = lw_max(a0, b0), high = lw_min(a1, b1);
    float middle = low <= high ? lw_clamp(wanted, low, high) : (low + high) / 2;
    *a = lw_clamp(middle, a0, a1);
    *b = lw_clamp(middle, b0, b1);
}

bool lw_space_find_throat(const LwSpace *space, LwVec point, float width, LwThroat *throat)
{
    Side near = nearest_side(space, point, width, NULL), across = nearest_side(space, point, width, &near);
    if (across.distance >= width)
        return false;
    LwRect p = near.wall, q = across.wall;
    LwVec a, b;
    closest_on_axis(p.x0, p.x1, q.x0, q.x1, point.x, &a.x, &b.x);
    closest_on_axis(p.y0, p.y1, q.y0, q.y1, point.y, &a.y, &b.y);
    *throat = (LwThroat){lw_lerp(a, b, 0.5f), lw_perpendicular(lw_unit(lw_sub(b, a))), lw_distance(a, b)};
    return throat->width > 0 && throat->width < width && lw_distance(throat->at, point) < width;
}

bool lw_space_is_windy(const LwSpace *space, LwVec point)
{
    LwCompass toward = space->spec->wind.toward;
    return lw_world_is_exposed(space->world, point, toward) ||
           lw_world_is_exposed(space->world, point, lw_compass_opposite(toward));
}

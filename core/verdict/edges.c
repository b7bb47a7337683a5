#include "edges.h"

#include "base/number.h"
#include "mission/model/placement.h"
#include "sim/geometry.h"

/* A thinner wall is hard to see and to pick. */
static const float LEAST_THICKNESS = 0.25f;
/* Points tried on each side of the given one, along each axis. */
enum { SAMPLES = 3 };
/* A passage that is a unit further off must be this much narrower to be taken for the one meant. */
static const float DISTANCE_WEIGHT = 0.25f;

static bool is_along_x(LwCompass way)
{
    return way == LW_EAST || way == LW_WEST;
}

/* Exchanges x and y, so that work along either axis is written once. */
static LwRect swapped(LwRect rect, bool swap)
{
    return swap ? (LwRect){rect.y0, rect.x0, rect.y1, rect.x1} : rect;
}

bool lw_measure_passage(const LwMission *mission, LwVec point, LwCompass axis, LwPassage *passage)
{
    bool swap = !is_along_x(axis);
    LwRect at = swapped(lw_rect_around(point, 0), swap), span = at;
    span.x0 = 0;
    span.x1 = swap ? mission->height : mission->width;
    LwEdge ends[2] = {{.index = -1}, {.index = -1}};
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            LwRect wall = swapped(lw_object_get_rect(lw_mission_get(mission, kind, i)), swap);
            if (lw_rect_overlaps(wall, at))
                return false;
            if (!lw_rect_overlaps(wall, span))
                continue;
            bool before = wall.x1 < at.x0;
            *(before ? &span.x0 : &span.x1) = before ? wall.x1 : wall.x0;
            LwCompass side = swap ? LW_SOUTH : LW_EAST;
            ends[!before] = (LwEdge){kind, i, before ? side : lw_compass_opposite(side)};
        }
    LwRect line = swapped(span, swap);
    *passage = (LwPassage){.from = {line.x0, line.y0}, .to = {line.x1, line.y1}, .width = span.x1 - span.x0};
    for (int end = 0; end < 2; end++)
        if (ends[end].index >= 0)
            passage->edges[passage->edge_count++] = ends[end];
    return lw_mission_is_in_arena(mission, point, 0);
}

bool lw_find_narrowest_passage(const LwMission *mission, LwVec point, float reach, LwPassage *passage)
{
    float least = INFINITY, radius = mission->rules.capsule_radius;
    for (int row = -SAMPLES; row <= SAMPLES; row++)
        for (int column = -SAMPLES; column <= SAMPLES; column++)
            for (LwCompass axis = LW_NORTH; axis <= LW_EAST; axis++) {
                LwVec at = lw_along(point, (LwVec){(float)column, (float)row}, reach / SAMPLES);
                LwPassage tried;
                if (!lw_measure_passage(mission, at, axis, &tried) || tried.width < 2 * radius)
                    continue;
                float score = tried.width + DISTANCE_WEIGHT * lw_distance(at, point);
                if (score < least) {
                    least = score;
                    *passage = tried;
                }
            }
    return least < INFINITY;
}

LwRect lw_edge_get_line(const LwMission *mission, LwEdge edge)
{
    bool swap = !is_along_x(edge.side);
    LwRect line = swapped(lw_object_get_rect(lw_mission_get(mission, edge.kind, edge.index)), swap);
    line.x0 = line.x1 = edge.side == LW_WEST || edge.side == LW_NORTH ? line.x0 : line.x1;
    return swapped(line, swap);
}

static bool covers_a_body(const LwMission *mission, LwRect before, LwRect after)
{
    for (LwKind kind = LW_KIND_SHIP; kind <= LW_KIND_CAPSULE; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            LwVec at = lw_object_get_position(lw_mission_get(mission, kind, i));
            float radius = lw_mission_body_radius(mission, kind == LW_KIND_PORT ? LW_KIND_SHIP : kind);
            if (lw_rect_touches(after, at, radius) && !lw_rect_touches(before, at, radius))
                return true;
        }
    return false;
}

/* As a designer would add them, so that 2.3 and 0.1 make 2.4. */
static float tidy_sum(float a, float b)
{
    return (float)(lw_float_decimal(a) + lw_float_decimal(b));
}

bool lw_move_edge(LwMission *mission, LwEdge edge, float distance)
{
    LwObject *wall = lw_mission_get(mission, edge.kind, edge.index), moved = *wall;
    float *size = is_along_x(edge.side) ? &moved.width : &moved.height;
    float *corner = is_along_x(edge.side) ? &moved.x : &moved.y;
    *size = tidy_sum(*size, distance);
    if (edge.side == LW_WEST || edge.side == LW_NORTH)
        *corner = tidy_sum(*corner, -distance);
    if ((distance < 0 && *size < LEAST_THICKNESS) ||
        covers_a_body(mission, lw_object_get_rect(wall), lw_object_get_rect(&moved)))
        return false;
    *wall = moved;
    return true;
}

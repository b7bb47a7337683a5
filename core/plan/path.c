#include "path.h"

/* Twice how far a corner may throw the ship off its line. */
static const float KINK_ERROR = 0.012f;
/* The share of the wall index's reach within which it is sure to list every wall. */
static const float SURE_REACH = 0.9f;

/* The share of a speed limit to plan for, since the stick has only a hundred steps. */
static const float UNDER_LIMIT = 0.95f;
static const float LONGEST_PIECE = 0.75f, SHORTEST_PIECE = 0.002f;
/* How far a ship in still air strays from its line. */
static const float TRACKING_ERROR = 0.02f;

float lw_path_kink_speed(const LwRules *rules)
{
    return lw_min(sqrtf(rules->acceleration * KINK_ERROR), 2 * rules->acceleration * LW_DT);
}

static GArray *cut_into_pieces(const GArray *waypoints, float top)
{
    GArray *points = g_array_new(false, false, sizeof(LwPathPoint));
    LwPathPoint point = {.at = g_array_index(waypoints, LwVec, 0), .heading = {1, 0}, .power = top};
    g_array_append_val(points, point);
    for (guint i = 1; i < waypoints->len; i++) {
        LwVec to = g_array_index(waypoints, LwVec, i), from = point.at;
        float length = lw_distance(to, from);
        if (length < SHORTEST_PIECE)
            continue;
        int pieces = (int)(length / LONGEST_PIECE) + 1;
        point.heading = lw_unit(lw_sub(to, from));
        for (int piece = 1; piece <= pieces; piece++) {
            point.at = lw_lerp(from, to, (float)piece / (float)pieces);
            point.distance += length / (float)pieces;
            g_array_append_val(points, point);
        }
    }
    if (points->len == 1)
        g_array_append_val(points, point);
    return points;
}

static void slow_down_by_walls(const LwSpace *space, LwPath *path)
{
    const LwRules *rules = &space->spec->rules;
    float drift_error = lw_drift_error(space->spec), windy_until = -1;
    for (int i = 1; i < path->count; i++) {
        LwPathPoint *point = &path->points[i];
        if (lw_space_is_windy(space, point->at) || lw_space_is_windy(space, point[-1].at))
            windy_until = point->distance + 2 * LONGEST_PIECE;
        float safe = rules->ship_radius + TRACKING_ERROR + (point->distance <= windy_until ? drift_error : 0);
        safe = lw_min(safe, SURE_REACH * space->walls->reach);
        /* A slow ship takes no harm from a wall. */
        if (lw_space_room_along(space, point[-1].at, point->at, safe) < safe)
            point->power = lw_min(point->power, lw_max(UNDER_LIMIT * rules->impact_speed, point->power / 8));
    }
}

static void set_speeds(const LwRules *rules, LwPath *path)
{
    float cornering = LW_CORNERING_SHARE * rules->acceleration,
          braking = LW_BRAKING_SHARE * rules->acceleration;
    float sideways = 0;
    for (int i = path->count - 2; i > 0; i--) {
        LwPathPoint *point = &path->points[i];
        const LwPathPoint *next = point + 1;
        float left = sqrtf(braking * braking - sideways * sideways);
        float speed = sqrtf(next->speed * next->speed + 2 * left * (next->distance - point->distance));
        speed = lw_min(speed, lw_min(point->power, next->power));
        float turn = lw_distance(next->heading, point->heading);
        float curvature = 2 * turn / (next->distance - point[-1].distance);
        if (turn > 1e-4f)
            speed = lw_min(speed, lw_min(lw_path_kink_speed(rules) / turn, sqrtf(cornering / curvature)));
        sideways = lw_min(cornering, speed * speed * curvature);
        point->speed = speed;
    }
}

LwPath *lw_path_new(const LwSpace *space, const GArray *waypoints, bool towing)
{
    const LwRules *rules = &space->spec->rules;
    g_autoptr(GArray) points = cut_into_pieces(waypoints, lw_top_speed(rules, towing));
    LwPath *path = g_atomic_rc_box_alloc(sizeof(LwPath) + points->len * sizeof(LwPathPoint));
    path->count = (int)points->len;
    memcpy(path->points, points->data, points->len * sizeof(LwPathPoint));
    slow_down_by_walls(space, path);
    set_speeds(rules, path);
    return path;
}

LwPath *lw_path_ref(LwPath *path)
{
    return g_atomic_rc_box_acquire(path);
}

void lw_path_unref(LwPath *path)
{
    g_atomic_rc_box_release(path);
}

const LwPathPoint *lw_path_get_end(const LwPath *path)
{
    return &path->points[path->count - 1];
}

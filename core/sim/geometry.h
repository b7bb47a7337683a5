/* Vectors and rectangles, with each operation in the order that the rules give. */
#pragma once

#include "leeward-sim.h"

#include <math.h>

static inline float lw_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float lw_max(float a, float b)
{
    return a > b ? a : b;
}

static inline float lw_clamp(float value, float low, float high)
{
    return lw_min(lw_max(value, low), high);
}

static inline LwVec lw_add(LwVec a, LwVec b)
{
    return (LwVec){a.x + b.x, a.y + b.y};
}

static inline LwVec lw_sub(LwVec a, LwVec b)
{
    return (LwVec){a.x - b.x, a.y - b.y};
}

static inline LwVec lw_scale(LwVec v, float factor)
{
    return (LwVec){v.x * factor, v.y * factor};
}

static inline float lw_dot(LwVec a, LwVec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float lw_cross(LwVec a, LwVec b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn, from east to south. */
static inline LwVec lw_perpendicular(LwVec v)
{
    return (LwVec){-v.y, v.x};
}

static inline float lw_length(LwVec v)
{
    return sqrtf(lw_dot(v, v));
}

static inline float lw_distance(LwVec a, LwVec b)
{
    return lw_length(lw_sub(a, b));
}

static inline LwVec lw_unit(LwVec v)
{
    float length = lw_length(v);
    return length > 0 ? (LwVec){v.x / length, v.y / length} : (LwVec){0, 0};
}

/* `from` moved `amount` times `direction`. */
static inline LwVec lw_along(LwVec from, LwVec direction, float amount)
{
    return lw_add(from, lw_scale(direction, amount));
}

static inline LwVec lw_lerp(LwVec from, LwVec to, float share)
{
    return lw_along(from, lw_sub(to, from), share);
}

static inline bool lw_rect_contains(LwRect rect, LwVec point)
{
    return point.x >= rect.x0 && point.x <= rect.x1 && point.y >= rect.y0 && point.y <= rect.y1;
}

/* Rectangles that share only an edge overlap too. */
static inline bool lw_rect_overlaps(LwRect a, LwRect b)
{
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

static inline LwRect lw_rect_spanning(LwVec a, LwVec b)
{
    return (LwRect){lw_min(a.x, b.x), lw_min(a.y, b.y), lw_max(a.x, b.x), lw_max(a.y, b.y)};
}

static inline LwRect lw_rect_grown(LwRect rect, float by)
{
    return (LwRect){rect.x0 - by, rect.y0 - by, rect.x1 + by, rect.y1 + by};
}

static inline LwRect lw_rect_around(LwVec centre, float radius)
{
    return lw_rect_grown(lw_rect_spanning(centre, centre), radius);
}

static inline LwRect lw_rect_union(LwRect a, LwRect b)
{
    return (LwRect){lw_min(a.x0, b.x0), lw_min(a.y0, b.y0), lw_max(a.x1, b.x1), lw_max(a.y1, b.y1)};
}

static inline LwVec lw_rect_centre(LwRect rect)
{
    return (LwVec){(rect.x0 + rect.x1) / 2, (rect.y0 + rect.y1) / 2};
}

/* The point of the rectangle that is nearest to `point`. */
static inline LwVec lw_rect_nearest(LwRect rect, LwVec point)
{
    return (LwVec){lw_clamp(point.x, rect.x0, rect.x1), lw_clamp(point.y, rect.y0, rect.y1)};
}

static inline bool lw_rect_touches(LwRect rect, LwVec centre, float radius)
{
    LwVec away = lw_sub(centre, lw_rect_nearest(rect, centre));
    return lw_dot(away, away) < radius * radius;
}

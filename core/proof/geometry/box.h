/* Points and rectangles in double precision, whose own rounding is far below the game's. */
#pragma once

#include "sim/leeward-sim.h"

#include <glib.h>
#include <math.h>

typedef struct {
    double x, y;
} LwPoint;

/* A point on the edge is inside. */
typedef struct {
    double x0, y0, x1, y1;
} LwBox;

static inline LwPoint lw_point_of(LwVec vec)
{
    return (LwPoint){vec.x, vec.y};
}

static inline LwVec lw_point_to_vec(LwPoint point)
{
    return (LwVec){(float)point.x, (float)point.y};
}

static inline LwPoint lw_point_between(LwPoint a, LwPoint b)
{
    return (LwPoint){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

/* Exchanges x and y if `swap` is set, which takes a wind along x to one along y, and back. */
static inline LwPoint lw_point_swapped(LwPoint point, bool swap)
{
    return swap ? (LwPoint){point.y, point.x} : point;
}

static inline LwBox lw_box_swapped(LwBox box, bool swap)
{
    return swap ? (LwBox){box.y0, box.x0, box.y1, box.x1} : box;
}

static inline bool lw_compass_is_along_x(LwCompass toward)
{
    return toward == LW_EAST || toward == LW_WEST;
}

/* 1 if a coordinate grows that way, else -1. */
static inline int lw_compass_sign(LwCompass toward)
{
    return toward == LW_EAST || toward == LW_SOUTH ? 1 : -1;
}

static inline LwBox lw_box_of(LwRect rect)
{
    return (LwBox){rect.x0, rect.y0, rect.x1, rect.y1};
}

/* Grown halfway to the next float, so that zones with no float between them leave no seam. */
static inline LwBox lw_box_of_zone(LwRect zone)
{
    return (LwBox){((double)zone.x0 + nextafterf(zone.x0, -INFINITY)) / 2,
                   ((double)zone.y0 + nextafterf(zone.y0, -INFINITY)) / 2,
                   ((double)zone.x1 + nextafterf(zone.x1, INFINITY)) / 2,
                   ((double)zone.y1 + nextafterf(zone.y1, INFINITY)) / 2};
}

/* All that lies beyond one edge of the arena. */
static inline LwBox lw_box_beyond_edge(const LwWorldSpec *spec, LwCompass side)
{
    const double far = 1e30;
    const LwBox edges[] = {[LW_NORTH] = {-far, -far, far, 0},
                           [LW_EAST] = {spec->size.x, -far, far, far},
                           [LW_SOUTH] = {-far, spec->size.y, far, far},
                           [LW_WEST] = {-far, -far, 0, far}};
    return edges[side];
}

static inline LwRect lw_box_to_rect(LwBox box)
{
    return (LwRect){(float)box.x0, (float)box.y0, (float)box.x1, (float)box.y1};
}

static inline LwBox lw_box_spanning(LwPoint a, LwPoint b)
{
    return (LwBox){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

static inline LwBox lw_box_grown(LwBox box, double by_x, double by_y)
{
    return (LwBox){box.x0 - by_x, box.y0 - by_y, box.x1 + by_x, box.y1 + by_y};
}

static inline LwBox lw_box_around(LwPoint centre, double radius)
{
    return lw_box_grown(lw_box_spanning(centre, centre), radius, radius);
}

static inline LwBox lw_box_union(LwBox a, LwBox b)
{
    return (LwBox){MIN(a.x0, b.x0), MIN(a.y0, b.y0), MAX(a.x1, b.x1), MAX(a.y1, b.y1)};
}

/* Inside out along each axis on which the two are apart. */
static inline LwBox lw_box_common(LwBox a, LwBox b)
{
    return (LwBox){MAX(a.x0, b.x0), MAX(a.y0, b.y0), MIN(a.x1, b.x1), MIN(a.y1, b.y1)};
}

static inline bool lw_box_overlaps(LwBox a, LwBox b)
{
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

static inline LwPoint lw_box_centre(LwBox box)
{
    return (LwPoint){(box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2};
}

/* Width plus height. */
static inline double lw_box_size(LwBox box)
{
    return box.x1 - box.x0 + box.y1 - box.y0;
}

static inline double lw_box_gap(LwBox a, LwBox b)
{
    LwBox common = lw_box_common(a, b);
    double x = MAX(0, common.x0 - common.x1), y = MAX(0, common.y0 - common.y1);
    return sqrt(x * x + y * y);
}

static inline double lw_box_distance(LwBox box, LwPoint point)
{
    return lw_box_gap(box, lw_box_around(point, 0));
}

/* How far from `from` the furthest point of `box` is. */
static inline double lw_box_furthest(LwBox box, LwBox from)
{
    double x = MAX(from.x0 - box.x0, box.x1 - from.x1), y = MAX(from.y0 - box.y0, box.y1 - from.y1);
    return sqrt((x > 0 ? x * x : 0) + (y > 0 ? y * y : 0));
}

static inline double lw_point_distance(LwPoint a, LwPoint b)
{
    return lw_box_distance(lw_box_around(a, 0), b);
}

/* Whether the segment crosses the ray that runs from `origin` toward growing x. An end on the ray's line
 * counts as above it, so that a closed curve gives an odd count exactly for the points that it encloses. */
static inline bool lw_segment_crosses_ray(LwPoint from, LwPoint to, LwPoint origin)
{
    return (from.y > origin.y) != (to.y > origin.y) &&
           from.x + (to.x - from.x) * (origin.y - from.y) / (to.y - from.y) > origin.x;
}

/* For g_array_sort(). */
static inline int lw_compare_doubles(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

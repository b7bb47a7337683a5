/* Cross-sections of the map along the wind: for a range of x, the ranges of y that a body can be in. They err
 * only by being too large. */
#pragma once

#include "frame.h"

typedef struct {
    double low, high;
} LwSpan;

/* Sorts `spans`, of LwSpan, and joins those that meet. */
void lw_spans_merge(GArray *spans);

/* Both lists are sorted and merged, and so is what is left in `spans`. */
void lw_spans_intersect(GArray *spans, const GArray *with);

/* A body counts as free unless it is this near a wall. */
typedef struct {
    double capsule, ship;
    double pushed; /* for the place `push` downwind of a capsule */
    double push;
    double tested; /* the same as `pushed`, for a capsule between two ticks and not in the middle of one */
} LwBodyRadii;

/* The part of a world that lies in a window of a frame. */
typedef struct LwGround LwGround;

LwGround *lw_ground_new(const LwWorldSpec *spec, LwFrame frame, LwBox window, LwBodyRadii radii);
void lw_ground_free(LwGround *ground);

typedef enum {
    LW_GROUND_CAPSULE_FITS,
    LW_GROUND_CAPSULE_PUSHED, /* it fits, and the gust's next push does not hurt it */
    LW_GROUND_CAPSULE_TESTED, /* the same, between two ticks */
    LW_GROUND_SHIP_FITS,
    LW_GROUND_SHELTERED, /* the gust does not reach it */
    LW_GROUND_UNDRIFTED  /* that, or a wall may stop the ship drifting downwind */
} LwGroundKind;

/* Sets `spans`, of LwSpan, in order of y. They hold every y of the window at which, for some x from `x0`
 * to `x1`, that kind of place is found. */
void lw_ground_find_spans(LwGround *ground, LwGroundKind kind, double x0, double x1, GArray *spans);

/* How many rectangles it has looked at so far, for budgets. */
gint64 lw_ground_get_effort(const LwGround *ground);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGround, lw_ground_free)

/* Fills upright boxes, of which a city has tens of thousands. On an image it writes the pixels itself: Cairo
 * spends longer setting up one small fill than this does on the box. */
#pragma once

#include "painter.h"

/* In dots from the arena's corner, so that a layer looks the same wherever it is scrolled to. A dot is a
 * device pixel on an image, and a fraction of a pixel in a vector drawing. The far edges are outside the box.
 */
typedef struct {
    int x0, y0, x1, y1;
} LwDotBox;

typedef struct {
    cairo_t *cr;
    int pixel;    /* dots to a pixel */
    double scale; /* dots to an arena unit */
    LwDotBox clip;
    LwRect visible; /* the clip in arena units, and a little more */
    guint32 *image; /* NULL unless the target's pixels can be written */
    int stride, corner_x, corner_y;
} LwBoxes;

/* Between these two, use `painter->cr` only through the functions below. */
LwBoxes lw_boxes_begin(const LwPainter *painter);
void lw_boxes_end(LwBoxes *boxes);

/* Never empty, so that a thin wall shows at any scale. */
LwDotBox lw_boxes_snap(const LwBoxes *boxes, LwRect rect);
void lw_boxes_fill(const LwBoxes *boxes, LwDotBox box, LwColour colour);
void lw_boxes_tint(const LwBoxes *boxes, LwDotBox box, LwColour colour, double alpha);
/* What is in `outer` and not in `inner`. */
void lw_boxes_frame(const LwBoxes *boxes, LwDotBox outer, LwDotBox inner, LwColour colour);
/* Upright lines or level ones, `thickness` dots wide and `period` apart, counted from the box's corner. */
void lw_boxes_stripe(const LwBoxes *boxes, LwDotBox box, bool upright, int period, int thickness,
                     LwColour colour);

typedef enum { LW_HATCH_NONE, LW_HATCH_RISING, LW_HATCH_FALLING, LW_HATCH_CROSSED } LwHatch;

typedef struct {
    LwColour tint;
    double alpha;
    LwHatch hatch;
    LwColour hatch_colour;
} LwShading;

/* `region` is in dots, and within the clip. */
void lw_boxes_shade(const LwBoxes *boxes, const cairo_region_t *region, LwShading shading);
void lw_boxes_shade_box(const LwBoxes *boxes, LwDotBox box, LwShading shading);
cairo_region_t *lw_box_to_region(LwDotBox box);

static inline LwDotBox lw_box_inset(LwDotBox box, int by)
{
    return (LwDotBox){box.x0 + by, box.y0 + by, box.x1 - by, box.y1 - by};
}

static inline LwDotBox lw_box_intersection(LwDotBox a, LwDotBox b)
{
    return (LwDotBox){MAX(a.x0, b.x0), MAX(a.y0, b.y0), MIN(a.x1, b.x1), MIN(a.y1, b.y1)};
}

static inline bool lw_box_is_empty(LwDotBox box)
{
    return box.x0 >= box.x1 || box.y0 >= box.y1;
}

static inline int lw_box_shorter_side(LwDotBox box)
{
    return MIN(box.x1 - box.x0, box.y1 - box.y0);
}

/* 0 to `period` - 1, for a negative value too. */
static inline int lw_wrap(int value, int period)
{
    return (value % period + period) % period;
}

/* Scatters details without a random generator, so that they are the same in every frame. */
static inline guint32 lw_scatter(guint32 a, guint32 b)
{
    guint32 hash = a * 0x9e3779b1u ^ b * 0x85ebca6bu;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6du;
    return hash ^ hash >> 13;
}

/* What every drawing function takes: where to draw, which part of the arena, and in which colours. */
#pragma once

#include "palette.h"
#include "sim/geometry.h"

/* A position in Cairo's user units, which are called pixels here. */
typedef struct {
    double x, y;
} LwPixel;

typedef struct {
    double scale;   /* pixels to an arena unit */
    LwPixel origin; /* of the arena's north-west corner. Keep it whole, and layers can be scrolled exactly. */
} LwView;

/* The view that centres `area` in a picture of that size, with `margin` pixels to spare. */
LwView lw_view_fit(LwRect area, double width, double height, double margin);
LwPixel lw_view_to_pixel(const LwView *view, LwVec point);
LwVec lw_view_to_arena(const LwView *view, LwPixel pixel);

/* In arena units. The rulers are labelled at the grid's major lines, and have a tick at each minor one. */
typedef struct {
    double minor;
    int minors_to_major;
} LwGridSteps;

/* Major lines fall on 1, 2 or 5 times a power of ten, and every line on a multiple of `grid`, unless that is
 * 0. */
LwGridSteps lw_view_get_grid_steps(const LwView *view, double grid);

/* Whatever lies outside the clip of `cr` is skipped, so clip to what needs painting. The city is several
 * times faster on an image surface (ARGB32 or RGB24, any whole device scale) with a rectangular clip.
 * Drawing functions leave the state of `cr` as they found it. */
typedef struct {
    cairo_t *cr;
    LwView view;
    const LwPalette *palette;
} LwPainter;

/* The part of the arena that the clip shows, and `margin` pixels round it. */
LwRect lw_painter_get_visible(const LwPainter *painter, double margin);

enum { LW_TAG_HEIGHT = 20 };

/* Plain text on a rounded plate of `colour`, centred on `at`. */
void lw_draw_tag(const LwPainter *painter, LwPixel at, const char *text, LwColour colour);
/* The width of that plate. */
double lw_tag_measure(const LwPainter *painter, const char *text);

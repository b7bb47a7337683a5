/* Which part of the arena the canvas shows. */
#pragma once

#include "draw/painter.h"

/* In pixels. The rulers lie over the north and west edges. */
enum { LW_RULER_HEIGHT = 20, LW_RULER_WIDTH = 30 };

/* A point p of the arena is at pixel (p - corner) * scale. The arena's origin is kept on a whole pixel, so
 * that panning can reuse what is drawn. */
typedef struct {
    double scale; /* pixels to a unit */
    double corner_x, corner_y;
    int width, height; /* in pixels */
    bool dark;
} LwViewport;

LwRect lw_viewport_get_visible(const LwViewport *viewport);
LwView lw_viewport_get_view(const LwViewport *viewport);
LwPainter lw_viewport_get_painter(const LwViewport *viewport, cairo_t *cr);

void lw_viewport_pan(LwViewport *viewport, double dx, double dy);
/* Keeps what is at pixel `about` there. */
void lw_viewport_zoom(LwViewport *viewport, double factor, LwPixel about);
void lw_viewport_fit(LwViewport *viewport, LwRect area);
/* Pans as little as brings `place` at least `margin` pixels inside the view. */
void lw_viewport_include(LwViewport *viewport, LwRect place, double margin);

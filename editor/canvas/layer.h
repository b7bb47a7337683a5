/* A picture of the view that is kept between frames. Only what has been spoilt, or panned into view, is
 * painted again. */
#pragma once

#include "viewport.h"

/* All zeroes is an empty one. */
typedef struct {
    cairo_surface_t *image;
    cairo_region_t *spoilt;
    LwViewport viewport;
    int density;
} LwLayer;

typedef void (*LwLayerPaint)(const LwPainter *painter, void *data);

void lw_layer_clear(LwLayer *layer);
/* `density` is device pixels to a pixel. */
void lw_layer_set_viewport(LwLayer *layer, const LwViewport *viewport, int density);
void lw_layer_spoil_all(LwLayer *layer);
/* That part of the arena, and `margin` pixels round it. */
void lw_layer_spoil(LwLayer *layer, LwRect area, int margin);
/* Calls `paint`, clipped to each spoilt rectangle in turn. Returns whether there was any. */
bool lw_layer_mend(LwLayer *layer, LwLayerPaint paint, void *data);

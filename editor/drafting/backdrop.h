/* A picture from a file, ready to be painted under the map at any zoom. */
#pragma once

#include "draw/painter.h"

typedef struct {
    int width, height; /* of the file's picture, in pixels */
    GPtrArray *levels; /* of cairo_surface_t, each half the size of the one before */
} LwBackdrop;

/* Safe in any thread. The message names the file. */
LwBackdrop *lw_backdrop_load(const char *path, GError **error);
void lw_backdrop_free(LwBackdrop *backdrop);
void lw_backdrop_paint(const LwBackdrop *backdrop, const LwPainter *painter, const LwReferenceImage *place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwBackdrop, lw_backdrop_free)

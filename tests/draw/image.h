/* An image to paint on and read back. */
#pragma once

#include "draw/painter.h"

/* A painter on a new image in the light palette. */
LwPainter *lw_image_new(int width, int height, LwView view);
void lw_image_free(LwPainter *image);
LwColour lw_image_get(const LwPainter *image, int x, int y);
LwColour lw_image_get_at(const LwPainter *image, LwVec point);
/* The pixels in which a channel differs by more than `tolerance`. */
int lw_image_count_differences(const LwPainter *a, const LwPainter *b, int tolerance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPainter, lw_image_free)

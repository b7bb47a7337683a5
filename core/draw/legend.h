/* The key to a map: a sample and a name for each thing that it shows. */
#pragma once

#include "picture.h"

/* As tall as it needs to be. */
GBytes *lw_legend_encode(const LwMap *map, LwPictureFormat format, int width, GError **error);

/* Where Tiled draws objects, tiles and their collision shapes, as upright rectangles. */
#pragma once

#include "map.h"

typedef struct {
    LwKind kind;
    LwSourceRect bounds;
    const char *objection; /* translated: why it does not fill its bounds; or NULL */
} LwTiledPart;

/* Both append the LwTiledPart of something of that kind to `parts`, and return the bounds of the whole as it
 * is drawn. With LW_KIND_COUNT they only do the latter. */

/* About its layer's origin. */
LwSourceRect lw_tiled_place_object(const LwTiledMap *map, const LwTiledObject *object, LwKind kind,
                                   GArray *parts);
/* About the top-left corner of its cell. */
LwSourceRect lw_tiled_place_tile(const LwTiledMap *map, LwTileUse use, LwKind kind, GArray *parts);

/* What the conversions of object layers and tile layers share. */
#pragma once

#include "map.h"

/* One layer's conversion. */
typedef struct {
    const LwTiledMap *map;
    const LwTiledLayer *layer;
    const LwImportLayer *choice;
    const GArray *properties; /* those of the layer that are for its objects */
    LwConversion *conversion;
    gint64 *tiles_read, *tiles_merged; /* in all the layers so far */
} LwLayerJob;

void lw_tiled_convert_tiles(const LwLayerJob *job);
/* By all that it inherits from. `object` is NULL for a tile of a tile layer. */
LwSolidity lw_tiled_get_solidity(const LwLayerJob *job, LwTileUse use, const LwTiledObject *object);
/* The arrays of properties that hold for something of that kind in the layer, each overruling the last: its
 * class's, its layer's, its tile's, its templates' and its own. `object` is NULL for a tile of a tile layer.
 */
GPtrArray *lw_tiled_list_properties(const LwLayerJob *job, LwKind kind, const LwTile *tile,
                                    const LwTiledObject *object);

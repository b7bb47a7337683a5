/* Tiled's maps, as TMX or JSON, with the tilesets, templates and project that they refer to. */
#pragma once

#include "import/common/conversion.h"

typedef struct LwTiledMap LwTiledMap;

/* Appends an LwImportLayer to `layers` for each layer. The map borrows from `tree`. */
LwTiledMap *lw_tiled_read(const LwTree *tree, GArray *layers, GCancellable *cancellable, GError **error);
void lw_tiled_free(LwTiledMap *map);
/* `layers` is that array, with the roles that were chosen. `cell_size` is for a tile's width. */
void lw_tiled_convert(const LwTiledMap *map, const GArray *layers, double cell_size,
                      LwConversion *conversion);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTiledMap, lw_tiled_free)

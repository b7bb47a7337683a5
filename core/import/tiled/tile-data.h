/* The tiles of a layer: a list, CSV or base64 that may be compressed; whole, or in chunks. */
#pragma once

#include "map.h"

typedef struct {
    LwCellBlock place;
    LwNode node;   /* has the tiles */
    LwNode format; /* says how they are coded */
} LwTileChunk;

/* An array of LwTileChunk. */
GArray *lw_tiled_list_chunks(LwNode layer, bool is_infinite);
/* The tiles' numbers, row by row; NULL if reading fails. */
guint32 *lw_tiled_decode(const LwTileChunk *chunk);

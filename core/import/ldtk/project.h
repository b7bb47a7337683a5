/* A project as it is once opened. A level is read only when it is converted, as it may be a file of its own.
 */
#pragma once

#include "import/common/linked-files.h"
#include "ldtk.h"

enum { LW_LDTK_MAX_PIXELS = 100000000 };

typedef enum { LW_LDTK_INT_GRID, LW_LDTK_ENTITIES, LW_LDTK_TILES, LW_LDTK_AUTO_LAYER } LwLdtkLayerType;

struct LwLdtkProject {
    int grid_size;       /* in pixels; 0 if it is not stated */
    GArray *levels;      /* of LwNode */
    GHashTable *choices; /* lw_ldtk_dup_key(), to an index among the caller's choices */
    GArray
        *kinds; /* of LwKind, in step with those: what its name makes it, unless that is left to its role */
    LwLinkedFiles *files;
};

/* `value` is 0 for a layer that is no IntGrid. */
char *lw_ldtk_dup_key(const char *layer, int value);
LwLdtkLayerType lw_ldtk_read_layer_type(LwNode layer);
/* An IntGrid layer's cells: a JSON list of that many whole numbers, or NULL if reading fails. */
const cJSON *lw_ldtk_read_cells(LwNode layer, int *columns, int *rows);

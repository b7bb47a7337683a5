/* Other tools' levels as missions. Open a file, show or choose among its levels and layers, then convert. */
#pragma once

#include "common/imported.h"
#include "grid/grid.h"

typedef enum {
    LW_IMPORT_TILED,
    LW_IMPORT_LDTK,
    LW_IMPORT_SOKOBAN_TEXT,
    LW_IMPORT_SOKOBAN_XML,
    LW_IMPORT_NUMBER_GRID,
    LW_IMPORT_STREET_MAP
} LwImportFormat;

typedef struct {
    int level;       /* counted from 0 */
    float cell_size; /* arena units to a cell or a tile's width; 0 for lw_import_get_default_cell_size() */
    GCancellable *cancellable; /* or NULL */
} LwImportOptions;

typedef struct LwImport LwImport;

/* The format is told from the contents. `cancellable` may be NULL. */
LwImport *lw_import_open(const char *path, GCancellable *cancellable, GError **error);
void lw_import_free(LwImport *import);

LwImportFormat lw_import_get_format(const LwImport *import);
const char *lw_import_format_label(LwImportFormat format);
float lw_import_get_default_cell_size(const LwImport *import);

/* At least 1. */
int lw_import_count_levels(const LwImport *import);
const char *lw_import_get_level_name(const LwImport *import, int level);
/* NULL for a Tiled map or an LDtk level. */
const LwGrid *lw_import_get_grid(const LwImport *import, int level);

/* Only Tiled and LDtk have layers. */
int lw_import_count_layers(const LwImport *import);
LwImportLayer *lw_import_get_layer(LwImport *import, int index);
/* Translated: "Tiles", "3 objects". */
char *lw_import_layer_dup_summary(const LwImportLayer *layer);
/* Gives `role` to each layer of that name, with or without its groups, or in a group of that name. If there
 * is none, the error lists the names. */
bool lw_import_choose_layer(LwImport *import, const char *name, LwLayerRole role, GError **error);

/* May be called again with other choices. Fails if there is no such level, a layer or a level's own file is
 * broken, or the result would be past a limit. */
LwImported *lw_import_convert(const LwImport *import, const LwImportOptions *options, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwImport, lw_import_free)

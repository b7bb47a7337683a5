/* Other tools' levels as missions. Open a file, show or choose among its levels and layers, then convert. */
#pragma once

#include "grid.h"
#include "mission/model/mission.h"

typedef enum { LW_IMPORT_TILED, LW_IMPORT_XSB, LW_IMPORT_NUMBER_GRID, LW_IMPORT_STREET_MAP } LwImportFormat;

/* What a layer's tiles, and those of its objects that have no class of ours, become. */
typedef enum { LW_LAYER_LEFT_OUT, LW_LAYER_BUILDINGS, LW_LAYER_BRIDGES } LwLayerRole;

typedef struct {
    char *name; /* with its groups: "City/Walls" */
    bool has_tiles;
    int object_count, classed_count; /* of an object layer: all, and those with a class of ours */
    LwLayerRole role;                /* the caller's to set; a layer named for walls or bridges starts so */
} LwImportLayer;

typedef struct {
    int level;       /* counted from 0 */
    float cell_size; /* arena units to a cell or a tile's width; 0 for lw_import_get_default_cell_size() */
    GCancellable *cancellable; /* or NULL */
} LwImportOptions;

typedef struct {
    LwMission *mission;          /* may be a draft with problems, such as no ship: see lw_mission_check() */
    GPtrArray *taken, *left_out; /* of translated sentences */
} LwImported;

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
/* NULL for a Tiled map. */
const LwGrid *lw_import_get_grid(const LwImport *import, int level);

/* Only a Tiled map has layers. */
int lw_import_count_layers(const LwImport *import);
LwImportLayer *lw_import_get_layer(LwImport *import, int index);
/* Gives `role` to each layer of that name, with or without its groups, or in a group of that name. If there
 * is none, the error lists the names. */
bool lw_import_choose_layer(LwImport *import, const char *name, LwLayerRole role, GError **error);

/* May be called again with other choices. Fails if there is no such level, a chosen layer is broken, or the
 * result would be past a limit. */
LwImported *lw_import_convert(const LwImport *import, const LwImportOptions *options, GError **error);
void lw_imported_free(LwImported *imported);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwImport, lw_import_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwImported, lw_imported_free)

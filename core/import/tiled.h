/* Tiled's JSON maps, from version 1.0 on. Lengths are in pixels until they are converted. */
#pragma once

#include "import-private.h"

typedef enum { LW_TILED_TILES, LW_TILED_OBJECTS, LW_TILED_IMAGE } LwTiledContent;

typedef struct {
    LwImportLayer choice;
    LwTiledContent content;
    const cJSON *node;
    double x, y; /* its groups' offsets and its own */
} LwTiledLayer;

/* Each layer and each object looks keys up in the map and its tilesets, so these are kept small. */
enum { LW_TILED_MAX_KEYS = 100, LW_TILED_MAX_TILE_PROPERTIES = 1000 };

/* The high bits of a tile's number say how it is flipped. */
#define LW_TILED_ID_MASK 0x0FFFFFFFu

bool lw_tiled_is_map(const cJSON *root);
/* Lists the layers of `import->json`. */
bool lw_tiled_read(LwImport *import, GError **error);
bool lw_tiled_convert(LwImported *imported, const LwImport *import, double cell, GCancellable *cancellable,
                      GError **error);

/* These give 0 and "" where the member is missing, of another type or overlong. */
double lw_tiled_number(const cJSON *object, const char *key);
const char *lw_tiled_text(const cJSON *object, const char *key);
/* Its "class", or "type" as that was called before 1.9 and is again since 1.10. */
const char *lw_tiled_class(const cJSON *object);
/* LW_KIND_COUNT if the class is none of ours. */
LwKind lw_tiled_kind_of(const char *class_name);

/* The tilesets within a map, indexed. */
typedef struct LwTilesets LwTilesets;

/* Fails if a tileset has a value of the wrong type, or is past a limit. */
bool lw_tilesets_check(const LwJson *json, GError **error);
LwTilesets *lw_tilesets_new(const cJSON *map);
void lw_tilesets_free(LwTilesets *tilesets);
/* The tileset of a tile object; NULL for any other. */
const cJSON *lw_tilesets_find(const LwTilesets *tilesets, const cJSON *object);
/* What its tileset says of a tile object's tile; or NULL. */
const cJSON *lw_tilesets_find_tile(const LwTilesets *tilesets, const cJSON *object);
/* An object's own class, or else its tile's. */
const char *lw_tilesets_class_of(const LwTilesets *tilesets, const cJSON *object);

/* A tile layer as a grid in which each tile is a wall, whose first cell is at `column` and `row` of the map.
 * The cells that it takes come off `budget`. */
LwGrid *lw_tiled_read_tiles(const LwJson *json, const cJSON *layer, gint64 *budget, int *column, int *row,
                            GError **error);

/* In arena units, to four decimals: finer than a pixel, and readable. */
float lw_tiled_tidy(double length);

/* One conversion. */
typedef struct {
    LwImported *imported;
    const LwImport *import;
    const LwTilesets *tilesets;
    GCancellable *cancellable;
    double scale;     /* arena units to a pixel */
    GHashTable *ids;  /* those given so far */
    GHashTable *said; /* notes that are made only once */
    int unlisted;     /* notes that there was no room for */
} LwTiledJob;

bool lw_tiled_take_objects(LwTiledJob *job, const LwTiledLayer *layer, GError **error);
/* Sets the object's fields, or with no object the mission's name, wind and rules, from custom properties. */
void lw_tiled_take_properties(LwTiledJob *job, const cJSON *node, LwObject *object);
/* Adds to what was left out, unless it is there already. Takes `note`. */
void lw_tiled_leave_out(LwTiledJob *job, char *note);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTilesets, lw_tilesets_free)

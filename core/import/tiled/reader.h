/* What the readers of a map's parts share. Each fails through its node. */
#pragma once

#include "map.h"

typedef struct {
    LwTiledMap *map;
    GHashTable
        *read_files;     /* a tree, to the tileset or template in it, or to NULL while that is being read */
    GHashTable *classes; /* a class's name, to its LwNode in the project */
    int object_count;
    gint64 property_count;
} LwTiledReader;

/* An array that the map owns. */
GArray *lw_tiled_new_array(LwTiledReader *reader, guint item_size);
double lw_tiled_read_pixels(LwNode node, const char *key, double usual);
/* Its "class", or "type" as that was called before 1.9 and is again since 1.10. */
const char *lw_tiled_read_class(LwNode node);
/* Counts one more object or tile, and fails past the limit. */
void lw_tiled_count_object(LwTiledReader *reader, LwNode node);

typedef enum { LW_TILED_TILESET_FILE, LW_TILED_TEMPLATE_FILE } LwTiledFileKind;
/* The LwTileset, or the LwTiledObject of a template, in the file that `from` names; NULL if it is missing. */
const void *lw_tiled_read_linked(LwTiledReader *reader, LwNode from, const char *reference,
                                 LwTiledFileKind kind);

/* read-tileset.c */
const LwTileset *lw_tiled_read_tileset(LwTiledReader *reader, LwNode node);
void lw_tiled_read_range(LwTiledReader *reader, LwNode node, GArray *ranges);

/* read-object.c. `ranges` says what the tiles' numbers mean in that file, and may be NULL. */
const GArray *lw_tiled_read_objects(LwTiledReader *reader, LwNode layer, const GArray *ranges);
const LwTiledObject *lw_tiled_read_template(LwTiledReader *reader, LwNode root);

/* read-properties.c */
/* Counts that many more, and fails past the limit. Returns whether reading may go on. */
bool lw_tiled_count_properties(LwTiledReader *reader, LwNode node, guint count);
void lw_tiled_read_project(LwTiledReader *reader, LwNode map);
const GArray *lw_tiled_read_properties(LwTiledReader *reader, LwNode node);
/* The defaults of the node's class, and then its own. */
const GArray *lw_tiled_read_all_properties(LwTiledReader *reader, LwNode node);
/* From a JSON object of names and values, as they were saved before 1.2. */
const GArray *lw_tiled_read_keyed_properties(LwTiledReader *reader, LwNode object);

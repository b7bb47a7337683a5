/* A map as it is once read, whichever way it was saved. Lengths are in pixels. The map owns all of it, and a
 * list that would be empty may be NULL. */
#pragma once

#include "import/common/linked-files.h"
#include "import/common/solidity.h"
#include "tiled.h"

enum { LW_TILED_MAX_PIXELS = 100000000 };

/* The high bits of a tile's number say how it is flipped. */
#define LW_FLIP_ACROSS 0x80000000u
#define LW_FLIP_DOWN 0x40000000u
#define LW_FLIP_DIAGONAL 0x20000000u
#define LW_TILE_ID_MASK 0x0FFFFFFFu

/* What a tileset says of one of its tiles. */
typedef struct {
    const char *class_name;
    double width, height; /* of its own image; 0 if that is not stated */
    const GArray *properties;
    const GArray *shapes; /* of LwTiledObject: its collision shapes */
    LwSolidity solidity;
} LwTile;

typedef struct {
    const char *name;
    double tile_width, tile_height; /* 0 if they are not stated */
    LwSourcePoint offset;
    LwSourcePoint anchor; /* of a tile object, from 0 to 1 across and down its image */
    bool is_collection, fits_grid, keeps_aspect;
    LwSolidity solidity; /* of the tiles that state none */
    GHashTable *tiles;   /* of LwTile, by id */
} LwTileset;

typedef struct {
    guint32 first;
    const LwTileset *tileset;
} LwTileRange;

/* A tile as it is used. */
typedef struct {
    guint32 number; /* with its flips; 0 for no tile */
    guint32 id;
    const LwTileset *tileset; /* never NULL, though it may say nothing; likewise `tile` */
    const LwTile *tile;
} LwTileUse;

typedef enum {
    LW_OUTLINE_RECTANGLE,
    LW_OUTLINE_POLYGON,
    LW_OUTLINE_POLYLINE,
    LW_OUTLINE_ELLIPSE,
    LW_OUTLINE_POINT,
    LW_OUTLINE_TEXT
} LwOutline;

/* With what it has from its template filled in, but for the list of properties. */
typedef struct LwTiledObject {
    int id;
    const char *name, *class_name;
    double x, y, width, height, rotation;
    LwOutline outline;
    LwSourceRect bounds; /* of a polygon or polyline, about its position */
    const GArray *parts; /* of LwSourceRect, if it is an upright polygon */
    LwTileUse tile;
    const GArray *properties;
    LwSolidity solidity;
    const struct LwTiledObject *template;
    bool lacks_template; /* its file is missing */
} LwTiledObject;

typedef struct {
    double x, y;           /* its groups' offsets and its own */
    LwKind named_kind;     /* what its name or its group's makes of objects with no class; or LW_KIND_COUNT */
    const GArray *objects; /* of LwTiledObject */
    const GArray *properties; /* its groups' and its own */
    const char *wall_hint;    /* as in LwSolidity */
    LwNode node;              /* of a tile layer, which is decoded only when it is converted */
} LwTiledLayer;

/* The defaults of a class in the project. */
typedef struct {
    const GArray *properties;
    LwSolidity solidity;
} LwTiledClass;

struct LwTiledMap {
    int columns, rows, tile_width, tile_height;
    bool is_infinite;
    const GArray *properties;
    GArray *ranges;             /* of LwTileRange, by `first` */
    GArray *layers;             /* of LwTiledLayer, in step with the caller's choices */
    GHashTable *class_defaults; /* a class's name, to its LwTiledClass */
    char *project_name;         /* of the file that those are from; or NULL */
    LwLinkedFiles *files;
    GPtrArray *arrays, *blocks, *tables; /* all that is lent out above */
};

LwTileUse lw_tiled_find_tile(const GArray *ranges, guint32 number);
/* Whether it is a point or a text, which only marks a place. */
bool lw_tiled_is_marker(const LwTiledObject *object);

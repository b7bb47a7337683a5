/* Drawings as PNG and SVG files. */
#pragma once

#include "city.h"
#include "evidence.h"
#include "players.h"

typedef enum { LW_PICTURE_PNG, LW_PICTURE_SVG } LwPictureFormat;

typedef void (*LwPictureFunc)(cairo_t *cr, double width, double height, const void *data);

/* The file's bytes. Fails if the picture is too large to hold. */
GBytes *lw_picture_encode(LwPictureFormat format, int width, int height, LwPictureFunc draw, const void *data,
                          GError **error);

enum { LW_MAX_PICTURE_SIDE = 8192 };

typedef struct {
    const LwMission *mission;
    const LwValidation *validation; /* or NULL for the bare map */
    const LwPalette *palette;
    LwGusts gusts;
    int side;                 /* the picture's longer side, in pixels; 0 to suit the arena */
    const GPtrArray *marked;  /* of the mission's LwObjects, to outline and name; or NULL */
    const LwPlayers *players; /* or NULL */
} LwMap;

/* The whole arena, with every layer. */
void lw_draw_map(cairo_t *cr, double width, double height, const LwMap *map);
/* The walls and one route, small: the shortcut's, or else the waiting pilot's. */
void lw_draw_route_sketch(cairo_t *cr, const LwPalette *palette, double width, double height,
                          const LwMission *mission, const LwValidation *validation, bool shortcut);
GBytes *lw_map_encode(const LwMap *map, LwPictureFormat format, GError **error);

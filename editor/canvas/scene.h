/* What stands still on the canvas: the city, its wind, tight gaps and the selection's outlines. It
 * compares the document with what it last drew, and repaints only round the differences. */
#pragma once

#include "document/document.h"
#include "draw/city.h"
#include "viewport.h"

typedef struct {
    LwGusts gusts;
    float grid; /* in units; 0 for none */
    bool streaks, sinking, gaps;
    bool is_editing; /* else there is no selection, no hidden group and no other painter */
} LwSceneStyle;

typedef struct LwScene LwScene;

LwScene *lw_scene_new(LwDocument *document);
void lw_scene_free(LwScene *scene);
/* Under the wind and the objects, or over them. */
typedef enum { LW_STILL_UNDER, LW_STILL_OVER } LwStillDepth;
typedef void (*LwStillPainter)(const LwPainter *painter, void *data);

void lw_scene_add_painter(LwScene *scene, LwStillDepth depth, LwStillPainter paint, void *data);
void lw_scene_spoil(LwScene *scene);
/* An LwObjectFilter, whose data is the document. */
bool lw_skip_hidden(const LwObject *object, void *document);
/* Returns the picture, without the ship and the capsules. It is good until the next call. */
cairo_surface_t *lw_scene_render(LwScene *scene, const LwViewport *viewport, int density, LwSceneStyle style);

/* The ring or the frame that marks an object, as a path. */
void lw_trace_outline(const LwPainter *painter, const LwRules *rules, const LwObject *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwScene, lw_scene_free)

/* What stands still on the canvas: the city, its wind, tight gaps and the selection's outlines. It
 * compares the document with what it last drew, and repaints only round the differences. */
#pragma once

#include "document/document.h"
#include "draw/city.h"
#include "viewport.h"

typedef struct {
    LwGusts gusts;
    float grid; /* in units; 0 for none */
    bool streaks, gaps, selection;
} LwSceneStyle;

typedef struct LwScene LwScene;

LwScene *lw_scene_new(LwDocument *document);
void lw_scene_free(LwScene *scene);
/* Returns the picture, without the ship and the capsules. It is good until the next call. */
cairo_surface_t *lw_scene_render(LwScene *scene, const LwViewport *viewport, int density, LwSceneStyle style);

/* The ring or the frame that marks an object, as a path. */
void lw_trace_outline(const LwPainter *painter, const LwRules *rules, const LwObject *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwScene, lw_scene_free)

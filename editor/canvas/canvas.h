/* The map: a cached still layer, with the tools' feedback and other people's overlays over it. */
#pragma once

#include "draw/city.h"
#include "scene.h"
#include "tools/toolbox.h"
#include "viewport.h"

#include <gtk/gtk.h>

#define LW_TYPE_CANVAS (lw_canvas_get_type())
G_DECLARE_FINAL_TYPE(LwCanvas, lw_canvas, LW, CANVAS, GtkWidget)

/* Call it once, before the canvas is shown. The canvas emits "tool-done" when the select tool should take
 * over, "refused" with a message, and "context-menu" with a place in pixels. */
void lw_canvas_set_document(LwCanvas *self, LwDocument *document);
/* Call lw_canvas_refresh() after changing it. */
LwToolbox *lw_canvas_get_toolbox(LwCanvas *self);
void lw_canvas_refresh(LwCanvas *self);
/* Shows what an aimed tool would do where the keys would act. */
void lw_canvas_show_aim(LwCanvas *self);

/* What the designer has chosen to see. */
typedef struct {
    LwGusts gusts;
    bool grid, gaps, sinking;
    bool tow_in_gust;
} LwCanvasOptions;

void lw_canvas_set_options(LwCanvas *self, LwCanvasOptions options);
/* While it is locked the canvas pans and zooms, but neither edits nor shows the selection. */
void lw_canvas_set_locked(LwCanvas *self, bool locked);
const LwViewport *lw_canvas_get_viewport(LwCanvas *self);
/* Where the pointer is, or opened the context menu. Returns false if it is elsewhere. */
bool lw_canvas_get_pointer(LwCanvas *self, LwSpot *at);

/* Called for each frame, with `cr` in the canvas's pixels, saved and restored round the call. */
typedef void (*LwCanvasOverlay)(cairo_t *cr, const LwViewport *viewport, void *data);

/* Overlays are drawn in the order added, over the city and under the ship and the capsules. Call
 * gtk_widget_queue_draw() when one changes: that keeps the still layer. None is called once the window has
 * begun to close. */
void lw_canvas_add_overlay(LwCanvas *self, LwCanvasOverlay overlay, void *data);
/* For what seldom changes. It is painted into the still layer, clipped to what needs it, and not while the
 * canvas is locked. Call lw_canvas_repaint() when it changes. */
void lw_canvas_add_still_painter(LwCanvas *self, LwStillDepth depth, LwStillPainter paint, void *data);
void lw_canvas_repaint(LwCanvas *self);

/* Pans and zooms as little as brings `place` into view, and flashes a ring round it. */
void lw_canvas_reveal(LwCanvas *self, LwRect place);
/* Pans, as cheaply as a drag does, so that `point` stays well inside the view, unless the whole arena does.
 */
void lw_canvas_follow(LwCanvas *self, LwVec point);
void lw_canvas_zoom_to_fit(LwCanvas *self);
void lw_canvas_zoom_to(LwCanvas *self, LwRect place);
/* Zooms in on the middle of the arena, if the view has fewer than `scale` pixels to a unit. */
void lw_canvas_zoom_at_least(LwCanvas *self, double scale);
/* About the pointer if it is over the canvas, else about the middle. */
void lw_canvas_zoom_by(LwCanvas *self, double factor);
/* Slides the map by that many pixels. */
void lw_canvas_pan(LwCanvas *self, double dx, double dy);

/* Shows `wind`, which is the mission's or an endless gust of it, as it is after `ticks` of a run that began
 * at `wind_start`: streaks, and the shadows of that cycle's gust. The cable preview then tows in that wind.
 */
void lw_canvas_show_moment(LwCanvas *self, const LwWind *wind, int wind_start, int ticks);
/* Goes back to the shadows that the designer chose. */
void lw_canvas_clear_moment(LwCanvas *self);

/* Leaves the ship and the capsules out, for an overlay that draws them in flight. */
void lw_canvas_set_bodies_hidden(LwCanvas *self, bool hidden);

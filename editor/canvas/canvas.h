/* The map: a cached still layer, with the tools' feedback and other people's overlays over it. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define LW_TYPE_CANVAS (lw_canvas_get_type())
G_DECLARE_FINAL_TYPE(LwCanvas, lw_canvas, LW, CANVAS, GtkWidget)

/* What the canvas shows. A point p of the arena is at pixel (p - corner) * scale. */
typedef struct {
    double scale; /* pixels to a unit */
    double corner_x, corner_y;
    int width, height; /* in pixels */
    bool dark;
} LwViewport;

LwRect lw_viewport_get_visible(const LwViewport *viewport);

/* Called for each frame, with `cr` in the canvas's pixels, saved and restored round the call. */
typedef void (*LwCanvasOverlay)(cairo_t *cr, const LwViewport *viewport, void *data);

/* Overlays are drawn in the order added, over the city and under the selection. Call gtk_widget_queue_draw()
 * when one changes: that keeps the still layer. None is called once the window has begun to close. */
void lw_canvas_add_overlay(LwCanvas *self, LwCanvasOverlay overlay, void *data);

const LwViewport *lw_canvas_get_viewport(LwCanvas *self);
/* Pans and zooms as little as brings `place` into view, and flashes a ring round it. */
void lw_canvas_reveal(LwCanvas *self, LwRect place);
/* Pans, as cheaply as a drag does, so that `point` stays well inside the view. */
void lw_canvas_follow(LwCanvas *self, LwVec point);
void lw_canvas_zoom_to_fit(LwCanvas *self);

/* Shows the wind and the blockades as they are after `ticks` of a run that began at `wind_start`: streaks,
 * and the shadows of that cycle's gust. The cable preview then tows in that wind. */
void lw_canvas_show_moment(LwCanvas *self, int wind_start, int ticks);
/* Goes back to the shadows that the designer chose. */
void lw_canvas_clear_moment(LwCanvas *self);

/* Leaves the ship and the capsules out, for an overlay that draws them in flight. */
void lw_canvas_set_bodies_hidden(LwCanvas *self, bool hidden);

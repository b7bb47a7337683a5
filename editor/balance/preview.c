#include "preview.h"

#include "draw/city.h"
#include "draw/evidence.h"

#include <glib/gi18n.h>

struct LwPreview {
    LwWorkspace *workspace;
    const LwSuggestion *suggestion;
    GtkWidget *notice;
};

static void paint(const LwPainter *painter, const LwSuggestion *suggestion)
{
    lw_draw_ground(painter, suggestion->mission, 1);
    lw_draw_shelter(painter, suggestion->mission, LW_GUSTS_BOTH);
    lw_draw_objects(painter, suggestion->mission, LW_KINDS_ALL, NULL, NULL);
    lw_draw_fix(painter, suggestion->validation, suggestion->places);
}

/* The city is painted several times faster on an image than on the canvas's own surface. */
static void draw(cairo_t *cr, const LwViewport *viewport, void *data)
{
    const LwPreview *self = data;
    if (!self->suggestion)
        return;
    int factor = gtk_widget_get_scale_factor(GTK_WIDGET(self->workspace->canvas));
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, viewport->width * factor, viewport->height * factor);
    cairo_surface_set_device_scale(image, factor, factor);
    LwPainter painter = lw_viewport_get_painter(viewport, cairo_create(image));
    paint(&painter, self->suggestion);
    cairo_destroy(painter.cr);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

void lw_preview_show(LwPreview *self, const LwSuggestion *suggestion)
{
    self->suggestion = suggestion;
    gtk_widget_set_visible(self->notice, suggestion != NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->workspace->canvas));
    if (!suggestion || suggestion->places->len == 0)
        return;
    LwRect changed = g_array_index(suggestion->places, LwRect, 0);
    for (guint i = 1; i < suggestion->places->len; i++)
        changed = lw_rect_union(changed, g_array_index(suggestion->places, LwRect, i));
    lw_canvas_reveal(self->workspace->canvas, changed);
}

LwPreview *lw_preview_new(LwWorkspace *workspace)
{
    LwPreview *self = g_new0(LwPreview, 1);
    self->workspace = workspace;
    self->notice = g_object_new(
        GTK_TYPE_LABEL, "label", _("Preview: your mission has not changed yet. Escape leaves it."), "halign",
        GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "visible", false, "can-target", false, NULL);
    gtk_widget_add_css_class(self->notice, "canvas-notice");
    lw_window_add_to_slot(workspace->window, LW_SLOT_OVER_CANVAS, self->notice);
    lw_canvas_add_overlay(workspace->canvas, draw, self);
    return self;
}

void lw_preview_free(LwPreview *self)
{
    g_free(self);
}

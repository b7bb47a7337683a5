#include "canvas-private.h"
#include "draw/evidence.h"
#include "feedback.h"
#include "rulers.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum { FLASH_MILLISECONDS = 1600, REVEAL_MARGIN = 48 };
/* Pixels to a unit, below which a revealed place is too small to make out. */
#define LEAST_REVEAL_SCALE 10.0

typedef struct {
    LwCanvasOverlay draw;
    void *data;
} Overlay;

G_DEFINE_FINAL_TYPE(LwCanvas, lw_canvas, GTK_TYPE_WIDGET)

static LwWindState get_moment(LwCanvas *self)
{
    return lw_wind_at(&self->moment_wind, self->wind_start + self->ticks);
}

static LwGusts get_gusts(LwCanvas *self)
{
    const LwWind *wind = &lw_document_get_mission(self->document)->wind;
    if (self->has_moment && wind->blows)
        return get_moment(self).toward == wind->toward ? LW_GUSTS_FIRST : LW_GUSTS_REVERSED;
    return self->options.gusts != LW_GUSTS_NONE && !wind->reverses ? LW_GUSTS_FIRST : self->options.gusts;
}

/* While the arena grows to the west or north, what is in it stays where it is on the screen. */
static void follow_shift(LwCanvas *self)
{
    LwSpot was = self->followed_shift, shift = self->toolbox->feedback.shift;
    if (self->is_releasing ||
        (was.on[LW_AXIS_X] == shift.on[LW_AXIS_X] && was.on[LW_AXIS_Y] == shift.on[LW_AXIS_Y]))
        return;
    self->viewport.corner_x += shift.on[LW_AXIS_X] - was.on[LW_AXIS_X];
    self->viewport.corner_y += shift.on[LW_AXIS_Y] - was.on[LW_AXIS_Y];
    self->followed_shift = shift;
    g_clear_pointer(&self->rulers, gsk_render_node_unref);
}

void lw_canvas_refresh(LwCanvas *self)
{
    follow_shift(self);
    const LwWind *wind = &lw_document_get_mission(self->document)->wind;
    bool is_gust = self->has_moment && wind->blows && get_moment(self).phase == LW_PHASE_GUST;
    self->toolbox->wind = (LwGhostWind){
        .gusting = is_gust || self->options.tow_in_gust,
        .toward = get_gusts(self) == LW_GUSTS_REVERSED ? lw_compass_opposite(wind->toward) : wind->toward,
    };

    static const char *const resize_cursors[3][3] = {{"nw-resize", "w-resize", "sw-resize"},
                                                     {"n-resize", NULL, "s-resize"},
                                                     {"ne-resize", "e-resize", "se-resize"}};
    LwHandle handle = self->toolbox->feedback.handle;
    const char *cursor = resize_cursors[handle.side[LW_AXIS_X] + 1][handle.side[LW_AXIS_Y] + 1];
    if (self->is_panning)
        cursor = "grabbing";
    else if (self->toolbox->tool != LW_TOOL_SELECT && !self->locked)
        cursor = "crosshair";
    GdkCursor *current = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (g_strcmp0(cursor, current ? gdk_cursor_get_name(current) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursor);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void draw_wind(LwCanvas *self, const LwPainter *painter)
{
    static const double strengths[] = {[LW_PHASE_WARNING] = 0.3, [LW_PHASE_GUST] = 1, [LW_PHASE_LULL] = 0};
    const LwWind *wind = &lw_document_get_mission(self->document)->wind;
    if (!wind->blows || !self->has_moment)
        return;
    LwWindState moment = get_moment(self);
    const LwWorld *world = strengths[moment.phase] > 0 ? lw_document_get_world(self->document) : NULL;
    if (world)
        lw_draw_streaks(painter, world, moment.toward, (self->wind_start + self->ticks) * (double)LW_DT,
                        strengths[moment.phase]);
}

static void draw_live(LwCanvas *self, cairo_t *cr)
{
    LwPainter painter = lw_viewport_get_painter(&self->viewport, cr);
    draw_wind(self, &painter);
    for (guint i = 0; i < self->overlays->len; i++) {
        const Overlay *overlay = &g_array_index(self->overlays, Overlay, i);
        cairo_save(cr);
        overlay->draw(cr, &self->viewport, overlay->data);
        cairo_restore(cr);
    }
    if (!self->bodies_hidden)
        lw_draw_objects(&painter, lw_document_get_mission(self->document),
                        LW_KINDS_MOVING & ~lw_document_get_hidden_kinds(self->document), lw_skip_hidden,
                        self->document);
    if (self->flash_timeout)
        lw_draw_focus(&painter, self->flash);
    if (self->locked)
        return;
    if (self->toolbox->ghost)
        lw_draw_ghost(&painter, self->toolbox->ghost, self->document, get_gusts(self));
    lw_draw_feedback(&painter, self->toolbox);
}

static void lw_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LwCanvas *self = LW_CANVAS(widget);
    const LwViewport *viewport = &self->viewport;
    if (viewport->width <= 0 || viewport->height <= 0)
        return;
    LwSceneStyle style = {
        .gusts = get_gusts(self),
        .grid = self->options.grid && !self->locked ? (float)self->toolbox->snapping.grid : 0,
        .streaks = !self->has_moment,
        .sinking = self->options.sinking && !self->locked && !self->has_moment,
        .gaps = self->options.gaps && !self->locked,
        .is_editing = !self->locked,
    };
    cairo_surface_t *still =
        lw_scene_render(self->scene, viewport, gtk_widget_get_scale_factor(widget), style);

    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)viewport->width, (float)viewport->height));
    cairo_set_source_surface(cr, still, 0, 0);
    cairo_paint(cr);
    draw_live(self, cr);
    cairo_destroy(cr);

    if (style.grid != self->rulers_grid)
        g_clear_pointer(&self->rulers, gsk_render_node_unref);
    self->rulers_grid = style.grid;
    if (!self->rulers)
        self->rulers = lw_rulers_new_node(widget, viewport, style.grid);
    gtk_snapshot_append_node(snapshot, self->rulers);
    if (self->has_pointer)
        lw_rulers_mark(snapshot, viewport, self->pointer);
}

static void set_viewport(LwCanvas *self, const LwViewport *viewport, bool keeps_fit)
{
    LwViewport was = self->viewport;
    self->viewport = *viewport;
    self->keeps_fit = keeps_fit;
    if (was.scale == viewport->scale && was.corner_x == viewport->corner_x &&
        was.corner_y == viewport->corner_y && was.width == viewport->width &&
        was.height == viewport->height && was.dark == viewport->dark)
        return;
    g_clear_pointer(&self->rulers, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static LwRect get_arena(LwCanvas *self)
{
    return lw_extent_to_rect(lw_extent_of_arena(lw_document_get_mission(self->document)));
}

static void lw_canvas_size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    LwCanvas *self = LW_CANVAS(widget);
    LwViewport viewport = self->viewport;
    viewport.width = width;
    viewport.height = height;
    if (self->keeps_fit && !self->toolbox->is_pressed)
        lw_viewport_fit(&viewport, get_arena(self));
    else if (self->locked) /* The panels fold after a flight has chosen its view. */
        lw_viewport_pan(&viewport, (width - self->viewport.width) / 2.0,
                        (height - self->viewport.height) / 2.0);
    set_viewport(self, &viewport, self->keeps_fit);
}

static void follow_style(LwCanvas *self)
{
    LwViewport viewport = self->viewport;
    viewport.dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    set_viewport(self, &viewport, self->keeps_fit);
}

static void lw_canvas_dispose(GObject *object)
{
    LwCanvas *self = LW_CANVAS(object);
    g_clear_handle_id(&self->flash_timeout, g_source_remove);
    g_clear_handle_id(&self->edge_scroll, g_source_remove);
    g_signal_handlers_disconnect_by_data(adw_style_manager_get_default(), self);
    G_OBJECT_CLASS(lw_canvas_parent_class)->dispose(object);
}

static void lw_canvas_finalize(GObject *object)
{
    LwCanvas *self = LW_CANVAS(object);
    g_clear_pointer(&self->toolbox, lw_toolbox_free);
    g_clear_pointer(&self->scene, lw_scene_free);
    g_clear_pointer(&self->rulers, gsk_render_node_unref);
    g_clear_object(&self->document);
    g_array_unref(self->overlays);
    G_OBJECT_CLASS(lw_canvas_parent_class)->finalize(object);
}

static void lw_canvas_class_init(LwCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = lw_canvas_dispose;
    G_OBJECT_CLASS(class)->finalize = lw_canvas_finalize;
    widget_class->snapshot = lw_canvas_snapshot;
    widget_class->size_allocate = lw_canvas_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);

    g_signal_new("tool-done", LW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("refused", LW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    g_signal_new("context-menu", LW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void lw_canvas_init(LwCanvas *self)
{
    self->overlays = g_array_new(false, false, sizeof(Overlay));
    self->viewport.scale = 1;
    self->keeps_fit = true;
    gtk_widget_set_focusable(GTK_WIDGET(self), true);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Map"), -1);
    lw_canvas_add_controllers(self);
    g_signal_connect_swapped(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style), self);
    follow_style(self);
}

static void on_changed(LwCanvas *self)
{
    follow_shift(self);
    if (self->keeps_fit && !lw_document_get_open_edit(self->document))
        lw_canvas_zoom_to_fit(self);
    lw_canvas_refresh(self);
}

void lw_canvas_set_document(LwCanvas *self, LwDocument *document)
{
    g_return_if_fail(!self->document);
    self->document = g_object_ref(document);
    self->toolbox = lw_toolbox_new(document);
    self->scene = lw_scene_new(document);
    g_signal_connect_object(document, "loaded", G_CALLBACK(lw_canvas_zoom_to_fit), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(lw_canvas_refresh), self,
                            G_CONNECT_SWAPPED);
}

LwToolbox *lw_canvas_get_toolbox(LwCanvas *self)
{
    return self->toolbox;
}

const LwViewport *lw_canvas_get_viewport(LwCanvas *self)
{
    return &self->viewport;
}

void lw_canvas_set_options(LwCanvas *self, LwCanvasOptions options)
{
    self->options = options;
    lw_canvas_refresh(self);
}

void lw_canvas_set_locked(LwCanvas *self, bool locked)
{
    if (locked && !self->locked)
        self->fits_when_unlocked = self->keeps_fit;
    else if (!locked && self->locked && self->fits_when_unlocked)
        lw_canvas_zoom_to_fit(self);
    self->locked = locked;
    lw_toolbox_choose(self->toolbox, self->toolbox->tool, self->toolbox->kind);
    lw_canvas_refresh(self);
}

void lw_canvas_add_overlay(LwCanvas *self, LwCanvasOverlay overlay, void *data)
{
    g_array_append_vals(self->overlays, &(Overlay){overlay, data}, 1);
}

void lw_canvas_add_still_painter(LwCanvas *self, LwStillDepth depth, LwStillPainter paint, void *data)
{
    lw_scene_add_painter(self->scene, depth, paint, data);
}

void lw_canvas_repaint(LwCanvas *self)
{
    lw_scene_spoil(self->scene);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void lw_canvas_zoom_to_fit(LwCanvas *self)
{
    LwViewport viewport = self->viewport;
    lw_viewport_fit(&viewport, get_arena(self));
    set_viewport(self, &viewport, true);
}

void lw_canvas_zoom_to(LwCanvas *self, LwRect place)
{
    LwViewport viewport = self->viewport;
    lw_viewport_fit(&viewport, lw_rect_grown(place, 3));
    set_viewport(self, &viewport, false);
}

void lw_canvas_zoom_at_least(LwCanvas *self, double scale)
{
    LwViewport viewport = self->viewport;
    if (viewport.scale >= scale)
        return;
    lw_viewport_zoom(&viewport, scale / viewport.scale, (LwPixel){0, 0});
    lw_viewport_include(&viewport, get_arena(self), MIN(viewport.width, viewport.height) / 2.0);
    set_viewport(self, &viewport, false);
}

void lw_canvas_zoom_by(LwCanvas *self, double factor)
{
    LwViewport viewport = self->viewport;
    lw_viewport_zoom(&viewport, factor,
                     self->has_pointer ? self->pointer
                                       : (LwPixel){viewport.width / 2.0, viewport.height / 2.0});
    set_viewport(self, &viewport, false);
    lw_canvas_track_pointer(self);
}

void lw_canvas_pan(LwCanvas *self, double dx, double dy)
{
    LwViewport viewport = self->viewport;
    lw_viewport_pan(&viewport, dx, dy);
    set_viewport(self, &viewport, false);
    lw_canvas_track_pointer(self);
}

static bool shows(const LwViewport *viewport, LwRect place)
{
    LwRect visible = lw_viewport_get_visible(viewport);
    return lw_rect_contains(visible, (LwVec){place.x0, place.y0}) &&
           lw_rect_contains(visible, (LwVec){place.x1, place.y1});
}

void lw_canvas_follow(LwCanvas *self, LwVec point)
{
    LwViewport viewport = self->viewport;
    if (shows(&viewport, get_arena(self)))
        return;
    lw_viewport_include(&viewport, lw_rect_around(point, 0), 0.3 * MIN(viewport.width, viewport.height));
    set_viewport(self, &viewport, false);
}

static gboolean end_flash(void *data)
{
    LwCanvas *self = data;
    self->flash_timeout = 0;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return G_SOURCE_REMOVE;
}

void lw_canvas_reveal(LwCanvas *self, LwRect place)
{
    LwViewport viewport = self->viewport, closest = self->viewport;
    lw_viewport_fit(&closest, lw_rect_grown(place, 1));
    double scale = MIN(MAX(viewport.scale, LEAST_REVEAL_SCALE), closest.scale);
    if (!shows(&viewport, place) || scale > viewport.scale) {
        LwView view = lw_viewport_get_view(&viewport);
        lw_viewport_zoom(&viewport, scale / viewport.scale, lw_view_to_pixel(&view, lw_rect_centre(place)));
        lw_viewport_include(&viewport, place, REVEAL_MARGIN);
        set_viewport(self, &viewport, false);
    }

    self->flash = place;
    g_clear_handle_id(&self->flash_timeout, g_source_remove);
    self->flash_timeout = g_timeout_add(FLASH_MILLISECONDS, end_flash, self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void lw_canvas_show_moment(LwCanvas *self, const LwWind *wind, int wind_start, int ticks)
{
    self->has_moment = true;
    self->moment_wind = *wind;
    self->wind_start = wind_start;
    self->ticks = ticks;
    lw_canvas_refresh(self);
}

void lw_canvas_clear_moment(LwCanvas *self)
{
    self->has_moment = false;
    lw_canvas_refresh(self);
}

void lw_canvas_set_bodies_hidden(LwCanvas *self, bool hidden)
{
    self->bodies_hidden = hidden;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

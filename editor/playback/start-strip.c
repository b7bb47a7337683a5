#include "start-strip.h"

#include "common/result-widgets.h"
#include "draw/strip.h"
#include "replays.h"

#include <glib/gi18n.h>

struct _LwStartStrip {
    AdwBin parent_instance;
    LwWorkspace *workspace;
    LwPilotKind pilot;
    GtkDrawingArea *cells;
    GtkRange *picker; /* unseen, over the cells: it brings the keys, the pointer and a value to speak */
};

G_DEFINE_FINAL_TYPE(LwStartStrip, lw_start_strip, ADW_TYPE_BIN)

static const LwFlightSet *get_flight_set(LwStartStrip *self)
{
    const LwValidation *validation = lw_live_verdict_get_validation(self->workspace->verdict);
    return validation ? validation->flight_sets[self->pilot] : NULL;
}

int lw_start_strip_get_flight(LwStartStrip *self)
{
    const LwFlightSet *flight_set = get_flight_set(self);
    int flight = lw_playback_get_wind_start(self->workspace->playback) / LW_START_STEP;
    return flight_set && flight < flight_set->count ? flight : 0;
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    LwStartStrip *self = data;
    bool playing = lw_playback_count_takes(self->workspace->playback) > 0;
    if (get_flight_set(self))
        lw_draw_start_strip(cr, lw_get_palette(), width, height, get_flight_set(self),
                            playing ? lw_start_strip_get_flight(self) : -1);
}

static void on_picked(LwStartStrip *self)
{
    int flight = (int)lround(gtk_range_get_value(self->picker));
    if (get_flight_set(self))
        lw_replays_play_pilot(self->workspace, self->pilot,
                              CLAMP(flight, 0, get_flight_set(self)->count - 1));
}

static void refresh(LwStartStrip *self)
{
    const LwFlightSet *flight_set = get_flight_set(self);
    gtk_widget_set_visible(GTK_WIDGET(self), flight_set && flight_set->count > 1);
    if (!flight_set)
        return;
    g_signal_handlers_block_by_func(self->picker, on_picked, self);
    /* Each whole value then lies in the middle of its cell. */
    gtk_range_set_range(self->picker, -0.5, flight_set->count - 0.5);
    gtk_range_set_value(self->picker, lw_start_strip_get_flight(self));
    g_signal_handlers_unblock_by_func(self->picker, on_picked, self);
    gtk_widget_queue_draw(GTK_WIDGET(self->cells));
}

static gboolean on_query_tooltip(LwStartStrip *self, int x, G_GNUC_UNUSED int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    const LwFlightSet *flight_set = get_flight_set(self);
    if (!flight_set)
        return false;
    int flight = by_keyboard ? lw_start_strip_get_flight(self)
                             : lw_start_strip_pick(flight_set, gtk_widget_get_width(GTK_WIDGET(self)), x);
    g_autofree char *text = g_strdup_printf(lw_flight_is_clean(&flight_set->flights[flight])
                                                ? _("Setting off %.2f s later is clean")
                                                : _("Setting off %.2f s later is not clean"),
                                            (double)flight * LW_START_STEP / LW_TICKS_PER_SECOND);
    gtk_tooltip_set_text(tooltip, text);
    return true;
}

static void lw_start_strip_class_init(LwStartStripClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/playback/start-strip.ui");
    gtk_widget_class_bind_template_child(widget_class, LwStartStrip, cells);
    gtk_widget_class_bind_template_child(widget_class, LwStartStrip, picker);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_query_tooltip);
}

static void lw_start_strip_init(LwStartStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void lw_start_strip_set_up(LwStartStrip *self, LwWorkspace *workspace, LwPilotKind pilot)
{
    self->workspace = workspace;
    self->pilot = pilot;
    g_autofree char *name = g_strdup_printf(_("Start time of “%s”"), lw_pilot_kind_label(pilot));
    lw_set_accessible_name(GTK_WIDGET(self->picker), name);
    gtk_drawing_area_set_draw_func(self->cells, draw, self, NULL);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(refresh), self);
    lw_workspace_connect(workspace, workspace->playback, "changed", G_CALLBACK(refresh), self);
}

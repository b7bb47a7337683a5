#include "timeline.h"

#include "common/result-widgets.h"
#include "event-lanes.h"
#include "run-text.h"

#include <glib/gi18n.h>

/* In the order of the list in timeline.ui. */
static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8};
enum { NORMAL_SPEED = 2 };

struct _LwTimeline {
    GtkBox parent_instance;
    LwWorkspace *workspace;
    LwPlayback *playback;
    GtkButton *play;
    GtkDrawingArea *lanes, *playhead;
    GtkRange *scrubber; /* unseen, over the lanes: it brings the keys, the pointer and a value to speak */
    GtkLabel *clock, *wind, *caption;
    GtkDropDown *speed;
    guint ticker;
    gint64 last_frame;
};

G_DEFINE_FINAL_TYPE(LwTimeline, lw_timeline, GTK_TYPE_BOX)

static void toggle(void *data, G_GNUC_UNUSED int value)
{
    LwPlayback *playback = LW_TIMELINE(data)->playback;
    lw_playback_set_playing(playback, !lw_playback_is_playing(playback));
}

static void step(void *data, int ticks)
{
    lw_playback_step(LW_TIMELINE(data)->playback, ticks);
}

static void jump(void *data, int direction)
{
    lw_playback_jump_to_event(LW_TIMELINE(data)->playback, direction > 0);
}

static void change_speed(void *data, int by)
{
    GtkDropDown *speed = LW_TIMELINE(data)->speed;
    int chosen = (int)gtk_drop_down_get_selected(speed) + by;
    gtk_drop_down_set_selected(speed, CLAMP(chosen, 0, (int)G_N_ELEMENTS(speeds) - 1));
}

static void stop(void *data, G_GNUC_UNUSED int value)
{
    lw_playback_stop(LW_TIMELINE(data)->playback);
}

static const LwCommand commands[] = {
    {"replay-toggle", N_("Play or Pause the Timeline"), "space", LW_GROUP_PLAY, .run = toggle},
    {"replay-back", N_("One Tick Back"), "comma", LW_GROUP_PLAY, .run = step, .value = -1},
    {"replay-forward", N_("One Tick Forward"), "period", LW_GROUP_PLAY, .run = step, .value = 1},
    {"replay-previous-event", N_("Previous Event"), "less", LW_GROUP_PLAY, .run = jump, .value = -1},
    {"replay-next-event", N_("Next Event"), "greater", LW_GROUP_PLAY, .run = jump, .value = 1},
    {"replay-slower", N_("Slower"), "bracketleft", LW_GROUP_PLAY, .run = change_speed, .value = -1},
    {"replay-faster", N_("Faster"), "bracketright", LW_GROUP_PLAY, .run = change_speed, .value = 1},
    {"replay-stop", N_("Stop the Timeline"), "<Shift>space", LW_GROUP_PLAY, .run = stop},
};

static void enable_commands(LwTimeline *self)
{
    bool usable = gtk_widget_get_visible(GTK_WIDGET(self)) && lw_playback_get_length(self->playback) > 0;
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        lw_window_enable_command(self->workspace->window, commands[i].name,
                                 usable &&
                                     (commands[i].run != stop || lw_playback_is_engaged(self->playback)));
    gtk_widget_set_sensitive(GTK_WIDGET(self->scrubber), usable);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED void *data)
{
    LwTimeline *self = LW_TIMELINE(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock),
           elapsed = self->last_frame ? now - self->last_frame : 0;
    self->last_frame = now;
    lw_playback_advance(self->playback, (double)elapsed / G_USEC_PER_SEC);
    return G_SOURCE_CONTINUE;
}

static void keep_time(LwTimeline *self, bool playing)
{
    if (playing && !self->ticker) {
        self->last_frame = 0;
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    } else if (!playing && self->ticker) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
        self->ticker = 0;
    }
}

static char *dup_caption(LwPlayback *playback)
{
    GString *caption = g_string_new(NULL);
    for (int i = 0; i < lw_playback_count_takes(playback); i++) {
        const LwTake *take = lw_playback_get_take(playback, i);
        g_autofree char *summary =
            lw_run_dup_summary(lw_recording_get_end(take->recording), lw_playback_get_world(playback));
        g_autoptr(GString) line = g_string_new(summary);
        g_string_replace(line, "\n", " · ", 0);
        if (i > 0)
            g_string_append_c(caption, '\n');
        g_string_append_printf(caption, _("%s: %s"), take->name, line->str);
    }
    return g_string_free(caption, false);
}

static void on_scrubbed(LwTimeline *self)
{
    double position = gtk_range_get_value(self->scrubber);
    lw_playback_set_playing(self->playback, false);
    lw_playback_seek(self->playback, position);
}

static void on_changed(LwTimeline *self)
{
    bool playing = lw_playback_is_playing(self->playback);
    keep_time(self, playing);
    gtk_button_set_icon_name(self->play,
                             playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");

    g_autofree char *caption = dup_caption(self->playback);
    lw_label_set_or_hide(self->caption, caption);
    gtk_drawing_area_set_content_height(self->lanes, lw_event_lanes_get_height(self->playback));
    gtk_widget_queue_draw(GTK_WIDGET(self->lanes));
    enable_commands(self);
}

static void on_moved(LwTimeline *self)
{
    double position = lw_playback_get_position(self->playback);
    g_signal_handlers_block_by_func(self->scrubber, on_scrubbed, self);
    gtk_range_set_range(self->scrubber, 0, MAX(1, lw_playback_get_length(self->playback)));
    gtk_range_set_value(self->scrubber, position);
    g_signal_handlers_unblock_by_func(self->scrubber, on_scrubbed, self);
    gtk_widget_queue_draw(GTK_WIDGET(self->playhead));
    /* Hundredths show a single tick's step, but are a blur while it plays. */
    lw_label_printf(self->clock, _("%.*f s"), lw_playback_is_playing(self->playback) ? 1 : 2,
                    floor(position) / LW_TICKS_PER_SECOND);
    g_autofree char *wind =
        lw_wind_dup_text(lw_playback_get_wind(self->playback), lw_playback_get_wind_state(self->playback));
    gtk_label_set_text(self->wind, wind);
}

static void on_speed_chosen(LwTimeline *self)
{
    if (self->playback)
        lw_playback_set_speed(self->playback, speeds[gtk_drop_down_get_selected(self->speed)]);
}

static gboolean on_query_tooltip(LwTimeline *self, int x, int y, G_GNUC_UNUSED gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    g_autofree char *text =
        lw_event_lanes_dup_text(self->playback, gtk_widget_get_width(GTK_WIDGET(self->lanes)), x, y);
    if (!text)
        return false;
    gtk_tooltip_set_text(tooltip, text);
    return true;
}

static void draw_lanes(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, G_GNUC_UNUSED int height,
                       void *data)
{
    LwWorkspace *workspace = data;
    const LwValidation *validation = lw_live_verdict_get_current(workspace->verdict);
    lw_event_lanes_draw(workspace->playback, validation ? validation->proof : NULL, cr, lw_get_palette(),
                        width);
}

static void draw_playhead(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width,
                          G_GNUC_UNUSED int height, void *data)
{
    lw_event_lanes_draw_playhead(data, cr, lw_get_palette(), width);
}

static void lw_timeline_class_init(LwTimelineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/playback/timeline.ui");
    gtk_widget_class_bind_template_child(widget_class, LwTimeline, play);
    gtk_widget_class_bind_template_child(widget_class, LwTimeline, lanes);
    gtk_widget_class_bind_template_child(widget_class, LwTimeline, playhead);
    gtk_widget_class_bind_template_child(widget_class, LwTimeline, scrubber);
    gtk_widget_class_bind_template_child(widget_class, LwTimeline, clock);
    gtk_widget_class_bind_template_child(widget_class, LwTimeline, wind);
    gtk_widget_class_bind_template_child(widget_class, LwTimeline, caption);
    gtk_widget_class_bind_template_child(widget_class, LwTimeline, speed);
    gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
    gtk_widget_class_bind_template_callback(widget_class, on_speed_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_query_tooltip);
}

static void lw_timeline_init(LwTimeline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drop_down_set_selected(self->speed, NORMAL_SPEED);
    lw_set_accessible_name(GTK_WIDGET(self->speed), _("Speed"));
}

GtkWidget *lw_timeline_attach(LwWorkspace *workspace)
{
    LwTimeline *self = g_object_new(LW_TYPE_TIMELINE, NULL);
    self->workspace = workspace;
    self->playback = workspace->playback;
    gtk_drawing_area_set_draw_func(self->lanes, draw_lanes, workspace, NULL);
    gtk_drawing_area_set_draw_func(self->playhead, draw_playhead, self->playback, NULL);
    lw_window_add_commands(workspace->window, commands, G_N_ELEMENTS(commands), self);
    lw_window_add_to_slot(workspace->window, LW_SLOT_BELOW_CANVAS, GTK_WIDGET(self));
    lw_workspace_connect(workspace, self->playback, "changed", G_CALLBACK(on_changed), self);
    lw_workspace_connect(workspace, self->playback, "moved", G_CALLBACK(on_moved), self);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(gtk_widget_queue_draw),
                         self->lanes);
    lw_workspace_connect(workspace, self, "notify::visible", G_CALLBACK(enable_commands), self);
    on_changed(self);
    on_moved(self);
    return GTK_WIDGET(self);
}

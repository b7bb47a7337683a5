#include "playtest.h"

#include "common/keyboard.h"
#include "common/result-widgets.h"
#include "draw/run.h"
#include "flight-keys.h"
#include "hud.h"
#include "last-flight.h"
#include "sounds.h"
#include "window/preferences.h"

#include <glib/gi18n.h>

/* Any smaller and the ship cannot be steered by eye. */
#define LEAST_PIXELS_PER_UNIT 10.0

struct LwPlaytest {
    LwWorkspace *workspace;
    GtkWidget *timeline;
    LwHud *hud;
    LwResultCard *card;
    AdwButtonContent *button;
    LwLastFlight *last_flight;
    bool muted;

    LwSession *session; /* NULL between play-tests */
    LwHeadStart head_start;
    LwScorer scorer;
    void *scorer_data;
    guint ticker;
    gint64 last_frame;
};

static void show(LwPlaytest *self)
{
    const LwRun *run = lw_session_get_run(self->session);
    lw_hud_show(self->hud, self->session);
    lw_canvas_show_moment(self->workspace->canvas, &lw_workspace_get_mission(self->workspace)->wind,
                          run->wind_start, run->ticks);
    float share;
    const LwRun *before = lw_session_get_previous_run(self->session, &share);
    lw_canvas_follow(self->workspace->canvas, lw_lerp(before->ship.at, run->ship.at, share));
    gtk_widget_queue_draw(GTK_WIDGET(self->workspace->canvas));
}

/* Where a body was lost, or else where the ship is. */
static LwVec find_last_scene(const LwSession *session)
{
    const LwRun *run = lw_session_get_run(session);
    const LwWorldSpec *spec = lw_world_get_spec(lw_session_get_world(session));
    for (int i = 0; i < spec->capsule_count && run->ship.health > 0; i++)
        if (run->outcome == LW_LOST && spec->capsules[i].required && run->capsules[i].health == 0)
            return run->capsules[i].at;
    return run->ship.at;
}

static void finish(LwPlaytest *self)
{
    const LwRun *run = lw_session_get_run(self->session);
    const LwValidation *validation =
        lw_session_is_ahead(self->session) ? NULL : lw_live_verdict_get_current(self->workspace->verdict);
    LwStanding standing = self->scorer ? self->scorer(run, self->scorer_data) : (LwStanding){0};
    if (!lw_session_is_ahead(self->session))
        lw_last_flight_set(self->last_flight, lw_session_get_replay(self->session));

    LwVec scene = find_last_scene(self->session);
    lw_canvas_follow(self->workspace->canvas, scene);
    const LwViewport *viewport = lw_canvas_get_viewport(self->workspace->canvas);
    LwView view = lw_viewport_get_view(viewport);
    lw_result_card_keep_clear_of(self->card, lw_view_to_pixel(&view, scene), viewport->width,
                                 viewport->height);
    lw_result_card_show(self->card, self->session, validation ? validation->par_seconds : 0, &standing);
    g_clear_error(&standing.save_error);
}

static gboolean on_frame(G_GNUC_UNUSED GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    LwPlaytest *self = data;
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    LwCue cue = lw_session_advance(self->session, self->last_frame ? now - self->last_frame : 0);
    self->last_frame = now;
    if (!self->muted)
        lw_play_cue(cue);
    show(self);
    bool over = lw_session_is_over(self->session);
    if (!over && !lw_session_is_paused(self->session))
        return G_SOURCE_CONTINUE;
    self->ticker = 0;
    if (over)
        finish(self);
    return G_SOURCE_REMOVE;
}

static void run_clock(LwPlaytest *self)
{
    if (self->ticker)
        return;
    self->last_frame = 0;
    self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self->hud), on_frame, self, NULL);
}

static void drop_session(LwPlaytest *self)
{
    if (self->ticker)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self->hud), self->ticker);
    self->ticker = 0;
    if (self->session && !lw_session_is_ahead(self->session) && !lw_session_is_over(self->session) &&
        lw_session_get_run(self->session)->ticks > 0)
        lw_last_flight_set(self->last_flight, lw_session_get_replay(self->session));
    g_clear_pointer(&self->session, lw_session_free);
}

static void show_mode(LwPlaytest *self, bool flying)
{
    LwWorkspace *workspace = self->workspace;
    workspace->play_testing = flying;
    lw_window_set_editing_locked(workspace->window, flying);
    lw_window_enable_command(workspace->window, "play-restart", flying);
    lw_window_enable_command(workspace->window, "play-here", !flying);
    lw_canvas_set_bodies_hidden(workspace->canvas,
                                flying || lw_playback_count_takes(workspace->playback) > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->card), false);
    gtk_widget_set_visible(GTK_WIDGET(self->hud), flying);
    gtk_widget_set_visible(self->timeline, !flying);
    adw_button_content_set_label(self->button, flying ? _("Stop") : _("Play"));
    adw_button_content_set_icon_name(self->button, flying ? "media-playback-stop-symbolic"
                                                          : "media-playback-start-symbolic");
    lw_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self->button)),
                           flying ? _("Stop the Play-Test") : _("Play-Test"));
    gtk_widget_grab_focus(GTK_WIDGET(workspace->canvas));
    gtk_widget_queue_draw(GTK_WIDGET(workspace->canvas));
}

static LwWorld *compile(LwPlaytest *self)
{
    return lw_workspace_compile(self->workspace, _("The Mission Cannot Be Flown Yet"));
}

/* Takes `session`. */
static void begin_session(LwPlaytest *self, LwSession *session)
{
    drop_session(self);
    lw_playback_stop(self->workspace->playback);
    self->session = session;
    show_mode(self, true);
    lw_canvas_zoom_at_least(self->workspace->canvas, LEAST_PIXELS_PER_UNIT);
    show(self);
}

static void start(LwPlaytest *self, int wind_start)
{
    LwWorld *world = compile(self);
    if (world)
        begin_session(self, lw_session_new(world, wind_start));
}

static int find_selected_capsule(LwDocument *document)
{
    const LwMission *mission = lw_document_get_mission(document);
    for (int i = 0; i < lw_mission_count(mission, LW_KIND_CAPSULE); i++)
        if (lw_document_is_selected(document, lw_mission_get(mission, LW_KIND_CAPSULE, i)->uid))
            return i;
    return LW_NO_CAPSULE;
}

static void start_here(void *data, G_GNUC_UNUSED int value)
{
    LwPlaytest *self = data;
    LwWorkspace *workspace = self->workspace;
    g_autoptr(LwWorld) world = compile(self);
    if (!world)
        return;
    LwSpot pointer;
    LwVec place = lw_canvas_get_pointer(workspace->canvas, &pointer)
                      ? lw_spot_to_vec(pointer)
                      : lw_rect_centre(lw_viewport_get_visible(lw_canvas_get_viewport(workspace->canvas)));
    int capsule = find_selected_capsule(workspace->document);
    if (capsule == LW_NO_CAPSULE)
        capsule = lw_head_start_choose_capsule(world, place);
    g_autoptr(GError) error = NULL;
    if (lw_head_start_plan(&self->head_start, world, lw_workspace_get_mission(workspace), place, capsule,
                           &error))
        begin_session(self, lw_session_new_ahead(g_steal_pointer(&world), &self->head_start));
    else
        lw_window_toast(workspace->window, error->message);
}

void lw_playtest_start_scored(LwPlaytest *self, LwScorer scorer, void *data)
{
    start(self, 0);
    self->scorer = self->session ? scorer : NULL;
    self->scorer_data = data;
}

void lw_playtest_stop(LwPlaytest *self)
{
    if (!self->session)
        return;
    drop_session(self);
    self->scorer = NULL;
    lw_canvas_clear_moment(self->workspace->canvas);
    show_mode(self, false);
}

/* A flight sets off where the wind's cycle has been scrubbed to, or when the replay on show did. */
static void toggle(void *data, G_GNUC_UNUSED int value)
{
    LwPlaytest *self = data;
    LwPlayback *playback = self->workspace->playback;
    if (self->session)
        lw_playtest_stop(self);
    else if (lw_playback_count_takes(playback) > 0)
        start(self, lw_playback_get_wind_start(playback));
    else
        start(self, (int)lw_playback_get_position(playback));
}

static void restart(void *data, G_GNUC_UNUSED int value)
{
    LwPlaytest *self = data;
    if (lw_session_is_ahead(self->session))
        begin_session(self,
                      lw_session_new_ahead(lw_mission_compile(lw_workspace_get_mission(self->workspace)),
                                           &self->head_start));
    else
        start(self, lw_session_get_run(self->session)->wind_start);
}

static void mute(void *data, int muted)
{
    ((LwPlaytest *)data)->muted = muted;
    lw_preferences_set_muted(muted);
}

static gboolean run_flight_key(LwPlaytest *self, guint key)
{
    switch (key) {
    case GDK_KEY_Escape:
        lw_playtest_stop(self);
        return true;
    case GDK_KEY_r:
        restart(self, 0);
        return true;
    case GDK_KEY_p:
        lw_session_pause(self->session);
        return true;
    case GDK_KEY_m:
        return gtk_widget_activate_action(GTK_WIDGET(self->hud), "win.mute", NULL);
    default:
        return false;
    }
}

static gboolean on_key_pressed(LwPlaytest *self, guint key, guint code, GdkModifierType modifiers)
{
    if (!self->session || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return false;
    LwControl control = lw_control_of_key(key, code);
    if (control == LW_CONTROL_COUNT)
        return run_flight_key(self, lw_latin_key(key, code));
    /* A key that is still down from the flight must not work the result card's buttons. */
    if (lw_session_is_over(self->session))
        return lw_session_is_held(self->session, control);
    lw_session_press(self->session, control);
    run_clock(self);
    return true;
}

static void on_key_released(LwPlaytest *self, guint key, guint code)
{
    if (self->session && lw_control_of_key(key, code) != LW_CONTROL_COUNT)
        lw_session_release(self->session, lw_control_of_key(key, code));
}

/* Another window would get the releases. */
static void on_window_activity(LwPlaytest *self)
{
    if (self->session && !gtk_window_is_active(GTK_WINDOW(self->workspace->window)))
        lw_session_pause(self->session);
}

static void on_playback_changed(LwPlaytest *self)
{
    if (lw_playback_count_takes(self->workspace->playback) > 0)
        lw_playtest_stop(self);
}

static void draw(cairo_t *cr, const LwViewport *viewport, void *data)
{
    const LwPlaytest *self = data;
    if (!self->session)
        return;
    LwPainter painter = lw_viewport_get_painter(viewport, cr);
    LwRunStyle style = {.shelter_marks = true};
    style.before = lw_session_get_previous_run(self->session, &style.share);
    lw_draw_run(&painter, lw_session_get_world(self->session), lw_session_get_run(self->session), &style);
}

void lw_playtest_free(LwPlaytest *self)
{
    lw_session_free(self->session);
    lw_last_flight_free(self->last_flight);
    g_free(self);
}

static void add_widgets(LwPlaytest *self)
{
    LwWindow *window = self->workspace->window;
    self->hud = g_object_new(LW_TYPE_HUD, NULL);
    self->card = g_object_new(LW_TYPE_RESULT_CARD, NULL);
    self->button = g_object_new(ADW_TYPE_BUTTON_CONTENT, "label", _("Play"), "icon-name",
                                "media-playback-start-symbolic", NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", self->button, "action-name", "win.play-test",
                                     "tooltip-text", _("Fly the Mission Yourself (P)"), NULL);
    lw_set_accessible_name(button, _("Play-Test"));
    lw_window_add_to_slot(window, LW_SLOT_HEADER, button);
    lw_window_add_to_slot(window, LW_SLOT_BELOW_CANVAS, GTK_WIDGET(self->hud));
    lw_window_add_to_slot(window, LW_SLOT_OVER_CANVAS, GTK_WIDGET(self->card));

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_name(keys, "flight-keys");
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    lw_workspace_connect(self->workspace, keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    lw_workspace_connect(self->workspace, keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
}

LwPlaytest *lw_playtest_new(LwWorkspace *workspace, GtkWidget *timeline)
{
    static const LwCommand commands[] = {
        {"play-test", N_("Play-Test"), "p|<Control>Return", LW_GROUP_PLAY, .run = toggle},
        {"play-here", N_("Play from Here"), "<Shift>p", LW_GROUP_PLAY, .run = start_here},
        {"play-restart", N_("Restart the Play-Test"), NULL, LW_GROUP_PLAY, .run = restart},
        {"mute", N_("Mute Sounds"), "m", LW_GROUP_PLAY, .run = mute, .kind = LW_COMMAND_TOGGLE_OFF},
    };
    LwPlaytest *self = g_new(LwPlaytest, 1);
    *self = (LwPlaytest){.workspace = workspace, .timeline = timeline};
    lw_window_add_commands(workspace->window, commands, G_N_ELEMENTS(commands), self);
    lw_window_enable_command(workspace->window, "play-restart", false);
    add_widgets(self);
    if (lw_preferences_get_muted())
        g_action_group_activate_action(G_ACTION_GROUP(workspace->window), "mute", NULL);
    lw_canvas_add_overlay(workspace->canvas, draw, self);
    lw_workspace_connect(workspace, workspace->document, "loaded", G_CALLBACK(lw_playtest_stop), self);
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(lw_playtest_stop), self);
    lw_workspace_connect(workspace, workspace->playback, "changed", G_CALLBACK(on_playback_changed), self);
    lw_workspace_connect(workspace, workspace->window, "notify::is-active", G_CALLBACK(on_window_activity),
                         self);
    g_signal_connect_swapped(workspace->window, "closing", G_CALLBACK(drop_session), self);
    /* After the above, so that it forgets a flight that a load has just cut short. */
    self->last_flight = lw_last_flight_new(workspace);
    return self;
}

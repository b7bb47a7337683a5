#include "replays.h"

#include "draw/evidence.h"
#include "draw/run.h"
#include "mission/format/replay-file.h"
#include "verdict/shortcut.h"
#include "workspace/file-names.h"

#include <glib/gi18n.h>

/* How long the mark of a hurt stays on the map. */
enum { HURT_MARK_TICKS = 45 };

static void add_pilot(LwWorkspace *workspace, LwPilotKind pilot, int index)
{
    const LwValidation *validation = lw_live_verdict_get_current(workspace->verdict);
    const LwFlightSet *flight_set = validation ? validation->flight_sets[pilot] : NULL;
    if (!flight_set || index >= flight_set->count || !flight_set->flights[index].replay)
        return;
    const LwFlight *flight = &flight_set->flights[index];
    lw_playback_add_take(workspace->playback, lw_pilot_kind_label(pilot), validation, pilot, flight->replay,
                         flight->end.conditions);
}

void lw_replays_play_pilot(LwWorkspace *workspace, LwPilotKind pilot, int flight)
{
    if (!lw_live_verdict_get_current(workspace->verdict))
        return;
    g_autoptr(LwWorld) world = lw_mission_compile(lw_workspace_get_mission(workspace));
    bool crossing = lw_pilot_kind_is_crossing(pilot);
    lw_playback_begin_takes(workspace->playback,
                            crossing ? lw_endless_gust_new(world, lw_pilot_kind_get_gust(pilot))
                                     : g_steal_pointer(&world));
    add_pilot(workspace, pilot, flight);
    const LwValidation *validation = lw_live_verdict_get_current(workspace->verdict);
    LwPilotKind hasty =
        lw_pilot_shows_shortcut(validation, LW_PILOT_BLIND) ? LW_PILOT_BLIND : LW_PILOT_RUSHING;
    if (!crossing)
        add_pilot(workspace,
                  pilot == LW_PILOT_WAITING || pilot == LW_PILOT_REORDERED ? hasty : LW_PILOT_WAITING,
                  flight);
    lw_playback_set_playing(workspace->playback, true);
}

static int find_spoilt_flight(const LwFlightSet *flight_set)
{
    for (int i = 0; flight_set && i < flight_set->count; i++)
        if (!lw_flight_is_clean(&flight_set->flights[i]))
            return i;
    return 0;
}

void lw_replays_play_verdict(LwWorkspace *workspace)
{
    const LwValidation *validation = lw_live_verdict_get_current(workspace->verdict);
    if (!validation)
        return;
    LwFlightSet *const *flight_sets = validation->flight_sets;
    if (validation->seal)
        lw_canvas_reveal(workspace->canvas, validation->seal->place);
    else if (validation->hinge_capsules)
        lw_canvas_reveal(workspace->canvas, validation->hinge);
    else if (validation->verdict == LW_VERDICT_SHORTCUT)
        lw_replays_play_pilot(workspace, validation->shortcut.pilot, 0);
    else if (flight_sets[LW_PILOT_WAITING])
        lw_replays_play_pilot(
            workspace, LW_PILOT_WAITING,
            validation->lucky_start
                ? 0
                : find_spoilt_flight(
                      flight_sets[validation->verdict == LW_VERDICT_UNSOLVED ? LW_PILOT_WAITING
                                                                             : LW_PILOT_RUSHING]));
}

void lw_replays_play(LwWorkspace *workspace, const char *name, const LwReplay *replay)
{
    LwWorld *world = lw_workspace_compile(workspace, _("The Replay Cannot Be Played"));
    if (!world)
        return;
    lw_playback_begin_takes(workspace->playback, world);
    lw_playback_add_take(workspace->playback, name, NULL, LW_PILOT_COUNT, replay, LW_FULL_GAME);
    /* That ends any play-test, whose flight may have taken the place of `replay`. */
    int wind_start = lw_playback_get_wind_start(workspace->playback);
    if (wind_start % LW_START_STEP == 0)
        add_pilot(workspace, LW_PILOT_WAITING, wind_start / LW_START_STEP);
    lw_playback_set_playing(workspace->playback, true);
}

void lw_replays_pin(LwWorkspace *workspace, LwPinRole role, const char *name, const LwReplay *replay)
{
    g_autoptr(GError) error = NULL;
    LwMission *mission = lw_document_begin(workspace->document, _("Pin Flight"));
    if (lw_mission_add_pin(mission, lw_pin_new_replay(role, name, replay), &error)) {
        lw_document_commit(workspace->document);
        lw_window_toast(workspace->window,
                        role == LW_PIN_HINT ? _("Pinned as a route hint") : _("Pinned as a known exploit"));
    } else {
        lw_document_cancel(workspace->document);
        lw_window_show_error(workspace->window, _("The Flight Was Not Pinned"), error->message);
    }
}

static float get_ship_y(LwPlayback *playback, int index)
{
    LwRun run;
    lw_recording_seek(lw_playback_get_take(playback, index)->recording,
                      (int)lw_playback_get_position(playback), &run);
    return run.ship.at.y;
}

/* Two labels point away from each other. Ships that fly abreast do not make them change sides. */
static bool has_label_below(LwPlayback *playback, int index)
{
    const float abreast = 0.75f;
    bool lead_is_south =
        lw_playback_count_takes(playback) > 1 && get_ship_y(playback, 0) > get_ship_y(playback, 1) + abreast;
    return lead_is_south == (index == 0);
}

static void draw_take(const LwPainter *painter, LwPlayback *playback, int index)
{
    const LwTake *take = lw_playback_get_take(playback, index);
    double position = lw_playback_get_position(playback);
    int tick = (int)position;
    LwRun before, after;
    lw_recording_seek(take->recording, tick, &before);
    lw_recording_seek(take->recording, position > tick ? tick + 1 : tick, &after);
    LwRunStyle style = {
        .ghost = index > 0,
        .colour = take->pilot < LW_PILOT_COUNT ? lw_palette_get_pilot(painter->palette, take->pilot) : 0,
        .label = take->name,
        .label_below = has_label_below(playback, index),
        .shelter_marks = index == 0,
        .before = &before,
        .share = (float)(position - tick)};
    lw_draw_run(painter, lw_playback_get_world(playback), &after, &style);

    const GArray *events = lw_recording_get_events(take->recording);
    for (guint i = 0; i < events->len; i++) {
        const LwEvent *event = &g_array_index(events, LwEvent, i);
        if (event->kind == LW_EVENT_HURT && event->tick < tick && tick < event->tick + HURT_MARK_TICKS)
            lw_draw_hurt(painter, event->at);
    }
}

static void draw(cairo_t *cr, const LwViewport *viewport, void *data)
{
    LwWorkspace *workspace = data;
    LwPainter painter = lw_viewport_get_painter(viewport, cr);
    for (int i = lw_playback_count_takes(workspace->playback) - 1; i >= 0; i--)
        draw_take(&painter, workspace->playback, i);
}

static void on_moved(LwWorkspace *workspace)
{
    LwPlayback *playback = workspace->playback;
    int tick = (int)lw_playback_get_position(playback);
    if (lw_playback_is_engaged(playback))
        lw_canvas_show_moment(workspace->canvas, lw_playback_get_wind(playback),
                              lw_playback_get_wind_start(playback), tick);
    else
        lw_canvas_clear_moment(workspace->canvas);
    if (lw_playback_count_takes(playback) > 0) {
        LwRun run;
        lw_recording_seek(lw_playback_get_take(playback, 0)->recording, tick, &run);
        lw_canvas_follow(workspace->canvas, run.ship.at);
    }
    gtk_widget_queue_draw(GTK_WIDGET(workspace->canvas));
}

static void on_changed(LwWorkspace *workspace)
{
    lw_canvas_set_bodies_hidden(workspace->canvas, lw_playback_count_takes(workspace->playback) > 0);
}

typedef struct {
    char *path;
    LwReplay *replay;
    LwReplayOrigin origin;
} Opening;

static void read_replay(void *task, GError **error)
{
    Opening *opening = task;
    opening->replay = lw_replay_load_with_origin(opening->path, &opening->origin, error);
}

static void on_read(void *owner, void *task, const GError *error)
{
    LwWorkspace *workspace = owner;
    const Opening *opening = task;
    g_autofree char *name = lw_file_name_with_ending(opening->path, "");
    g_autofree char *warning =
        lw_replay_origin_dup_warning(&opening->origin, lw_workspace_get_mission(workspace));
    if (warning && !error)
        lw_window_toast(workspace->window, warning);
    if (!error)
        lw_replays_play(workspace, name, opening->replay);
    else
        lw_window_show_error(workspace->window, _("The Replay Cannot Be Opened"),
                             g_error_matches(error, LW_ERROR, LW_ERROR_OTHER_FORMAT)
                                 ? _("That file is not a replay.")
                                 : error->message);
}

static void free_opening(void *task)
{
    Opening *opening = task;
    lw_replay_free(opening->replay);
    lw_replay_origin_clear(&opening->origin);
    g_free(opening->path);
    g_free(opening);
}

void lw_replays_open(LwWorkspace *workspace, GFile *file)
{
    static const LwFileTaskKind kind = {read_replay, on_read, free_opening};
    Opening *opening = g_new0(Opening, 1);
    opening->path = g_file_get_path(file);
    lw_file_queue_push(lw_window_get_file_queue(workspace->window), &kind, workspace, opening);
}

static void on_file_chosen(GFile *file, void *workspace)
{
    lw_replays_open(workspace, file);
}

static void open_replay(void *data, G_GNUC_UNUSED int value)
{
    LwWorkspace *workspace = data;
    lw_window_choose_source(workspace->window, _("Open Replay"), (const char *const[]){"*.json", NULL},
                            on_file_chosen, workspace);
}

void lw_replays_attach(LwWorkspace *workspace)
{
    static const LwCommand commands[] = {
        {"replay-open", N_("Open Replay…"), "<Control>r", LW_GROUP_PLAY, .run = open_replay},
    };
    lw_window_add_commands(workspace->window, commands, G_N_ELEMENTS(commands), workspace);
    lw_canvas_add_overlay(workspace->canvas, draw, workspace);
    lw_workspace_connect(workspace, workspace->playback, "moved", G_CALLBACK(on_moved), workspace);
    lw_workspace_connect(workspace, workspace->playback, "changed", G_CALLBACK(on_changed), workspace);
}

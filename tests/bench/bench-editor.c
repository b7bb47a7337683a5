/* Whole frames of the real window at 1400x900 with the Cairo renderer, from the input to the X server having
 * the picture. The wait for the next tick of the frame clock is left out. "CPU" is the window's own thread.
 * "-p /editor/5000/notes" runs that part alone, and "-m slow" adds the parts with 50,000 objects.
 */
#include "app/application.h"
#include "app/editor.h"
#include "canvas/canvas-private.h"
#include "mission/format/mission-file.h"
#include "playback/replays.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "tools/picking.h"
#include "tools/street-side.h"

#include <stdio.h>
#include <sys/resource.h>

enum { FRAMES = 60, REPEATS = 7, CITY = 5000, HUGE_CITY = 50000 };

typedef struct {
    double wall, cpu; /* in milliseconds */
} Cost;

typedef struct {
    LwWindow *window;
    LwDocument *document;
    LwCanvas *canvas;
    LwWorkspace *workspace;
    Cost frame_began, spent;
    bool is_painted;
    GArray *walls, *cpus; /* of double: the samples of the line being measured */
} Bench;

static Cost now(void)
{
    struct timespec cpu;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    return (Cost){(double)g_get_monotonic_time() / 1e3, (double)cpu.tv_sec * 1e3 + (double)cpu.tv_nsec / 1e6};
}

static void charge(Bench *bench, Cost since)
{
    Cost until = now();
    bench->spent.wall += until.wall - since.wall;
    bench->spent.cpu += until.cpu - since.cpu;
}

static void on_frame_began(Bench *bench)
{
    bench->frame_began = now();
}

static void on_frame_painted(Bench *bench)
{
    gdk_display_sync(gdk_display_get_default());
    charge(bench, bench->frame_began);
    bench->is_painted = true;
}

static void run_frame(Bench *bench)
{
    bench->is_painted = false;
    gtk_widget_queue_draw(GTK_WIDGET(bench->canvas));
    while (!bench->is_painted)
        g_main_context_iteration(NULL, true);
}

static void add_sample(Bench *bench, Cost cost)
{
    g_array_append_val(bench->walls, cost.wall);
    g_array_append_val(bench->cpus, cost.cpu);
}

/* Of what was done since `began`, and the frame that shows it. */
static void sample(Bench *bench, Cost began)
{
    bench->spent = (Cost){0};
    charge(bench, began);
    run_frame(bench);
    add_sample(bench, bench->spent);
}

/* The same, and of all that was waited for meanwhile. */
static void sample_with_waits(Bench *bench, Cost began)
{
    run_frame(bench);
    add_sample(bench, (Cost){now().wall - began.wall, now().cpu - began.cpu});
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quantile(GArray *samples, double share)
{
    g_array_sort(samples, compare);
    return g_array_index(samples, double, (guint)(share * (samples->len - 1)));
}

static void report(Bench *bench, const char *name)
{
    printf("  %-32s %9.1f %9.1f %9.1f\n", name, quantile(bench->walls, 0.5), quantile(bench->walls, 0.95),
           quantile(bench->cpus, 0.5));
    fflush(stdout);
    g_array_set_size(bench->walls, 0);
    g_array_set_size(bench->cpus, 0);
}

static void run(Bench *bench, const char *command)
{
    g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(bench->window), command));
    g_action_group_activate_action(G_ACTION_GROUP(bench->window), command, NULL);
    lw_file_queue_drain(lw_window_get_file_queue(bench->window));
}

static void wait_for_verdict(Bench *bench)
{
    while (!lw_live_verdict_is_current(bench->workspace->verdict))
        g_main_context_iteration(NULL, true);
    run_frame(bench);
}

static void time_drag(Bench *bench, const char *name, LwVec from)
{
    LwToolbox *toolbox = lw_canvas_get_toolbox(bench->canvas);
    LwPointer pointer = {lw_spot_from_vec(from), 1 / bench->canvas->viewport.scale, .free = true};
    lw_toolbox_press(toolbox, &pointer, NULL);
    for (int i = 0; i < FRAMES; i++) {
        Cost began = now();
        pointer.at.on[LW_AXIS_X] += 5 * pointer.pixel;
        pointer.at.on[LW_AXIS_Y] += 2 * pointer.pixel;
        lw_toolbox_move(toolbox, &pointer);
        sample(bench, began);
    }
    g_assert_true(toolbox->drag || toolbox->ghost);
    lw_toolbox_cancel(toolbox);
    report(bench, name);
}

static const LwObject *get_middle_building(Bench *bench)
{
    const LwMission *mission = lw_document_get_mission(bench->document);
    return lw_mission_get(mission, LW_KIND_BUILDING, lw_mission_count(mission, LW_KIND_BUILDING) / 2);
}

static void time_drags(Bench *bench)
{
    const LwMission *mission = lw_document_get_mission(bench->document);
    LwObject building = *get_middle_building(bench);
    LwRect rect = lw_object_get_rect(&building);
    const LwObject *ship = lw_mission_get(mission, LW_KIND_SHIP, 0);
    LwVec start = {ship->x, ship->y};
    time_drag(bench, "drag one building", lw_rect_centre(rect));
    time_drag(bench, "drag the ship", start);
    lw_document_select(bench->document, &building.uid, 1, LW_SELECT_REPLACE);
    time_drag(bench, "resize", (LwVec){rect.x1, rect.y1});
    run(bench, "select-all");
    time_drag(bench, "drag everything", lw_rect_centre(rect));
    run(bench, "select-none");
    time_drag(bench, "rubber band", (LwVec){-(float)(12 / bench->canvas->viewport.scale), 0});
    time_drag(bench, "move the arena's west side",
              lw_spot_to_vec(
                  lw_arena_handle_place(mission, (LwHandle){{-1, 0}}, 1 / bench->canvas->viewport.scale)));
    run(bench, "tool-building");
    time_drag(bench, "draw a building", start);
    run(bench, "tool-tow");
    time_drag(bench, "cable preview", start);
    run(bench, "tool-select");
}

/* The tool that moves a street's side refuses to start anywhere else. */
static LwVec find_street_side(Bench *bench)
{
    const LwMission *mission = lw_document_get_mission(bench->document);
    guint count = lw_mission_count(mission, LW_KIND_BUILDING);
    for (guint i = 0; i < count; i++) {
        LwRect wall = lw_object_get_rect(lw_mission_get(mission, LW_KIND_BUILDING, (count / 4 + i) % count));
        LwVec at = {lw_rect_centre(wall).x, wall.y1 + 0.05f};
        LwStreetSide side;
        if (lw_street_side_find(&side, bench->document, lw_spot_from_vec(at), 0.1, false)) {
            lw_street_side_clear(&side);
            return at;
        }
    }
    g_assert_not_reached();
}

static void time_carving(Bench *bench)
{
    static const char *const tools[] = {"tool-street", "tool-widen", "tool-subtract",
                                        "tool-split",  "tool-brush", "tool-stamp"};
    const LwMission *mission = lw_document_get_mission(bench->document);
    LwRect wall = lw_object_get_rect(
        lw_mission_get(mission, LW_KIND_BUILDING, lw_mission_count(mission, LW_KIND_BUILDING) / 4));
    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++) {
        run(bench, tools[i]);
        lw_file_queue_drain(lw_window_get_file_queue(bench->window));
        run_frame(bench);
        time_drag(bench, tools[i],
                  g_str_equal(tools[i], "tool-widen") ? find_street_side(bench) : lw_rect_centre(wall));
    }
    run(bench, "tool-select");
}

static void time_view(Bench *bench)
{
    for (int i = 0; i < FRAMES; i++) {
        Cost began = now();
        lw_canvas_zoom_by(bench->canvas, 1.015);
        sample(bench, began);
    }
    report(bench, "zoom");
    for (int i = 0; i < FRAMES; i++) {
        Cost began = now();
        lw_canvas_pan(bench->canvas, i < FRAMES / 2 ? 13 : -13, 5);
        sample(bench, began);
    }
    report(bench, "pan");
    run(bench, "zoom-fit");
}

static void time_playing(Bench *bench, const char *name, const char *stop)
{
    for (int i = 0; i < FRAMES; i++)
        sample(bench, now());
    report(bench, name);
    run(bench, stop);
    run(bench, "zoom-fit");
}

/* A play-test's clock waits for the first key. */
static void set_off(Bench *bench)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(bench->window));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) keys = g_list_model_get_item(controllers, i);
        gboolean handled;
        if (GTK_IS_EVENT_CONTROLLER_KEY(keys) &&
            gtk_event_controller_get_propagation_phase(keys) == GTK_PHASE_CAPTURE)
            g_signal_emit_by_name(keys, "key-pressed", GDK_KEY_Shift_L, 0, 0, &handled);
    }
}

/* `before` and `after` set the stage, and are not timed. Either may be NULL. */
static void time_command(Bench *bench, const char *before, const char *command, const char *after)
{
    for (int i = 0; i < REPEATS; i++) {
        if (before)
            run(bench, before);
        run_frame(bench);
        Cost began = now();
        run(bench, command);
        sample(bench, began);
        if (after)
            run(bench, after);
    }
    report(bench, command);
}

static void nudge(Bench *bench, double by)
{
    lw_toolbox_nudge(lw_canvas_get_toolbox(bench->canvas), (LwSpot){{by, 0}}, false);
    lw_toolbox_end_nudge(lw_canvas_get_toolbox(bench->canvas));
}

static void time_commands(Bench *bench)
{
    time_command(bench, "select-none", "select-all", NULL);
    for (int i = 0; i < REPEATS; i++) {
        Cost began = now();
        nudge(bench, 0.5);
        sample(bench, began);
        run(bench, "undo");
        run_frame(bench);
    }
    report(bench, "move everything");
    time_command(bench, NULL, "delete", "undo");
    time_command(bench, "delete", "undo", NULL);
    time_command(bench, NULL, "copy", NULL);
    time_command(bench, NULL, "mirror-east-west", "undo");
    time_command(bench, NULL, "snap-selection", "undo");
    time_command(bench, NULL, "save", NULL);
    run(bench, "select-none");
}

static bool knows_something(LwLiveVerdict *verdict)
{
    return lw_live_verdict_survey_is_current(verdict) || lw_live_verdict_is_refining(verdict) ||
           lw_live_verdict_is_current(verdict);
}

/* From the edit to the frame that shows that much, waits and all. Each edit makes a mission that is new. */
static void time_answer(Bench *bench, const char *name, bool (*is_shown)(LwLiveVerdict *verdict))
{
    for (int i = 0; i < REPEATS; i++) {
        Cost began = now();
        nudge(bench, -0.01);
        while (!is_shown(bench->workspace->verdict))
            g_main_context_iteration(NULL, true);
        sample_with_waits(bench, began);
        wait_for_verdict(bench);
    }
    report(bench, name);
}

static void time_verdict(Bench *bench)
{
    const LwMission *mission = lw_document_get_mission(bench->document);
    lw_document_select(bench->document, &lw_mission_get(mission, LW_KIND_CAPSULE, 0)->uid, 1,
                       LW_SELECT_REPLACE);
    time_answer(bench, "edit to first answer on screen", knows_something);
    time_answer(bench, "edit to verdict on screen", lw_live_verdict_is_current);
    for (int i = 0; i < REPEATS; i++) {
        Cost began = now();
        run(bench, i % 2 ? "redo" : "undo");
        wait_for_verdict(bench);
        add_sample(bench, (Cost){now().wall - began.wall, now().cpu - began.cpu});
    }
    report(bench, "undo to verdict on screen");
    run(bench, "save");
}

static void time_opening(Bench *bench, const char *heading, LwMission *taken)
{
    g_autoptr(LwMission) mission = taken;
    g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), "mission.json", NULL);
    g_assert_true(lw_mission_save(mission, g_file_peek_path(file), NULL));
    lw_document_mark_saved(bench->document, NULL);
    printf("%-34s %9s %9s %9s\n", heading, "median ms", "95th", "CPU");
    for (int i = 0; i < REPEATS; i++) {
        Cost began = now();
        lw_window_open(bench->window, file);
        lw_file_queue_drain(lw_window_get_file_queue(bench->window));
        sample(bench, began);
    }
    report(bench, "open");
    wait_for_verdict(bench);
}

static void seek_first_gust(Bench *bench)
{
    const LwWind *wind = &lw_document_get_mission(bench->document)->wind;
    lw_playback_seek(bench->workspace->playback, lw_ticks(MAX(0, wind->calm + wind->warning - wind->offset)));
}

/* With no zone every building casts shadows, which is the most that the canvas has to draw. */
static void measure_in_open_wind(Bench *bench, LwMission *mission)
{
    g_array_set_size(mission->objects[LW_KIND_ZONE], 0);
    time_opening(bench, "with wind everywhere", mission);
    time_view(bench);
    run(bench, "replay-toggle");
    seek_first_gust(bench);
    time_playing(bench, "play a gust", "replay-stop");
    time_drags(bench);
    time_commands(bench);
}

static void time_looking_and_dragging(Bench *bench)
{
    time_view(bench);
    time_drag(bench, "drag one building", lw_rect_centre(lw_object_get_rect(get_middle_building(bench))));
}

/* As many as a mission may have, all in view. */
static void measure_notes(Bench *bench, LwMission *mission)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    LwVec at = {0};
    for (int i = 0; i < LW_MAX_NOTES; i++) {
        g_autofree char *text = g_strdup_printf("Street %d should be narrower, and bend to the north", i);
        at = (LwVec){(float)g_rand_double(random) * mission->width,
                     (float)g_rand_double(random) * mission->height};
        lw_drafting_add_note(&mission->drafting, text, at.x, at.y);
    }
    time_opening(bench, "with the most notes", mission);
    time_looking_and_dragging(bench);
    run(bench, "tool-note");
    float pixel = (float)(1 / bench->canvas->viewport.scale);
    time_drag(bench, "drag a note", (LwVec){at.x + 5 * pixel, at.y + 5 * pixel});
    run(bench, "tool-select");
    run(bench, "select-all");
    time_command(bench, NULL, "mirror-mission-east-west", "undo");
}

static void measure_reference_image(Bench *bench, LwMission *mission)
{
    enum { SIDE = 4096 };
    g_autofree char *path = g_build_filename(g_get_home_dir(), "sketch.png", NULL);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, false, 8, SIDE, SIDE);
    gdk_pixbuf_fill(picture, 0xc08040ff);
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
    LwReferenceImage *image = &mission->drafting.image;
    lw_reference_image_set_path(image, path);
    image->width = mission->width;
    image->height = mission->height;
    time_opening(bench, "over an image of 4096 by 4096", mission);
    time_looking_and_dragging(bench);
}

/* Every object differs. */
static void measure_comparing(Bench *bench, LwMission *mission)
{
    time_opening(bench, "comparing, with everything moved", mission);
    run(bench, "select-all");
    nudge(bench, 0.5);
    run(bench, "select-none");
    for (int i = 0; i < REPEATS; i++) {
        if (i > 0)
            run(bench, "compare-stop");
        Cost began = now();
        run(bench, "compare-saved");
        while (!g_action_group_get_action_enabled(G_ACTION_GROUP(bench->window), "compare-next"))
            g_main_context_iteration(NULL, true);
        sample_with_waits(bench, began);
    }
    report(bench, "differences on screen");
    time_looking_and_dragging(bench);
    run(bench, "compare-stop");
}

static void measure_editing(Bench *bench, LwMission *mission)
{
    time_opening(bench, "editing", mission);
    time_view(bench);
    lw_replays_play_pilot(bench->workspace, LW_PILOT_WAITING, 0);
    g_assert_true(lw_playback_is_playing(bench->workspace->playback));
    /* Into the first gust, whose streaks are the most work to draw. */
    seek_first_gust(bench);
    time_playing(bench, "play a replay", "replay-stop");
    run(bench, "play-test");
    set_off(bench);
    time_playing(bench, "play-test", "play-test");
    time_drags(bench);
    time_carving(bench);
    time_commands(bench);
    time_verdict(bench);

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("  peak memory so far: %ld MB\n", usage.ru_maxrss / 1024);
}

typedef struct {
    const char *path;
    void (*measure)(Bench *bench, LwMission *mission); /* takes the mission */
    int objects;                                       /* of a generated city; 0 for crosswind.json */
    Bench *bench;
} Part;

static void run_part(const void *data)
{
    const Part *part = data;
    printf("%s\n", part->path);
    part->measure(part->bench,
                  part->objects ? lw_generate_big_city(part->objects, 1) : lw_test_load_mission("crosswind"));
}

int main(int argc, char **argv)
{
    Cost began = now();
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GtkApplication) application = lw_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    LwWorkspace *workspace = lw_editor_open(application)->workspace;
    LwWindow *window = workspace->window;
    gtk_window_set_default_size(GTK_WINDOW(window), 1400, 900);

    g_autoptr(GArray) walls = g_array_new(false, false, sizeof(double)),
                      cpus = g_array_new(false, false, sizeof(double));
    Bench bench = {
        window,      lw_window_get_document(window), lw_window_get_canvas(window), workspace, .walls = walls,
        .cpus = cpus};
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_frame_began), &bench);
    g_signal_connect_data(clock, "after-paint", G_CALLBACK(on_frame_painted), &bench, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    run_frame(&bench);
    printf("start-up, from main() to the first frame: %.0f ms, CPU %.0f ms\n", now().wall - began.wall,
           now().cpu - began.cpu);

    const Part parts[] = {
        {"/editor/crosswind", measure_editing, 0, &bench},
        {"/editor/5000/editing", measure_editing, CITY, &bench},
        {"/editor/5000/open-wind", measure_in_open_wind, CITY, &bench},
        {"/editor/5000/notes", measure_notes, CITY, &bench},
        {"/editor/5000/image", measure_reference_image, CITY, &bench},
        {"/editor/5000/compare", measure_comparing, CITY, &bench},
        {"/editor/50000/editing", measure_editing, HUGE_CITY, &bench},
        {"/editor/50000/compare", measure_comparing, HUGE_CITY, &bench},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].objects <= CITY || g_test_slow())
            g_test_add_data_func(parts[i].path, &parts[i], run_part);
    int status = g_test_run();
    gtk_window_destroy(GTK_WINDOW(window));
    return status;
}

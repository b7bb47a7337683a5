#include "guard.h"
#include "many-replays.h"
#include "mission/format/replay-file.h"
#include "mission/format/trace-comparison.h"
#include "mission/model/names.h"
#include "missions.h"
#include "output.h"
#include "publish/evidence-json.h"
#include "publish/tables.h"

enum { NOT_REPEATED = G_MININT, MOST_EVENTS = 10000 };

static int repeat = NOT_REPEATED;
static char *against, *tolerance_text, *trace_output, *pin_output, *endless_gust;
static gboolean no_guns, no_wind;

static const GOptionEntry options[] = {
    {"repeat", 0, 0, G_OPTION_ARG_INT, &repeat, N_("Fly it N times, for timing"), "N"},
    {"no-guns", 0, 0, G_OPTION_ARG_NONE, &no_guns,
     N_("Turn turrets and blockades off, as for a shortcut's replays"), NULL},
    {"no-wind", 0, 0, G_OPTION_ARG_NONE, &no_wind, N_("Fly in still air"), NULL},
    {"endless-gust", 0, 0, G_OPTION_ARG_FILENAME, &endless_gust,
     N_("Fly in a gust that never stops, blowing this way"), "north|east|south|west"},
    {"against", 0, 0, G_OPTION_ARG_FILENAME, &against, N_("Compare with the positions that the game logged"),
     N_("TRACE")},
    {"tolerance", 0, 0, G_OPTION_ARG_FILENAME, &tolerance_text, N_("How far a logged position may be off"),
     N_("DISTANCE")},
    {"trace", 0, 0, G_OPTION_ARG_FILENAME, &trace_output, N_("Write Leeward's own positions, tick by tick"),
     N_("FILE")},
    {"pin", 0, 0, G_OPTION_ARG_FILENAME, &pin_output,
     N_("Write the mission with the flights pinned that did what no pilot did"), N_("FILE")},
    G_OPTION_ENTRY_NULL,
};

typedef struct {
    const LwWorld *world;
    LwRun end;
    GArray *events;
    int unlisted_events;
    gint64 total_ticks;
    const char *warning;          /* or NULL */
    LwTraceComparison comparison; /* if there is a trace to compare with */
} Flown;

static void collect_events(G_GNUC_UNUSED const LwRun *run, const LwTickEvents *events, void *data)
{
    Flown *flown = data;
    int listed = MIN(events->count, MOST_EVENTS - (int)flown->events->len);
    g_array_append_vals(flown->events, events->events, listed);
    flown->unlisted_events += events->count - listed;
}

static void put_comparison(LwJsonWriter *writer, const LwTraceComparison *comparison)
{
    g_autofree char *text = lw_trace_comparison_dup_text(comparison);
    lw_json_begin_object(writer, "against", LW_JSON_LINES);
    lw_json_put_string(writer, "outcome", lw_trace_outcome_id(comparison->outcome));
    lw_json_put_string(writer, "text", text);
    lw_json_put_int(writer, "positions", comparison->positions);
    lw_json_put_float(writer, "distance", comparison->distance);
    if (comparison->outcome != LW_TRACE_MATCHES)
        lw_json_put_int(writer, "tick", comparison->tick);
    if (comparison->outcome == LW_TRACE_DIFFERS) {
        lw_body_write_members(comparison->body, writer);
        lw_json_put_vec(writer, "ours", comparison->ours);
        lw_json_put_vec(writer, "theirs", comparison->theirs);
    } else if (comparison->outcome == LW_TRACE_STATE_DIFFERS) {
        lw_body_write_members(comparison->body, writer);
        lw_json_put_string(writer, "state", lw_body_state_id(comparison->state));
        lw_json_put_int(writer, "ours", comparison->our_state);
        lw_json_put_int(writer, "theirs", comparison->their_state);
    }
    lw_json_end_object(writer);
}

static void print_json(const Flown *flown, GError **error)
{
    static const char *const pending_ids[] = {[LW_PENDING_CAPSULES_OUT] = "capsules_out",
                                              [LW_PENDING_AWAY_FROM_PORT] = "away_from_port",
                                              [LW_PENDING_TOO_FAST] = "too_fast"};
    LwJsonWriter writer = {0};
    lw_json_begin_object(&writer, NULL, LW_JSON_LINES);
    lw_run_write_members(&flown->end, flown->world, &writer);
    if (repeat != NOT_REPEATED)
        lw_json_put_int(&writer, "total_ticks", flown->total_ticks);
    if (flown->end.outcome == LW_RUNNING)
        lw_json_put_string(&writer, "pending", pending_ids[lw_run_get_pending(&flown->end, flown->world)]);
    if (flown->warning)
        lw_json_put_string(&writer, "warning", flown->warning);
    lw_json_put_events(&writer, "events", flown->events);
    if (flown->unlisted_events > 0)
        lw_json_put_int(&writer, "unlisted_events", flown->unlisted_events);
    if (against)
        put_comparison(&writer, &flown->comparison);
    lw_print_json(&writer, error);
}

static void append_events(GString *out, const GArray *events)
{
    g_autoptr(LwTable) table = lw_table_new("rrllll");
    lw_table_add_headings(
        table, (const char *[]){N_("Tick"), N_("Time"), N_("Who"), N_("Event"), N_("Cause"), N_("Place")});
    for (guint i = 0; i < events->len; i++) {
        const LwEvent *event = &g_array_index(events, LwEvent, i);
        g_autofree char *body = lw_body_dup_label(event->body);
        lw_table_addf(table, "%d", event->tick);
        lw_table_addf(table, _("%.2f s"), (double)event->tick / LW_TICKS_PER_SECOND);
        lw_table_add(table, body);
        lw_table_add(table, lw_event_kind_label(event->kind));
        lw_table_add(table, event->cause == LW_CAUSE_NONE ? "-" : lw_cause_label(event->cause));
        lw_table_addf(table, "(%.2f, %.2f)", event->at.x, event->at.y);
    }
    lw_table_write_text(table, out);
}

static void print_text(const LwCall *call, const Flown *flown, GError **error)
{
    static const char *const pending_texts[] = {
        [LW_PENDING_CAPSULES_OUT] = N_("The inputs ran out with a required capsule still to rescue."),
        [LW_PENDING_AWAY_FROM_PORT] = N_("The inputs ran out with the ship away from the port."),
        [LW_PENDING_TOO_FAST] = N_("The inputs ran out with the ship too fast to dock.")};
    g_autoptr(GString) out = g_string_new(NULL);
    lw_append_line(out, ngettext("%s: %d tick", "%s: %d ticks", flown->end.ticks), call->paths[1],
                   flown->end.ticks);
    g_autoptr(LwTable) result = lw_tabulate_run(&flown->end, flown->world);
    lw_table_write_text(result, out);
    append_events(out, flown->events);
    if (flown->unlisted_events > 0)
        lw_append_line(out,
                       ngettext("%d more event is not listed.", "%d more events are not listed.",
                                flown->unlisted_events),
                       flown->unlisted_events);
    const char *pending = pending_texts[lw_run_get_pending(&flown->end, flown->world)];
    if (flown->end.outcome == LW_RUNNING && pending)
        lw_append_line(out, "\n%s", _(pending));
    if (repeat != NOT_REPEATED) {
        g_string_append_c(out, '\n');
        lw_append_line(out, _("Ticks flown in all: %.0f"), (double)flown->total_ticks);
    }
    if (against) {
        g_autofree char *text = lw_trace_comparison_dup_text(&flown->comparison);
        lw_append_line(out, "\n%s", text);
    }
    lw_print(out->str, error);
}

static bool sums_up(const LwCall *call)
{
    return call->path_count > 2 || pin_output || g_file_test(call->paths[1], G_FILE_TEST_IS_DIR);
}

static bool is_as_played(void)
{
    return !no_guns && !no_wind && !endless_gust;
}

static bool check_options(const LwCall *call, float *tolerance, GError **error)
{
    if ((against || trace_output) && (no_guns || no_wind))
        lw_refuse(error, _("A trace is of the whole game, so it cannot go with --no-guns or --no-wind."));
    else if (endless_gust && (against || trace_output || no_wind))
        lw_refuse(error, _("--endless-gust cannot go with --no-wind, --trace or --against."));
    else if (g_strcmp0(trace_output, "-") == 0)
        lw_refuse(error, _("--trace needs the name of a file."));
    else if (sums_up(call) && (against || trace_output || repeat != NOT_REPEATED))
        lw_refuse(error, _("--against, --trace and --repeat are for one replay."));
    else if (pin_output && (!is_as_played() || !lw_output_is_file(pin_output)))
        lw_refuse(error, _("--pin needs the name of a file, and flights of the whole game."));
    else if (tolerance_text && !against)
        lw_refuse(error, _("--tolerance needs --against."));
    else
        return (repeat == NOT_REPEATED || lw_option_in_range("--repeat", repeat, 1, G_MAXINT, error)) &&
               lw_option_read_number("--tolerance", tolerance_text, 0, LW_MAX_ARENA, tolerance, error) &&
               lw_guard_output(call, trace_output, (LwWrite){0}, error) &&
               (!against || lw_guard_input(call, trace_output, against, error));
    return false;
}

static LwWorld *compile(const LwMission *mission, GError **error)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    if (!endless_gust)
        return g_steal_pointer(&world);
    LwCompass toward = LW_NORTH;
    while (toward <= LW_WEST && g_ascii_strcasecmp(endless_gust, lw_compass_id(toward)) != 0)
        toward++;
    if (toward > LW_WEST)
        lw_refuse(error, _("--endless-gust takes north, east, south or west, not “%s”."), endless_gust);
    else if (!mission->wind.blows)
        lw_refuse(error, _("--endless-gust needs a mission that has wind."));
    else
        return lw_endless_gust_new(world, toward);
    return NULL;
}

static LwExit run(const LwCall *call, GError **error)
{
    float tolerance = LW_DEFAULT_TRACE_TOLERANCE;
    g_autoptr(LwMission) mission =
        check_options(call, &tolerance, error) ? lw_load_sound_mission(call->paths[0], error) : NULL;
    g_autoptr(LwWorld) world = mission ? compile(mission, error) : NULL;
    LwConditions conditions = (no_wind ? 0 : LW_WITH_WIND) | (no_guns ? 0 : LW_WITH_GUNS);
    if (world && sums_up(call))
        return lw_sum_up_replays(call, mission, world, conditions, is_as_played(), pin_output, error);
    g_auto(LwReplayOrigin) origin = {0};
    g_autoptr(LwReplay) replay = world ? lw_replay_load_with_origin(call->paths[1], &origin, error) : NULL;
    g_autoptr(LwTrace) trace = replay && against ? lw_trace_load(against, error) : NULL;
    if (*error)
        return LW_EXIT_UNUSABLE;

    g_autofree char *warning = lw_replay_origin_dup_warning(&origin, mission);
    if (warning)
        lw_complain("%s: %s", call->paths[1], warning);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(LwEvent));
    Flown flown = {.world = world, .events = events, .warning = warning};
    for (int i = 0; i < MAX(repeat, 1); i++) {
        lw_replay_fly(replay, world, conditions, &flown.end, i == 0 ? collect_events : NULL, &flown);
        flown.total_ticks += flown.end.ticks;
    }
    if (trace)
        flown.comparison = lw_trace_compare(trace, replay, world, tolerance);
    if (trace_output) {
        g_autofree char *ours = lw_trace_record_json(replay, world, error);
        if (!ours || !lw_write_output(trace_output, ours, -1, error))
            return LW_EXIT_UNUSABLE;
    }
    if (call->format == LW_REPORT_JSON)
        print_json(&flown, error);
    else
        print_text(call, &flown, error);
    return trace && flown.comparison.outcome != LW_TRACE_MATCHES ? LW_EXIT_FAILED : LW_EXIT_PASSED;
}

const LwSubcommand lw_replay_command = {
    .name = "replay",
    .arguments = N_("MISSION PATH…"),
    .summary = N_("Fly a replay and print how it ends, or sum up many"),
    .least_paths = 2,
    .most_paths = G_MAXINT,
    .shared = LW_TAKES_OVERWRITE | LW_TAKES_JOBS | LW_TAKES_RUNS,
    .formats = LW_TEXT_OR_JSON,
    .options = options,
    .run = run,
};

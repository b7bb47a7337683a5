#include "trace.h"

#include "key-meaning.h"
#include "mission/model/names.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

typedef struct {
    int tick, body;
    LwVec at;
} Sighting;

struct LwTrace {
    GArray *sightings; /* by tick; within a tick the ship and then the capsules */
};

static bool read_body(LwTrace *trace, int tick, int body, const LwJson *json, const cJSON *node,
                      GError **error)
{
    if (!node || cJSON_IsNull(node))
        return true;
    double x = 0, y = 0;
    if (!lw_json_expect_object(json, node, error) || !lw_json_require(json, node, "x", error) ||
        !lw_json_require(json, node, "y", error) ||
        !lw_json_read_number(json, lw_json_get(node, "x"), -LW_MAX_COORDINATE, LW_MAX_COORDINATE, &x,
                             error) ||
        !lw_json_read_number(json, lw_json_get(node, "y"), -LW_MAX_COORDINATE, LW_MAX_COORDINATE, &y, error))
        return false;
    g_array_append_vals(trace->sightings, &(Sighting){tick, body, {(float)x, (float)y}}, 1);
    return true;
}

/* `tick` is the one before on the way in. */
static bool read_tick(LwTrace *trace, int *tick, const LwJson *json, const cJSON *node, GError **error)
{
    static const char *const keys[] = {"tick", "ship", "capsules", NULL};
    const cJSON *capsules = lw_json_get(node, "capsules");
    if (!lw_json_expect_object(json, node, error) ||
        !lw_keys_refuse_unheeded((LwKeySet){.others = keys}, json, node, error) ||
        !lw_json_require(json, node, "tick", error) ||
        !lw_json_read_int(json, lw_json_get(node, "tick"), *tick + 1, LW_MAX_REPLAY_TICKS, tick, error) ||
        !read_body(trace, *tick, LW_BODY_SHIP, json, lw_json_get(node, "ship"), error) ||
        !lw_json_expect_list(json, capsules, error) || !lw_json_limit(json, capsules, LW_MAX_CAPSULES, error))
        return false;
    int body = 0;
    for (const cJSON *item = capsules ? capsules->child : NULL; item; item = item->next)
        if (!read_body(trace, *tick, body++, json, item, error))
            return false;
    return true;
}

static LwTrace *read_trace(const LwJson *json, GError **error)
{
    static const char *const keys[] = {"format", "version", "ticks", NULL};
    if (!lw_json_expect_format(json, json->root, LW_TRACE_FORMAT, "ticks", error) ||
        !lw_keys_refuse_unheeded((LwKeySet){.others = keys}, json, json->root, error))
        return NULL;
    const cJSON *ticks = lw_json_require(json, json->root, "ticks", error);
    if (!ticks || !lw_json_expect_list(json, ticks, error))
        return NULL;
    g_autoptr(LwTrace) trace = g_new(LwTrace, 1);
    trace->sightings = g_array_new(false, false, sizeof(Sighting));
    int tick = -1;
    for (const cJSON *item = ticks->child; item; item = item->next)
        if (!read_tick(trace, &tick, json, item, error))
            return NULL;
    if (trace->sightings->len > 0)
        return g_steal_pointer(&trace);
    lw_json_fail(json, ticks, error, _("expected at least one position to compare"));
    return NULL;
}

LwTrace *lw_trace_load(const char *path, GError **error)
{
    g_autoptr(LwJson) json = lw_json_load(path, error);
    return json ? read_trace(json, error) : NULL;
}

void lw_trace_free(LwTrace *trace)
{
    if (!trace)
        return;
    g_array_unref(trace->sightings);
    g_free(trace);
}

enum { LONGEST_TICK = 4096 }; /* bytes */

typedef struct {
    LwJsonWriter writer;
    int capsule_count;
    bool full;
} Recorder;

static void write_body(LwJsonWriter *writer, const char *key, const LwBody *body)
{
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    lw_json_put_float(writer, "x", body->at.x);
    lw_json_put_float(writer, "y", body->at.y);
    lw_json_end_object(writer);
}

static void record_tick(const LwRun *run, G_GNUC_UNUSED const LwTickEvents *events, void *data)
{
    Recorder *recorder = data;
    LwJsonWriter *writer = &recorder->writer;
    /* What is written must be within the limits on what is read, with room for one more tick and the end. */
    int values_a_tick = 6 + 3 * recorder->capsule_count;
    recorder->full |= writer->text->len > LW_MAX_FILE_BYTES - LONGEST_TICK ||
                      run->ticks + 2 > LW_MAX_JSON_VALUES / values_a_tick;
    if (recorder->full)
        return;
    lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
    lw_json_put_int(writer, "tick", run->ticks);
    write_body(writer, "ship", &run->ship);
    lw_json_begin_list(writer, "capsules", LW_JSON_INLINE);
    for (int i = 0; i < recorder->capsule_count; i++)
        write_body(writer, NULL, &run->capsules[i]);
    lw_json_end_list(writer);
    lw_json_end_object(writer);
}

char *lw_trace_record_json(const LwReplay *replay, const LwWorld *world, GError **error)
{
    Recorder recorder = {.capsule_count = lw_world_get_spec(world)->capsule_count};
    lw_json_begin_document(&recorder.writer, NULL, LW_TRACE_FORMAT);
    lw_json_begin_list(&recorder.writer, "ticks", LW_JSON_LINES);
    LwRun run;
    lw_replay_fly(replay, world, LW_FULL_GAME, &run, record_tick, &recorder);
    lw_json_end_list(&recorder.writer);
    lw_json_end_object(&recorder.writer);
    g_autofree char *text = lw_json_finish(&recorder.writer);
    if (!recorder.full)
        return g_steal_pointer(&text);
    g_set_error(error, LW_ERROR, LW_ERROR_LIMIT,
                _("The trace would be past the limit of %d MB or %d values; use a shorter replay."),
                LW_MAX_FILE_BYTES >> 20, LW_MAX_JSON_VALUES);
    return NULL;
}

typedef struct {
    const Sighting *next, *end;
    int capsule_count;
    float tolerance;
    LwTraceComparison result;
} Comparer;

static void compare_tick(const LwRun *run, G_GNUC_UNUSED const LwTickEvents *events, void *data)
{
    Comparer *comparer = data;
    LwTraceComparison *result = &comparer->result;
    while (result->outcome == LW_TRACE_MATCHES && comparer->next < comparer->end &&
           comparer->next->tick == run->ticks) {
        Sighting seen = *comparer->next++;
        result->tick = seen.tick;
        if (seen.body >= comparer->capsule_count) {
            result->outcome = LW_TRACE_UNKNOWN_BODY;
            result->body = seen.body;
            return;
        }
        LwVec ours = seen.body == LW_BODY_SHIP ? run->ship.at : run->capsules[seen.body].at;
        float distance = lw_distance(ours, seen.at);
        if (result->positions++ == 0 || distance > result->distance) {
            result->body = seen.body;
            result->ours = ours;
            result->theirs = seen.at;
            result->distance = distance;
        }
        if (distance > comparer->tolerance)
            result->outcome = LW_TRACE_DIFFERS;
    }
}

LwTraceComparison lw_trace_compare(const LwTrace *trace, const LwReplay *replay, const LwWorld *world,
                                   float tolerance)
{
    const Sighting *first = &g_array_index(trace->sightings, Sighting, 0);
    Comparer comparer = {first,
                         first + trace->sightings->len,
                         lw_world_get_spec(world)->capsule_count,
                         tolerance,
                         {.outcome = LW_TRACE_MATCHES, .body = LW_BODY_SHIP}};
    LwRun run;
    lw_replay_fly(replay, world, LW_FULL_GAME, &run, compare_tick, &comparer);

    LwTraceComparison result = comparer.result;
    result.run_ticks = run.ticks;
    if (result.outcome == LW_TRACE_MATCHES && comparer.next < comparer.end) {
        result.outcome = LW_TRACE_RUNS_ON;
        result.tick = comparer.next->tick;
    } else if (result.outcome == LW_TRACE_MATCHES && result.tick < run.ticks) {
        result.outcome = LW_TRACE_STOPS_SHORT;
    }
    return result;
}

const char *lw_trace_outcome_id(LwTraceOutcome outcome)
{
    static const char *const ids[] = {"matches", "differs", "runs_on", "stops_short", "unknown_body"};
    return ids[outcome];
}

static char *dup_point(LwVec point)
{
    return g_strdup_printf("(%s, %s)", lw_float_digits(point.x).text, lw_float_digits(point.y).text);
}

char *lw_trace_comparison_dup_text(const LwTraceComparison *comparison)
{
    g_autofree char *body = lw_body_dup_label(comparison->body);
    g_autofree char *ours = dup_point(comparison->ours), *theirs = dup_point(comparison->theirs);
    LwDigits distance = lw_float_digits(comparison->distance);
    switch (comparison->outcome) {
    case LW_TRACE_DIFFERS:
        return g_strdup_printf(
            _("The first difference is at tick %d: %s is at %s in the trace and at %s here, "
              "%s apart."),
            comparison->tick, body, theirs, ours, distance.text);
    case LW_TRACE_RUNS_ON:
        return g_strdup_printf(_("The trace goes on to tick %d, but the run ends here at tick %d."),
                               comparison->tick, comparison->run_ticks);
    case LW_TRACE_STOPS_SHORT:
        return g_strdup_printf(
            _("The trace matches until it stops at tick %d, but the run goes on here to tick %d."),
            comparison->tick, comparison->run_ticks);
    case LW_TRACE_UNKNOWN_BODY:
        return g_strdup_printf(_("At tick %d the trace has %s, which the mission does not."),
                               comparison->tick, body);
    case LW_TRACE_MATCHES:
        break;
    }
    return g_strdup_printf(
        _("The trace matches to the last tick, %d. Positions compared: %d; largest difference: %s."),
        comparison->tick, comparison->positions, distance.text);
}

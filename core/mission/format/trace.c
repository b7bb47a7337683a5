#include "trace.h"

#include "key-meaning.h"
#include "mission/model/names.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

enum { COARSEST_GRID = 8, FINEST_GRID = 1000 }; /* steps a unit */

static const char *const state_ids[] = {"health", "hooked", "rescued"};

const char *lw_body_state_id(LwBodyState state)
{
    return state_ids[state];
}

const LwBody *lw_run_get_body(const LwRun *run, int body)
{
    return body == LW_BODY_SHIP ? &run->ship : &run->capsules[body];
}

int lw_run_get_body_state(const LwRun *run, int body, LwBodyState state)
{
    if (state == LW_STATE_HEALTH)
        return lw_run_get_body(run, body)->health;
    return state == LW_STATE_HOOKED ? run->towed == body : lw_run_get_body(run, body)->rescued;
}

static bool read_states(LwSighting *sighting, const LwJson *json, const cJSON *node, GError **error)
{
    for (LwBodyState state = 0; state < LW_STATE_COUNT; state++) {
        const cJSON *item = lw_json_get(node, state_ids[state]);
        bool is_flag = state != LW_STATE_HEALTH;
        int *value = &sighting->states[state];
        *value = LW_NOT_LOGGED;
        if (is_flag && sighting->body == LW_BODY_SHIP)
            continue;
        if (is_flag && cJSON_IsBool(item))
            *value = cJSON_IsTrue(item);
        else if (!lw_json_read_int(json, item, 0, is_flag ? 1 : G_MAXINT, value, error))
            return false;
    }
    return true;
}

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
    LwSighting sighting = {.tick = tick, .body = body, .at = {(float)x, (float)y}};
    if (!read_states(&sighting, json, node, error))
        return false;
    g_array_append_val(trace->sightings, sighting);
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
    static const char *const keys[] = {"format", "version", "ticks", "outcome", NULL};
    if (!lw_json_expect_format(json, json->root, LW_TRACE_FORMAT, "ticks", error) ||
        !lw_keys_refuse_unheeded((LwKeySet){.others = keys}, json, json->root, error))
        return NULL;
    const cJSON *ticks = lw_json_require(json, json->root, "ticks", error);
    if (!ticks || !lw_json_expect_list(json, ticks, error))
        return NULL;
    g_autoptr(LwTrace) trace = g_new0(LwTrace, 1);
    trace->sightings = g_array_new(false, false, sizeof(LwSighting));
    const char *const outcomes[] = {lw_outcome_id(LW_RUNNING), lw_outcome_id(LW_WON), lw_outcome_id(LW_LOST)};
    const cJSON *logged_outcome = lw_json_get(json->root, "outcome");
    int tick = -1, outcome = LW_RUNNING;
    if (!lw_json_read_word(json, logged_outcome, outcomes, G_N_ELEMENTS(outcomes), &outcome, error))
        return NULL;
    trace->has_outcome = logged_outcome != NULL;
    trace->outcome = (LwOutcome)outcome;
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

static bool is_on_grid(double value, int steps)
{
    return fabs(value * steps - rint(value * steps)) <= steps * fabs(value) * FLT_EPSILON;
}

float lw_trace_get_rounding(const LwTrace *trace)
{
    const LwSighting *sightings = (const LwSighting *)trace->sightings->data;
    for (int steps = COARSEST_GRID; steps <= FINEST_GRID; steps++) {
        guint i = 0;
        while (i < trace->sightings->len && is_on_grid(sightings[i].at.x, steps) &&
               is_on_grid(sightings[i].at.y, steps))
            i++;
        if (i == trace->sightings->len)
            return 0.5f / (float)steps;
    }
    return 0;
}

void lw_trace_free(LwTrace *trace)
{
    if (!trace)
        return;
    g_array_unref(trace->sightings);
    g_free(trace);
}

enum { LONGEST_TICK = 8192 }; /* bytes */

typedef struct {
    LwJsonWriter writer;
    int capsule_count;
    bool full;
} Recorder;

static void write_body(LwJsonWriter *writer, const char *key, const LwRun *run, int index)
{
    const LwBody *body = lw_run_get_body(run, index);
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    lw_json_put_float(writer, "x", body->at.x);
    lw_json_put_float(writer, "y", body->at.y);
    lw_json_put_int(writer, state_ids[LW_STATE_HEALTH], body->health);
    for (LwBodyState flag = LW_STATE_HOOKED; index != LW_BODY_SHIP && flag < LW_STATE_COUNT; flag++)
        lw_json_put_bool(writer, state_ids[flag], lw_run_get_body_state(run, index, flag));
    lw_json_end_object(writer);
}

static void record_tick(const LwRun *run, G_GNUC_UNUSED const LwTickEvents *events, void *data)
{
    Recorder *recorder = data;
    LwJsonWriter *writer = &recorder->writer;
    /* What is written must be within the limits on what is read, with room for one more tick and the end. */
    int values_a_tick = 7 + 6 * recorder->capsule_count;
    recorder->full |= writer->text->len > LW_MAX_FILE_BYTES - LONGEST_TICK ||
                      run->ticks + 2 > LW_MAX_JSON_VALUES / values_a_tick;
    if (recorder->full)
        return;
    lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
    lw_json_put_int(writer, "tick", run->ticks);
    write_body(writer, "ship", run, LW_BODY_SHIP);
    lw_json_begin_list(writer, "capsules", LW_JSON_INLINE);
    for (int i = 0; i < recorder->capsule_count; i++)
        write_body(writer, NULL, run, i);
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
    lw_json_put_string(&recorder.writer, "outcome", lw_outcome_id(run.outcome));
    lw_json_end_object(&recorder.writer);
    g_autofree char *text = lw_json_finish(&recorder.writer);
    if (!recorder.full)
        return g_steal_pointer(&text);
    g_set_error(error, LW_ERROR, LW_ERROR_LIMIT,
                _("The trace would be past the limit of %d MB or %d values; use a shorter replay."),
                LW_MAX_FILE_BYTES >> 20, LW_MAX_JSON_VALUES);
    return NULL;
}

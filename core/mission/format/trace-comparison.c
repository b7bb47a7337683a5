#include "trace-comparison.h"

#include "base/number.h"
#include "mission/model/names.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

typedef struct {
    const LwTrace *trace;
    const LwSighting *next, *end;
    int capsule_count;
    float tolerance;
    LwTraceComparison result;
} Comparer;

bool lw_compare_body_states(LwTraceComparison *result, const LwRun *run, const LwSighting *seen)
{
    for (LwBodyState state = 0; state < LW_STATE_COUNT; state++) {
        int ours = lw_run_get_body_state(run, seen->body, state);
        if (seen->states[state] == LW_NOT_LOGGED || seen->states[state] == ours)
            continue;
        result->outcome = LW_TRACE_STATE_DIFFERS;
        result->body = seen->body;
        result->state = state;
        result->our_state = ours;
        result->their_state = seen->states[state];
        return true;
    }
    return false;
}

static void compare_tick(const LwRun *run, G_GNUC_UNUSED const LwTickEvents *events, void *data)
{
    Comparer *comparer = data;
    LwTraceComparison *result = &comparer->result;
    while (result->outcome == LW_TRACE_MATCHES && comparer->next < comparer->end &&
           comparer->next->tick == run->ticks) {
        LwSighting seen = *comparer->next++;
        result->tick = seen.tick;
        if (seen.body >= comparer->capsule_count) {
            result->outcome = LW_TRACE_UNKNOWN_BODY;
            result->body = seen.body;
            return;
        }
        LwVec ours = lw_run_get_body(run, seen.body)->at;
        float distance = lw_distance(ours, seen.at);
        if (result->positions++ == 0 || distance > result->distance) {
            result->body = seen.body;
            result->ours = ours;
            result->theirs = seen.at;
            result->distance = distance;
        }
        if (distance > comparer->tolerance)
            result->outcome = LW_TRACE_DIFFERS;
        else
            lw_compare_body_states(result, run, &seen);
        if (result->outcome == LW_TRACE_MATCHES && comparer->next == comparer->end &&
            comparer->trace->has_outcome && comparer->trace->outcome != run->outcome) {
            result->outcome = LW_TRACE_OUTCOME_DIFFERS;
            result->our_state = (int)run->outcome;
            result->their_state = (int)comparer->trace->outcome;
        }
    }
}

LwTraceComparison lw_trace_compare(const LwTrace *trace, const LwReplay *replay, const LwWorld *world,
                                   float tolerance)
{
    const LwSighting *first = &g_array_index(trace->sightings, LwSighting, 0);
    Comparer comparer = {trace,
                         first,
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
    static const char *const ids[] = {"matches", "differs",     "state_differs", "outcome_differs",
                                      "runs_on", "stops_short", "unknown_body"};
    return ids[outcome];
}

static char *dup_point(LwVec point)
{
    return g_strdup_printf("(%s, %s)", lw_float_digits(point.x).text, lw_float_digits(point.y).text);
}

static char *dup_state_text(const LwTraceComparison *comparison, const char *body)
{
    int tick = comparison->tick;
    if (comparison->state == LW_STATE_HEALTH)
        return g_strdup_printf(
            _("The first difference is at tick %d: %s has health %d in the trace and %d here."), tick, body,
            comparison->their_state, comparison->our_state);
    if (comparison->state == LW_STATE_HOOKED)
        return g_strdup_printf(
            comparison->their_state
                ? _("The first difference is at tick %d: %s is on the hook in the trace, but not here.")
                : _("The first difference is at tick %d: %s is on the hook here, but not in the trace."),
            tick, body);
    return g_strdup_printf(
        comparison->their_state
            ? _("The first difference is at tick %d: %s is rescued in the trace, but not here.")
            : _("The first difference is at tick %d: %s is rescued here, but not in the trace."),
        tick, body);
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
    case LW_TRACE_STATE_DIFFERS:
        return dup_state_text(comparison, body);
    case LW_TRACE_OUTCOME_DIFFERS:
        return g_strdup_printf(_("After tick %d the outcome is “%s” in the trace and “%s” here."),
                               comparison->tick, lw_outcome_label((LwOutcome)comparison->their_state),
                               lw_outcome_label((LwOutcome)comparison->our_state));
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

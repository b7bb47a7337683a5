/* What the game logged, held against our own run for the same inputs.
 *
 *   {"format": "leeward-trace", "version": 1, "ticks": [
 *     {"tick": 1, "ship": {"x": 5, "y": 12, "health": 5},
 *      "capsules": [{"x": 38, "y": 12, "health": 3, "hooked": false, "rescued": false}]} ],
 *    "outcome": "running"}
 *
 * "tick" counts the ticks run, so 0 is the start. Ticks, bodies and all but x and y may be left out. */
#pragma once

#include "mission/model/replay.h"

#include <stdbool.h>

#define LW_TRACE_FORMAT "leeward-trace"
#define LW_DEFAULT_TRACE_TOLERANCE 0.001f

/* What a trace may say besides where a body is. Each is a whole number: a flag is 0 or 1. */
typedef enum { LW_STATE_HEALTH, LW_STATE_HOOKED, LW_STATE_RESCUED, LW_STATE_COUNT } LwBodyState;
enum { LW_NOT_LOGGED = -1 };

typedef struct {
    int tick;
    int body; /* a capsule's index, or LW_BODY_SHIP */
    LwVec at;
    int states[LW_STATE_COUNT]; /* or LW_NOT_LOGGED */
} LwSighting;

typedef struct {
    GArray *sightings; /* never empty; by tick, and within a tick the ship and then the capsules */
    bool has_outcome;
    LwOutcome outcome; /* after the last tick that was logged */
} LwTrace;

int lw_run_get_body_state(const LwRun *run, int body, LwBodyState state);
/* Its key in a trace. */
const char *lw_body_state_id(LwBodyState state);

LwTrace *lw_trace_load(const char *path, GError **error);
LwTrace *lw_trace_parse(const char *text, const char *name, GError **error);
void lw_trace_free(LwTrace *trace);
/* The most by which rounding has moved a coordinate: 0.005 if all have two decimals, and 0 if they lie on no
 * grid of 8 to 1,000 steps a unit. */
float lw_trace_get_rounding(const LwTrace *trace);
/* Our own trace of the replay, with every body at every tick. Fails if it would be too long to read. */
char *lw_trace_record_json(const LwReplay *replay, const LwWorld *world, GError **error);

typedef enum {
    LW_TRACE_MATCHES,
    LW_TRACE_DIFFERS,         /* at `tick`, `body` is further off than the tolerance */
    LW_TRACE_STATE_DIFFERS,   /* at `tick`, in `body`'s `state` */
    LW_TRACE_OUTCOME_DIFFERS, /* after its last `tick` */
    LW_TRACE_RUNS_ON,         /* it has `tick`, but our run ended at `run_ticks` */
    LW_TRACE_STOPS_SHORT,     /* it matches as far as `tick`, but our run goes on to `run_ticks` */
    LW_TRACE_UNKNOWN_BODY,    /* at `tick` it has the capsule `body`, which the mission lacks */
} LwTraceOutcome;

typedef struct {
    LwTraceOutcome outcome;
    int tick, run_ticks;
    int body; /* a capsule's index, or LW_BODY_SHIP */
    LwVec ours, theirs;
    float distance; /* between those; when nothing differs, the largest seen */
    LwBodyState state;
    int our_state, their_state; /* or each side's LwOutcome */
    int positions;              /* how many were compared */
} LwTraceComparison;

LwTraceComparison lw_trace_compare(const LwTrace *trace, const LwReplay *replay, const LwWorld *world,
                                   float tolerance);
/* Returns whether a logged state differs from the run's, and then notes the first in `result`. */
bool lw_compare_body_states(LwTraceComparison *result, const LwRun *run, const LwSighting *seen);
const char *lw_trace_outcome_id(LwTraceOutcome outcome);
/* A translated sentence. */
char *lw_trace_comparison_dup_text(const LwTraceComparison *comparison);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTrace, lw_trace_free)

/* Positions that the game logged, held against ours for the same inputs.
 *
 *   {"format": "leeward-trace", "version": 1, "ticks": [
 *     {"tick": 1, "ship": {"x": 5, "y": 12}, "capsules": [{"x": 38, "y": 12}]} ]}
 *
 * "tick" counts the ticks run, so 0 is the start. Ticks and bodies may be left out. */
#pragma once

#include "mission/model/replay.h"

#include <stdbool.h>

#define LW_TRACE_FORMAT "leeward-trace"
#define LW_DEFAULT_TRACE_TOLERANCE 0.001f

typedef struct LwTrace LwTrace;

LwTrace *lw_trace_load(const char *path, GError **error);
void lw_trace_free(LwTrace *trace);
/* Our own trace of the replay, with every body at every tick. Fails if it would be too long to read. */
char *lw_trace_record_json(const LwReplay *replay, const LwWorld *world, GError **error);

typedef enum {
    LW_TRACE_MATCHES,
    LW_TRACE_DIFFERS,      /* at `tick`, `body` is further off than the tolerance */
    LW_TRACE_RUNS_ON,      /* it has `tick`, but our run ended at `run_ticks` */
    LW_TRACE_STOPS_SHORT,  /* it matches as far as `tick`, but our run goes on to `run_ticks` */
    LW_TRACE_UNKNOWN_BODY, /* at `tick` it has the capsule `body`, which the mission lacks */
} LwTraceOutcome;

typedef struct {
    LwTraceOutcome outcome;
    int tick, run_ticks;
    int body; /* a capsule's index, or LW_BODY_SHIP */
    LwVec ours, theirs;
    float distance; /* between those; when nothing differs, the largest seen */
    int positions;  /* how many were compared */
} LwTraceComparison;

LwTraceComparison lw_trace_compare(const LwTrace *trace, const LwReplay *replay, const LwWorld *world,
                                   float tolerance);
const char *lw_trace_outcome_id(LwTraceOutcome outcome);
/* A translated sentence. */
char *lw_trace_comparison_dup_text(const LwTraceComparison *comparison);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTrace, lw_trace_free)

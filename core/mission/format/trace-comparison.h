/* A trace held against our own run for the same inputs. */
#pragma once

#include "trace.h"

#define LW_DEFAULT_TRACE_TOLERANCE 0.001f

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

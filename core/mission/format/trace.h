/* What the game logged, and our own run written in the same way.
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

const LwBody *lw_run_get_body(const LwRun *run, int body);
int lw_run_get_body_state(const LwRun *run, int body, LwBodyState state);
/* Its key in a trace. */
const char *lw_body_state_id(LwBodyState state);

LwTrace *lw_trace_load(const char *path, GError **error);
void lw_trace_free(LwTrace *trace);
/* The most by which rounding has moved a coordinate: 0.005 if all have two decimals, and 0 if they lie on no
 * grid of 8 to 1,000 steps a unit. */
float lw_trace_get_rounding(const LwTrace *trace);
/* Our own trace of the replay, with every body at every tick. Fails if it would be too long to read. */
char *lw_trace_record_json(const LwReplay *replay, const LwWorld *world, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTrace, lw_trace_free)

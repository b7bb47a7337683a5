/* A flight's inputs. */
#pragma once

#include "sim/leeward-sim.h"

#include <glib.h>

typedef struct {
    int ticks;
    LwInput input; /* on each of those ticks, the press included */
} LwReplayRow;

typedef struct {
    int wind_start;
    GArray *rows; /* of LwReplayRow */
} LwReplay;

LwReplay *lw_replay_new(int wind_start);
LwReplay *lw_replay_copy(const LwReplay *replay);
void lw_replay_free(LwReplay *replay);
/* Adds to the last row where the input is the same. */
void lw_replay_append(LwReplay *replay, LwInput input, int ticks);
int lw_replay_count_ticks(const LwReplay *replay);

/* Called once before the first tick, with no events, and then after each. */
typedef void (*LwReplayWatcher)(const LwRun *run, const LwTickEvents *events, void *data);

/* Starts `run` and flies it until it is over or the rows run out. `watch` may be NULL. */
void lw_replay_fly(const LwReplay *replay, const LwWorld *world, LwConditions conditions, LwRun *run,
                   LwReplayWatcher watch, void *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwReplay, lw_replay_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwWorld, lw_world_free)

#include "replay.h"

#include <string.h>

LwReplay *lw_replay_new(int wind_start)
{
    LwReplay *replay = g_new(LwReplay, 1);
    *replay = (LwReplay){wind_start, g_array_new(false, false, sizeof(LwReplayRow))};
    return replay;
}

LwReplay *lw_replay_copy(const LwReplay *replay)
{
    LwReplay *copy = lw_replay_new(replay->wind_start);
    g_array_append_vals(copy->rows, replay->rows->data, replay->rows->len);
    return copy;
}

void lw_replay_free(LwReplay *replay)
{
    if (!replay)
        return;
    g_array_unref(replay->rows);
    g_free(replay);
}

void lw_replay_append(LwReplay *replay, LwInput input, int ticks)
{
    GArray *rows = replay->rows;
    LwReplayRow *last = rows->len > 0 ? &g_array_index(rows, LwReplayRow, rows->len - 1) : NULL;
    if (last && memcmp(&last->input, &input, sizeof input) == 0)
        last->ticks += ticks;
    else
        g_array_append_vals(rows, &(LwReplayRow){ticks, input}, 1);
}

int lw_replay_count_ticks(const LwReplay *replay)
{
    int ticks = 0;
    for (guint i = 0; i < replay->rows->len; i++)
        ticks += g_array_index(replay->rows, LwReplayRow, i).ticks;
    return ticks;
}

void lw_replay_fly(const LwReplay *replay, const LwWorld *world, LwConditions conditions, LwRun *run,
                   LwReplayWatcher watch, void *data)
{
    LwTickEvents events;
    events.count = 0;
    lw_run_start(run, world, replay->wind_start, conditions);
    if (watch)
        watch(run, &events, data);
    for (guint i = 0; i < replay->rows->len; i++) {
        LwReplayRow row = g_array_index(replay->rows, LwReplayRow, i);
        for (int left = row.ticks; left > 0 && run->outcome == LW_RUNNING; left--) {
            lw_run_step(run, world, row.input, watch ? &events : NULL);
            if (watch)
                watch(run, &events, data);
        }
    }
}

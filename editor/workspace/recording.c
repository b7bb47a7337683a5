#include "recording.h"

/* A run is too big to keep for every tick, and flying a few seconds again takes microseconds. */
enum { CHECKPOINT_TICKS = 128 };

struct LwRecording {
    const LwWorld *world;
    GArray *inputs;      /* of LwInput, one for each tick */
    GArray *checkpoints; /* of LwRun */
    GArray *events;
    LwRun end;
};

static void record_tick(const LwRun *run, const LwTickEvents *events, void *data)
{
    LwRecording *self = data;
    if (run->ticks % CHECKPOINT_TICKS == 0)
        g_array_append_vals(self->checkpoints, run, 1);
    g_array_append_vals(self->events, events->events, events->count);
}

LwRecording *lw_recording_new(const LwWorld *world, const LwReplay *replay, LwConditions conditions)
{
    LwRecording *self = g_new(LwRecording, 1);
    *self = (LwRecording){.world = world,
                          .inputs = g_array_new(false, false, sizeof(LwInput)),
                          .checkpoints = g_array_new(false, false, sizeof(LwRun)),
                          .events = g_array_new(false, false, sizeof(LwEvent))};
    lw_replay_fly(replay, world, conditions, &self->end, record_tick, self);
    for (guint i = 0; i < replay->rows->len; i++) {
        LwReplayRow row = g_array_index(replay->rows, LwReplayRow, i);
        for (int left = row.ticks; left > 0 && (int)self->inputs->len < self->end.ticks; left--)
            g_array_append_val(self->inputs, row.input);
    }
    return self;
}

void lw_recording_free(LwRecording *self)
{
    if (!self)
        return;
    g_array_unref(self->inputs);
    g_array_unref(self->checkpoints);
    g_array_unref(self->events);
    g_free(self);
}

const LwRun *lw_recording_get_end(const LwRecording *self)
{
    return &self->end;
}

const GArray *lw_recording_get_events(const LwRecording *self)
{
    return self->events;
}

void lw_recording_seek(const LwRecording *self, int ticks, LwRun *run)
{
    ticks = CLAMP(ticks, 0, self->end.ticks);
    *run = g_array_index(self->checkpoints, LwRun, ticks / CHECKPOINT_TICKS);
    while (run->ticks < ticks)
        lw_run_step(run, self->world, g_array_index(self->inputs, LwInput, run->ticks), NULL);
}

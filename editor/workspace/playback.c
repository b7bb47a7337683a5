#include "playback.h"

#include "verdict/wind-cost.h"

#include <math.h>

struct _LwPlayback {
    GObject parent_instance;
    LwWind wind;
    LwWorld *world;
    GArray *takes;
    double position, speed;
    bool playing, engaged;
};

G_DEFINE_FINAL_TYPE(LwPlayback, lw_playback, G_TYPE_OBJECT)

static guint changed_signal, moved_signal;

static void take_clear(void *data)
{
    LwTake *take = data;
    g_free(take->name);
    lw_recording_free(take->recording);
    g_array_unref(take->waits);
}

static void announce_change(LwPlayback *self)
{
    g_signal_emit(self, changed_signal, 0);
    g_signal_emit(self, moved_signal, 0);
}

static void drop_takes(LwPlayback *self)
{
    g_array_set_size(self->takes, 0);
    g_clear_pointer(&self->world, lw_world_free);
    self->position = 0;
    self->playing = self->engaged = false;
}

static bool is_same_cycle(const LwWind *a, const LwWind *b)
{
    return a->blows == b->blows && a->reverses == b->reverses && a->toward == b->toward &&
           a->calm == b->calm && a->warning == b->warning && a->gust == b->gust && a->lull == b->lull &&
           a->offset == b->offset;
}

void lw_playback_show_wind(LwPlayback *self, const LwWind *wind)
{
    bool changes = self->world || !is_same_cycle(&self->wind, wind);
    self->wind = *wind;
    if (!changes)
        return;
    if (self->world || !wind->blows)
        drop_takes(self);
    self->position = MIN(self->position, lw_playback_get_length(self));
    announce_change(self);
}

void lw_playback_stop(LwPlayback *self)
{
    drop_takes(self);
    announce_change(self);
}

bool lw_playback_is_engaged(LwPlayback *self)
{
    return self->engaged;
}

void lw_playback_begin_takes(LwPlayback *self, LwWorld *world)
{
    drop_takes(self);
    self->world = world;
    self->wind = lw_world_get_spec(world)->wind;
}

void lw_playback_add_take(LwPlayback *self, const char *name, const LwValidation *validation,
                          LwPilotKind pilot, const LwReplay *replay, LwConditions conditions)
{
    g_return_if_fail(self->world);
    LwTake take = {g_strdup(name), pilot, lw_recording_new(self->world, replay, conditions), NULL};
    LwFlight flight = {.replay = (LwReplay *)replay, .end = *lw_recording_get_end(take.recording)};
    take.waits = !validation                  ? lw_flight_find_waits(&flight, self->world)
                 : lw_pilot_kind_waits(pilot) ? lw_validation_find_waits(validation, &flight)
                                              : g_array_new(false, false, sizeof(LwWait));
    g_array_append_val(self->takes, take);
    self->engaged = true;
    announce_change(self);
}

int lw_playback_count_takes(LwPlayback *self)
{
    return (int)self->takes->len;
}

const LwTake *lw_playback_get_take(LwPlayback *self, int index)
{
    return &g_array_index(self->takes, LwTake, index);
}

static const LwRun *get_end(LwPlayback *self, int index)
{
    return lw_recording_get_end(lw_playback_get_take(self, index)->recording);
}

const LwWorld *lw_playback_get_world(LwPlayback *self)
{
    return self->world;
}

const LwWind *lw_playback_get_wind(LwPlayback *self)
{
    return &self->wind;
}

int lw_playback_get_wind_start(LwPlayback *self)
{
    return self->takes->len > 0 ? get_end(self, 0)->wind_start : 0;
}

LwWindState lw_playback_get_wind_state(LwPlayback *self)
{
    return lw_wind_at(&self->wind, lw_playback_get_wind_start(self) + (int)self->position);
}

int lw_playback_get_length(LwPlayback *self)
{
    if (self->takes->len == 0)
        return self->wind.blows ? lw_wind_period_ticks(&self->wind) : 0;
    int length = 0;
    for (int i = 0; i < lw_playback_count_takes(self); i++)
        length = MAX(length, get_end(self, i)->ticks);
    return length;
}

double lw_playback_get_position(LwPlayback *self)
{
    return self->position;
}

void lw_playback_seek(LwPlayback *self, double position)
{
    self->position = CLAMP(position, 0, lw_playback_get_length(self));
    if (!self->engaged && lw_playback_get_length(self) > 0) {
        self->engaged = true;
        g_signal_emit(self, changed_signal, 0);
    }
    g_signal_emit(self, moved_signal, 0);
}

void lw_playback_step(LwPlayback *self, int ticks)
{
    lw_playback_set_playing(self, false);
    lw_playback_seek(self, floor(self->position) + ticks);
}

void lw_playback_jump_to_event(LwPlayback *self, bool forward)
{
    int now = (int)self->position, before = 0, after = lw_playback_get_length(self);
    for (int i = 0; i < lw_playback_count_takes(self); i++) {
        const GArray *events = lw_recording_get_events(lw_playback_get_take(self, i)->recording);
        for (guint j = 0; j < events->len; j++) {
            int shown = g_array_index(events, LwEvent, j).tick + 1;
            if (shown < now)
                before = MAX(before, shown);
            else if (shown > now)
                after = MIN(after, shown);
        }
    }
    lw_playback_step(self, (forward ? after : before) - now);
}

bool lw_playback_is_playing(LwPlayback *self)
{
    return self->playing;
}

void lw_playback_set_playing(LwPlayback *self, bool playing)
{
    int length = lw_playback_get_length(self);
    playing = playing && length > 0;
    if (playing == self->playing)
        return;
    self->playing = playing;
    self->engaged = true;
    if (playing && self->position >= length)
        self->position = 0;
    announce_change(self);
}

void lw_playback_set_speed(LwPlayback *self, double speed)
{
    self->speed = speed;
}

void lw_playback_advance(LwPlayback *self, double seconds)
{
    if (!self->playing)
        return;
    int length = lw_playback_get_length(self);
    double position = self->position + seconds * self->speed * LW_TICKS_PER_SECOND;
    lw_playback_seek(self, self->takes->len > 0 ? position : fmod(position, length));
    if (self->position >= length)
        lw_playback_set_playing(self, false);
}

static void finalize(GObject *object)
{
    LwPlayback *self = LW_PLAYBACK(object);
    drop_takes(self);
    g_array_unref(self->takes);
    G_OBJECT_CLASS(lw_playback_parent_class)->finalize(object);
}

static void lw_playback_class_init(LwPlaybackClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal =
        g_signal_new("changed", LW_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    moved_signal =
        g_signal_new("moved", LW_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_playback_init(LwPlayback *self)
{
    self->speed = 1;
    self->takes = g_array_new(false, false, sizeof(LwTake));
    g_array_set_clear_func(self->takes, take_clear);
}

LwPlayback *lw_playback_new(void)
{
    return g_object_new(LW_TYPE_PLAYBACK, NULL);
}

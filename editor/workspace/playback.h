/* The moment that the canvas shows: of some replays side by side or, with none, of the wind's cycle. */
#pragma once

#include "recording.h"
#include "verdict/validation.h"

#define LW_TYPE_PLAYBACK (lw_playback_get_type())
G_DECLARE_FINAL_TYPE(LwPlayback, lw_playback, LW, PLAYBACK, GObject)

typedef struct {
    char *name;
    LwPilotKind pilot; /* LW_PILOT_COUNT for a person */
    LwRecording *recording;
    GArray *waits; /* of LwWait; empty for a pilot who never waits */
} LwTake;

/* Emits "changed" when the takes, the wind or playing change, and "moved" for the position. */
LwPlayback *lw_playback_new(void);

/* Drops the takes, and goes back to the cycle of `wind`. */
void lw_playback_show_wind(LwPlayback *self, const LwWind *wind);
/* Drops the takes, rewinds, and leaves the canvas to the designer. */
void lw_playback_stop(LwPlayback *self);
/* Whether there is a moment to show: it has played, been scrubbed or got a take since it was stopped. */
bool lw_playback_is_engaged(LwPlayback *self);

/* Drops the takes and rewinds, ready for new ones that fly in `world`, which it takes. */
void lw_playback_begin_takes(LwPlayback *self, LwWorld *world);
/* The first take leads; the rest are ghosts, and should have the same wind_start. `validation` is the one
 * that a pilot's flight is from, or NULL. */
void lw_playback_add_take(LwPlayback *self, const char *name, const LwValidation *validation,
                          LwPilotKind pilot, const LwReplay *replay, LwConditions conditions);
int lw_playback_count_takes(LwPlayback *self);
const LwTake *lw_playback_get_take(LwPlayback *self, int index);
/* NULL while it shows only the wind. */
const LwWorld *lw_playback_get_world(LwPlayback *self);

const LwWind *lw_playback_get_wind(LwPlayback *self);
/* The wind's clock at position 0. */
int lw_playback_get_wind_start(LwPlayback *self);
LwWindState lw_playback_get_wind_state(LwPlayback *self);

/* Lengths and positions are in ticks. */
int lw_playback_get_length(LwPlayback *self);
double lw_playback_get_position(LwPlayback *self);
void lw_playback_seek(LwPlayback *self, double position);
/* Pauses, and moves by whole ticks. */
void lw_playback_step(LwPlayback *self, int ticks);
/* Pauses, and moves to just after the nearest event of any take in that direction, or else to the end. */
void lw_playback_jump_to_event(LwPlayback *self, bool forward);

bool lw_playback_is_playing(LwPlayback *self);
/* Playing from the end starts again. */
void lw_playback_set_playing(LwPlayback *self, bool playing);
void lw_playback_set_speed(LwPlayback *self, double speed);
/* Lets real time pass. Replays stop at their end; the wind goes round. */
void lw_playback_advance(LwPlayback *self, double seconds);

/* A person's flight: keys become inputs, and real time becomes whole ticks. */
#pragma once

#include "head-start.h"

typedef enum {
    LW_CONTROL_LEFT,
    LW_CONTROL_RIGHT,
    LW_CONTROL_UP,
    LW_CONTROL_DOWN,
    LW_CONTROL_BOOST,
    LW_CONTROL_HOOK,
    LW_CONTROL_COUNT
} LwControl;

/* What a player should hear of. Where several come at once, the last of these matters most. */
typedef enum {
    LW_CUE_NONE,
    LW_CUE_WARNING,
    LW_CUE_GUST,
    LW_CUE_LET_GO,
    LW_CUE_HOOKED,
    LW_CUE_RESCUED,
    LW_CUE_HURT,
    LW_CUE_WON,
    LW_CUE_LOST,
    LW_CUE_COUNT
} LwCue;

typedef struct LwSession LwSession;

/* Takes `world`. The clock stands still until the first control is pressed. */
LwSession *lw_session_new(LwWorld *world, int wind_start);
/* The same from a head start. Its inputs are then no replay of the mission. */
LwSession *lw_session_new_ahead(LwWorld *world, const LwHeadStart *start);
void lw_session_free(LwSession *self);
bool lw_session_is_ahead(const LwSession *self);

/* Also ends a pause. A press counts for at least one tick, however short it was, and a repeat is ignored. */
void lw_session_press(LwSession *self, LwControl control);
void lw_session_release(LwSession *self, LwControl control);
bool lw_session_is_held(const LwSession *self, LwControl control);
/* Stops the clock and releases every control. */
void lw_session_pause(LwSession *self);
bool lw_session_is_paused(const LwSession *self);

/* Runs the ticks that fall due in this much real time. After a stall it drops time rather than jump. */
LwCue lw_session_advance(LwSession *self, gint64 microseconds);
/* Won, lost, or as long as a replay may be. */
bool lw_session_is_over(const LwSession *self);

const LwWorld *lw_session_get_world(const LwSession *self);
const LwRun *lw_session_get_run(const LwSession *self);
/* The run a tick earlier. Drawn `share` of the way from that to the run, it moves evenly at any frame rate.
 */
const LwRun *lw_session_get_previous_run(const LwSession *self, float *share);
const LwReplay *lw_session_get_replay(const LwSession *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSession, lw_session_free)

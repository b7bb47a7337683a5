#include "session.h"

#include "base/input-limits.h"

enum { LONGEST_FRAME_MICROSECONDS = 250000, FULL_STICK = 100 };

struct LwSession {
    LwWorld *world;
    LwReplay *replay;
    LwRun run, previous;
    bool paused, is_ahead;
    bool held[LW_CONTROL_COUNT], pressed[LW_CONTROL_COUNT]; /* the latter since the last tick */
    gint64 owed; /* in millionths of a tick, so that the clock never drifts */
};

LwSession *lw_session_new(LwWorld *world, int wind_start)
{
    LwSession *self = g_new(LwSession, 1);
    *self = (LwSession){.world = world, .replay = lw_replay_new(wind_start), .paused = true};
    lw_run_start(&self->run, world, wind_start, LW_FULL_GAME);
    self->previous = self->run;
    return self;
}

LwSession *lw_session_new_ahead(LwWorld *world, const LwHeadStart *start)
{
    LwSession *self = lw_session_new(world, start->wind_start);
    self->run.ship.at = start->ship;
    self->run.capsules[start->capsule].at = start->capsule_at;
    self->is_ahead = true;
    self->run.towed = start->capsule;
    self->previous = self->run;
    return self;
}

bool lw_session_is_ahead(const LwSession *self)
{
    return self->is_ahead;
}

void lw_session_free(LwSession *self)
{
    if (!self)
        return;
    lw_replay_free(self->replay);
    lw_world_free(self->world);
    g_free(self);
}

void lw_session_press(LwSession *self, LwControl control)
{
    if (!self->held[control])
        self->pressed[control] = true;
    self->held[control] = true;
    self->paused = false;
}

void lw_session_release(LwSession *self, LwControl control)
{
    self->held[control] = false;
}

bool lw_session_is_held(const LwSession *self, LwControl control)
{
    return self->held[control];
}

void lw_session_pause(LwSession *self)
{
    self->paused = true;
    for (int i = 0; i < LW_CONTROL_COUNT; i++)
        self->held[i] = self->pressed[i] = false;
}

bool lw_session_is_paused(const LwSession *self)
{
    return self->paused;
}

static LwInput take_input(LwSession *self)
{
    bool down[LW_CONTROL_COUNT], hook = self->pressed[LW_CONTROL_HOOK];
    for (int i = 0; i < LW_CONTROL_COUNT; i++) {
        down[i] = self->held[i] || self->pressed[i];
        self->pressed[i] = false;
    }
    return (LwInput){.x = (int8_t)(FULL_STICK * (down[LW_CONTROL_RIGHT] - down[LW_CONTROL_LEFT])),
                     .y = (int8_t)(FULL_STICK * (down[LW_CONTROL_DOWN] - down[LW_CONTROL_UP])),
                     .boost = down[LW_CONTROL_BOOST],
                     .hook = hook};
}

static LwCue cue_of_tick(const LwSession *self, const LwTickEvents *events)
{
    static const LwCue event_cues[] = {[LW_EVENT_HURT] = LW_CUE_HURT,
                                       [LW_EVENT_HOOKED] = LW_CUE_HOOKED,
                                       [LW_EVENT_LET_GO] = LW_CUE_LET_GO,
                                       [LW_EVENT_RESCUED] = LW_CUE_RESCUED};
    static const LwCue phase_cues[LW_PHASE_LULL + 1] = {
        [LW_PHASE_WARNING] = LW_CUE_WARNING, [LW_PHASE_GUST] = LW_CUE_GUST};
    if (self->run.outcome != LW_RUNNING)
        return self->run.outcome == LW_WON ? LW_CUE_WON : LW_CUE_LOST;

    LwWindPhase phase = lw_run_get_wind(&self->run, self->world).phase;
    LwCue cue =
        phase != lw_run_get_wind(&self->previous, self->world).phase ? phase_cues[phase] : LW_CUE_NONE;
    for (int i = 0; i < events->count; i++)
        cue = MAX(cue, event_cues[events->events[i].kind]);
    return cue;
}

static LwCue run_tick(LwSession *self)
{
    LwInput input = take_input(self);
    LwTickEvents events;
    self->previous = self->run;
    lw_run_step(&self->run, self->world, input, &events);
    lw_replay_append(self->replay, input, 1);
    return cue_of_tick(self, &events);
}

LwCue lw_session_advance(LwSession *self, gint64 microseconds)
{
    LwCue cue = LW_CUE_NONE;
    if (self->paused || lw_session_is_over(self))
        return cue;
    self->owed += CLAMP(microseconds, 0, LONGEST_FRAME_MICROSECONDS) * LW_TICKS_PER_SECOND;
    for (; self->owed >= G_USEC_PER_SEC && !lw_session_is_over(self); self->owed -= G_USEC_PER_SEC) {
        LwCue latest = run_tick(self);
        cue = MAX(cue, latest);
    }
    return cue;
}

bool lw_session_is_over(const LwSession *self)
{
    return self->run.outcome != LW_RUNNING || self->run.ticks >= LW_MAX_REPLAY_TICKS;
}

const LwWorld *lw_session_get_world(const LwSession *self)
{
    return self->world;
}

const LwRun *lw_session_get_run(const LwSession *self)
{
    return &self->run;
}

const LwRun *lw_session_get_previous_run(const LwSession *self, float *share)
{
    *share = lw_session_is_over(self) ? 1 : (float)self->owed / G_USEC_PER_SEC;
    return &self->previous;
}

const LwReplay *lw_session_get_replay(const LwSession *self)
{
    return self->replay;
}

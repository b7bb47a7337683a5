/* What the parts of a model player share. */
#pragma once

#include "human-tuning.h"
#include "human.h"
#include "sim/cable.h"

/* In place of a mark. */
enum { NO_MARK = G_MAXINT };

typedef enum {
    LW_TASK_FOLLOW,   /* the leg's line */
    LW_TASK_HOOK,     /* take the leg's capsule up, for the first time or again, once the wind allows */
    LW_TASK_BACK_OFF, /* from a snag, to the capsule */
    LW_TASK_PULL_CLEAR,
    LW_TASK_DOCK,
} LwTask;

/* How a player meets one gust or one blockade. It is drawn afresh for each. */
typedef struct {
    float misjudging; /* a factor on the time that it thinks the way takes */
    bool rash, foresees;
} LwAttention;

/* A player's way from the plain line to a leaning one, or back. All zeroes is the plain line. */
typedef struct {
    const LwMark *marks; /* the leaning line */
    int since;           /* the mark at which it last turned toward that line or away, */
    float share;         /* and how far over it then was */
    bool leans;
} LwLean;

static inline float lw_lean_get_share(const LwLean *lean, int mark)
{
    float moved = (float)MAX(mark - lean->since, 0) / LEANING_MARKS;
    return lw_clamp(lean->share + (lean->leans ? moved : -moved), 0, 1);
}

static inline LwVec lw_lean_get_ship(const LwLean *lean, const LwCourse *course, int mark)
{
    LwVec plain = course->marks[mark].ship;
    return lean->marks ? lw_lerp(plain, lean->marks[mark].ship, lw_lean_get_share(lean, mark)) : plain;
}

/* The marks whose paces hold there. */
static inline const LwMark *lw_lean_get_marks(const LwLean *lean, const LwCourse *course, int mark)
{
    return lean->leans || lw_lean_get_share(lean, mark) > 0 ? lean->marks : course->marks;
}

/* What it means to do about the coming gust. */
typedef struct {
    int hold;       /* the mark at which to wait with the capsule on the hook, or NO_MARK */
    int let_go;     /* the mark by which to let go, or NO_MARK */
    bool leaves_it; /* in its clamp, for now */
    bool leans;     /* into that gust */
} LwGustPlan;

typedef struct {
    const LwCourse *course;
    LwSkill skill;
    const LwTraits *traits;
    GRand *rand;
    LwRun run;
    LwTask task;
    const LwLeg *leg;
    int mark, furthest;                      /* the one that it is at, and has ever been at */
    int task_since, moved_at, careful_until; /* ticks */
    int snag_at, gust_hurt_at;               /* ticks at which it will act on a hurt; 0 for none */
    LwVec moved_to;
    LwVec goal; /* of a task that is off the line */
    int snags, waited_ticks;

    /* Its hands and eyes. */
    LwInput keys;
    LwVec aim;
    LwVec drifts[LONGEST_REACTION]; /* by tick: the velocity that the gust added to the ship's */
    uint32_t seen_shells;           /* a bit for each turret */

    /* Gusts. */
    LwAttention to_gust;
    LwGustPlan plan;
    LwLean lean;
    int gust_ends_at, planned_at, headway_at; /* ticks */

    /* Blockades. */
    LwAttention to_blockade;
    int pass;       /* the first that it has not set off for */
    int held_since; /* the tick at which it came to that one; -1 before */
} LwPlayer;

static inline bool lw_player_chances(LwPlayer *player, float chance)
{
    return g_rand_double(player->rand) < chance;
}

/* Bell-shaped about 0, with a standard deviation of 1. */
static inline float lw_player_slip(LwPlayer *player)
{
    double sum = -3;
    for (int i = 0; i < 3; i++)
        sum += g_rand_int(player->rand) * 0x1p-31;
    return (float)sum;
}

static inline LwAttention lw_player_draw_attention(LwPlayer *player)
{
    LwAttention attention;
    attention.misjudging = expf(player->traits->timing_error * lw_player_slip(player));
    attention.rash = lw_player_chances(player, player->traits->rashness);
    attention.foresees = lw_player_chances(player, player->traits->foresight);
    return attention;
}

/* The way that the gust blows in the cycle that is under way so many ticks from now, and the tick of that
 * cycle. The wind must blow. */
static inline LwCompass lw_player_read_wind(const LwPlayer *player, int later, int *tick_in_cycle)
{
    const LwWind *wind = &player->course->spec->wind;
    int tick = player->run.wind_tick + later, cycle = player->course->cycle;
    *tick_in_cycle = tick % cycle;
    return wind->reverses && tick / cycle % 2 ? lw_compass_opposite(wind->toward) : wind->toward;
}

static inline float lw_tap_seconds(const LwTraits *traits)
{
    return (float)traits->tap * LW_DT;
}

/* ---- human-line.c ---- */

/* Bends a leg's marks away from the walls, and sets their capsules and their room. */
void lw_ease_leg(const LwCourse *course, const LwLeg *leg);
/* Bends a tow's marks in `course->leaning[toward]`, which start as the plain ones, for that gust. */
void lw_lean_leg(const LwCourse *course, const LwLeg *leg, LwCompass toward);

/* ---- human-pace.c ---- */

/* Sets a leg's paces in `marks`, which are one of the course's lines. The legs before it must have theirs. */
void lw_pace_leg(const LwCourse *course, LwMark *marks, const LwLeg *leg);
/* Slow enough for a wall not to hurt. */
float lw_creeping_speed(const LwRules *rules);
float lw_skill_top_speed(const LwRules *rules, const LwTraits *traits, bool towing);
/* How far a gust carries the ship before this skill has answered it. */
float lw_skill_excursion(const LwWorldSpec *spec, const LwTraits *traits);
/* Whether that gust would carry the ship to a wall there, and is too strong to creep through unhurt. */
bool lw_gust_endangers_ship(const LwCourse *course, int mark, const LwTraits *traits, LwCompass toward);
/* Seconds that it loses against its pace at `mark` by having yet to speed up. */
float lw_player_lag(const LwPlayer *player, int mark);
/* Marks that it needs to stop in. */
int lw_player_braking_marks(const LwPlayer *player);

/* ---- human-keys.c ---- */

/* Call after each tick, with where the ship was before it. */
void lw_player_watch(LwPlayer *player, LwVec ship_before);
LwVec lw_player_sense_ship(const LwPlayer *player);
/* Each chooses the keys for the next tap. The first keeps to the line through `on_line` that runs along
 * `heading`, and the second stops at `target`. */
void lw_player_steer_along(LwPlayer *player, LwVec on_line, LwVec heading, float speed);
void lw_player_steer_to(LwPlayer *player, LwVec target, float speed);

/* ---- human-gusts.c ---- */

void lw_find_havens(LwCourse *course, const LwLeg *leg);
/* Brings `plan` up to date. `held_at` is the mark at which a blockade keeps it waiting, or NO_MARK. */
void lw_player_plan_for_gust(LwPlayer *player, int held_at);
/* Whether it would have to let go before it was well past `mark`, if it went on now. */
bool lw_player_sees_gust_stop_it(const LwPlayer *player, int mark);
/* Whether a gust is blowing, or near enough in time to go by that pace. */
bool lw_player_is_braced(const LwPlayer *player);

/* ---- human-blockades.c ---- */

void lw_find_blockade_passes(LwCourse *course);
/* The mark at which to wait for the next blockade, or NO_MARK. Call once for each choice of keys. */
int lw_player_choose_blockade_hold(LwPlayer *player);

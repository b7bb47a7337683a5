/* What the parts of a model player share. */
#pragma once

#include "human.h"

enum { LW_LONGEST_REACTION = 32 };

typedef struct {
    int reaction;        /* ticks before a surprise is noticed; under LW_LONGEST_REACTION */
    int tap;             /* ticks for which a choice of keys is held */
    int fluster;         /* ticks from a hurt to doing something about it */
    float aim_error;     /* the usual error in where it thinks the ship is */
    float timing_error;  /* the usual error, as a share, in the time that it thinks a crossing takes */
    float timing_margin; /* seconds that it likes to have in hand */
    float rashness;      /* the chance that it sets off without a look at the clock */
    float foresight;     /* the chance that it lets go before a gust, and not after the first hurt */
    float vigilance;     /* the chance that it sees a shell */
    bool boosts_empty, boosts_towing;
} LwTraits;

typedef enum {
    LW_TASK_FOLLOW,   /* the leg's line */
    LW_TASK_HOOK,     /* take the leg's capsule up, for the first time or again */
    LW_TASK_RIDE_OUT, /* stay by the capsule that it let go until the gust is over */
    LW_TASK_BACK_OFF, /* from a snag, to the capsule */
    LW_TASK_PULL_CLEAR,
    LW_TASK_DOCK,
} LwTask;

typedef struct {
    const LwCourse *course;
    const LwTraits *traits;
    GRand *rand;
    LwRun run;
    LwTask task;
    const LwLeg *leg;
    int mark;
    int task_since, moved_at, careful_until; /* ticks */
    int snag_at, gust_hurt_at;               /* ticks at which it will act on a hurt; 0 for none */
    LwVec moved_to, pull_to;
    int snags, waited_ticks;

    /* Its hands and eyes. */
    LwInput keys;
    LwVec aim;
    LwVec drifts[LW_LONGEST_REACTION]; /* by tick: the velocity that the gust added to the ship's */
    uint32_t seen_shells;              /* a bit for each turret */

    /* Its sense of time. */
    int stretch;      /* the first that it has not set off for */
    int held_since;   /* the tick at which it came to that one; -1 before */
    float misjudging; /* a factor on the time that it thinks this crossing takes */
    bool rash, foresees;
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

/* Call after each tick, with where the ship was before it. */
void lw_player_watch(LwPlayer *player, LwVec ship_before);
LwVec lw_player_sense_ship(const LwPlayer *player);
/* Chooses the keys that best take the ship toward `target` at `speed`, stopping there if `stops`. */
void lw_player_steer(LwPlayer *player, LwVec target, float speed, bool stops);

/* The mark at which to wait, or G_MAXINT to carry on. Call once for each choice of keys. */
int lw_player_choose_hold(LwPlayer *player);
/* Seconds until the next gust, as it stood a reaction time ago; 0 during one. */
float lw_player_sense_calm(const LwPlayer *player);
bool lw_player_wants_to_let_go(const LwPlayer *player, bool holding);

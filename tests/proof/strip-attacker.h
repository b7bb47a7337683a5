/* Tries to outlast and outrun a strip's bound, through the real rules. */
#pragma once

#include "proof/bound/tow-bound.h"
#include "scene.h"

typedef struct {
    int ticks;      /* the most of one gust that an unhurt capsule spent on the hook in the strip */
    double advance; /* the furthest that it got, from where it began or came in */
    double margin;  /* the least by which it stayed below its rung of the ladder; negative if it beat that */
    gint64 steps;
} Attack;

/* A beam search over sticks, boost and hook, `width` flights wide, from any state that the rules allow. */
Attack attack_strip(const LwWorld *world, const LwGateClaim *gate, int width, GRand *rand);

/* Starts `run` on the first tick of a gust, with capsule 0 on the hook and a ship that no harm stops. */
void attack_start_towing(LwRun *run, const LwWorld *world, int gust, LwVec capsule, LwVec ship,
                         LwVec velocity);
/* Moves the body as far upwind as it goes within `most`. */
LwVec attack_hug_upwind(const LwWorld *world, LwVec downwind, LwVec at, float radius, float most);
/* As fast as a towing ship can be, in the direction of `angle`. */
LwVec attack_top_velocity(const LwRules *rules, float angle);
/* The stick pushed all the way toward `angle`. */
LwInput attack_input(float angle, bool boost);

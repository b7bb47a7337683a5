/* Models of players at a keyboard. Their figures are our own guesses, and were not measured on people. */
#pragma once

#include "human-course.h"

/* Names one run: the same three values always fly the same way. */
typedef struct {
    LwSkill skill;
    guint64 seed;   /* of every slip */
    int wind_start; /* in ticks */
} LwHumanTrial;

typedef struct {
    LwHumanTrial trial;
    LwOutcome outcome; /* LW_RUNNING if it ran out of time */
    /* Of a loss, or of a win's first hurt. A run that is out of time has no cause. */
    LwCause cause;
    LwVec place;
    int tick;
    int damage, snags;
    float seconds, waited_seconds;
} LwHumanRun;

/* Flies the whole game once. `replay` may be NULL; else it gets the start time and the inputs. */
LwHumanRun lw_human_fly(const LwCourse *course, LwHumanTrial trial, LwReplay *replay);

/* Whether a faultless player who has waited at rest at mark `from` of a towing leg, and sets off when the
 * wind's clock reads `wind_start`, tows the capsule to mark `to` unhurt, without boost and without letting
 * go. The guns are off. */
bool lw_human_crosses(const LwCourse *course, const LwLeg *leg, int from, int to, int wind_start);

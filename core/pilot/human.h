/* Models of players at a keyboard. Their figures are our own guesses, and were not measured on people. */
#pragma once

#include "human-course.h"
#include "mission/model/mission.h"

typedef struct {
    LwOutcome outcome; /* LW_RUNNING if it ran out of time */
    LwCause cause;     /* of a loss */
    int damage, snags;
    float seconds, waited_seconds;
} LwHumanRun;

/* Flies the whole game once, from a start time that follows from `seed`, as does every slip. `replay` may be
 * NULL; else it gets the start time and the inputs. */
LwHumanRun lw_human_fly(const LwCourse *course, LwSkill skill, guint64 seed, LwReplay *replay);

/* Whether a faultless player who has waited at rest at mark `from` of a towing leg, and sets off when the
 * wind's clock reads `wind_start`, tows the capsule to mark `to` unhurt without letting go. The guns are off.
 */
bool lw_human_crosses(const LwCourse *course, const LwLeg *leg, int from, int to, int wind_start);

/* Holds a validation against what the mission expects of itself. */
#pragma once

#include "validation.h"

/* Those that no shortcut was found for, and that the blind share and the wind's cost are therefore asked of.
 */
static inline bool lw_verdict_forces_waiting(LwVerdict verdict)
{
    return verdict == LW_VERDICT_PROVED || verdict == LW_VERDICT_LIKELY;
}

/* In binary32, as the bounds are: a win rate of 90 in 100 meets a bound of 0.9. */
static inline bool lw_bounds_admit(LwBounds bounds, float value)
{
    return (!bounds.has_min || value >= bounds.min) && (!bounds.has_max || value <= bounds.max);
}

bool lw_expect_admits_verdict(const LwExpect *expect, LwVerdict verdict);
/* Whether, with that verdict, rough flights could pass a mission that the best ones fail, or the reverse. */
bool lw_passing_depends_on_flights(const LwExpect *expect, LwVerdict verdict);

/* Adds a failure for each expectation of the verdict that is not met. Returns whether one of them hangs on
 * when the player sets off. */
bool lw_judge_passing(const LwMission *mission, LwValidation *validation);
bool lw_validation_has_failure(const LwValidation *validation);

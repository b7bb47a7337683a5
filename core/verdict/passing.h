/* Holds a validation against what the mission expects of itself. */
#pragma once

#include "validation.h"

/* Adds a failure for each expectation of the verdict that is not met. */
void lw_judge_passing(const LwMission *mission, LwValidation *validation);
bool lw_validation_has_failure(const LwValidation *validation);

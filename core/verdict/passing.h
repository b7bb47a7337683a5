/* Holds a validation against what the mission expects of itself. */
#pragma once

#include "validation.h"

/* Adds a failure for each expectation that is not met, and sets `passed`. Fails only if cancelled. */
bool lw_judge_passing(const LwMission *mission, LwValidation *validation, const LwWork *work, GError **error);

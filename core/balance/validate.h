/* The whole judgement of a mission: its verdict, and whether it passes. */
#pragma once

#include "verdict/validation.h"

/* As lw_reach_verdict(), and holds the model players against any bounds that the mission sets on them. */
LwValidation *lw_validate(const LwMission *mission, const LwValidateOptions *options, GError **error);

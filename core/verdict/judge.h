/* Turns what the proof and the pilots found into the verdict, its figures and its sentences. */
#pragma once

#include "validation.h"

/* Sets all of the validation that is not evidence, but for `passed`. Leaves it unfinished if cancelled. */
void lw_judge(const LwMission *mission, LwValidation *validation, const LwValidateOptions *options);

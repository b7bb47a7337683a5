/* For `likely`: the place where the answer hangs, and the changes that settle it. */
#pragma once

#include "validation.h"

/* Names the place. Unless the options ask for a quick answer, it also tries changes there, and offers one
 * that the proof was seen to hold for, and one that every gust was seen to be crossed with. */
void lw_explain_likely(const LwMission *mission, LwValidation *validation, const LwValidateOptions *options);

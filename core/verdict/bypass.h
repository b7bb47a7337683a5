/* Works out where a shortcut gets each capsule past the wind, and why that works. */
#pragma once

#include "validation.h"

/* Appends to the validation's bypasses and findings. Its verdict must be a shortcut. */
void lw_explain_shortcut(LwValidation *validation);

/* How good a shortcut is. */
#pragma once

#include "validation.h"

/* A blind pilot is clean from every start time, or each way that the wind blows has a crossing. */
bool lw_validation_has_shortcut(const LwValidation *validation);
/* Whether that pilot's flights are evidence of the shortcut. */
bool lw_pilot_shows_shortcut(const LwValidation *validation, LwPilotKind pilot);
/* Sets the validation's `shortcut`, which must be its verdict. */
void lw_measure_shortcut(LwValidation *validation);
/* False if the crossings that are shown were flown wide of the walls, and are slower than its time. */
bool lw_shortcut_time_is_shown(const LwValidation *validation);
/* For programs: "blind" or "steered". */
const char *lw_shortcut_kind_id(const LwShortcut *shortcut);
/* Its time less par. */
float lw_shortcut_get_extra_seconds(const LwValidation *validation);

/* Flies that pilot's clean flights again, input for input, with the guns on, and counts those that stay
 * clean. */
int lw_count_clean_under_guns(const LwValidation *validation, LwPilotKind pilot);

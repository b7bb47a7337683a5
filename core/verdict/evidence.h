/* Runs the proof and the searches, each only as far as the verdict needs it. */
#pragma once

#include "validation.h"

/* Fills in the proof, the flights, the crossings, the times and the notes of a validation that has a world
 * and no seal. Leaves it unfinished if it is cancelled. */
void lw_gather_evidence(LwValidation *validation, const LwMission *mission, const LwValidateOptions *options);
/* Only the waiting and the rushing pilot's flights from the real start, the flight in still air, and their
 * times. They are the same as above. */
void lw_fly_real_start(LwValidation *validation, const LwMission *mission, const LwValidateOptions *options);

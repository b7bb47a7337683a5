/* Fits the values that move bodies smoothly, all at once, as they make up for each other. */
#pragma once

#include "misfit.h"

/* Changes those of `which` so as to lower the flights' misfit at this `window`. */
void lw_fit_least_squares(const LwTracedFlight *flights, int count, int window, LwValueSet which,
                          LwValues *values);

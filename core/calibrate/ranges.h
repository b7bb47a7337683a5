/* What the evidence says of each value, once some values explain it. */
#pragma once

#include "calibrate.h"
#include "fit.h"

/* Puts back each value of `before` that explains the evidence too, and writes the others in few digits. */
void lw_simplify_values(const LwEvidence *evidence, const LwValues *before, LwValues *values);
/* Fills in all but `before`. */
void lw_find_range(const LwEvidence *evidence, const LwValues *values, int value, LwFittedValue *fitted);

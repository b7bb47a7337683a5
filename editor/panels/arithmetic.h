/* Sums in a field, as a person types them: "30.5+1", "(24 - 1,5) / 2", or in full-width signs. */
#pragma once

#include <stdbool.h>

/* Fails unless all of `text` is a sum with a finite result. */
bool lw_arithmetic_evaluate(const char *text, double *value);

/* Puts a validation into a designer's words. */
#pragma once

#include "validation.h"

/* Why, in one sentence with one figure. */
char *lw_dup_headline(const LwValidation *validation);
/* Adds the notes and the warnings that tell of the evidence. */
void lw_describe_evidence(LwValidation *validation);

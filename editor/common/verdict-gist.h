/* What a designer should see first of a verdict: one figure, and one thing to do. */
#pragma once

#include "verdict/validation.h"

/* Translated, to stand beside the verdict's name: "wind costs 7.9 s", unless a lucky start or the blind share
 * is why it fails. NULL if there is nothing to add. */
char *lw_dup_verdict_figure(const LwValidation *validation);
/* The finding whose adjustment leads toward a proved, passing mission. Or NULL. */
const LwFinding *lw_find_remedy(const LwValidation *validation);

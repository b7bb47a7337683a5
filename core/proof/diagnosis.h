/* Why one corridor is not shut. */
#pragma once

#include "strip-search.h"

/* The main reason, for this capsule. Sets all but `id` and `capsules`; the caller owns the text. */
LwLeak lw_diagnose_corridor(const LwSurvey *survey, const LwCorridor *corridor, int capsule);

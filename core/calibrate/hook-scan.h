/* A capsule can go on and off the hook between two logged ticks and leave no mark. Then the pairs of
 * `hook_range` and `reconnect_time` that explain a trace lie far apart, with no slope between them, so every
 * pair is tried. */
#pragma once

#include "fit.h"

/* Whether some trace leaves out a tick, or the hook. */
bool lw_evidence_may_hide_hooking(const LwEvidence *evidence);

typedef struct {
    bool found;
    LwValues nearest;     /* to the usual pair */
    LwValues least, most; /* of the fits that were seen, which are all unless both values vary widely */
} LwHookFits;

/* Tries the pairs about those of `usual`, with the rest of `values` as they are. */
LwHookFits lw_scan_hook_values(const LwEvidence *evidence, const LwValues *usual, LwValues values);

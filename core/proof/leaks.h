/* Where and why a capsule is not gated, in a designer's words. */
#pragma once

#include "rings.h"
#include "strip-search.h"

typedef struct LwLeakFinder LwLeakFinder;

/* Borrows its arguments. `goals`, of LwPoint, are the ways into the dock. */
LwLeakFinder *lw_leak_finder_new(const LwSurvey *survey, const GArray *goals);
void lw_leak_finder_free(LwLeakFinder *finder);
/* Adds to `leaks` the openings that, with `barriers` (of LwLink), would cut the capsule off from the dock. */
void lw_leak_finder_explain(LwLeakFinder *finder, int capsule, GArray *barriers, GArray *leaks);

/* Of LwLeak; owns their texts. */
GArray *lw_leaks_new(void);
/* Adds a leak of a kind that is about no one channel. */
void lw_leaks_add_general(GArray *leaks, LwLeakKind kind, const LwWorldSpec *spec, int capsule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwLeakFinder, lw_leak_finder_free)

/* Looks for each capsule's safest blind tow. */
#pragma once

#include "candidate.h"
#include "hunt.h"

typedef struct LwTowHunt LwTowHunt;

/* Both must outlive it. It adds to the tally of `hunt`, and notes there where the quick tows are hurt. */
LwTowHunt *lw_tow_hunt_new(const LwHuntSpec *spec, LwHunt *hunt);
void lw_tow_hunt_free(LwTowHunt *hunting);

/* Returns whether every capsule now has a safe tow. */
bool lw_tow_hunt_run(LwTowHunt *hunting);
/* The best tow of each capsule so far, in the plan's order. */
const LwCandidate *lw_tow_hunt_get_best(const LwTowHunt *hunting);
/* Tells it that the capsule's best tow went wrong here in a whole flight. Returns false if it has none. */
bool lw_tow_hunt_blame(LwTowHunt *hunting, int capsule, LwVec at);
/* Goes on with the tows that were blamed, more strictly. Returns as lw_tow_hunt_run() does. */
bool lw_tow_hunt_resume(LwTowHunt *hunting);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTowHunt, lw_tow_hunt_free)

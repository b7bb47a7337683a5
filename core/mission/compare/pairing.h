/* Which object of one version of a mission is which of another. Uids play no part, so the two may come from
 * different files. */
#pragma once

#include "mission/model/mission.h"

enum { LW_UNPAIRED = -1 };

/* For each of `after`'s objects of that kind, the index of its partner in `before`, or LW_UNPAIRED if it is
 * new. Objects pair by id, then by equal values, and then by likeness unless both have ids. Free it with
 * g_free(). NULL if `after` has none. */
int *lw_mission_pair_objects(const LwMission *before, const LwMission *after, LwKind kind);

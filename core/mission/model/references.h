/* Where one part of a mission names an object: `expect.gated` does, by a capsule's id or number. */
#pragma once

#include "mission.h"

/* Call when an edit is complete, with a copy of the mission from before it, so that uids match. Each name
 * then means the object that it meant before, whatever was deleted, reordered or renamed, and goes if its
 * object did. Names that the edit itself changed are left alone. */
void lw_mission_follow_references(LwMission *mission, const LwMission *before);

/* Whether several capsules have it, as their id or their number. */
bool lw_mission_is_ambiguous_capsule(const LwMission *mission, const char *name);
/* A name that lw_mission_find_capsule() turns into that index, and that no other has: its id or its number,
 * whichever is preferred if both do. If neither does, since other capsules have them as ids, the capsule is
 * given a new id. */
char *lw_mission_name_capsule(LwMission *mission, int index, bool prefer_id);

/* A prefab is a few objects to stamp into missions. It is held as a mission of its own, whose arena just fits
 * them, and whose wind blows if they were drawn for a wind from one side. */
#pragma once

#include "mission/model/mission.h"

#define LW_PREFAB_FORMAT "leeward-prefab"

/* `name` stands for the file in messages. One with no objects is refused. */
LwMission *lw_prefab_parse(const char *text, gsize length, const char *name, GError **error);
char *lw_prefab_to_json(const LwMission *prefab);

/* Real players' replays, for `replay` and for `report --players`. */
#pragma once

#include "command.h"
#include "players/players.h"

/* Of LwReplayFile, for these files and folders. Complains of each that cannot be used, and counts those. */
GArray *lw_gather_replays(char **paths, int count, const LwWork *work, int *unusable, GError **error);

/* Sums up the replays that follow the mission in the call. `pin_output` may be NULL. */
LwExit lw_sum_up_replays(const LwCall *call, LwMission *mission, const LwWorld *world,
                         LwConditions conditions, bool as_played, const char *pin_output, GError **error);

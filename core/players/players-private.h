#pragma once

#include "players.h"
#include "tows.h"

/* `tows` holds a GArray of LwFinishedTow for each flight. Fills in the routes and the feats. */
void lw_players_compare_routes(LwPlayers *players, const GPtrArray *tows, const LwPlayersRequest *request,
                               const LwLandmarks *landmarks);
/* Notes that `flight` did it. Of several, the one that gains most on the pilot stands for them. */
void lw_players_note_feat(LwPlayers *players, LwFeat feat);

/* People's flights in words, and as pins. All text is translated. */
#pragma once

#include "players.h"

/* For programs. */
const char *lw_feat_kind_id(LwFeatKind kind);
char *lw_feat_dup_text(const LwPlayers *players, const LwFeat *feat);
/* The name of its flight's file, with no folder. */
char *lw_feat_dup_name(const LwPlayers *players, const LwFeat *feat);
bool lw_feat_is_pinned(const LwPlayers *players, const LwFeat *feat, const LwMission *mission);
/* As a hint, unless it is pinned already. Fails past the limits on pins. */
bool lw_feat_pin(const LwPlayers *players, const LwFeat *feat, LwMission *mission, GError **error);

/* What a reader should know of the replays before trusting the figures; or NULL. */
char *lw_players_dup_warning(const LwPlayers *players);

/* Real players beside the models, in each form of report. `balance` may be NULL. */
#pragma once

#include "base/json-writer.h"
#include "players/players.h"

void lw_players_write_text(const LwPlayers *players, const LwBalance *balance, GString *out);
void lw_players_write_html(const LwPlayers *players, const LwBalance *balance, const LwMission *mission,
                           GString *out);
/* "summary", "routes", "hurts", "waits" and "feats". */
void lw_players_write_members(const LwPlayers *players, LwJsonWriter *writer);
/* Translated: what the marks of lw_draw_players() mean. */
const char *lw_players_map_note(void);
/* Translated: "120 replays: 87 won, 31 with no damage". */
char *lw_players_dup_headline(const LwPlayers *players);

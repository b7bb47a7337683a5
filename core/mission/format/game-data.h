/* What a mission carries for the game alone: its id and briefing, and the "x-" keys of it and its objects.
 * They are kept as JSON among the unknown members, so a value that is not edited is never changed. */
#pragma once

#include "keys.h"

#define LW_MISSION_ID_KEY "id"
#define LW_BRIEFING_KEY "briefing"

/* Whether that key of a mission is one of those two. */
bool lw_key_is_for_game(const char *written);

/* The keys among `unknown` that start with "x-", in their order. */
GStrv lw_game_data_list_keys(const char *unknown);
/* The value, or NULL. Keys match as they do in files, where one may not be spelt in two ways. */
char *lw_game_data_dup_json(const char *unknown, const char *key);
/* A text or a number as it reads; NULL for anything else. */
char *lw_game_data_dup_text(const char *unknown, const char *key);
/* `json` must be one valid value on one line, or NULL to remove the key. A key keeps its place. */
void lw_game_data_set(GRefString **unknown, const char *key, const char *json);
/* `text` as a JSON string. */
char *lw_game_data_quote(const char *text);

/* Or NULL. */
char *lw_mission_dup_id(const LwMission *mission);
/* Gives it a random id, in place of any that it had. */
void lw_mission_make_id(LwMission *mission);

/* Editing the game's own "x-" keys, of the mission or of all the selected objects at once. */
#pragma once

#include "document.h"
#include "mission/model/project.h"

typedef enum { LW_KEYS_OF_MISSION, LW_KEYS_OF_SELECTION } LwKeyHolder;

/* A key as the inspector shows it. */
typedef struct {
    char *key;
    char *json; /* the value that all have; NULL if none has it, or if it `is_mixed` */
    bool is_mixed;
    bool is_raw; /* it is edited as JSON, being a list, an object or null */
    /* The project's, if the value is of that type; else the value's own. */
    LwKeyType type;
    GStrv choices; /* NULL unless it is a choice */
} LwGameKey;

/* Of LwGameKey, which it clears: those that the project names for all the holders, then the others that any
 * has, up to `most` in all. */
GArray *lw_game_keys_list(LwDocument *document, LwKeyHolder holder, guint most);
/* The value as it is typed and shown; empty if there is none. */
char *lw_game_key_dup_text(const LwGameKey *key);
/* Sets `json` to what that typing stands for, which is NULL if it takes the key away. */
bool lw_game_key_parse(const LwGameKey *key, const char *text, char **json, GError **error);
/* One undo step. A NULL `json` removes the key. */
void lw_edit_set_game_key(LwDocument *document, LwKeyHolder holder, const char *key, const char *json);
/* Gives an empty value to the holders that lack it. "x-" is put before a `name` that has none. */
bool lw_edit_add_game_key(LwDocument *document, LwKeyHolder holder, const char *name, LwKeyType type,
                          GError **error);

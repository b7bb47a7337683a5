/* Whether an unknown key is a plain note, or was meant to change the level. */
#pragma once

#include "keys.h"

/* Where a key stands. The first are the LwParts, and the last are all the objects of one kind. */
typedef enum {
    LW_SCOPE_OTHER_FILE = -1, /* not in a mission */
    LW_SCOPE_TOP = LW_PART_TOP,
    LW_SCOPE_ARENA = LW_PART_ARENA,
    LW_SCOPE_WIND = LW_PART_WIND,
    LW_SCOPE_RULES = LW_PART_RULES,
    LW_SCOPE_EXPECT = LW_PART_COUNT,
    LW_SCOPE_PIN,
    LW_SCOPE_PINNED_REPLAY,
    LW_SCOPE_OBJECTS,
    LW_SCOPE_COUNT = LW_SCOPE_OBJECTS + LW_KIND_COUNT
} LwScope;

LwKeySet lw_scope_keys(LwScope scope);
/* As "wind.zones[].speed". A very long key is cut short. */
char *lw_scope_dup_path(LwScope scope, const char *key);

typedef enum {
    LW_KEY_NOTE,      /* nothing of ours */
    LW_KEY_SLIP,      /* another spelling of `key`, or another word for it */
    LW_KEY_MISPLACED, /* ours, but read only in `scope` */
    LW_KEY_DATA,      /* it holds positions, sizes or the like; `key` is a guess, or NULL */
} LwKeyReading;

typedef struct {
    LwKeyReading reading;
    LwScope scope;
    const char *key;
} LwKeyMeaning;

/* Of a member that is not among `keys`, which are those of its place. */
LwKeyMeaning lw_unknown_guess_meaning(LwScope scope, LwKeySet keys, LwUnknownMember member);
/* Translated: what is wrong with a key that is not a note, and what to do. */
char *lw_key_meaning_dup_text(LwKeyMeaning meaning, LwScope scope, const char *written);

/* For files that have no list of problems: fails at the first unknown member that is not a note. */
bool lw_keys_refuse_unheeded(LwKeySet keys, const LwJson *json, const cJSON *object, GError **error);

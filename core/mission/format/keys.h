/* The keys that each part of a file may have, and what becomes of the others. */
#pragma once

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "mission/model/fields.h"

typedef struct {
    LwFieldTable table;
    const char *const *others; /* ends in NULL */
} LwKeySet;

LwKeySet lw_part_keys(LwPart part);
LwKeySet lw_kind_keys(LwKind kind);
LwKeySet lw_expect_keys(void);
LwKeySet lw_pin_keys(void);
LwKeySet lw_omission_keys(void);
LwKeySet lw_replay_keys(void);
LwKeySet lw_group_state_keys(void);
LwKeySet lw_note_keys(void);
LwKeySet lw_reference_image_keys(void);

/* The key as we spell it, or NULL. */
const char *lw_keys_find(LwKeySet keys, const char *written);
/* Whether it starts with "x-", "_" or "$", which marks it as the team's own. */
bool lw_key_is_private(const char *written);
/* The key that an unknown one seems to be a slip for, or NULL. */
const char *lw_keys_find_meant(LwKeySet keys, const char *written);
/* For another tool's file: fails at the first member that seems misspelt. */
bool lw_keys_refuse_misspelt(LwKeySet keys, const LwJson *json, const cJSON *object, GError **error);

/* Unknown members are kept as JSON text in one shared string, which is NULL if there are none. */
typedef struct {
    const char *key, *value; /* the key as JSON escapes it, without its quotes; neither ends in a NUL */
    gsize key_length, value_length;
} LwUnknownMember;

/* Adds the members of `object` that are not among `keys`. */
void lw_unknown_collect(GRefString **unknown, LwKeySet keys, const cJSON *object);
/* Start with `cursor` at the shared string. */
bool lw_unknown_next(const char **cursor, LwUnknownMember *member);
void lw_unknown_write(const char *unknown, LwJsonWriter *writer);
/* Removes the member and returns its value's JSON, or NULL if there is none. */
char *lw_unknown_take(GRefString **unknown, const char *key);
/* Adds JSON text of one line as "x-STEM", or as "x-STEM-2" and so on if that is taken. */
void lw_unknown_add_private(GRefString **unknown, const char *stem, const char *value);
/* Renames the chosen members in that way, where they stand. */
void lw_unknown_make_private(GRefString **unknown, bool (*chosen)(LwUnknownMember member, void *data),
                             void *data);

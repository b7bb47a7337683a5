/* Strict JSON, with errors that give the file, the line and the JSON path. */
#pragma once

#include "error.h"

#include <cJSON.h>
#include <stdbool.h>

typedef struct {
    cJSON *root;
    char *name; /* of the file, for messages */
    GBytes *source;
} LwJson;

/* Takes a byte-order mark. Refuses comments, trailing commas, duplicate keys, text that is not UTF-8, numbers
 * that are not finite and anything past the limits. Safe in any thread and any locale. */
LwJson *lw_json_parse(const char *text, gsize length, const char *name, GError **error);
LwJson *lw_json_load(const char *path, GError **error);
void lw_json_free(LwJson *json);

/* Whether `written` is the snake_case `key` in any letter case, with or without its underscores. */
bool lw_json_key_matches(const char *written, const char *key);
/* The member that matches `key`. NULL if there is none, if it is null, or if `object` is not an object. */
const cJSON *lw_json_get(const cJSON *object, const char *key);

/* Sets "FILE:LINE: PATH: message" for `node`, as LW_ERROR_INVALID, and returns false. */
bool lw_json_fail(const LwJson *json, const cJSON *node, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Fails, as LW_ERROR_LIMIT, if the list has more than `most` items. */
bool lw_json_limit(const LwJson *json, const cJSON *list, int most, GError **error);
/* lw_json_get(), but fails where that gives NULL. */
const cJSON *lw_json_require(const LwJson *json, const cJSON *object, const char *key, GError **error);

/* Each of these fails with what was expected and what was found. A NULL `node` stands for an optional value
 * that was left out: it passes, and `value` stays as it was. An object may not spell one key in two ways. */
bool lw_json_expect_object(const LwJson *json, const cJSON *node, GError **error);
bool lw_json_expect_list(const LwJson *json, const cJSON *node, GError **error);
bool lw_json_read_number(const LwJson *json, const cJSON *node, double min, double max, double *value,
                         GError **error);
bool lw_json_read_int(const LwJson *json, const cJSON *node, int min, int max, int *value, GError **error);
bool lw_json_read_bool(const LwJson *json, const cJSON *node, bool *value, GError **error);
/* `value` is borrowed from `json`, and at most LW_MAX_NAME_BYTES long. */
bool lw_json_read_string(const LwJson *json, const cJSON *node, const char **value, GError **error);
/* One of `count` words, matched as keys are. */
bool lw_json_read_word(const LwJson *json, const cJSON *node, const char *const *words, int count, int *value,
                       GError **error);

/* Checks "format" and "version", which may be left out. A value with neither that format nor the key
 * `telltale` fails as LW_ERROR_OTHER_FORMAT. */
bool lw_json_expect_format(const LwJson *json, const cJSON *object, const char *format, const char *telltale,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwJson, lw_json_free)

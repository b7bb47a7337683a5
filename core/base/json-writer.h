/* Writes JSON with the same bytes in every locale. Start from `LwJsonWriter writer = {0}`.
 * In each call `key` names a member of the open object; it is NULL in a list and at the top. */
#pragma once

#include "number.h"
#include "sim/leeward-sim.h"

#include <cJSON.h>

/* Whatever is within an inline value is inline too. */
typedef enum { LW_JSON_LINES, LW_JSON_INLINE } LwJsonLayout;

typedef struct {
    GString *text;
    int depth, inline_depth;
    bool has_item;
} LwJsonWriter;

void lw_json_begin_object(LwJsonWriter *writer, const char *key, LwJsonLayout layout);
void lw_json_end_object(LwJsonWriter *writer);
void lw_json_begin_list(LwJsonWriter *writer, const char *key, LwJsonLayout layout);
void lw_json_end_list(LwJsonWriter *writer);
/* Begins an object, in lines, with its "format" and "version". */
void lw_json_begin_document(LwJsonWriter *writer, const char *key, const char *format);

/* NULL is written as null, and bytes that are not UTF-8 as U+FFFD. */
void lw_json_put_string(LwJsonWriter *writer, const char *key, const char *value);
/* The shortest digits that read back the same; null if it is not finite. */
void lw_json_put_float(LwJsonWriter *writer, const char *key, float value);
void lw_json_put_double(LwJsonWriter *writer, const char *key, double value);
void lw_json_put_int(LwJsonWriter *writer, const char *key, gint64 value);
void lw_json_put_bool(LwJsonWriter *writer, const char *key, bool value);
void lw_json_put_null(LwJsonWriter *writer, const char *key);
/* An inline list; empty if `strings` is NULL. */
void lw_json_put_strings(LwJsonWriter *writer, const char *key, const GPtrArray *strings);
/* As [x, y]. */
void lw_json_put_vec(LwJsonWriter *writer, const char *key, LwVec value);
/* A parsed value, inline. */
void lw_json_put_node(LwJsonWriter *writer, const char *key, const cJSON *node);
/* The same as text of its own. NULL for a NULL node. */
char *lw_json_dup_text(const cJSON *node);
/* Starts the next item and returns the text, for the caller to append JSON to. */
GString *lw_json_put_raw(LwJsonWriter *writer, const char *key);

/* Hands over the text, which ends in a newline, and empties the writer. */
char *lw_json_finish(LwJsonWriter *writer);

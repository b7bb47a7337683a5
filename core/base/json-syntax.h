/* What cJSON does not do: it takes some text that is not JSON, and gives no cause when it refuses.
 * In each of these, `text` is UTF-8 with a NUL at its end and nowhere else. */
#pragma once

#include "error.h"

#include <stdbool.h>

/* A campaign's missions stand this much deeper than they do in files of their own. */
enum { LW_JSON_CAMPAIGN_DEPTH = 2 };
/* No UTF-8 has this byte. */
#define LW_JSON_LONG_NUMBER '\xFF'

/* The text for cJSON to parse; or NULL if a string or a number is malformed, or it is past a limit. The
 * grammar is left to cJSON. A number with more digits than a double holds, such as a 64-bit id, is turned
 * into a string that starts with LW_JSON_LONG_NUMBER, so that its digits survive. */
char *lw_json_screen(const char *text, gsize length);

/* The rest are for bad files only. Sets the cause and the place of the first fault, or else returns false. */
bool lw_json_find_fault(const char *text, const char *name, GError **error);
/* The line, from 1, of the value that has `ordinal` values before it. */
int lw_json_find_line(const char *text, int ordinal);

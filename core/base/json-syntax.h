/* Holds text to JSON's grammar. cJSON lets some faults through, and gives no cause for the rest. */
#pragma once

#include "error.h"

#include <stdbool.h>

/* Called at each value, in the order written. `length` is a number's, and 0 for anything else. */
typedef void (*LwJsonVisitor)(int ordinal, const char *start, gsize length, void *data);

/* `text` is UTF-8 with a NUL at its end and nowhere else. */
bool lw_json_scan(const char *text, const char *name, LwJsonVisitor visit, void *data, GError **error);

/* Of `at` within `text`, from 1. */
int lw_json_line_of(const char *text, const char *at);

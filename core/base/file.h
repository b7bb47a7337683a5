/* Reading and saving whole files. An error's message names the file. */
#pragma once

#include "error.h"

#include <stdbool.h>
#include <stdio.h>

/* Refuses what is past LW_MAX_FILE_BYTES without reading it all. The bytes are followed by a NUL. */
GBytes *lw_file_read(const char *path, GError **error);

/* All or nothing: the file is always wholly old or wholly new. Follows symbolic links, keeps permissions and
 * refuses a read-only file. A device or pipe, such as /dev/stdout, is simply written to. `length` may be -1
 * for a string. */
bool lw_file_save(const char *path, const void *data, gssize length, GError **error);
/* The same, but it does not wait for a new file to reach the disk: for many files that can be made again. */
bool lw_file_save_quickly(const char *path, const void *data, gssize length, GError **error);
/* Saves the text under a new name in the temporary folder, and returns that. The caller removes it. */
char *lw_file_save_scratch(const char *text, GError **error);
bool lw_file_remove(const char *path, GError **error);
/* Whether `path` leads to what `stream` writes to, as /dev/stdout does. */
bool lw_file_is_stream(const char *path, FILE *stream);

/* Checks that the bytes are UTF-8 with no NUL, and moves `text` and `length` past a byte-order mark. */
bool lw_text_check(const char **text, gsize *length, const char *name, GError **error);

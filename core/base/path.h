/* File names, as the system understands them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* `path` from `folder`, or from the current folder if that is NULL, with no "." or "..". After a symbolic
 * link, ".." leads where the system would go; other links stay as they were written. */
char *lw_path_dup_absolute(const char *path, const char *folder);
/* The same for a name that is written in a file, which may come from Windows. */
char *lw_path_dup_referred(const char *written, const char *folder);
/* With every link resolved, so that one file has one such name. The file need not exist. */
char *lw_path_dup_real(const char *path);
/* The file that a chain of links ends at, which need not exist. Links among its folders stay. */
char *lw_path_dup_target(const char *path);
/* The absolute folder that the file itself is in, and that names written in it start from. */
char *lw_path_dup_folder(const char *path);
/* A name with forward slashes that lw_path_dup_absolute() turns into the same file, given `folder`. */
char *lw_path_dup_relative(const char *path, const char *folder);
/* For messages: from the current folder if the file is below it, and otherwise absolute. */
char *lw_path_dup_short(const char *path);

/* The same text for every name of one file, hard links included. NULL if there is no such file. */
char *lw_path_dup_identity(const char *path);
/* Whether saving to one would change the other, or make it. */
bool lw_path_is_same_file(const char *a, const char *b);

/* Names for the files that are made from a mission, none of which may replace its source. */
#pragma once

#include "workspace.h"

/* A name for a file that is made from the open mission: its own, with `ending` in place of its extension. */
char *lw_workspace_dup_file_name(LwWorkspace *workspace, const char *ending);
char *lw_file_name_with_ending(const char *path, const char *ending);
/* Fails if writing to `file` would replace the open mission's own file. */
bool lw_workspace_check_target(LwWorkspace *workspace, GFile *file, GError **error);
/* Fails if both paths lead to one file, by whatever links. `source` may be NULL. */
bool lw_check_not_source(const char *target, const char *source, GError **error);

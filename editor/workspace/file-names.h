/* Naming and writing the files that are made from a mission. */
#pragma once

#include "workspace.h"

/* A name for a file that is made from the open mission: its own, with `ending` in place of its extension. */
char *lw_workspace_dup_file_name(LwWorkspace *workspace, const char *ending);
char *lw_file_name_with_ending(const char *path, const char *ending);
/* Writes in the background, and says how it went. The window does not close until then. */
void lw_workspace_write_file(LwWorkspace *workspace, const char *path, GBytes *bytes);

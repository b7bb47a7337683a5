/* Edits the project of the mission at `place`, or makes one. */
#pragma once

#include "workspace/workspace.h"

/* `saved` is called when the file has been written. */
void lw_project_dialog_present(LwWorkspace *workspace, const char *place, void (*saved)(void *data),
                               void *data);

/* Keeps the open mission in step with its project's file, and says which that is. */
#pragma once

#include "workspace/workspace.h"

typedef struct LwProjectWatch LwProjectWatch;

LwProjectWatch *lw_project_watch_new(LwWorkspace *workspace);
void lw_project_watch_free(LwProjectWatch *self);

/* The thumbnails that the stamp tool chooses from, and the command that saves a new prefab. */
#pragma once

#include "workspace/workspace.h"

void lw_prefab_palette_attach(LwWorkspace *workspace);

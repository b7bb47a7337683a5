/* The flights and routes that are pinned to the mission, to watch or to unpin. */
#pragma once

#include "workspace/workspace.h"

/* At the end of the inspector. */
void lw_pin_list_attach(LwWorkspace *workspace);

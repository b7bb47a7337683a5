/* The notes on the map, and their list in the inspector. */
#pragma once

#include "workspace/workspace.h"

void lw_notes_attach(LwWorkspace *workspace);

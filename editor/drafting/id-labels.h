/* Shows each object's id on the map. */
#pragma once

#include "workspace/workspace.h"

void lw_id_labels_attach(LwWorkspace *workspace);

/* The picture under the map: choosing it, its section of the inspector, and keeping up with its file. */
#pragma once

#include "workspace/workspace.h"

void lw_reference_image_attach(LwWorkspace *workspace);

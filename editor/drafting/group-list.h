/* The list of groups over the list of objects, and the commands that make and unmake them. */
#pragma once

#include "workspace/workspace.h"

void lw_group_list_attach(LwWorkspace *workspace);

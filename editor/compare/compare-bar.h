/* Compares the open mission with its saved state or another file, for as long as its bar is shown. */
#pragma once

#include "workspace/workspace.h"

void lw_compare_bar_attach(LwWorkspace *workspace);

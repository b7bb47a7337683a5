/* Varies one or two numbers, and charts the verdict and the win rates. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_SWEEP_DIALOG (lw_sweep_dialog_get_type())
G_DECLARE_FINAL_TYPE(LwSweepDialog, lw_sweep_dialog, LW, SWEEP_DIALOG, AdwWindow)

void lw_sweep_dialog_present(LwWorkspace *workspace);

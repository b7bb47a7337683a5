/* Whether the verdict survives if each assumed rule is off. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_SENSITIVITY_DIALOG (lw_sensitivity_dialog_get_type())
G_DECLARE_FINAL_TYPE(LwSensitivityDialog, lw_sensitivity_dialog, LW, SENSITIVITY_DIALOG, AdwWindow)

void lw_sensitivity_dialog_present(LwWorkspace *workspace);

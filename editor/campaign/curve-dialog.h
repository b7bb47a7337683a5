/* The open campaign judged as a whole, with its difficulty curve. */
#pragma once

#include "navigator.h"

#define LW_TYPE_CURVE_DIALOG (lw_curve_dialog_get_type())
G_DECLARE_FINAL_TYPE(LwCurveDialog, lw_curve_dialog, LW, CURVE_DIALOG, AdwWindow)

void lw_curve_dialog_present(LwWorkspace *workspace, LwOpenCampaign *campaign,
                             LwCampaignNavigator *navigator);

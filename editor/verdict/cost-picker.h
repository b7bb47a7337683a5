/* The chart of the wind's cost, on which a wind offset can be picked. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_COST_PICKER (lw_cost_picker_get_type())
G_DECLARE_FINAL_TYPE(LwCostPicker, lw_cost_picker, LW, COST_PICKER, GtkBox)

/* It follows the verdict, and is hidden while that has no cost to chart. */
GtkWidget *lw_cost_picker_new(LwWorkspace *workspace);

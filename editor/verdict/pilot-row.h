/* One pilot's line of the table: how its flight went, and which start times were clean. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_PILOT_ROW (lw_pilot_row_get_type())
G_DECLARE_FINAL_TYPE(LwPilotRow, lw_pilot_row, LW, PILOT_ROW, GtkBox)

GtkWidget *lw_pilot_row_new(LwWorkspace *workspace, LwPilotKind pilot);

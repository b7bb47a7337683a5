/* Says, above the canvas, when someone else has changed or removed the open file, and offers to reload it. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_CHANGE_NOTICE (lw_change_notice_get_type())
G_DECLARE_FINAL_TYPE(LwChangeNotice, lw_change_notice, LW, CHANGE_NOTICE, AdwBin)

void lw_change_notice_attach(LwWorkspace *workspace);

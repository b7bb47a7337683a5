/* The Balance page of the side panel: how hard the mission is. It measures while it is in view. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_BALANCE_PAGE (lw_balance_page_get_type())
G_DECLARE_FINAL_TYPE(LwBalancePage, lw_balance_page, LW, BALANCE_PAGE, AdwBin)

void lw_balance_page_attach(LwWorkspace *workspace);

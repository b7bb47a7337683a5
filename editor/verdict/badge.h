/* The verdict in the header bar. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_BADGE (lw_badge_get_type())
G_DECLARE_FINAL_TYPE(LwBadge, lw_badge, LW, BADGE, GtkButton)

void lw_badge_attach(LwWorkspace *workspace);

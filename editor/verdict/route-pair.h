/* The fastest way and the shortcut, side by side. A click flies them together. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_ROUTE_PAIR (lw_route_pair_get_type())
G_DECLARE_FINAL_TYPE(LwRoutePair, lw_route_pair, LW, ROUTE_PAIR, GtkBox)

/* It follows the verdict, and is hidden unless that is a shortcut. */
GtkWidget *lw_route_pair_new(LwWorkspace *workspace);

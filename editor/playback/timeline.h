/* The bar under the canvas: the wind's cycle or the replays' events, to play and to scrub. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_TIMELINE (lw_timeline_get_type())
G_DECLARE_FINAL_TYPE(LwTimeline, lw_timeline, LW, TIMELINE, GtkBox)

/* Returns the bar. Its commands are off while it is hidden. */
GtkWidget *lw_timeline_attach(LwWorkspace *workspace);

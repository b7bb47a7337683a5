/* What is remembered between runs: the window's size, muting, snapping, overlays, and a light or dark style
 * once one is chosen. */
#pragma once

#include "window.h"

void lw_preferences_apply_style(void);
void lw_preferences_choose_style(bool dark);
bool lw_preferences_get_muted(void);
void lw_preferences_set_muted(bool muted);
/* Gives the window the size that the last one had, and notes its own when it closes. */
void lw_preferences_track_size(GtkWindow *window);
/* The same for its snapping and overlays. Call it once the window has all its commands. */
void lw_preferences_track_view(LwWindow *window);

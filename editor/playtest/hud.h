/* What a player needs to know in flight. It takes the timeline's place under the canvas. */
#pragma once

#include "session.h"

#include <gtk/gtk.h>

#define LW_TYPE_HUD (lw_hud_get_type())
G_DECLARE_FINAL_TYPE(LwHud, lw_hud, LW, HUD, GtkBox)

/* Cheap enough for each frame. */
void lw_hud_show(LwHud *self, const LwSession *session);

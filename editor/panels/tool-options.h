/* The sizes and choices of the chosen tool. It hides itself if that has none. */
#pragma once

#include "canvas/canvas.h"

#define LW_TYPE_TOOL_OPTIONS (lw_tool_options_get_type())
G_DECLARE_FINAL_TYPE(LwToolOptions, lw_tool_options, LW, TOOL_OPTIONS, GtkBox)

LwToolOptions *lw_tool_options_new(LwCanvas *canvas);
/* Call it when another tool is chosen. */
void lw_tool_options_refresh(LwToolOptions *self);
/* Buildings, low bridges, erasing, and round again. */
void lw_tool_options_choose_next_paint(LwToolOptions *self);

/* The selection's values, and under them the mission's: its name, arena, wind, rules and what passes. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

#define LW_TYPE_INSPECTOR (lw_inspector_get_type())
G_DECLARE_FINAL_TYPE(LwInspector, lw_inspector, LW, INSPECTOR, AdwBin)

LwInspector *lw_inspector_new(LwDocument *document);
void lw_inspector_append(LwInspector *self, GtkWidget *section);
/* Puts the keyboard in the selection's first value, or else in the mission's name. */
void lw_inspector_focus(LwInspector *self);

/* The part of the Verdict page that searches for fixes, previews them and applies them. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_SUGGESTIONS (lw_suggestions_get_type())
G_DECLARE_FINAL_TYPE(LwSuggestions, lw_suggestions, LW, SUGGESTIONS, GtkBox)

/* Also adds its command and its overlay to the window. */
GtkWidget *lw_suggestions_new(LwWorkspace *workspace);

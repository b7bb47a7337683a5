/* The game's own data in the inspector. Both follow the document by themselves. */
#pragma once

#include "document/game-keys.h"

#include <gtk/gtk.h>

/* The "x-" keys, each as text, a number, a switch or a choice. */
GtkWidget *lw_key_editor_new(LwDocument *document, LwKeyHolder holder);
/* The mission's id and briefing. */
GtkWidget *lw_identity_editor_new(LwDocument *document);

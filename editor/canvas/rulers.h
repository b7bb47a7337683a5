#pragma once

#include "viewport.h"

#include <gtk/gtk.h>

/* The rulers along the north and west edges, in the widget's font. */
GskRenderNode *lw_rulers_new_node(GtkWidget *widget, const LwViewport *viewport, double grid);
void lw_rulers_mark(GtkSnapshot *snapshot, const LwViewport *viewport, LwPixel pointer);

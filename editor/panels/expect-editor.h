/* Edits what the mission asks of itself in order to pass. It follows the document by itself. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define LW_TYPE_EXPECT_EDITOR (lw_expect_editor_get_type())
G_DECLARE_FINAL_TYPE(LwExpectEditor, lw_expect_editor, LW, EXPECT_EDITOR, GtkBox)

GtkWidget *lw_expect_editor_new(LwDocument *document);

/* Editors for one table of fields, two abreast. For LW_SECTION_OBJECT it shows the fields that all the
 * selected objects have, and sets them all at once. It follows the document by itself. */
#pragma once

#include "document/document.h"
#include "mission/model/setting.h"

#include <gtk/gtk.h>

#define LW_TYPE_FIELD_GRID (lw_field_grid_get_type())
G_DECLARE_FINAL_TYPE(LwFieldGrid, lw_field_grid, LW, FIELD_GRID, GtkGrid)

GtkWidget *lw_field_grid_new(LwDocument *document, LwSection section);

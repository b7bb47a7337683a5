/* The mission as a flat list: a heading for each kind that it has, then that kind's objects unless they are
 * folded away. It is a GtkSelectionModel whose selection is the document's. An item stands for a position,
 * not for an object, so an edit costs the list only the rows that it adds or takes away at the end. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define LW_TYPE_OBJECT_ROWS (lw_object_rows_get_type())
G_DECLARE_FINAL_TYPE(LwObjectRows, lw_object_rows, LW, OBJECT_ROWS, GObject)

typedef struct {
    LwKind kind;
    const LwObject *object; /* NULL for a heading that is not itself an object, as the ship's is */
    bool is_heading, is_open;
    int count; /* of the kind */
} LwObjectRow;

/* Emits "refreshed" when what stands at a position may have changed. */
LwObjectRows *lw_object_rows_new(LwDocument *document);
/* Returns false past the end. */
bool lw_object_rows_get(LwObjectRows *self, guint position, LwObjectRow *row);
void lw_object_rows_set_open(LwObjectRows *self, LwKind kind, bool open);

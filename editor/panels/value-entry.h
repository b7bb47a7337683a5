/* A text field that applies what was typed on Enter, or when it loses the focus, and only if it was changed.
 * So a value that is merely looked at is never rounded. Escape takes the typing back. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define LW_TYPE_VALUE_ENTRY (lw_value_entry_get_type())
G_DECLARE_FINAL_TYPE(LwValueEntry, lw_value_entry, LW, VALUE_ENTRY, GtkEntry)

/* Its error is shown to the user. */
typedef bool (*LwApplyText)(const char *text, void *data, int index, GError **error);

LwValueEntry *lw_value_entry_new(const char *name, LwApplyText apply, void *data, int index);
/* Makes the Up and Down keys add and take away that much. */
void lw_value_entry_set_step(LwValueEntry *self, double step);
/* The present value. `placeholder` may be NULL. */
void lw_value_entry_show(LwValueEntry *self, const char *text, const char *placeholder);
/* Applies any typing now. */
void lw_value_entry_flush(LwValueEntry *self);

/* Reads a number from `min` to `max` as a person types it, which may be as a sum. */
bool lw_parse_typed_number(const char *text, double min, double max, double *value, GError **error);

/* Users' text, kept as text. Each of these turns bytes that are not UTF-8, and control characters other than
 * a line break, into U+FFFD. */
#pragma once

#include <glib.h>

/* For a terminal. */
void lw_append_printable(GString *out, const char *text);
/* The same, formatted, and then a line break. */
void lw_append_line(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* For HTML, SVG or XML, in an element or a quoted attribute. */
void lw_append_markup(GString *out, const char *text);
/* `text` between an opening tag, which may have attributes, and its closing tag. */
void lw_append_element(GString *out, const char *tag, const char *text);
/* A space, then name="text". */
void lw_append_attribute(GString *out, const char *name, const char *text);
/* One field. Text that a spreadsheet would take for a formula gets an apostrophe in front. */
void lw_append_csv(GString *out, const char *text);
/* Puts a byte-order mark before a table that is not all ASCII. Without one, Excel reads it in the system's
 * old code page, such as CP932. */
void lw_finish_csv(GString *table);

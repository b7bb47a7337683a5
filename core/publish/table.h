/* A table of plain text, for a terminal or a page. The first row is the heading. */
#pragma once

#include <glib.h>

typedef struct LwTable LwTable;

/* `alignments` has an 'l' or an 'r' for each column, and must outlive the table. */
LwTable *lw_table_new(const char *alignments);
void lw_table_free(LwTable *table);

/* Each adds the next cell, row by row. */
void lw_table_add(LwTable *table, const char *text);
void lw_table_addf(LwTable *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A row of untranslated headings, one for each column. */
void lw_table_add_headings(LwTable *table, const char *const *headings);
/* Fills what is left of this row, or else a whole new one, with dashes. */
void lw_table_add_blanks(LwTable *table);

/* Both write nothing for a table that has only its heading. Text starts with an empty line. */
void lw_table_write_text(const LwTable *table, GString *out);
void lw_table_write_html(const LwTable *table, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTable, lw_table_free)

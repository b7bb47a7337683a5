#include "table.h"

#include "escape.h"

#include <glib/gi18n.h>

struct LwTable {
    const char *alignments;
    guint columns;
    GPtrArray *cells;
};

LwTable *lw_table_new(const char *alignments)
{
    LwTable *table = g_new(LwTable, 1);
    *table = (LwTable){alignments, (guint)strlen(alignments), g_ptr_array_new_with_free_func(g_free)};
    return table;
}

void lw_table_free(LwTable *table)
{
    g_ptr_array_unref(table->cells);
    g_free(table);
}

void lw_table_add(LwTable *table, const char *text)
{
    GString *cell = g_string_new(NULL);
    lw_append_printable(cell, text);
    g_ptr_array_add(table->cells, g_strdelimit(g_string_free(cell, FALSE), "\n", ' '));
}

void lw_table_addf(LwTable *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    lw_table_add(table, text);
}

void lw_table_add_headings(LwTable *table, const char *const *headings)
{
    for (guint i = 0; i < table->columns; i++)
        lw_table_add(table, _(headings[i]));
}

void lw_table_add_blanks(LwTable *table)
{
    do
        lw_table_add(table, "-");
    while (table->cells->len % table->columns);
}

/* In a terminal's columns, of which a Japanese letter takes two. */
static int width_of(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(c) ? 0 : g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

void lw_table_write_text(const LwTable *table, GString *out)
{
    if (table->cells->len <= table->columns)
        return;
    g_autofree int *widths = g_new0(int, table->columns);
    for (guint i = 0; i < table->cells->len; i++)
        widths[i % table->columns] = MAX(widths[i % table->columns], width_of(table->cells->pdata[i]));
    g_string_append_c(out, '\n');
    for (guint i = 0; i < table->cells->len; i++) {
        guint column = i % table->columns;
        const char *text = table->cells->pdata[i];
        int spare = widths[column] - width_of(text), before = table->alignments[column] == 'r' ? spare : 0;
        g_string_append_printf(out, "  %*s%s%*s", before, "", text, spare - before, "");
        if (column + 1 < table->columns)
            continue;
        while (out->str[out->len - 1] == ' ')
            g_string_truncate(out, out->len - 1);
        g_string_append_c(out, '\n');
    }
}

void lw_table_write_html(const LwTable *table, GString *out)
{
    if (table->cells->len <= table->columns)
        return;
    static const char *const tags[2][2] = {{"td", "td class=\"number\""}, {"th", "th class=\"number\""}};
    g_string_append(out, "<div class=\"scroll\"><table>\n");
    for (guint i = 0; i < table->cells->len; i++) {
        guint column = i % table->columns;
        if (column == 0)
            g_string_append(out, "<tr>");
        lw_append_element(out, tags[i < table->columns][table->alignments[column] == 'r'],
                          table->cells->pdata[i]);
        if (column + 1 == table->columns)
            g_string_append(out, "</tr>\n");
    }
    g_string_append(out, "</table></div>\n");
}

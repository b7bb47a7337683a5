/* The street grids of the MovingAI path-finding benchmarks: a short header, "map", and a row on each line. */
#include "stages.h"

#include <glib/gi18n.h>

#define OPEN ".GS"
#define BLOCKED "@OTW"

static void read_size(const char *line, const char *key, gint64 *size)
{
    if (g_ascii_strncasecmp(line, key, strlen(key)) == 0)
        *size = g_ascii_strtoll(line + strlen(key), NULL, 10);
}

bool lw_street_map_read(LwStages *stages, const char *text, const char *end, GError **error)
{
    g_autoptr(GString) line = g_string_new(NULL);
    gint64 columns = 0, rows = 0;
    int number = 1;
    for (; lw_text_next_line(&text, end, line) && g_ascii_strcasecmp(line->str, "map") != 0; number++) {
        read_size(line->str, "width", &columns);
        read_size(line->str, "height", &rows);
    }
    if (columns < 1 || rows < 1)
        return lw_stages_fail(stages, 1, LW_ERROR_INVALID, error,
                              _("expected a width and a height in the header"));
    LwGrid *grid = lw_stages_add(stages, columns, rows, 1, error);
    if (!grid)
        return false;

    int row = 0;
    while (lw_text_next_line(&text, end, line)) {
        number++;
        if (line->len == 0)
            continue;
        if (row == rows)
            return lw_stages_fail(stages, number, LW_ERROR_INVALID, error,
                                  _("there are more rows than the %d that the header gives"), grid->rows);
        if ((gint64)line->len != columns || strspn(line->str, OPEN BLOCKED) != line->len)
            return lw_stages_fail(stages, number, LW_ERROR_INVALID, error,
                                  _("expected a row of %d cells, each one of %s"), grid->columns,
                                  OPEN BLOCKED);
        for (int column = 0; column < columns; column++)
            grid->cells[row * columns + column] = strchr(BLOCKED, line->str[column]) ? LW_CELL_WALL : 0;
        row++;
    }
    return row == rows ||
           lw_stages_fail(stages, number, LW_ERROR_INVALID, error, _("the file is cut off here"));
}

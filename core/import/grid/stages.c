#include "stages.h"

#include <glib/gi18n.h>

bool lw_stages_fail(const LwStages *stages, int line, LwError code, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (line > 0)
        g_set_error(error, LW_ERROR, (int)code, "%s:%d: %s", stages->file_name, line, cause);
    else
        g_set_error(error, LW_ERROR, (int)code, "%s: %s", stages->file_name, cause);
    return false;
}

LwGrid *lw_stages_add(LwStages *stages, gint64 columns, gint64 rows, int line, GError **error)
{
    if (columns > LW_MAX_GRID_SIDE || rows > LW_MAX_GRID_SIDE) {
        lw_stages_fail(stages, line, LW_ERROR_LIMIT, error,
                       _("the level is past the limit of %d cells a side"), LW_MAX_GRID_SIDE);
        return NULL;
    }
    stages->cells += columns * rows;
    if (stages->cells > LW_MAX_GRID_CELLS || stages->grids->len == LW_MAX_IMPORT_LEVELS) {
        lw_stages_fail(stages, line, LW_ERROR_LIMIT, error,
                       _("the file is past the limit of %d levels or %d cells"), LW_MAX_IMPORT_LEVELS,
                       LW_MAX_GRID_CELLS);
        return NULL;
    }
    LwGrid *grid = lw_grid_new((int)columns, (int)rows);
    g_ptr_array_add(stages->grids, grid);
    return grid;
}

bool lw_text_next_line(const char **text, const char *end, GString *line)
{
    if (*text == end)
        return false;
    const char *stop = *text;
    while (stop < end && *stop != '\n' && *stop != '\r')
        stop++;
    g_string_append_len(g_string_truncate(line, 0), *text, stop - *text);
    while (line->len > 0 && g_ascii_isspace(line->str[line->len - 1]))
        g_string_truncate(line, line->len - 1);
    stop += stop + 1 < end && stop[0] == '\r' && stop[1] == '\n';
    *text = stop + (stop < end);
    return true;
}

bool lw_stages_are_stopped(const LwStages *stages, GError **error)
{
    return g_cancellable_set_error_if_cancelled(stages->cancellable, error);
}

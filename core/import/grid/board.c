#include "board.h"

#include <glib/gi18n.h>

enum { MAX_NESTING = 8 };

static guint8 cell_of(char symbol)
{
    switch (symbol) {
    case '#':
        return LW_CELL_WALL;
    case '@':
    case 'p':
        return LW_CELL_PLAYER;
    case '+':
    case 'P':
        return LW_CELL_PLAYER | LW_CELL_GOAL;
    case '$':
    case 'b':
        return LW_CELL_BOX;
    case '*':
    case 'B':
        return LW_CELL_BOX | LW_CELL_GOAL;
    case '.':
        return LW_CELL_GOAL;
    default:
        return 0;
    }
}

/* Appends "3#" as "###" and "2(#-)" as "#-#-", up to the end or a closing bracket. */
static bool expand(LwBoard *board, int line, const char **at, int depth, GError **error)
{
    GString *rows = board->rows;
    while (**at && **at != ')') {
        gint64 count = g_ascii_isdigit(**at) ? g_ascii_strtoll(*at, (char **)at, 10) : 1;
        gsize start = rows->len;
        char symbol = **at;
        bool good = count > 0 && symbol && symbol != ')' && depth < MAX_NESTING;
        *at += good;
        if (good && symbol != '(')
            g_string_append_c(rows, symbol);
        else if (good && !expand(board, line, at, depth + 1, error))
            return false;
        else if (!good || rows->len == start || *(*at)++ != ')')
            return lw_stages_fail(board->stages, line, LW_ERROR_INVALID, error,
                                  _("the run-length coding of this row is broken"));
        gsize length = rows->len - start;
        if (count > LW_MAX_GRID_SIDE || start + length * count > 2 * (gsize)LW_MAX_GRID_CELLS)
            return lw_stages_fail(board->stages, line, LW_ERROR_LIMIT, error,
                                  _("the level is past the limit of %d cells a side"), LW_MAX_GRID_SIDE);
        g_string_set_size(rows, start + length * count);
        for (gint64 i = 1; i < count; i++)
            memcpy(rows->str + start + length * i, rows->str + start, length);
    }
    return true;
}

bool lw_board_add_rows(LwBoard *board, const char *text, int line, GError **error)
{
    gsize start = board->rows->len;
    if (start == 0)
        board->line = line;
    if (!expand(board, line, &text, 0, error))
        return false;
    if (*text)
        return lw_stages_fail(board->stages, line, LW_ERROR_INVALID, error,
                              _("the run-length coding of this row is broken"));
    if (board->rows->len == start || board->rows->str[board->rows->len - 1] != '|')
        g_string_append_c(board->rows, '|');
    return true;
}

LwGrid *lw_board_add_stage(const LwBoard *board, gsize length, GError **error)
{
    const char *at = board->rows->str;
    gint64 columns = 0, rows = 0;
    for (const char *row = at; row < at + length; row = strchr(row, '|') + 1, rows++)
        columns = MAX(columns, strchr(row, '|') - row);
    LwGrid *grid = lw_stages_add(board->stages, columns, rows, board->line, error);
    if (!grid)
        return NULL;
    grid->should_be_enclosed = true;
    for (int row = 0; row < rows; row++, at++)
        for (int column = 0; *at != '|'; column++, at++)
            grid->cells[row * columns + column] = cell_of(*at);
    return grid;
}

bool lw_board_refuse(const LwBoard *board, gunichar stray, int line, GError **error)
{
    char symbol[8] = {0};
    g_unichar_to_utf8(g_unichar_isgraph(stray) ? stray : '?', symbol);
    return lw_stages_fail(
        board->stages, line, LW_ERROR_INVALID, error,
        _("\"%s\" (U+%04X) is not a Sokoban symbol; expected one of # @ + $ * . or a space"), symbol, stray);
}

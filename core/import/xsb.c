/* Sokoban text: boards, plain or run-length coded, with titles and comments between them. */
#include "import-private.h"

#include <glib/gi18n.h>

#define FLOORS " -_"
#define PIECES "#@+$*."
#define LETTERS "pPbB"
#define CODING "0123456789()|"

enum { MAX_NESTING = 8 };

typedef struct {
    LwImport *import;
    int line, board_line;
    GString *board;     /* the rows so far, each ended by a bar */
    char *title;        /* for the next board */
    LwGrid *just_ended; /* until a blank line, a "Title:" is this one's */
    int doubtful_line;  /* the last that looked like a row but was not one */
    gunichar doubtful;
} Reader;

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
static bool expand(Reader *reader, const char **at, int depth, GError **error)
{
    GString *board = reader->board;
    while (**at && **at != ')') {
        gint64 count = g_ascii_isdigit(**at) ? g_ascii_strtoll(*at, (char **)at, 10) : 1;
        gsize start = board->len;
        char symbol = **at;
        bool good = count > 0 && symbol && symbol != ')' && depth < MAX_NESTING;
        *at += good;
        if (good && symbol != '(')
            g_string_append_c(board, symbol);
        else if (good && !expand(reader, at, depth + 1, error))
            return false;
        else if (!good || board->len == start || *(*at)++ != ')')
            return lw_import_fail(reader->import, reader->line, LW_ERROR_INVALID, error,
                                  _("the run-length coding of this row is broken"));
        gsize length = board->len - start;
        if (count > LW_MAX_GRID_SIDE || start + length * count > 2 * (gsize)LW_MAX_GRID_CELLS)
            return lw_import_fail(reader->import, reader->line, LW_ERROR_LIMIT, error,
                                  _("the level is past the limit of %d cells a side"), LW_MAX_GRID_SIDE);
        g_string_set_size(board, start + length * count);
        for (gint64 i = 1; i < count; i++)
            memcpy(board->str + start + length * i, board->str + start, length);
    }
    return true;
}

static bool add_row(Reader *reader, const char *row, GError **error)
{
    if (reader->board->len == 0)
        reader->board_line = reader->line;
    if (!expand(reader, &row, 0, error))
        return false;
    if (*row)
        return lw_import_fail(reader->import, reader->line, LW_ERROR_INVALID, error,
                              _("the run-length coding of this row is broken"));
    if (reader->board->str[reader->board->len - 1] != '|')
        g_string_append_c(reader->board, '|');
    return true;
}

static bool end_board(Reader *reader, GError **error)
{
    g_autoptr(GString) board = reader->board;
    reader->board = g_string_new(NULL);
    gint64 columns = 0, rows = 0;
    for (const char *row = board->str; *row; row = strchr(row, '|') + 1, rows++)
        columns = MAX(columns, strchr(row, '|') - row);
    /* A line of hashes or stars is only a rule under a heading, though its cells count against the limit. */
    if (!strpbrk(board->str, "@+pP") && (rows < 2 || !strchr(board->str, '#'))) {
        reader->import->cells += (gint64)board->len;
        return reader->import->cells <= LW_MAX_GRID_CELLS ||
               lw_import_add_grid(reader->import, 0, 0, reader->board_line, error);
    }

    LwGrid *grid = lw_import_add_grid(reader->import, columns, rows, reader->board_line, error);
    if (!grid)
        return false;
    const char *at = board->str;
    for (int row = 0; row < rows; row++, at++)
        for (int column = 0; *at != '|'; column++, at++)
            grid->cells[row * columns + column] = cell_of(*at);
    grid->name = g_steal_pointer(&reader->title);
    reader->just_ended = grid;
    return true;
}

static bool is_row(const Reader *reader, const char *line)
{
    gsize length = strlen(line);
    if (strchr(line, '#'))
        return strspn(line, FLOORS PIECES LETTERS CODING) == length && !g_ascii_isdigit(line[length - 1]);
    if (length == 0 || strspn(line, FLOORS PIECES) < length)
        return false;
    /* Dashes alone are floor if they are as wide as the board, and otherwise a rule between boards. */
    return strpbrk(line, PIECES) || (reader->board->len > 0 && length == strcspn(reader->board->str, "|"));
}

static void take_text(Reader *reader, char *line)
{
    char *text = g_strstrip(line + strspn(line, " ;#"));
    bool titled = g_ascii_strncasecmp(text, "title:", strlen("title:")) == 0;
    if (!*line)
        reader->just_ended = NULL;
    if (!*text || (!titled && strchr(text, ':')) || !text[strspn(text, FLOORS "=")])
        return;
    char **name = titled && reader->just_ended ? &reader->just_ended->name : &reader->title;
    g_free(*name);
    *name = lw_name_dup(titled ? g_strchug(text + strlen("title:")) : text);
}

/* Whether a line that is no row was meant as one, by its walls. "# Level 1" and "## Yard" were not. */
static bool resembles_row(const char *line)
{
    const char *first = line + strspn(line, " \t"), *past_wall = first + strspn(first, "#");
    const char *past_inside = past_wall + strspn(past_wall, FLOORS "@+$*.");
    if (past_wall > first && (g_str_has_suffix(line, "#") || *past_inside == '#'))
        return true;
    int pieces = 0, others = 0;
    for (const char *at = first; *at; at = g_utf8_next_char(at)) {
        pieces += strchr(PIECES, *at) != NULL;
        others += !strchr(FLOORS PIECES, *at);
    }
    bool walled = g_str_has_suffix(line, "#") || (pieces > 2 && strchr(line, '#') && strpbrk(line, "@+$*."));
    return others == 1 && walled;
}

/* A slip within a board would otherwise cut it in two without a word. */
static void note_if_doubtful(Reader *reader, const char *line)
{
    const char *stray = line + strspn(line, FLOORS PIECES LETTERS CODING);
    if (!*stray)
        stray = strpbrk(line, CODING);
    /* A Japanese keyboard types its own, wider # and space. */
    g_autofree char *narrow = strstr(line, "＃") ? g_utf8_normalize(line, -1, G_NORMALIZE_NFKC) : NULL;
    if (stray && resembles_row(narrow ? narrow : line)) {
        reader->doubtful_line = reader->line;
        reader->doubtful = g_utf8_get_char(stray);
    }
}

static bool take_line(Reader *reader, char *line, GError **error)
{
    char *remark = strchr(line, ';');
    g_autofree char *before = remark ? g_strchomp(g_strndup(line, (gsize)(remark - line))) : NULL;
    const char *row = before ? before : line;
    bool in_board = is_row(reader, row);
    if (!in_board)
        note_if_doubtful(reader, row);
    if (reader->doubtful_line > 0 &&
        (in_board ? reader->doubtful_line == reader->line - 1
                  : reader->doubtful_line == reader->line && reader->board->len > 0)) {
        char symbol[8] = {0};
        g_unichar_to_utf8(g_unichar_isgraph(reader->doubtful) ? reader->doubtful : '?', symbol);
        return lw_import_fail(
            reader->import, reader->doubtful_line, LW_ERROR_INVALID, error,
            _("\"%s\" (U+%04X) is not a Sokoban symbol; expected one of # @ + $ * . or a space"), symbol,
            reader->doubtful);
    }
    if (in_board)
        return add_row(reader, row, error);
    if (reader->board->len > 0 && !end_board(reader, error))
        return false;
    take_text(reader, line);
    return true;
}

bool lw_xsb_read(LwImport *import, const char *text, const char *end, GError **error)
{
    Reader reader = {.import = import, .board = g_string_new(NULL)};
    g_autoptr(GString) line = g_string_new(NULL);
    bool good = true;
    while (good && lw_import_next_line(&text, end, line)) {
        reader.line++;
        good = !lw_import_is_stopped(import, error) && take_line(&reader, line->str, error);
    }
    good = good && end_board(&reader, error);
    g_string_free(reader.board, true);
    g_free(reader.title);
    return good;
}

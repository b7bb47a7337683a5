/* Sokoban text, by the SOK format's description: boards, with titles, notes and solutions between them. */
#include "board.h"
#include "sok-titles.h"

#include <glib/gi18n.h>

typedef enum {
    TEXT,
    ROW,
    LEADING_ROW, /* a row if one follows: it has no wall */
    EMPTY_ROW,   /* a row if it is between two */
} LineKind;

typedef struct {
    LwBoard board;
    LwSokTitles *titles;
    int line;
    gsize sure_length; /* of the board's rows, up to the last that is one whatever follows */
    /* An empty row below a player may be a rule between two boards. These are where it starts and ends. */
    gsize rule_start, rule_end;
    bool has_player;
    int doubtful_line; /* the last that looked like a row but was not one */
    gunichar doubtful;
} Reader;

static LineKind classify(const Reader *reader, const char *line)
{
    gsize length = strlen(line);
    if (length == 0 || strspn(line, LW_BOARD_SYMBOLS) < length || g_ascii_isdigit(line[length - 1]))
        return TEXT;
    if (strchr(line, '#'))
        return ROW;
    if (!strpbrk(line, LW_BOARD_PIECES LW_BOARD_LETTERS))
        return strpbrk(line, "-_") && !strpbrk(line, "()") && reader->board.rows->len > 0 ? EMPTY_ROW : TEXT;
    /* A box on a goal may stand for a wall at either end of a row. A lone "B" is more likely a title. */
    const char *first = line + strspn(line, LW_BOARD_FLOORS LW_BOARD_CODING), *last = line + length - 1;
    while (strchr(LW_BOARD_FLOORS LW_BOARD_CODING, *last))
        last--;
    if (strchr("*B", *first) && strchr("*B", *last) && (length > 1 || *line == '*'))
        return strchr(line, '*') || strpbrk(line, LW_BOARD_PLAYERS) || reader->sure_length > 0 ? ROW
                                                                                               : LEADING_ROW;
    if (strspn(line, LW_BOARD_FLOORS LW_BOARD_PIECES) < length)
        return TEXT;
    return strchr(line, '@') ? ROW : LEADING_ROW;
}

static bool add_stage(Reader *reader, gsize length, GError **error)
{
    const char *rows = reader->board.rows->str;
    LwStages *stages = reader->board.stages;
    /* A line of hashes or stars is only a rule under a heading, though its cells count against the limit. */
    bool has_rows = length > 0 && strchr(rows, '|') + 1 < rows + length;
    if (strcspn(rows, LW_BOARD_PLAYERS) >= length && !(has_rows && memchr(rows, '#', length))) {
        stages->cells += (gint64)reader->board.rows->len;
        return stages->cells <= LW_MAX_GRID_CELLS || lw_stages_add(stages, 0, 0, reader->board.line, error);
    }
    lw_sok_titles_take_board(reader->titles);
    stages->cells += reader->rule_end ? 0 : (gint64)(reader->board.rows->len - length);
    return lw_board_add_stage(&reader->board, length, error) != NULL;
}

static bool end_board(Reader *reader, GError **error)
{
    reader->rule_end = 0;
    bool good = add_stage(reader, reader->sure_length, error);
    g_string_truncate(reader->board.rows, 0);
    reader->sure_length = 0;
    reader->has_player = false;
    return good;
}

static bool take_row(Reader *reader, const char *row, LineKind kind, GError **error)
{
    GString *rows = reader->board.rows;
    /* Each side of the rule has a player, so each is a board. */
    if (kind == ROW && strpbrk(row, LW_BOARD_PLAYERS) && reader->rule_end > 0) {
        if (!add_stage(reader, reader->rule_start, error))
            return false;
        g_string_erase(rows, 0, (gssize)reader->rule_end);
        reader->board.line = reader->line;
        reader->rule_end = 0;
    }
    gsize start = rows->len;
    if (!lw_board_add_rows(&reader->board, row, reader->line, error))
        return false;
    reader->has_player |= strpbrk(row, LW_BOARD_PLAYERS) != NULL;
    if (kind == ROW)
        reader->sure_length = rows->len;
    if (kind == EMPTY_ROW && reader->has_player) {
        reader->rule_start = reader->rule_end == start ? reader->rule_start : start;
        reader->rule_end = rows->len;
    }
    return true;
}

/* Whether a line that is no row was meant as one, by its walls. "# Level 1" and "## Yard" were not. */
static bool resembles_row(const char *line)
{
    const char *first = line + strspn(line, " \t"), *past_wall = first + strspn(first, "#");
    const char *past_inside = past_wall + strspn(past_wall, LW_BOARD_FLOORS "@+$*.");
    if (past_wall > first && (g_str_has_suffix(line, "#") || *past_inside == '#'))
        return true;
    int pieces = 0, others = 0;
    for (const char *at = first; *at; at = g_utf8_next_char(at)) {
        pieces += strchr(LW_BOARD_PIECES, *at) != NULL;
        others += !strchr(LW_BOARD_FLOORS LW_BOARD_PIECES, *at);
    }
    bool walled = g_str_has_suffix(line, "#") || (pieces > 2 && strchr(line, '#') && strpbrk(line, "@+$*."));
    return others == 1 && walled;
}

/* A slip within a board would otherwise cut it in two without a word. */
static void note_if_doubtful(Reader *reader, const char *line)
{
    const char *stray = line + strspn(line, LW_BOARD_SYMBOLS);
    if (!*stray)
        stray = strpbrk(line, LW_BOARD_CODING);
    /* A Japanese keyboard types its own, wider # and space. */
    g_autofree char *narrow = strstr(line, "＃") ? g_utf8_normalize(line, -1, G_NORMALIZE_NFKC) : NULL;
    if (stray && resembles_row(narrow ? narrow : line)) {
        reader->doubtful_line = reader->line;
        reader->doubtful = g_utf8_get_char(stray);
    }
}

/* Their boards have the same symbols, but not square cells. */
static const char *find_other_game(const char *line)
{
    static const char *const games[] = {"Hexoban", "Trioban", "Octoban"};
    const char *value = lw_sok_value_of(line, "Puzzle Type");
    value = value ? value : lw_sok_value_of(line, "Game");
    for (gsize i = 0; value && i < G_N_ELEMENTS(games); i++)
        if (g_ascii_strcasecmp(value, games[i]) == 0)
            return games[i];
    return NULL;
}

static bool take_line(Reader *reader, const char *line, GError **error)
{
    if (g_str_has_prefix(line, "::"))
        return end_board(reader, error);
    g_autofree char *row = g_strchomp(g_strndup(line, strcspn(line, ";")));
    LineKind kind = classify(reader, row);
    if (kind == TEXT)
        note_if_doubtful(reader, row);
    if (reader->doubtful_line > 0 &&
        (kind == ROW ? reader->doubtful_line == reader->line - 1
                     : reader->doubtful_line == reader->line && reader->sure_length > 0))
        return lw_board_refuse(&reader->board, reader->doubtful, reader->doubtful_line, error);
    if (kind != TEXT)
        return take_row(reader, row, kind, error);
    if (find_other_game(line))
        return lw_stages_fail(reader->board.stages, reader->line, LW_ERROR_OTHER_FORMAT, error,
                              _("Leeward does not import this kind of file (%s)"), find_other_game(line));
    if (!end_board(reader, error))
        return false;
    lw_sok_titles_take_text(reader->titles, line);
    return true;
}

bool lw_sok_read(LwStages *stages, const char *text, const char *end, GError **error)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(LwSokTitles) titles = lw_sok_titles_new();
    Reader reader = {.board = {.stages = stages, .rows = rows}, .titles = titles};
    while (lw_text_next_line(&text, end, line)) {
        reader.line++;
        /* A level that is copied from a web page has no-break spaces. */
        g_string_replace(line, "\u00A0", " ", 0);
        if (lw_stages_are_stopped(stages, error) || !take_line(&reader, line->str, error))
            return false;
    }
    if (!end_board(&reader, error))
        return false;
    /* A tab has no one width, so rows that are indented with tabs are not read. */
    if (stages->grids->len == 0 && reader.doubtful == '\t')
        return lw_board_refuse(&reader.board, reader.doubtful, reader.doubtful_line, error);
    for (guint i = 0; i < stages->grids->len; i++)
        ((LwGrid *)stages->grids->pdata[i])->name = lw_sok_titles_dup(titles, i);
    return true;
}

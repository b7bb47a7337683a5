/* By the SOK format, a title is the last line of text before a board, if a blank line comes before it or it
 * is the only one there; or it is a "Title:" among the notes after the board. Collections that put "Title:"
 * before each board, or a bare title under each, are told by how they start and end. */
#include "sok-titles.h"

#include "mission/model/mission.h"

/* What stands before a board, or after the last. */
typedef struct {
    char *title_line;
    char *caption;                     /* a line that stands alone right under the board before */
    char *first_key, *last_key;        /* the values of "Title:"; the last only if there are two or more */
    bool key_by_previous, key_by_next; /* no blank line parts it from that board */
} Gap;

struct LwSokTitles {
    GArray *gaps;
    guint captions; /* in the gaps that are complete */
    /* Of the last gap. */
    int texts; /* since the board, or since a solution */
    bool may_start_title, has_blank, has_moves;
};

static void gap_clear(void *data)
{
    Gap *gap = data;
    g_free(gap->title_line);
    g_free(gap->caption);
    g_free(gap->first_key);
    g_free(gap->last_key);
}

static Gap *gap_at(const LwSokTitles *titles, guint index)
{
    return &g_array_index(titles->gaps, Gap, index);
}

static Gap *last_gap(const LwSokTitles *titles)
{
    return gap_at(titles, titles->gaps->len - 1);
}

LwSokTitles *lw_sok_titles_new(void)
{
    LwSokTitles *titles = g_new0(LwSokTitles, 1);
    titles->gaps = g_array_set_size(g_array_new(false, true, sizeof(Gap)), 1);
    g_array_set_clear_func(titles->gaps, gap_clear);
    return titles;
}

void lw_sok_titles_free(LwSokTitles *titles)
{
    g_array_unref(titles->gaps);
    g_free(titles);
}

void lw_sok_titles_take_board(LwSokTitles *titles)
{
    *titles = (LwSokTitles){.gaps = titles->gaps,
                            .captions = titles->captions + (last_gap(titles)->caption != NULL)};
    g_array_set_size(titles->gaps, titles->gaps->len + 1);
}

const char *lw_sok_value_of(const char *line, const char *key)
{
    line += strspn(line, " \t;");
    if (g_ascii_strncasecmp(line, key, strlen(key)) != 0)
        return NULL;
    line += strlen(key);
    line += strspn(line, " ");
    return *line == ':' ? line + 1 + strspn(line + 1, " \t") : NULL;
}

/* "Level 1: The Yard" is a title, so only the keys that collections use mark a note. */
static bool is_note(const char *line)
{
    static const char *const keys[] = {"Title",
                                       "Author",
                                       "Collection",
                                       "Set",
                                       "Comment",
                                       "Comment-End",
                                       "Comment_End",
                                       "Copyright",
                                       "Date",
                                       "Date created",
                                       "Date of last change",
                                       "Email",
                                       "E-mail",
                                       "Homepage",
                                       "Website",
                                       "Url",
                                       "Difficulty",
                                       "Game",
                                       "Puzzle Type",
                                       "Solution",
                                       "Solver",
                                       "Moves",
                                       "Pushes",
                                       "Time",
                                       "Note",
                                       "Notes"};
    for (gsize i = 0; strchr(line, ':') && i < G_N_ELEMENTS(keys); i++)
        if (lw_sok_value_of(line, keys[i]))
            return true;
    return false;
}

/* "L1" is a title, since a count needs a move after it. */
static bool is_moves(const char *line)
{
    gsize length = strlen(line);
    return strspn(line, "udlrUDLR[]{}*()0123456789 \t") == length && strpbrk(line, "udlrUDLR") &&
           !g_ascii_isdigit(line[length - 1]);
}

static void replace(char **slot, const char *text)
{
    g_free(*slot);
    *slot = text ? lw_name_dup(text) : NULL;
}

static void take_key(const LwSokTitles *titles, Gap *gap, const char *value)
{
    if (!gap->first_key)
        gap->key_by_previous = !titles->has_blank && !titles->has_moves;
    gap->key_by_next = true;
    /* After a solution it is the solution's title, or the next board's. */
    replace(gap->first_key || titles->has_moves ? &gap->last_key : &gap->first_key, value);
}

void lw_sok_titles_take_text(LwSokTitles *titles, const char *line)
{
    Gap *gap = last_gap(titles);
    bool after_board = titles->gaps->len > 1;
    const char *text = line + strspn(line, " \t;#");
    if (!text[strspn(text, " -_=`")]) {
        titles->may_start_title = titles->has_blank = true;
        gap->key_by_next = false;
        return;
    }
    bool moves = after_board && is_moves(line), note = is_note(text);
    if (!titles->has_blank)
        replace(&gap->caption,
                after_board && !moves && !note && titles->texts == 0 && !titles->has_moves ? text : NULL);
    if (lw_sok_value_of(text, "Title") && *lw_sok_value_of(text, "Title"))
        take_key(titles, gap, lw_sok_value_of(text, "Title"));
    if (!lw_sok_value_of(text, "Author"))
        replace(&gap->title_line,
                !moves && !note && (titles->may_start_title || titles->texts == 0) ? text : NULL);
    /* Collections often give a level's number on one line, and its title on the next. */
    titles->may_start_title = gap->title_line && !text[strspn(text, "0123456789")];
    titles->texts = moves ? 0 : titles->texts + 1;
    titles->has_moves |= moves;
}

char *lw_sok_titles_dup(const LwSokTitles *titles, guint board)
{
    guint boards = titles->gaps->len - 1;
    const Gap *first = gap_at(titles, 0), *last = last_gap(titles);
    const Gap *before = gap_at(titles, board), *after = gap_at(titles, board + 1);
    bool keys_lead = first->first_key && !last->first_key;
    bool leads[2];
    for (int i = 0; i < 2; i++) {
        const Gap *gap = i == 0 ? before : after;
        bool leans = gap->key_by_next != gap->key_by_previous;
        leads[i] = gap == first || (gap != last && (leans ? gap->key_by_next : keys_lead));
    }
    if (after->first_key && (after->last_key || !leads[1]))
        return g_strdup(after->first_key);
    if (boards > 1 && titles->captions + (last->caption != NULL) == boards && !first->title_line)
        return g_strdup(after->caption);
    if (before->title_line)
        return g_strdup(before->title_line);
    if (before->last_key)
        return before->key_by_next || keys_lead ? g_strdup(before->last_key) : NULL;
    return leads[0] ? g_strdup(before->first_key) : NULL;
}

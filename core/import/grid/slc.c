/* Sokoban XML: <Level> elements in a <LevelCollection>, each with an <L> for a row. */
#include "board.h"

#include <glib/gi18n.h>

static bool read_level(LwStages *stages, const LwXmlElement *level, GError **error)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    LwBoard board = {.stages = stages, .rows = rows};
    for (const LwXmlElement *row = lw_xml_find(level->child, "L"); row; row = lw_xml_find(row->next, "L")) {
        g_autofree char *text = g_strchomp(g_strdup(row->text ? row->text->str : ""));
        const char *stray = text + strspn(text, LW_BOARD_SYMBOLS);
        if (*stray)
            return lw_board_refuse(&board, g_utf8_get_char(stray), row->line, error);
        if (!lw_board_add_rows(&board, text, row->line, error))
            return false;
    }
    if (!rows->str[strspn(rows->str, "|")])
        return lw_stages_fail(stages, level->line, LW_ERROR_INVALID, error, _("the level has no rows"));
    LwGrid *grid = lw_board_add_stage(&board, rows->len, error);
    if (grid && lw_xml_get(level, "Id"))
        grid->name = lw_name_dup(lw_xml_get(level, "Id"));
    return grid != NULL;
}

bool lw_slc_read(LwStages *stages, const LwXmlElement *root, GError **error)
{
    for (const LwXmlElement *child = root->child; child; child = child->next) {
        if (lw_stages_are_stopped(stages, error))
            return false;
        if (!(g_str_equal(child->name, "Level") ? read_level(stages, child, error)
                                                : lw_slc_read(stages, child, error)))
            return false;
    }
    return true;
}

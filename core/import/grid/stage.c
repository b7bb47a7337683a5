/* A grid stage as a mission: walls become buildings, boxes capsules, the player the ship and a goal the port.
 */
#include "stages.h"

#include <glib/gi18n.h>

/* A flag beside those of LwCell. */
enum { REACHED = 0x80 };

static int count_cells(const LwGrid *grid, guint8 content)
{
    int count = 0;
    for (int cell = 0; cell < grid->columns * grid->rows; cell++)
        count += (grid->cells[cell] & content) == content;
    return count;
}

/* Marks where the player can go, and returns the nearest goal that has no box on it, or -1. */
static int explore(LwGrid *grid, int start)
{
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof(int));
    g_array_append_val(queue, start);
    grid->cells[start] |= REACHED;
    int goal = -1;
    for (guint next = 0; next < queue->len; next++) {
        int cell = g_array_index(queue, int, next);
        if (goal < 0 && (grid->cells[cell] & (LW_CELL_GOAL | LW_CELL_BOX)) == LW_CELL_GOAL)
            goal = cell;
        for (LwCompass toward = LW_NORTH; toward <= LW_WEST; toward++) {
            int column = cell % grid->columns + (int)lw_compass_vector(toward).x;
            int row = cell / grid->columns + (int)lw_compass_vector(toward).y;
            if (lw_grid_at(grid, column, row) & (LW_CELL_WALL | REACHED))
                continue;
            int neighbour = row * grid->columns + column;
            grid->cells[neighbour] |= REACHED;
            g_array_append_val(queue, neighbour);
        }
    }
    return goal;
}

/* Makes a wall of the first thing met along a line of cells, if it is a box on a goal. */
static void wall_outermost(LwGrid *grid, int cell, int step, int count)
{
    for (; count > 0 && !grid->cells[cell]; count--)
        cell += step;
    if (count > 0 && grid->cells[cell] == (LW_CELL_BOX | LW_CELL_GOAL))
        grid->cells[cell] |= LW_CELL_WALL;
}

/* Sokoban text has no end mark, so this is the only sign of a row that is missing. A box on a goal may stand
 * for a wall in the outline. */
static bool is_enclosed(const LwGrid *stage, int player)
{
    g_autoptr(LwGrid) grid = lw_grid_copy(stage);
    int columns = grid->columns, last_row = (grid->rows - 1) * columns;
    for (int column = 0; column < columns; column++) {
        wall_outermost(grid, column, columns, grid->rows);
        wall_outermost(grid, last_row + column, -columns, grid->rows);
    }
    for (int start = 0; start <= last_row; start += columns) {
        wall_outermost(grid, start, 1, columns);
        wall_outermost(grid, start + columns - 1, -1, columns);
    }
    explore(grid, player);
    guint8 met = 0;
    for (int column = 0; column < columns; column++)
        met |= grid->cells[column] | grid->cells[last_row + column];
    for (int start = 0; start <= last_row; start += columns)
        met |= grid->cells[start] | grid->cells[start + columns - 1];
    return !(met & REACHED);
}

static void place(LwConversion *conversion, LwKind kind, const LwGrid *grid, int cell)
{
    int column = cell % grid->columns, row = cell / grid->columns;
    lw_conversion_add(conversion,
                      &(LwPiece){.kind = kind, .label = "", .bounds = {column, row, column + 1, row + 1}});
}

/* Some stages wall boxes in as decoration. Nothing can fetch them, so they are no capsules. */
static void place_capsules(LwConversion *conversion, const LwGrid *explored)
{
    int boxes = count_cells(explored, LW_CELL_BOX), reached = count_cells(explored, LW_CELL_BOX | REACHED);
    guint8 wanted = LW_CELL_BOX | (reached > 0 ? REACHED : 0);
    int found = 0;
    for (int cell = 0; cell < explored->columns * explored->rows; cell++)
        if ((explored->cells[cell] & wanted) == wanted && ++found <= LW_MAX_CAPSULES)
            place(conversion, LW_KIND_CAPSULE, explored, cell);
    if (boxes > found)
        lw_note_left_out(conversion,
                         ngettext("%d box that is walled in.", "%d boxes that are walled in.", boxes - found),
                         boxes - found);
    int spare = found - LW_MAX_CAPSULES;
    if (spare > 0)
        lw_note_omission(conversion, NULL,
                         ngettext("%d box, past the limit of %d capsules.",
                                  "%d boxes, past the limit of %d capsules.", spare),
                         spare, LW_MAX_CAPSULES);
}

void lw_stage_convert(const LwGrid *grid, double cell_size, LwConversion *conversion)
{
    conversion->scale = cell_size;
    lw_conversion_set_arena(conversion, grid->columns, grid->rows);
    lw_conversion_add_cells(conversion, (LwPiece){.kind = LW_KIND_BUILDING, .label = ""},
                            &(LwCellMask){grid->cells, grid->columns, grid->rows, 0, 0, 1, 1}, LW_CELL_WALL);
    if (conversion->reading.error)
        return;
    g_autoptr(LwGrid) explored = lw_grid_copy(grid);
    int player = lw_grid_find(grid, LW_CELL_PLAYER);
    int goal = player >= 0 ? explore(explored, player) : -1;
    if (goal < 0)
        goal = lw_grid_find(grid, LW_CELL_GOAL);
    if (player >= 0)
        place(conversion, LW_KIND_SHIP, grid, player);
    if (goal >= 0)
        place(conversion, LW_KIND_PORT, grid, goal);
    place_capsules(conversion, explored);

    if (grid->should_be_enclosed && player >= 0 && !is_enclosed(grid, player))
        lw_note_omission(conversion, NULL,
                         _("The walls do not enclose the stage. Is a row missing, or the file cut off?"));
    if (grid->unread_key)
        lw_note_omission(
            conversion, NULL,
            _("The key \"%s\": of a number grid, only the rows, the name and the player are read."),
            grid->unread_key);
    if (grid->player_assumed)
        lw_note_taken(conversion, _("The stage has no player, so the ship starts in port."));
    int goals = count_cells(grid, LW_CELL_GOAL) - 1, players = count_cells(grid, LW_CELL_PLAYER) - 1;
    if (goals > 0)
        lw_note_left_out(conversion,
                         ngettext("%d more goal, since a mission has one port.",
                                  "%d more goals, since a mission has one port.", goals),
                         goals);
    if (players > 0)
        lw_note_omission(conversion, NULL,
                         ngettext("%d more player, since a mission has one ship.",
                                  "%d more players, since a mission has one ship.", players),
                         players);
}

/* A grid stage as a mission: walls become buildings, boxes capsules, the player the ship and a goal the port.
 */
#include "import-private.h"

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

static bool reaches_edge(const LwGrid *explored)
{
    int last_row = (explored->rows - 1) * explored->columns;
    guint8 met = 0;
    for (int column = 0; column < explored->columns; column++)
        met |= explored->cells[column] | explored->cells[last_row + column];
    for (int start = 0; start <= last_row; start += explored->columns)
        met |= explored->cells[start] | explored->cells[start + explored->columns - 1];
    return met & REACHED;
}

static LwObject *place(LwMission *mission, LwKind kind, const LwGrid *grid, int cell, double size)
{
    int column = cell % grid->columns, row = cell / grid->columns;
    LwObject *object = lw_mission_add(mission, kind);
    object->x = (float)((column + 0.5) * size);
    object->y = (float)((row + 0.5) * size);
    return object;
}

/* Some stages wall boxes in as decoration. To require those would make the mission unwinnable. */
static void place_capsules(LwImported *imported, const LwGrid *grid, double size)
{
    LwMission *mission = imported->mission;
    bool any_reached = count_cells(grid, LW_CELL_BOX | REACHED) > 0;
    int walled_in = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
            if ((grid->cells[cell] & (LW_CELL_BOX | REACHED)) != (LW_CELL_BOX | (pass == 0 ? REACHED : 0)) ||
                lw_mission_count(mission, LW_KIND_CAPSULE) == LW_MAX_CAPSULES)
                continue;
            bool required = pass == 0 || !any_reached;
            place(mission, LW_KIND_CAPSULE, grid, cell, size)->required = required;
            walled_in += !required;
        }
    }
    if (walled_in > 0)
        lw_imported_note(imported->taken,
                         ngettext("%d box that the player cannot reach, as an optional capsule.",
                                  "%d boxes that the player cannot reach, as optional capsules.", walled_in),
                         walled_in);
    int spare = count_cells(grid, LW_CELL_BOX) - LW_MAX_CAPSULES;
    if (spare > 0)
        lw_imported_note(imported->left_out,
                         ngettext("%d box, past the limit of %d capsules.",
                                  "%d boxes, past the limit of %d capsules.", spare),
                         spare, LW_MAX_CAPSULES);
}

bool lw_stage_convert(LwImported *imported, const LwImport *import, const LwGrid *grid, double cell,
                      GError **error)
{
    if (!lw_imported_set_arena(imported, import, grid->columns * cell, grid->rows * cell, error) ||
        !lw_imported_add_walls(imported, import, grid, (LwGridFrame){0, 0, cell, cell}, LW_KIND_BUILDING,
                               error))
        return false;
    g_autoptr(LwGrid) explored = lw_grid_copy(grid);
    int player = lw_grid_find(grid, LW_CELL_PLAYER);
    int goal = player >= 0 ? explore(explored, player) : -1;
    if (goal < 0)
        goal = lw_grid_find(grid, LW_CELL_GOAL);
    if (player >= 0)
        place(imported->mission, LW_KIND_SHIP, grid, player, cell);
    if (goal >= 0)
        place(imported->mission, LW_KIND_PORT, grid, goal, cell);
    place_capsules(imported, explored, cell);

    /* Sokoban text has no end mark, so this is the only sign of a file that was cut off. */
    if (import->format == LW_IMPORT_XSB && reaches_edge(explored))
        lw_imported_note(imported->taken,
                         _("The walls do not enclose the stage. Is a row missing, or the file cut off?"));
    if (grid->player_assumed)
        lw_imported_note(imported->taken, _("The stage has no player, so the ship starts in port."));
    int goals = count_cells(grid, LW_CELL_GOAL) - 1, players = count_cells(grid, LW_CELL_PLAYER) - 1;
    if (goals > 0)
        lw_imported_note(imported->left_out,
                         ngettext("%d more goal, since a mission has one port.",
                                  "%d more goals, since a mission has one port.", goals),
                         goals);
    if (players > 0)
        lw_imported_note(imported->left_out,
                         ngettext("%d more player, since a mission has one ship.",
                                  "%d more players, since a mission has one ship.", players),
                         players);
    return true;
}

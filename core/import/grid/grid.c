#include "grid.h"

LwGrid *lw_grid_new(int columns, int rows)
{
    LwGrid *grid = g_new(LwGrid, 1);
    *grid =
        (LwGrid){.columns = columns, .rows = rows, .cells = g_new0(guint8, MAX(1, (gsize)columns * rows))};
    return grid;
}

LwGrid *lw_grid_copy(const LwGrid *grid)
{
    LwGrid *copy = lw_grid_new(grid->columns, grid->rows);
    memcpy(copy->cells, grid->cells, (gsize)grid->columns * grid->rows);
    copy->name = g_strdup(grid->name);
    copy->unread_key = g_strdup(grid->unread_key);
    copy->player_assumed = grid->player_assumed;
    copy->should_be_enclosed = grid->should_be_enclosed;
    return copy;
}

void lw_grid_free(LwGrid *grid)
{
    if (!grid)
        return;
    g_free(grid->name);
    g_free(grid->unread_key);
    g_free(grid->cells);
    g_free(grid);
}

int lw_grid_find(const LwGrid *grid, LwCell content)
{
    for (int cell = 0; cell < grid->columns * grid->rows; cell++)
        if (grid->cells[cell] & content)
            return cell;
    return -1;
}

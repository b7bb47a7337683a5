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
    copy->player_assumed = grid->player_assumed;
    return copy;
}

void lw_grid_free(LwGrid *grid)
{
    if (!grid)
        return;
    g_free(grid->name);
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

static int count_run(const guint8 *cells, int most)
{
    int run = 0;
    while (run < most && cells[run] & LW_CELL_WALL)
        run++;
    return run;
}

/* Takes each run of wall along a row, and as many rows below as are as wide. Erases the walls as it goes. */
static GArray *merge_rows_first(LwGrid *grid, int most)
{
    g_autoptr(GArray) blocks = g_array_new(false, false, sizeof(LwGridBlock));
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            guint8 *start = &grid->cells[row * grid->columns + column];
            LwGridBlock block = {column, row, count_run(start, grid->columns - column), 0};
            if (block.columns == 0)
                continue;
            if ((int)blocks->len == most)
                return NULL;
            for (; row + block.rows < grid->rows; block.rows++) {
                guint8 *line = start + block.rows * grid->columns;
                if (count_run(line, block.columns) < block.columns)
                    break;
                memset(line, 0, (gsize)block.columns);
            }
            g_array_append_val(blocks, block);
        }
    }
    return g_steal_pointer(&blocks);
}

GArray *lw_grid_merge_walls(const LwGrid *grid, int most)
{
    g_autoptr(LwGrid) upright = lw_grid_copy(grid);
    g_autoptr(LwGrid) sideways = lw_grid_new(grid->rows, grid->columns);
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            sideways->cells[column * grid->rows + row] = lw_grid_at(grid, column, row);

    g_autoptr(GArray) by_rows = merge_rows_first(upright, most);
    if (by_rows && by_rows->len == 0)
        return g_steal_pointer(&by_rows);
    GArray *by_columns = merge_rows_first(sideways, by_rows ? (int)by_rows->len - 1 : most);
    if (!by_columns)
        return g_steal_pointer(&by_rows);
    for (guint i = 0; i < by_columns->len; i++) {
        LwGridBlock *block = &g_array_index(by_columns, LwGridBlock, i);
        *block = (LwGridBlock){block->row, block->column, block->rows, block->columns};
    }
    return by_columns;
}

#include "box-puzzle.h"

LwBoxPuzzle *lw_box_puzzle_new(const LwGrid *grid)
{
    int player = lw_grid_find(grid, LW_CELL_PLAYER);
    if (player < 0 || lw_grid_find(grid, LW_CELL_BOX) < 0)
        return NULL;
    LwBoxPuzzle *puzzle = g_new(LwBoxPuzzle, 1);
    *puzzle = (LwBoxPuzzle){lw_grid_copy(grid), player % grid->columns, player / grid->columns, 0, 0};
    return puzzle;
}

void lw_box_puzzle_free(LwBoxPuzzle *puzzle)
{
    if (!puzzle)
        return;
    lw_grid_free(puzzle->grid);
    g_free(puzzle);
}

static void shift(LwGrid *grid, LwCell content, int column, int row, int across, int down)
{
    grid->cells[row * grid->columns + column] &= (guint8)~content;
    grid->cells[(row + down) * grid->columns + column + across] |= content;
}

bool lw_box_puzzle_move(LwBoxPuzzle *puzzle, LwCompass toward)
{
    int across = (int)lw_compass_vector(toward).x, down = (int)lw_compass_vector(toward).y;
    int column = puzzle->column + across, row = puzzle->row + down;
    guint8 ahead = lw_grid_at(puzzle->grid, column, row);
    guint8 beyond = lw_grid_at(puzzle->grid, column + across, row + down);
    if (ahead & LW_CELL_WALL || (ahead & LW_CELL_BOX && beyond & (LW_CELL_WALL | LW_CELL_BOX)))
        return false;
    if (ahead & LW_CELL_BOX) {
        shift(puzzle->grid, LW_CELL_BOX, column, row, across, down);
        puzzle->pushes++;
    }
    shift(puzzle->grid, LW_CELL_PLAYER, puzzle->column, puzzle->row, across, down);
    puzzle->column = column;
    puzzle->row = row;
    puzzle->moves++;
    return true;
}

bool lw_box_puzzle_is_solved(const LwBoxPuzzle *puzzle)
{
    for (int cell = 0; cell < puzzle->grid->columns * puzzle->grid->rows; cell++)
        if ((puzzle->grid->cells[cell] & (LW_CELL_BOX | LW_CELL_GOAL)) == LW_CELL_BOX)
            return false;
    return true;
}

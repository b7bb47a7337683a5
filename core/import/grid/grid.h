/* A stage drawn in square cells. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A cell holds any of these; floor is 0. */
typedef enum { LW_CELL_WALL = 1, LW_CELL_BOX = 2, LW_CELL_GOAL = 4, LW_CELL_PLAYER = 8 } LwCell;

typedef struct {
    char *name;       /* or NULL */
    char *unread_key; /* one beside its rows that may bear on a flight; or NULL */
    int columns, rows;
    guint8 *cells;           /* row by row */
    bool player_assumed;     /* the file has none, so the first goal stands in */
    bool should_be_enclosed; /* its format says so, and has no other sign of a missing row */
} LwGrid;

/* All floor. */
LwGrid *lw_grid_new(int columns, int rows);
LwGrid *lw_grid_copy(const LwGrid *grid);
void lw_grid_free(LwGrid *grid);
/* The index in `cells` of the first that holds `content`, or -1. */
int lw_grid_find(const LwGrid *grid, LwCell content);

/* Beyond the edge is wall. */
static inline guint8 lw_grid_at(const LwGrid *grid, int column, int row)
{
    bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return inside ? grid->cells[row * grid->columns + column] : LW_CELL_WALL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGrid, lw_grid_free)

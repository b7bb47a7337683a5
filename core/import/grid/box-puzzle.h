/* A grid stage played as the box puzzle that it is. */
#pragma once

#include "grid.h"
#include "sim/leeward-sim.h"

typedef struct {
    LwGrid *grid;    /* as it stands now */
    int column, row; /* the player's */
    int moves, pushes;
} LwBoxPuzzle;

/* Copies `grid`. Returns NULL if it has no player or no box. */
LwBoxPuzzle *lw_box_puzzle_new(const LwGrid *grid);
void lw_box_puzzle_free(LwBoxPuzzle *puzzle);
/* Steps one cell, pushing at most one box. Returns false if the way is blocked. */
bool lw_box_puzzle_move(LwBoxPuzzle *puzzle, LwCompass toward);
/* Whether every box is on a goal. */
bool lw_box_puzzle_is_solved(const LwBoxPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwBoxPuzzle, lw_box_puzzle_free)

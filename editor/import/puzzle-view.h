/* A grid stage played as the box puzzle that it is, with the arrow keys. */
#pragma once

#include "import/grid/box-puzzle.h"

#include <gtk/gtk.h>

#define LW_TYPE_PUZZLE_VIEW (lw_puzzle_view_get_type())
G_DECLARE_FINAL_TYPE(LwPuzzleView, lw_puzzle_view, LW, PUZZLE_VIEW, GtkBox)

/* Starts the stage. `grid` must last until the next call, and may be NULL. Returns whether it can be played.
 */
bool lw_puzzle_view_set_grid(LwPuzzleView *self, const LwGrid *grid);
void lw_puzzle_view_focus(LwPuzzleView *self);

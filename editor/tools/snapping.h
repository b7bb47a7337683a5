/* Snapping to the grid, and to the edges of the arena and of objects nearby. Edges win. Both note in the
 * toolbox's feedback the edge that they took. With snapping off, results are as round as the zoom allows. */
#pragma once

#include "toolbox.h"

/* Where an edge should be that the pointer puts at `value`. `context` is the box that it belongs to, whose
 * neighbours count. With `skip_selected`, selected objects do not attract it. */
double lw_snap_edge(LwToolbox *toolbox, const LwPointer *pointer, LwAxis axis, double value, LwExtent context,
                    bool skip_selected);

/* How far `box`, which is selected, should move when the pointer asks for `offset`. Staying put attracts it
 * too, so that a sideways drag does not pull an off-grid object on to the grid. */
double lw_snap_offset(LwToolbox *toolbox, const LwPointer *pointer, LwAxis axis, LwExtent box, LwSpot offset);

/* To the grid alone. */
double lw_snap_to_grid(const LwToolbox *toolbox, const LwPointer *pointer, double value);

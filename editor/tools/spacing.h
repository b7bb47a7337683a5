/* The gaps between a wall that is being edited and its neighbours, and what fits through them. */
#pragma once

#include "toolbox.h"

/* Notes in the toolbox's feedback the size of `object`, which is selected, and if it is a wall its gaps to
 * the nearest unselected wall or arena edge on each side, and to corners that are close. */
void lw_measure_object(LwToolbox *toolbox, const LwObject *object);
/* The same for one gap. */
void lw_measure_gap(LwToolbox *toolbox, LwSpot from, LwSpot to, double width);

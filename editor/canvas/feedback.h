/* Draws what the tools have to say. */
#pragma once

#include "draw/city.h"
#include "tools/toolbox.h"

/* Handles, the rubber band, snapping guides, sizes and gaps, and the object that a click would place. */
void lw_draw_feedback(const LwPainter *painter, const LwToolbox *toolbox);
/* The cable preview. Each body is tagged with whether it is sheltered from those of the mission's gusts. */
void lw_draw_ghost(const LwPainter *painter, const LwGhost *ghost, LwDocument *document, LwGusts gusts);

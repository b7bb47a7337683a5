/* The things that move in a run. */
#pragma once

#include "painter.h"

/* All zeroes draws a solid run in the ship's own colour. */
typedef struct {
    bool ghost;        /* see-through, without the blockades or the capsules still at home */
    LwColour colour;   /* of the ship; 0 for the palette's */
    const char *label; /* tags the ship; or NULL */
    bool label_below;
    bool shelter_marks;  /* a shield or a wind sign beside the towed capsule, from a warning until its gust
                            ends */
    const LwRun *before; /* the run a tick earlier, to draw between ticks; or NULL */
    float share;         /* of the way from `before` to the run */
} LwRunStyle;

/* Blockade phases, shells, the cable (red and crossed where it is blocked), capsules with any health lost and
 * docking progress, and the ship. Draw the city under it without LW_KINDS_MOVING. */
void lw_draw_run(const LwPainter *painter, const LwWorld *world, const LwRun *run, const LwRunStyle *style);

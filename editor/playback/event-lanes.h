/* The timeline's picture: the wind's phases, and under them a lane of events for each take. */
#pragma once

#include "draw/palette.h"
#include "workspace/playback.h"

/* In pixels. */
int lw_event_lanes_get_height(LwPlayback *playback);
/* Underlines the times at which a gate of `proof` is shut, unless that is NULL. */
void lw_event_lanes_draw(LwPlayback *playback, const LwProof *proof, cairo_t *cr, const LwPalette *palette,
                         int width);
void lw_event_lanes_draw_playhead(LwPlayback *playback, cairo_t *cr, const LwPalette *palette, int width);
/* Tells of the event or the wait that is drawn at that pixel; NULL if there is none. */
char *lw_event_lanes_dup_text(LwPlayback *playback, int width, int x, int y);

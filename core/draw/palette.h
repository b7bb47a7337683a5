/* The colours of the map and the charts, in light and in dark. */
#pragma once

#include "mission/model/mission.h"
#include "verdict/pilot-kind.h"

#include <cairo.h>

/* 0xRRGGBB. */
typedef guint32 LwColour;

typedef struct {
    LwColour paper, ink, faint_ink, rule; /* round the arena and behind charts; text; axes */
    LwColour ground, grid, grid_major, border;
    LwColour exposed, streak, shelter, shelter_hatch, safe, safe_hatch;
    LwColour roof, roof_light, roof_edge, facade, cast;
    LwColour deck, deck_line, deck_edge;
    LwColour ship, capsule, port, cable, gun;
    LwColour good, warning, danger, gate, accent;
    LwColour series[4]; /* by LwSkill, or see lw_palette_get_pilot() */
} LwPalette;

extern const LwPalette lw_light_palette, lw_dark_palette;

void lw_set_colour(cairo_t *cr, LwColour colour, double alpha);
/* `share` of the way from one colour to the other. */
LwColour lw_colour_mix(LwColour from, LwColour to, double share);
/* Black or white, whichever reads better on `background`. */
LwColour lw_colour_contrasting(LwColour background);
LwColour lw_palette_get_pilot(const LwPalette *palette, LwPilotKind pilot);
LwColour lw_palette_get_verdict(const LwPalette *palette, LwVerdict verdict);

/* Bars along the wind's clock. Each fills `width` by `height` pixels from the origin. */
#pragma once

#include "palette.h"
#include "pilot/flight.h"

/* A cell for each start time: full if it was clean, half if it was won with damage, a stub if it was not
 * won. `selected` is a flight's index, or -1. Looks best 16 to 28 pixels high. */
void lw_draw_start_strip(cairo_t *cr, const LwPalette *palette, double width, double height,
                         const LwFlightSet *flight_set, int selected);
/* The index of the flight under `x`. */
int lw_start_strip_pick(const LwFlightSet *flight_set, double width, double x);

/* A wait, with its length where there is room. */
void lw_draw_wait_bar(cairo_t *cr, const LwPalette *palette, double width, double height, LwColour colour,
                      int ticks);

/* The wind's phases, named where there is room, for `ticks` ticks from `clock` (see lw_wind_at()). */
void lw_draw_wind_bar(cairo_t *cr, const LwPalette *palette, double width, double height, const LwWind *wind,
                      int clock, int ticks);

/* Charts, each with its legend. Each covers `width` by `height` pixels from the origin, and needs about 360
 * by 240 at the least. */
#pragma once

#include "balance/curve.h"
#include "balance/sweep.h"
#include "palette.h"

/* A verdict as a small shape of its own, centred on (x, y). */
void lw_draw_verdict_sign(cairo_t *cr, const LwPalette *palette, double x, double y, double radius,
                          LwVerdict verdict);

/* Each mission's difficulty as a column, the win rates as lines, and its verdict below. `selected` is a
 * mission's index, or -1. */
void lw_draw_curve_chart(cairo_t *cr, const LwPalette *palette, double width, double height,
                         const LwCurve *curve, int selected);
/* The index of the mission under `x`, or -1. */
int lw_curve_chart_pick(const LwCurve *curve, double width, double x);

/* With one axis, the win rates and the blind share as lines over the verdicts. With two, a grid of verdicts
 * shaded by the regular player's win rate. `selected` is a cell's index, or -1. */
void lw_draw_sweep_chart(cairo_t *cr, const LwPalette *palette, double width, double height,
                         const LwSweep *sweep, int selected);
/* The index of the cell under (x, y), or -1. */
int lw_sweep_chart_pick(const LwSweep *sweep, double width, double height, double x, double y);

/* A bar for each skill's win rate, with its confidence interval. Needs only 100 pixels of height. */
void lw_draw_win_rate_chart(cairo_t *cr, const LwPalette *palette, double width, double height,
                            const LwBalance *balance);

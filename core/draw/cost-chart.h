/* The wind's cost for each wind offset, so that one can be picked by eye. */
#pragma once

#include "palette.h"
#include "verdict/validation.h"

/* The pixels at the right that hold the scale, and no bars. */
enum { LW_COST_CHART_SCALE_WIDTH = 38 };

/* Whether the validation has the flights for it. */
bool lw_has_cost_chart(const LwValidation *validation);

/* A bar for each start time, in the order of the offsets that they stand for, over the wind when setting off.
 * A lucky start's is pale and has a dot. `selected` is a start time's index, or -1. Looks best 120 to 200
 * pixels high. */
void lw_draw_cost_chart(cairo_t *cr, const LwPalette *palette, double width, double height,
                        const LwValidation *validation, const LwExpect *expect, int selected);
/* The index of the start time whose bar is the `column`th from the left, and the other way round. */
int lw_cost_chart_get_start(const LwValidation *validation, int column);
int lw_cost_chart_get_column(const LwValidation *validation, int start);

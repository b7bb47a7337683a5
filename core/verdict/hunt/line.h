/* Lines of LwWaypoint, by distance from their start. A distance past an end stands for that end. */
#pragma once

#include "plan/tow-model.h"

LwWaypoint lw_line_get_point(const GArray *line, float distance);
/* Appends the part of `whole` between the two distances, with both its ends. */
void lw_line_append_part(GArray *line, const GArray *whole, float from, float to);

/* From 0 to 1, with no kink at either end. */
static inline float lw_ease(float share)
{
    share = lw_clamp(share, 0, 1);
    return share * share * (3 - 2 * share);
}

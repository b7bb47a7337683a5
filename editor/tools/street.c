/* A slant is a row of upright slices. The corners that jut into it face each other in pairs, a width apart,
 * or more where the steps are so short that a corner would otherwise come too near the next pair's. */
#include "street.h"

#include <math.h>

/* Steps grow longer rather than more than this, which keeps a slant across the largest arena quick. */
enum { MOST_STEPS = 200 };

/* Where the two jutting corners are: `along` the street, the one at `across` and the other a throat on. */
typedef struct {
    double along, across;
} Joint;

static double find_throat(const Joint *joints, int count, double width)
{
    double throat = width;
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count && joints[j].along - joints[i].along < width; j++) {
            double run = joints[j].along - joints[i].along;
            throat = MAX(throat, fabs(joints[j].across - joints[i].across) + sqrt(width * width - run * run));
        }
    }
    return throat;
}

static void add_slant(GArray *boxes, LwExtent from, LwExtent to, LwAxis along, LwStreetStyle style)
{
    double start = lw_extent_centre(from).on[along], length = to.low[along] - from.low[along];
    double rise = to.low[!along] - from.low[!along];
    int steps = (int)CLAMP(round(length / MAX(style.step, style.grid)), 1, MOST_STEPS);
    Joint joints[MOST_STEPS + 1] = {0};
    for (int i = 0; i <= steps; i++) {
        double share = (double)i / steps;
        joints[i] = (Joint){lw_round_to(start + length * share, style.grid),
                            from.low[!along] + (i < steps ? lw_round_to(rise * share, style.grid) : rise)};
    }
    /* The first and the last reach the middles of the squares, to meet them at full width. */
    joints[0].along = MAX(MIN(joints[0].along, start), from.low[along]);
    joints[steps].along = MIN(MAX(joints[steps].along, start + length), to.high[along]);

    double wanting = find_throat(joints, steps + 1, style.width) - style.width;
    double spare = ceil((wanting / 2 - LW_SAME_EDGE) / style.grid) * style.grid;
    for (int i = 0; i < steps; i++) {
        LwExtent slice;
        slice.low[along] = joints[i].along;
        slice.high[along] = joints[i + 1].along;
        slice.low[!along] = MIN(joints[i].across, joints[i + 1].across) - spare;
        slice.high[!along] = MAX(joints[i].across, joints[i + 1].across) + style.width + spare;
        if (lw_extent_size(slice, along) > LW_SAME_EDGE)
            g_array_append_val(boxes, slice);
    }
}

void lw_street_add_leg(GArray *boxes, LwExtent from, LwExtent to, LwStreetStyle style)
{
    double east = fabs(to.low[LW_AXIS_X] - from.low[LW_AXIS_X]);
    double south = fabs(to.low[LW_AXIS_Y] - from.low[LW_AXIS_Y]);
    if (MIN(east, south) < LW_SAME_EDGE) {
        LwExtent straight = lw_extent_union(from, to);
        g_array_append_val(boxes, straight);
        return;
    }
    LwAxis along = east >= south ? LW_AXIS_X : LW_AXIS_Y;
    bool is_forward = from.low[along] < to.low[along];
    g_array_append_val(boxes, from);
    add_slant(boxes, is_forward ? from : to, is_forward ? to : from, along, style);
    g_array_append_val(boxes, to);
}

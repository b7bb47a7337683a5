#include "extent.h"

#include "base/number.h"
#include "mission/model/fields.h"
#include "mission/model/transform.h"

#include <math.h>

LwSpot lw_spot_from_vec(LwVec vec)
{
    return (LwSpot){{vec.x, vec.y}};
}

LwVec lw_spot_to_vec(LwSpot point)
{
    return (LwVec){(float)point.on[LW_AXIS_X], (float)point.on[LW_AXIS_Y]};
}

LwExtent lw_extent_of_object(const LwObject *object)
{
    double x = lw_float_decimal(object->x), y = lw_float_decimal(object->y);
    return (LwExtent){{x, y}, {x + lw_float_decimal(object->width), y + lw_float_decimal(object->height)}};
}

LwExtent lw_extent_from_rect(LwRect rect)
{
    return (LwExtent){{rect.x0, rect.y0}, {rect.x1, rect.y1}};
}

LwExtent lw_extent_of_arena(const LwMission *mission)
{
    return (LwExtent){{0, 0}, {lw_float_decimal(mission->width), lw_float_decimal(mission->height)}};
}

LwExtent lw_extent_of_objects(const GPtrArray *objects)
{
    LwExtent bounds = lw_extent_of_object(objects->pdata[0]);
    for (guint i = 1; i < objects->len; i++) {
        LwExtent rough = lw_extent_from_rect(lw_object_get_rect(objects->pdata[i]));
        LwExtent grown = lw_extent_union(bounds, rough);
        if (lw_extent_size(grown, LW_AXIS_X) > lw_extent_size(bounds, LW_AXIS_X) ||
            lw_extent_size(grown, LW_AXIS_Y) > lw_extent_size(bounds, LW_AXIS_Y))
            bounds = lw_extent_union(bounds, lw_extent_of_object(objects->pdata[i]));
    }
    return bounds;
}

LwExtent lw_extent_spanning(LwSpot a, LwSpot b)
{
    return lw_extent_union((LwExtent){{a.on[0], a.on[1]}, {a.on[0], a.on[1]}},
                           (LwExtent){{b.on[0], b.on[1]}, {b.on[0], b.on[1]}});
}

LwExtent lw_extent_union(LwExtent a, LwExtent b)
{
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        a.low[axis] = MIN(a.low[axis], b.low[axis]);
        a.high[axis] = MAX(a.high[axis], b.high[axis]);
    }
    return a;
}

LwExtent lw_extent_moved(LwExtent box, LwSpot by)
{
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        box.low[axis] += by.on[axis];
        box.high[axis] += by.on[axis];
    }
    return box;
}

LwRect lw_extent_to_rect(LwExtent box)
{
    return (LwRect){(float)box.low[0], (float)box.low[1], (float)box.high[0], (float)box.high[1]};
}

double lw_extent_size(LwExtent box, LwAxis axis)
{
    return box.high[axis] - box.low[axis];
}

LwSpot lw_extent_centre(LwExtent box)
{
    return (LwSpot){{(box.low[0] + box.high[0]) / 2, (box.low[1] + box.high[1]) / 2}};
}

double lw_extent_gap(LwExtent a, LwExtent b, LwAxis axis)
{
    return MAX(a.low[axis] - b.high[axis], b.low[axis] - a.high[axis]);
}

/* Sums that should be 0 come out as 1e-16, which a float would keep. */
static float settle(double value)
{
    return fabs(value) < 1e-9 ? 0 : (float)value;
}

void lw_object_set_extent(LwObject *object, LwExtent box)
{
    object->x = settle(box.low[LW_AXIS_X]);
    object->y = settle(box.low[LW_AXIS_Y]);
    if (lw_kind_has_size(object->kind)) {
        object->width = (float)lw_extent_size(box, LW_AXIS_X);
        object->height = (float)lw_extent_size(box, LW_AXIS_Y);
    }
    lw_fields_clamp(lw_kind_fields(object->kind), object);
}

void lw_mission_set_arena(LwMission *mission, LwExtent box)
{
    mission->width = (float)lw_extent_size(box, LW_AXIS_X);
    mission->height = (float)lw_extent_size(box, LW_AXIS_Y);
    lw_fields_clamp(lw_arena_fields(), mission);
    if (box.low[LW_AXIS_X] != 0 || box.low[LW_AXIS_Y] != 0)
        lw_mission_shift(mission, -box.low[LW_AXIS_X], -box.low[LW_AXIS_Y]);
}

double lw_round_to(double value, double step)
{
    return round(value / step) * step;
}

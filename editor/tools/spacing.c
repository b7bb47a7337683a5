#include "spacing.h"

#include "proof/bound/tow-bound.h"

/* Less than this is two walls that touch, but for rounding. */
#define TOUCHING 1e-3

/* The nearest thing in one of the eight directions. */
typedef struct {
    bool found;
    double distance;
    LwExtent box;
} Neighbour;

/* -1 if `other` is wholly before `box` on that axis, 1 if after, 0 if they overlap. */
static int side_of(LwExtent box, LwExtent other, LwAxis axis)
{
    if (lw_extent_gap(box, other, axis) < -TOUCHING)
        return 0;
    return other.low[axis] < box.low[axis] ? -1 : 1;
}

static void consider(Neighbour around[3][3], LwExtent box, LwExtent other)
{
    int column = side_of(box, other, LW_AXIS_X), row = side_of(box, other, LW_AXIS_Y);
    double dx = column ? lw_extent_gap(box, other, LW_AXIS_X) : 0,
           dy = row ? lw_extent_gap(box, other, LW_AXIS_Y) : 0;
    double distance = sqrt(dx * dx + dy * dy);
    Neighbour *nearest = &around[column + 1][row + 1];
    if (!nearest->found || distance < nearest->distance)
        *nearest = (Neighbour){true, distance, other};
}

static void consider_arena(Neighbour around[3][3], LwExtent box, LwExtent arena)
{
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        LwExtent before = arena, after = arena;
        before.high[axis] = MIN(arena.low[axis], box.low[axis]);
        before.low[axis] = before.high[axis] - 1;
        after.low[axis] = MAX(arena.high[axis], box.high[axis]);
        after.high[axis] = after.low[axis] + 1;
        consider(around, box, before);
        consider(around, box, after);
    }
}

/* The sweep only samples, so a body can hop between two corners that are a little too close for it. */
static bool fits(const LwMission *mission, float radius, double width, bool between_corners)
{
    LwWorldSpec spec = {.size = {mission->width, mission->height}, .rules = mission->rules};
    LwBodyFit clearance = lw_body_fit(&spec, radius);
    return width >= 2 * (between_corners ? clearance.hop : clearance.solid);
}

static LwFit find_fit(const LwMission *mission, double width, bool is_corner)
{
    return (fits(mission, mission->rules.ship_radius, width, is_corner) ? LW_FITS_SHIP : 0) |
           (fits(mission, mission->rules.capsule_radius, width, is_corner) ? LW_FITS_CAPSULE : 0);
}

void lw_measure_gap(LwToolbox *toolbox, LwSpot from, LwSpot to, double width)
{
    LwFit fit = find_fit(lw_document_get_mission(toolbox->document), width, false);
    toolbox->feedback.spacings[0] = (LwSpacing){lw_spot_to_vec(from), lw_spot_to_vec(to), width, fit};
    toolbox->feedback.spacing_count = width > TOUCHING;
}

static LwSpacing span(LwExtent box, const Neighbour *neighbour, const LwMission *mission, bool is_corner)
{
    LwExtent other = neighbour->box;
    LwSpot from, to;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        int side = side_of(box, other, axis);
        double shared_middle =
            (MAX(box.low[axis], other.low[axis]) + MIN(box.high[axis], other.high[axis])) / 2;
        from.on[axis] = side == 0 ? shared_middle : side < 0 ? box.low[axis] : box.high[axis];
        to.on[axis] = side == 0 ? shared_middle : side < 0 ? other.high[axis] : other.low[axis];
    }
    double width = neighbour->distance;
    LwFit fit = find_fit(mission, width, is_corner);
    return (LwSpacing){lw_spot_to_vec(from), lw_spot_to_vec(to), width, fit};
}

void lw_measure_object(LwToolbox *toolbox, const LwObject *object)
{
    LwFeedback *feedback = &toolbox->feedback;
    LwExtent box = feedback->measure = lw_extent_of_object(object);
    feedback->has_measure = true;
    feedback->spacing_count = 0;
    if (!lw_kind_is_wall(object->kind))
        return;

    const LwMission *mission = lw_document_get_mission(toolbox->document);
    Neighbour around[3][3] = {0};
    consider_arena(around, box, lw_extent_of_arena(mission));
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *wall = lw_mission_get(mission, kind, i);
            if (!lw_document_is_selected(toolbox->document, wall->uid))
                consider(around, box, lw_extent_from_rect(lw_object_get_rect(wall)));
        }
    }

    for (int column = 0; column < 3; column++) {
        for (int row = 0; row < 3; row++) {
            const Neighbour *neighbour = &around[column][row];
            bool is_corner = column != 1 && row != 1;
            /* A corner matters only where it is close, and closer than the sides next to it. */
            bool matters = !is_corner || neighbour->distance <
                                             MIN(4 * mission->rules.capsule_radius,
                                                 MIN(around[column][1].distance, around[1][row].distance));
            if (neighbour->found && neighbour->distance > TOUCHING && matters)
                feedback->spacings[feedback->spacing_count++] = span(box, neighbour, mission, is_corner);
        }
    }
}

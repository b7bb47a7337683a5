/* Dragging a handle of the selection, which stretches a group as one, or of the arena. */
#include "drag.h"
#include "picking.h"
#include "snapping.h"
#include "spacing.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_SIZE 0.1

typedef struct {
    LwDrag drag;
    LwHandle handle;
    LwGrip grip;
} ResizeDrag;

typedef struct {
    LwDrag drag;
    LwHandle handle;
    LwMission *mission;
    LwExtent before;
    LwSpot shift; /* so far */
} ArenaDrag;

static LwExtent pull_handle(LwToolbox *toolbox, const LwPointer *pointer, LwExtent box, LwHandle handle)
{
    LwSpot start = lw_handle_place(box, handle);
    LwExtent pulled = box;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        if (handle.side[axis] == 0)
            continue;
        double wanted = start.on[axis] + pointer->at.on[axis] - toolbox->pressed.at.on[axis];
        double edge = lw_snap_edge(toolbox, pointer, axis, wanted, box, true);
        double fixed = handle.side[axis] < 0 ? box.high[axis] : box.low[axis];
        /* An edge that passes its opposite goes on, and one that is snapped on to it leaves a step of the
         * grid. */
        double least = toolbox->snapping.to_grid && !pointer->free ? toolbox->snapping.grid : LEAST_SIZE;
        if (fabs(edge - fixed) < MIN(least, LEAST_SIZE) - 1e-9)
            edge = fixed + copysign(least, wanted == fixed ? handle.side[axis] : wanted - fixed);
        pulled.low[axis] = MIN(edge, fixed);
        pulled.high[axis] = MAX(edge, fixed);
    }
    return pulled;
}

/* The group's own edges land exactly, and what is between them on round numbers. */
static double stretch(double value, LwExtent from, LwExtent to, LwAxis axis)
{
    if (value == from.low[axis])
        return to.low[axis];
    if (value == from.high[axis])
        return to.high[axis];
    double share = (value - from.low[axis]) / lw_extent_size(from, axis);
    return lw_round_to(to.low[axis] + share * lw_extent_size(to, axis), 0.001);
}

static void update_selection(LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    ResizeDrag *self = (ResizeDrag *)drag;
    LwExtent from = self->grip.bounds, to = pull_handle(toolbox, pointer, from, self->handle);
    for (guint i = 0; i < self->grip.objects->len; i++) {
        LwExtent box = self->grip.boxes[i];
        for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
            if (to.low[axis] == from.low[axis] && to.high[axis] == from.high[axis])
                continue;
            box.low[axis] = stretch(box.low[axis], from, to, axis);
            box.high[axis] = stretch(box.high[axis], from, to, axis);
        }
        lw_object_set_extent(self->grip.objects->pdata[i], box);
    }

    toolbox->feedback.handle = self->handle;
    toolbox->feedback.has_measure = true;
    toolbox->feedback.measure = to;
    if (self->grip.objects->len == 1)
        lw_measure_object(toolbox, self->grip.objects->pdata[0]);
}

static void clear_selection(LwDrag *drag)
{
    lw_grip_clear(&((ResizeDrag *)drag)->grip);
}

LwDrag *lw_resize_drag_new(LwToolbox *toolbox, LwHandle handle)
{
    ResizeDrag *self = g_new0(ResizeDrag, 1);
    lw_document_begin(toolbox->document, _("Resize"));
    self->drag =
        (LwDrag){update_selection, clear_selection, .edit = lw_document_get_open_edit(toolbox->document)};
    self->handle = handle;
    lw_grip_init(&self->grip, toolbox->document);
    return &self->drag;
}

static void update_arena(LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    ArenaDrag *self = (ArenaDrag *)drag;
    LwExtent arena = self->before;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        double pull = pointer->at.on[axis] - toolbox->pressed.at.on[axis], far = arena.high[axis];
        /* The near side takes whole steps of the grid, so that what was on the grid stays on it. */
        if (self->handle.side[axis] < 0)
            arena.low[axis] = CLAMP(lw_snap_to_grid(toolbox, pointer, pull), far - LW_MAX_ARENA, far - 1);
        else if (self->handle.side[axis] > 0)
            arena.high[axis] = lw_snap_edge(toolbox, pointer, axis, far + pull, self->before, true);
    }
    lw_mission_set_arena(self->mission, lw_extent_moved(arena, self->shift));
    self->shift = (LwSpot){{-arena.low[LW_AXIS_X], -arena.low[LW_AXIS_Y]}};

    toolbox->feedback.shift = self->shift;
    toolbox->feedback.handle = self->handle;
    toolbox->feedback.has_measure = true;
    toolbox->feedback.measure = lw_extent_of_arena(self->mission);
}

LwDrag *lw_arena_drag_new(LwToolbox *toolbox, LwHandle handle)
{
    ArenaDrag *self = g_new(ArenaDrag, 1);
    LwMission *mission = lw_document_begin(toolbox->document, _("Resize the Arena"));
    *self = (ArenaDrag){{update_arena, NULL, .edit = lw_document_get_open_edit(toolbox->document)},
                        handle,
                        mission,
                        .before = lw_extent_of_arena(mission)};
    return &self->drag;
}

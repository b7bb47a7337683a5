/* Taking a rectangle out of the walls. */
#include "aimed.h"
#include "snapping.h"

#include <glib/gi18n.h>

typedef struct {
    LwDrag drag;
    LwSpot anchor;
} SubtractDrag;

static LwSpot snap_corner(LwToolbox *toolbox, const LwPointer *pointer, LwSpot opposite)
{
    LwSpot corner;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        corner.on[axis] = lw_snap_edge(toolbox, pointer, axis, pointer->at.on[axis],
                                       lw_extent_spanning(opposite, pointer->at), false);
    return corner;
}

static void update(LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    LwSpot anchor = ((SubtractDrag *)drag)->anchor;
    LwExtent box = lw_extent_spanning(anchor, snap_corner(toolbox, pointer, anchor));
    lw_aimed_mark(toolbox, box);
    if (!lw_extent_overlaps(box, box))
        return;
    toolbox->feedback.has_measure = true;
    toolbox->feedback.measure = box;
    lw_aimed_carve(toolbox, (LwCarving){.cuts = toolbox->marks});
}

static LwDrag *start(LwToolbox *toolbox, G_GNUC_UNUSED GError **error)
{
    SubtractDrag *self = g_new(SubtractDrag, 1);
    *self = (SubtractDrag){{update, .click = lw_aimed_wait_for_second_click},
                           snap_corner(toolbox, &toolbox->pressed, toolbox->pressed.at)};
    lw_aimed_begin(&self->drag, toolbox, _("Subtract a Rectangle"));
    return &self->drag;
}

static void hover(LwToolbox *toolbox, const LwPointer *pointer)
{
    toolbox->feedback.aim = snap_corner(toolbox, pointer, pointer->at);
}

const LwAimedTool lw_subtract_tool = {hover, start};

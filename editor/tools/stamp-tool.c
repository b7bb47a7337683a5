/* Stamping the chosen prefab. Its edges snap to the arena's and to those of the walls nearby. */
#include "aimed.h"
#include "document/prefabs.h"
#include "snapping.h"

#include <glib/gi18n.h>

static LwSpot aim(LwToolbox *toolbox, const LwPointer *pointer)
{
    LwExtent box = lw_extent_of_arena(toolbox->prefab);
    LwSpot corner;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        corner.on[axis] = pointer->at.on[axis] - lw_extent_centre(box).on[axis];
    LwSpot wanted = corner;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        corner.on[axis] = lw_snap_offset(toolbox, pointer, axis, box, wanted);
    if (!lw_prefab_suits_wind(toolbox->prefab, lw_document_get_before(toolbox->document)))
        lw_aimed_refuse(toolbox, g_error_new_literal(LW_ERROR, LW_ERROR_REFUSED,
                                                     _("Turn it to suit this mission’s wind")));
    return corner;
}

static void update(G_GNUC_UNUSED LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    GError *error = NULL;
    if (!lw_prefab_stamp(toolbox->prefab, toolbox->document, aim(toolbox, pointer), &error))
        lw_aimed_refuse(toolbox, error);
}

static LwDrag *start(LwToolbox *toolbox, GError **error)
{
    if (!toolbox->prefab) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_REFUSED, _("Choose a prefab first"));
        return NULL;
    }
    LwDrag *drag = g_new0(LwDrag, 1);
    drag->update = update;
    lw_aimed_begin(drag, toolbox, _("Stamp a Prefab"));
    return drag;
}

static void hover(LwToolbox *toolbox, const LwPointer *pointer)
{
    toolbox->feedback.has_stamp = toolbox->prefab != NULL;
    if (toolbox->prefab)
        toolbox->feedback.stamp = aim(toolbox, pointer);
}

void lw_toolbox_set_prefab(LwToolbox *self, const LwMission *prefab)
{
    if (self->tool == LW_TOOL_STAMP)
        lw_toolbox_cancel(self);
    lw_mission_free(self->prefab);
    self->prefab = lw_mission_copy(prefab);
}

const LwAimedTool lw_stamp_tool = {hover, start};

/* Making an object: a drag gives its corners, and a click one of the usual size. The ship and the port, of
 * which there is only one, are moved there instead. */
#include "drag.h"
#include "mission/model/kinds.h"
#include "mission/model/names.h"
#include "mission/model/placement.h"
#include "snapping.h"
#include "spacing.h"

#include <glib/gi18n.h>

typedef struct {
    LwDrag drag;
    LwObject *object;
    LwSpot anchor;
} PlaceDrag;

static LwSpot snap_corner(LwToolbox *toolbox, const LwPointer *pointer, LwSpot opposite, bool skip_selected)
{
    LwSpot corner;
    LwExtent context = lw_extent_spanning(opposite, pointer->at);
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        corner.on[axis] =
            lw_kind_has_size(toolbox->kind)
                ? lw_snap_edge(toolbox, pointer, axis, pointer->at.on[axis], context, skip_selected)
                : lw_snap_to_grid(toolbox, pointer, pointer->at.on[axis]);
    return corner;
}

static void put_at(LwObject *object, const LwMission *mission, LwSpot corner)
{
    LwSpot size = lw_spot_from_vec(lw_kind_info(object->kind)->usual_size);
    lw_object_set_extent(object, lw_extent_moved(lw_extent_spanning((LwSpot){0}, size), corner));
    float radius = lw_mission_body_radius(mission, object->kind);
    LwVec at = {object->x, object->y};
    if (radius > 0 && lw_mission_put_out(mission, &at, radius)) {
        object->x = at.x;
        object->y = at.y;
    }
}

LwObject lw_place_preview(LwToolbox *toolbox, const LwPointer *pointer)
{
    LwObject object = lw_object_default(toolbox->kind);
    put_at(&object, lw_document_get_mission(toolbox->document),
           snap_corner(toolbox, pointer, pointer->at, false));
    return object;
}

static void update(LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    PlaceDrag *self = (PlaceDrag *)drag;
    const LwMission *mission = lw_document_get_mission(toolbox->document);
    LwSpot corner = snap_corner(toolbox, pointer, self->anchor, true);
    LwExtent box = lw_extent_spanning(self->anchor, corner);

    if (!lw_kind_has_size(toolbox->kind)) {
        put_at(self->object, mission, corner);
    } else if (lw_extent_size(box, LW_AXIS_X) + lw_extent_size(box, LW_AXIS_Y) < 4 * pointer->pixel) {
        put_at(self->object, mission, self->anchor);
    } else {
        for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
            if (lw_extent_size(box, axis) < 1e-6)
                box.high[axis] += toolbox->snapping.grid;
        lw_object_set_extent(self->object, box);
    }
    lw_measure_object(toolbox, self->object);
}

LwDrag *lw_place_drag_new(LwToolbox *toolbox)
{
    LwKind kind = toolbox->kind;
    /* Translators: an undo step. %s is a kind of object, such as "Building". */
    g_autofree char *name = g_strdup_printf(_("Place %s"), lw_kind_label(kind));
    LwMission *mission = lw_document_begin(toolbox->document, name);
    PlaceDrag *self = g_new(PlaceDrag, 1);
    self->drag = (LwDrag){update, NULL, .edit = lw_document_get_open_edit(toolbox->document)};
    self->anchor = snap_corner(toolbox, &toolbox->pressed, toolbox->pressed.at, false);

    bool is_the_only = lw_kind_limit(kind) == 1 && lw_mission_count(mission, kind) == 1;
    self->object = is_the_only ? lw_mission_get(mission, kind, 0) : lw_mission_add(mission, kind);
    put_at(self->object, mission, self->anchor);
    /* A zone in still air would do nothing, and whoever draws the first one wants wind. */
    if (kind == LW_KIND_ZONE)
        mission->wind.blows = true;
    lw_document_set_hidden(toolbox->document, kind, false);
    lw_document_select(toolbox->document, &self->object->uid, 1, LW_SELECT_REPLACE);
    return &self->drag;
}

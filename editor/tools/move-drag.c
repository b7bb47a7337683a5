/* Moving the selection. A ship or a capsule that is moved alone slides along walls. */
#include "drag.h"
#include "mission/model/names.h"
#include "mission/model/placement.h"
#include "sim/geometry.h"
#include "snapping.h"
#include "spacing.h"

#include <glib/gi18n.h>

typedef struct {
    LwDrag drag;
    LwGrip grip;
    guint grabbed;  /* the index in the grip of the object that snaps */
    LwWorld *world; /* only for a body that slides */
    float radius;
} MoveDrag;

void lw_grip_init(LwGrip *grip, LwDocument *document)
{
    grip->objects = lw_document_list_selected(document);
    grip->boxes = g_new(LwExtent, grip->objects->len);
    grip->bounds = lw_extent_of_objects(grip->objects);
    for (guint i = 0; i < grip->objects->len; i++)
        grip->boxes[i] = lw_extent_of_object(grip->objects->pdata[i]);
}

void lw_grip_clear(LwGrip *grip)
{
    g_ptr_array_unref(grip->objects);
    g_free(grip->boxes);
}

/* The rules' sweep stops up to a step short of the wall, so the last of the way is taken in fine steps. */
static LwVec slide(const MoveDrag *self, LwVec from, LwVec target)
{
    if (lw_world_is_free(self->world, target, self->radius) ||
        !lw_world_is_free(self->world, from, self->radius))
        return target;
    lw_world_sweep(self->world, &from, lw_sub(target, from), self->radius);

    const double fine = 0.01;
    LwSpot at = lw_spot_from_vec(from), goal = lw_spot_from_vec(target);
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        LwSpot next = at;
        next.on[axis] = lw_round_to(at.on[axis], fine);
        for (int step = 0; step < 10 && lw_world_is_free(self->world, lw_spot_to_vec(next), self->radius);
             step++) {
            at = next;
            double left = goal.on[axis] - at.on[axis];
            next.on[axis] += CLAMP(left, -fine, fine);
        }
    }
    return lw_spot_to_vec(at);
}

static void update(LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    MoveDrag *self = (MoveDrag *)drag;
    LwObject *grabbed = self->grip.objects->pdata[self->grabbed];
    LwVec was = {grabbed->x, grabbed->y};

    LwSpot wanted, offset;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        wanted.on[axis] = pointer->at.on[axis] - toolbox->pressed.at.on[axis];
    if (pointer->shift)
        wanted.on[fabs(wanted.on[LW_AXIS_X]) < fabs(wanted.on[LW_AXIS_Y]) ? LW_AXIS_X : LW_AXIS_Y] = 0;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        offset.on[axis] = lw_snap_offset(toolbox, pointer, axis, self->grip.boxes[self->grabbed], wanted);

    for (guint i = 0; i < self->grip.objects->len; i++)
        lw_object_set_extent(self->grip.objects->pdata[i], lw_extent_moved(self->grip.boxes[i], offset));
    if (self->world) {
        LwVec at = slide(self, was, (LwVec){grabbed->x, grabbed->y});
        grabbed->x = at.x;
        grabbed->y = at.y;
    }
    lw_measure_object(toolbox, grabbed);
}

static void clear(LwDrag *drag)
{
    MoveDrag *self = (MoveDrag *)drag;
    lw_grip_clear(&self->grip);
    g_clear_pointer(&self->world, lw_world_free);
}

LwDrag *lw_move_drag_new(LwToolbox *toolbox, guint32 grabbed)
{
    LwDocument *document = toolbox->document;
    bool is_alone = lw_document_count_selected(document) == 1;
    LwKind kind = lw_mission_find(lw_document_get_mission(document), grabbed)->kind;
    /* Translators: an undo step. %s is a kind of object, such as "Building". */
    g_autofree char *name =
        is_alone ? g_strdup_printf(_("Move %s"), lw_kind_label(kind)) : g_strdup(_("Move"));
    const LwMission *mission = lw_document_begin(document, name);

    MoveDrag *self = g_new0(MoveDrag, 1);
    self->drag = (LwDrag){update, clear, .edit = lw_document_get_open_edit(document)};
    lw_grip_init(&self->grip, document);
    g_ptr_array_find(self->grip.objects, lw_mission_find(mission, grabbed), &self->grabbed);
    self->radius = lw_mission_body_radius(mission, kind);
    if (is_alone && self->radius > 0)
        self->world = lw_mission_compile(mission);
    return &self->drag;
}

#include "picking.h"

#include "mission/model/kinds.h"
#include "sim/geometry.h"

/* In pixels. */
enum { POINT_REACH = 9, EDGE_REACH = 5, THIN_REACH = 2, ARENA_HANDLE_OFFSET = 12 };

const LwHandle lw_arena_handles[8] = {{{-1, -1}}, {{0, -1}}, {{1, -1}}, {{-1, 0}},
                                      {{1, 0}},   {{-1, 1}}, {{0, 1}},  {{1, 1}}};

static bool is_area(const LwObject *object)
{
    return lw_kind_is_area(object->kind);
}

static bool is_hit(const LwMission *mission, const LwObject *object, const LwPointer *pointer)
{
    LwVec at = lw_spot_to_vec(pointer->at);
    float pixel = (float)pointer->pixel;
    if (lw_kind_has_size(object->kind)) {
        float reach = (is_area(object) ? EDGE_REACH : THIN_REACH) * pixel;
        return lw_rect_contains(lw_rect_grown(lw_object_get_rect(object), reach), at);
    }
    float radius = lw_kind_radius(object->kind, &mission->rules);
    return lw_distance(at, (LwVec){object->x, object->y}) <=
           lw_max(radius + THIN_REACH * pixel, POINT_REACH * pixel);
}

/* Of LwObject: those that can be selected there, topmost first. */
static GPtrArray *list_hits(LwDocument *document, const LwPointer *pointer)
{
    const LwMission *mission = lw_document_get_mission(document);
    GPtrArray *hits = g_ptr_array_new();
    for (int depth = LW_KIND_COUNT - 1; depth >= 0; depth--) {
        LwKind kind = lw_kind_at_depth(depth);
        if (!lw_document_can_select(document, kind))
            continue;
        for (int i = lw_mission_count(mission, kind) - 1; i >= 0; i--)
            if (is_hit(mission, lw_mission_get(mission, kind, i), pointer) &&
                lw_document_can_edit(document, lw_mission_get(mission, kind, i)))
                g_ptr_array_add(hits, lw_mission_get(mission, kind, i));
    }
    return hits;
}

static bool is_deep_inside(const LwObject *area, const LwPointer *pointer)
{
    LwRect inner = lw_rect_grown(lw_object_get_rect(area), (float)(-EDGE_REACH * pointer->pixel));
    return lw_rect_contains(inner, lw_spot_to_vec(pointer->at));
}

const LwObject *lw_pick_for_drag(LwDocument *document, const LwPointer *pointer)
{
    g_autoptr(GPtrArray) hits = list_hits(document, pointer);
    const LwObject *topmost = NULL;
    for (guint i = 0; i < hits->len; i++) {
        const LwObject *object = hits->pdata[i];
        bool selected = lw_document_is_selected(document, object->uid);
        bool is_backdrop = is_area(object) ? is_deep_inside(object, pointer) : object->kind == LW_KIND_PORT;
        if (selected && !(topmost && is_backdrop))
            return object;
        if (!topmost && !(is_backdrop && is_area(object)))
            topmost = object;
    }
    return topmost;
}

const LwObject *lw_pick_for_click(LwDocument *document, const LwPointer *pointer)
{
    g_autoptr(GPtrArray) hits = list_hits(document, pointer);
    if (hits->len == 0)
        return NULL;
    if (!pointer->shift && lw_document_count_selected(document) == 1)
        for (guint i = 0; i + 1 < hits->len; i++)
            if (lw_document_is_selected(document, ((const LwObject *)hits->pdata[i])->uid) &&
                !is_area(hits->pdata[i + 1]))
                return hits->pdata[i + 1];
    return hits->pdata[0];
}

const LwObject *lw_pick_rectangle(LwDocument *document, const LwPointer *pointer)
{
    g_autoptr(GPtrArray) hits = list_hits(document, pointer);
    const LwObject *topmost = NULL;
    for (guint i = 0; i < hits->len; i++) {
        const LwObject *object = hits->pdata[i];
        if (lw_kind_has_size(object->kind) && lw_document_is_selected(document, object->uid))
            return object;
        if (lw_kind_has_size(object->kind) && !topmost)
            topmost = object;
    }
    return topmost;
}

bool lw_get_handle_box(LwDocument *document, LwExtent *box)
{
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    for (guint i = 0; i < objects->len; i++) {
        if (lw_kind_has_size(((const LwObject *)objects->pdata[i])->kind)) {
            *box = lw_extent_of_objects(objects);
            return true;
        }
    }
    return false;
}

LwSpot lw_handle_place(LwExtent box, LwHandle handle)
{
    LwSpot place = lw_extent_centre(box);
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        if (handle.side[axis] != 0)
            place.on[axis] = handle.side[axis] < 0 ? box.low[axis] : box.high[axis];
    return place;
}

LwSpot lw_arena_handle_place(const LwMission *mission, LwHandle handle, double pixel)
{
    LwSpot place = lw_handle_place(lw_extent_of_arena(mission), handle);
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        place.on[axis] += handle.side[axis] * ARENA_HANDLE_OFFSET * pixel;
    return place;
}

bool lw_handle_is_set(LwHandle handle)
{
    return handle.side[LW_AXIS_X] != 0 || handle.side[LW_AXIS_Y] != 0;
}

static bool is_near(LwSpot place, const LwPointer *pointer)
{
    return lw_distance(lw_spot_to_vec(place), lw_spot_to_vec(pointer->at)) <= POINT_REACH * pointer->pixel;
}

LwHandle lw_pick_handle(LwDocument *document, const LwPointer *pointer)
{
    LwExtent box;
    LwHandle handle = {0};
    if (!lw_get_handle_box(document, &box))
        return handle;

    double reach = EDGE_REACH * pointer->pixel;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        double at = pointer->at.on[axis];
        /* The middle of a small object must stay free for moving it. */
        double inward = MIN(reach, lw_extent_size(box, axis) / 4);
        if (at < box.low[axis] - reach || at > box.high[axis] + reach)
            return (LwHandle){0};
        handle.side[axis] = at < box.low[axis] + inward ? -1 : at > box.high[axis] - inward;
    }
    /* One object's whole edge is a handle, but a group's edge runs through open ground and other objects. */
    if (lw_document_count_selected(document) > 1 && !is_near(lw_handle_place(box, handle), pointer))
        return (LwHandle){0};
    return handle;
}

LwHandle lw_pick_arena_handle(const LwMission *mission, const LwPointer *pointer)
{
    for (guint i = 0; i < G_N_ELEMENTS(lw_arena_handles); i++)
        if (is_near(lw_arena_handle_place(mission, lw_arena_handles[i], pointer->pixel), pointer))
            return lw_arena_handles[i];
    return (LwHandle){0};
}

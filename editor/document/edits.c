#include "edits.h"

#include "document-private.h"
#include "groups.h"
#include "mission/model/kinds.h"
#include "mission/model/names.h"
#include "mission/model/placement.h"
#include "mission/model/references.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

/* A body that was in a wall already, and has not moved, is the problems list's business. */
static bool was_stuck_there(const LwMission *before, const LwObject *body)
{
    const LwObject *was = lw_mission_find(before, body->uid);
    if (!was || was->x != body->x || was->y != body->y)
        return false;
    LwVec at = {was->x, was->y};
    lw_mission_put_out(before, &at, lw_mission_body_radius(before, was->kind));
    return at.x != was->x || at.y != was->y;
}

static void put_bodies_out(LwDocument *document, LwKind kind)
{
    const LwMission *mission = lw_document_get_mission(document);
    if (lw_document_get_locked_kinds(document) & 1u << kind)
        return;
    for (int i = 0; i < lw_mission_count(mission, kind); i++) {
        LwObject *body = lw_mission_get(mission, kind, i);
        if (body->group && !lw_document_can_edit(document, body))
            continue;
        LwVec at = {body->x, body->y};
        lw_mission_put_out(mission, &at, lw_mission_body_radius(mission, kind));
        if ((at.x != body->x || at.y != body->y) &&
            !was_stuck_there(lw_document_get_before(document), body)) {
            body->x = at.x;
            body->y = at.y;
        }
    }
}

void lw_edit_commit(LwDocument *document)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (lw_kind_is_body(kind))
            put_bodies_out(document, kind);
    lw_document_commit(document);
}

bool lw_edit_check_unlocked(LwDocument *document, LwKind kind, GError **error)
{
    if (!(lw_document_get_locked_kinds(document) & 1u << kind))
        return true;
    /* Translators: %s is a kind of object, such as "Buildings". */
    g_set_error(error, LW_ERROR, LW_ERROR_REFUSED, _("%s: unlock them in the list of objects first"),
                lw_kind_plural_label(kind));
    return false;
}

bool lw_edit_check_room(const LwMission *mission, LwKind kind, int count, GError **error)
{
    if (lw_mission_count(mission, kind) + count <= lw_kind_limit(kind))
        return true;
    /* Translators: the first is a kind of object, such as "Capsules". */
    g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("%s: a mission can have at most %d"),
                lw_kind_plural_label(kind), lw_kind_limit(kind));
    return false;
}

void lw_edit_select_added(LwDocument *document, guint32 first, LwSelectMode mode)
{
    g_autoptr(GArray) uids = g_array_new(false, false, sizeof(guint32));
    for (guint32 uid = first; uid < document->mission->next_uid; uid++)
        g_array_append_val(uids, uid);
    lw_document_select(document, (const guint32 *)uids->data, uids->len, mode);
}

static bool is_selected(const LwObject *object, void *document)
{
    return lw_document_is_selected(document, object->uid);
}

static void note_deleted_gated(LwDocument *document)
{
    const LwMission *mission = lw_document_get_mission(document);
    for (guint i = 0; i < mission->expect.gated->len; i++) {
        int index = lw_mission_find_capsule(mission, mission->expect.gated->pdata[i]);
        if (index != LW_NO_CAPSULE &&
            is_selected(lw_mission_get(mission, LW_KIND_CAPSULE, index), document)) {
            LwObject capsule = lw_object_copy(lw_mission_get(mission, LW_KIND_CAPSULE, index));
            g_array_append_val(document->deleted_gated, capsule);
        }
    }
}

/* The clipboard holds only values, so a capsule that comes back is known by them. */
static void gate_again(LwDocument *document, LwMission *mission, const LwObject *pasted, const LwObject *copy)
{
    for (guint i = 0; i < document->deleted_gated->len; i++) {
        const LwObject *deleted = &g_array_index(document->deleted_gated, LwObject, i);
        if (lw_object_equal(deleted, pasted) && !lw_mission_find(mission, deleted->uid)) {
            g_ptr_array_add(mission->expect.gated,
                            lw_mission_name_capsule(mission, lw_mission_index_of(mission, copy), true));
            /* So that a second paste, while this one stands, is a plain copy. */
            g_array_index(document->deleted_gated, LwObject, i).uid = copy->uid;
            return;
        }
    }
}

void lw_edit_delete(LwDocument *document)
{
    if (lw_document_count_selected(document) == 0)
        return;
    note_deleted_gated(document);
    lw_mission_remove_if(lw_document_begin(document, _("Delete")), is_selected, document);
    lw_document_commit(document);
}

GArray *lw_edit_copy(LwDocument *document)
{
    g_autoptr(GPtrArray) selected = lw_document_list_selected(document);
    GArray *objects = g_array_sized_new(false, false, sizeof(LwObject), selected->len);
    g_array_set_clear_func(objects, (GDestroyNotify)lw_object_clear);
    for (guint i = 0; i < selected->len; i++) {
        LwObject copy = lw_object_copy(selected->pdata[i]);
        g_array_append_val(objects, copy);
    }
    return objects;
}

static GHashTable *list_ids(const LwMission *mission)
{
    GHashTable *ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            if (lw_mission_get(mission, kind, i)->id)
                g_hash_table_add(ids, lw_mission_get(mission, kind, i)->id);
    return ids;
}

bool lw_edit_insert(LwDocument *document, const char *name, const GArray *objects, LwSpot by, GError **error)
{
    LwMission *mission = lw_document_begin(document, name);
    g_autoptr(GHashTable) ids = list_ids(mission);
    g_autoptr(GArray) uids = g_array_new(false, false, sizeof(guint32));

    for (guint i = 0; i < objects->len; i++) {
        const LwObject *original = &g_array_index(objects, LwObject, i);
        LwKind kind = original->kind;
        bool may_leave_out = lw_kind_limit(kind) == 1 && (uids->len > 0 || i + 1 < objects->len);
        if (may_leave_out && lw_mission_count(mission, kind) > 0)
            continue;
        if (!lw_edit_check_unlocked(document, kind, error) || !lw_edit_check_room(mission, kind, 1, error)) {
            lw_document_cancel(document);
            return false;
        }
        LwObject *copy = lw_mission_add_copy(mission, original);
        lw_object_set_extent(copy, lw_extent_moved(lw_extent_of_object(copy), by));
        if (copy->id && g_hash_table_contains(ids, copy->id))
            lw_object_set_id(copy, NULL);
        gate_again(document, mission, original, copy);
        g_array_append_val(uids, copy->uid);
        lw_document_set_hidden(document, kind, false);
    }
    lw_mission_regroup_copies(mission, lw_document_get_before(document)->next_uid);
    lw_document_select(document, (const guint32 *)uids->data, uids->len, LW_SELECT_REPLACE);
    lw_edit_commit(document);
    return true;
}

static LwSpot get_selection_corner(LwDocument *document)
{
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    LwExtent bounds = lw_extent_of_objects(objects);
    return (LwSpot){{bounds.low[LW_AXIS_X], bounds.low[LW_AXIS_Y]}};
}

static LwSpot spot_minus(LwSpot a, LwSpot b)
{
    return (LwSpot){{a.on[LW_AXIS_X] - b.on[LW_AXIS_X], a.on[LW_AXIS_Y] - b.on[LW_AXIS_Y]}};
}

static bool selects_the_duplicates(LwDocument *document)
{
    const GArray *uids = document->duplicates;
    bool same = uids && uids->len == lw_document_count_selected(document);
    for (guint i = 0; same && i < uids->len; i++)
        same = lw_document_is_selected(document, g_array_index(uids, guint32, i));
    return same;
}

bool lw_edit_duplicate(LwDocument *document, double step, GError **error)
{
    if (lw_document_count_selected(document) == 0)
        return true;
    LwSpot by = selects_the_duplicates(document)
                    ? spot_minus(get_selection_corner(document), document->duplicated_from)
                    : (LwSpot){0};
    if (hypot(by.on[LW_AXIS_X], by.on[LW_AXIS_Y]) < 1e-6)
        by = (LwSpot){{step, step}};
    g_autoptr(GArray) objects = lw_edit_copy(document);
    if (!lw_edit_insert(document, _("Duplicate"), objects, by, error))
        return false;
    g_clear_pointer(&document->duplicates, g_array_unref);
    if (lw_document_count_selected(document) > 0) {
        document->duplicates = lw_document_dup_selection(document);
        document->duplicated_from = spot_minus(get_selection_corner(document), by);
    }
    return true;
}

void lw_edit_snap_to_grid(LwDocument *document, double grid)
{
    if (lw_document_count_selected(document) == 0)
        return;
    lw_document_begin(document, _("Snap to the Grid"));
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    for (guint i = 0; i < objects->len; i++) {
        LwExtent box = lw_extent_of_object(objects->pdata[i]), snapped;
        for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
            snapped.low[axis] = lw_round_to(box.low[axis], grid);
            snapped.high[axis] = lw_round_to(box.high[axis], grid);
            if (lw_extent_size(box, axis) > 0 && snapped.low[axis] == snapped.high[axis]) {
                snapped.low[axis] = floor(lw_extent_centre(box).on[axis] / grid) * grid;
                snapped.high[axis] = snapped.low[axis] + grid;
            }
        }
        lw_object_set_extent(objects->pdata[i], snapped);
    }
    lw_edit_commit(document);
}

static bool is_selected_wall(const LwObject *object, void *document)
{
    return lw_kind_is_wall(object->kind) && is_selected(object, document);
}

bool lw_edit_swap_walls(LwDocument *document, GError **error)
{
    LwMission *mission = lw_document_begin(document, _("Swap Building and Low Bridge"));
    g_autoptr(GArray) objects = lw_edit_copy(document);
    g_autoptr(GArray) uids = g_array_new(false, false, sizeof(guint32));
    lw_mission_remove_if(mission, is_selected_wall, document);

    for (guint i = 0; i < objects->len; i++) {
        LwObject *wall = &g_array_index(objects, LwObject, i);
        if (!lw_kind_is_wall(wall->kind))
            continue;
        wall->kind = wall->kind == LW_KIND_BUILDING ? LW_KIND_BRIDGE : LW_KIND_BUILDING;
        if (!lw_edit_check_unlocked(document, wall->kind, error) ||
            !lw_edit_check_room(mission, wall->kind, 1, error)) {
            lw_document_cancel(document);
            return false;
        }
        g_array_append_val(uids, lw_mission_add_copy(mission, wall)->uid);
        lw_document_set_hidden(document, wall->kind, false);
    }
    lw_document_select(document, (const guint32 *)uids->data, uids->len, LW_SELECT_ADD);
    lw_document_commit(document);
    return true;
}

static double mark_of(LwExtent box, LwAxis axis, LwAlignment alignment)
{
    return box.low[axis] + lw_extent_size(box, axis) * alignment / LW_ALIGN_HIGH;
}

static void move_mark_to(LwObject *object, LwAxis axis, LwAlignment alignment, double place)
{
    LwExtent box = lw_extent_of_object(object);
    LwSpot by = {0};
    by.on[axis] = place - mark_of(box, axis, alignment);
    lw_object_set_extent(object, lw_extent_moved(box, by));
}

void lw_edit_align(LwDocument *document, LwAxis axis, LwAlignment alignment)
{
    if (lw_document_count_selected(document) == 0)
        return;
    const LwMission *mission = lw_document_begin(document, _("Align"));
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    LwExtent bounds = objects->len > 1 ? lw_extent_of_objects(objects) : lw_extent_of_arena(mission);
    for (guint i = 0; i < objects->len; i++)
        move_mark_to(objects->pdata[i], axis, alignment, mark_of(bounds, axis, alignment));
    lw_edit_commit(document);
}

static int compare_middles(const void *a, const void *b, void *axis)
{
    LwVec first = lw_rect_centre(lw_object_get_rect(*(LwObject *const *)a));
    LwVec second = lw_rect_centre(lw_object_get_rect(*(LwObject *const *)b));
    float ahead = *(LwAxis *)axis == LW_AXIS_X ? first.x - second.x : first.y - second.y;
    return (ahead > 0) - (ahead < 0);
}

void lw_edit_distribute(LwDocument *document, LwAxis axis)
{
    if (lw_document_count_selected(document) < 3)
        return;
    lw_document_begin(document, _("Distribute"));
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    g_ptr_array_sort_with_data(objects, compare_middles, &axis);

    guint last = objects->len - 1;
    double edge = lw_extent_of_object(objects->pdata[0]).high[axis];
    double space = lw_extent_of_object(objects->pdata[last]).low[axis] - edge;
    for (guint i = 1; i < last; i++)
        space -= lw_extent_size(lw_extent_of_object(objects->pdata[i]), axis);
    for (guint i = 1; i < last; i++) {
        edge += space / last;
        move_mark_to(objects->pdata[i], axis, LW_ALIGN_LOW, lw_round_to(edge, 0.001));
        edge += lw_extent_size(lw_extent_of_object(objects->pdata[i]), axis);
    }
    lw_edit_commit(document);
}

static bool is_turn(LwTransform transform)
{
    return transform == LW_TURN_LEFT || transform == LW_TURN_RIGHT;
}

void lw_edit_transform(LwDocument *document, LwTransform transform)
{
    if (lw_document_count_selected(document) == 0)
        return;
    lw_document_begin(document, is_turn(transform) ? _("Turn") : _("Mirror"));
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    LwVec pivot = lw_spot_to_vec(lw_extent_centre(lw_extent_of_objects(objects)));
    for (guint i = 0; i < objects->len; i++)
        lw_object_transform(objects->pdata[i], transform, pivot);
    lw_edit_commit(document);
}

void lw_edit_transform_mission(LwDocument *document, LwTransform transform)
{
    const char *name = is_turn(transform) ? _("Turn the Mission") : _("Mirror the Mission");
    lw_mission_transform(lw_document_begin(document, name), transform);
    lw_edit_commit(document);
}

void lw_edit_grow_arena(LwDocument *document, LwAxis axis, double by)
{
    LwMission *mission = lw_document_begin(document, _("Resize the Arena"));
    LwExtent arena = lw_extent_of_arena(mission);
    arena.low[axis] = MAX(-by, arena.high[axis] - LW_MAX_ARENA);
    lw_mission_set_arena(mission, arena);
    lw_edit_commit(document);
}

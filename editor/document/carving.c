#include "carving.h"

#include "document-private.h"
#include "edits.h"

#include <glib/gi18n.h>
#include <math.h>

/* More than a float's rounding anywhere in the arena, for a quick test that misses nothing. */
#define ROUGHNESS 0.01

/* A wall that a change reaches, or a fill. */
typedef struct {
    LwExtent box;
    const LwObject *like;
    bool is_fill;
    guint parent; /* towards the first member of its cluster */
} Member;

/* What is to become of the walls. Nothing is changed until all of it is known to fit. */
typedef struct {
    GHashTable *changed; /* from a uid to its new LwExtent, or to NULL if the wall goes */
    GArray *added;       /* of LwObject */
    int growth[LW_KIND_COUNT];
} Plan;

static Plan plan_new(void)
{
    return (Plan){g_hash_table_new_full(NULL, NULL, NULL, g_free), lw_object_array_new(), {0}};
}

static void plan_clear(Plan *plan)
{
    g_hash_table_unref(plan->changed);
    g_array_unref(plan->added);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

static void plan_addition(Plan *plan, const LwObject *like, LwExtent box)
{
    LwObject piece = lw_object_copy(like);
    lw_object_set_id(&piece, NULL);
    lw_object_set_extent(&piece, box);
    g_array_append_val(plan->added, piece);
    plan->growth[like->kind]++;
}

static void plan_change(Plan *plan, const LwObject *wall, const LwExtent *box)
{
    g_hash_table_insert(plan->changed, GUINT_TO_POINTER(wall->uid), box ? g_memdup2(box, sizeof *box) : NULL);
    plan->growth[wall->kind] -= !box;
}

static bool apply_change(const LwObject *object, void *changed)
{
    void *box;
    if (!g_hash_table_lookup_extended(changed, GUINT_TO_POINTER(object->uid), NULL, &box))
        return false;
    if (box)
        lw_object_set_extent((LwObject *)object, *(const LwExtent *)box);
    return !box;
}

static bool carry_out(const Plan *plan, LwMission *mission, GError **error)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (!lw_edit_check_room(mission, kind, plan->growth[kind], error))
            return false;
    lw_mission_remove_if(mission, apply_change, plan->changed);
    for (guint i = 0; i < plan->added->len; i++)
        lw_mission_add_copy(mission, &g_array_index(plan->added, LwObject, i));
    return true;
}

static bool are_alike(const LwObject *a, const LwObject *b)
{
    LwObject moved = *a;
    moved.x = b->x;
    moved.y = b->y;
    moved.width = b->width;
    moved.height = b->height;
    return lw_object_equal(&moved, b);
}

static guint find_root(Member *members, guint index)
{
    while (members[index].parent != index)
        index = members[index].parent = members[members[index].parent].parent;
    return index;
}

static int compare_west_edges(const void *a, const void *b)
{
    double ahead = ((const Member *)a)->box.low[LW_AXIS_X] - ((const Member *)b)->box.low[LW_AXIS_X];
    return (ahead > 0) - (ahead < 0);
}

static int compare_parents(const void *a, const void *b)
{
    return (int)((const Member *)a)->parent - (int)((const Member *)b)->parent;
}

/* Puts the members that touch and are alike next to one another, with one parent. */
static void sort_into_clusters(GArray *array)
{
    g_array_sort(array, compare_west_edges);
    Member *members = (Member *)array->data;
    for (guint i = 0; i < array->len; i++)
        members[i].parent = i;
    for (guint i = 0; i < array->len; i++) {
        double east = members[i].box.high[LW_AXIS_X] + LW_SAME_EDGE;
        for (guint j = i + 1; j < array->len && members[j].box.low[LW_AXIS_X] <= east; j++)
            if (lw_extent_touches(members[i].box, members[j].box) &&
                find_root(members, i) != find_root(members, j) && are_alike(members[i].like, members[j].like))
                members[find_root(members, j)].parent = find_root(members, i);
    }
    for (guint i = 0; i < array->len; i++)
        members[i].parent = find_root(members, i);
    g_array_sort(array, compare_parents);
}

static double shared_area(LwExtent a, LwExtent b)
{
    LwExtent shared = lw_extent_intersection(a, b);
    return MAX(0, lw_extent_size(shared, LW_AXIS_X)) * MAX(0, lw_extent_size(shared, LW_AXIS_Y));
}

/* Each wall becomes the piece that has most of it, so that it stays selected and keeps its place in the file.
 */
static void share_out(Plan *plan, const Member *cluster, guint count, GArray *pieces)
{
    for (const Member *member = cluster; member < cluster + count; member++) {
        if (member->is_fill)
            continue;
        const LwExtent *best = NULL, *all = (const LwExtent *)pieces->data;
        double most = 0;
        for (guint i = 0; i < pieces->len; i++) {
            double area = shared_area(member->box, all[i]);
            if (area > most) {
                most = area;
                best = &all[i];
            }
        }
        if (!best || !lw_extent_equal(*best, member->box))
            plan_change(plan, member->like, best);
        if (best)
            g_array_remove_index_fast(pieces, (guint)(best - all));
    }
    for (guint i = 0; i < pieces->len; i++)
        plan_addition(plan, cluster->like, g_array_index(pieces, LwExtent, i));
}

/* Each wall by itself, and then what the fills add to them. Overlapping walls may need fewer pieces so. */
static bool divide_apart(const Member *cluster, guint count, const GArray *cuts, GArray *pieces)
{
    g_autoptr(GArray) walls = lw_extent_array_new();
    g_autoptr(GArray) fills = lw_extent_array_new();
    g_autoptr(GArray) one = g_array_set_size(lw_extent_array_new(), 1);
    for (const Member *member = cluster; member < cluster + count; member++) {
        g_array_append_val(member->is_fill ? fills : walls, member->box);
        g_array_index(one, LwExtent, 0) = member->box;
        if (!member->is_fill && !lw_partition(one, cuts, pieces))
            return false;
    }
    if (cuts)
        g_array_append_vals(walls, cuts->data, cuts->len);
    return lw_partition(fills, walls, pieces);
}

static bool plan_cluster(Plan *plan, const Member *cluster, guint count, const GArray *cuts, GError **error)
{
    g_autoptr(GArray) boxes = lw_extent_array_new();
    g_autoptr(GArray) together = lw_extent_array_new();
    g_autoptr(GArray) apart = lw_extent_array_new();
    for (guint i = 0; i < count; i++)
        g_array_append_val(boxes, cluster[i].box);
    if (!lw_partition(boxes, cuts, together)) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_LIMIT,
                            _("That has too many corners for one step. Do it in parts."));
        return false;
    }
    bool keeps_apart = count > 1 && divide_apart(cluster, count, cuts, apart) && apart->len <= together->len;
    share_out(plan, cluster, count, keeps_apart ? apart : together);
    return true;
}

static bool plan_members(Plan *plan, GArray *members, const GArray *cuts, GError **error)
{
    sort_into_clusters(members);
    const Member *all = (const Member *)members->data;
    for (guint first = 0, end = 0; first < members->len; first = end) {
        while (end < members->len && all[end].parent == all[first].parent)
            end++;
        if (!plan_cluster(plan, &all[first], end - first, cuts, error))
            return false;
    }
    return true;
}

static GArray *member_array_new(void)
{
    return g_array_new(false, false, sizeof(Member));
}

/* The boxes that a change is made of, sorted so that most walls are passed over at a glance. */
typedef struct {
    GArray *boxes; /* of Member, by their west edges */
    LwExtent bounds;
} Reach;

static Reach reach_new(LwCarving carving, LwKind kind)
{
    Reach reach = {member_array_new(), {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}};
    for (guint i = 0; carving.cuts && i < carving.cuts->len; i++)
        g_array_append_vals(reach.boxes, &(Member){.box = g_array_index(carving.cuts, LwExtent, i)}, 1);
    for (guint i = 0; carving.fills && i < carving.fills->len; i++) {
        const LwFill *fill = &g_array_index(carving.fills, LwFill, i);
        if (fill->like.kind == kind)
            g_array_append_vals(reach.boxes, &(Member){fill->box, &fill->like, .is_fill = true}, 1);
    }
    g_array_sort(reach.boxes, compare_west_edges);
    for (guint i = 0; i < reach.boxes->len; i++)
        reach.bounds = lw_extent_union(reach.bounds, g_array_index(reach.boxes, Member, i).box);
    return reach;
}

static bool is_near(const LwObject *wall, const LwExtent *box)
{
    return wall->x - ROUGHNESS < box->high[LW_AXIS_X] && wall->y - ROUGHNESS < box->high[LW_AXIS_Y] &&
           wall->x + wall->width + ROUGHNESS > box->low[LW_AXIS_X] &&
           wall->y + wall->height + ROUGHNESS > box->low[LW_AXIS_Y];
}

typedef enum { UNTOUCHED, REACHED, SWALLOWED } Fate;

static Fate find_fate(const Reach *reach, const LwObject *wall)
{
    if (!is_near(wall, &reach->bounds))
        return UNTOUCHED;
    double east = wall->x + wall->width + ROUGHNESS;
    for (guint i = 0; i < reach->boxes->len; i++) {
        const Member *other = &g_array_index(reach->boxes, Member, i);
        if (other->box.low[LW_AXIS_X] > east)
            break;
        if (!is_near(wall, &other->box))
            continue;
        LwExtent box = lw_extent_of_object(wall);
        if (other->is_fill ? lw_extent_touches(box, other->box) : lw_extent_overlaps(box, other->box))
            return !other->is_fill && lw_extent_equal(box, lw_extent_intersection(box, other->box))
                       ? SWALLOWED
                       : REACHED;
    }
    return UNTOUCHED;
}

static bool plan_kind(Plan *plan, LwDocument *document, LwKind kind, LwCarving carving, GError **error)
{
    if (carving.spared_kinds & 1u << kind)
        carving.cuts = NULL;
    Reach reach = reach_new(carving, kind);
    g_autoptr(GArray) members = member_array_new();
    for (int i = 0; i < lw_mission_count(document->mission, kind); i++) {
        const LwObject *wall = lw_mission_get(document->mission, kind, i);
        Fate fate = find_fate(&reach, wall);
        if (fate == UNTOUCHED || !lw_document_can_edit(document, wall))
            continue;
        if (fate == SWALLOWED)
            plan_change(plan, wall, NULL);
        else
            g_array_append_vals(members, &(Member){lw_extent_of_object(wall), .like = wall}, 1);
    }
    for (guint i = 0; i < reach.boxes->len; i++)
        if (g_array_index(reach.boxes, Member, i).is_fill)
            g_array_append_val(members, g_array_index(reach.boxes, Member, i));
    g_array_unref(reach.boxes);
    return plan_members(plan, members, carving.cuts, error);
}

bool lw_carve(LwDocument *document, LwCarving carving, GError **error)
{
    g_auto(Plan) plan = plan_new();
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (lw_kind_is_wall(kind) && !plan_kind(&plan, document, kind, carving, error))
            return false;
    return carry_out(&plan, document->mission, error);
}

bool lw_split(LwDocument *document, const GPtrArray *objects, LwAxis axis, double at, GError **error)
{
    g_auto(Plan) plan = plan_new();
    for (guint i = 0; i < objects->len; i++) {
        const LwObject *object = objects->pdata[i];
        LwExtent low = lw_extent_of_object(object), high = low;
        if (at < low.low[axis] + LW_SAME_EDGE || at > low.high[axis] - LW_SAME_EDGE)
            continue;
        low.high[axis] = high.low[axis] = at;
        bool is_low_larger = lw_extent_size(low, axis) >= lw_extent_size(high, axis);
        plan_change(&plan, object, is_low_larger ? &low : &high);
        plan_addition(&plan, object, is_low_larger ? high : low);
    }
    return carry_out(&plan, document->mission, error);
}

bool lw_edit_merge(LwDocument *document, GError **error)
{
    lw_document_cancel(document);
    g_autoptr(GPtrArray) selected = lw_document_list_selected(document);
    g_autoptr(GArray) members = member_array_new();
    g_auto(Plan) plan = plan_new();
    for (guint i = 0; i < selected->len; i++) {
        const LwObject *object = selected->pdata[i];
        if (lw_kind_is_wall(object->kind))
            g_array_append_vals(members, &(Member){lw_extent_of_object(object), .like = object}, 1);
    }
    if (!plan_members(&plan, members, NULL, error))
        return false;
    if (g_hash_table_size(plan.changed) == 0) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_REFUSED,
                            _("These are as few as can be. Walls merge only if they touch, and have the same "
                              "kind, id, group and keys."));
        return false;
    }
    LwMission *mission = lw_document_begin(document, _("Merge"));
    guint32 first_new = mission->next_uid;
    carry_out(&plan, mission, NULL);
    lw_edit_select_added(document, first_new, LW_SELECT_ADD);
    lw_document_commit(document);
    return true;
}

#include "corridor.h"

#include <stdlib.h>

/* A face may update so many parts of its view, and then draws on what all faces share. One that runs out is
 * passed over. */
enum { OWN_UPDATES = 256, SHARED_UPDATES = 10000000 };
enum { MOST_FOLLOWERS = 32 };
enum { NONE = -1 };

/* What one wall's face sees, looking toward growing y. */
typedef struct {
    const LwWalls *walls;
    int wall, updates_left;
    double narrowest;
    GArray *view, *spare; /* of LwReach, in order of x */
} Face;

static void add_part(GArray *view, LwReach reach, double x0, double x1)
{
    reach.box.x0 = x0;
    reach.box.x1 = x1;
    LwReach *last = view->len > 0 ? &g_array_index(view, LwReach, view->len - 1) : NULL;
    if (last && last->walls[1] == reach.walls[1] && last->box.x1 == x0 && x1 > x0)
        last->box.x1 = x1;
    else if (x1 > x0)
        g_array_append_val(view, reach);
}

static bool shorten_view(int index, void *data)
{
    Face *face = data;
    LwBox other = face->walls->boxes[index];
    double y = face->walls->boxes[face->wall].y1;
    /* Of two faces in one line, the first has the part that they share. */
    if (other.y1 == y && index >= face->wall)
        return --face->updates_left > 0;

    GArray *before = face->view, *after = g_array_set_size(face->spare, 0);
    for (guint i = 0; i < before->len; i++) {
        LwReach reach = g_array_index(before, LwReach, i);
        double x0 = MAX(reach.box.x0, other.x0), x1 = MIN(reach.box.x1, other.x1);
        if (x0 >= x1 || other.y0 >= reach.box.y1) {
            add_part(after, reach, reach.box.x0, reach.box.x1);
            continue;
        }
        add_part(after, reach, reach.box.x0, x0);
        if (other.y0 - y >= face->narrowest)
            add_part(after, (LwReach){{x0, y, x1, other.y0}, {face->wall, index}}, x0, x1);
        add_part(after, reach, x1, reach.box.x1);
    }
    face->view = after;
    face->spare = before;
    face->updates_left -= (int)before->len;
    return after->len > 0 && face->updates_left > 0;
}

static GArray *find_reaches(const LwWalls *walls, double narrowest, double widest, const LwWork *work)
{
    GArray *reaches = g_array_new(false, false, sizeof(LwReach));
    g_autoptr(GArray) view = g_array_new(false, false, sizeof(LwReach));
    g_autoptr(GArray) spare = g_array_new(false, false, sizeof(LwReach));
    LwPoint size = lw_point_swapped(lw_point_of(walls->spec->size), walls->swapped);
    int count, shared_updates = SHARED_UPDATES;
    const int *kept = lw_box_tree_get_kept(walls->tree, &count);
    for (int i = 0; i < count && !(work && lw_work_is_cancelled(work)); i++) {
        LwBox own = walls->boxes[kept[i]];
        LwBox sight = {MAX(0, own.x0), own.y1, MIN(size.x, own.x1), nextafter(own.y1 + widest, INFINITY)};
        if (own.y1 < 0 || own.y1 >= size.y)
            continue;
        add_part(g_array_set_size(view, 0), (LwReach){sight, {kept[i], NONE}}, sight.x0, sight.x1);
        Face face = {walls, kept[i], OWN_UPDATES + shared_updates, narrowest, view, spare};
        bool seen = lw_box_tree_visit(walls->tree, sight, 0, shorten_view, &face);
        shared_updates = CLAMP(face.updates_left, 0, shared_updates);
        for (guint j = 0; seen && j < face.view->len; j++)
            if (g_array_index(face.view, LwReach, j).walls[1] != NONE)
                g_array_append_val(reaches, g_array_index(face.view, LwReach, j));
    }
    return reaches;
}

static bool follows(LwBox before, LwBox after, LwCorridorSpec spec)
{
    LwBox common = lw_box_common(before, after);
    return after.x0 >= before.x1 && common.y1 - common.y0 >= spec.narrowest &&
           fabs(after.y0 - before.y0) <= spec.step && fabs(after.y1 - before.y1) <= spec.step;
}

/* Sets each reach's `next`, and marks those that are another's. */
static void chain(const LwWalls *walls, const GArray *reaches, LwCorridorSpec spec, int *next, bool *taken)
{
    int count = (int)reaches->len;
    g_autofree LwBox *mouths = g_new(LwBox, count + 1);
    for (int i = 0; i < count; i++) {
        mouths[i] = g_array_index(reaches, LwReach, i).box;
        mouths[i].x1 = mouths[i].x0;
    }
    g_autoptr(LwBoxTree) tree = lw_box_tree_new(mouths, count, lw_walls_get_grain(walls));
    for (int i = 0; i < count; i++) {
        LwBox box = g_array_index(reaches, LwReach, i).box;
        int near[MOST_FOLLOWERS], best = NONE;
        int near_count = lw_box_tree_collect(tree, (LwBox){box.x1, box.y0, box.x1 + spec.gap, box.y1}, 0,
                                             near, MOST_FOLLOWERS);
        for (int j = 0; j < near_count; j++)
            if (follows(box, mouths[near[j]], spec) && (best == NONE || mouths[near[j]].x0 < mouths[best].x0))
                best = near[j];
        next[i] = best != NONE && !taken[best] ? best : NONE;
        if (best != NONE)
            taken[best] = true;
    }
}

LwCorridors *lw_corridors_new(const LwWalls *walls, LwCorridorSpec spec, const LwWork *work)
{
    g_autoptr(GArray) reaches = find_reaches(walls, spec.narrowest, spec.widest, work);
    g_autofree int *next = g_new(int, reaches->len + 1);
    g_autofree bool *taken = g_new0(bool, reaches->len + 1);
    chain(walls, reaches, spec, next, taken);

    LwCorridors *all = g_new(LwCorridors, 1);
    *all = (LwCorridors){g_array_new(false, false, sizeof(LwCorridor)), g_new(LwReach, reaches->len + 1)};
    LwReach *free_place = all->reaches;
    for (int first = 0; first < (int)reaches->len; first++) {
        if (taken[first])
            continue;
        LwCorridor corridor = {g_array_index(reaches, LwReach, first).box, free_place, 0};
        for (int i = first; i != NONE; i = next[i], free_place++, corridor.reach_count++) {
            *free_place = g_array_index(reaches, LwReach, i);
            corridor.bounds = lw_box_union(corridor.bounds, free_place->box);
        }
        g_array_append_val(all->corridors, corridor);
    }
    return all;
}

void lw_corridors_free(LwCorridors *corridors)
{
    if (!corridors)
        return;
    g_array_unref(corridors->corridors);
    g_free(corridors->reaches);
    g_free(corridors);
}

LwLink lw_reach_link(const LwReach *reach, const LwWalls *walls, double x, double inset)
{
    double bulges[2];
    for (int i = 0; i < 2; i++) {
        LwBox rail = walls->boxes[reach->walls[i]];
        double aside = lw_box_distance(rail, (LwPoint){x, rail.y0});
        bulges[i] = aside > 0 ? sqrt(inset * inset - aside * aside) : inset;
    }
    return (LwLink){.walls = {reach->walls[0], reach->walls[1]},
                    .ends = {{x, reach->box.y0 + bulges[0]}, {x, reach->box.y1 - bulges[1]}},
                    .width = reach->box.y1 - reach->box.y0,
                    .tag = LW_NO_TAG};
}

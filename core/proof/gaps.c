/* Where two walls come close there is a throat. Throats that touch make one gap, so that a slot between tiled
 * or stepped walls is marked once. */
#include "bound/tow-bound.h"
#include "geometry/walls.h"
#include "proof.h"

/* Of the smaller body's width. A narrower gap reads as a seam between two walls, and nobody tries it. */
static const double LEAST_OPEN_SHARE = 0.5;
/* Bounds the work for one throat in a pile of walls. */
enum { MOST_INTRUDERS = 32 };

typedef struct {
    LwBox place;
    LwPoint ends[2];
    double width;
    bool passes_ship;
    int mouths; /* how many of its two openings give onto room for a capsule */
    int leader; /* of the throats that make one gap; the narrowest, once all are joined */
} Throat;

typedef struct {
    const LwWalls *walls;
    LwBodyFit ship, capsule;
    GArray *throats;
} Finder;

/* The room may lie to either side, since one of the throat's walls may carry on. */
static bool is_mouth(const Finder *finder, const Throat *throat, double length, int sign)
{
    LwPoint middle = lw_point_between(throat->ends[0], throat->ends[1]);
    LwPoint across = {(throat->ends[1].x - throat->ends[0].x) / throat->width,
                      (throat->ends[1].y - throat->ends[0].y) / throat->width};
    double radius = finder->capsule.solid + finder->capsule.slop, ahead = sign * (length / 2 + radius);
    for (int side = -1; side <= 1; side++) {
        double aside = side * MAX(0, radius - throat->width / 2);
        LwPoint room = {middle.x + across.x * aside - across.y * ahead,
                        middle.y + across.y * aside + across.x * ahead};
        if (lw_walls_find_touching(finder->walls, room, finder->capsule.solid) < 0)
            return true;
    }
    return false;
}

/* A sweep can hop a gap that is a hair too narrow, unless its sides face each other for longer than a step.
 */
static bool fits(LwBodyFit body, double width, double length)
{
    return width >= 2 * (length > body.step ? body.solid : body.hop);
}

static void add_throat(const Finder *finder, Throat throat, double length)
{
    throat.passes_ship = fits(finder->ship, throat.width, length);
    if (throat.passes_ship && fits(finder->capsule, throat.width, length))
        return;
    throat.mouths = is_mouth(finder, &throat, length, -1) + is_mouth(finder, &throat, length, 1);
    throat.leader = (int)finder->throats->len;
    g_array_append_val(finder->throats, throat);
}

/* `slot` runs along x, and is swapped back if `swapped`. */
static void add_slot(const Finder *finder, LwBox slot, bool swapped)
{
    double middle = lw_box_centre(slot).x;
    Throat throat = {.place = lw_box_swapped(slot, swapped),
                     .ends = {lw_point_swapped((LwPoint){middle, slot.y0}, swapped),
                              lw_point_swapped((LwPoint){middle, slot.y1}, swapped)},
                     .width = slot.y1 - slot.y0};
    add_throat(finder, throat, slot.x1 - slot.x0);
}

static int compare_starts(const void *a, const void *b)
{
    return lw_compare_doubles(&((const LwBox *)a)->x0, &((const LwBox *)b)->x0);
}

/* Adds the parts of the space between two faces in which no other wall stands. */
static void add_clear_parts(const Finder *finder, LwBox between, bool swapped)
{
    LwBox slot = lw_box_swapped(between, swapped), intruders[MOST_INTRUDERS];
    LwBox inside = lw_box_swapped(lw_box_grown(slot, 0, -finder->ship.slop), swapped);
    int found[MOST_INTRUDERS];
    int count = lw_box_tree_collect(finder->walls->tree, inside, 0, found, MOST_INTRUDERS);
    if (count == MOST_INTRUDERS)
        return;
    for (int i = 0; i < count; i++)
        intruders[i] = lw_box_swapped(finder->walls->boxes[found[i]], swapped);
    qsort(intruders, count, sizeof *intruders, compare_starts);
    for (int i = 0; i < count; i++) {
        if (intruders[i].x0 > slot.x0)
            add_slot(finder, (LwBox){slot.x0, slot.y0, intruders[i].x0, slot.y1}, swapped);
        slot.x0 = MAX(slot.x0, intruders[i].x1);
    }
    if (count == 0 || slot.x0 < slot.x1)
        add_slot(finder, slot, swapped);
}

static void add_link(const Finder *finder, const LwLink *link)
{
    const LwWalls *walls = finder->walls;
    LwBox common = lw_box_common(walls->boxes[link->walls[0]], walls->boxes[link->walls[1]]);
    LwBox between = lw_box_spanning((LwPoint){common.x0, common.y0}, (LwPoint){common.x1, common.y1});
    LwPoint middle = lw_box_centre(between);
    if (common.x0 <= common.x1 || common.y0 <= common.y1)
        add_clear_parts(finder, between, common.y0 <= common.y1);
    else if (lw_walls_find_touching(walls, middle, link->width / 2 - finder->ship.slop) < 0)
        add_throat(finder,
                   (Throat){.place = between, .ends = {link->ends[0], link->ends[1]}, .width = link->width},
                   0);
}

static int find_leader(Throat *throats, int index)
{
    while (throats[index].leader != index)
        index = throats[index].leader = throats[throats[index].leader].leader;
    return index;
}

typedef struct {
    Throat *throats;
    int own;
} Joining;

static bool join(int index, void *data)
{
    const Joining *joining = data;
    Throat *throats = joining->throats;
    int one = find_leader(throats, joining->own), other = find_leader(throats, index);
    if (throats[other].width < throats[one].width)
        throats[one].leader = other;
    else
        throats[other].leader = one;
    return true;
}

/* Leaves each leader with the place and the mouths of all its throats. */
static void join_throats(const Finder *finder)
{
    Throat *throats = (Throat *)finder->throats->data;
    int count = (int)finder->throats->len;
    g_autofree LwBox *places = g_new(LwBox, count + 1);
    for (int i = 0; i < count; i++)
        places[i] = lw_box_grown(throats[i].place, finder->ship.slop, finder->ship.slop);
    g_autoptr(LwBoxTree) tree = lw_box_tree_new(places, count, lw_walls_get_grain(finder->walls));
    for (int i = 0; i < count; i++)
        lw_box_tree_visit(tree, places[i], 0, join, &(Joining){throats, i});
    for (int i = 0; i < count; i++) {
        Throat *leader = &throats[find_leader(throats, i)];
        if (leader == &throats[i])
            continue;
        leader->place = lw_box_union(leader->place, throats[i].place);
        leader->mouths += throats[i].mouths;
        leader->passes_ship &= throats[i].passes_ship;
    }
}

static LwTightGap describe(const Throat *leader, double slop)
{
    LwBox line = lw_box_spanning(leader->ends[0], leader->ends[1]), place = leader->place;
    LwPoint from = leader->ends[0], to = leader->ends[1], middle = lw_box_centre(place);
    /* A slot that is as narrow all along is marked at its middle, however it is tiled. */
    if (line.x0 == line.x1 && place.y1 - place.y0 <= leader->width + slop)
        from.x = to.x = middle.x;
    else if (line.y0 == line.y1 && place.x1 - place.x0 <= leader->width + slop)
        from.y = to.y = middle.y;
    return (LwTightGap){leader->passes_ship ? LW_GAP_PASSES_SHIP : LW_GAP_PASSES_NOTHING,
                        lw_point_to_vec(from), lw_point_to_vec(to), (float)leader->width,
                        lw_box_to_rect(place)};
}

GArray *lw_find_tight_gaps(const LwWorld *world)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    g_autoptr(LwWalls) walls = lw_walls_new(spec, false);
    g_autoptr(GArray) throats = g_array_new(false, false, sizeof(Throat));
    Finder finder = {walls, lw_body_fit(spec, spec->rules.ship_radius),
                     lw_body_fit(spec, spec->rules.capsule_radius), throats};
    double least = 2 * LEAST_OPEN_SHARE * MIN(finder.ship.solid, finder.capsule.solid);
    g_autoptr(GArray) links =
        lw_walls_link(walls, 2 * MAX(finder.ship.solid, finder.capsule.solid), least, NULL);
    for (guint i = 0; i < links->len; i++)
        if (g_array_index(links, LwLink, i).width > least)
            add_link(&finder, &g_array_index(links, LwLink, i));
    join_throats(&finder);

    GArray *gaps = g_array_new(false, false, sizeof(LwTightGap));
    for (guint i = 0; i < throats->len; i++) {
        const Throat *throat = &g_array_index(throats, Throat, i);
        if (throat->leader != (int)i || throat->mouths < 2)
            continue;
        LwTightGap gap = describe(throat, finder.ship.slop);
        g_array_append_val(gaps, gap);
    }
    return gaps;
}

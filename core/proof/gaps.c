/* The gaps that pass the ship but not a capsule. */
#include "corridor.h"
#include "tow-bound.h"

/* Adds the slots between faces that run along the walls' x. */
static void add_slots(GArray *gaps, const LwWalls *walls, LwClearance ship, LwClearance capsule)
{
    g_autoptr(LwCorridors) slots =
        lw_corridors_new(walls, 2 * ship.solid, 2 * capsule.solid, 2 * ship.slop, NULL);
    for (guint i = 0; i < slots->corridors->len; i++) {
        const LwCorridor *slot = &g_array_index(slots->corridors, LwCorridor, i);
        LwChannel channel = lw_corridor_describe(slot, walls);
        LwPoint middle = lw_box_centre(slot->bounds);
        /* A short recess between two other walls lets nothing through. */
        if (lw_walls_find_touching(walls, middle, ship.solid) >= 0)
            continue;
        LwGap gap = {
            .from = lw_point_to_vec(lw_point_swapped((LwPoint){middle.x, slot->bounds.y0}, walls->swapped)),
            .to = lw_point_to_vec(lw_point_swapped((LwPoint){middle.x, slot->bounds.y1}, walls->swapped)),
            .width = channel.width,
            .place = channel.area,
            .walls = {channel.rails[0], channel.rails[1]}};
        g_array_append_val(gaps, gap);
    }
}

static LwBoxTree *index_places(const GArray *gaps, double grain)
{
    g_autofree LwBox *places = g_new(LwBox, gaps->len + 1);
    for (guint i = 0; i < gaps->len; i++)
        places[i] = lw_box_of(g_array_index(gaps, LwGap, i).place);
    return lw_box_tree_new(places, (int)gaps->len, grain);
}

/* Adds the gaps between two corners, where no third wall or slot is the real constraint. */
static void add_corners(GArray *gaps, const LwWalls *walls, LwClearance ship, LwClearance capsule)
{
    g_autoptr(LwBoxTree) slots = index_places(gaps, lw_walls_get_grain(walls));
    g_autoptr(GArray) links = lw_walls_link(walls, 2 * capsule.hop, 2 * ship.solid, NULL);
    for (guint i = 0; i < links->len; i++) {
        const LwLink *link = &g_array_index(links, LwLink, i);
        LwPoint middle = lw_point_between(link->ends[0], link->ends[1]);
        int slot;
        if (link->width < 2 * ship.solid ||
            lw_walls_find_touching(walls, middle, link->width / 2 - ship.slop) >= 0 ||
            lw_box_tree_collect(slots, lw_box_around(middle, ship.slop), 0, &slot, 1) > 0)
            continue;
        LwGap gap = lw_walls_describe_link(walls, link);
        g_array_append_val(gaps, gap);
    }
}

GArray *lw_find_tight_gaps(const LwWorld *world)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    GArray *gaps = g_array_new(false, false, sizeof(LwGap));
    LwClearance ship = lw_clearance(spec, spec->rules.ship_radius);
    LwClearance capsule = lw_clearance(spec, spec->rules.capsule_radius);
    if (ship.solid <= 0 || ship.solid >= capsule.solid)
        return gaps;
    g_autoptr(LwWalls) walls = lw_walls_new(spec, false);
    g_autoptr(LwWalls) swapped = lw_walls_new(spec, true);
    add_slots(gaps, walls, ship, capsule);
    add_slots(gaps, swapped, ship, capsule);
    add_corners(gaps, walls, ship, capsule);
    return gaps;
}

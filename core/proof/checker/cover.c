#include "cover.h"

enum { MOST_DEPTH = 160, MOST_TESTS = 4000000 };

/* Radii shrink by this share, so that "at most" can be tested where "less than" is meant. */
static const double SHRINK = 1e-9;

/* All that is within `radius` of `core`. */
typedef struct {
    LwBox core;
    double radius;
} Shape;

typedef struct {
    bool along_x;
    double at, balance;
} Cut;

bool lw_cover_get_wall(const LwWorldSpec *spec, LwWallRef wall, LwBox *box)
{
    if (wall.index < 0)
        return false;
    if (wall.kind == LW_WALL_BUILDING && wall.index < spec->building_count)
        *box = lw_box_of(spec->buildings[wall.index]);
    else if (wall.kind == LW_WALL_BRIDGE && wall.index < spec->bridge_count)
        *box = lw_box_of(spec->bridges[wall.index]);
    else if (wall.kind == LW_WALL_EDGE && wall.index <= LW_WEST)
        *box = lw_box_beyond_edge(spec, wall.index);
    else
        return false;
    return true;
}

static void consider_cut(Cut *best, LwBox area, bool along_x, double at)
{
    double low = along_x ? area.x0 : area.y0, high = along_x ? area.x1 : area.y1;
    double balance = MIN(at - low, high - at);
    if (balance > best->balance)
        *best = (Cut){along_x, at, balance};
}

/* Along the side of a shape if one crosses the area, since halving never settles a seam; else in half. */
static Cut choose_cut(LwBox area, const Shape *shapes, int count)
{
    Cut best = {0};
    for (int i = 0; i < count; i++) {
        for (int grown = 0; grown < 2; grown++) {
            double by = grown * shapes[i].radius * (1 - SHRINK);
            LwBox sides = lw_box_grown(shapes[i].core, by, by);
            consider_cut(&best, area, true, sides.x0);
            consider_cut(&best, area, true, sides.x1);
            consider_cut(&best, area, false, sides.y0);
            consider_cut(&best, area, false, sides.y1);
        }
    }
    if (best.balance == 0) {
        consider_cut(&best, area, true, lw_box_centre(area).x);
        consider_cut(&best, area, false, lw_box_centre(area).y);
    }
    return best;
}

/* Reorders `shapes`. */
static bool is_covered(LwBox area, Shape *shapes, int count, int depth, int *tests_left)
{
    int near = 0;
    bool centre_covered = false;
    *tests_left -= count;
    for (int i = 0; i < count; i++) {
        Shape shape = shapes[i];
        if (lw_box_furthest(area, shape.core) <= shape.radius)
            return true;
        if (lw_box_gap(area, shape.core) <= shape.radius) {
            centre_covered |= lw_box_distance(shape.core, lw_box_centre(area)) <= shape.radius;
            shapes[i] = shapes[near];
            shapes[near++] = shape;
        }
    }
    if (!centre_covered || depth == MOST_DEPTH || *tests_left < 0)
        return false;
    Cut cut = choose_cut(area, shapes, near);
    LwBox low = area, high = area;
    if (cut.along_x)
        low.x1 = high.x0 = cut.at;
    else
        low.y1 = high.y0 = cut.at;
    return cut.balance > 0 && is_covered(low, shapes, near, depth + 1, tests_left) &&
           is_covered(high, shapes, near, depth + 1, tests_left);
}

static void add_shape(GArray *shapes, LwBox area, LwBox core, double radius)
{
    if (lw_box_overlaps(lw_box_grown(area, radius, radius), core))
        g_array_append_vals(shapes, &(Shape){core, radius}, 1);
}

static GArray *walls_near(const LwWorldSpec *spec, LwBox area, double radius)
{
    GArray *shapes = g_array_new(false, false, sizeof(Shape));
    if (!(radius > 0))
        return shapes;
    radius *= 1 - SHRINK;
    for (int i = 0; i < spec->building_count; i++)
        add_shape(shapes, area, lw_box_of(spec->buildings[i]), radius);
    for (int i = 0; i < spec->bridge_count; i++)
        add_shape(shapes, area, lw_box_of(spec->bridges[i]), radius);
    LwBox edge;
    for (int i = 0; lw_cover_get_wall(spec, (LwWallRef){LW_WALL_EDGE, i}, &edge); i++)
        add_shape(shapes, area, edge, radius);
    return shapes;
}

static bool shapes_cover(GArray *shapes, LwBox area, int *tests_left)
{
    return area.x0 <= area.x1 && area.y0 <= area.y1 &&
           is_covered(area, (Shape *)shapes->data, (int)shapes->len, 0, tests_left);
}

bool lw_cover_is_blocked(const LwWorldSpec *spec, LwBox area, double radius)
{
    g_autoptr(GArray) shapes = walls_near(spec, area, radius);
    return shapes_cover(shapes, area, &(int){MOST_TESTS});
}

bool lw_cover_is_under_fire(const LwWorldSpec *spec, LwBox area, double radius)
{
    g_autoptr(GArray) shapes = walls_near(spec, area, radius);
    for (int i = 0; i < spec->blockade_count; i++)
        if (lw_ticks(spec->blockades[i].period) - lw_ticks(spec->blockades[i].fire) <= 0)
            add_shape(shapes, area, lw_box_of_zone(spec->blockades[i].area), 0);
    return shapes_cover(shapes, area, &(int){MOST_TESTS});
}

bool lw_cover_is_exposed(const LwWorldSpec *spec, LwBox area, double radius, LwCompass toward)
{
    g_autoptr(GArray) shapes = walls_near(spec, area, radius);
    int tests_left = MOST_TESTS;
    for (int i = 0; i < spec->building_count; i++) {
        LwBox shadow = lw_box_of(lw_shadow_of(spec->buildings[i], toward, spec->rules.shadow_length));
        if (lw_box_overlaps(shadow, area) && !shapes_cover(shapes, lw_box_common(shadow, area), &tests_left))
            return false;
    }
    for (int i = 0; i < spec->zone_count; i++)
        add_shape(shapes, area, lw_box_of_zone(spec->zones[i]), 0);
    return spec->zone_count == 0 || shapes_cover(shapes, area, &tests_left);
}

#include "walls.h"

/* Bounds on the work for one wall in a pile. */
enum { MOST_NEIGHBOURS = 192, MOST_LINKS = 24 };

LwWalls *lw_walls_new(const LwWorldSpec *spec, bool swapped)
{
    int solid_count = spec->building_count + spec->bridge_count;
    LwWalls *walls = g_new(LwWalls, 1);
    *walls = (LwWalls){spec, swapped, solid_count + 4, g_new(LwBox, solid_count + 4 + spec->blockade_count),
                       NULL, 0};

    double width = spec->size.x, height = spec->size.y;
    double beyond =
        1 + 2.0 * spec->rules.cable_length + 2.0 * spec->rules.capsule_radius + spec->rules.shadow_length;
    LwBox outer = lw_box_grown((LwBox){0, 0, width, height}, beyond, beyond);
    for (int i = 0; i < solid_count; i++) {
        LwBox box = lw_box_of(i < spec->building_count ? spec->buildings[i]
                                                       : spec->bridges[i - spec->building_count]);
        walls->boxes[i] = (LwBox){CLAMP(box.x0, outer.x0, outer.x1), CLAMP(box.y0, outer.y0, outer.y1),
                                  CLAMP(box.x1, outer.x0, outer.x1), CLAMP(box.y1, outer.y0, outer.y1)};
    }
    LwBox *edges = walls->boxes + solid_count;
    edges[LW_NORTH] = (LwBox){outer.x0, outer.y0, outer.x1, 0};
    edges[LW_EAST] = (LwBox){width, outer.y0, outer.x1, outer.y1};
    edges[LW_SOUTH] = (LwBox){outer.x0, height, outer.x1, outer.y1};
    edges[LW_WEST] = (LwBox){outer.x0, outer.y0, 0, outer.y1};
    for (int i = 0; i < walls->count; i++)
        walls->boxes[i] = lw_box_swapped(walls->boxes[i], swapped);
    walls->tree = lw_box_tree_new(walls->boxes, walls->count, lw_walls_get_grain(walls));
    return walls;
}

void lw_walls_add_blockades(LwWalls *walls, double depth)
{
    walls->blockade_depth = depth;
    for (int i = 0; i < walls->spec->blockade_count; i++) {
        const LwBlockade *blockade = &walls->spec->blockades[i];
        LwBox inner = lw_box_grown(lw_box_of(blockade->area), -depth, -depth);
        if (lw_ticks(blockade->fire) >= lw_ticks(blockade->period) && inner.x0 <= inner.x1 &&
            inner.y0 <= inner.y1)
            walls->boxes[walls->count++] = lw_box_swapped(inner, walls->swapped);
    }
}

LwWalls *lw_walls_lengthened(const LwWalls *walls, double by)
{
    int count = walls->spec->building_count + walls->spec->bridge_count + 4;
    LwWalls *longer = g_new(LwWalls, 1);
    *longer = (LwWalls){walls->spec, walls->swapped, count, g_new(LwBox, count), NULL, 0};
    for (int i = 0; i < count; i++)
        longer->boxes[i] = lw_box_grown(walls->boxes[i], by, 0);
    longer->tree = lw_box_tree_new(longer->boxes, count, lw_walls_get_grain(walls));
    return longer;
}

void lw_walls_free(LwWalls *walls)
{
    if (!walls)
        return;
    lw_box_tree_free(walls->tree);
    g_free(walls->boxes);
    g_free(walls);
}

LwWallRef lw_walls_get_ref(const LwWalls *walls, int index)
{
    int buildings = walls->spec->building_count, bridges = walls->spec->bridge_count;
    if (index < buildings)
        return (LwWallRef){LW_WALL_BUILDING, index};
    if (index < buildings + bridges)
        return (LwWallRef){LW_WALL_BRIDGE, index - buildings};
    index -= buildings + bridges;
    return index <= LW_WEST ? (LwWallRef){LW_WALL_EDGE, index} : (LwWallRef){LW_WALL_BLOCKADE, 0};
}

double lw_walls_get_grain(const LwWalls *walls)
{
    return MAX(walls->spec->rules.capsule_radius / 2, 0.001);
}

typedef struct {
    const LwWalls *walls;
    LwPoint point;
    double radius;
    int found;
} Touch;

static bool stays_clear(int index, void *data)
{
    Touch *touch = data;
    if (lw_box_distance(touch->walls->boxes[index], touch->point) < touch->radius)
        touch->found = index;
    return touch->found < 0;
}

int lw_walls_find_touching(const LwWalls *walls, LwPoint point, double radius)
{
    Touch touch = {walls, point, radius, -1};
    lw_box_tree_visit(walls->tree, lw_box_around(point, radius), 0, stays_clear, &touch);
    return touch.found;
}

LwLink lw_walls_get_link(const LwWalls *walls, int from, int to)
{
    LwPoint middle = lw_box_centre(lw_box_common(walls->boxes[from], walls->boxes[to]));
    LwLink link = {
        .walls = {from, to}, .width = lw_box_gap(walls->boxes[from], walls->boxes[to]), .tag = LW_NO_TAG};
    for (int end = 0; end < 2; end++) {
        LwBox box = walls->boxes[link.walls[end]];
        link.ends[end] = (LwPoint){CLAMP(middle.x, box.x0, box.x1), CLAMP(middle.y, box.y0, box.y1)};
    }
    return link;
}

/* Three walls that all bar one spot enclose nothing, so two links among them are enough. */
static bool is_redundant(const LwWalls *walls, const LwLink *link, const LwLink *made, int made_count,
                         double closed)
{
    LwBox own = walls->boxes[link->walls[0]], other = walls->boxes[link->walls[1]];
    for (int i = 0; i < made_count; i++) {
        LwBox third = walls->boxes[made[i].walls[1]];
        if (made[i].width <= link->width && lw_box_overlaps(other, third) &&
            lw_box_gap(own, lw_box_common(other, third)) < closed)
            return true;
    }
    return false;
}

/* Each pair is found from its smaller wall, since a long one may have thousands of neighbours. */
static void link_to_larger(const LwWalls *walls, int index, double reach, double closed, GArray *links)
{
    LwBox own = walls->boxes[index];
    int near[MOST_NEIGHBOURS], made_count = 0;
    int count = lw_box_tree_collect(walls->tree, lw_box_grown(own, reach, reach), lw_box_size(own), near,
                                    MOST_NEIGHBOURS);
    LwLink made[MOST_LINKS];
    for (int i = 0; i < count && made_count < MOST_LINKS; i++) {
        LwBox other = walls->boxes[near[i]];
        double width = lw_box_gap(own, other);
        if (width >= reach || (lw_box_size(other) == lw_box_size(own) && near[i] <= index))
            continue;
        LwLink link = lw_walls_get_link(walls, index, near[i]);
        if (!is_redundant(walls, &link, made, made_count, closed))
            made[made_count++] = link;
    }
    g_array_append_vals(links, made, made_count);
}

GArray *lw_walls_link(const LwWalls *walls, double reach, double closed, const LwWork *work)
{
    GArray *links = g_array_new(false, false, sizeof(LwLink));
    int count;
    const int *kept = lw_box_tree_get_kept(walls->tree, &count);
    for (int i = 0; i < count && !(work && lw_work_is_cancelled(work)); i++)
        link_to_larger(walls, kept[i], reach, closed, links);
    return links;
}

static bool meets_a_rim(const LwLink *link, const LwCircle *rims, int rim_count)
{
    LwBox line = lw_box_spanning(link->ends[0], link->ends[1]);
    for (int i = 0; i < rim_count; i++)
        if (lw_box_distance(line, rims[i].centre) <= rims[i].radius &&
            lw_box_furthest(line, lw_box_around(rims[i].centre, 0)) >= rims[i].radius)
            return true;
    return false;
}

/* A sweep can hop a gap that is a hair too narrow, unless its sides face each other for longer than a step.
 */
static bool is_slot(const LwWalls *walls, const LwLink *link, double step)
{
    LwBox common = lw_box_common(walls->boxes[link->walls[0]], walls->boxes[link->walls[1]]);
    return MAX(common.x1 - common.x0, common.y1 - common.y0) > step;
}

GArray *lw_walls_find_barriers(const LwWalls *walls, LwBodyFit clearance, const LwCircle *rims, int rim_count,
                               const LwWork *work)
{
    GArray *links = lw_walls_link(walls, 2 * clearance.solid, 2 * clearance.hop, work);
    guint kept = 0;
    for (guint i = 0; i < links->len; i++) {
        LwLink link = g_array_index(links, LwLink, i);
        if (link.width < 2 * clearance.hop ||
            (is_slot(walls, &link, clearance.step) && !meets_a_rim(&link, rims, rim_count)))
            g_array_index(links, LwLink, kept++) = link;
    }
    return g_array_set_size(links, kept);
}

LwRect lw_walls_get_gap(const LwWalls *walls, const LwLink *link)
{
    LwBox common = lw_box_common(walls->boxes[link->walls[0]], walls->boxes[link->walls[1]]);
    LwBox between = lw_box_spanning((LwPoint){common.x0, common.y0}, (LwPoint){common.x1, common.y1});
    return lw_box_to_rect(lw_box_swapped(between, walls->swapped));
}

typedef struct {
    const LwWalls *walls;
    LwPoint centre;
    double radius, clearance;
    GArray *angles;
} Circle;

/* Notes the two angles, either side of `toward`, whose cosine from it is `cosine`. */
static void add_angles(const Circle *circle, double toward, double cosine)
{
    if (!(fabs(cosine) <= 1))
        return;
    double angles[] = {remainder(toward - acos(cosine), 2 * G_PI),
                       remainder(toward + acos(cosine), 2 * G_PI)};
    g_array_append_vals(circle->angles, angles, 2);
}

/* Notes each angle at which the circle could pass into or out of a wall's clearance. */
static bool add_crossings(int index, void *data)
{
    const Circle *circle = data;
    LwBox box = circle->walls->boxes[index];
    double radius = circle->radius, clearance = circle->clearance;
    if (lw_box_furthest(box, lw_box_around(circle->centre, 0)) + clearance < radius ||
        lw_box_distance(box, circle->centre) - clearance > radius)
        return true;
    double xs[] = {box.x0 - circle->centre.x, box.x1 - circle->centre.x};
    double ys[] = {box.y0 - circle->centre.y, box.y1 - circle->centre.y};
    for (int i = 0; i < 2; i++) {
        add_angles(circle, 0, (xs[i] + (i ? clearance : -clearance)) / radius);
        add_angles(circle, G_PI_2, (ys[i] + (i ? clearance : -clearance)) / radius);
        for (int j = 0; j < 2; j++) {
            double away = hypot(xs[i], ys[j]);
            add_angles(circle, atan2(ys[j], xs[i]),
                       (away * away + radius * radius - clearance * clearance) / (2 * away * radius));
        }
    }
    return true;
}

GArray *lw_walls_sample_circle(const LwWalls *walls, LwPoint centre, double radius, double clearance)
{
    g_autoptr(GArray) angles = g_array_new(false, false, sizeof(double));
    g_array_append_vals(angles, (double[]){-G_PI, G_PI}, 2);
    lw_box_tree_visit(walls->tree, lw_box_around(centre, radius + clearance), 0, add_crossings,
                      &(Circle){walls, centre, radius, clearance, angles});
    g_array_sort(angles, lw_compare_doubles);

    LwPoint size = lw_point_swapped(lw_point_of(walls->spec->size), walls->swapped);
    GArray *points = g_array_new(false, false, sizeof(LwPoint));
    for (guint i = 1; i < angles->len; i++) {
        double angle = (g_array_index(angles, double, i - 1) + g_array_index(angles, double, i)) / 2;
        LwPoint point = {centre.x + radius * cos(angle), centre.y + radius * sin(angle)};
        if (lw_box_distance((LwBox){0, 0, size.x, size.y}, point) == 0 &&
            lw_walls_find_touching(walls, point, clearance) < 0)
            g_array_append_val(points, point);
    }
    return points;
}

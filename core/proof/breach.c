/* The barriers part the open ground into regions, and each straight cut through a wall or a gap joins two.
 * The cheapest chain of cuts from the start to a goal passes over thin walls that open only onto a closed
 * yard. */
#include "breach.h"

/* Past so many walls, only those of the rings are tried. */
enum { MOST_WALLS = 1000, MOST_TRIES = 8192, MOST_NEIGHBOURS = 64, MOST_STRIDES = 64, NO_CUT = -1 };
/* Of the way round by a cut. It only settles which of several like walls to name. */
static const double DETOUR_WEIGHT = 0.001;

typedef struct {
    LwLink through; /* as lw_find_breach() returns it */
    double cost;
} Cut;

typedef struct {
    const LwEnclosure *enclosure;
    double radius;
    int tries;
    GArray *cuts;
    GArray *points; /* of LwPoint: the two ends of each cut, in the open */
} Survey;

static LwPoint along(LwPoint from, LwPoint way, double distance)
{
    return (LwPoint){from.x + distance * way.x, from.y + distance * way.y};
}

/* Goes `way` from `from` to where the body fits, on the line or `aside` of it, and no nearer than
 * `*distance`. Returns false if it leaves the arena first. */
static bool reach_the_open(const Survey *survey, LwPoint from, LwPoint way, double aside, double *distance,
                           LwPoint *end)
{
    const LwWalls *walls = survey->enclosure->walls;
    LwBox arena = {0, 0, walls->spec->size.x, walls->spec->size.y};
    int sides = aside > 0;
    for (int stride = 0; stride < MOST_STRIDES && lw_box_distance(arena, along(from, way, *distance)) == 0;
         stride++) {
        for (int side = -sides; side <= sides; side++) {
            *end = along(along(from, way, *distance), (LwPoint){way.y, -way.x}, side * aside);
            if (lw_walls_find_touching(walls, *end, survey->radius) < 0)
                return true;
        }
        *distance += MAX(survey->radius / 2, *distance / 8);
    }
    return false;
}

static double get_detour_cost(const Survey *survey, LwBox place)
{
    const LwEnclosure *enclosure = survey->enclosure;
    return DETOUR_WEIGHT * (lw_box_distance(place, enclosure->start) +
                            lw_box_distance(place, g_array_index(enclosure->goals, LwPoint, 0)));
}

/* Cuts both ways from `middle`, for at least `half`. Returns the cost, which is that of as far as it got if
 * it joins nothing. */
static double try_cut(Survey *survey, LwLink through, LwPoint middle, LwPoint way, double half)
{
    double slop = survey->enclosure->fit.slop, lacking = survey->radius - through.width / 2;
    double aside = through.width > 0 ? lacking + slop : 0, ahead = half + survey->radius + slop,
           behind = ahead;
    LwPoint ends[2];
    bool joins = reach_the_open(survey, middle, way, aside, &ahead, &ends[0]);
    joins &= reach_the_open(survey, middle, (LwPoint){-way.x, -way.y}, aside, &behind, &ends[1]);
    Cut cut = {through, (ahead + behind) * lacking / survey->radius +
                            get_detour_cost(survey, lw_box_around(middle, 0))};
    survey->tries++;
    if (joins) {
        g_array_append_val(survey->cuts, cut);
        g_array_append_vals(survey->points, ends, 2);
    }
    return cut.cost;
}

static double try_gap(Survey *survey, const LwLink *gap)
{
    LwPoint way = {(gap->ends[1].y - gap->ends[0].y) / gap->width,
                   (gap->ends[0].x - gap->ends[1].x) / gap->width};
    return try_cut(survey, *gap, lw_point_between(gap->ends[0], gap->ends[1]), way, 0);
}

/* Cuts along x at the height `lane`, or the other way about if `swap`. */
static void try_lane(Survey *survey, int wall, bool swap, double lane)
{
    const LwWalls *walls = survey->enclosure->walls;
    LwBox box = lw_box_swapped(walls->boxes[wall], swap);
    if (lane >= box.y0 && lane <= box.y1)
        try_cut(survey, (LwLink){.walls = {wall, wall}},
                lw_point_swapped((LwPoint){lw_box_centre(box).x, lane}, swap),
                lw_point_swapped((LwPoint){1, 0}, swap), (box.x1 - box.x0) / 2);
}

/* Through its middle, and beside each wall that meets it, since a street may end anywhere on a long wall. */
static void try_wall(Survey *survey, int wall)
{
    const LwWalls *walls = survey->enclosure->walls;
    double room = survey->radius + survey->enclosure->fit.slop;
    int near[MOST_NEIGHBOURS];
    int count = lw_box_tree_collect(walls->tree, lw_box_grown(walls->boxes[wall], room, room), 0, near,
                                    MOST_NEIGHBOURS);
    for (int swap = 0; swap < 2; swap++) {
        try_lane(survey, wall, swap, lw_box_centre(lw_box_swapped(walls->boxes[wall], swap)).y);
        for (int i = 0; i < count; i++) {
            LwBox box = lw_box_swapped(walls->boxes[near[i]], swap);
            try_lane(survey, wall, swap, box.y0 - room);
            try_lane(survey, wall, swap, box.y1 + room);
        }
    }
}

static bool may_go_on(const Survey *survey, const LwWork *work)
{
    return survey->tries < MOST_TRIES && !lw_work_is_cancelled(work);
}

/* Tries the walls that are `chosen`, and their gaps up to `widest`: no wider one leads through. */
static void try_walls(Survey *survey, const bool *chosen, double widest, const LwWork *work)
{
    const LwEnclosure *enclosure = survey->enclosure;
    for (int wall = 0; wall < enclosure->walls->count && may_go_on(survey, work); wall++)
        if (chosen[wall] && lw_walls_get_ref(enclosure->walls, wall).kind != LW_WALL_EDGE)
            try_wall(survey, wall);
    for (guint i = 0; i < enclosure->barriers->len && may_go_on(survey, work); i++) {
        const LwLink *link = &g_array_index(enclosure->barriers, LwLink, i);
        /* Walls that were meant to meet may be a rounding apart. */
        if ((chosen[link->walls[0]] || chosen[link->walls[1]]) && link->width > 2 * enclosure->fit.slop &&
            link->width <= widest + enclosure->fit.slop)
            try_gap(survey, link);
    }
}

static bool crosses_a_ring(const Survey *survey, int cut)
{
    const LwEnclosure *enclosure = survey->enclosure;
    const LwPoint *ends = &g_array_index(survey->points, LwPoint, 2 * cut);
    for (guint i = 0; i < enclosure->rings->len; i++)
        if (lw_ring_parts(enclosure->walls, enclosure->rings->pdata[i], ends[0], ends[1]))
            return true;
    return false;
}

typedef struct {
    double cost; /* from the start */
    int entry;   /* the point by which it is reached, which is an end of a cut */
} Region;

/* Returns the cheapest chain's cost, and its cut across the rings. */
static Cut find_cheapest_chain(Survey *survey, const LwWork *work)
{
    const LwEnclosure *enclosure = survey->enclosure;
    const Cut *cuts = (const Cut *)survey->cuts->data;
    int start = (int)survey->points->len;
    g_array_append_vals(survey->points, &enclosure->start, 1);
    g_array_append_vals(survey->points, enclosure->goals->data, enclosure->goals->len);
    int count = (int)survey->points->len;
    g_autofree int *region_of = lw_ring_finder_group(enclosure->finder, survey->points, work);
    g_autofree Region *regions = g_new0(Region, count);
    for (int i = 0; i < count; i++)
        regions[i] = (Region){i == region_of[start] ? 0 : INFINITY, NO_CUT};
    for (bool improved = true; improved && !lw_work_is_cancelled(work);) {
        improved = false;
        for (int end = 0; end < start; end++) {
            double cost = regions[region_of[end ^ 1]].cost + cuts[end / 2].cost;
            if (cost < regions[region_of[end]].cost) {
                regions[region_of[end]] = (Region){cost, end};
                improved = true;
            }
        }
    }
    Region goal = {INFINITY, NO_CUT};
    for (int i = start + 1; i < count; i++)
        if (regions[region_of[i]].cost < goal.cost)
            goal = regions[region_of[i]];
    for (int end = goal.entry; end != NO_CUT; end = regions[region_of[end ^ 1]].entry)
        if (crosses_a_ring(survey, end / 2))
            return (Cut){cuts[end / 2].through, goal.cost};
    return (Cut){.cost = INFINITY};
}

/* For when no chain was found: the thinnest cut across the rings, or else their wall that is most nearly on
 * the way. */
static LwLink guess_wall(const Survey *survey)
{
    const LwWalls *walls = survey->enclosure->walls;
    Cut best = {.cost = INFINITY};
    for (guint i = 0; i < survey->cuts->len; i++)
        if (g_array_index(survey->cuts, Cut, i).cost < best.cost && crosses_a_ring(survey, (int)i))
            best = g_array_index(survey->cuts, Cut, i);
    if (best.cost < INFINITY)
        return best.through;
    const GArray *ring = survey->enclosure->rings->pdata[0];
    for (guint i = 0; i < ring->len; i++) {
        int wall = g_array_index(ring, LwLink, i).walls[0];
        double cost = get_detour_cost(survey, walls->boxes[wall]);
        if (lw_walls_get_ref(walls, wall).kind == LW_WALL_EDGE)
            cost += walls->spec->size.x + walls->spec->size.y;
        if (cost < best.cost)
            best = (Cut){{.walls = {wall, wall}}, cost};
    }
    return best.through;
}

LwLink lw_find_breach(const LwEnclosure *enclosure, const LwWork *work)
{
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(Cut));
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(LwPoint));
    Survey survey = {enclosure, enclosure->fit.solid + enclosure->fit.slop, 0, cuts, points};
    int count = enclosure->walls->count;
    g_autofree bool *chosen = g_new0(bool, count);
    LwLink pinch = {0};
    for (guint i = 0; i < enclosure->rings->len; i++) {
        const GArray *ring = enclosure->rings->pdata[i];
        for (guint j = 0; j < ring->len; j++) {
            const LwLink *link = &g_array_index(ring, LwLink, j);
            chosen[link->walls[0]] = true;
            pinch = link->width > pinch.width ? *link : pinch;
        }
    }
    /* A way as wide as the rings' widest gap leads right through, even if it bends where no cut can follow.
     */
    double pinch_cost = pinch.width > 2 * enclosure->fit.slop ? try_gap(&survey, &pinch) : INFINITY;
    try_walls(&survey, chosen, pinch.width, work);
    if (count <= MOST_WALLS) {
        for (int wall = 0; wall < count; wall++)
            chosen[wall] = !chosen[wall];
        try_walls(&survey, chosen, pinch.width, work);
    }
    Cut chain = find_cheapest_chain(&survey, work);
    return chain.cost < pinch_cost ? chain.through : pinch_cost < INFINITY ? pinch : guess_wall(&survey);
}

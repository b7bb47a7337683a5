#include "lanes.h"

/* In cable lengths: how far before the gate, and to either side, a flood may reach. What lies beyond counts
 * as shelter. */
static const double LONGEST = 12, WIDEST = 6;
/* The ship's ground is cut this many times finer than the capsule's, as its columns never line up with a box.
 */
enum { COLUMNS_PER_SPACING = 3 };

/* Of LwSpan. */
typedef struct {
    GArray *fits, *undrifted;
} Column;

struct LwLanes {
    const LwTowLimits *limits;
    int angles;
    double spacing;
    LwBox bounds;
    LwGround *ground;
    GPtrArray *slabs; /* of GPtrArray of LwLane */
    GArray *columns;  /* of Column, for the ship; counted back from `first_column` */
    double first_column;
    LwBox *cable_ends; /* per angle: where the ship can be, from a capsule in that vertex's box */
};

LwVertex *lw_vertices_new(int count)
{
    LwVertex *vertices = g_new(LwVertex, count);
    for (int i = 0; i < count; i++) {
        vertices[i].swing = -INFINITY;
        for (int start = 0; start < LW_STARTS; start++)
            vertices[i].deepest[start] = -INFINITY;
    }
    return vertices;
}

static void clear_column(void *data)
{
    Column *column = data;
    g_array_unref(column->fits);
    g_array_unref(column->undrifted);
}

static void free_lane(void *data)
{
    LwLane *lane = data;
    g_clear_pointer(&lane->ahead, g_ptr_array_unref);
    g_clear_pointer(&lane->behind, g_ptr_array_unref);
    g_free(lane->taut);
    for (LwPass pass = 0; pass < LW_PASS_COUNT; pass++)
        g_free(lane->vertices[pass]);
    g_free(lane->stale);
    g_free(lane);
}

/* A quarter turn is a whole number of pitches, so each arc between two vertices lies in their bounding box.
 */
static LwBox *find_cable_ends(double cable, int angles, double spacing)
{
    LwBox *ends = g_new(LwBox, angles);
    for (int i = 0; i < angles; i++) {
        double angle = 2 * G_PI * i / angles;
        ends[i] = lw_box_around((LwPoint){cable * cos(angle), cable * sin(angle)}, 0);
    }
    LwBox first = ends[0], before = ends[angles - 1];
    for (int i = 0; i < angles; i++) {
        LwBox own = ends[i], after = i + 1 < angles ? ends[i + 1] : first;
        ends[i] = lw_box_grown(lw_box_union(lw_box_union(before, own), after), spacing, 0);
        before = own;
    }
    return ends;
}

LwLanes *lw_lanes_new(const LwWorldSpec *spec, const LwTowLimits *limits, LwFrame frame, int angles)
{
    double cable = limits->cable, spacing = lw_steps_get_spacing(limits, angles);
    double margin = cable + 4 * spacing + limits->stride;
    LwBox bounds = {-LONGEST * cable, -WIDEST * cable, 0, WIDEST * cable};
    LwLanes *lanes = g_new(LwLanes, 1);
    *lanes =
        (LwLanes){.limits = limits,
                  .angles = angles,
                  .spacing = spacing,
                  .bounds = bounds,
                  .ground = lw_ground_new(spec, frame, lw_box_grown(bounds, margin, margin), limits->radii),
                  .slabs = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                  .columns = g_array_new(false, false, sizeof(Column)),
                  .first_column = cable + 2 * spacing,
                  .cable_ends = find_cable_ends(cable, angles, spacing)};
    g_array_set_clear_func(lanes->columns, clear_column);
    return lanes;
}

void lw_lanes_free(LwLanes *lanes)
{
    if (!lanes)
        return;
    lw_ground_free(lanes->ground);
    g_ptr_array_unref(lanes->slabs);
    g_array_unref(lanes->columns);
    g_free(lanes->cable_ends);
    g_free(lanes);
}

/* Rounding to a float is within what the radii and the stride allow for. */
static LwDepths depths_of(LwSpan span)
{
    return (LwDepths){(float)span.low, (float)span.high};
}

/* The deepest of the `spans` that are within `reach` of the lane. */
static float find_floor(const GArray *spans, LwSpan lane, double reach)
{
    double floor = -INFINITY;
    for (guint i = 0; i < spans->len; i++)
        if (g_array_index(spans, LwSpan, i).low <= lane.high + reach)
            floor = g_array_index(spans, LwSpan, i).high;
    return (float)floor;
}

static GPtrArray *cut_slab(LwLanes *lanes, int slab)
{
    double x = -slab * lanes->spacing, stride = lanes->limits->stride;
    g_autoptr(GArray) open = g_array_new(false, false, sizeof(LwSpan));
    g_autoptr(GArray) shelters = g_array_new(false, false, sizeof(LwSpan));
    double x0 = x - lanes->spacing, x1 = x + lanes->spacing;
    lw_ground_find_spans(lanes->ground, LW_GROUND_CAPSULE_FITS, x0 - stride, MIN(0, x1) + stride, open);
    lw_ground_find_spans(lanes->ground, LW_GROUND_SHELTERED, x - lanes->spacing / 2 - stride,
                         MIN(0, x + lanes->spacing / 2) + stride, shelters);
    lw_spans_intersect(shelters, open);
    /* The tick that reaches the gate need not be followed by a push. */
    bool last_tick = x1 >= -stride - 2 * lanes->limits->push;
    lw_ground_find_spans(lanes->ground, last_tick ? LW_GROUND_CAPSULE_FITS : LW_GROUND_CAPSULE_PUSHED, x0, x1,
                         open);
    double tick = stride + lanes->limits->push;
    g_autoptr(GArray) tested = g_array_new(false, false, sizeof(LwSpan));
    lw_ground_find_spans(lanes->ground, LW_GROUND_CAPSULE_TESTED, x0 - tick, x1 + tick, tested);
    g_array_append_vals(shelters, &(LwSpan){-INFINITY, x < lanes->bounds.x0 ? INFINITY : lanes->bounds.y0},
                        1);
    g_array_append_vals(shelters, &(LwSpan){lanes->bounds.y1, INFINITY}, 1);

    GPtrArray *found = g_ptr_array_new_with_free_func(free_lane);
    for (guint i = 0; i < open->len; i++) {
        LwSpan span = g_array_index(open, LwSpan, i);
        LwLane *lane = g_new(LwLane, 1);
        *lane = (LwLane){.slab = slab,
                         .depths = depths_of(span),
                         .floor = last_tick ? INFINITY : find_floor(tested, span, tick),
                         .refuge = INFINITY};
        for (guint j = 0; j < shelters->len; j++) {
            LwSpan shelter = g_array_index(shelters, LwSpan, j);
            if (shelter.high + stride >= span.low)
                lane->refuge = MIN(lane->refuge, (float)(shelter.low - stride));
        }
        g_ptr_array_add(found, lane);
    }
    return found;
}

const GPtrArray *lw_lanes_get_slab(LwLanes *lanes, int slab)
{
    while ((int)lanes->slabs->len <= slab)
        g_ptr_array_add(lanes->slabs, cut_slab(lanes, (int)lanes->slabs->len));
    return lanes->slabs->pdata[slab];
}

int lw_lanes_count_slabs(const LwLanes *lanes)
{
    return (int)lanes->slabs->len;
}

/* A ship drifts or not by where it was when the tick began. */
static const Column *get_column(LwLanes *lanes, int index)
{
    double width = lanes->spacing / COLUMNS_PER_SPACING, stride = lanes->limits->stride;
    while ((int)lanes->columns->len <= index) {
        double x1 = lanes->first_column - lanes->columns->len * width;
        Column column = {g_array_new(false, false, sizeof(LwSpan)),
                         g_array_new(false, false, sizeof(LwSpan))};
        lw_ground_find_spans(lanes->ground, LW_GROUND_SHIP_FITS, x1 - width, x1, column.fits);
        lw_ground_find_spans(lanes->ground, LW_GROUND_UNDRIFTED, x1 - width - stride, x1 + stride,
                             column.undrifted);
        for (guint i = 0; i < column.undrifted->len; i++) {
            LwSpan *span = &g_array_index(column.undrifted, LwSpan, i);
            *span = (LwSpan){span->low - stride, span->high + stride};
        }
        lw_spans_merge(column.undrifted);
        lw_spans_intersect(column.undrifted, column.fits);
        g_array_append_val(lanes->columns, column);
    }
    return &g_array_index(lanes->columns, Column, index);
}

/* Widens `hull` to each depth of the lane from which `end` reaches one of the ship's `spans`. */
static void widen_to(LwSpan *hull, const LwLane *lane, const GArray *spans, LwBox end)
{
    for (guint i = 0; i < spans->len; i++) {
        LwSpan ship = g_array_index(spans, LwSpan, i);
        double low = MAX(ship.low - end.y1, lane->depths.low),
               high = MIN(ship.high - end.y0, lane->depths.high);
        if (low <= high)
            *hull = (LwSpan){MIN(hull->low, low), MAX(hull->high, high)};
    }
}

static LwTautDepths find_taut_depths(LwLanes *lanes, const LwLane *lane, LwBox end)
{
    double width = lanes->spacing / COLUMNS_PER_SPACING,
           back = lanes->first_column + lane->slab * lanes->spacing;
    LwSpan any = {INFINITY, -INFINITY}, undrifted = any;
    for (int i = (int)((back - end.x1) / width); i * width < back - end.x0; i++) {
        const Column *column = get_column(lanes, i);
        widen_to(&any, lane, column->fits, end);
        widen_to(&undrifted, lane, column->undrifted, end);
    }
    return (LwTautDepths){depths_of(any), depths_of(undrifted)};
}

static GPtrArray *find_overlapping(LwLanes *lanes, const LwLane *lane, int slab)
{
    GPtrArray *found = g_ptr_array_new();
    const GPtrArray *others = slab >= 0 ? lw_lanes_get_slab(lanes, slab) : NULL;
    for (guint i = 0; others && i < others->len; i++) {
        LwLane *other = others->pdata[i];
        if (other->depths.low <= lane->depths.high && other->depths.high >= lane->depths.low)
            g_ptr_array_add(found, other);
    }
    return found;
}

void lw_lanes_open(LwLanes *lanes, LwLane *lane)
{
    if (lane->taut)
        return;
    lane->ahead = find_overlapping(lanes, lane, lane->slab - 1);
    lane->behind = find_overlapping(lanes, lane, lane->slab + 1);
    lane->stale = g_new0(bool, lanes->angles);
    lane->taut = g_new(LwTautDepths, lanes->angles);
    for (int angle = 0; angle < lanes->angles; angle++)
        lane->taut[angle] = find_taut_depths(lanes, lane, lanes->cable_ends[angle]);
}

gint64 lw_lanes_get_effort(const LwLanes *lanes)
{
    return lw_ground_get_effort(lanes->ground);
}

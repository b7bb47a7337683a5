/* Each inward corner of the area needs a cut, and a chord between two such corners serves both. So the fewest
 * rectangles come from the most chords that do not meet. Level chords meet only upright ones, which makes
 * that the largest independent set of a bipartite graph, found from a matching by König's theorem. */
#include "partition.h"

#include <math.h>

/* About a thousand rectangles that share no edge, which takes a tenth of a second. */
enum { MOST_CELLS = 1 << 22 };
enum { NONE = -1 };

/* A point is the north-west corner of the cell of the same index, and holds the cuts that run east and south
 * from it. An empty border of cells spares every walk a test of its bounds. */
enum { FILLED = 1, CUT_EAST = 2, CUT_SOUTH = 4, TAKEN = 8 };

typedef struct {
    GArray *edges[LW_AXIS_COUNT]; /* of double, ascending */
    int stride[LW_AXIS_COUNT];
    int size;
    guint8 *cells;
} Grid;

typedef struct {
    int from, to; /* points, ascending */
    int partner;  /* the chord of the other axis that it is matched with */
    int reached_from;
    guint visit;
} Chord;

typedef struct {
    GArray *chords[LW_AXIS_COUNT];
    GHashTable *upright_at; /* from a point to the index, plus 1, of the upright chord through it */
    guint visit;
} Graph;

GArray *lw_extent_array_new(void)
{
    return g_array_new(false, false, sizeof(LwExtent));
}

static double widest_gap(LwExtent a, LwExtent b)
{
    return MAX(lw_extent_gap(a, b, LW_AXIS_X), lw_extent_gap(a, b, LW_AXIS_Y));
}

bool lw_extent_overlaps(LwExtent a, LwExtent b)
{
    return widest_gap(a, b) < -LW_SAME_EDGE;
}

bool lw_extent_touches(LwExtent a, LwExtent b)
{
    return widest_gap(a, b) <= LW_SAME_EDGE;
}

bool lw_extent_equal(LwExtent a, LwExtent b)
{
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        if (fabs(a.low[axis] - b.low[axis]) > LW_SAME_EDGE ||
            fabs(a.high[axis] - b.high[axis]) > LW_SAME_EDGE)
            return false;
    return true;
}

LwExtent lw_extent_intersection(LwExtent a, LwExtent b)
{
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        a.low[axis] = MAX(a.low[axis], b.low[axis]);
        a.high[axis] = MIN(a.high[axis], b.high[axis]);
    }
    return a;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static GArray *list_edges(const GArray *boxes, LwAxis axis)
{
    GArray *edges = g_array_sized_new(false, false, sizeof(double), 2 * boxes->len);
    for (guint i = 0; i < boxes->len; i++) {
        g_array_append_val(edges, g_array_index(boxes, LwExtent, i).low[axis]);
        g_array_append_val(edges, g_array_index(boxes, LwExtent, i).high[axis]);
    }
    g_array_sort(edges, compare_doubles);
    double *values = (double *)edges->data;
    guint kept = 1;
    for (guint i = 1; i < edges->len; i++)
        if (values[i] - values[kept - 1] > LW_SAME_EDGE)
            values[kept++] = values[i];
    return g_array_set_size(edges, kept);
}

/* The column or row that starts at that edge. */
static int find_line(const GArray *edges, double value)
{
    guint low = 0, high = edges->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (g_array_index(edges, double, middle) <= value)
            low = middle + 1;
        else
            high = middle;
    }
    return (int)low;
}

static double coordinate_of(const Grid *grid, int point, LwAxis axis)
{
    int width = grid->stride[LW_AXIS_Y];
    return g_array_index(grid->edges[axis], double, (axis == LW_AXIS_X ? point % width : point / width) - 1);
}

static void paint(Grid *grid, LwExtent box, guint8 value)
{
    const GArray *across = grid->edges[LW_AXIS_X], *down = grid->edges[LW_AXIS_Y];
    int west = find_line(across, box.low[LW_AXIS_X]), east = find_line(across, box.high[LW_AXIS_X]);
    int south = find_line(down, box.high[LW_AXIS_Y]);
    for (int row = find_line(down, box.low[LW_AXIS_Y]); row < south; row++)
        memset(&grid->cells[row * grid->stride[LW_AXIS_Y] + west], value, (size_t)(east - west));
}

/* How many of the two cells are filled that lie beside the step from `point` along `axis`. */
static int count_beside(const Grid *grid, int point, LwAxis axis, int way)
{
    int cell = way > 0 ? point : point - grid->stride[axis];
    return (grid->cells[cell] & FILLED) + (grid->cells[cell - grid->stride[!axis]] & FILLED);
}

static bool is_inward_corner(const Grid *grid, int point)
{
    return count_beside(grid, point, LW_AXIS_X, 1) + count_beside(grid, point, LW_AXIS_X, -1) == 3;
}

static guint8 cut_flag(LwAxis axis)
{
    return axis == LW_AXIS_X ? CUT_EAST : CUT_SOUTH;
}

static bool is_on_cut(const Grid *grid, int point, LwAxis axis)
{
    return (grid->cells[point] | grid->cells[point - grid->stride[axis]]) & cut_flag(axis);
}

/* Goes through the area's inside as far as its outline or a cut. */
static int walk_inside(const Grid *grid, int point, LwAxis axis, int way)
{
    do
        point += way * grid->stride[axis];
    while (count_beside(grid, point, axis, way) == 2 && !is_on_cut(grid, point, !axis));
    return point;
}

static void cut_between(Grid *grid, int a, int b, LwAxis axis)
{
    for (int point = MIN(a, b); point < MAX(a, b); point += grid->stride[axis])
        grid->cells[point] |= cut_flag(axis);
}

static Chord *get_chord(const Graph *graph, LwAxis axis, int index)
{
    return &g_array_index(graph->chords[axis], Chord, index);
}

static void find_chords(const Grid *grid, const GArray *corners, Graph *graph, LwAxis axis)
{
    for (guint i = 0; i < corners->len; i++) {
        int from = g_array_index(corners, int, i);
        if (count_beside(grid, from, axis, 1) < 2)
            continue;
        Chord chord = {from, walk_inside(grid, from, axis, 1), NONE, NONE, 0};
        if (!is_inward_corner(grid, chord.to))
            continue;
        g_array_append_val(graph->chords[axis], chord);
        for (int point = from; axis == LW_AXIS_Y && point <= chord.to; point += grid->stride[axis])
            g_hash_table_insert(graph->upright_at, GINT_TO_POINTER(point),
                                GUINT_TO_POINTER(graph->chords[axis]->len));
    }
}

static void swap_along_path(Graph *graph, int upright)
{
    while (upright != NONE) {
        Chord *end = get_chord(graph, LW_AXIS_Y, upright);
        Chord *level = get_chord(graph, LW_AXIS_X, end->reached_from);
        int freed = level->partner;
        end->partner = end->reached_from;
        level->partner = upright;
        upright = freed;
    }
}

/* Marks the chords that alternating paths reach from a level one with no partner. If they reach an upright
 * one with none, the matching grows, and it returns true. */
static bool augment(Graph *graph, int start)
{
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof(int));
    g_array_append_val(queue, start);
    for (guint next = 0; next < queue->len; next++) {
        int index = g_array_index(queue, int, next);
        Chord *level = get_chord(graph, LW_AXIS_X, index);
        level->visit = graph->visit;
        for (int point = level->from; point <= level->to; point++) {
            int crossed = GPOINTER_TO_INT(g_hash_table_lookup(graph->upright_at, GINT_TO_POINTER(point))) - 1;
            Chord *upright = crossed == NONE ? NULL : get_chord(graph, LW_AXIS_Y, crossed);
            if (!upright || upright->visit == graph->visit)
                continue;
            upright->visit = graph->visit;
            upright->reached_from = index;
            if (upright->partner == NONE) {
                swap_along_path(graph, crossed);
                return true;
            }
            g_array_append_val(queue, upright->partner);
        }
    }
    return false;
}

static void cut_chords(Grid *grid, const GArray *corners)
{
    Graph graph = {.upright_at = g_hash_table_new(NULL, NULL)};
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        graph.chords[axis] = g_array_new(false, false, sizeof(Chord));
        find_chords(grid, corners, &graph, axis);
    }
    /* The last round, which adds nothing, leaves the marks that König's theorem asks for. */
    for (bool grew = true; grew;) {
        grew = false;
        graph.visit++;
        for (int i = 0; i < (int)graph.chords[LW_AXIS_X]->len; i++)
            if (get_chord(&graph, LW_AXIS_X, i)->partner == NONE)
                grew |= augment(&graph, i);
    }
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        for (int i = 0; i < (int)graph.chords[axis]->len; i++) {
            const Chord *chord = get_chord(&graph, axis, i);
            if ((chord->visit == graph.visit) == (axis == LW_AXIS_X))
                cut_between(grid, chord->from, chord->to, axis);
        }
        g_array_unref(graph.chords[axis]);
    }
    g_hash_table_unref(graph.upright_at);
}

static int way_inside(const Grid *grid, int corner, LwAxis axis)
{
    return count_beside(grid, corner, axis, 1) == 2 ? 1 : -1;
}

static double measure_outline(const Grid *grid, int corner, LwAxis axis)
{
    int way = -way_inside(grid, corner, axis), end = corner;
    while (count_beside(grid, end, axis, way) == 1)
        end += way * grid->stride[axis];
    return fabs(coordinate_of(grid, end, axis) - coordinate_of(grid, corner, axis));
}

/* Either way gives as many rectangles. Carrying on the shorter side leaves the stouter ones. */
static void cut_from_corner(Grid *grid, int corner)
{
    if (is_on_cut(grid, corner, LW_AXIS_X) || is_on_cut(grid, corner, LW_AXIS_Y))
        return;
    LwAxis axis = measure_outline(grid, corner, LW_AXIS_X) < measure_outline(grid, corner, LW_AXIS_Y)
                      ? LW_AXIS_X
                      : LW_AXIS_Y;
    cut_between(grid, corner, walk_inside(grid, corner, axis, way_inside(grid, corner, axis)), axis);
}

static LwExtent take_piece(Grid *grid, int first)
{
    LwExtent piece;
    int end[LW_AXIS_COUNT];
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        end[axis] = first + grid->stride[axis];
        while ((grid->cells[end[axis]] & (FILLED | cut_flag(!axis))) == FILLED)
            end[axis] += grid->stride[axis];
        piece.low[axis] = coordinate_of(grid, first, axis);
        piece.high[axis] = coordinate_of(grid, end[axis], axis);
    }
    for (int row = first; row < end[LW_AXIS_Y]; row += grid->stride[LW_AXIS_Y])
        for (int column = 0; column < end[LW_AXIS_X] - first; column++)
            grid->cells[row + column] |= TAKEN;
    return piece;
}

static void divide(Grid *grid, GArray *pieces)
{
    g_autoptr(GArray) corners = g_array_new(false, false, sizeof(int));
    for (int point = grid->stride[LW_AXIS_Y] + 1; point < grid->size; point++)
        if (is_inward_corner(grid, point))
            g_array_append_val(corners, point);
    if (corners->len > 1)
        cut_chords(grid, corners);
    for (guint i = 0; i < corners->len; i++)
        cut_from_corner(grid, g_array_index(corners, int, i));
    for (int cell = 0; cell < grid->size; cell++) {
        if ((grid->cells[cell] & (FILLED | TAKEN)) == FILLED) {
            LwExtent piece = take_piece(grid, cell);
            g_array_append_val(pieces, piece);
        }
    }
}

bool lw_partition(const GArray *filled, const GArray *cut, GArray *pieces)
{
    if (filled->len == 0)
        return true;
    g_autoptr(GArray) boxes = g_array_append_vals(lw_extent_array_new(), filled->data, filled->len);
    LwExtent bounds = g_array_index(filled, LwExtent, 0);
    for (guint i = 1; i < filled->len; i++)
        bounds = lw_extent_union(bounds, g_array_index(filled, LwExtent, i));
    for (guint i = 0; cut && i < cut->len; i++) {
        LwExtent within = lw_extent_intersection(bounds, g_array_index(cut, LwExtent, i));
        if (lw_extent_overlaps(bounds, g_array_index(cut, LwExtent, i)))
            g_array_append_val(boxes, within);
    }

    g_autoptr(GArray) across = list_edges(boxes, LW_AXIS_X);
    g_autoptr(GArray) down = list_edges(boxes, LW_AXIS_Y);
    gint64 size = ((gint64)across->len + 1) * (down->len + 1);
    if (size > MOST_CELLS)
        return false;
    g_autofree guint8 *cells = g_malloc0((gsize)size);
    Grid grid = {{across, down}, {1, (int)across->len + 1}, (int)size, cells};
    for (guint i = 0; i < boxes->len; i++)
        paint(&grid, g_array_index(boxes, LwExtent, i), i < filled->len ? FILLED : 0);
    divide(&grid, pieces);
    return true;
}

#include "rectangles.h"

#include <math.h>
#include <stdlib.h>

/* In pixels. Editors save coordinates with rounding errors, but no designer means a gap as small as this. */
static const double SAME_PLACE = 1e-3;

static int count_run(const guint8 *cells, int most)
{
    const guint8 *end = memchr(cells, 0, (gsize)most);
    return end ? (int)(end - cells) : most;
}

/* Takes each run along a row, and as many rows below as are as wide. Erases the cells as it goes. */
static GArray *cover_rows_first(guint8 *cells, int columns, int rows, int most)
{
    g_autoptr(GArray) blocks = g_array_new(false, false, sizeof(LwCellBlock));
    const guint8 *end = cells + (gsize)columns * rows;
    for (guint8 *start = cells; (start = memchr(start, 1, (gsize)(end - start)));) {
        LwCellBlock block = {(int)((start - cells) % columns), (int)((start - cells) / columns), 0, 0};
        block.columns = count_run(start, columns - block.column);
        if ((int)blocks->len == most)
            return NULL;
        for (; block.row + block.rows < rows; block.rows++) {
            guint8 *line = start + (gsize)block.rows * columns;
            if (count_run(line, block.columns) < block.columns)
                break;
            memset(line, 0, (gsize)block.columns);
        }
        g_array_append_val(blocks, block);
    }
    return g_steal_pointer(&blocks);
}

GArray *lw_cells_cover(const guint8 *cells, int columns, int rows, guint8 bit, int most)
{
    enum { BAND = 32 }; /* rows turned together, so that what is read and written stays in the cache */
    gsize count = (gsize)columns * rows;
    g_autofree guint8 *copy = g_malloc0(count + 1);
    for (gsize i = 0; i < count; i++)
        copy[i] = (cells[i] & bit) != 0;
    g_autoptr(GArray) by_rows = cover_rows_first(copy, columns, rows, most);
    if (by_rows && by_rows->len <= 1)
        return g_steal_pointer(&by_rows);

    for (int band = 0; band < rows; band += BAND)
        for (int column = 0; column < columns; column++)
            for (int row = band; row < MIN(band + BAND, rows); row++)
                copy[(gsize)column * rows + row] = (cells[(gsize)row * columns + column] & bit) != 0;
    int turned_columns = rows, turned_rows = columns;
    GArray *by_columns =
        cover_rows_first(copy, turned_columns, turned_rows, by_rows ? (int)by_rows->len - 1 : most);
    if (!by_columns)
        return g_steal_pointer(&by_rows);
    for (guint i = 0; i < by_columns->len; i++) {
        LwCellBlock *block = &g_array_index(by_columns, LwCellBlock, i);
        *block = (LwCellBlock){block->row, block->column, block->rows, block->columns};
    }
    return by_columns;
}

LwSourceRect lw_source_rect_union(LwSourceRect a, LwSourceRect b)
{
    return (LwSourceRect){MIN(a.x0, b.x0), MIN(a.y0, b.y0), MAX(a.x1, b.x1), MAX(a.y1, b.y1)};
}

static int compare(double a, double b)
{
    return (a > b) - (a < b);
}

static int by_band_then_left(const void *first, const void *second)
{
    const LwSourceRect *a = first, *b = second;
    return a->y0 != b->y0   ? compare(a->y0, b->y0)
           : a->y1 != b->y1 ? compare(a->y1, b->y1)
                            : compare(a->x0, b->x0);
}

/* Joins along x, and leaves x and y exchanged, so that a second call joins along y and changes them back. */
static void join_and_turn(GArray *rects)
{
    LwSourceRect *all = (LwSourceRect *)rects->data;
    qsort(all, rects->len, sizeof *all, by_band_then_left);
    guint kept = 0;
    for (guint i = 0; i < rects->len;) {
        LwSourceRect run = all[i++];
        for (;
             i < rects->len && all[i].y0 == run.y0 && all[i].y1 == run.y1 && all[i].x0 <= run.x1 + SAME_PLACE;
             i++)
            run.x1 = MAX(run.x1, all[i].x1);
        all[kept++] = (LwSourceRect){run.y0, run.x0, run.y1, run.x1};
    }
    g_array_set_size(rects, kept);
}

void lw_source_rects_join(GArray *rects)
{
    if (rects->len < 2)
        return;
    join_and_turn(rects);
    join_and_turn(rects);
}

typedef struct {
    double x, y0, y1;
    int part; /* the last that had this as its left side, or -1 */
} Side;

static int by_leading_number(const void *a, const void *b)
{
    return compare(*(const double *)a, *(const double *)b);
}

/* Between two heights of corners the inside runs from each odd side to the next. */
static void fill_band(GArray *parts, Side *sides, guint count, double top, double bottom)
{
    Side *left = NULL;
    for (Side *side = sides; side < sides + count; side++) {
        if (side->y0 > (top + bottom) / 2 || side->y1 <= (top + bottom) / 2)
            continue;
        if (!left) {
            left = side;
            continue;
        }
        LwSourceRect *above = left->part >= 0 ? &g_array_index(parts, LwSourceRect, left->part) : NULL;
        if (above && above->y1 == top && above->x1 == side->x) {
            above->y1 = bottom;
        } else if (side->x - left->x > SAME_PLACE) {
            left->part = (int)parts->len;
            g_array_append_vals(parts, (&(LwSourceRect){left->x, top, side->x, bottom}), 1);
        }
        left = NULL;
    }
}

GArray *lw_polygon_split(const LwSourcePoint *corners, guint count)
{
    g_autofree Side *sides = g_new(Side, count + 1);
    g_autofree double *heights = g_new(double, count + 1);
    guint side_count = 0;
    for (guint i = 0; i < count; i++) {
        LwSourcePoint a = corners[i], b = corners[(i + 1) % count];
        if (fabs(a.x - b.x) > SAME_PLACE && fabs(a.y - b.y) > SAME_PLACE)
            return NULL;
        if (fabs(a.y - b.y) > SAME_PLACE)
            sides[side_count++] = (Side){a.x, MIN(a.y, b.y), MAX(a.y, b.y), -1};
        heights[i] = a.y;
    }
    qsort(sides, side_count, sizeof *sides, by_leading_number);
    qsort(heights, count, sizeof *heights, by_leading_number);
    GArray *parts = g_array_new(false, false, sizeof(LwSourceRect));
    for (guint top = 0, bottom = 1; bottom < count; bottom++) {
        if (heights[bottom] - heights[top] <= SAME_PLACE)
            continue;
        fill_band(parts, sides, side_count, heights[top], heights[bottom]);
        top = bottom;
    }
    lw_source_rects_join(parts);
    return parts;
}

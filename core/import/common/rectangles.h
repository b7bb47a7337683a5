/* Cells, pieces and polygons as a few upright rectangles. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* In the level's own units, such as pixels, which may be too many for a float. */
typedef struct {
    double x0, y0, x1, y1;
} LwSourceRect;

typedef struct {
    int column, row, columns, rows;
} LwCellBlock;

/* Covers the cells that have `bit` with few blocks that do not overlap. Returns an array of LwCellBlock, or
 * NULL if that takes more than `most`. */
GArray *lw_cells_cover(const guint8 *cells, int columns, int rows, guint8 bit, int most);

/* Joins those of an array of LwSourceRect that make one rectangle together. */
void lw_source_rects_join(GArray *rects);
LwSourceRect lw_source_rect_union(LwSourceRect a, LwSourceRect b);

static inline LwSourceRect lw_source_rect_moved(LwSourceRect rect, double x, double y)
{
    return (LwSourceRect){rect.x0 + x, rect.y0 + y, rect.x1 + x, rect.y1 + y};
}

typedef struct {
    double x, y;
} LwSourcePoint;

/* The inside of a polygon, by the even-odd rule, as an array of LwSourceRect. NULL if a side slants. */
GArray *lw_polygon_split(const LwSourcePoint *corners, guint count);

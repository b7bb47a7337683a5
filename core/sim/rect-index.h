/* A grid that lists, for each cell, the rectangles within `reach` of it. */
#pragma once

#include "geometry.h"

/* For what a tick calls: the compiler's own limits would leave some of it out of line. */
#define LW_HOT static inline __attribute__((always_inline))

typedef struct {
    const LwRect *begin, *end;
} LwRectSpan;

typedef struct {
    float reach, cells_per_unit;
    LwVec last_cell; /* its column and row */
    int columns, rows;
    uint32_t *first; /* per cell, and one more, into `rects` */
    LwRect *rects;
} LwRectIndex;

/* Indexes `rects` for points in an arena of `size`. Cells are `cell` wide, or wider where that many would
 * cost too much memory. Returns false if memory runs out. */
bool lw_rect_index_init(LwRectIndex *index, const LwRect *rects, int count, LwVec size, float cell,
                        float reach);
void lw_rect_index_clear(LwRectIndex *index);

LW_HOT int lw_rect_index_column(const LwRectIndex *index, float x)
{
    return (int)lw_clamp(x * index->cells_per_unit, 0, index->last_cell.x);
}

LW_HOT int lw_rect_index_row(const LwRectIndex *index, float y)
{
    return (int)lw_clamp(y * index->cells_per_unit, 0, index->last_cell.y);
}

LW_HOT LwRectSpan lw_rect_index_cell(const LwRectIndex *index, int column, int row)
{
    const uint32_t *first = &index->first[row * index->columns + column];
    return (LwRectSpan){index->rects + first[0], index->rects + first[1]};
}

/* Holds every rectangle within the index's reach of `point`, and perhaps others. */
LW_HOT LwRectSpan lw_rect_index_near(const LwRectIndex *index, LwVec point)
{
    return lw_rect_index_cell(index, lw_rect_index_column(index, point.x), lw_rect_index_row(index, point.y));
}

/* Whether the circle touches any rectangle. The radius may be past the reach. */
bool lw_rect_index_touches(const LwRectIndex *index, LwVec centre, float radius);

/* The index of a world's buildings and low bridges. Its reach is at least each body's radius. */
const LwRectIndex *lw_world_get_walls(const LwWorld *world);

#include "rect-index.h"

#include <stdlib.h>

/* Bounds on memory, whatever the arena's size and however the rectangles overlap. */
enum { MAX_CELLS = 1 << 20, MAX_ENTRIES = 1 << 22 };

/* Far more than the rounding of any coordinate in an arena. */
static const float ROUNDING = 0.01f;

typedef struct {
    int column0, row0, column1, row1;
} CellRange;

static CellRange cells_under(const LwRectIndex *index, LwRect rect)
{
    return (CellRange){lw_rect_index_column(index, rect.x0), lw_rect_index_row(index, rect.y0),
                       lw_rect_index_column(index, rect.x1), lw_rect_index_row(index, rect.y1)};
}

static CellRange cells_in_reach(const LwRectIndex *index, LwRect rect)
{
    return cells_under(index, lw_rect_grown(rect, index->reach + ROUNDING));
}

/* Returns the number of entries. */
static size_t choose_grid(LwRectIndex *index, const LwRect *rects, int count, LwVec size, float cell)
{
    for (index->cells_per_unit = count > 0 ? 1 / cell : 0;; index->cells_per_unit /= 2) {
        float columns = ceilf(size.x * index->cells_per_unit), rows = ceilf(size.y * index->cells_per_unit);
        if (columns * rows > MAX_CELLS)
            continue;
        index->columns = (int)lw_max(1, columns);
        index->rows = (int)lw_max(1, rows);
        index->last_cell = (LwVec){(float)(index->columns - 1), (float)(index->rows - 1)};
        uint64_t entries = 0;
        for (int i = 0; i < count; i++) {
            CellRange cells = cells_in_reach(index, rects[i]);
            entries += (uint64_t)(cells.column1 - cells.column0 + 1) * (cells.row1 - cells.row0 + 1);
        }
        if (entries <= MAX_ENTRIES || entries == (uint64_t)count)
            return (size_t)entries;
    }
}

bool lw_rect_index_init(LwRectIndex *index, const LwRect *rects, int count, LwVec size, float cell,
                        float reach)
{
    *index = (LwRectIndex){.reach = reach};
    size_t entries = choose_grid(index, rects, count, size, cell);
    int cell_count = index->columns * index->rows;
    index->first = calloc((size_t)cell_count + 1, sizeof *index->first);
    index->rects = malloc((entries + 1) * sizeof *index->rects);
    if (!index->first || !index->rects)
        return false;

    for (int i = 0; i < count; i++) {
        CellRange cells = cells_in_reach(index, rects[i]);
        for (int row = cells.row0; row <= cells.row1; row++)
            for (int column = cells.column0; column <= cells.column1; column++)
                index->first[row * index->columns + column]++;
    }
    /* Each cell now gets its end, and is filled backwards to its start. */
    for (int i = 1; i <= cell_count; i++)
        index->first[i] += index->first[i - 1];
    for (int i = 0; i < count; i++) {
        CellRange cells = cells_in_reach(index, rects[i]);
        for (int row = cells.row0; row <= cells.row1; row++)
            for (int column = cells.column0; column <= cells.column1; column++)
                index->rects[--index->first[row * index->columns + column]] = rects[i];
    }
    return true;
}

void lw_rect_index_clear(LwRectIndex *index)
{
    free(index->first);
    free(index->rects);
    *index = (LwRectIndex){0};
}

bool lw_rect_index_touches(const LwRectIndex *index, LwVec centre, float radius)
{
    CellRange cells = cells_under(index, lw_rect_around(centre, lw_max(0, radius - index->reach)));
    for (int row = cells.row0; row <= cells.row1; row++)
        for (int column = cells.column0; column <= cells.column1; column++) {
            LwRectSpan near = lw_rect_index_cell(index, column, row);
            for (const LwRect *rect = near.begin; rect != near.end; rect++)
                if (lw_rect_touches(*rect, centre, radius))
                    return true;
        }
    return false;
}

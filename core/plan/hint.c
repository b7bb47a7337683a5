#include "hint.h"

enum { CELLS_PER_CABLE = 4, REACH = CELLS_PER_CABLE * 3 / 2, ON_LINE = 1000, MOST_SAMPLES = 8192 };
/* Keeps a column or a row of the largest arena within 16 bits. */
static const float LEAST_CELL = 0.1f;

struct LwHint {
    LwRect arena;
    float cell_size;
    GHashTable *nearness; /* by cell: up to ON_LINE, and absent where it would be 0 */
};

static LwVec in_cells(const LwHint *hint, LwVec point)
{
    return lw_scale(lw_rect_nearest(hint->arena, point), 1 / hint->cell_size);
}

static void *key_of(int column, int row)
{
    return GUINT_TO_POINTER((guint)row << 16 | (guint)column);
}

static int nearness_of(const LwHint *hint, int column, int row)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(hint->nearness, key_of(column, row)));
}

static void mark_around(LwHint *hint, LwVec at)
{
    for (int row = MAX(0, (int)at.y - REACH); row <= (int)at.y + REACH; row++)
        for (int column = MAX(0, (int)at.x - REACH); column <= (int)at.x + REACH; column++) {
            float distance = lw_distance(at, (LwVec){(float)column + 0.5f, (float)row + 0.5f});
            int nearness = (int)(ON_LINE * lw_clamp((REACH - distance) / CELLS_PER_CABLE, 0, 1));
            if (nearness > nearness_of(hint, column, row))
                g_hash_table_insert(hint->nearness, key_of(column, row), GINT_TO_POINTER(nearness));
        }
}

LwHint *lw_hint_new(const LwWorldSpec *spec, const GArray *line)
{
    LwHint *hint = g_new(LwHint, 1);
    *hint = (LwHint){{0, 0, spec->size.x, spec->size.y},
                     lw_max(spec->rules.cable_length / CELLS_PER_CABLE, LEAST_CELL),
                     g_hash_table_new(NULL, NULL)};
    const LwVec *points = (const LwVec *)line->data;
    float length = 0;
    for (guint i = 1; i < line->len; i++)
        length += lw_distance(in_cells(hint, points[i - 1]), in_cells(hint, points[i]));
    float spacing = lw_max(1, length / MOST_SAMPLES);
    LwVec marked = in_cells(hint, points[0]);
    mark_around(hint, marked);
    for (guint i = 1; i < line->len; i++)
        for (LwVec to = in_cells(hint, points[i]); lw_distance(marked, to) >= spacing;) {
            marked = lw_along(marked, lw_unit(lw_sub(to, marked)), spacing);
            mark_around(hint, marked);
        }
    mark_around(hint, in_cells(hint, points[line->len - 1]));
    return hint;
}

void lw_hint_free(LwHint *hint)
{
    g_hash_table_unref(hint->nearness);
    g_free(hint);
}

float lw_hint_get_straying(const LwHint *hint, LwVec point)
{
    LwVec at = in_cells(hint, point);
    return 1 - (float)nearness_of(hint, (int)at.x, (int)at.y) / ON_LINE;
}

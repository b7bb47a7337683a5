#include "fill.h"

#include "sim/geometry.h"

static bool crosses_gate(const GArray *gates, LwVec from, LwVec to)
{
    for (guint i = 0; gates && i < gates->len; i++) {
        const LwGate *gate = &g_array_index(gates, LwGate, i);
        if (lw_rect_overlaps(lw_rect_spanning(gate->from, gate->to), lw_rect_spanning(from, to)))
            return true;
    }
    return false;
}

bool fill_reaches(const LwWorld *world, const FloodFill *flood, LwVec start, LwVec goal, float range)
{
    /* A border of points beyond the arena, which are never free, keeps each neighbour in the lattice. */
    LwVec size = lw_world_get_spec(world)->size;
    int columns = (int)(size.x / flood->spacing) + 5, rows = (int)(size.y / flood->spacing) + 5;
    int start_column = (int)(start.x / flood->spacing) + 2, start_row = (int)(start.y / flood->spacing) + 2;
    int points = columns * rows;
    g_autofree bool *seen = g_new0(bool, points);
    g_autofree int *queue = g_new(int, points);
    int count = 0;
    queue[count++] = start_row * columns + start_column;
    seen[queue[0]] = true;
    for (int head = 0; head < count; head++) {
        int column = queue[head] % columns - start_column, row = queue[head] / columns - start_row;
        LwVec at = lw_along(start, (LwVec){(float)column, (float)row}, flood->spacing);
        if (lw_distance(at, goal) <= range)
            return true;
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                int index = queue[head] + down * columns + right;
                LwVec next =
                    lw_along(start, (LwVec){(float)(column + right), (float)(row + down)}, flood->spacing);
                if (!seen[index] && lw_world_is_free(world, next, flood->radius) &&
                    !crosses_gate(flood->gates, at, next)) {
                    seen[index] = true;
                    queue[count++] = index;
                }
            }
        }
    }
    return false;
}

/* Each tick tests every wall near the ship, so a pile of them would make a verdict take hours. */
#include "checker.h"
#include "mission/model/placement.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

enum { MOST_CELLS_A_SIDE = 512 };

typedef struct {
    float cell;
    int columns, rows;
    int *counts;
} WallCounts;

static int line_of(const WallCounts *grid, float coordinate, int lines)
{
    float line = coordinate / grid->cell;
    return line > 0 ? (int)lw_min(line, (float)(lines - 2)) : 0;
}

/* Marks only the corners; running sums fill the rest in, so a large wall costs no more than a small one. */
static void mark(WallCounts *grid, LwRect rect)
{
    int left = line_of(grid, rect.x0, grid->columns), right = line_of(grid, rect.x1, grid->columns) + 1;
    int top = line_of(grid, rect.y0, grid->rows), bottom = line_of(grid, rect.y1, grid->rows) + 1;
    grid->counts[top * grid->columns + left]++;
    grid->counts[top * grid->columns + right]--;
    grid->counts[bottom * grid->columns + left]--;
    grid->counts[bottom * grid->columns + right]++;
}

static int find_fullest_cell(WallCounts *grid)
{
    int fullest = 0;
    for (int row = 0, cell = 0; row < grid->rows; row++) {
        int in_row = 0;
        for (int column = 0; column < grid->columns; column++, cell++) {
            in_row += grid->counts[cell];
            grid->counts[cell] = in_row + (row > 0 ? grid->counts[cell - grid->columns] : 0);
            if (grid->counts[cell] > grid->counts[fullest])
                fullest = cell;
        }
    }
    return fullest;
}

static int by_falling_area(const void *a, const void *b)
{
    const LwObject *first = *(const LwObject *const *)a, *second = *(const LwObject *const *)b;
    float difference = second->width * second->height - first->width * first->height;
    return (difference > 0) - (difference < 0);
}

static bool is_covered(LwRect rect, const GArray *others)
{
    for (guint i = 0; i < others->len; i++)
        if (lw_rect_covers(g_array_index(others, LwRect, i), rect))
            return true;
    return false;
}

static bool is_in_set(const LwObject *object, void *uids)
{
    return g_hash_table_contains(uids, GUINT_TO_POINTER(object->uid));
}

static bool fix_remove_covered(LwMission *mission, const LwProblem *problem, GError **error)
{
    g_autoptr(GHashTable) covered = g_hash_table_new(NULL, NULL);
    /* Buildings go first: one can stand in for a bridge, but not a bridge for it. */
    g_autoptr(GArray) kept = g_array_new(false, false, sizeof(LwRect));
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++) {
        g_autoptr(GPtrArray) walls = g_ptr_array_new();
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            if (lw_rect_overlaps(lw_object_get_rect(lw_mission_get(mission, kind, i)), problem->place))
                g_ptr_array_add(walls, lw_mission_get(mission, kind, i));
        g_ptr_array_sort(walls, by_falling_area);
        for (guint i = 0; i < walls->len; i++) {
            const LwObject *wall = walls->pdata[i];
            LwRect rect = lw_object_get_rect(wall);
            if (is_covered(rect, kept))
                g_hash_table_add(covered, GUINT_TO_POINTER(wall->uid));
            else
                g_array_append_val(kept, rect);
        }
    }
    lw_mission_remove_if(mission, is_in_set, covered);
    return g_hash_table_size(covered) > 0 || lw_fail_fix(error, _("No wall there is hidden under another."));
}

void lw_check_crowding(LwChecker *checker)
{
    const LwMission *mission = checker->mission;
    float side = lw_max(mission->width, mission->height);
    if (lw_mission_count(mission, LW_KIND_BUILDING) + lw_mission_count(mission, LW_KIND_BRIDGE) <=
            LW_MAX_CROWD ||
        !(lw_min(mission->width, mission->height) > 0 && side <= LW_MAX_ARENA))
        return;
    WallCounts grid = {.cell = lw_max(1, side / MOST_CELLS_A_SIDE)};
    grid.columns = (int)(mission->width / grid.cell) + 2;
    grid.rows = (int)(mission->height / grid.cell) + 2;
    int cells = grid.columns * grid.rows;
    g_autofree int *counts = g_new0(int, cells);
    grid.counts = counts;

    const LwRules *rules = &mission->rules;
    float reach = lw_max(2 * lw_max(rules->ship_radius, rules->capsule_radius),
                         (rules->cable_length + rules->cable_stretch) / 2);
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            LwRect near = lw_rect_grown(lw_object_get_rect(lw_mission_get(mission, kind, i)), reach);
            if (lw_rect_overlaps(near, (LwRect){0, 0, mission->width, mission->height}))
                mark(&grid, near);
        }
    }
    int fullest = find_fullest_cell(&grid), column = fullest % grid.columns, row = fullest / grid.columns;
    if (counts[fullest] <= LW_MAX_CROWD)
        return;
    LwVec corner = lw_scale((LwVec){(float)column, (float)row}, grid.cell);
    LwProblem *problem =
        lw_add_problem(checker, _("%d walls are piled on one spot, near (%d, %d); the limit is %d."),
                       counts[fullest], (int)corner.x, (int)corner.y, LW_MAX_CROWD);
    problem->has_place = true;
    problem->place =
        lw_rect_grown((LwRect){corner.x, corner.y, corner.x + grid.cell, corner.y + grid.cell}, reach);
    lw_offer_fix(problem, _("Remove the hidden ones"), fix_remove_covered, 0);
}

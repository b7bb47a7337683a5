#include "openings.h"

#include "wall-graph.h"

#include <glib/gi18n.h>

static void widen_pinch(const LwProposal *proposal, const LwWorldSpec *spec, const LwSeal *seal,
                        GPtrArray *out)
{
    LwRect a = lw_wall_get_rect(spec, seal->walls[0]), b = lw_wall_get_rect(spec, seal->walls[1]);
    bool swap = lw_min(a.x1, b.x1) - lw_max(a.x0, b.x0) < lw_min(a.y1, b.y1) - lw_max(a.y0, b.y0);
    a = lw_rect_swapped_if(a, swap);
    b = lw_rect_swapped_if(b, swap);
    float width = lw_fair_gap_width(&spec->rules), side = swap ? spec->size.x : spec->size.y;
    float middle = (lw_max(a.y0, b.y0) + lw_min(a.y1, b.y1)) / 2;
    float low = lw_clamp(lw_snap(middle - width / 2), 0, side - width);
    LwRect hole = {lw_max(a.x0, b.x0), low, lw_min(a.x1, b.x1), low + width};
    if (hole.x1 - hole.x0 < width) {
        /* Two corners: cut both back. */
        hole.x0 = lw_snap((hole.x0 + hole.x1 - width) / 2);
        hole.x1 = hole.x0 + width;
    }
    /* Where one wall runs on past the other, its face would still pinch the mouth. */
    hole.x0 = lw_clamp(lw_min(a.x0, b.x0), hole.x0 - width, hole.x0);
    hole.x1 = lw_clamp(lw_max(a.x1, b.x1), hole.x1, hole.x1 + width);
    hole = lw_rect_swapped_if(hole, swap);

    g_autoptr(LwProposal) widened = lw_proposal_copy(proposal);
    if (!lw_proposal_carve(widened, hole))
        return;
    LwVec at = lw_rect_centre(hole);
    lw_proposal_note(widened, "widen-channel", _("Widen the gap at (%s, %s) from %s to %s."),
                     lw_rounded_digits(at.x).text, lw_rounded_digits(at.y).text,
                     lw_rounded_digits(seal->gap).text, lw_rounded_digits(width).text);
    g_ptr_array_add(out, g_steal_pointer(&widened));
}

/* Moves `*end` along the passage until it comes out in the open. Returns false if it never does. */
static bool dig_to_daylight(const LwWorld *world, bool swap, float *end, float across, float direction)
{
    float radius = lw_world_get_spec(world)->rules.capsule_radius;
    for (int step = 0; step < (int)(LONGEST_PASSAGE * 4); step++) {
        float along = *end + direction * (radius + 0.05f + (float)step / 4);
        if (lw_world_is_free(world, swap ? (LwVec){across, along} : (LwVec){along, across}, radius)) {
            *end = along;
            return true;
        }
    }
    return false;
}

static void cut_passages(const LwProposal *proposal, const LwWorld *world, LwWallRef wall, GPtrArray *out)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    float width = lw_fair_gap_width(&spec->rules);
    for (int swap = 0; swap < 2 && (wall.kind == LW_WALL_BUILDING || wall.kind == LW_WALL_BRIDGE); swap++) {
        LwRect rect = lw_rect_swapped_if(lw_wall_get_rect(spec, wall), swap);
        float low = lw_snap((rect.y0 + rect.y1 - width) / 2);
        LwRect hole = {rect.x0, low, rect.x1, low + width};
        if (!dig_to_daylight(world, swap, &hole.x0, low + width / 2, -1) ||
            !dig_to_daylight(world, swap, &hole.x1, low + width / 2, 1))
            continue;
        g_autoptr(LwProposal) cut = lw_proposal_copy(proposal);
        if (!lw_proposal_carve(cut, lw_rect_swapped_if(hole, swap)))
            continue;
        LwVec at = lw_rect_centre(lw_wall_get_rect(spec, wall));
        lw_proposal_note(cut, "cut-passage", _("Cut a passage %s wide through the wall at (%s, %s)."),
                         lw_rounded_digits(width).text, lw_rounded_digits(at.x).text,
                         lw_rounded_digits(at.y).text);
        g_ptr_array_add(out, g_steal_pointer(&cut));
    }
}

/* Of LwProposal *: each way to break one seal. NULL if there is no seal. */
static GPtrArray *break_seal(const LwProposal *proposal, const LwWork *work)
{
    g_autoptr(LwWorld) world = lw_mission_compile(proposal->mission);
    g_autoptr(LwSeal) seal = lw_find_seal(world, work);
    if (!seal)
        return NULL;
    GPtrArray *ways = g_ptr_array_new_with_free_func((GDestroyNotify)lw_proposal_free);
    if (seal->walls[0].kind != LW_WALL_NONE && seal->walls[1].kind != LW_WALL_NONE)
        widen_pinch(proposal, lw_world_get_spec(world), seal, ways);
    cut_passages(proposal, world, seal->walls[0], ways);
    cut_passages(proposal, world, seal->walls[1], ways);
    return ways;
}

/* A mission can be sealed in several places. Past the first, only the smallest opening is followed. */
static void open_the_rest(const LwProposal *proposal, const LwWork *work, int seals_left, GPtrArray *opened)
{
    g_autoptr(GPtrArray) ways = break_seal(proposal, work);
    if (!ways) {
        g_ptr_array_add(opened, lw_proposal_copy(proposal));
        return;
    }
    const LwProposal *smallest = NULL;
    for (guint i = 0; i < ways->len; i++) {
        const LwProposal *way = ways->pdata[i];
        if (seals_left == MOST_SEALS)
            open_the_rest(way, work, seals_left - 1, opened);
        else if (!smallest || way->size < smallest->size)
            smallest = way;
    }
    if (smallest && seals_left > 0)
        open_the_rest(smallest, work, seals_left - 1, opened);
}

static int compare_proposals(const void *a, const void *b)
{
    float left = (*(LwProposal *const *)a)->size, right = (*(LwProposal *const *)b)->size;
    return (left > right) - (left < right);
}

GPtrArray *lw_propose_openings(const LwProposal *proposal, const LwWork *work)
{
    GPtrArray *opened = g_ptr_array_new_with_free_func((GDestroyNotify)lw_proposal_free);
    open_the_rest(proposal, work, MOST_SEALS, opened);
    g_ptr_array_sort(opened, compare_proposals);
    return opened;
}

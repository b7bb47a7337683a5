/* Each test is written so that a NaN fails it. */
#include "fence.h"

#include "cover.h"

enum { MOST_ARC_DEPTH = 40, MOST_ARCS = 4096 };
/* Each side at a gate is held against every other. This many pairs take about a second. */
static const gint64 MOST_PAIRS = 200000000;

/* With the wind's axis as y, and wrapping round. */
static LwPoint corner(const LwFenceGround *ground, const LwFence *fence, guint index)
{
    return lw_point_swapped(g_array_index(fence->posts, LwPost, index % fence->posts->len).at, ground->swap);
}

LwBox lw_fence_get_side(const LwFenceGround *ground, const LwFence *fence, guint side)
{
    return lw_box_spanning(corner(ground, fence, side), corner(ground, fence, side + 1));
}

static bool encloses(const LwFenceGround *ground, const LwFence *fence, LwPoint point)
{
    bool odd = false;
    for (guint i = 0; i < fence->posts->len; i++)
        odd ^= lw_segment_crosses_ray(corner(ground, fence, i), corner(ground, fence, i + 1), point);
    return odd;
}

/* Whether the segment meets `cut`, a line along y, anywhere but at the cut's ends. */
static bool meets_cut(LwPoint from, LwPoint to, LwBox cut)
{
    LwBox span = lw_box_spanning(from, to);
    if (span.x0 > cut.x0 || span.x1 < cut.x0)
        return false;
    if (from.x != to.x)
        span.y0 = span.y1 =
            to.x == cut.x0 ? to.y : from.y + (to.y - from.y) * (cut.x0 - from.x) / (to.x - from.x);
    return span.y0 < cut.y1 && span.y1 > cut.y0;
}

static bool stands_clear(const LwFenceGround *ground, const LwFence *fence, guint side)
{
    LwBox cut = lw_fence_get_side(ground, fence, side);
    for (guint i = 0; i < fence->posts->len; i++)
        if (i != side && meets_cut(corner(ground, fence, i), corner(ground, fence, i + 1), cut))
            return false;
    return cut.x0 == cut.x1 && cut.y0 < cut.y1;
}

/* A step across this side would begin or end within half a step of it, and a tick within a stride. */
static bool is_impassable(const LwFenceGround *ground, LwBox side)
{
    double half_step = ground->clearance.step / 2, solid = ground->clearance.solid;
    return lw_cover_is_blocked(ground->spec, lw_box_grown(side, half_step, half_step), solid) ||
           (ground->stride > 0 &&
            lw_cover_is_under_fire(ground->spec, lw_box_grown(side, ground->stride, ground->stride), solid));
}

static bool side_holds(const LwFenceGround *ground, const LwFence *fence, guint side)
{
    const LwPost *post = &g_array_index(fence->posts, LwPost, side);
    LwPoint next = g_array_index(fence->posts, LwPost, (side + 1) % fence->posts->len).at;
    LwBox wall;
    if (post->gate != LW_NO_GATE)
        return stands_clear(ground, fence, side);
    if (post->wall.kind == LW_WALL_NONE)
        return is_impassable(ground, lw_box_spanning(post->at, next));
    return lw_cover_get_wall(ground->spec, post->wall, &wall) &&
           lw_box_distance(wall, post->at) < ground->clearance.hop &&
           lw_box_distance(wall, next) < ground->clearance.hop;
}

bool lw_fence_holds(const LwFenceGround *ground, const LwFence *fence)
{
    gint64 pairs = 0;
    for (guint i = 0; i < fence->posts->len; i++) {
        pairs += g_array_index(fence->posts, LwPost, i).gate == LW_NO_GATE ? 0 : fence->posts->len;
        if (!isfinite(corner(ground, fence, i).x) || !isfinite(corner(ground, fence, i).y) ||
            pairs > MOST_PAIRS)
            return false;
    }
    for (guint i = 0; i < fence->posts->len; i++)
        if (!side_holds(ground, fence, i))
            return false;
    return true;
}

bool lw_fence_is_crossed_forward(const LwFenceGround *ground, const LwFence *fence, guint side, LwPoint start)
{
    /* A point on a side counts as lying just beyond it, toward growing x. */
    return encloses(ground, fence, lw_box_centre(lw_fence_get_side(ground, fence, side))) !=
           encloses(ground, fence, lw_point_swapped(start, ground->swap));
}

static bool passes_within(const LwFenceGround *ground, const LwFence *fence, LwPoint point, double radius)
{
    for (guint i = 0; i < fence->posts->len; i++) {
        LwPoint from = corner(ground, fence, i), to = corner(ground, fence, i + 1);
        double x = to.x - from.x, y = to.y - from.y, squared = x * x + y * y;
        double share = squared > 0 ? ((point.x - from.x) * x + (point.y - from.y) * y) / squared : 0;
        share = CLAMP(share, 0, 1);
        if (lw_point_distance(point, (LwPoint){from.x + share * x, from.y + share * y}) <= radius)
            return true;
    }
    return false;
}

/* With the wind's axis as y. */
typedef struct {
    const LwFenceGround *ground;
    const GPtrArray *fences;
    LwPoint start, centre;
    double radius;
    int arcs_left;
} Rim;

static bool arc_is_cut_off(Rim *rim, double angle, int depth)
{
    const LwFenceGround *ground = rim->ground;
    double half = ldexp(G_PI, -depth), radius = rim->radius;
    LwPoint middle = {rim->centre.x + radius * cos(angle), rim->centre.y + radius * sin(angle)};
    for (guint i = 0; i < rim->fences->len; i++) {
        const LwFence *fence = rim->fences->pdata[i];
        if (encloses(ground, fence, middle) != encloses(ground, fence, rim->start) &&
            !passes_within(ground, fence, middle, radius * half))
            return true;
    }
    if (lw_cover_is_blocked(ground->spec, lw_box_swapped(lw_box_around(middle, radius * half), ground->swap),
                            ground->clearance.hop))
        return true;
    return depth < MOST_ARC_DEPTH && --rim->arcs_left > 0 &&
           arc_is_cut_off(rim, angle - half / 2, depth + 1) &&
           arc_is_cut_off(rim, angle + half / 2, depth + 1);
}

bool lw_fences_cut_off(const LwFenceGround *ground, const GPtrArray *fences, LwPoint start, LwPoint centre,
                       double radius)
{
    Rim rim = {
        ground, fences,   lw_point_swapped(start, ground->swap), lw_point_swapped(centre, ground->swap),
        radius, MOST_ARCS};
    for (guint i = 0; i < fences->len; i++)
        if (passes_within(ground, fences->pdata[i], rim.start, 0))
            return false;
    return lw_point_distance(start, centre) > radius && arc_is_cut_off(&rim, 0, 0);
}

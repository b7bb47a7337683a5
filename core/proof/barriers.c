#include "barriers.h"

#include "checker/cover.h"

/* A blockade in a pile of walls is linked to so many of them. */
enum { MOST_NEIGHBOURS = 256 };

static bool is_blockade(const LwWalls *walls, int wall)
{
    return lw_walls_get_ref(walls, wall).kind == LW_WALL_BLOCKADE;
}

void lw_link_blockades(const LwWalls *walls, LwBodyFit clearance, GArray *links)
{
    double depth = walls->blockade_depth;
    for (int i = walls->count - 1; is_blockade(walls, i); i--) {
        LwBox own = walls->boxes[i];
        int near[MOST_NEIGHBOURS + LW_MAX_BLOCKADES];
        int count = lw_box_tree_collect(walls->tree, lw_box_grown(own, clearance.solid, clearance.solid), 0,
                                        near, MOST_NEIGHBOURS);
        for (int j = i + 1; j < walls->count; j++)
            near[count++] = j;
        for (int j = 0; j < count; j++) {
            LwLink link = lw_walls_get_link(walls, i, near[j]);
            LwBox line = lw_box_swapped(lw_box_spanning(link.ends[0], link.ends[1]), walls->swapped);
            if (link.width <= 2 * depth + clearance.solid &&
                lw_cover_is_under_fire(walls->spec,
                                       lw_box_grown(line, depth - clearance.slop, depth - clearance.slop),
                                       clearance.solid))
                g_array_append_val(links, link);
        }
    }
}

static bool same_posts(const GArray *a, const GArray *b)
{
    for (guint i = 0; a->len == b->len && i < a->len; i++) {
        const LwPost *left = &g_array_index(a, LwPost, i), *right = &g_array_index(b, LwPost, i);
        if (left->at.x != right->at.x || left->at.y != right->at.y || left->gate != right->gate)
            return false;
    }
    return a->len == b->len;
}

void lw_certificate_add_ring(LwCertificate *certificate, const LwWalls *walls, const GArray *ring, double hop,
                             int capsule, LwCompass toward, LwGateFinder find_gate, void *data)
{
    g_autoptr(GArray) posts = g_array_new(false, false, sizeof(LwPost));
    for (guint i = 0; i < ring->len; i++) {
        const LwLink *link = &g_array_index(ring, LwLink, i);
        LwPoint at = lw_point_between(link->ends[0], link->ends[1]);
        bool to_blockade = is_blockade(walls, link->walls[1]);
        if (link->tag != LW_NO_TAG || link->width >= 2 * hop || to_blockade ||
            is_blockade(walls, link->walls[0])) {
            LwPost crossing = {.at = lw_point_swapped(link->ends[0], walls->swapped),
                               .gate = link->tag == LW_NO_TAG ? LW_NO_GATE : find_gate(ring, link, data)};
            g_array_append_val(posts, crossing);
            at = link->ends[1];
        }
        LwPost post = {lw_point_swapped(at, walls->swapped),
                       to_blockade ? (LwWallRef){LW_WALL_NONE, 0} : lw_walls_get_ref(walls, link->walls[1]),
                       LW_NO_GATE};
        g_array_append_val(posts, post);
    }
    uint32_t capsules = capsule == LW_NO_CAPSULE ? 0 : 1u << capsule;
    for (guint i = 0; i < certificate->fences->len; i++) {
        LwFence *known = &g_array_index(certificate->fences, LwFence, i);
        if (known->toward == toward && same_posts(known->posts, posts)) {
            known->capsules |= capsules;
            return;
        }
    }
    LwFence fence = {capsules, toward, g_steal_pointer(&posts)};
    g_array_append_val(certificate->fences, fence);
}

#include "site.h"

#include "sim/geometry.h"

#define BANK 18.0f
/* Clutter keeps this far from the witness's line, which leaves a capsule room to cut corners. */
#define LANE 2.5f

static float tidy(double value)
{
    return (float)(round(value * 1000) / 1000);
}

float lw_site_pick(LwSite *site, float low, float high)
{
    return (float)g_rand_int_range(site->rand, (int)lroundf(low * 20), (int)lroundf(high * 20) + 1) / 20;
}

LwObject *lw_site_put(LwMission *mission, LwKind kind, LwRect rect)
{
    LwObject *object = lw_mission_add(mission, kind);
    object->x = tidy(rect.x0);
    object->y = tidy(rect.y0);
    object->width = tidy(rect.x1 - rect.x0);
    object->height = tidy(rect.y1 - rect.y0);
    return object;
}

void lw_site_begin_barrier(LwSite *site, float thickness)
{
    site->west = site->east + BANK + lw_site_pick(site, 0, 4);
    site->east = site->west + thickness;
    site->y = 0;
}

void lw_site_stack(LwSite *site, LwKind kind, float depth)
{
    lw_site_put(site->mission, kind, (LwRect){site->west, site->y, site->east, site->y + depth});
    site->y += depth;
}

float lw_site_skip(LwSite *site, float depth)
{
    site->y += depth;
    return site->y - depth / 2;
}

float lw_site_stack_channel(LwSite *site, float width)
{
    const LwRules *rules = &site->mission->rules;
    float least = lw_max(rules->shadow_length, rules->cable_length) + 0.3f;
    lw_site_stack(site, LW_KIND_BRIDGE, lw_site_pick(site, least, least + 1));
    float middle = lw_site_skip(site, width);
    lw_site_stack(site, LW_KIND_BRIDGE, lw_site_pick(site, least, least + 1));
    return middle;
}

void lw_site_cross_by(LwSite *site, const LwVec *points, int count)
{
    LwVec before = {site->west - LW_SITE_RUN_UP, points[0].y};
    LwVec after = {site->east + LW_SITE_RUN_UP + 2, points[count - 1].y};
    g_array_append_val(site->crossing, before);
    g_array_append_vals(site->crossing, points, count);
    g_array_append_val(site->crossing, after);
}

void lw_site_cross_at(LwSite *site, float y)
{
    lw_site_cross_by(site, &(LwVec){site->west - LW_SITE_RUN_UP + 1, y}, 1);
}

void lw_site_end_barrier(LwSite *site)
{
    lw_site_stack(site, LW_KIND_BUILDING, lw_site_pick(site, 3, 7));
    LwRect barrier = {site->west, 0, site->east, site->y};
    g_array_append_val(site->barriers, barrier);
    site->mission->height = lw_max(site->mission->height, tidy(site->y));
}

static void close_barriers(LwSite *site)
{
    LwMission *mission = site->mission;
    for (guint i = 0; i < site->barriers->len; i++) {
        LwRect *barrier = &g_array_index(site->barriers, LwRect, i);
        if (barrier->y1 < mission->height - 0.01f)
            lw_site_put(mission, LW_KIND_BUILDING,
                        (LwRect){barrier->x0, barrier->y1, barrier->x1, mission->height});
        barrier->y1 = mission->height;
        if (!site->open_sky && !site->own_zones)
            lw_site_put(mission, LW_KIND_ZONE, *barrier);
    }
}

static GArray *trace_witness(const LwSite *site, LwVec port, LwVec capsule)
{
    const LwVec *crossing = (LwVec *)site->crossing->data;
    LwVec leave[] = {port, {crossing[0].x, port.y}};
    LwVec arrive[] = {{crossing[site->crossing->len - 1].x, capsule.y}, capsule};
    GArray *way = g_array_new(FALSE, FALSE, sizeof(LwVec));
    g_array_append_vals(way, leave, 2);
    g_array_append_vals(way, crossing, site->crossing->len);
    return g_array_append_vals(way, arrive, 2);
}

static bool is_spare_ground(const LwSite *site, LwRect block)
{
    for (guint i = 0; i < site->barriers->len; i++)
        if (lw_rect_overlaps(block, lw_rect_grown(g_array_index(site->barriers, LwRect, i), 3)))
            return false;
    for (GArray *const *way = site->level->witness; *way; way++) {
        const LwVec *points = (LwVec *)(*way)->data;
        for (guint i = 1; i < (*way)->len; i++)
            if (lw_rect_overlaps(block, lw_rect_grown(lw_rect_spanning(points[i - 1], points[i]), LANE)))
                return false;
    }
    return true;
}

static void scatter_clutter(LwSite *site)
{
    LwMission *mission = site->mission;
    for (int i = 0; i < site->clutter; i++) {
        float width = lw_site_pick(site, 1, 4), height = lw_site_pick(site, 1, 4);
        float x = lw_site_pick(site, 0, mission->width - width - 0.05f);
        float y = lw_site_pick(site, 0, mission->height - height - 0.05f);
        LwKind kind = g_rand_int_range(site->rand, 0, 5) ? LW_KIND_BUILDING : LW_KIND_BRIDGE;
        LwRect block = {x, y, x + width, y + height};
        if (is_spare_ground(site, block))
            lw_site_put(mission, kind, block);
    }
}

void lw_site_finish(LwSite *site)
{
    LwMission *mission = site->mission;
    mission->width = tidy(site->east + BANK + lw_site_pick(site, 1, 5));
    close_barriers(site);

    /* Everything stays near the north end, so that a detour at the south end is a long one. */
    float south = lw_min(mission->height, 32) - 4;
    LwVec port = {lw_site_pick(site, 4.5f, 6), lw_site_pick(site, 4, south)};
    lw_site_put(mission, LW_KIND_PORT, lw_rect_around(port, 0));
    lw_site_put(mission, LW_KIND_SHIP, lw_rect_around(port, 0));
    int capsules = g_rand_int_range(site->rand, 1, 4);
    float band = (south - 4) / (float)capsules;
    for (int i = 0; i < capsules; i++) {
        LwVec at = {mission->width - lw_site_pick(site, 3.5f, 5.5f),
                    lw_site_pick(site, 4 + band * (float)i, 4 + band * ((float)i + 0.6f))};
        lw_site_put(mission, LW_KIND_CAPSULE, lw_rect_around(at, 0));
        if (site->crossing->len)
            site->level->witness[i] = trace_witness(site, port, at);
    }
    if (site->crossing->len)
        scatter_clutter(site);
}

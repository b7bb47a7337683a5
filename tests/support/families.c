/* How each family is built, and why its truth holds.
 *
 * A gated level rests on the strip bound, which shuts a channel up to 1.9 wide at wind 4 within 37 ticks. It
 * can be won because its witness is clean in still air, and a capsule that is let go is safe from any gust.
 * A planted shortcut rests on its witness, which the tests fly from every start time. */
#include "site.h"

#include "sim/geometry.h"

static void begin(LwSite *site, float thinnest, float thickest)
{
    lw_site_begin_barrier(site, lw_site_pick(site, thinnest, thickest));
    lw_site_stack(site, LW_KIND_BUILDING, lw_site_pick(site, 3, 8));
}

static void end(LwSite *site)
{
    lw_site_end_barrier(site);
    lw_site_finish(site);
}

static float stack_gated_channel(LwSite *site)
{
    return lw_site_stack_channel(site, lw_site_pick(site, 1.45f, 1.85f));
}

/* ---- Gated ---- */

static void build_channel(LwSite *site)
{
    begin(site, 11, 16);
    lw_site_cross_at(site, stack_gated_channel(site));
    end(site);
}

static void build_several_channels(LwSite *site)
{
    begin(site, 11, 16);
    lw_site_cross_at(site, stack_gated_channel(site));
    for (int more = g_rand_int_range(site->rand, 1, 4); more > 0; more--) {
        if (g_rand_boolean(site->rand))
            lw_site_stack(site, LW_KIND_BUILDING, lw_site_pick(site, 2, 6));
        stack_gated_channel(site);
    }
    end(site);
}

static void build_series(LwSite *site)
{
    for (int more = g_rand_int_range(site->rand, 1, 3); more > 0; more--) {
        begin(site, 11, 14);
        lw_site_cross_at(site, stack_gated_channel(site));
        lw_site_end_barrier(site);
    }
    build_channel(site);
}

/* Two legs across the wind, joined by a shaft along it that overshoots both, to leave room to turn. */
static void build_bends(LwSite *site)
{
    begin(site, 27, 31);
    float width = lw_site_pick(site, 1.6f, 1.85f), top = site->y;
    float shaft_west = site->west + lw_site_pick(site, 11, 12);
    float shaft_east = shaft_west + lw_site_pick(site, 3.6f, 4.2f), shaft = (shaft_west + shaft_east) / 2;
    float upper = top + 4 + width / 2, lower = upper + lw_site_pick(site, 6, 9);
    site->y = lower + width / 2 + 4;
    const LwRect bridges[] = {{site->west, top, shaft_west, upper - width / 2},
                              {site->west, upper + width / 2, shaft_west, site->y},
                              {shaft_east, top, site->east, lower - width / 2},
                              {shaft_east, lower + width / 2, site->east, site->y}};
    for (guint i = 0; i < G_N_ELEMENTS(bridges); i++)
        lw_site_put(site->mission, LW_KIND_BRIDGE, bridges[i]);
    const LwVec way[] = {{shaft_east - 0.6f, upper},     {shaft_east - 0.6f, upper - 2.2f}, {shaft, upper},
                         {shaft_west + 0.6f, lower - 1}, {shaft_west + 0.6f, lower},        {shaft, lower}};
    lw_site_cross_by(site, way, G_N_ELEMENTS(way));
    end(site);
}

static void build_cluttered(LwSite *site)
{
    site->clutter = 260;
    build_several_channels(site);
}

static void build_open_sky(LwSite *site)
{
    site->open_sky = true;
    build_channel(site);
}

static void build_long_channel(LwSite *site)
{
    begin(site, 30, 55);
    lw_site_cross_at(site, stack_gated_channel(site));
    end(site);
}

/* Both guns cover so little of the witness's way that it can be passed between two shots. */
static void build_guns(LwSite *site)
{
    site->clutter = 0;
    build_channel(site);
    LwVec before = g_array_index(site->crossing, LwVec, 0);
    LwRect band = {before.x - 4, 0, before.x - 2, site->mission->height};
    LwObject *blockade = lw_site_put(site->mission, LW_KIND_BLOCKADE, band);
    blockade->period = lw_site_pick(site, 6, 10);
    blockade->offset = lw_site_pick(site, 0, 5);
    LwVec beside = {site->east + 4.5f, before.y - 4};
    LwObject *turret = lw_site_put(site->mission, LW_KIND_TURRET, lw_rect_around(beside, 0));
    turret->range = 4.6f;
    turret->period = lw_site_pick(site, 3, 4);
}

/* The strip bound: how far along a channel an unhurt capsule can get in one gust. */
static float bound_advance(const LwMission *mission, float width)
{
    const LwRules *rules = &mission->rules;
    float wind = mission->wind.speed,
          fastest = rules->tow_speed * rules->boost_factor + rules->ship_drift * wind;
    float below_ship = rules->capsule_radius - rules->ship_radius;
    for (int tick = 1; tick < 120; tick++) {
        below_ship += wind * LW_DT;
        if (below_ship > width - rules->capsule_radius - rules->ship_radius)
            return (float)tick * (fastest + wind) * LW_DT;
        float share = below_ship / rules->cable_length;
        below_ship -= (fastest + wind * share) * LW_DT * share;
    }
    return INFINITY;
}

static void draw_rules(LwSite *site)
{
    LwRules *rules = &site->mission->rules;
    rules->ship_radius = lw_site_pick(site, 0.3f, 0.5f);
    rules->capsule_radius = lw_site_pick(site, rules->ship_radius, 0.65f);
    rules->cable_length = lw_site_pick(site, 1.6f, 2.6f);
    rules->hook_range = lw_site_pick(site, 1, 1.6f);
    rules->cable_drag = lw_site_pick(site, 0.2f, 0.8f);
    rules->cruise_speed = lw_site_pick(site, 4, 7);
    rules->tow_speed = lw_site_pick(site, 2.6f, 4);
    rules->boost_factor = lw_site_pick(site, 1, 1.9f);
    rules->acceleration = lw_site_pick(site, 8, 20);
    rules->sweep_step = lw_site_pick(site, 0.05f, 0.15f);
    rules->impact_speed = lw_site_pick(site, 1.6f, 3);
    rules->ship_drift = lw_site_pick(site, 0, 0.4f);
    rules->shadow_length = lw_site_pick(site, 2, 5);
    rules->dock_radius = lw_site_pick(site, 1.6f, 2.4f);
    rules->dock_time = lw_site_pick(site, 0.2f, 0.8f);
    rules->reconnect_time = lw_site_pick(site, 0.4f, 1.4f);
    LwWind *wind = &site->mission->wind;
    wind->speed = lw_site_pick(site, 3, 5.5f);
    wind->calm = lw_site_pick(site, 3, 7);
    wind->gust = lw_site_pick(site, 3, 6);
    wind->lull = lw_site_pick(site, 1, 3);
}

static void build_random_rules(LwSite *site)
{
    float width;
    do {
        draw_rules(site);
        width = 2 * site->mission->rules.capsule_radius + lw_site_pick(site, 0.5f, 0.9f);
    } while (bound_advance(site->mission, width) > 4);
    begin(site, 14, 17);
    lw_site_cross_at(site, lw_site_stack_channel(site, width));
    end(site);
}

/* ---- Planted shortcuts ---- */

static void plant_detour(LwSite *site, float distance, float width)
{
    begin(site, 11, 16);
    stack_gated_channel(site);
    lw_site_stack(site, LW_KIND_BUILDING, distance);
    lw_site_cross_at(site, lw_site_skip(site, width));
    end(site);
}

static void build_sheltered_detour(LwSite *site)
{
    float distance = lw_site_pick(site, 3, 12);
    plant_detour(site, distance, lw_site_pick(site, 1.6f, 3.4f));
}

static void build_far_detour(LwSite *site)
{
    site->clutter = 60;
    float distance = lw_site_pick(site, 50, 100);
    plant_detour(site, distance, lw_site_pick(site, 1.6f, 3.4f));
}

static void build_tight_gap(LwSite *site)
{
    float distance = lw_site_pick(site, 3, 12);
    plant_detour(site, distance, lw_site_pick(site, 1.1f, 1.25f));
}

/* Wider than the cable lets the capsule swing, either way. */
static void build_wide_second(LwSite *site)
{
    begin(site, 11, 16);
    stack_gated_channel(site);
    lw_site_cross_at(site, lw_site_stack_channel(site, lw_site_pick(site, 5.5f, 7)));
    end(site);
}

static void build_upwind_lane(LwSite *site)
{
    site->mission->wind.reverses = false;
    site->mission->wind.speed = 4;
    site->level->witness_boosts = true;
    begin(site, 11, 16);
    float width = lw_site_pick(site, 2.7f, 3);
    lw_site_cross_at(site, lw_site_stack_channel(site, width) - width / 2 + 0.6f);
    end(site);
}

static void build_weak_wind(LwSite *site)
{
    site->mission->wind.speed = lw_site_pick(site, 0.2f, 0.5f);
    begin(site, 11, 16);
    lw_site_cross_at(site, lw_site_stack_channel(site, lw_site_pick(site, 1.8f, 2)));
    end(site);
}

/* Two blocks that meet corner to corner, `gap` apart along each axis. Returns the middle of the gap. */
static LwVec stack_corners(LwSite *site, float gap)
{
    LwVec corner = {site->west + lw_site_pick(site, 5, 6), site->y + 9};
    lw_site_put(site->mission, LW_KIND_BUILDING, (LwRect){site->west, site->y, corner.x, corner.y});
    site->y = corner.y + 8;
    lw_site_put(site->mission, LW_KIND_BUILDING,
                (LwRect){corner.x + gap, corner.y + gap, site->east, site->y});
    return (LwVec){corner.x + gap / 2, corner.y + gap / 2};
}

static void blow_down_to_here(LwSite *site)
{
    site->own_zones = true;
    lw_site_put(site->mission, LW_KIND_ZONE, (LwRect){site->west, 0, site->east, site->y});
}

static void build_diagonal_gap(LwSite *site)
{
    begin(site, 12, 16);
    stack_gated_channel(site);
    blow_down_to_here(site);
    LwVec gap = stack_corners(site, lw_site_pick(site, 0.85f, 1.2f));
    lw_site_cross_by(site, (LwVec[]){{gap.x - 4, gap.y + 4}, {gap.x + 6, gap.y - 6}}, 2);
    end(site);
}

/* A street that steps aside at each block, so that no straight line runs through it. */
static void build_winding_shadows(LwSite *site)
{
    static const float steps[] = {0, 1.2f, 2.4f, 1.2f, 0};
    enum { BLOCKS = G_N_ELEMENTS(steps) };
    const float street = 3.2f, block = lw_site_pick(site, 4, 5);
    begin(site, block * BLOCKS, block * BLOCKS);
    stack_gated_channel(site);
    float top = site->y, north = top + lw_site_pick(site, 2, 6);
    site->y = north + street + 4;
    LwVec way[BLOCKS];
    for (int i = 0; i < BLOCKS; i++) {
        float x = site->west + block * (float)i, y = north + steps[i];
        lw_site_put(site->mission, LW_KIND_BUILDING, (LwRect){x, top, x + block, y});
        lw_site_put(site->mission, LW_KIND_BUILDING, (LwRect){x, y + street, x + block, site->y});
        way[i] = (LwVec){x + block / 2, y + street / 2};
    }
    lw_site_cross_by(site, way, BLOCKS);
    end(site);
}

static void build_zone_gap(LwSite *site)
{
    begin(site, 11, 16);
    stack_gated_channel(site);
    blow_down_to_here(site);
    lw_site_cross_at(site, stack_gated_channel(site));
    float from = site->y;
    stack_gated_channel(site);
    lw_site_put(site->mission, LW_KIND_ZONE, (LwRect){site->west, from, site->east, site->y});
    end(site);
}

static void plant_shadowed_channel(LwSite *site, LwKind rails, float thinnest, float thickest)
{
    begin(site, 11, 16);
    lw_site_stack(site, rails, lw_site_pick(site, thinnest, thickest));
    lw_site_cross_at(site, lw_site_skip(site, lw_site_pick(site, 1.5f, 1.85f)));
    lw_site_stack(site, rails, lw_site_pick(site, thinnest, thickest));
    end(site);
}

static void build_tall_rails(LwSite *site)
{
    plant_shadowed_channel(site, LW_KIND_BUILDING, 3.8f, 6);
}

static void build_long_shadow(LwSite *site)
{
    plant_shadowed_channel(site, LW_KIND_BRIDGE, 1.2f, 1.6f);
}

static void build_wind_along(LwSite *site)
{
    site->mission->wind.toward = g_rand_boolean(site->rand) ? LW_EAST : LW_WEST;
    site->mission->wind.speed = lw_site_pick(site, 3, 4);
    build_channel(site);
}

/* ---- Sealed: a capsule needs 0.9566, even hopping between two corners. ---- */

static void build_pinched(LwSite *site)
{
    begin(site, 11, 16);
    lw_site_stack_channel(site, lw_site_pick(site, 0.5f, 0.95f));
    end(site);
}

static void build_diagonal_pinch(LwSite *site)
{
    begin(site, 12, 16);
    stack_corners(site, lw_site_pick(site, 0.4f, 0.65f));
    end(site);
}

static void build_walled_off(LwSite *site)
{
    begin(site, 11, 16);
    lw_site_stack(site, LW_KIND_BRIDGE, lw_site_pick(site, 9, 12));
    end(site);
}

static void build_courtyard(LwSite *site)
{
    site->clutter = 0;
    begin(site, 11, 16);
    stack_gated_channel(site);
    end(site);
    LwRect capsule = lw_object_get_rect(&g_array_index(site->mission->objects[LW_KIND_CAPSULE], LwObject, 0));
    LwRect in = lw_rect_grown(capsule, 1), out = lw_rect_grown(capsule, 1.4f);
    const LwRect walls[] = {{out.x0, out.y0, out.x1, in.y0},
                            {out.x0, in.y1, out.x1, out.y1},
                            {out.x0, in.y0, in.x0, in.y1},
                            {in.x1, in.y0, out.x1, in.y1}};
    for (guint i = 0; i < G_N_ELEMENTS(walls); i++)
        lw_site_put(site->mission, LW_KIND_BUILDING, walls[i]);
    for (int i = lw_mission_count(site->mission, LW_KIND_CAPSULE) - 1; i > 0; i--) {
        const LwObject *other = lw_mission_get(site->mission, LW_KIND_CAPSULE, i);
        if (lw_rect_touches(out, lw_object_get_position(other), site->mission->rules.capsule_radius))
            lw_mission_remove(site->mission, other->uid);
    }
}

static void build_borderline(LwSite *site)
{
    site->mission->wind.speed = lw_site_pick(site, 2.5f, 4.5f);
    begin(site, 3, 12);
    lw_site_cross_at(site, lw_site_stack_channel(site, lw_site_pick(site, 1.7f, 2.7f)));
    end(site);
}

static const struct {
    const char *name;
    LwTruth truth;
    void (*build)(LwSite *site);
} families[LW_FAMILY_COUNT] = {
    [LW_FAMILY_CHANNEL] = {"channel", LW_TRUTH_GATED, build_channel},
    [LW_FAMILY_SEVERAL_CHANNELS] = {"several-channels", LW_TRUTH_GATED, build_several_channels},
    [LW_FAMILY_SERIES] = {"series", LW_TRUTH_GATED, build_series},
    [LW_FAMILY_BENDS] = {"bends", LW_TRUTH_GATED, build_bends},
    [LW_FAMILY_CLUTTERED] = {"cluttered", LW_TRUTH_GATED, build_cluttered},
    [LW_FAMILY_OPEN_SKY] = {"open-sky", LW_TRUTH_GATED, build_open_sky},
    [LW_FAMILY_LONG_CHANNEL] = {"long-channel", LW_TRUTH_GATED, build_long_channel},
    [LW_FAMILY_GUNS] = {"guns", LW_TRUTH_GATED, build_guns},
    [LW_FAMILY_RANDOM_RULES] = {"random-rules", LW_TRUTH_GATED, build_random_rules},
    [LW_FAMILY_SHELTERED_DETOUR] = {"sheltered-detour", LW_TRUTH_SHORTCUT, build_sheltered_detour},
    [LW_FAMILY_FAR_DETOUR] = {"far-detour", LW_TRUTH_SHORTCUT, build_far_detour},
    [LW_FAMILY_WIDE_SECOND] = {"wide-second", LW_TRUTH_SHORTCUT, build_wide_second},
    [LW_FAMILY_UPWIND_LANE] = {"upwind-lane", LW_TRUTH_SHORTCUT, build_upwind_lane},
    [LW_FAMILY_WEAK_WIND] = {"weak-wind", LW_TRUTH_SHORTCUT, build_weak_wind},
    [LW_FAMILY_TIGHT_GAP] = {"tight-gap", LW_TRUTH_SHORTCUT, build_tight_gap},
    [LW_FAMILY_DIAGONAL_GAP] = {"diagonal-gap", LW_TRUTH_SHORTCUT, build_diagonal_gap},
    [LW_FAMILY_WINDING_SHADOWS] = {"winding-shadows", LW_TRUTH_SHORTCUT, build_winding_shadows},
    [LW_FAMILY_ZONE_GAP] = {"zone-gap", LW_TRUTH_SHORTCUT, build_zone_gap},
    [LW_FAMILY_TALL_RAILS] = {"tall-rails", LW_TRUTH_SHORTCUT, build_tall_rails},
    [LW_FAMILY_LONG_SHADOW] = {"long-shadow", LW_TRUTH_SHORTCUT, build_long_shadow},
    [LW_FAMILY_WIND_ALONG] = {"wind-along", LW_TRUTH_SHORTCUT, build_wind_along},
    [LW_FAMILY_PINCHED] = {"pinched", LW_TRUTH_SEALED, build_pinched},
    [LW_FAMILY_DIAGONAL_PINCH] = {"diagonal-pinch", LW_TRUTH_SEALED, build_diagonal_pinch},
    [LW_FAMILY_WALLED_OFF] = {"walled-off", LW_TRUTH_SEALED, build_walled_off},
    [LW_FAMILY_COURTYARD] = {"courtyard", LW_TRUTH_SEALED, build_courtyard},
    [LW_FAMILY_MAZE] = {"maze", LW_TRUTH_STILL_AIR, lw_site_build_maze},
    [LW_FAMILY_BORDERLINE] = {"borderline", LW_TRUTH_OPEN, build_borderline},
};

const char *lw_family_name(LwFamily family)
{
    return families[family].name;
}

LwTruth lw_family_truth(LwFamily family)
{
    return families[family].truth;
}

LwLevel *lw_level_generate(LwFamily family, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed_array((guint32[]){family, seed}, 2);
    g_autoptr(GArray) crossing = g_array_new(FALSE, FALSE, sizeof(LwVec));
    g_autoptr(GArray) barriers = g_array_new(FALSE, FALSE, sizeof(LwRect));
    LwLevel *level = g_new0(LwLevel, 1);
    LwMission *mission = level->mission = lw_mission_new(1, 1);
    level->truth = families[family].truth;
    g_autofree char *name = g_strdup_printf("%s %u", families[family].name, seed);
    lw_mission_set_name(mission, name);

    LwSite site = {level, mission, rand, .crossing = crossing, .barriers = barriers, .clutter = 16};
    mission->wind = lw_default_wind;
    mission->wind.speed = lw_site_pick(&site, 4, 5);
    mission->wind.offset = lw_site_pick(&site, 0, 11);
    mission->wind.reverses = g_rand_int_range(rand, 0, 4) > 0;
    families[family].build(&site);

    int orientation = (int)(seed % LW_ORIENTATION_COUNT);
    for (GArray **way = level->witness; *way; way++)
        for (guint i = 0; i < (*way)->len; i++) {
            LwVec *point = &g_array_index(*way, LwVec, i);
            *point = lw_orient_point(*point, (LwVec){mission->width, mission->height}, orientation);
        }
    lw_orient_mission(mission, orientation);
    return level;
}

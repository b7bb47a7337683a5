#include "gating.h"

#include "mission/checks.h"

#include <glib/gi18n.h>

enum { MOST_CHANNELS = 24, MOST_CAPSULES_TRIED = 3, MOST_PLUGS = 12, MOST_THIN_RAILS = 4, RUNGS = 16 };
#define WIDEST_CHANNEL 12.0f
/* About what the proof needs. They only rank the channels. */
#define AMPLE_LENGTH 8.0f
#define AMPLE_WIND 4.0f

/* What the channel is to become. */
typedef struct {
    float width, length, speed;
} Shape;

static uint32_t named_capsules(const LwMission *mission)
{
    uint32_t named = 0;
    for (guint i = 0; i < mission->expect.gated->len; i++) {
        int capsule = lw_mission_find_capsule(mission, mission->expect.gated->pdata[i]);
        if (capsule != LW_NO_CAPSULE)
            named |= 1u << capsule;
    }
    return named;
}

bool lw_is_gated_enough(const LwMission *mission, const LwProof *proof)
{
    return proof && proof->gated && !(named_capsules(mission) & ~proof->gated);
}

/* ---- The edits. `lane` is the channel's open space, with its axes swapped if that lays it along x. ---- */

typedef struct {
    LwDraft *draft;
    bool swap;
    LwRect lane;
    LwDigits x, y; /* of the channel as it was, for sentences */
} Works;

static LwRect on_map(const Works *works, LwRect rect)
{
    return lw_rect_swapped_if(rect, works->swap);
}

static void narrow(Works *works, float width)
{
    LwRect *lane = &works->lane, was = *lane;
    if (width >= was.y1 - was.y0 - 0.01f)
        return;
    lane->y0 += lw_snap((was.y1 - was.y0 - width) / 2);
    lane->y1 = lane->y0 + width;
    lw_draft_extend(works->draft, LW_KIND_BRIDGE, on_map(works, (LwRect){was.x0, was.y0, was.x1, lane->y0}));
    lw_draft_extend(works->draft, LW_KIND_BRIDGE, on_map(works, (LwRect){was.x0, lane->y1, was.x1, was.y1}));
    lw_draft_note(works->draft, "narrow-channel", lw_size_of_ground(lw_rect_area(was) - lw_rect_area(*lane)),
                  _("Narrow the channel at (%s, %s) from %s to %s."), works->x.text, works->y.text,
                  lw_rounded_digits(was.y1 - was.y0).text, lw_rounded_digits(width).text);
}

/* Of the bridge that lines the channel here, so that it can grow; else enough to keep the ship away. */
static float rail_depth(const Works *works, LwVec just_inside)
{
    const LwMission *mission = works->draft->mission;
    float least = lw_snap(mission->rules.cable_length);
    for (int i = 0; i < lw_mission_count(mission, LW_KIND_BRIDGE); i++) {
        LwRect rail = on_map(works, lw_object_get_rect(lw_mission_get(mission, LW_KIND_BRIDGE, i)));
        if (lw_rect_contains(rail, just_inside) && rail.y1 - rail.y0 >= least &&
            rail.y1 - rail.y0 <= 3 * least)
            return rail.y1 - rail.y0;
    }
    return least;
}

static float add_rails(const Works *works, float x0, float x1, float beside)
{
    LwRect lane = works->lane;
    LwRect north = {x0, lane.y0 - rail_depth(works, (LwVec){beside, lane.y0 - 0.01f}), x1, lane.y0};
    LwRect south = {x0, lane.y1, x1, lane.y1 + rail_depth(works, (LwVec){beside, lane.y1 + 0.01f})};
    lw_draft_extend(works->draft, LW_KIND_BRIDGE, on_map(works, north));
    lw_draft_extend(works->draft, LW_KIND_BRIDGE, on_map(works, south));
    return lw_rect_area(north) + lw_rect_area(south);
}

static void lengthen(Works *works, float length)
{
    LwRect *lane = &works->lane;
    float was = lane->x1 - lane->x0, more = lw_snap((length - was) / 2);
    if (more <= 0)
        return;
    float area = add_rails(works, lane->x0 - more, lane->x0, lane->x0 + 0.01f);
    area += add_rails(works, lane->x1, lane->x1 + more, lane->x1 - 0.01f);
    lane->x0 -= more;
    lane->x1 += more;
    lw_draft_note(works->draft, "lengthen-channel", lw_size_of_ground(area),
                  _("Lengthen the channel at (%s, %s) from %s to %s."), works->x.text, works->y.text,
                  lw_rounded_digits(was).text, lw_rounded_digits(lane->x1 - lane->x0).text);
}

/* The share of the channel's length whose middle line no wind zone covers. */
static float share_outside_zones(const LwMission *mission, LwRect area)
{
    enum { SAMPLES = 16 };
    int zones = lw_mission_count(mission, LW_KIND_ZONE), outside = 0;
    for (int sample = 0; sample < SAMPLES && zones; sample++) {
        LwVec at =
            lw_lerp((LwVec){area.x0, area.y0}, (LwVec){area.x1, area.y1}, ((float)sample + 0.5f) / SAMPLES);
        int zone = 0;
        while (zone < zones &&
               !lw_rect_contains(lw_object_get_rect(lw_mission_get(mission, LW_KIND_ZONE, zone)), at))
            zone++;
        outside += zone == zones;
    }
    return (float)outside / SAMPLES;
}

static void bring_wind(Works *works)
{
    LwRect lane = works->lane;
    if (share_outside_zones(works->draft->mission, on_map(works, lane)) == 0)
        return;
    lw_draft_add(works->draft, LW_KIND_ZONE,
                 on_map(works, (LwRect){lane.x0, lane.y0 - 1, lane.x1, lane.y1 + 1}));
    lw_draft_note(works->draft, "add-wind-zone", 1.5f, _("Put a wind zone over the channel at (%s, %s)."),
                  works->x.text, works->y.text);
}

static bool shelters(const LwMission *mission, LwRect building, LwRect area)
{
    LwCompass toward = mission->wind.toward;
    float depth = mission->rules.shadow_length;
    return lw_rect_intrudes(area, lw_shadow_of(building, toward, depth)) ||
           (mission->wind.reverses &&
            lw_rect_intrudes(area, lw_shadow_of(building, lw_compass_opposite(toward), depth)));
}

/* A shadow that stops short of the capsule's centre shelters nothing. */
static LwRect reach_of_centre(const LwMission *mission, LwRect area)
{
    bool swap = lw_wind_is_along_x(&mission->wind);
    LwRect lane = lw_rect_swapped_if(area, swap);
    lane.y0 += mission->rules.capsule_radius - 0.05f;
    lane.y1 -= mission->rules.capsule_radius - 0.05f;
    return lw_rect_swapped_if(lane, swap);
}

static void lower_shelters(Works *works)
{
    const LwMission *mission = works->draft->mission;
    LwRect reach = reach_of_centre(mission, on_map(works, works->lane));
    int count = 0;
    float area = 0;
    for (int i = lw_mission_count(mission, LW_KIND_BUILDING) - 1; i >= 0; i--) {
        LwRect building = lw_object_get_rect(lw_mission_get(mission, LW_KIND_BUILDING, i));
        if (shelters(mission, building, reach)) {
            lw_draft_make_bridge(works->draft, i);
            area += lw_rect_area(building);
            count++;
        }
    }
    if (count)
        lw_draft_note(works->draft, "lower-buildings", lw_size_of_ground(area / 4),
                      ngettext("Turn %d building that shelters the channel at (%s, %s) into a low bridge.",
                               "Turn %d buildings that shelter the channel at (%s, %s) into low bridges.",
                               count),
                      count, works->x.text, works->y.text);
}

static void close_gap(Works *works, LwRect plug)
{
    bool shades = shelters(works->draft->mission, plug, on_map(works, works->lane));
    LwVec at = lw_rect_centre(plug);
    lw_draft_add(works->draft, shades ? LW_KIND_BRIDGE : LW_KIND_BUILDING, plug);
    lw_draft_note(works->draft, "close-bypass", lw_size_of_ground(lw_rect_area(plug)),
                  _("Close the way round at (%s, %s) with a wall."), lw_rounded_digits(at.x).text,
                  lw_rounded_digits(at.y).text);
}

/* Returns whether the proof leaks at a thin rail of this channel. */
static bool thicken_rail(Works *works, const LwWorld *world, const LwProof *proof)
{
    for (guint i = 0; i < proof->leaks->len; i++) {
        const LwLeak *leak = &g_array_index(proof->leaks, LwLeak, i);
        if (leak->kind != LW_LEAK_THIN_RAIL || leak->wall.kind == LW_WALL_NONE ||
            !lw_rect_intrudes(leak->channel.area, on_map(works, works->lane)))
            continue;
        LwRect rail = on_map(works, lw_wall_get_rect(lw_world_get_spec(world), leak->wall)), more = rail;
        float depth =
            ceilf(20 * (leak->needed > 0 ? leak->needed : works->draft->mission->rules.cable_length)) / 20;
        if (rail.y1 < works->lane.y1)
            more = (LwRect){rail.x0, works->lane.y0 - depth, rail.x1, rail.y0};
        else
            more = (LwRect){rail.x0, rail.y1, rail.x1, works->lane.y1 + depth};
        if (more.y1 - more.y0 < 0.04f)
            continue;
        lw_draft_extend(works->draft, LW_KIND_BRIDGE, on_map(works, more));
        LwVec at = lw_rect_centre(on_map(works, rail));
        lw_draft_note(works->draft, "thicken-rail", lw_size_of_ground(lw_rect_area(more)),
                      _("Thicken the rail at (%s, %s) to %s, so that the ship cannot tow from behind it."),
                      lw_rounded_digits(at.x).text, lw_rounded_digits(at.y).text,
                      lw_rounded_digits(depth).text);
        return true;
    }
    return false;
}

/* ---- Trying a shape. ---- */

/* The draft with the channel in that shape and a bit of `plugs` for each gap closed; NULL unless the proof
 * then holds. */
static LwDraft *try_shape(const LwGatePlan *plan, Shape shape, uint32_t plugs, const LwWork *work)
{
    g_autoptr(LwDraft) draft = lw_draft_copy(plan->base);
    LwVec at = lw_rect_centre(plan->channel.area);
    Works works = {draft, lw_wind_is_along_x(&draft->mission->wind), .x = lw_rounded_digits(at.x),
                   .y = lw_rounded_digits(at.y)};
    works.lane = on_map(&works, plan->channel.area);
    narrow(&works, shape.width);
    lengthen(&works, shape.length);
    bring_wind(&works);
    lower_shelters(&works);
    for (guint i = 0; i < plan->fence.plugs->len; i++)
        if (plugs >> i & 1)
            close_gap(&works, g_array_index(plan->fence.plugs, LwRect, i));
    if (shape.speed > draft->mission->wind.speed)
        lw_draft_set_wind_speed(draft, shape.speed);

    for (int rails = 0; rails <= MOST_THIN_RAILS && lw_mission_require_sound(draft->mission, NULL); rails++) {
        g_autoptr(LwWorld) world = lw_mission_compile(draft->mission);
        g_autoptr(LwSeal) seal = lw_find_seal(world, work);
        g_autoptr(LwProof) proof = seal ? NULL : lw_prove(world, work);
        if (lw_is_gated_enough(draft->mission, proof))
            return g_steal_pointer(&draft);
        if (!proof || !thicken_rail(&works, world, proof))
            break;
    }
    return NULL;
}

static Shape shape_at_rung(Shape from, Shape to, int rung)
{
    float share = (float)rung / RUNGS;
    Shape shape = from;
    /* Most of the rungs lie near the narrow end, where a tenth matters. */
    if (to.width < from.width)
        shape.width =
            lw_min(from.width,
                   floorf(10 * (to.width + lw_min(from.width - to.width, 1.2f) * (1 - share)) + 0.01f) / 10);
    shape.length += ceilf((to.length - from.length) * share);
    if (to.speed > from.speed)
        shape.speed = ceilf(4 * (from.speed + (to.speed - from.speed) * share)) / 4;
    return shape;
}

/* Finds by halving how little of the way from `from`, which fails, to `*shape` will do. */
static LwDraft *climb(const LwGatePlan *plan, Shape from, Shape *shape, const LwWork *work)
{
    const Shape to = *shape;
    LwDraft *best = NULL;
    for (int fails = 0, holds = RUNGS + 1, rung = RUNGS; rung > fails; rung = (fails + holds) / 2) {
        LwDraft *draft = try_shape(plan, shape_at_rung(from, to, rung), UINT32_MAX, work);
        if (!draft) {
            fails = rung;
            continue;
        }
        lw_draft_free(best);
        best = draft;
        holds = rung;
        *shape = shape_at_rung(from, to, rung);
    }
    return best;
}

/* The fence closes every other gap, but one that is a gate already can stay open. Takes `draft`. */
static LwDraft *drop_needless_plugs(const LwGatePlan *plan, Shape shape, LwDraft *draft, const LwWork *work)
{
    uint32_t plugs = UINT32_MAX;
    for (guint i = 0; i < plan->fence.plugs->len; i++) {
        LwDraft *without = try_shape(plan, shape, plugs & ~(1u << i), work);
        if (without) {
            lw_draft_free(draft);
            draft = without;
            plugs &= ~(1u << i);
        }
    }
    return draft;
}

void lw_carry_out_gate_plan(const LwGatePlan *plan, const LwWork *work, GPtrArray *drafts)
{
    const LwMission *mission = plan->base->mission;
    const Shape now = {plan->channel.width, plan->channel.length, mission->wind.speed};
    LwDraft *as_it_is = try_shape(plan, now, UINT32_MAX, work);
    if (as_it_is) {
        g_ptr_array_add(drafts, drop_needless_plugs(plan, now, as_it_is, work));
        return;
    }

    float fair = lw_fair_channel_width(&mission->rules);
    float narrowest = now.width > fair + 0.01f ? fair - 0.2f : now.width;
    float longest = now.length + 10, fastest = lw_max(now.speed * 1.5f, mission->rules.tow_speed * 1.8f);
    enum { SINGLE_CHANGES = 3 };
    const Shape utmost[] = {{narrowest, now.length, now.speed}, {now.width, longest, now.speed},
                            {now.width, now.length, fastest},   {narrowest, longest, now.speed},
                            {narrowest, now.length, fastest},   {narrowest, longest, fastest}};
    guint before = drafts->len;
    for (guint i = 0; i < G_N_ELEMENTS(utmost) && (i < SINGLE_CHANGES || drafts->len == before); i++) {
        Shape shape = utmost[i];
        LwDraft *draft = climb(plan, now, &shape, work);
        if (draft)
            g_ptr_array_add(drafts, drop_needless_plugs(plan, shape, draft, work));
    }
}

/* ---- Choosing the channels. ---- */

static bool is_on_a_track(LwRect area, const GPtrArray *tracks)
{
    for (guint i = 0; i < tracks->len; i++) {
        const GArray *track = tracks->pdata[i];
        for (guint j = 1; j < track->len; j++)
            if (lw_rect_overlaps(area, lw_rect_spanning(g_array_index(track, LwVec, j - 1),
                                                        g_array_index(track, LwVec, j))))
                return true;
    }
    return false;
}

static float estimate_shaping(const LwWorld *world, const LwMission *mission, const LwChannel *channel)
{
    float excess = channel->width - lw_fair_channel_width(&mission->rules) - 0.4f, size = 0;
    if (excess > 0)
        size += lw_size_of_ground(excess * channel->length);
    if (channel->length < AMPLE_LENGTH)
        size += lw_size_of_ground((AMPLE_LENGTH - channel->length) * 2 * mission->rules.cable_length);
    if (!lw_world_is_exposed(world, lw_rect_centre(channel->area), mission->wind.toward))
        size += 2;
    return size + (mission->wind.speed < AMPLE_WIND / 2 ? 3 : 0);
}

static int compare_estimates(const void *a, const void *b)
{
    float left = ((const LwGatePlan *)a)->estimate, right = ((const LwGatePlan *)b)->estimate;
    return (left > right) - (left < right);
}

/* A fence that leaves some required capsules out mends less, so it counts as bigger. */
static float choose_fence(const LwWallGraph *graph, const LwMission *mission, LwGatePlan *plan)
{
    uint32_t named = named_capsules(mission), required = 0;
    for (int i = 0; i < lw_mission_count(mission, LW_KIND_CAPSULE); i++)
        required |= (uint32_t)lw_mission_get(mission, LW_KIND_CAPSULE, i)->required << i;
    float best = INFINITY;
    uint32_t left = named ? named : required;
    for (int tried = 0; left && tried < MOST_CAPSULES_TRIED; tried++) {
        int capsule = __builtin_ctz(left);
        LwFence fence = lw_find_fence(graph, &plan->channel, capsule);
        left &= ~(1u << capsule);
        if (!fence.plugs)
            continue;
        left &= ~fence.capsules;
        float size = fence.size + (required & ~fence.capsules ? 2 : 0);
        if (size < best && fence.plugs->len <= MOST_PLUGS && !(named & ~fence.capsules)) {
            lw_gate_plan_clear(plan);
            plan->fence = fence;
            best = size;
        } else {
            g_array_unref(fence.plugs);
        }
    }
    return best;
}

void lw_plan_gates(const LwDraft *base, const GPtrArray *tracks, const LwWork *work, GArray *plans)
{
    g_autoptr(LwWorld) world = lw_mission_compile(base->mission);
    g_autoptr(GArray) channels = lw_find_channels(world, WIDEST_CHANNEL);
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(LwGatePlan));
    for (guint i = 0; i < channels->len; i++) {
        LwGatePlan plan = {base, g_array_index(channels, LwChannel, i), .estimate = 0};
        bool is_new = false;
        for (guint j = 0; j < base->places->len; j++)
            is_new |= lw_rect_overlaps(lw_rect_grown(plan.channel.area, 0.01f),
                                       g_array_index(base->places, LwRect, j));
        plan.estimate = estimate_shaping(world, base->mission, &plan.channel) +
                        (is_new || is_on_a_track(plan.channel.area, tracks) ? 0 : 3);
        g_array_append_val(ranked, plan);
    }
    g_array_sort(ranked, compare_estimates);

    g_autoptr(LwWallGraph) graph = lw_wall_graph_new(world);
    for (guint i = 0; i < MIN(ranked->len, MOST_CHANNELS) && !lw_work_is_cancelled(work); i++) {
        LwGatePlan plan = g_array_index(ranked, LwGatePlan, i);
        plan.estimate = base->size + estimate_shaping(world, base->mission, &plan.channel) +
                        choose_fence(graph, base->mission, &plan);
        if (plan.fence.plugs)
            g_array_append_val(plans, plan);
    }
    g_array_sort(plans, compare_estimates);
}

void lw_gate_plan_clear(LwGatePlan *plan)
{
    g_clear_pointer(&plan->fence.plugs, g_array_unref);
}

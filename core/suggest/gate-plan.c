/* Chooses which channels to make gates of. */
#include "gating.h"

enum { MOST_CHANNELS = 24, MOST_CAPSULES_TRIED = 3, MOST_PLUGS = 12 };
#define WIDEST_CHANNEL 12.0f
/* About what the proof needs. They only rank the channels. */
#define AMPLE_LENGTH 6.5f
#define AMPLE_WIND 4.0f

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

float lw_size_of_squeeze(const LwRules *rules, const LwChannel *channel)
{
    return channel->width < lw_fair_channel_width(rules) - 0.3f ? 1.5f : 0;
}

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
    float excess = channel->width - lw_fair_channel_width(&mission->rules) - 0.4f;
    float size = lw_size_of_squeeze(&mission->rules, channel);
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
        LwEnclosure fence = lw_find_fence(graph, &plan->channel, capsule);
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

void lw_plan_gates(const LwProposal *base, const GPtrArray *tracks, const LwWork *work, GArray *plans)
{
    g_autoptr(LwWorld) world = lw_mission_compile(base->mission);
    g_autoptr(GArray) channels = lw_find_channels(world, WIDEST_CHANNEL);
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(LwGatePlan));
    for (guint i = 0; i < channels->len; i++) {
        LwGatePlan plan = {base, g_array_index(channels, LwChannel, i), .estimate = 0};
        bool is_new = lw_proposal_has_changed(base, plan.channel.area);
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

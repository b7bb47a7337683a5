/* Finds how little a channel must change for the proof to hold. */
#include "gating.h"

#include "channel-edit.h"
#include "mission/checks/checks.h"

enum { MOST_THIN_RAILS = 4, RUNGS = 16 };
/* In seconds. A briefer gust shuts only the narrowest channels for long enough. */
#define BRIEF_GUST 1.5f

/* What the channel is to become. */
typedef struct {
    float width, length, speed;
    bool longer_gust;
} Shape;

/* If the proof holds by way of some other channel, the edits to this one are waste. */
static bool has_a_gate(const LwChannelEdit *edit, const LwProof *proof)
{
    for (guint i = 0; i < proof->gates->len; i++)
        if (lw_channel_edit_cover(edit, g_array_index(proof->gates, LwGate, i).channel.area))
            return true;
    return false;
}

/* The proposal with the channel in that shape and a bit of `plugs` for each gap closed; NULL unless the proof
 * then holds. */
static LwProposal *try_shape(const LwGatePlan *plan, Shape shape, uint32_t plugs, const LwWork *work)
{
    g_autoptr(LwProposal) proposal = lw_proposal_copy(plan->base);
    LwChannelEdit edit = lw_channel_edit_begin(proposal, &plan->channel);
    proposal->size += lw_size_of_squeeze(&proposal->mission->rules, &plan->channel);
    lw_channel_edit_narrow(&edit, shape.width);
    lw_channel_edit_lengthen(&edit, shape.length);
    lw_channel_edit_bring_wind(&edit);
    lw_channel_edit_lower_shelters(&edit);
    for (guint i = 0; i < plan->fence.plugs->len; i++)
        if (plugs >> i & 1)
            lw_channel_edit_close_gap(&edit, g_array_index(plan->fence.plugs, LwRect, i));
    if (shape.speed > proposal->mission->wind.speed)
        lw_proposal_set_wind_speed(proposal, shape.speed);
    if (shape.longer_gust)
        lw_proposal_set_gust(proposal, lw_default_wind.gust);

    for (int rails = 0; rails <= MOST_THIN_RAILS && lw_mission_require_sound(proposal->mission, NULL);
         rails++) {
        g_autoptr(LwWorld) world = lw_mission_compile(proposal->mission);
        g_autoptr(LwSeal) seal = lw_find_seal(world, work);
        g_autoptr(LwProof) proof = seal ? NULL : lw_prove(world, work);
        if (!proof)
            break;
        if (lw_is_gated_enough(proposal->mission, proof))
            return has_a_gate(&edit, proof) ? g_steal_pointer(&proposal) : NULL;
        if (!lw_channel_edit_thicken_rail(&edit, world, proof))
            break;
    }
    return NULL;
}

static Shape shape_at_rung(Shape from, Shape to, int rung)
{
    float share = (float)rung / RUNGS;
    Shape shape = from;
    /* However wide it is now, the rungs lie near the narrow end, a tenth apart. */
    if (to.width < from.width) {
        float width = to.width + lw_min(from.width - to.width, 1.2f) * (1 - share);
        shape.width = floorf(10 * width + 0.01f) / 10;
    }
    shape.length += ceilf((to.length - from.length) * share);
    if (to.speed > from.speed)
        shape.speed = ceilf(4 * (from.speed + (to.speed - from.speed) * share)) / 4;
    return shape;
}

/* Finds by halving how little of the way from `from`, which fails, to `*shape` will do. */
static LwProposal *climb(const LwGatePlan *plan, Shape from, Shape *shape, const LwWork *work)
{
    const Shape to = *shape;
    LwProposal *best = NULL;
    for (int fails = 0, holds = RUNGS + 1, rung = RUNGS; rung > fails; rung = (fails + holds) / 2) {
        LwProposal *proposal = try_shape(plan, shape_at_rung(from, to, rung), UINT32_MAX, work);
        if (!proposal) {
            fails = rung;
            continue;
        }
        lw_proposal_free(best);
        best = proposal;
        holds = rung;
        *shape = shape_at_rung(from, to, rung);
    }
    return best;
}

/* The fence closes every other gap, but one that is a gate already can stay open; and a brief gust may serve
 * after all. Takes `proposal`. */
static LwProposal *drop_needless_edits(const LwGatePlan *plan, Shape shape, LwProposal *proposal,
                                       const LwWork *work)
{
    uint32_t plugs = UINT32_MAX;
    for (guint i = 0; i < plan->fence.plugs->len; i++) {
        LwProposal *without = try_shape(plan, shape, plugs & ~(1u << i), work);
        if (without) {
            lw_proposal_free(proposal);
            proposal = without;
            plugs &= ~(1u << i);
        }
    }
    LwProposal *brief =
        shape.longer_gust
            ? try_shape(plan, (Shape){shape.width, shape.length, shape.speed, false}, plugs, work)
            : NULL;
    if (!brief)
        return proposal;
    lw_proposal_free(proposal);
    return brief;
}

void lw_carry_out_gate_plan(const LwGatePlan *plan, const LwWork *work, GPtrArray *proposals)
{
    const LwMission *mission = plan->base->mission;
    const Shape now = {plan->channel.width, plan->channel.length, mission->wind.speed,
                       mission->wind.gust < BRIEF_GUST};
    LwProposal *as_it_is = try_shape(plan, now, UINT32_MAX, work);
    if (as_it_is) {
        g_ptr_array_add(proposals, drop_needless_edits(plan, now, as_it_is, work));
        return;
    }

    float fair = lw_fair_channel_width(&mission->rules);
    float narrowest = now.width > fair + 0.01f ? fair - 0.2f : now.width;
    float longest = now.length + 10, fastest = lw_max(now.speed * 1.5f, mission->rules.tow_speed * 1.8f);
    enum { NARROWER = 1, LONGER = 2, FASTER = 4 };
    enum { SINGLE_CHANGES = 3 };
    const int changes[] = {
        NARROWER, LONGER, FASTER, NARROWER | LONGER, NARROWER | FASTER, NARROWER | LONGER | FASTER};
    guint before = proposals->len;
    for (guint i = 0; i < G_N_ELEMENTS(changes) && (i < SINGLE_CHANGES || proposals->len == before); i++) {
        Shape shape = {changes[i] & NARROWER ? narrowest : now.width,
                       changes[i] & LONGER ? longest : now.length, changes[i] & FASTER ? fastest : now.speed,
                       now.longer_gust};
        LwProposal *proposal = climb(plan, now, &shape, work);
        if (proposal)
            g_ptr_array_add(proposals, drop_needless_edits(plan, shape, proposal, work));
    }
}

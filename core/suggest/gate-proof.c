#include "gate-proof.h"

#include "base/lock.h"
#include "mission/checks/checks.h"

typedef struct {
    LwMission *mission;
    LwCompass toward;
    LwLattice lattice;
    bool holds;
} Answer;

struct LwProofMemo {
    LwLock lock;
    GArray *answers;
};

static void clear_answer(void *answer)
{
    lw_mission_free(((Answer *)answer)->mission);
}

LwProofMemo *lw_proof_memo_new(void)
{
    LwProofMemo *memo = g_new(LwProofMemo, 1);
    memo->lock = (LwLock)LW_LOCK_INIT;
    memo->answers = g_array_new(false, false, sizeof(Answer));
    g_array_set_clear_func(memo->answers, clear_answer);
    return memo;
}

void lw_proof_memo_free(LwProofMemo *memo)
{
    g_array_unref(memo->answers);
    g_free(memo);
}

static bool recall(LwProofMemo *memo, const LwMission *mission, LwCompass toward, LwLattice lattice,
                   bool *holds)
{
    bool found = false;
    lw_lock(&memo->lock);
    for (guint i = 0; i < memo->answers->len && !found; i++) {
        const Answer *answer = &g_array_index(memo->answers, Answer, i);
        found = answer->toward == toward && answer->lattice == lattice &&
                lw_mission_equal(mission, answer->mission);
        *holds = found && answer->holds;
    }
    lw_unlock(&memo->lock);
    return found;
}

static bool is_proved(const LwMission *mission, LwCompass toward, LwLattice lattice, LwProofMemo *memo,
                      const LwWork *work)
{
    bool holds = false;
    if (recall(memo, mission, toward, lattice, &holds) || !lw_mission_require_sound(mission, NULL))
        return holds;
    /* Capsules that the mission names may be gated by the other gust. */
    LwProveOptions options = {mission->expect.gated->len ? 0 : 1u << toward, lattice};
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwProof) proof = lw_prove(world, options, work);
    Answer answer = {lw_mission_copy(mission), toward, lattice, lw_is_gated_enough(mission, proof)};
    lw_lock(&memo->lock);
    g_array_append_val(memo->answers, answer);
    lw_unlock(&memo->lock);
    return answer.holds;
}

/* The estimate takes the gust as endless. Returns whether it made a brief one longer. */
static bool lengthen_brief_gust(LwProposal *proposal)
{
    bool lengthens = proposal->mission->wind.gust < BRIEF_GUST && !proposal->keep->wind;
    if (lengthens)
        proposal->mission->wind.gust = lw_default_wind.gust;
    return lengthens;
}

LwProposal *lw_prove_gate_plan(const LwGatePlan *plan, LwProofMemo *memo, const LwWork *work)
{
    g_autoptr(LwProposal) relaxed = lw_carry_out_gate_plan(plan, true);
    /* A wall can be moved a little further to suit the quick lattice, but the wind would have to be far
     * faster. */
    bool only_raises_wind = plan->wind_speed != plan->base->mission->wind.speed &&
                            relaxed->places->len == plan->base->places->len;
    LwLattice lattice = only_raises_wind ? LW_LATTICE_FINE : LW_LATTICE_COARSE;
    /* The mission as it stands is known not to do. */
    if (relaxed->edits->len > 0 && is_proved(relaxed->mission, plan->toward, lattice, memo, work))
        return lw_carry_out_gate_plan(plan, false);
    if (!lengthen_brief_gust(relaxed) || !is_proved(relaxed->mission, plan->toward, lattice, memo, work))
        return NULL;
    LwProposal *proposal = lw_carry_out_gate_plan(plan, false);
    proposal->gust = lw_default_wind.gust;
    return proposal;
}

static bool is_shut_alone(const LwGatePlan *plan, int gap, LwProofMemo *memo, const LwWork *work)
{
    g_autoptr(LwProposal) alone = lw_isolate_gap(plan, gap);
    lengthen_brief_gust(alone);
    return is_proved(alone->mission, plan->toward, LW_LATTICE_COARSE, memo, work);
}

void lw_blame_gaps(const LwGatePlan *plan, LwGatePlanner *planner, LwProofMemo *memo, const LwWork *work)
{
    guint open = 0, blamed = 0;
    for (int i = 0; i < plan->remedy_count; i++)
        open |= (guint)(plan->remedies[i].kind != LW_REMEDY_SEAL) << i;
    for (int i = 0; i < plan->remedy_count && open & (open - 1); i++)
        if (open >> i & 1 && !is_shut_alone(plan, i, memo, work))
            blamed |= 1u << i;
    /* Gaps that are each shut alone may be open together, where the ship can use one to tow through another.
     */
    for (int i = 0; i < plan->remedy_count; i++)
        if ((blamed ? blamed : open) >> i & 1)
            lw_gate_planner_refuse(planner, &plan->remedies[i]);
}

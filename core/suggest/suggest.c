/* Each strategy plans its smallest fix from geometry alone, and makes it bolder at each gap that the proof
 * leaves open. Only the smallest few of those are then flown. */
#include "suggest.h"

#include "balance/validate.h"
#include "gate-proof.h"
#include "openings.h"
#include "trial.h"

#include <glib/gi18n.h>

enum {
    RESHAPE = LW_REMEDY_EDGE | LW_REMEDY_PIER,
    REBUILD = RESHAPE | LW_REMEDY_CHANNEL | LW_REMEDY_EXPOSE,
    ANYTHING = REBUILD | LW_REMEDY_SEAL | LW_REMEDY_WALL_OFF,
};

typedef enum { WIND_AS_IT_IS, WIND_FASTER, WIND_TURNED } WindChange;

typedef struct {
    guint remedies;
    WindChange wind;
} Strategy;

/* The second tier is tried only if the first gave no fix that passes and seals nothing. The last changes both
 * the walls and the wind a good deal, and is tried only if no fix passes at all. */
enum { TIERS = 3, TIER_SIZE = 4 };
static const Strategy strategies[TIERS][TIER_SIZE] = {
    {{LW_REMEDY_EDGE, WIND_AS_IT_IS},
     {LW_REMEDY_PIER, WIND_AS_IT_IS},
     {LW_REMEDY_NONE, WIND_FASTER},
     {LW_REMEDY_SEAL, WIND_AS_IT_IS}},
    {{REBUILD, WIND_AS_IT_IS},
     {LW_REMEDY_CHANNEL | LW_REMEDY_EXPOSE, WIND_AS_IT_IS},
     {REBUILD, WIND_FASTER},
     {ANYTHING, WIND_AS_IT_IS}},
    {{REBUILD, WIND_TURNED},
     {ANYTHING & ~RESHAPE, WIND_AS_IT_IS},
     {ANYTHING, WIND_FASTER},
     {ANYTHING, WIND_TURNED}},
};

typedef struct {
    Strategy strategy;
    const LwGateSites *sites; /* NULL if the strategy may not be used */
    float reached;            /* the size of its largest plan */
    LwProposal *proved;
    LwSuggestion *found;
} Attempt;

typedef struct {
    LwWork work; /* for one attempt */
    LwProofMemo *memo;
    float largest; /* of a plan that is worth proving */
    /* The size of the least plan so far that is proved and seals nothing, in thousandths. Attempts that can
     * only be outdone by it give up, which saves time and changes no result. */
    int least_size;
    Attempt attempts[TIER_SIZE];
} Tier;

bool lw_wants_suggestions(const LwMission *mission, const LwValidation *validation)
{
    LwVerdict verdict = validation->verdict;
    if (validation->passed)
        return false;
    if (verdict == LW_VERDICT_PROVED)
        return lw_needs_touching_up(mission, validation) || !lw_is_gated_enough(mission, validation->proof);
    return verdict == LW_VERDICT_SHORTCUT || verdict == LW_VERDICT_LIKELY || verdict == LW_VERDICT_UNWINNABLE;
}

static float get_largest_rival(float size)
{
    return lw_min(LARGEST_SHARE_OF_BEST * size, size + LARGEST_EXCESS);
}

static bool is_far_larger(const Tier *tier, float size)
{
    return size > tier->largest ||
           size > get_largest_rival((float)g_atomic_int_get(&tier->least_size) / 1000);
}

static void note_proved(Tier *tier, float size)
{
    int ours = (int)ceilf(1000 * size), least = g_atomic_int_get(&tier->least_size);
    while (ours < least && !g_atomic_int_compare_and_exchange(&tier->least_size, least, ours))
        least = g_atomic_int_get(&tier->least_size);
}

static void find_proved_plan(int index, void *data)
{
    Tier *tier = data;
    Attempt *attempt = &tier->attempts[index];
    if (!attempt->sites)
        return;
    g_autoptr(LwGatePlanner) planner = lw_gate_planner_new(attempt->sites, attempt->strategy.remedies,
                                                           attempt->strategy.wind == WIND_FASTER);
    for (int i = 0; i < MOST_PLANS && !attempt->proved && !lw_work_is_cancelled(&tier->work); i++) {
        LwGatePlan plan = lw_plan_gates(planner);
        attempt->reached = lw_max(attempt->reached, plan.size);
        if (is_far_larger(tier, attempt->reached))
            return;
        attempt->proved = lw_prove_gate_plan(&plan, tier->memo, &tier->work);
        if (!attempt->proved)
            lw_blame_gaps(&plan, planner, tier->memo, &tier->work);
    }
    if (attempt->proved && !attempt->proved->seals)
        note_proved(tier, attempt->reached);
}

static void fly_proved_plan(int index, void *data)
{
    Tier *tier = data;
    Attempt *attempt = &tier->attempts[index];
    if (attempt->proved)
        attempt->found = lw_try_proposal(attempt->proved, NULL, &tier->work);
}

/* Whether `proposal` is no second choice beside a fix of that size and with those edits: because it is far
 * larger, or because it only adds to them. One that seals nothing is always a choice beside one that does. */
static bool is_outdone(const LwProposal *proposal, float size, const GPtrArray *edits, bool seals)
{
    if (proposal->size < size || (seals && !proposal->seals))
        return false;
    bool adds = true;
    for (guint i = 0; i < edits->len; i++)
        adds &= g_str_equal(edits->pdata[i], "wind-offset") ||
                g_ptr_array_find_with_equal_func(proposal->edits, edits->pdata[i], g_str_equal, NULL);
    return adds || proposal->size > get_largest_rival(size);
}

static void drop_outdone_plans(Tier *tier, const GPtrArray *suggestions)
{
    for (Attempt *attempt = tier->attempts; attempt < tier->attempts + TIER_SIZE; attempt++) {
        bool outdone = is_far_larger(tier, attempt->reached);
        for (guint i = 0; attempt->proved && i < suggestions->len; i++) {
            const LwSuggestion *other = suggestions->pdata[i];
            outdone |= other->validation->passed &&
                       is_outdone(attempt->proved, other->size, other->edits, other->seals);
        }
        for (const Attempt *other = tier->attempts; attempt->proved && other < tier->attempts + TIER_SIZE;
             other++)
            outdone |=
                other != attempt && other->proved && !is_far_larger(tier, other->reached) &&
                is_outdone(attempt->proved, other->proved->size, other->proved->edits, other->proved->seals);
        if (outdone)
            g_clear_pointer(&attempt->proved, lw_proposal_free);
    }
}

/* With no edit to a wall, under either gust. NULL if the proof does not hold. */
static LwProposal *prove_wind(const LwProposal *base, float speed, LwProofMemo *memo, const LwWork *work)
{
    const LwWind *wind = &base->mission->wind;
    LwProposal *proved = NULL;
    for (int way = 0; way <= wind->reverses && !proved; way++) {
        LwGatePlan plan = {.base = base,
                           .wind_speed = speed,
                           .toward = way ? lw_compass_opposite(wind->toward) : wind->toward};
        proved = lw_prove_gate_plan(&plan, memo, work);
    }
    return proved;
}

/* Returns whether it passes. */
static bool offer(const LwProposal *proved, const LwWork *work, GPtrArray *suggestions)
{
    LwSuggestion *found = proved ? lw_try_proposal(proved, NULL, work) : NULL;
    if (found)
        g_ptr_array_add(suggestions, found);
    return found && found->validation->passed;
}

/* The estimate knows only straight streets, and the proof shuts bends too. So a faster wind goes straight to
 * the proof, if it would be the smallest fix so far. Returns whether one passes. */
static bool raise_wind(const LwProposal *base, LwProofMemo *memo, const LwWork *work, GPtrArray *suggestions)
{
    LwWork quiet = {.jobs = work->jobs, .cancellable = work->cancellable};
    float least = INFINITY;
    for (guint i = 0; i < suggestions->len; i++) {
        const LwSuggestion *other = suggestions->pdata[i];
        if (other->validation->passed && !other->seals)
            least = lw_min(least, other->size - SIZE_OF_AN_OFFSET);
        if (other->ground == base->ground &&
            g_ptr_array_find_with_equal_func(other->edits, "wind-speed", g_str_equal, NULL))
            return false;
    }
    LwWindSpeeds winds = lw_list_faster_winds(base->mission);
    g_autoptr(LwProposal) weakest = NULL;
    for (int i = winds.count - 1; i >= 0; i--) {
        if (base->size + lw_size_of_wind_change(base->mission->wind.speed, winds.speeds[i]) >= least)
            continue;
        LwProposal *proved = prove_wind(base, winds.speeds[i], memo, &quiet);
        if (!proved)
            break;
        lw_proposal_free(weakest);
        weakest = proved;
    }
    return offer(weakest, &quiet, suggestions);
}

static void look_for_gates(const LwProposal *base, const LwValidation *validation, LwProofMemo *memo,
                           const LwWork *work, GPtrArray *suggestions)
{
    g_autoptr(LwProposal) turned = lw_proposal_copy(base);
    lw_proposal_turn_wind(turned);
    g_autoptr(LwGateSites) sites = lw_gate_sites_new(base, validation);
    g_autoptr(LwGateSites) turned_sites = lw_gate_sites_new(turned, validation);
    bool mended = false;
    for (int level = 0; level < TIERS && !mended; level++) {
        Tier tier = {.work = lw_work_nested(work),
                     .memo = memo,
                     .largest = level < TIERS - 1 ? LARGEST_MODEST_FIX : INFINITY,
                     .least_size = G_MAXINT};
        for (int i = 0; i < TIER_SIZE; i++) {
            Strategy strategy = strategies[level][i];
            tier.attempts[i].strategy = strategy;
            if (!base->keep->wind || strategy.wind == WIND_AS_IT_IS)
                tier.attempts[i].sites = strategy.wind == WIND_TURNED ? turned_sites : sites;
        }
        lw_work_for_each(work, _("Looking for fixes"), TIER_SIZE, find_proved_plan, &tier);
        drop_outdone_plans(&tier, suggestions);
        lw_work_for_each(work, _("Flying the fixes"), TIER_SIZE, fly_proved_plan, &tier);
        for (Attempt *attempt = tier.attempts; attempt < tier.attempts + TIER_SIZE; attempt++) {
            lw_proposal_free(attempt->proved);
            if (attempt->found)
                g_ptr_array_add(suggestions, attempt->found);
            mended |= attempt->found && attempt->found->validation->passed && !attempt->found->seals;
        }
        if (level == 0 && !base->keep->wind)
            mended |= raise_wind(base, memo, work, suggestions);
        for (guint i = 0; level == TIERS - 2 && i < suggestions->len; i++)
            mended |= ((const LwSuggestion *)suggestions->pdata[i])->validation->passed;
    }
}

/* Where the gust is all that is lacking, no wall need change. */
static bool lengthen_gust(const LwProposal *base, LwProofMemo *memo, const LwWork *work,
                          GPtrArray *suggestions)
{
    const LwWind *wind = &base->mission->wind;
    LwWork quiet = {.jobs = work->jobs, .cancellable = work->cancellable};
    g_autoptr(LwProposal) proved =
        wind->gust < BRIEF_GUST ? prove_wind(base, wind->speed, memo, &quiet) : NULL;
    return offer(proved, &quiet, suggestions);
}

/* `validation` is that of `base`, which is not sealed. */
static void mend(const LwProposal *base, const LwValidation *validation, const LwWork *work,
                 GPtrArray *suggestions)
{
    if (base->mission->wind.blows && !lw_is_gated_enough(base->mission, validation->proof)) {
        g_autoptr(LwProofMemo) memo = lw_proof_memo_new();
        if (!lengthen_gust(base, memo, work, suggestions))
            look_for_gates(base, validation, memo, work, suggestions);
        return;
    }
    LwWork quiet = {.jobs = work->jobs, .cancellable = work->cancellable};
    LwSuggestion *found = lw_try_proposal(base, validation, &quiet);
    if (found)
        g_ptr_array_add(suggestions, found);
}

static void open_and_mend(const LwProposal *start, const LwWork *work, GPtrArray *suggestions)
{
    LwValidateOptions options = {.effort = 1, .work = {.jobs = work->jobs, .cancellable = work->cancellable}};
    g_autoptr(GPtrArray) opened = lw_propose_openings(start, &options.work);
    for (guint i = 0, followed = 0; i < opened->len && followed < MOST_OPENINGS; i++) {
        const LwProposal *base = opened->pdata[i];
        g_autoptr(LwValidation) validation = lw_validate(base->mission, &options, NULL);
        if (validation && validation->verdict != LW_VERDICT_UNSOLVED) {
            mend(base, validation, work, suggestions);
            followed++;
        }
    }
}

static int compare_suggestions(const void *a, const void *b)
{
    const LwSuggestion *left = *(LwSuggestion *const *)a, *right = *(LwSuggestion *const *)b;
    if (left->validation->passed != right->validation->passed)
        return left->validation->passed ? -1 : 1;
    if (left->seals != right->seals)
        return left->seals ? 1 : -1;
    return (left->size > right->size) - (left->size < right->size);
}

GPtrArray *lw_suggest(const LwMission *mission, const LwValidation *validation, const LwKeep *keep,
                      const LwWork *work, GError **error)
{
    g_autoptr(GPtrArray) suggestions = g_ptr_array_new_with_free_func((GDestroyNotify)lw_suggestion_free);
    g_autoptr(LwProposal) start = lw_proposal_new(mission, keep);
    if (lw_wants_suggestions(mission, validation)) {
        if (validation->seal)
            open_and_mend(start, work, suggestions);
        else
            mend(start, validation, work, suggestions);
    }
    if (g_cancellable_set_error_if_cancelled(work->cancellable, error))
        return NULL;
    g_ptr_array_sort(suggestions, compare_suggestions);
    /* Beside one that passes, one that does not is no choice. */
    guint count = MIN(suggestions->len, LW_MAX_SUGGESTIONS);
    while (count > 1 && ((LwSuggestion *)suggestions->pdata[0])->validation->passed &&
           !((LwSuggestion *)suggestions->pdata[count - 1])->validation->passed)
        count--;
    g_ptr_array_set_size(suggestions, (int)count);
    return g_steal_pointer(&suggestions);
}

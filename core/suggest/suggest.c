/* Each strategy plans its smallest fix from geometry alone. The smallest few plans are put to the proof and
 * flown; a strategy whose plan is refused comes back with a bolder one. */
#include "suggest.h"

#include "balance/validate.h"
#include "openings.h"
#include "trial.h"

#include <glib/gi18n.h>

enum {
    RESHAPE = LW_REMEDY_EDGE | LW_REMEDY_PIER,
    REBUILD = RESHAPE | LW_REMEDY_CHANNEL | LW_REMEDY_EXPOSE,
};

typedef enum { WIND_AS_IT_IS, WIND_FASTER, WIND_TURNED } WindChange;

typedef struct {
    guint remedies;
    WindChange wind;
    bool is_last_resort; /* it is dropped once a fix passes that seals no more than it would */
} Strategy;

static const Strategy strategies[] = {
    {LW_REMEDY_EDGE, WIND_AS_IT_IS, false},
    {LW_REMEDY_PIER, WIND_AS_IT_IS, false},
    {LW_REMEDY_NONE, WIND_FASTER, false},
    {REBUILD | LW_REMEDY_SEAL, WIND_AS_IT_IS, false},
    {REBUILD, WIND_AS_IT_IS, true},
    {REBUILD, WIND_FASTER, true},
    {REBUILD, WIND_TURNED, true},
    {REBUILD | LW_REMEDY_SEAL, WIND_FASTER, true},
    {REBUILD | LW_REMEDY_SEAL, WIND_TURNED, true},
};

enum { STRATEGY_COUNT = G_N_ELEMENTS(strategies) };

typedef struct {
    const Strategy *strategy;
    const LwGateSites *sites;
    guint bite; /* the next of BITES to plan with; past the last, the strategy is spent */
    bool has_plan;
    LwGatePlan plan;
    LwSuggestion *found;
} Attempt;

typedef struct {
    const LwWork *work;
    GPtrArray *suggestions; /* of LwSuggestion * */
    GPtrArray *tried;       /* of LwProposal * */
    Attempt attempts[STRATEGY_COUNT];
    Attempt *chosen[LW_MAX_SUGGESTIONS];
} Search;

bool lw_wants_suggestions(const LwMission *mission, const LwValidation *validation)
{
    LwVerdict verdict = validation->verdict;
    if (validation->passed)
        return false;
    if (verdict == LW_VERDICT_PROVED)
        return lw_needs_touching_up(mission, validation) || !lw_is_gated_enough(mission, validation->proof);
    return verdict == LW_VERDICT_SHORTCUT || verdict == LW_VERDICT_LIKELY || verdict == LW_VERDICT_UNWINNABLE;
}

static void plan_one(int index, void *data)
{
    Attempt *attempt = &((Search *)data)->attempts[index];
    if (attempt->has_plan || attempt->bite == G_N_ELEMENTS(BITES))
        return;
    attempt->plan = lw_plan_gates(attempt->sites, attempt->strategy->remedies,
                                  attempt->strategy->wind == WIND_FASTER, BITES[attempt->bite++]);
    attempt->has_plan = attempt->plan.size < INFINITY;
}

static void try_one(int index, void *data)
{
    const Search *search = data;
    LwWork nested = lw_work_nested(search->work);
    search->chosen[index]->found = lw_try_gate_plan(&search->chosen[index]->plan, &nested);
}

/* The smallest that passes, or NULL. */
static const LwSuggestion *get_best(const Search *search, bool may_seal)
{
    const LwSuggestion *best = NULL;
    for (guint i = 0; i < search->suggestions->len; i++) {
        const LwSuggestion *found = search->suggestions->pdata[i];
        if (found->validation->passed && (may_seal || !found->seals) && (!best || found->size < best->size))
            best = found;
    }
    return best;
}

/* Notes the plan as tried, unless it was already. */
static bool is_new(Search *search, const LwGatePlan *plan)
{
    g_autoptr(LwProposal) proposal = lw_carry_out_gate_plan(plan, false);
    for (guint i = 0; i < search->tried->len; i++)
        if (lw_mission_equal(proposal->mission, ((LwProposal *)search->tried->pdata[i])->mission))
            return false;
    g_ptr_array_add(search->tried, g_steal_pointer(&proposal));
    return true;
}

static Attempt *take_smallest_plan(Search *search)
{
    Attempt *smallest = NULL;
    for (Attempt *attempt = search->attempts; attempt < search->attempts + STRATEGY_COUNT; attempt++)
        if (attempt->has_plan && (!smallest || attempt->plan.size < smallest->plan.size))
            smallest = attempt;
    if (smallest)
        smallest->has_plan = false;
    return smallest;
}

/* Beside a small plan a far bigger one can wait, and beside a small fix it is of no interest. */
static int choose_plans(Search *search)
{
    const LwSuggestion *best = get_best(search, false);
    int count = 0, room = MAX(LW_MAX_SUGGESTIONS - (best ? (int)search->suggestions->len : 0), 0);
    float most = best ? LARGEST_SHARE_OF_BEST * best->size : INFINITY;
    for (Attempt *attempt; count < room && (attempt = take_smallest_plan(search));) {
        if (attempt->plan.size > most || (count > 0 && attempt->strategy->is_last_resort)) {
            attempt->has_plan = true;
            break;
        }
        if (is_new(search, &attempt->plan)) {
            search->chosen[count++] = attempt;
            most = lw_min(most, LARGEST_SHARE_OF_BEST * attempt->plan.size);
        }
    }
    return count;
}

static void give_up(Attempt *attempt)
{
    attempt->bite = G_N_ELEMENTS(BITES);
    attempt->has_plan = false;
}

/* Returns how many plans it tried. */
static int run_round(Search *search)
{
    for (int i = 0; i < STRATEGY_COUNT; i++)
        if (strategies[i].is_last_resort && get_best(search, strategies[i].remedies & LW_REMEDY_SEAL))
            give_up(&search->attempts[i]);
    int count = 0;
    /* A strategy that has no plan at one bite, or only one that was tried, may have one at the next. */
    for (guint i = 0; i < G_N_ELEMENTS(BITES) && count == 0; i++)
        if (lw_work_for_each(search->work, NULL, STRATEGY_COUNT, plan_one, search))
            count = choose_plans(search);
    lw_work_for_each(search->work, NULL, count, try_one, search);
    for (int i = 0; i < count; i++) {
        LwSuggestion *found = g_steal_pointer(&search->chosen[i]->found);
        if (found)
            g_ptr_array_add(search->suggestions, found);
        if (found && found->validation->passed)
            give_up(search->chosen[i]);
    }
    return count;
}

static void look_for_gates(const LwProposal *base, const LwValidation *validation, const LwWork *work,
                           GPtrArray *suggestions)
{
    g_autoptr(LwProposal) turned = lw_proposal_copy(base);
    lw_proposal_turn_wind(turned);
    g_autoptr(LwGateSites) sites = lw_gate_sites_new(base, validation);
    g_autoptr(LwGateSites) turned_sites = lw_gate_sites_new(turned, validation);
    g_autoptr(GPtrArray) tried = g_ptr_array_new_with_free_func((GDestroyNotify)lw_proposal_free);
    g_ptr_array_add(tried, lw_proposal_copy(base));
    Search search = {work, suggestions, .tried = tried};
    for (int i = 0; i < STRATEGY_COUNT; i++) {
        search.attempts[i] =
            (Attempt){&strategies[i], .sites = strategies[i].wind == WIND_TURNED ? turned_sites : sites};
        if (base->keep->wind && strategies[i].wind != WIND_AS_IT_IS)
            give_up(&search.attempts[i]);
    }
    for (int round = 0, last = MOST_ROUNDS - 1; round <= last; round++) {
        lw_work_report(work, _("Flying the fixes"), (double)round / MOST_ROUNDS);
        if (run_round(&search) == 0)
            break;
        if (get_best(&search, false))
            last = MIN(last, round + ROUNDS_AFTER_SUCCESS);
    }
}

/* `validation` is that of `base`, which is not sealed. */
static void mend(const LwProposal *base, const LwValidation *validation, const LwWork *work,
                 GPtrArray *suggestions)
{
    if (base->mission->wind.blows && !lw_is_gated_enough(base->mission, validation->proof)) {
        look_for_gates(base, validation, work, suggestions);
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
        lw_work_report(work, _("Looking for fixes"), 0);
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

/* Geometry proposes edits and the proof sifts them; only the few smallest are then flown. */
#include "suggest.h"

#include "balance/validate.h"
#include "gating.h"
#include "openings.h"

#include <glib/gi18n.h>

enum { PLANS_PER_ROUND = 4, ROUNDS = 3, MOST_VALIDATIONS = 12, MOST_TOUCH_UPS = 3 };

typedef struct {
    const LwMission *mission;
    const LwWork *work;
    LwWork quiet;           /* the same threads, without the progress of each small step */
    GPtrArray *tracks;      /* of GArray * of LwVec, borrowed */
    GPtrArray *bases;       /* of LwProposal *: not sealed, and not yet gated */
    GArray *plans;          /* of LwGatePlan, smallest first */
    GPtrArray *proposals;   /* of LwProposal *: gated, and not yet flown */
    GPtrArray *suggestions; /* of LwSuggestion * */
    int validations;
} Search;

static void suggestion_free(void *data)
{
    LwSuggestion *suggestion = data;
    lw_mission_free(suggestion->mission);
    g_free(suggestion->description);
    g_ptr_array_unref(suggestion->edits);
    g_array_unref(suggestion->places);
    lw_validation_free(suggestion->validation);
    g_free(suggestion);
}

static GPtrArray *new_proposals(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)lw_proposal_free);
}

/* In binary32, as the bound is. */
static bool rushing_is_too_easy(const LwMission *mission, const LwValidation *validation)
{
    return validation->verdict == LW_VERDICT_PROVED &&
           (float)validation->blind_share > mission->expect.blind_share;
}

bool lw_wants_suggestions(const LwMission *mission, const LwValidation *validation)
{
    LwVerdict verdict = validation->verdict;
    if (verdict == LW_VERDICT_PROVED)
        return validation->lucky_start || rushing_is_too_easy(mission, validation) ||
               !lw_is_gated_enough(mission, validation->proof);
    return verdict == LW_VERDICT_SHORTCUT || verdict == LW_VERDICT_LIKELY || verdict == LW_VERDICT_UNWINNABLE;
}

static void gather_tracks(Search *search, const LwValidation *validation)
{
    for (LwPilotKind pilot = 0; pilot < LW_PILOT_COUNT; pilot++)
        for (int i = 0; i < LW_MAX_CAPSULES && validation->flight_sets[pilot]; i++)
            if (validation->flight_sets[pilot]->capsule_tracks[i])
                g_ptr_array_add(search->tracks, validation->flight_sets[pilot]->capsule_tracks[i]);
}

static bool needs_a_gate(const LwMission *mission, const LwWork *work)
{
    if (!mission->wind.blows)
        return false;
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwProof) proof = lw_prove(world, work);
    return !lw_is_gated_enough(mission, proof);
}

/* Takes `proposal`. Returns whether it is a base for more edits. */
static bool sort_out(Search *search, LwProposal *proposal)
{
    bool unfinished = needs_a_gate(proposal->mission, &search->quiet);
    g_ptr_array_add(unfinished ? search->bases : search->proposals, proposal);
    return unfinished;
}

static void lay_plans(Search *search)
{
    g_autoptr(LwProposal) start = lw_proposal_new(search->mission);
    g_autoptr(GPtrArray) opened = g_ptr_array_new();
    lw_propose_openings(start, &search->quiet, opened);
    for (guint i = 0; i < opened->len; i++) {
        LwProposal *proposal = opened->pdata[i];
        if (!sort_out(search, proposal))
            continue;
        LwProposal *turned = lw_proposal_copy(proposal);
        lw_proposal_turn_wind(turned);
        sort_out(search, turned);
        if (search->tracks->len) {
            lw_propose_new_channels(proposal, search->tracks->pdata[0], search->bases);
            lw_propose_new_channels(turned, search->tracks->pdata[0], search->bases);
        }
    }
    for (guint i = 0; i < search->bases->len; i++)
        lw_plan_gates(search->bases->pdata[i], search->tracks, &search->quiet, search->plans);
}

typedef struct {
    const LwGatePlan *plans;
    LwWork work;
    GPtrArray *proposals[PLANS_PER_ROUND];
} Round;

static void carry_out(int index, void *data)
{
    Round *round = data;
    round->proposals[index] = new_proposals();
    lw_carry_out_gate_plan(&round->plans[index], &round->work, round->proposals[index]);
}

/* Beside a small fix, a far bigger one is of no interest. */
static bool is_worth_trying(const Search *search, float size)
{
    for (guint i = 0; i < search->suggestions->len; i++) {
        const LwSuggestion *found = search->suggestions->pdata[i];
        if (found->validation->passed && size > 2 * found->size + 4)
            return false;
    }
    return true;
}

static void carry_out_plans(Search *search, guint first)
{
    int count = 0;
    while (count < PLANS_PER_ROUND && first + count < search->plans->len &&
           is_worth_trying(search, g_array_index(search->plans, LwGatePlan, first + count).estimate))
        count++;
    if (!count)
        return;
    Round round = {&g_array_index(search->plans, LwGatePlan, first), lw_work_nested(search->work), {0}};
    lw_work_for_each(&search->quiet, NULL, count, carry_out, &round);
    for (int i = 0; i < count; i++)
        if (round.proposals[i])
            g_ptr_array_extend_and_steal(search->proposals, round.proposals[i]);
}

/* Mends what only flying shows. Returns false if there is nothing to mend. */
static bool touch_up(LwProposal *proposal, const LwProposal *as_proposed, const LwValidation *validation)
{
    LwWind wind = proposal->mission->wind;
    bool lengthens =
        rushing_is_too_easy(proposal->mission, validation) && proposal->mission->expect.blind_share > 0;
    if (lengthens) {
        /* The starts that get through keep their number, so a longer gust thins them in proportion. */
        float cycle = (float)lw_wind_cycle_ticks(&wind) / LW_TICKS_PER_SECOND;
        wind.gust = ceilf(
            wind.gust + cycle * ((float)validation->blind_share / proposal->mission->expect.blind_share - 1) +
            0.25f);
    } else if (validation->lucky_start && validation->mending_offset != wind.offset) {
        wind.offset = validation->mending_offset;
    } else {
        return false;
    }
    /* Starting again from the proposal leaves one sentence for each value. */
    LwProposal *again = lw_proposal_copy(as_proposed), old = *proposal;
    if (wind.gust != again->mission->wind.gust)
        lw_proposal_set_gust(again, wind.gust);
    if (!lengthens)
        lw_proposal_set_wind_offset(again, wind.offset);
    *proposal = *again;
    *again = old;
    lw_proposal_free(again);
    return true;
}

static LwValidation *validate(Search *search, const LwMission *mission)
{
    lw_work_report(search->work, _("Flying the fixes"),
                   MIN(1, (double)search->validations / MOST_VALIDATIONS));
    search->validations++;
    LwValidation *validation =
        lw_validate(mission, &(LwValidateOptions){.effort = 1, .work = search->quiet}, NULL);
    if (validation && validation->verdict != LW_VERDICT_PROVED && validation->verdict != LW_VERDICT_WINNABLE)
        g_clear_pointer(&validation, lw_validation_free);
    return validation;
}

static bool is_known(const Search *search, const LwMission *mission)
{
    for (guint i = 0; i < search->suggestions->len; i++)
        if (lw_mission_equal(mission, ((LwSuggestion *)search->suggestions->pdata[i])->mission))
            return true;
    return lw_mission_equal(mission, search->mission);
}

static void fly(Search *search, const LwProposal *proposed)
{
    g_autoptr(LwProposal) proposal = lw_proposal_copy(proposed);
    g_autoptr(LwValidation) validation = validate(search, proposal->mission);
    for (int i = 0; i < MOST_TOUCH_UPS && validation; i++) {
        g_autoptr(LwProposal) touched = lw_proposal_copy(proposal);
        LwValidation *better =
            touch_up(touched, proposed, validation) ? validate(search, touched->mission) : NULL;
        if (!better)
            break;
        lw_validation_free(validation);
        validation = better;
        lw_proposal_free(proposal);
        proposal = g_steal_pointer(&touched);
    }
    if (!validation || is_known(search, proposal->mission))
        return;
    LwSuggestion *suggestion = g_new(LwSuggestion, 1);
    *suggestion = (LwSuggestion){lw_mission_copy(proposal->mission),
                                 g_strdup(proposal->description->str),
                                 g_ptr_array_ref(proposal->edits),
                                 g_array_ref(proposal->places),
                                 proposal->size,
                                 g_steal_pointer(&validation)};
    g_ptr_array_add(search->suggestions, suggestion);
}

static int compare_proposals(const void *a, const void *b)
{
    float left = (*(LwProposal *const *)a)->size, right = (*(LwProposal *const *)b)->size;
    return (left > right) - (left < right);
}

static int compare_suggestions(const void *a, const void *b)
{
    const LwSuggestion *left = *(LwSuggestion *const *)a, *right = *(LwSuggestion *const *)b;
    if (left->validation->passed != right->validation->passed)
        return left->validation->passed ? -1 : 1;
    return (left->size > right->size) - (left->size < right->size);
}

static bool is_done(const Search *search)
{
    return search->suggestions->len >= LW_MAX_SUGGESTIONS || search->validations >= MOST_VALIDATIONS ||
           lw_work_is_cancelled(search->work);
}

static bool makes_the_edits_of(const LwProposal *proposal, const LwSuggestion *suggestion)
{
    for (guint i = 0; i < suggestion->edits->len; i++)
        if (!g_str_equal(suggestion->edits->pdata[i], "wind-offset") &&
            !g_ptr_array_find_with_equal_func(proposal->edits, suggestion->edits->pdata[i], g_str_equal,
                                              NULL))
            return false;
    for (guint i = 0; i < suggestion->places->len; i++)
        if (!lw_proposal_has_changed(proposal, g_array_index(suggestion->places, LwRect, i)))
            return false;
    return true;
}

/* A fix that already serves, with more edits on top, is no second choice. */
static bool is_padded(const Search *search, const LwProposal *proposal)
{
    for (guint i = 0; i < search->suggestions->len; i++) {
        const LwSuggestion *found = search->suggestions->pdata[i];
        if (found->validation->passed && found->size <= proposal->size + 1 &&
            makes_the_edits_of(proposal, found))
            return true;
    }
    return false;
}

static void fly_proposals(Search *search, GPtrArray *flown)
{
    g_ptr_array_sort(search->proposals, compare_proposals);
    while (search->proposals->len && !is_done(search)) {
        LwProposal *proposal = g_ptr_array_steal_index(search->proposals, 0);
        bool repeats = false;
        for (guint i = 0; i < flown->len; i++)
            repeats |= lw_mission_equal(proposal->mission, ((LwProposal *)flown->pdata[i])->mission);
        if (!repeats && !is_padded(search, proposal) && is_worth_trying(search, proposal->size))
            fly(search, proposal);
        g_ptr_array_add(flown, proposal);
    }
}

GPtrArray *lw_suggest(const LwMission *mission, const LwValidation *validation, const LwWork *work,
                      GError **error)
{
    g_autoptr(GPtrArray) suggestions = g_ptr_array_new_with_free_func(suggestion_free);
    g_autoptr(GPtrArray) tracks = g_ptr_array_new();
    g_autoptr(GPtrArray) bases = new_proposals();
    g_autoptr(GPtrArray) proposals = new_proposals();
    g_autoptr(GPtrArray) flown = new_proposals();
    g_autoptr(GArray) plans = g_array_new(FALSE, FALSE, sizeof(LwGatePlan));
    g_array_set_clear_func(plans, (GDestroyNotify)lw_gate_plan_clear);
    Search search = {mission,   work,        {.jobs = work->jobs, .cancellable = work->cancellable},
                     tracks,    bases,       plans,
                     proposals, suggestions, 0};

    if (lw_wants_suggestions(mission, validation)) {
        lw_work_report(work, _("Looking for fixes"), 0);
        gather_tracks(&search, validation);
        lay_plans(&search);
    }
    for (int round = 0; round < ROUNDS && !is_done(&search); round++) {
        carry_out_plans(&search, round * PLANS_PER_ROUND);
        fly_proposals(&search, flown);
    }
    if (g_cancellable_set_error_if_cancelled(work->cancellable, error))
        return NULL;
    g_ptr_array_sort(suggestions, compare_suggestions);
    return g_steal_pointer(&suggestions);
}

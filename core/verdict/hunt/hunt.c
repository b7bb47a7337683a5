/* A tow is safe or not whatever came before it, so the hunt tries each strategy on the capsules one by one,
 * and only then joins their best tows into a pilot and flies that from every start time. */
#include "hunt.h"

#include "bend.h"
#include "pace.h"
#include "pilot/blind.h"
#include "pilot/tuning.h"
#include "pinned.h"

#include <glib/gi18n.h>

typedef enum {
    STRATEGY_DIRECT,     /* the quick plan's own tow */
    STRATEGY_WIND_PROOF, /* a line that keeps the capsule off the walls in any gust */
    STRATEGY_WARY,       /* one that is in danger for as short a time as may be */
    STRATEGY_ELSEWHERE,  /* a wind-proof one that shuns the place where the quick tow is hurt */
    STRATEGY_BENT,       /* the best so far, bent where it is hurt */
    STRATEGY_NEAR_PIN,   /* a wind-proof one along a pinned route or flight */
    STRATEGY_AS_PINNED,  /* the pinned flight's own line */
} Strategy;

typedef struct {
    const LwHuntSpec *spec;
    LwHunt *hunt;
    bool improved; /* some tow, since they were last joined */

    /* Of the strategy that is being tried. */
    Strategy strategy;
    int first_place;
    gint64 round_limit; /* of the tally's cost */
    const LwPin *pin;
    LwTowTrial trials[LW_MAX_CAPSULES];
    LwTowLog logs[LW_MAX_CAPSULES];
} Hunting;

static bool is_safe(const LwTowTrial *trial)
{
    return trial->tow && trial->failures == 0;
}

/* The weaker the wind, the better the direct street looks to the planner, which then tries no other. */
static LwTow *plan_elsewhere(Hunting *hunting, int place, LwTowRequest request)
{
    if (!(hunting->hunt->troubled >> request.capsule & 1))
        return NULL;
    g_autoptr(GArray) avoid = g_array_new(false, false, sizeof(LwVec));
    g_array_append_val(avoid, hunting->hunt->trouble[request.capsule]);
    request.penalties.avoid = avoid;
    request.levels = 1;
    return lw_plan_tow(hunting->spec->world, &request, hunting->spec->work, &hunting->logs[place]);
}

static LwTow *plan_tow(Hunting *hunting, int place)
{
    const LwHuntSpec *spec = hunting->spec;
    const LwHuntRound *round = &lw_hunt_rounds[hunting->hunt->rounds];
    bool wary = hunting->strategy == STRATEGY_WARY;
    LwTowRequest request = {spec->plan->capsules[place], wary ? LW_TOW_WARY : LW_TOW_WIND_PROOF,
                            .wind_margin = wary ? round->wary_margin : round->wind_proof_margin,
                            .levels = round->levels};
    switch (hunting->strategy) {
    case STRATEGY_DIRECT:
        return spec->plan->tows[place] ? lw_tow_ref(spec->plan->tows[place]) : NULL;
    case STRATEGY_WIND_PROOF:
    case STRATEGY_WARY:
        return lw_plan_tow(spec->world, &request, spec->work, &hunting->logs[place]);
    case STRATEGY_ELSEWHERE:
        return plan_elsewhere(hunting, place, request);
    case STRATEGY_BENT:
        g_return_val_if_reached(NULL);
    case STRATEGY_NEAR_PIN:
        request.levels = LW_PINNED_LEVELS;
        return lw_pin_plan_tow(hunting->pin, spec->world, request, spec->work, &hunting->logs[place]);
    case STRATEGY_AS_PINNED:
        break;
    }
    return lw_pin_retrace(hunting->pin, spec->world, request.capsule);
}

static void try_on_capsule(int index, void *data)
{
    Hunting *hunting = data;
    int place = hunting->first_place + index;
    const LwTowTrial *best = &hunting->hunt->best[place];
    if (hunting->strategy == STRATEGY_BENT) {
        if (best->tow)
            hunting->trials[place] =
                lw_bend_tow(hunting->spec->world, best, LW_BENDING_TICKS, hunting->spec->work);
        return;
    }
    LwTow *tow = is_safe(best) ? NULL : plan_tow(hunting, place);
    if (tow)
        hunting->trials[place] = lw_try_tow_in_wind(
            hunting->spec->world, tow, best->tow ? best->failures : G_MAXINT, hunting->spec->work);
}

static gint64 get_cost(const LwHuntTally *tally)
{
    return tally->ticks + LW_HUNT_POSITION_TICKS * tally->positions;
}

static void try_on_batch(Hunting *hunting, int first, int count)
{
    LwHuntTally *tally = &hunting->hunt->tally;
    hunting->first_place = first;
    lw_work_for_each(hunting->spec->work, _("Hunting for a shortcut"), count, try_on_capsule, hunting);
    for (int place = first; place < first + count; place++) {
        LwTowTrial *best = &hunting->hunt->best[place], *trial = &hunting->trials[place];
        tally->routes += !is_safe(best);
        tally->pilots += trial->tow != NULL;
        tally->positions += hunting->logs[place].positions;
        tally->ticks += trial->ticks;
        if (trial->tow && (!best->tow || trial->failures < best->failures)) {
            LwTowTrial beaten = *best;
            *best = *trial;
            *trial = beaten;
            hunting->improved = true;
        }
        lw_tow_trial_clear(trial);
        hunting->logs[place] = (LwTowLog){0};
    }
}

static void try_strategy(Hunting *hunting, Strategy strategy)
{
    int count = hunting->spec->plan->count;
    hunting->strategy = strategy;
    for (int first = 0; first < count && get_cost(&hunting->hunt->tally) < hunting->round_limit;
         first += LW_HUNT_BATCH)
        try_on_batch(hunting, first, MIN(LW_HUNT_BATCH, count - first));
}

/* Takes `flight_set`, which is NULL if it was cancelled. Returns whether it is the best so far. */
static bool keep_better_pilot(LwHunt *hunt, LwFlightSet *flight_set)
{
    g_autoptr(LwFlightSet) flown = flight_set;
    if (!flown)
        return false;
    hunt->tally.pilots++;
    bool lets_go = false;
    for (int i = 0; i < flown->count; i++) {
        hunt->tally.ticks += flown->flights[i].end.ticks;
        lets_go |= lw_flight_lets_go(&flown->flights[i]);
    }
    /* To let go is to wait, however blindly it is timed. */
    if (lets_go || !flown->still_air ||
        (hunt->flight_set && flown->clean_count <= hunt->flight_set->clean_count))
        return false;
    g_clear_pointer(&hunt->flight_set, lw_flight_set_unref);
    hunt->flight_set = g_steal_pointer(&flown);
    return true;
}

static void fly_best_tows(Hunting *hunting, float clearance)
{
    const LwHuntSpec *spec = hunting->spec;
    g_auto(LwPlan) plan;
    lw_plan_copy(&plan, spec->plan);
    for (int place = 0; place < plan.count; place++)
        if (hunting->hunt->best[place].tow)
            lw_plan_set_tow(&plan, place, lw_tow_ref(hunting->hunt->best[place].tow));
    if (!lw_plan_is_complete(&plan) || lw_work_is_cancelled(spec->work))
        return;
    g_autoptr(LwRoute) route =
        lw_plan_join(&plan, spec->world, &(LwPenalties){.clearance = clearance}, spec->work);
    g_autoptr(LwRoute) paced = lw_pace_route(route, spec->world, hunting->hunt->best);
    if (keep_better_pilot(hunting->hunt, lw_fly_blind(spec->world, paced, spec->extent, spec->work))) {
        lw_route_free(hunting->hunt->route);
        hunting->hunt->route = g_steal_pointer(&route);
        hunting->hunt->pin = NULL;
    }
}

static void try_pins(Hunting *hunting)
{
    const LwHuntSpec *spec = hunting->spec;
    for (guint i = 0; i < spec->pins->len; i++) {
        hunting->pin = spec->pins->pdata[i];
        try_strategy(hunting, STRATEGY_NEAR_PIN);
        try_strategy(hunting, STRATEGY_AS_PINNED);
    }
}

static void repeat_pins(const LwHuntSpec *spec, LwHunt *hunt)
{
    for (guint i = 0; i < spec->pins->len && !lw_flight_set_is_clean(hunt->flight_set); i++) {
        const LwPin *pin = spec->pins->pdata[i];
        if (pin->replay && keep_better_pilot(hunt, lw_fly_replay_blind(spec->world, pin->replay, spec->work)))
            hunt->pin = pin;
    }
}

static void join_tows(Hunting *hunting)
{
    LwHunt *hunt = hunting->hunt;
    const LwPlan *plan = hunting->spec->plan;
    if (!hunting->improved)
        return;
    hunting->improved = false;
    fly_best_tows(hunting, 0);
    int safe = 0;
    for (int place = 0; place < plan->count; place++) {
        safe += is_safe(&hunt->best[place]);
        hunt->safe_capsules |= (uint32_t)is_safe(&hunt->best[place]) << plan->capsules[place];
    }
    /* If each tow is safe and the whole is not, a gust may push the ship alone into a wall. */
    if (safe == plan->count && !lw_flight_set_is_clean(hunt->flight_set))
        fly_best_tows(hunting,
                      LW_WARY_CLEARANCE * lw_world_get_spec(hunting->spec->world)->rules.capsule_radius);
}

static void hunt_round(Hunting *hunting)
{
    LwHunt *hunt = hunting->hunt;
    const LwPlan *plan = hunting->spec->plan;
    hunting->round_limit = get_cost(&hunt->tally) + LW_HUNT_TICKS;
    if (hunt->rounds == 0) {
        try_strategy(hunting, STRATEGY_DIRECT);
        for (int place = 0; place < plan->count; place++) {
            hunt->troubled |= (uint32_t)(hunt->best[place].failures > 0) << plan->capsules[place];
            hunt->trouble[plan->capsules[place]] = hunt->best[place].trouble;
        }
        try_pins(hunting);
    }
    try_strategy(hunting, STRATEGY_WARY);
    /* It takes longest where it fails, and so waits until a proof has had its chance. */
    if (hunt->rounds > 0)
        try_strategy(hunting, STRATEGY_WIND_PROOF);
    /* Before second thoughts too, since better tows do not always join into a better pilot. */
    join_tows(hunting);
    if (hunt->rounds == 0 || lw_flight_set_is_clean(hunt->flight_set))
        return;
    hunting->round_limit = get_cost(&hunt->tally) + LW_SECOND_THOUGHTS_TICKS;
    try_strategy(hunting, STRATEGY_ELSEWHERE);
    try_strategy(hunting, STRATEGY_BENT);
    join_tows(hunting);
}

/* A round is the same at any effort, which only decides whether the next one begins. */
void lw_hunt(const LwHuntSpec *spec, int rounds, LwHunt *hunt)
{
    Hunting hunting = {.spec = spec, .hunt = hunt};
    while (hunt->rounds < MIN(rounds, (int)G_N_ELEMENTS(lw_hunt_rounds)) && hunt->rounds <= spec->effort &&
           !lw_flight_set_is_clean(hunt->flight_set) &&
           get_cost(&hunt->tally) < (gint64)LW_HUNT_TICKS * spec->effort) {
        hunt_round(&hunting);
        if (hunt->rounds++ == 0)
            repeat_pins(spec, hunt);
    }
}

void lw_hunt_clear(LwHunt *hunt)
{
    g_clear_pointer(&hunt->flight_set, lw_flight_set_unref);
    g_clear_pointer(&hunt->route, lw_route_free);
    for (int place = 0; place < LW_MAX_CAPSULES; place++)
        lw_tow_trial_clear(&hunt->best[place]);
}

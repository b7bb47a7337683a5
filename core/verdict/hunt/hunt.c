/* A tow is safe or not whatever came before it, so the hunt tries each strategy on the capsules one by one,
 * and only then joins their best tows into a pilot and flies that from every start time. */
#include "hunt.h"

#include "pace.h"
#include "pilot/blind.h"
#include "pilot/tuning.h"
#include "pinned.h"

#include <glib/gi18n.h>

typedef enum {
    STRATEGY_DIRECT,     /* the quick plan's own tow */
    STRATEGY_WIND_PROOF, /* a line that keeps the capsule off the walls in any gust */
    STRATEGY_WARY,       /* one that is in danger for as short a time as may be */
    STRATEGY_NUDGE,      /* the best so far, moved off the wall that it only just hits */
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
    guint nudge;
    LwTowTrial trials[LW_MAX_CAPSULES];
    LwTowLog logs[LW_MAX_CAPSULES];
} Hunting;

static bool is_safe(const LwTowTrial *trial)
{
    return trial->tow && trial->failures == 0;
}

static LwTow *nudge_tow(const LwWorld *world, const LwTowTrial *trial, guint nudge)
{
    LwSpace space = lw_space_of(world);
    const LwRules *rules = &space.spec->rules;
    if (!trial->tow || (float)trial->failures > LW_NEAR_MISS * (float)lw_count_start_times(&space.spec->wind))
        return NULL;
    const LwPenalties none = {0};
    LwTowModel model = lw_tow_model_new(&space, &none, 1);
    LwVec away =
        lw_unit(lw_sub(lw_space_settle(&space, trial->trouble, 2 * rules->capsule_radius), trial->trouble));
    const LwPath *path = trial->tow->path;
    g_autoptr(GArray) line = g_array_new(false, false, sizeof(LwWaypoint));
    for (int i = 0; i < path->count; i++) {
        LwWaypoint waypoint = {path->points[i].at, path->points[i].power};
        float near =
            1 - lw_distance(waypoint.at, trial->trouble) / (lw_nudges[nudge].reach * rules->cable_length);
        /* With no kink at either end. The hooking place stays where it is. */
        float shift = near * near * (3 - 2 * near) * lw_nudges[nudge].shift * rules->capsule_radius;
        if (i > 0 && near > 0)
            waypoint.at = lw_space_settle(&space, lw_along(waypoint.at, away, shift),
                                          rules->ship_radius + model.ship_gap);
        g_array_append_val(line, waypoint);
    }
    return lw_tow_new_rounded(&model, trial->tow->capsule, line);
}

/* Where a search found nothing, one that asks for more room and looks no closer is not made. */
static LwTow *plan_wind_proof_tow(Hunting *hunting, int place, const LwTowRequest *request)
{
    int *in_vain = &hunting->hunt->in_vain[place];
    const LwHuntRound *earlier = *in_vain > 0 ? &lw_hunt_rounds[*in_vain - 1] : NULL;
    if (earlier && earlier->margin <= request->wind_margin && earlier->levels >= request->levels)
        return NULL;
    LwTow *tow = lw_plan_tow(hunting->spec->world, request, hunting->spec->work, &hunting->logs[place]);
    if (!tow)
        *in_vain = hunting->hunt->rounds + 1;
    return tow;
}

static LwTow *plan_tow(Hunting *hunting, int place)
{
    const LwHuntSpec *spec = hunting->spec;
    const LwHuntRound *round = &lw_hunt_rounds[hunting->hunt->rounds];
    LwTowRequest request = {spec->plan->capsules[place],
                            hunting->strategy == STRATEGY_WARY ? LW_TOW_WARY : LW_TOW_WIND_PROOF,
                            .wind_margin = round->margin, .levels = round->levels};
    switch (hunting->strategy) {
    case STRATEGY_DIRECT:
        return spec->plan->tows[place] ? lw_tow_ref(spec->plan->tows[place]) : NULL;
    case STRATEGY_WIND_PROOF:
        return plan_wind_proof_tow(hunting, place, &request);
    case STRATEGY_WARY:
        return lw_plan_tow(spec->world, &request, spec->work, &hunting->logs[place]);
    case STRATEGY_NUDGE:
        return nudge_tow(spec->world, &hunting->hunt->best[place], hunting->nudge);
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
        tally->routes += !is_safe(best) && hunting->strategy != STRATEGY_NUDGE;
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
    try_strategy(hunting, STRATEGY_WIND_PROOF);
    try_strategy(hunting, STRATEGY_WARY);
    for (hunting->nudge = 0; hunt->rounds > 0 && hunting->nudge < G_N_ELEMENTS(lw_nudges); hunting->nudge++)
        try_strategy(hunting, STRATEGY_NUDGE);
    if (!hunting->improved)
        return;
    hunting->improved = false;
    fly_best_tows(hunting, 0);
    int safe = 0;
    for (int place = 0; place < plan->count; place++) {
        safe += is_safe(&hunt->best[place]);
        hunt->safe_capsules |= (uint32_t)is_safe(&hunt->best[place]) << plan->capsules[place];
    }
    if (safe < plan->count || lw_flight_set_is_clean(hunt->flight_set))
        return;
    /* Each tow is safe and the whole is not. Either a gust pushes the ship alone into a wall, or a tow was
     * safe by a hair, and the next round's should replace it. */
    fly_best_tows(hunting, LW_WARY_CLEARANCE * lw_world_get_spec(hunting->spec->world)->rules.capsule_radius);
    for (int place = 0; place < plan->count; place++)
        hunt->best[place].failures = 1;
}

/* A round is the same at any effort, which only decides whether the next one begins. */
void lw_hunt(const LwHuntSpec *spec, int rounds, LwHunt *hunt)
{
    Hunting hunting = {.spec = spec, .hunt = hunt};
    while (hunt->rounds < MIN(rounds, (int)G_N_ELEMENTS(lw_hunt_rounds)) &&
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

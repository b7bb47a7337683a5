/* A tow is safe or not whatever came before it, so the hunt takes the capsules one by one, and only then
 * joins their best tows into a pilot and flies that from every start time. */
#include "hunt.h"

#include "pace.h"
#include "pilot/blind.h"
#include "tow-hunt.h"

enum { MENDING_TURNS = 6 };

typedef struct {
    const LwHuntSpec *spec;
    LwHunt *hunt;
    LwTowHunt *tows;
    LwFlightSet *flown; /* the last that was */

    /* What the ship's own crossings have learnt from its hurts. */
    LwPenalties penalties;
    GArray *slow; /* of LwVec: places to pass too slowly to be hurt */
    bool slowing_harms;
} Hunting;

/* Takes `flight_set`, which is NULL if it was cancelled. Returns whether it is the best so far. */
static bool keep_better_flight_set(Hunting *hunting, LwFlightSet *flight_set)
{
    LwHunt *hunt = hunting->hunt;
    g_clear_pointer(&hunting->flown, lw_flight_set_unref);
    hunting->flown = flight_set;
    if (!flight_set)
        return false;
    hunt->tally.pilots++;
    for (int i = 0; i < flight_set->count; i++)
        hunt->tally.ticks += flight_set->flights[i].end.ticks;
    if (!flight_set->still_air ||
        (hunt->flight_set && flight_set->clean_count <= hunt->flight_set->clean_count))
        return false;
    g_clear_pointer(&hunt->flight_set, lw_flight_set_unref);
    hunt->flight_set = lw_flight_set_ref(flight_set);
    return true;
}

static void fly_best_tows(Hunting *hunting)
{
    const LwHuntSpec *spec = hunting->spec;
    const LwCandidate *best = lw_tow_hunt_get_best(hunting->tows);
    g_auto(LwPlan) plan;
    lw_plan_copy(&plan, spec->plan);
    for (int place = 0; place < plan.count; place++)
        if (best[place].tow)
            lw_plan_set_tow(&plan, place, lw_tow_ref(best[place].tow));
    if (!lw_plan_is_complete(&plan) || lw_work_is_cancelled(spec->work))
        return;
    g_autoptr(LwRoute) route = lw_plan_join(&plan, spec->world, &hunting->penalties, spec->work);
    lw_route_slow_crossings(route, &lw_world_get_spec(spec->world)->rules, hunting->slow);
    g_autoptr(LwRoute) paced = lw_pace_route(route, spec->world, best);
    LwFlightSet *flight_set = lw_fly_blind(spec->world, paced, spec->extent, spec->work);
    if (keep_better_flight_set(hunting, flight_set)) {
        lw_route_free(hunting->hunt->route);
        hunting->hunt->route = g_steal_pointer(&route);
    }
}

/* The capsule that was on the hook when the flight went wrong, or LW_NO_CAPSULE. */
static int towed_in_trouble(const LwFlight *flight)
{
    int towed = LW_NO_CAPSULE;
    for (guint i = 0; i < flight->events->len; i++) {
        const LwEvent *event = &g_array_index(flight->events, LwEvent, i);
        if (event->kind == LW_EVENT_HURT)
            break;
        towed = event->kind == LW_EVENT_HOOKED ? event->body : LW_NO_CAPSULE;
    }
    return towed;
}

/* Blames each failure of the last flight set on a tow, or on one of the ship's own crossings. There the ship
 * first slows down, then keeps further from all walls, and then goes another way. */
static void learn_from_failures(Hunting *hunting)
{
    float cable = lw_world_get_spec(hunting->spec->world)->rules.cable_length;
    g_autoptr(GArray) blamed = g_array_new(false, false, sizeof(LwVec));
    bool slowing_failed = false;
    /* A ship so fast that a hundredth of its stick is a big step flies the worse for slowing down. */
    if (hunting->slow->len > 0 && hunting->flown != hunting->hunt->flight_set) {
        g_array_set_size(hunting->slow, 0);
        hunting->slowing_harms = true;
    }
    for (int i = 0; i < hunting->flown->count; i++) {
        const LwFlight *flight = &hunting->flown->flights[i];
        LwVec at = lw_flight_get_trouble(flight);
        if (lw_flight_is_clean(flight) || lw_is_near_any(blamed, at, cable / 2))
            continue;
        g_array_append_val(blamed, at);
        if (lw_tow_hunt_blame(hunting->tows, towed_in_trouble(flight), at))
            continue;
        if (!hunting->slowing_harms && !lw_is_near_any(hunting->slow, at, cable / 2)) {
            g_array_append_val(hunting->slow, at);
        } else {
            slowing_failed = true;
            if (hunting->penalties.clearance > 0)
                g_array_append_val(hunting->penalties.avoid, at);
        }
    }
    if (slowing_failed)
        hunting->penalties.clearance = lw_min(hunting->penalties.clearance + 0.5f, 0.7f);
}

/* A tow that was safe by itself can go wrong in a whole flight, where it begins on another tick and a hair
 * from its place. */
static void mend_whole_flights(Hunting *hunting)
{
    for (int turn = 0; turn < MENDING_TURNS && hunting->flown && !lw_flight_set_is_clean(hunting->flown);
         turn++) {
        learn_from_failures(hunting);
        if (!lw_tow_hunt_resume(hunting->tows))
            return;
        fly_best_tows(hunting);
    }
}

static void repeat_pins(Hunting *hunting)
{
    const LwHuntSpec *spec = hunting->spec;
    for (guint i = 0; i < spec->pins->len && !lw_flight_set_is_clean(hunting->hunt->flight_set); i++) {
        const LwPin *pin = spec->pins->pdata[i];
        if (pin->replay &&
            keep_better_flight_set(hunting, lw_fly_replay_blind(spec->world, pin->replay, spec->work)))
            hunting->hunt->pin = pin;
    }
}

bool lw_hunt(const LwHuntSpec *spec, LwHunt *hunt)
{
    *hunt = (LwHunt){0};
    g_autoptr(LwTowHunt) tows = lw_tow_hunt_new(spec, hunt);
    g_autoptr(GArray) avoid = g_array_new(false, false, sizeof(LwVec));
    g_autoptr(GArray) slow = g_array_new(false, false, sizeof(LwVec));
    Hunting hunting = {spec, hunt, tows, .penalties.avoid = avoid, .slow = slow};
    bool all_safe = lw_tow_hunt_run(tows);
    fly_best_tows(&hunting);
    if (all_safe)
        mend_whole_flights(&hunting);
    for (int place = 0; place < spec->plan->count; place++)
        if (lw_candidate_is_safe(&lw_tow_hunt_get_best(tows)[place]))
            hunt->safe_capsules |= 1u << spec->plan->capsules[place];
    repeat_pins(&hunting);
    g_clear_pointer(&hunting.flown, lw_flight_set_unref);
    return !lw_work_is_cancelled(spec->work);
}

void lw_hunt_clear(LwHunt *hunt)
{
    g_clear_pointer(&hunt->flight_set, lw_flight_set_unref);
    g_clear_pointer(&hunt->route, lw_route_free);
}

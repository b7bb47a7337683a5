/* A tow is safe or not whatever came before it, so the hunt takes the capsules one by one, and only then
 * joins their best tows into a pilot and flies that from every start time. */
#include "hunt.h"

#include "mending.h"
#include "pace.h"
#include "pilot/blind.h"
#include "pinned.h"

#include <glib/gi18n.h>

enum { MENDING_TURNS = 6, ROUNDS_PER_EFFORT = 8, MOST_ATTEMPTS = LW_MAX_CAPSULES + 2 * LW_MAX_PINS };
enum { LONG_TOW_TICKS = 4000 };
static const float MARGIN_STEP = 0.12f;
/* In ticks flown: what the hunt for one capsule may cost. */
static const gint64 BUDGET = 18000000;

typedef enum { ATTEMPT_GIVEN, ATTEMPT_SEARCH, ATTEMPT_PIN_LINE, ATTEMPT_PIN_RETRACE } AttemptKind;

typedef struct {
    AttemptKind kind;
    int place; /* in the plan */
    LwTowRequest request;
    const LwPin *pin;
    bool to_mend; /* then it is flown in full, however badly it does */

    LwContender result;
    LwTowLog log;
    gint64 ticks;
    bool planned;
} Attempt;

typedef struct {
    const LwHuntSpec *spec;
    LwHunt *hunt;
    LwContender best[LW_MAX_CAPSULES]; /* in the plan's order */
    Attempt attempts[MOST_ATTEMPTS];
    int attempt_count;
    LwMender mender;
    GArray *avoid;      /* of LwVec: places for the capsule in hand to keep away from */
    float least_margin; /* from walls, for a blown capsule */
    LwSortie *flown;    /* the last that was */
} Hunting;

static LwTow *make_tow(const Hunting *hunting, Attempt *attempt)
{
    const LwHuntSpec *spec = hunting->spec;
    switch (attempt->kind) {
    case ATTEMPT_GIVEN:
        return lw_tow_ref(spec->plan->tows[attempt->place]);
    case ATTEMPT_SEARCH:
        return lw_plan_tow(spec->world, &attempt->request, spec->work, &attempt->log);
    case ATTEMPT_PIN_LINE:
        return lw_pin_plan_tow(attempt->pin, spec->world, attempt->request, spec->work, &attempt->log);
    case ATTEMPT_PIN_RETRACE:
        break;
    }
    return lw_pin_retrace(attempt->pin, spec->world, attempt->request.capsule);
}

static void run_attempt(int index, void *data)
{
    Hunting *hunting = data;
    Attempt *attempt = &hunting->attempts[index];
    LwTow *tow = make_tow(hunting, attempt);
    attempt->planned = tow != NULL;
    int bar = attempt->to_mend ? G_MAXINT : lw_contender_get_bar(&hunting->best[attempt->place]);
    LwContest contest = {LW_WHOLE_TOW, LW_WHOLE_TOW_MOMENTS, bar};
    attempt->result = lw_contender_try(hunting->spec->world, tow, contest, &attempt->ticks);
}

static Attempt *add_attempt(Hunting *hunting, AttemptKind kind, int place, LwTowStyle style)
{
    Attempt *attempt = &hunting->attempts[hunting->attempt_count++];
    const LwHuntSpec *spec = hunting->spec;
    *attempt = (Attempt){
        .kind = kind,
        .place = place,
        .request = {spec->plan->capsules[place], style, .wind_margin = 0.05f, .levels = 2,
                    .effort = spec->effort},
    };
    return attempt;
}

/* The attempts stay readable until the next is added, and those that are `to_mend` keep their result. */
static void run_attempts(Hunting *hunting)
{
    LwHuntTally *tally = &hunting->hunt->tally;
    lw_work_for_each(hunting->spec->work, _("Hunting for a shortcut"), hunting->attempt_count, run_attempt,
                     hunting);
    for (int i = 0; i < hunting->attempt_count; i++) {
        Attempt *attempt = &hunting->attempts[i];
        tally->routes++;
        tally->pilots += attempt->planned;
        tally->positions += attempt->log.positions;
        tally->ticks += attempt->ticks;
        if (!attempt->to_mend)
            lw_contender_keep_better(&hunting->best[attempt->place], &attempt->result);
    }
    hunting->attempt_count = 0;
}

static bool is_open(const Hunting *hunting, int place)
{
    return !lw_contender_is_safe(&hunting->best[place]) && !lw_work_is_cancelled(hunting->spec->work);
}

/* For each capsule that has no better tow yet than the quick one. */
static void search_each(Hunting *hunting, LwTowStyle style)
{
    for (int place = 0; place < hunting->spec->plan->count; place++)
        if (is_open(hunting, place) && hunting->best[place].tow == hunting->spec->plan->tows[place])
            add_attempt(hunting, ATTEMPT_SEARCH, place, style);
    run_attempts(hunting);
}

static void try_quick_tows(Hunting *hunting)
{
    const LwPlan *plan = hunting->spec->plan;
    for (int place = 0; place < plan->count; place++)
        if (plan->tows[place])
            add_attempt(hunting, ATTEMPT_GIVEN, place, LW_TOW_QUICK);
    run_attempts(hunting);
    for (int place = 0; place < plan->count; place++)
        if (lw_contender_get_trouble(&hunting->best[place], &hunting->hunt->trouble[plan->capsules[place]]))
            hunting->hunt->troubled |= 1u << plan->capsules[place];
}

static void try_pins(Hunting *hunting, int place)
{
    const GPtrArray *pins = hunting->spec->pins;
    for (guint i = 0; i < pins->len && is_open(hunting, place); i++) {
        Attempt *along = add_attempt(hunting, ATTEMPT_PIN_LINE, place,
                                     hunting->spec->proved ? LW_TOW_WARY : LW_TOW_WIND_PROOF);
        along->pin = pins->pdata[i];
        along->request.levels = hunting->spec->proved ? 2 : 4;
        add_attempt(hunting, ATTEMPT_PIN_RETRACE, place, LW_TOW_QUICK)->pin = pins->pdata[i];
    }
    run_attempts(hunting);
}

static gint64 spent(const Hunting *hunting)
{
    return lw_hunt_tally_get_cost(&hunting->hunt->tally);
}

/* Each try of a longer tow takes longer, and it has more places to mend. */
static gint64 budget_for(const Hunting *hunting, int place)
{
    const LwTow *tow = hunting->spec->plan->tows[place];
    return BUDGET * CLAMP(tow ? tow->ticks : 0, LONG_TOW_TICKS, 4 * LONG_TOW_TICKS) / LONG_TOW_TICKS;
}

static void make_dear(GArray *avoid, LwVec place)
{
    for (int i = 0; i < 4; i++)
        g_array_append_val(avoid, place);
}

/* A place that cannot be mended is made dear, unless it is where every tow of the capsule begins or ends. */
static void mend(Hunting *hunting, int place, LwContender *contender)
{
    const LwWorldSpec *spec = lw_world_get_spec(hunting->spec->world);
    LwVec start = spec->capsules[hunting->spec->plan->capsules[place]].at;
    float cable = spec->rules.cable_length;
    g_autoptr(GArray) stubborn = g_array_new(false, false, sizeof(LwVec));
    lw_mend(&hunting->mender, contender, stubborn);
    for (guint i = 0; i < stubborn->len; i++) {
        LwVec at = g_array_index(stubborn, LwVec, i);
        if (lw_distance(at, spec->port) > 3 * cable && lw_distance(at, start) > cable &&
            !lw_is_near_any(hunting->avoid, at, cable / 2))
            make_dear(hunting->avoid, at);
    }
}

/* Runs the attempts. The first is mended even if it does worse than the best so far, since its failures may
 * be the easier ones; where it finds no tow, the best is. */
static void run_and_mend(Hunting *hunting, int place)
{
    LwContender *first = &hunting->attempts[0].result;
    hunting->attempts[0].to_mend = true;
    run_attempts(hunting);
    if (is_open(hunting, place))
        mend(hunting, place, first->tow ? first : &hunting->best[place]);
    lw_contender_keep_better(&hunting->best[place], first);
}

/* A capsule that is already safe shows the others the way. */
static void follow_safe_tow(Hunting *hunting, int place)
{
    g_autoptr(GPtrArray) hints = g_ptr_array_new_with_free_func((GDestroyNotify)lw_hint_free);
    for (int other = 0; other < hunting->spec->plan->count && hints->len < 2; other++)
        if (lw_contender_is_safe(&hunting->best[other])) {
            Attempt *attempt = add_attempt(hunting, ATTEMPT_SEARCH, place, LW_TOW_WIND_PROOF);
            LwHint *hint =
                lw_hint_new(lw_world_get_spec(hunting->spec->world), hunting->best[other].tow->track);
            g_ptr_array_add(hints, hint);
            attempt->request.tolls.hint = hint;
            attempt->request.wind_margin = hunting->least_margin;
            attempt->request.levels = 4;
        }
    if (hints->len > 0)
        run_and_mend(hunting, place);
}

/* Each round makes a strict search and a hopeful one, and mends what they find. Where the strict search gets
 * stuck, that place is made dear, so that the next passes the obstacles another way. Where it finds a tow
 * that the real gusts hurt after all, the next keeps further from the walls. */
static void hunt_in_earnest(Hunting *hunting, int place)
{
    int effort = hunting->spec->effort;
    gint64 limit = hunting->mender.limit = spent(hunting) + budget_for(hunting, place) * effort;
    float margin = hunting->least_margin;
    g_array_set_size(hunting->avoid, 0);
    mend(hunting, place, &hunting->best[place]);
    if (is_open(hunting, place))
        follow_safe_tow(hunting, place);
    for (int round = 0;
         round < ROUNDS_PER_EFFORT * effort && is_open(hunting, place) && spent(hunting) < limit; round++) {
        Attempt *strict = add_attempt(hunting, ATTEMPT_SEARCH, place, LW_TOW_WIND_PROOF);
        strict->request.tolls.avoid = hunting->avoid;
        strict->request.levels = round % 3 == 0 ? 5 : 3;
        strict->request.wind_margin = margin;
        Attempt *hopeful =
            add_attempt(hunting, ATTEMPT_SEARCH, place, round % 2 ? LW_TOW_WARY : LW_TOW_WIND_PROOF);
        hopeful->request.tolls.avoid = hunting->avoid;
        hopeful->request.wind_margin = round % 2 ? 0.1f : -0.1f;
        run_and_mend(hunting, place);
        margin = strict->planned && margin < 3 * MARGIN_STEP ? margin + MARGIN_STEP : hunting->least_margin;
        if (!strict->planned)
            make_dear(hunting->avoid, strict->log.furthest);
    }
}

/* One capsule that cannot be made safe rules a shortcut out. */
static bool make_all_safe(Hunting *hunting)
{
    for (int place = 0; place < hunting->spec->plan->count; place++) {
        if (is_open(hunting, place))
            hunt_in_earnest(hunting, place);
        if (!lw_contender_is_safe(&hunting->best[place]))
            return false;
    }
    return true;
}

/* Returns whether they are all safe. */
static bool find_best_tows(Hunting *hunting)
{
    const LwHuntSpec *spec = hunting->spec;
    try_quick_tows(hunting);
    if (!spec->proved)
        search_each(hunting, LW_TOW_WIND_PROOF);
    search_each(hunting, LW_TOW_WARY);
    for (int place = 0; place < spec->plan->count; place++)
        try_pins(hunting, place);
    bool all_safe = !spec->proved && make_all_safe(hunting);
    /* More effort also goes into the share of a level that has no shortcut. */
    for (int place = 0; place < spec->plan->count && spec->effort > 1; place++) {
        hunting->mender.limit = spent(hunting) + BUDGET * (spec->effort - 1) / 8;
        mend(hunting, place, &hunting->best[place]);
    }
    return all_safe;
}

/* Takes `sortie`, which is NULL if it was cancelled. Returns whether it is the best so far. */
static bool keep_better_sortie(Hunting *hunting, LwSortie *sortie)
{
    LwHunt *hunt = hunting->hunt;
    g_clear_pointer(&hunting->flown, lw_sortie_unref);
    hunting->flown = sortie;
    if (!sortie)
        return false;
    hunt->tally.pilots++;
    for (int i = 0; i < sortie->count; i++)
        hunt->tally.ticks += sortie->flights[i].end.ticks;
    if (!sortie->still_air || (hunt->sortie && sortie->clean_count <= hunt->sortie->clean_count))
        return false;
    g_clear_pointer(&hunt->sortie, lw_sortie_unref);
    hunt->sortie = lw_sortie_ref(sortie);
    return true;
}

/* What the ship's own crossings have learnt from its hurts. */
typedef struct {
    LwTolls tolls;
    GArray *slow; /* of LwVec: places to pass too slowly to be hurt */
} Caution;

static void fly_best_tows(Hunting *hunting, const Caution *caution)
{
    const LwHuntSpec *spec = hunting->spec;
    g_auto(LwPlan) plan;
    lw_plan_copy(&plan, spec->plan);
    for (int place = 0; place < plan.count; place++)
        if (hunting->best[place].tow)
            lw_plan_set_tow(&plan, place, lw_tow_ref(hunting->best[place].tow));
    if (!lw_plan_is_complete(&plan) || lw_work_is_cancelled(spec->work))
        return;
    g_autoptr(LwRoute) route = lw_plan_join(&plan, spec->world, &caution->tolls, spec->work);
    lw_route_slow_crossings(route, &lw_world_get_spec(spec->world)->rules, caution->slow);
    g_autoptr(LwRoute) paced = lw_pace_route(route, spec->world, hunting->best);
    LwSortie *sortie = lw_blind_sortie(spec->world, paced, spec->extent, spec->work);
    if (keep_better_sortie(hunting, sortie)) {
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

static void blame_tow(Hunting *hunting, int capsule, LwVec at)
{
    int place = 0;
    while (hunting->spec->plan->capsules[place] != capsule)
        place++;
    lw_contender_add_failure(&hunting->best[place], at);
}

/* Blames each failure of the last sortie on a tow, or on one of the ship's own crossings. There the ship
 * first slows down, then keeps further from all walls, and then goes another way. */
static void learn_from_failures(Hunting *hunting, Caution *caution)
{
    float cable = lw_world_get_spec(hunting->spec->world)->rules.cable_length;
    g_autoptr(GArray) blamed = g_array_new(false, false, sizeof(LwVec));
    bool tow_failed = false, slowing_failed = false;
    for (int i = 0; i < hunting->flown->count; i++) {
        const LwFlight *flight = &hunting->flown->flights[i];
        LwVec at = lw_flight_get_trouble(flight);
        if (lw_flight_is_clean(flight) || lw_is_near_any(blamed, at, cable / 2))
            continue;
        g_array_append_val(blamed, at);
        int capsule = towed_in_trouble(flight);
        if (capsule != LW_NO_CAPSULE) {
            blame_tow(hunting, capsule, at);
            tow_failed = true;
        } else if (!lw_is_near_any(caution->slow, at, cable / 2)) {
            g_array_append_val(caution->slow, at);
        } else {
            slowing_failed = true;
            if (caution->tolls.berth > 0)
                g_array_append_val(caution->tolls.avoid, at);
        }
    }
    if (tow_failed)
        hunting->least_margin += MARGIN_STEP / 2;
    if (slowing_failed)
        caution->tolls.berth = lw_min(caution->tolls.berth + 0.5f, 0.7f);
}

/* A tow that was safe by itself can go wrong in a whole flight, where it begins on another tick and a hair
 * from its place. */
static void fly_whole_flights(Hunting *hunting, bool all_safe)
{
    g_autoptr(GArray) avoid = g_array_new(false, false, sizeof(LwVec));
    g_autoptr(GArray) slow = g_array_new(false, false, sizeof(LwVec));
    Caution caution = {{.avoid = avoid}, slow};
    hunting->mender.moments = LW_START_STEP;
    fly_best_tows(hunting, &caution);
    for (int turn = 0;
         all_safe && turn < MENDING_TURNS && hunting->flown && !lw_sortie_is_clean(hunting->flown); turn++) {
        learn_from_failures(hunting, &caution);
        all_safe = make_all_safe(hunting);
        if (all_safe)
            fly_best_tows(hunting, &caution);
    }
}

bool lw_hunt(const LwHuntSpec *spec, LwHunt *hunt)
{
    *hunt = (LwHunt){0};
    g_autofree Hunting *hunting = g_new0(Hunting, 1);
    g_autoptr(GArray) avoid = g_array_new(false, false, sizeof(LwVec));
    hunting->spec = spec;
    hunting->avoid = avoid;
    hunting->hunt = hunt;
    hunting->mender = (LwMender){spec->world, spec->work, &hunt->tally, spec->effort, .moments = 5};
    hunting->least_margin = 0.015f;
    fly_whole_flights(hunting, find_best_tows(hunting));
    for (int place = 0; place < spec->plan->count; place++)
        hunt->safe_capsules |= (uint32_t)lw_contender_is_safe(&hunting->best[place])
                               << spec->plan->capsules[place];
    for (guint i = 0; i < spec->pins->len && !lw_sortie_is_clean(hunt->sortie); i++) {
        const LwPin *pin = spec->pins->pdata[i];
        if (pin->replay &&
            keep_better_sortie(hunting, lw_blind_repeat_sortie(spec->world, pin->replay, spec->work)))
            hunt->pin = pin;
    }
    g_clear_pointer(&hunting->flown, lw_sortie_unref);
    for (int place = 0; place < spec->plan->count; place++)
        lw_contender_clear(&hunting->best[place]);
    return !lw_work_is_cancelled(spec->work);
}

void lw_hunt_clear(LwHunt *hunt)
{
    g_clear_pointer(&hunt->sortie, lw_sortie_unref);
    g_clear_pointer(&hunt->route, lw_route_free);
}

/* A tow is safe or not whatever came before it, so the hunt takes the capsules one by one, and only then
 * joins their best tows into a pilot and flies that from every start time. */
#include "hunt.h"

#include "pace.h"
#include "pilot/blind.h"
#include "pinned.h"

#include <glib/gi18n.h>

enum {
    NUDGES_PER_BATCH = 8,
    NUDGE_BATCHES = 3,
    MENDING_TURNS = 5,
    ROUNDS_PER_EFFORT = 8,
    MOST_ATTEMPTS = LW_MAX_CAPSULES + 2 * LW_MAX_PINS
};
static const float MARGIN_STEP = 0.12f;
/* What a position of the search costs, and the hunt for one capsule may, in ticks flown. */
static const gint64 POSITION_COST = 350, BUDGET = 18000000;

typedef enum {
    ATTEMPT_GIVEN,
    ATTEMPT_SEARCH,
    ATTEMPT_NUDGE,
    ATTEMPT_PIN_LINE,
    ATTEMPT_PIN_RETRACE
} AttemptKind;

typedef struct {
    AttemptKind kind;
    int place; /* in the plan */
    LwTowRequest request;
    const LwPin *pin;
    guint32 seed;

    LwContender result;
    LwTowLog log;
    gint64 ticks;
    bool planned;
    LwVec hurt_at; /* if it was planned, and is not safe */
} Attempt;

typedef struct {
    const LwHuntSpec *spec;
    LwHunt *hunt;
    LwContender best[LW_MAX_CAPSULES]; /* in the plan's order */
    Attempt attempts[MOST_ATTEMPTS];
    int attempt_count;
    int moments;        /* of each start time, from which a tow must be safe */
    float least_margin; /* from walls, for a blown capsule */
    LwSortie *flown;    /* the last that was */
    guint32 next_seed;
} Hunting;

static LwTow *make_tow(const Hunting *hunting, Attempt *attempt)
{
    const LwHuntSpec *spec = hunting->spec;
    switch (attempt->kind) {
    case ATTEMPT_GIVEN:
        return lw_tow_ref(spec->plan->tows[attempt->place]);
    case ATTEMPT_SEARCH:
        return lw_plan_tow(spec->world, &attempt->request, spec->work, &attempt->log);
    case ATTEMPT_NUDGE:
        return lw_contender_nudge(&hunting->best[attempt->place], spec->world, attempt->seed);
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
    int bar = lw_contender_get_bar(&hunting->best[attempt->place]);
    attempt->result = lw_contender_try(hunting->spec->world, tow, hunting->moments, bar, &attempt->ticks);
    attempt->hurt_at = attempt->result.hurt.capsule;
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
        .seed = hunting->next_seed++,
    };
    return attempt;
}

/* The attempts stay readable until the next is added. */
static void run_attempts(Hunting *hunting)
{
    LwHuntTally *tally = &hunting->hunt->tally;
    lw_work_for_each(hunting->spec->work, _("Hunting for a shortcut"), hunting->attempt_count, run_attempt,
                     hunting);
    for (int i = 0; i < hunting->attempt_count; i++) {
        Attempt *attempt = &hunting->attempts[i];
        tally->routes += attempt->kind != ATTEMPT_NUDGE;
        tally->pilots += attempt->planned;
        tally->positions += attempt->log.positions;
        tally->ticks += attempt->ticks;
        lw_contender_keep_better(&hunting->best[attempt->place], &attempt->result);
    }
    hunting->attempt_count = 0;
}

static bool is_open(const Hunting *hunting, int place)
{
    return !lw_contender_is_safe(&hunting->best[place]) && !lw_work_is_cancelled(hunting->spec->work);
}

static void search_each(Hunting *hunting, LwTowStyle style)
{
    for (int place = 0; place < hunting->spec->plan->count; place++)
        if (is_open(hunting, place))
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
        if (hunting->best[place].hurt_count > 0) {
            hunting->hunt->troubled |= 1u << plan->capsules[place];
            hunting->hunt->trouble[plan->capsules[place]] = hunting->best[place].hurt.capsule;
        }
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
    return hunting->hunt->tally.ticks + POSITION_COST * hunting->hunt->tally.positions;
}

static void nudge(Hunting *hunting, int place, int batches)
{
    for (int batch = 0; batch < batches && is_open(hunting, place) && hunting->best[place].tow; batch++) {
        for (int i = 0; i < NUDGES_PER_BATCH; i++)
            add_attempt(hunting, ATTEMPT_NUDGE, place, LW_TOW_QUICK);
        run_attempts(hunting);
    }
}

/* On a long tow a nudge takes longer to try than a new search does, and mends one corner of many. */
static bool nudging_pays(const Hunting *hunting, int place)
{
    const LwTow *tow = hunting->best[place].tow;
    int starts = lw_count_start_times(&lw_world_get_spec(hunting->spec->world)->wind);
    return tow && (gint64)tow->ticks * starts * NUDGES_PER_BATCH * NUDGE_BATCHES <
                      BUDGET * hunting->spec->effort / 2;
}

/* A capsule that is already safe shows the others the way. */
static void follow_safe_tow(Hunting *hunting, int place)
{
    for (int other = 0; other < hunting->spec->plan->count && hunting->attempt_count < 2; other++)
        if (lw_contender_is_safe(&hunting->best[other])) {
            Attempt *attempt = add_attempt(hunting, ATTEMPT_SEARCH, place, LW_TOW_WIND_PROOF);
            attempt->request.tolls.hint = hunting->best[other].tow->track;
            attempt->request.wind_margin = hunting->least_margin;
            attempt->request.levels = 4;
        }
    run_attempts(hunting);
}

/* Each round makes a strict search and a hopeful one, and nudges the best tow. Where the strict search gets
 * stuck, that place is made dear, so that the next passes the obstacles another way. Where it finds a tow
 * that the real gusts hurt after all, the next keeps further from the walls, and goes round if that does not
 * help. */
static void hunt_in_earnest(Hunting *hunting, int place)
{
    int effort = hunting->spec->effort;
    gint64 limit = spent(hunting) + BUDGET * effort;
    g_autoptr(GArray) avoid = g_array_new(false, false, sizeof(LwVec));
    const LwWorldSpec *spec = lw_world_get_spec(hunting->spec->world);
    float margin = hunting->least_margin, cable = spec->rules.cable_length;
    LwVec last_failure = hunting->best[place].hurt.capsule;
    follow_safe_tow(hunting, place);
    for (int round = 0;
         round < ROUNDS_PER_EFFORT * effort && is_open(hunting, place) && spent(hunting) < limit; round++) {
        Attempt *strict = add_attempt(hunting, ATTEMPT_SEARCH, place, LW_TOW_WIND_PROOF);
        strict->request.tolls.avoid = avoid;
        strict->request.levels = round % 3 == 0 ? 5 : 3;
        strict->request.wind_margin = margin;
        Attempt *hopeful =
            add_attempt(hunting, ATTEMPT_SEARCH, place, round % 2 ? LW_TOW_WARY : LW_TOW_WIND_PROOF);
        hopeful->request.tolls.avoid = avoid;
        hopeful->request.wind_margin = round % 2 ? 0.1f : -0.1f;
        run_attempts(hunting);
        margin = strict->planned && margin < 3 * MARGIN_STEP ? margin + MARGIN_STEP : hunting->least_margin;
        LwVec failed_at = strict->planned ? strict->hurt_at : strict->log.furthest;
        bool again = lw_distance(failed_at, last_failure) < cable;
        if (!strict->planned || (again && lw_distance(failed_at, spec->port) > 3 * cable))
            for (int i = 0; i < 4; i++)
                g_array_append_val(avoid, failed_at);
        last_failure = failed_at;
        for (int batch = 0; batch < NUDGE_BATCHES && spent(hunting) < limit && nudging_pays(hunting, place);
             batch++)
            nudge(hunting, place, 1);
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
    for (int place = 0; place < spec->plan->count; place++)
        nudge(hunting, place, NUDGE_BATCHES * (spec->effort - 1));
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

static void fly_best_tows(Hunting *hunting, const LwTolls *tolls)
{
    const LwHuntSpec *spec = hunting->spec;
    g_auto(LwPlan) plan;
    lw_plan_copy(&plan, spec->plan);
    for (int place = 0; place < plan.count; place++)
        if (hunting->best[place].tow)
            lw_plan_set_tow(&plan, place, lw_tow_ref(hunting->best[place].tow));
    if (!lw_plan_is_complete(&plan) || lw_work_is_cancelled(spec->work))
        return;
    g_autoptr(LwRoute) route = lw_plan_join(&plan, spec->world, tolls, spec->work);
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

/* A tow that was safe by itself can go wrong in a whole flight, where it begins on another tick and a hair
 * from its place; so can the ship's own crossings. Each turn blames whichever did, and asks for more room. */
static void mend_whole_flights(Hunting *hunting)
{
    const LwPlan *plan = hunting->spec->plan;
    g_autoptr(GArray) avoid = g_array_new(false, false, sizeof(LwVec));
    LwTolls tolls = {.avoid = avoid};
    hunting->moments = LW_START_STEP;
    for (int turn = 0; turn < MENDING_TURNS && hunting->flown && !lw_sortie_is_clean(hunting->flown);
         turn++) {
        const LwFlight *failed = lw_sortie_get_first_failure(hunting->flown);
        LwVec at = lw_flight_get_trouble(failed);
        int capsule = towed_in_trouble(failed);
        for (int place = 0; place < plan->count; place++)
            if (plan->capsules[place] == capsule) {
                hunting->best[place].hurt_count = 1;
                hunting->best[place].hurt = (LwTowTrial){.ship = at, .capsule = at};
                hunting->least_margin += MARGIN_STEP / 2;
            }
        if (capsule == LW_NO_CAPSULE && tolls.berth > 0)
            g_array_append_val(avoid, at);
        if (capsule == LW_NO_CAPSULE)
            tolls.berth = lw_min(tolls.berth + 0.5f, 0.7f);
        if (!make_all_safe(hunting))
            return;
        fly_best_tows(hunting, &tolls);
    }
}

bool lw_hunt(const LwHuntSpec *spec, LwHunt *hunt)
{
    *hunt = (LwHunt){0};
    g_autofree Hunting *hunting = g_new0(Hunting, 1);
    hunting->spec = spec;
    hunting->hunt = hunt;
    hunting->moments = 2;
    hunting->least_margin = 0.015f;
    bool all_safe = find_best_tows(hunting);
    fly_best_tows(hunting, &(LwTolls){0});
    if (all_safe)
        mend_whole_flights(hunting);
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

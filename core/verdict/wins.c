#include "wins.h"

#include "idling.h"
#include "pilot/tracks.h"
#include "pilot/waiting.h"
#include "verdict/hunt/pinned.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

/* A route that fails from this many start times in a row gets no more thought than the obvious. */
enum { PROBES = 2 };
enum { LARGEST_BATCH = 128, DETOURS = 4, PERIODS_TO_WAIT = 6, WINS_TO_REPEAT = 8 };
/* In ticks: what may go on flights that are not clean, before it tries nothing more. */
static const gint64 MOST_WASTED = 100000000;

typedef struct {
    const LwWinSearch *search;
    LwFlightSet *flight_set;
    LwRoute *charted; /* the route of the flight from the real start; NULL if that repeats a replay */

    _Atomic gint64 wasted;

    /* Of the round that is being flown: a route, a pin, or the start times whose wins are repeated. */
    const LwRoute *route;
    const LwPin *pin;
    GArray *won;    /* of int */
    GArray *starts; /* of int */
    int first, effort;
} Wins;

static bool is_better(const LwFlight *a, const LwFlight *b)
{
    const LwRun *p = &a->end, *q = &b->end;
    if ((p->outcome == LW_WON) != (q->outcome == LW_WON))
        return p->outcome == LW_WON;
    if (p->outcome != LW_WON && p->rescued_count != q->rescued_count)
        return p->rescued_count > q->rescued_count;
    return p->damage != q->damage ? p->damage < q->damage : p->outcome == LW_WON && p->ticks < q->ticks;
}

static void keep_better(Wins *wins, int start, LwFlight *flight)
{
    LwFlight *best = &wins->flight_set->flights[start];
    if (best->replay && !is_better(flight, best)) {
        lw_flight_clear(flight);
        return;
    }
    lw_flight_clear(best);
    *best = *flight;
    if (start == 0) {
        lw_route_free(wins->charted);
        wins->charted = wins->route ? lw_route_copy(wins->route) : NULL;
    }
}

/* Guns keep their own time, so with them a later period may do better. */
static void repeat(Wins *wins, int start, const LwReplay *replay)
{
    const LwWorld *world = wins->search->world;
    int periods = lw_has_guns(lw_world_get_spec(world)) ? PERIODS_TO_WAIT : 2;
    for (int i = 0; i < periods && !lw_flight_is_clean(&wins->flight_set->flights[start]); i++) {
        LwFlight flight;
        lw_repeat_when_due(world, replay, start, i, &flight);
        if (!lw_flight_is_clean(&flight))
            wins->wasted += flight.end.ticks;
        keep_better(wins, start, &flight);
    }
}

static void fly_start(int index, void *data)
{
    Wins *wins = data;
    const LwWinSearch *search = wins->search;
    int start = g_array_index(wins->starts, int, wins->first + index);
    if (wins->pin) {
        repeat(wins, start, wins->pin->replay);
        return;
    }
    LwFlight flight;
    gint64 ticks = lw_waiting_fly(search->world, wins->route, start * LW_START_STEP, LW_FULL_GAME,
                                  wins->effort, search->work->cancellable, &flight);
    if (!lw_flight_is_clean(&flight))
        wins->wasted += ticks;
    keep_better(wins, start, &flight);
}

static int count_clean(const Wins *wins, int first, int count)
{
    int clean = 0;
    for (int i = first; i < first + count; i++)
        clean += lw_flight_is_clean(&wins->flight_set->flights[g_array_index(wins->starts, int, i)]);
    return clean;
}

static bool is_spent(const Wins *wins)
{
    return wins->wasted > MOST_WASTED * wins->search->effort;
}

static bool is_done(const Wins *wins)
{
    return lw_work_is_cancelled(wins->search->work) || lw_flight_set_is_clean(wins->flight_set) ||
           is_spent(wins);
}

/* Flies the route, or the pin, from each of `wins->starts`. */
static void fly_starts(Wins *wins, const LwRoute *route, const LwPin *pin)
{
    int count = (int)wins->starts->len;
    wins->route = route;
    wins->pin = pin;
    wins->effort = wins->search->effort;
    /* Batches grow while they succeed, so that a hopeless route is given up early. */
    for (int first = 0, size = PROBES; first < count; first += size, size = MIN(8 * size, LARGEST_BATCH)) {
        size = wins->effort > 0 ? MIN(size, count - first) : count - first;
        wins->first = first;
        lw_work_for_each(wins->search->work, first > 0 ? _("Flying from each start time") : NULL, size,
                         fly_start, wins);
        if (count_clean(wins, first, size) == 0 || is_spent(wins))
            wins->effort = 0;
    }
    lw_flight_set_count_clean(wins->flight_set);
}

/* From each start time that has no clean win yet. */
static void fly_round(Wins *wins, const LwRoute *route, const LwPin *pin)
{
    if (is_done(wins))
        return;
    g_array_set_size(wins->starts, 0);
    for (int start = 0; start < wins->flight_set->count; start++)
        if (!lw_flight_is_clean(&wins->flight_set->flights[start]))
            g_array_append_val(wins->starts, start);
    fly_starts(wins, route, pin);
}

/* Flies from the real start, and from those that cannot idle on to the next. Returns whether they are all
 * clean, in which case each of the others has a win too: it can idle until one of them comes. */
static bool fly_deciding_starts(Wins *wins, const LwRoute *route)
{
    for (int start = 0; start < wins->flight_set->count; start++)
        if (start == 0 ? !wins->search->par : !lw_can_idle_to_next_start(wins->search->world, start))
            g_array_append_val(wins->starts, start);
    fly_starts(wins, route, NULL);
    return wins->flight_set->clean_count == (int)wins->starts->len + (wins->search->par != NULL);
}

static void fly_other_starts(Wins *wins, const LwRoute *route)
{
    g_array_set_size(wins->starts, 0);
    for (int start = 0; start < wins->flight_set->count; start++)
        if (!wins->flight_set->flights[start].replay)
            g_array_append_val(wins->starts, start);
    fly_starts(wins, route, NULL);
}

/* Begins with the next start time that has a win, which is the one that idling reaches if any does. */
static void repeat_later_wins(int start, void *data)
{
    Wins *wins = data;
    const GArray *won = wins->won;
    guint next = 0, tries = MIN(won->len, wins->effort > 0 ? WINS_TO_REPEAT : 1);
    while (next < won->len && g_array_index(won, int, next) < start)
        next++;
    for (guint i = 0; i < tries; i++) {
        const LwFlight *win =
            &wins->flight_set->flights[g_array_index(won, int, (next + i * won->len / tries) % won->len)];
        repeat(wins, start, win->replay);
    }
}

/* Such a flight is a slow one, so it must not be what gives par. */
static void borrow_wins(Wins *wins)
{
    if (lw_work_is_cancelled(wins->search->work) || lw_flight_set_is_clean(wins->flight_set))
        return;
    g_autoptr(GArray) won = wins->won = g_array_new(false, false, sizeof(int));
    for (int start = 0; start < wins->flight_set->count; start++)
        if (lw_flight_is_clean(&wins->flight_set->flights[start]))
            g_array_append_val(won, start);
    wins->route = NULL;
    wins->effort = is_spent(wins) ? 0 : wins->search->effort;
    lw_work_for_each(wins->search->work, NULL, wins->flight_set->count, repeat_later_wins, wins);
    wins->won = NULL;
    lw_flight_set_count_clean(wins->flight_set);
}

static void fly_plan(Wins *wins, const LwPlan *plan, const LwPenalties *penalties)
{
    if (!lw_plan_is_complete(plan) || is_done(wins))
        return;
    g_autoptr(LwRoute) route = lw_plan_join(plan, wins->search->world, penalties, wins->search->work);
    fly_round(wins, route, NULL);
}

/* Tows that later hints do not mend keep what earlier ones gave them. */
static void follow_hints(Wins *wins)
{
    const LwWinSearch *search = wins->search;
    const LwPenalties penalties = {.guns = 1};
    g_auto(LwPlan) plan;
    lw_plan_copy(&plan, search->plan);
    for (guint i = 0; i < search->pins->len && !is_done(wins); i++) {
        const LwPin *pin = search->pins->pdata[i];
        for (int k = 0; k < plan.count; k++) {
            LwTowRequest request = {plan.capsules[k], LW_TOW_QUICK, penalties, .levels = LW_TOW_LEVELS};
            LwTowLog log;
            LwTow *tow = lw_pin_plan_tow(pin, search->world, request, search->work, &log);
            if (tow)
                lw_plan_set_tow(&plan, k, tow);
        }
        fly_plan(wins, &plan, &penalties);
        if (pin->replay)
            fly_round(wins, NULL, pin);
    }
}

static void avoid_trouble(Wins *wins)
{
    const LwWinSearch *search = wins->search;
    g_autoptr(GArray) avoid = g_array_new(false, false, sizeof(LwVec));
    for (int turn = 0; turn < DETOURS * search->effort && !is_done(wins); turn++) {
        LwVec trouble = lw_flight_get_trouble(lw_flight_set_get_first_failure(wins->flight_set));
        if (turn > 0)
            g_array_append_val(avoid, trouble);
        const LwPenalties penalties = {
            .guns = turn % 2 ? 1 : 8, .clearance = turn % 2 ? 0 : 0.5f, .avoid = avoid};
        g_auto(LwPlan) plan;
        lw_plan_init(&plan, search->world, &penalties, search->work);
        for (int i = 0; i < turn / 2; i++)
            lw_plan_rotate(&plan);
        fly_plan(wins, &plan, &penalties);
    }
}

static bool blind_route_is_quicker(const LwWinSearch *search)
{
    LwFlight usual, other;
    lw_waiting_fly(search->world, search->route, 0, LW_FULL_GAME, 0, search->work->cancellable, &usual);
    lw_waiting_fly(search->world, search->hunt->route, 0, LW_FULL_GAME, 0, search->work->cancellable, &other);
    bool quicker = is_better(&other, &usual);
    lw_flight_clear(&usual);
    lw_flight_clear(&other);
    return quicker;
}

static void try_all_else(Wins *wins, const LwRoute *second_route)
{
    if (second_route)
        fly_round(wins, second_route, NULL);
    if (wins->search->par)
        borrow_wins(wins);
    follow_hints(wins);
    if (lw_plan_is_complete(wins->search->plan))
        avoid_trouble(wins);
    borrow_wins(wins);
}

/* The plan's tows, with the first one last. NULL unless that is another order. */
static LwRoute *join_rotated(const LwWinSearch *search)
{
    if (search->plan->count < 2 || !lw_plan_is_complete(search->plan))
        return NULL;
    g_auto(LwPlan) plan;
    lw_plan_copy(&plan, search->plan);
    lw_plan_rotate(&plan);
    return lw_plan_join(&plan, search->world, &(LwPenalties){.guns = 1}, search->work);
}

/* Par is the best of all the flights from the real start that anyone is shown. */
static void offer_pars(Wins *wins)
{
    const LwWinSearch *search = wins->search;
    LwFlight flight;
    if (search->par) {
        lw_repeat_when_due(search->world, search->par, 0, 0, &flight);
        keep_better(wins, 0, &flight);
    }
    for (guint i = 0; i < search->pins->len; i++) {
        const LwPin *pin = search->pins->pdata[i];
        if (pin->replay && pin->replay->wind_start == 0) {
            lw_repeat_when_due(search->world, pin->replay, 0, 0, &flight);
            keep_better(wins, 0, &flight);
        }
    }
    g_autoptr(LwRoute) rotated = join_rotated(search);
    const LwRoute *routes[] = {search->route, rotated};
    for (guint i = 0; i < G_N_ELEMENTS(routes) && routes[i]; i++) {
        wins->route = routes[i];
        lw_waiting_fly(search->world, routes[i], 0, LW_FULL_GAME, 1, search->work->cancellable, &flight);
        keep_better(wins, 0, &flight);
    }
}

/* With no guns, a blind pilot that is always clean has a win from each start time already. */
static void adopt_blind_flights(Wins *wins)
{
    const LwHunt *hunt = wins->search->hunt;
    wins->route = hunt->pin ? NULL : hunt->route;
    for (int start = 0; start < wins->flight_set->count; start++) {
        const LwFlight *blind = &hunt->flight_set->flights[start];
        LwFlight flight = {lw_replay_copy(blind->replay), blind->end, g_array_ref(blind->events)};
        flight.end.conditions = LW_FULL_GAME;
        keep_better(wins, start, &flight);
    }
    lw_flight_set_count_clean(wins->flight_set);
}

static void fly_routes(Wins *wins)
{
    const LwWinSearch *search = wins->search;
    const LwRoute *blind = search->hunt->route;
    bool blind_first = blind && blind_route_is_quicker(search);
    const LwRoute *first_route = blind_first ? blind : search->route;
    if (fly_deciding_starts(wins, first_route) && search->figures_only) {
        lw_flight_set_keep_first(wins->flight_set);
    } else {
        fly_other_starts(wins, first_route);
        try_all_else(wins, blind_first ? search->route : blind);
    }
}

LwFlightSet *lw_find_wins(const LwWinSearch *search)
{
    g_autoptr(LwFlightSet) flight_set =
        lw_flight_set_new(lw_count_start_times(&lw_world_get_spec(search->world)->wind));
    g_autoptr(GArray) starts = g_array_new(false, false, sizeof(int));
    Wins wins = {.search = search, .flight_set = flight_set, .starts = starts};
    offer_pars(&wins);
    if (lw_flight_set_is_clean(search->hunt->flight_set) && !lw_has_guns(lw_world_get_spec(search->world)))
        adopt_blind_flights(&wins);
    else
        fly_routes(&wins);

    g_autoptr(LwRoute) charted = wins.charted;
    if (lw_work_is_cancelled(search->work))
        return NULL;
    if (charted)
        lw_flight_set_track_route(flight_set, search->world, charted);
    else
        lw_flight_set_track_replay(flight_set, search->world, flight_set->flights->replay, LW_FULL_GAME);
    return g_steal_pointer(&flight_set);
}

LwFlightSet *lw_fly_reordered(const LwWinSearch *search, const LwFlightSet *wins)
{
    g_autoptr(LwRoute) rotated = join_rotated(search);
    if (!rotated)
        return NULL;
    const LwRoute *route = wins->order[0] == search->plan->capsules[0] ? rotated : search->route;
    LwFlightSet *flight_set = lw_flight_set_new(1);
    lw_waiting_fly(search->world, route, 0, LW_FULL_GAME, 1, search->work->cancellable, flight_set->flights);
    lw_flight_set_count_clean(flight_set);
    lw_flight_set_track_route(flight_set, search->world, route);
    return flight_set;
}

#include "evidence.h"

#include "hunt/hunt.h"
#include "pilot/blind.h"
#include "pilot/fastest.h"
#include "pilot/tracks.h"
#include "pilot/tuning.h"
#include "pilot/waiting.h"
#include "wins.h"

#include <glib/gi18n.h>

typedef struct {
    LwValidation *validation;
    const LwMission *mission;
    const LwValidateOptions *options;
    int effort;
    bool real_start_only;

    LwPlan plan;
    LwRoute *route; /* the plan, joined */
    LwHunt hunt;
    LwFastest fastest, with_optional;
    int crossing_rounds; /* that the crossings are being searched up to */
} Gathering;

static LwFlightExtent get_extent(const Gathering *gathering)
{
    return gathering->options->figures_only ? LW_FLY_UNTIL_HURT : LW_FLY_TO_THE_END;
}

static void rush(Gathering *gathering)
{
    if (!lw_plan_is_complete(&gathering->plan))
        return;
    g_autoptr(LwRoute) plain = lw_route_copy(gathering->route);
    plain->boost = false;
    gathering->validation->flight_sets[LW_PILOT_RUSHING] =
        lw_fly_blind(gathering->validation->world, plain, get_extent(gathering), &gathering->options->work);
}

/* Returns whether it is clean from every start time. */
static bool find_blind_pilot(Gathering *gathering, int rounds)
{
    LwValidation *validation = gathering->validation;
    LwHunt *hunt = &gathering->hunt;
    LwHuntSpec spec = {validation->world,     gathering->mission->pins, &gathering->plan,
                       get_extent(gathering), gathering->effort,        &gathering->options->work};
    g_clear_pointer(&validation->notes.blind_pin, g_free);
    g_clear_pointer(&validation->flight_sets[LW_PILOT_BLIND], lw_flight_set_unref);
    lw_hunt(&spec, rounds, hunt);
    /* The plain rush is a blind pilot too, and now and then the best. */
    LwFlightSet *rushing = validation->flight_sets[LW_PILOT_RUSHING], *best = hunt->flight_set;
    if (rushing && rushing->still_air && (!best || rushing->clean_count > best->clean_count))
        best = rushing;
    else if (hunt->pin)
        validation->notes.blind_pin = g_strdup(hunt->pin->name ? hunt->pin->name : "");
    validation->flight_sets[LW_PILOT_BLIND] = best ? lw_flight_set_ref(best) : NULL;
    validation->blind_share = best ? lw_flight_set_get_share(best) : 0;
    validation->hunt = hunt->tally;
    validation->notes.safe_capsules = hunt->safe_capsules;
    validation->notes.troubled = hunt->troubled;
    memcpy(validation->notes.trouble, hunt->trouble, sizeof hunt->trouble);
    return lw_flight_set_is_clean(best);
}

static void search_crossing(int side, void *data)
{
    Gathering *gathering = data;
    LwCrossing **crossing = &gathering->validation->crossings[side];
    LwCompass toward = gathering->mission->wind.toward;
    if (*crossing)
        lw_crossing_search_on(*crossing, gathering->crossing_rounds, &gathering->options->work);
    else
        *crossing =
            lw_find_crossing(gathering->validation->world, side ? lw_compass_opposite(toward) : toward,
                             gathering->crossing_rounds, &gathering->options->work);
}

/* Returns a bit for each LwCompass toward which a gust still has none. */
static unsigned search_crossings(Gathering *gathering, int rounds)
{
    const LwWind *wind = &gathering->mission->wind;
    gathering->crossing_rounds = rounds;
    lw_work_for_each(&gathering->options->work, _("Hunting for a shortcut"), 1 + wind->reverses,
                     search_crossing, gathering);
    unsigned uncrossed = 0;
    for (int side = 0; side <= wind->reverses; side++) {
        const LwCrossing *crossing = gathering->validation->crossings[side];
        uncrossed |= crossing && !crossing->flight_set ? 1u << crossing->toward : 0;
    }
    return uncrossed;
}

static void widen_crossing(int side, void *data)
{
    Gathering *gathering = data;
    lw_crossing_widen(gathering->validation->crossings[side], &gathering->options->work);
}

/* Returns whether there is no more to ask: it holds, or was cancelled. */
static bool prove(Gathering *gathering, LwProveOptions options)
{
    LwValidation *validation = gathering->validation;
    lw_work_report(&gathering->options->work, _("Looking for a proof"), 0);
    g_clear_pointer(&validation->proof, lw_proof_free);
    validation->proof = lw_prove(validation->world, options, &gathering->options->work);
    return !validation->proof || validation->proof->gated;
}

/* Cheapest first: a blind pilot, a short search for crossings, a quick proof, longer searches, the whole
 * proof, the optimiser. Each is left out once another has answered. At more than the usual effort the whole
 * proof is always tried, and so checked against whatever was flown. */
static void ask_whether_gusts_shut(Gathering *gathering)
{
    const LwValidateOptions *options = gathering->options;
    const GPtrArray *expected_gates = gathering->mission->expect.gated;
    int effort = gathering->effort;
    gathering->validation->proof = lw_proof_new();
    bool blind = find_blind_pilot(gathering, effort > 1 ? G_MAXINT : 1);
    unsigned uncrossed = blind ? 0 : search_crossings(gathering, 1);
    /* A quick proof may leave out a gate before one capsule that the whole one finds. */
    bool quick = effort == 1 && !(expected_gates && expected_gates->len > 0);
    LwProveOptions first = effort > 1
                               ? (LwProveOptions){0, LW_LATTICE_FINEST}
                               : (LwProveOptions){uncrossed, quick ? LW_LATTICE_COARSE : LW_LATTICE_FINE};
    if ((uncrossed || effort > 1) && prove(gathering, first))
        return;
    if (blind || (!uncrossed && options->rough) || find_blind_pilot(gathering, G_MAXINT))
        return;
    uncrossed = search_crossings(gathering, LW_CROSSING_ROUNDS_PER_EFFORT - 1);
    if (uncrossed && quick && prove(gathering, (LwProveOptions){uncrossed, LW_LATTICE_FINE}))
        return;
    uncrossed = search_crossings(gathering, LW_CROSSING_ROUNDS_PER_EFFORT * effort);
    if (!uncrossed && !options->rough && !lw_work_is_cancelled(&options->work))
        lw_work_for_each(&options->work, NULL, 1 + gathering->mission->wind.reverses, widen_crossing,
                         gathering);
}

static void plan_and_ask(Gathering *gathering)
{
    LwValidation *validation = gathering->validation;
    const LwWork *work = &gathering->options->work;
    const LwPenalties penalties = {.guns = 1};
    LwPlan *plan = &gathering->plan;
    lw_plan_init(plan, validation->world, &penalties, work);
    gathering->route = lw_plan_join(plan, validation->world, &penalties, work);
    for (int i = 0; i < plan->count; i++) {
        validation->notes.untowed |= (uint32_t)!plan->tows[i] << plan->capsules[i];
        validation->notes.furthest[plan->capsules[i]] = plan->furthest[i];
    }
    if (!gathering->mission->wind.blows)
        return;
    rush(gathering);
    if (!gathering->real_start_only)
        ask_whether_gusts_shut(gathering);
}

static bool has_optional_capsules(const LwWorldSpec *spec)
{
    for (int i = 0; i < spec->capsule_count; i++)
        if (!spec->capsules[i].required)
            return true;
    return false;
}

/* None needs another's result, and the last two use one thread each. */
typedef enum { TASK_ASK, TASK_PAR, TASK_PAR_WITH_OPTIONAL, TASK_COUNT } Task;

static void run_task(int task, void *data)
{
    Gathering *gathering = data;
    const LwWorld *world = gathering->validation->world;
    const LwWork *work = &gathering->options->work;
    if (task == TASK_ASK)
        plan_and_ask(gathering);
    else if (task == TASK_PAR)
        gathering->fastest = lw_find_fastest(world, false, gathering->effort, work);
    else if (!gathering->options->figures_only && has_optional_capsules(lw_world_get_spec(world)))
        gathering->with_optional = lw_find_fastest(world, true, gathering->effort, work);
}

/* Takes `flight_set`, and returns its time if it is clean. */
static float keep_clean(LwValidation *validation, LwPilotKind pilot, LwFlightSet *flight_set)
{
    g_autoptr(LwFlightSet) flown = flight_set;
    if (!lw_flight_set_is_clean(flown))
        return 0;
    validation->flight_sets[pilot] = lw_flight_set_ref(flown);
    return flown->flights->end.seconds;
}

/* Where the beam search found nothing, or was not run, the planned route stands in. */
static LwFlightSet *fly_in_still_air(const Gathering *gathering)
{
    const LwWorld *world = gathering->validation->world;
    LwFlight planned;
    lw_waiting_fly(world, gathering->route, 0, LW_WITH_GUNS, 1, gathering->options->work.cancellable,
                   &planned);
    const LwReplay *found = gathering->fastest.still_air;
    bool beaten =
        found && (!lw_flight_is_clean(&planned) || lw_replay_count_ticks(found) < planned.end.ticks);
    LwFlightSet *flight_set =
        lw_flight_set_new_replayed(world, beaten ? found : planned.replay, LW_WITH_GUNS);
    lw_flight_clear(&planned);
    return flight_set;
}

static void find_wins(Gathering *gathering)
{
    LwValidation *validation = gathering->validation;
    const LwValidateOptions *options = gathering->options;
    LwWinSearch search = {validation->world, gathering->mission->pins, &gathering->plan,
                          gathering->route,  &gathering->hunt,         gathering->fastest.par,
                          gathering->effort, options->figures_only,    &options->work};
    g_autoptr(LwFlightSet) waiting = lw_find_wins(&search);
    if (waiting && options->rough && !lw_flight_set_is_clean(waiting)) {
        run_task(TASK_PAR, gathering);
        search.par = gathering->fastest.par;
        if (search.par) {
            lw_flight_set_unref(waiting);
            waiting = lw_find_wins(&search);
        }
    }
    if (!waiting)
        return;
    if (lw_flight_is_clean(waiting->flights))
        validation->par_seconds = waiting->flights->end.seconds;
    if (!waiting->still_air && gathering->fastest.still_air)
        waiting->still_air = lw_replay_copy(gathering->fastest.still_air);
    if (!options->figures_only)
        validation->flight_sets[LW_PILOT_REORDERED] = lw_fly_reordered(&search, waiting);
    validation->flight_sets[LW_PILOT_WAITING] = g_steal_pointer(&waiting);
}

/* A search as thorough as par's from every start time would take a hundred times as long. Where a gust
 * direction has a crossing, a player may pay for that once and wait for no such gust. */
static void estimate_delays(Gathering *gathering)
{
    LwValidation *validation = gathering->validation;
    const LwFastest *fastest = &gathering->fastest;
    int count = lw_count_start_times(&gathering->mission->wind),
        still = lw_replay_count_ticks(fastest->still_air);
    validation->expected_delays = g_new(int, count);
    for (unsigned sides = 0; sides < 1u << G_N_ELEMENTS(validation->crossings); sides++) {
        unsigned harmless = 0;
        int detour = 0;
        for (guint side = 0; side < G_N_ELEMENTS(validation->crossings); side++) {
            const LwCrossing *crossing = validation->crossings[side];
            if (sides >> side & 1 && crossing && crossing->flight_set) {
                harmless |= 1u << crossing->toward;
                detour = MAX(detour, crossing->fastest_ticks - still);
            }
        }
        for (int start = 0; start < count && (harmless || !sides); start++) {
            int delay = detour + lw_timetable_expect_delay(fastest->timetable, fastest->orders,
                                                           start * LW_START_STEP, harmless);
            validation->expected_delays[start] =
                sides ? MIN(delay, validation->expected_delays[start]) : delay;
        }
    }
}

static void gather(Gathering gathering)
{
    LwValidation *validation = gathering.validation;
    gathering.effort = MAX(1, gathering.options->effort);
    if (lw_work_for_each(&gathering.options->work, NULL, gathering.options->rough ? 1 : TASK_COUNT, run_task,
                         &gathering)) {
        find_wins(&gathering);
        if (gathering.mission->wind.blows)
            validation->still_seconds =
                keep_clean(validation, LW_PILOT_STILL_AIR, fly_in_still_air(&gathering));
        if (gathering.mission->wind.blows && gathering.fastest.timetable && !gathering.options->figures_only)
            estimate_delays(&gathering);
        if (gathering.with_optional.par)
            validation->par_with_optional_seconds = keep_clean(
                validation, LW_PILOT_OPTIONAL,
                lw_flight_set_new_replayed(validation->world, gathering.with_optional.par, LW_FULL_GAME));
    }
    lw_plan_clear(&gathering.plan);
    lw_route_free(gathering.route);
    lw_hunt_clear(&gathering.hunt);
    lw_fastest_clear(&gathering.fastest);
    lw_fastest_clear(&gathering.with_optional);
}

void lw_gather_evidence(LwValidation *validation, const LwMission *mission, const LwValidateOptions *options)
{
    gather((Gathering){.validation = validation, .mission = mission, .options = options});
}

void lw_fly_real_start(LwValidation *validation, const LwMission *mission, const LwValidateOptions *options)
{
    LwValidateOptions brief = *options;
    brief.figures_only = true;
    gather((Gathering){
        .validation = validation, .mission = mission, .options = &brief, .real_start_only = true});
}

#include "validation.h"

#include "findings.h"
#include "mission/checks/checks.h"
#include "passing.h"
#include "pilot/blind.h"
#include "pilot/tracks.h"
#include "wins.h"

#include <glib/gi18n.h>

/* How badly a flight went, for choosing a start time that teaches the lesson. */
static int harm(const LwFlight *flight)
{
    return lw_flight_is_clean(flight)
               ? 0
               : 1 + (flight->end.outcome == LW_LOST) + (flight->end.rescued_count == 0);
}

/* The middle of the longest run of the worst start times, which a small edit will not make lucky again. */
static int find_unluckiest_start(const LwFlightSet *rushing)
{
    int worst = 0, longest = 0, middle = 0;
    for (int i = 0; i < rushing->count; i++)
        worst = MAX(worst, harm(&rushing->flights[i]));
    for (int i = 0, run = 0; i < rushing->count; i++) {
        run = harm(&rushing->flights[i]) == worst ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            middle = i - run / 2;
        }
    }
    return middle;
}

static void rush(LwValidation *validation, const LwRoute *route, LwFlightExtent extent, const LwWork *work)
{
    const LwWind *wind = &lw_world_get_spec(validation->world)->wind;
    g_autoptr(LwRoute) plain = lw_route_copy(route);
    plain->boost = false;
    LwFlightSet *rushing = validation->flight_sets[LW_PILOT_RUSHING] =
        lw_fly_blind(validation->world, plain, extent, work);
    if (!rushing || !lw_flight_is_clean(rushing->flights) || lw_flight_set_is_clean(rushing))
        return;
    int offset = lw_ticks(wind->offset) + find_unluckiest_start(rushing) * LW_START_STEP;
    validation->lucky_start = true;
    validation->mending_offset = (float)(offset % lw_wind_period_ticks(wind)) / LW_TICKS_PER_SECOND;
}

/* The plain rush is a blind pilot too, and now and then the best. */
static void choose_blind_pilot(LwValidation *validation, LwHunt *hunt)
{
    LwFlightSet *rushing = validation->flight_sets[LW_PILOT_RUSHING], *best = hunt->flight_set;
    if (rushing && rushing->still_air && (!best || rushing->clean_count > best->clean_count)) {
        best = rushing;
        hunt->pin = NULL;
    }
    validation->flight_sets[LW_PILOT_BLIND] = best ? lw_flight_set_ref(best) : NULL;
    validation->blind_share = best ? lw_flight_set_get_share(best) : 0;
    validation->hunt = hunt->tally;
}

static void measure_shortcut(LwValidation *validation)
{
    const LwFlightSet *blind = validation->flight_sets[LW_PILOT_BLIND];
    LwShortcut *shortcut = &validation->shortcut;
    *shortcut = (LwShortcut){true, {INFINITY, {0, 0}}, blind->flights->end.seconds};
    for (int i = 0; i < blind->count; i++) {
        LwClearance clearance = lw_flight_measure_clearance(&blind->flights[i], validation->world);
        if (clearance.gap < shortcut->clearance.gap)
            shortcut->clearance = clearance;
    }
}

static void fly_in_still_air(LwValidation *validation, const LwRoute *route)
{
    g_autoptr(LwFlightSet) still = lw_flight_set_new(1);
    lw_blind_fly(validation->world, route, 0, LW_WITH_GUNS, still->flights);
    lw_flight_set_count_clean(still);
    if (!lw_flight_set_is_clean(still))
        return;
    lw_flight_set_track_replay(still, validation->world, still->flights->replay, LW_WITH_GUNS);
    validation->still_seconds = still->flights->end.seconds;
    validation->still = g_steal_pointer(&still);
}

static LwVerdict decide(const LwValidation *validation)
{
    if (lw_flight_set_is_clean(validation->flight_sets[LW_PILOT_BLIND]))
        return LW_VERDICT_SHORTCUT;
    if (!lw_flight_set_is_clean(validation->flight_sets[LW_PILOT_WAITING]))
        return LW_VERDICT_UNSOLVED;
    if (!validation->proof)
        return LW_VERDICT_WINNABLE;
    return validation->proof->gated ? LW_VERDICT_PROVED : LW_VERDICT_LIKELY;
}

/* Leaves the validation unfinished if it is cancelled. */
static void fly(LwValidation *validation, const LwMission *mission, const LwValidateOptions *options)
{
    const LwWorld *world = validation->world;
    const LwWork *work = &options->work;
    int effort = MAX(1, options->effort);
    const LwPenalties penalties = {.guns = 1};
    g_auto(LwPlan) plan;
    lw_plan_init(&plan, world, &penalties, effort, work);
    g_autoptr(LwRoute) route = lw_plan_join(&plan, world, &penalties, work);

    g_auto(LwHunt) hunt = {0};
    if (mission->wind.blows) {
        lw_work_report(work, _("Looking for a proof"), 0);
        validation->proof = lw_prove(world, work);
        if (!validation->proof)
            return;
        LwFlightExtent extent = options->figures_only ? LW_FLY_UNTIL_HURT : LW_FLY_TO_THE_END;
        LwHuntSpec spec = {world, mission->pins, &plan, validation->proof->gated != 0, extent, effort, work};
        if (!lw_hunt(&spec, &hunt))
            return;
        if (lw_plan_is_complete(&plan))
            rush(validation, route, extent, work);
        choose_blind_pilot(validation, &hunt);
        fly_in_still_air(validation, route);
        LwCompass toward = mission->wind.toward;
        for (int i = 0;
             i <= mission->wind.reverses && !validation->proof->gated && validation->blind_share < 1; i++)
            validation->crossings[i] =
                lw_find_crossing(world, i ? lw_compass_opposite(toward) : toward, effort, work);
    }
    LwWinSearch search = {world,  mission->pins,         &plan, route, hunt.route,
                          effort, options->figures_only, work};
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING] = lw_find_wins(&search);
    if (waiting && lw_flight_is_clean(waiting->flights))
        validation->par_seconds = waiting->flights[0].end.seconds;
    if (!options->figures_only)
        validation->flight_sets[LW_PILOT_REORDERED] = lw_fly_reordered(&search);
    if (lw_work_is_cancelled(work))
        return;
    validation->verdict = decide(validation);
    if (validation->verdict == LW_VERDICT_SHORTCUT)
        measure_shortcut(validation);
    lw_describe_verdict(validation, &plan, &hunt);
}

static void clear_finding(void *finding)
{
    g_free(((LwFinding *)finding)->text);
}

LwValidation *lw_reach_verdict(const LwMission *mission, const LwValidateOptions *options, GError **error)
{
    if (!lw_mission_require_sound(mission, error))
        return NULL;
    g_autoptr(LwValidation) validation = g_new0(LwValidation, 1);
    validation->world = lw_mission_compile(mission);
    validation->findings = g_array_new(false, false, sizeof(LwFinding));
    g_array_set_clear_func(validation->findings, clear_finding);
    validation->bypasses = g_array_new(false, false, sizeof(LwBypass));

    validation->seal = lw_find_seal(validation->world, &options->work);
    if (validation->seal) {
        validation->verdict = LW_VERDICT_UNWINNABLE;
        lw_describe_verdict(validation, NULL, NULL);
    } else {
        fly(validation, mission, options);
    }
    if (g_cancellable_set_error_if_cancelled(options->work.cancellable, error))
        return NULL;
    if (validation->verdict == LW_VERDICT_SHORTCUT && validation->proof->gated) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            _("This is a bug in Leeward: it proved that the wind forces waiting, and also "
                              "found a shortcut. Please report it with this mission."));
        return NULL;
    }
    lw_judge_passing(mission, validation);
    return g_steal_pointer(&validation);
}

void lw_validation_drop_evidence(LwValidation *validation)
{
    for (int i = 0; i < LW_PILOT_COUNT; i++)
        g_clear_pointer(&validation->flight_sets[i], lw_flight_set_unref);
    g_clear_pointer(&validation->still, lw_flight_set_unref);
    g_clear_pointer(&validation->with_optional, lw_flight_set_unref);
    for (guint i = 0; i < G_N_ELEMENTS(validation->crossings); i++)
        g_clear_pointer(&validation->crossings[i], lw_crossing_free);
    g_clear_pointer(&validation->proof, lw_proof_free);
    g_clear_pointer(&validation->seal, lw_seal_free);
    g_clear_pointer(&validation->world, lw_world_free);
}

void lw_validation_free(LwValidation *validation)
{
    if (!validation)
        return;
    lw_validation_drop_evidence(validation);
    g_array_unref(validation->findings);
    g_array_unref(validation->bypasses);
    g_free(validation->headline);
    g_free(validation);
}

const char *lw_pilot_kind_id(LwPilotKind kind)
{
    static const char *const ids[LW_PILOT_COUNT] = {"waiting", "reordered", "rushing", "blind"};
    return ids[kind];
}

const char *lw_pilot_kind_label(LwPilotKind kind)
{
    static const char *const labels[LW_PILOT_COUNT] = {N_("Waits"), N_("Waits, other order"), N_("Rushes"),
                                                       N_("Best blind")};
    return _(labels[kind]);
}

const char *lw_bypass_reason_id(LwBypassReason reason)
{
    static const char *const ids[] = {"sheltered", "wide", "weak"};
    return ids[reason];
}

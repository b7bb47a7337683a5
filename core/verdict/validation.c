#include "validation.h"

#include "hunt/hunt.h"
#include "judge.h"
#include "mission/checks/checks.h"
#include "pilot/blind.h"
#include "pilot/tracks.h"
#include "wins.h"

#include <glib/gi18n.h>

static void rush(LwValidation *validation, const LwRoute *route, LwFlightExtent extent, const LwWork *work)
{
    g_autoptr(LwRoute) plain = lw_route_copy(route);
    plain->boost = false;
    validation->flight_sets[LW_PILOT_RUSHING] = lw_fly_blind(validation->world, plain, extent, work);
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

static void fly_in_still_air(LwValidation *validation, const LwRoute *route)
{
    g_autoptr(LwFlightSet) still = lw_flight_set_new(1);
    lw_blind_fly(validation->world, route, 0, LW_WITH_GUNS, still->flights);
    lw_flight_set_count_clean(still);
    if (!lw_flight_set_is_clean(still))
        return;
    lw_flight_set_track_replay(still, validation->world, still->flights->replay, LW_WITH_GUNS);
    validation->still_seconds = still->flights->end.seconds;
    validation->flight_sets[LW_PILOT_STILL_AIR] = g_steal_pointer(&still);
}

static void take_notes(LwSearchNotes *notes, const LwPlan *plan, const LwHunt *hunt)
{
    notes->safe_capsules = hunt->safe_capsules;
    notes->troubled = hunt->troubled;
    memcpy(notes->trouble, hunt->trouble, sizeof notes->trouble);
    if (hunt->pin)
        notes->blind_pin = g_strdup(hunt->pin->name ? hunt->pin->name : "");
    for (int i = 0; i < plan->count; i++) {
        notes->untowed |= (uint32_t)!plan->tows[i] << plan->capsules[i];
        notes->furthest[plan->capsules[i]] = plan->furthest[i];
    }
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
    take_notes(&validation->notes, &plan, &hunt);
}

static void clear_finding(void *finding)
{
    g_free(((LwFinding *)finding)->text);
}

static void find_optional_seals(LwValidation *validation, const LwWork *work)
{
    const LwWorldSpec *spec = lw_world_get_spec(validation->world);
    for (int i = 0; i < spec->capsule_count; i++) {
        LwSeal *seal = spec->capsules[i].required ? NULL : lw_find_capsule_seal(validation->world, i, work);
        if (seal)
            g_ptr_array_add(validation->optional_seals, seal);
    }
}

LwValidation *lw_survey_mission(const LwMission *mission, const LwWork *work, GError **error)
{
    if (!lw_mission_require_sound(mission, error))
        return NULL;
    g_autoptr(LwValidation) validation = g_new0(LwValidation, 1);
    validation->world = lw_mission_compile(mission);
    validation->findings = g_array_new(false, false, sizeof(LwFinding));
    g_array_set_clear_func(validation->findings, clear_finding);
    validation->bypasses = g_array_new(false, false, sizeof(LwBypass));
    validation->optional_seals = g_ptr_array_new_with_free_func((GDestroyNotify)lw_seal_free);

    validation->seal = lw_find_seal(validation->world, work);
    if (!validation->seal)
        find_optional_seals(validation, work);
    if (!validation->seal && mission->wind.blows) {
        lw_work_report(work, _("Looking for a proof"), 0);
        validation->proof = lw_prove(validation->world, work);
    }
    return g_cancellable_set_error_if_cancelled(work->cancellable, error) ? NULL
                                                                          : g_steal_pointer(&validation);
}

LwValidation *lw_reach_verdict(const LwMission *mission, const LwValidateOptions *options, GError **error)
{
    g_autoptr(LwValidation) validation = lw_survey_mission(mission, &options->work, error);
    if (!validation)
        return NULL;
    if (!validation->seal)
        fly(validation, mission, options);
    if (!lw_work_is_cancelled(&options->work))
        lw_judge(mission, validation, options);
    if (g_cancellable_set_error_if_cancelled(options->work.cancellable, error))
        return NULL;
    if (validation->verdict == LW_VERDICT_SHORTCUT && validation->proof->gated) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            _("This is a bug in Leeward: it proved that the wind forces waiting, and also "
                              "found a shortcut. Please report it with this mission."));
        return NULL;
    }
    return g_steal_pointer(&validation);
}

void lw_validation_drop_evidence(LwValidation *validation)
{
    for (int i = 0; i < LW_PILOT_COUNT; i++)
        g_clear_pointer(&validation->flight_sets[i], lw_flight_set_unref);
    g_clear_pointer(&validation->waits, g_array_unref);
    g_clear_pointer(&validation->gaps, g_array_unref);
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
    g_ptr_array_unref(validation->optional_seals);
    g_free(validation->notes.blind_pin);
    g_free(validation->headline);
    g_free(validation);
}

const LwWorld *lw_validation_get_world(const LwValidation *validation, LwPilotKind pilot)
{
    for (guint i = 0; i < G_N_ELEMENTS(validation->crossings); i++)
        if (validation->crossings[i] && lw_crossing_pilot(validation->crossings[i]->toward) == pilot)
            return validation->crossings[i]->world;
    return validation->world;
}

const char *lw_bypass_reason_id(LwBypassReason reason)
{
    static const char *const ids[] = {"sheltered", "wide", "weak", "steered"};
    return ids[reason];
}

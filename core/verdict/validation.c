#include "validation.h"

#include "evidence.h"
#include "judge.h"
#include "mission/checks/checks.h"

#include <glib/gi18n.h>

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

/* With the seals, which say whether there is any use in going on. */
static LwValidation *begin(const LwMission *mission, const LwWork *work, GError **error)
{
    if (!lw_mission_require_sound(mission, error))
        return NULL;
    LwValidation *validation = g_new0(LwValidation, 1);
    validation->world = lw_mission_compile(mission);
    validation->findings = g_array_new(false, false, sizeof(LwFinding));
    g_array_set_clear_func(validation->findings, clear_finding);
    validation->bypasses = g_array_new(false, false, sizeof(LwBypass));
    validation->optional_seals = g_ptr_array_new_with_free_func((GDestroyNotify)lw_seal_free);

    validation->seal = lw_find_seal(validation->world, work);
    if (!validation->seal)
        find_optional_seals(validation, work);
    return validation;
}

LwValidation *lw_survey_mission(const LwMission *mission, const LwWork *work, GError **error)
{
    g_autoptr(LwValidation) validation = begin(mission, work, error);
    if (!validation)
        return NULL;
    if (!validation->seal && mission->wind.blows) {
        lw_work_report(work, _("Looking for a proof"), 0);
        validation->proof = lw_prove(validation->world, (LwProveOptions){.lattice = LW_LATTICE_COARSE}, work);
    }
    return g_cancellable_set_error_if_cancelled(work->cancellable, error) ? NULL
                                                                          : g_steal_pointer(&validation);
}

static bool contradicts_proof(const LwValidation *validation)
{
    for (guint i = 0; i < G_N_ELEMENTS(validation->crossings); i++) {
        const LwCrossing *crossing = validation->crossings[i];
        if (crossing && crossing->flight_set && validation->proof->shut >> crossing->toward & 1)
            return true;
    }
    return validation->verdict == LW_VERDICT_SHORTCUT && validation->proof->gated;
}

LwValidation *lw_reach_verdict(const LwMission *mission, const LwValidateOptions *options, GError **error)
{
    g_autoptr(LwValidation) validation = begin(mission, &options->work, error);
    if (!validation)
        return NULL;
    if (!validation->seal)
        lw_gather_evidence(validation, mission, options);
    if (!lw_work_is_cancelled(&options->work))
        lw_judge(mission, validation, options);
    if (g_cancellable_set_error_if_cancelled(options->work.cancellable, error))
        return NULL;
    if (contradicts_proof(validation)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            _("This is a bug in Leeward: it proved that the wind forces waiting, and also "
                              "found a shortcut. Please report it with this mission."));
        return NULL;
    }
    return g_steal_pointer(&validation);
}

LwValidation *lw_time_real_start(const LwMission *mission, const LwValidateOptions *options)
{
    g_autoptr(LwValidation) validation = begin(mission, &options->work, NULL);
    if (!validation || validation->seal)
        return NULL;
    lw_fly_real_start(validation, mission, options);
    return lw_work_is_cancelled(&options->work) ? NULL : g_steal_pointer(&validation);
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
    g_free(validation->expected_delays);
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

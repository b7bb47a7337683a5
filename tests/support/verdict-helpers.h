#pragma once

#include "balance/validate.h"
#include "verdict/validation.h"

static inline LwValidation *lw_test_validate(const LwMission *mission)
{
    g_autoptr(GError) error = NULL;
    LwValidation *validation = lw_validate(mission, &(LwValidateOptions){0}, &error);
    g_assert_no_error(error);
    return validation;
}

/* The first with that id, or NULL. */
static inline const LwFinding *lw_test_find(const LwValidation *validation, const char *id)
{
    for (guint i = 0; i < validation->findings->len; i++)
        if (g_str_equal(g_array_index(validation->findings, LwFinding, i).id, id))
            return &g_array_index(validation->findings, LwFinding, i);
    return NULL;
}

static inline void lw_test_check_flights(const LwValidation *validation, LwPilotKind pilot,
                                         LwConditions conditions)
{
    const LwFlightSet *flight_set = validation->flight_sets[pilot];
    const LwWorld *world = lw_validation_get_world(validation, pilot);
    g_assert_cmpint(
        flight_set->count, ==,
        lw_pilot_kind_flies_every_start(pilot) ? lw_count_start_times(&lw_world_get_spec(world)->wind) : 1);
    for (int i = 0; i < flight_set->count; i++) {
        LwRun run;
        lw_replay_fly(flight_set->flights[i].replay, world, conditions, &run, NULL, NULL);
        g_assert_cmpint(run.wind_start, ==, i * LW_START_STEP);
        g_assert_cmpint(run.outcome, ==, LW_WON);
        g_assert_cmpint(run.damage, ==, 0);
    }
}

/* Flies the replays that a verdict rests on again, from their inputs alone. */
static inline void lw_test_check_evidence(const LwValidation *validation)
{
    if (validation->verdict == LW_VERDICT_UNWINNABLE || validation->verdict == LW_VERDICT_UNSOLVED)
        return;
    const LwWind *wind = &lw_world_get_spec(validation->world)->wind;
    if (validation->verdict != LW_VERDICT_SHORTCUT) {
        lw_test_check_flights(validation, LW_PILOT_WAITING, LW_FULL_GAME);
    } else if (validation->shortcut.blind) {
        lw_test_check_flights(validation, LW_PILOT_BLIND, LW_UNARMED);
    } else {
        lw_test_check_flights(validation, lw_crossing_pilot(wind->toward), LW_UNARMED);
        if (wind->reverses)
            lw_test_check_flights(validation, lw_crossing_pilot(lw_compass_opposite(wind->toward)),
                                  LW_UNARMED);
    }
}

static inline char *lw_test_dup_figures(const LwValidation *validation)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d %d %.9g %.17g %s", validation->verdict, validation->passed,
                    (double)validation->par_seconds, validation->blind_share, validation->headline);
    for (guint i = 0; i < validation->findings->len; i++)
        if (g_array_index(validation->findings, LwFinding, i).level == LW_FINDING_FAILURE)
            g_string_append(text, g_array_index(validation->findings, LwFinding, i).text);
    return g_string_free(text, false);
}

/* Validates the mission again for its figures only. */
static inline void lw_test_check_figures(const LwMission *mission, int effort, const LwValidation *full)
{
    g_autoptr(LwValidation) brief =
        lw_validate(mission, &(LwValidateOptions){effort, .figures_only = true}, NULL);
    g_autofree char *expected = lw_test_dup_figures(full), *found = lw_test_dup_figures(brief);
    g_assert_cmpstr(found, ==, expected);
}

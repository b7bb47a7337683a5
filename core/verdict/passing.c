#include "passing.h"

#include "findings.h"
#include "mission/model/names.h"

#include <glib/gi18n.h>

static const guint USUAL_VERDICTS =
    1u << LW_VERDICT_WINNABLE | 1u << LW_VERDICT_PROVED | 1u << LW_VERDICT_LIKELY;

static void judge_verdict(const LwExpect *expect, LwValidation *validation)
{
    if ((expect->verdicts ? expect->verdicts : USUAL_VERDICTS) >> validation->verdict & 1)
        return;
    const char *verdict = lw_verdict_label(validation->verdict);
    if (!expect->verdicts) {
        lw_add_finding(validation, "verdict", LW_FINDING_FAILURE,
                       _("A mission does not pass with the verdict “%s”."), verdict);
        return;
    }
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (LwVerdict other = 0; other < LW_VERDICT_COUNT; other++)
        if (expect->verdicts >> other & 1)
            g_string_append_printf(wanted, "%s%s", wanted->len ? " / " : "", lw_verdict_label(other));
    lw_add_finding(validation, "verdict", LW_FINDING_FAILURE,
                   _("The verdict is “%s”, but the mission expects “%s”."), verdict, wanted->str);
}

static void judge_share(const LwExpect *expect, LwValidation *validation)
{
    bool forces_waiting =
        validation->verdict == LW_VERDICT_PROVED || validation->verdict == LW_VERDICT_LIKELY;
    if (!forces_waiting || (float)validation->blind_share <= expect->blind_share)
        return;
    const LwFlightSet *blind = validation->flight_sets[LW_PILOT_BLIND];
    int lucky = 0;
    while (!lw_flight_is_clean(&blind->flights[lucky]))
        lucky++;
    /* xgettext:c-format */
    const char *format = _("Rushing gets through from %d%% of starts, and at most %.4g%% passes.");
    lw_finding_play(lw_add_finding(validation, "blind-share", LW_FINDING_FAILURE, format,
                                   lw_share_to_percent(validation->blind_share),
                                   (double)expect->blind_share * 100),
                    LW_PILOT_BLIND, lucky);
}

static void judge_gated(const LwMission *mission, LwValidation *validation)
{
    const GPtrArray *names = mission->expect.gated;
    for (guint i = 0; names && i < names->len; i++) {
        int capsule = lw_mission_find_capsule(mission, names->pdata[i]);
        if (capsule != LW_NO_CAPSULE && validation->proof && validation->proof->gated >> capsule & 1)
            continue;
        LwFinding *finding = lw_add_finding(
            validation, "not-gated", LW_FINDING_FAILURE,
            _("The mission expects a gate before capsule %s, but none is proved."), (char *)names->pdata[i]);
        if (capsule != LW_NO_CAPSULE)
            lw_finding_show(finding,
                            lw_rect_around(lw_world_get_spec(validation->world)->capsules[capsule].at,
                                           mission->rules.cable_length));
    }
}

void lw_judge_passing(const LwMission *mission, LwValidation *validation)
{
    judge_verdict(&mission->expect, validation);
    judge_share(&mission->expect, validation);
    judge_gated(mission, validation);
}

bool lw_validation_has_failure(const LwValidation *validation)
{
    for (guint i = 0; i < validation->findings->len; i++)
        if (g_array_index(validation->findings, LwFinding, i).level == LW_FINDING_FAILURE)
            return true;
    return false;
}

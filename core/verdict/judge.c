#include "judge.h"

#include "base/number.h"
#include "bypass.h"
#include "describe.h"
#include "findings.h"
#include "hinge.h"
#include "passing.h"
#include "shortcut.h"
#include "wind-cost.h"

#include <glib/gi18n.h>

static LwVerdict decide(const LwValidation *validation)
{
    if (validation->seal)
        return LW_VERDICT_UNWINNABLE;
    if (lw_validation_has_shortcut(validation))
        return LW_VERDICT_SHORTCUT;
    if (!lw_flight_set_is_clean(validation->flight_sets[LW_PILOT_WAITING]))
        return LW_VERDICT_UNSOLVED;
    if (!validation->proof)
        return LW_VERDICT_WINNABLE;
    return validation->proof->gated ? LW_VERDICT_PROVED : LW_VERDICT_LIKELY;
}

static void list_crossings(LwValidation *validation)
{
    for (guint i = 0; i < G_N_ELEMENTS(validation->crossings); i++) {
        const LwCrossing *crossing = validation->crossings[i];
        if (crossing && crossing->flight_set)
            validation->flight_sets[lw_crossing_pilot(crossing->toward)] =
                lw_flight_set_ref(crossing->flight_set);
    }
}

static bool costs_too_little(const LwExpect *expect, const LwValidation *validation)
{
    LwBounds cost = expect->verdict_figures[LW_VERDICT_FIGURE_WIND_COST];
    return (validation->lucky_start && !expect->lucky_start) ||
           (cost.has_min && validation->wind_cost_seconds < cost.min);
}

static void offer_offset(const LwMission *mission, LwValidation *validation, const LwValidateOptions *options)
{
    lw_work_report(&options->work, _("Looking for a better wind offset"), 0);
    LwStartCost mended;
    validation->has_mending_offset = lw_find_mending_offset(mission, validation, options, &mended);
    if (!validation->has_mending_offset) {
        const char *text = costs_too_little(&mission->expect, validation)
                               ? _("No wind offset was found that mends this. A longer gust or a shorter "
                                   "calm makes the wind cost more.")
                               : _("No wind offset was found that mends this.");
        lw_finding_advise(lw_add_finding(validation, "no-mending-offset", LW_FINDING_NOTE, "%s", text),
                          (LwAdjustment){0});
        return;
    }
    validation->mending_offset = mended.offset;
    lw_finding_advise(lw_add_finding(validation, "mending-offset", LW_FINDING_NOTE,
                                     _("A wind offset of %s s mends this: the wind then costs %.2f s."),
                                     lw_float_digits(mended.offset).text, (double)mended.cost),
                      (LwAdjustment){.kind = LW_ADJUST_OFFSET, .value = mended.offset});
}

void lw_judge(const LwMission *mission, LwValidation *validation, const LwValidateOptions *options)
{
    list_crossings(validation);
    validation->verdict = decide(validation);
    lw_measure_wind_cost(mission, validation);
    if (validation->verdict == LW_VERDICT_SHORTCUT)
        lw_measure_shortcut(validation);
    validation->headline = lw_dup_headline(validation);
    bool start_fails = lw_judge_passing(mission, validation);
    if (options->figures_only)
        return;

    if (start_fails && !options->rough)
        offer_offset(mission, validation, options);
    if (validation->verdict == LW_VERDICT_LIKELY)
        lw_explain_likely(mission, validation, options);
    if (validation->verdict == LW_VERDICT_SHORTCUT)
        lw_explain_shortcut(validation);
    if (validation->par_seconds > 0)
        validation->waits =
            lw_validation_find_waits(validation, validation->flight_sets[LW_PILOT_WAITING]->flights);
    validation->gaps = lw_find_tight_gaps(validation->world);
    lw_describe_evidence(validation);
}

#include "passing.h"

#include "base/number.h"
#include "findings.h"
#include "mission/model/names.h"
#include "shortcut.h"
#include "sim/geometry.h"
#include "wind-cost.h"

#include <glib/gi18n.h>

static bool is_bounded(LwBounds bounds)
{
    return bounds.has_min || bounds.has_max;
}

bool lw_expect_admits_verdict(const LwExpect *expect, LwVerdict verdict)
{
    if (expect->verdicts)
        return expect->verdicts >> verdict & 1;
    /* Bounds on a shortcut would mean nothing if none could pass. */
    if (verdict == LW_VERDICT_SHORTCUT)
        return is_bounded(expect->verdict_figures[LW_VERDICT_FIGURE_EXTRA_SECONDS]) ||
               is_bounded(expect->verdict_figures[LW_VERDICT_FIGURE_CLEARANCE]);
    return verdict == LW_VERDICT_WINNABLE || verdict == LW_VERDICT_PROVED;
}

static void judge_verdict(const LwExpect *expect, LwValidation *validation)
{
    if (lw_expect_admits_verdict(expect, validation->verdict))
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
    if (!lw_verdict_forces_waiting(validation->verdict) ||
        (float)validation->blind_share <= expect->blind_share)
        return;
    const LwFlightSet *blind = validation->flight_sets[LW_PILOT_BLIND];
    int lucky = 0;
    while (!lw_flight_is_clean(&blind->flights[lucky]))
        lucky++;
    /* A whole percentage, unless that would seem to pass. */
    double percent = lw_share_to_percent(validation->blind_share);
    if ((float)(percent / 100) <= expect->blind_share)
        percent = validation->blind_share * 100;
    /* xgettext:c-format */
    const char *format = _("The blind share is %.4g%%, and at most %.4g%% passes.");
    lw_finding_play(lw_add_finding(validation, "blind-share", LW_FINDING_FAILURE, format, percent,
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

/* Returns whether it fails the mission. */
static bool judge_start(const LwExpect *expect, LwValidation *validation)
{
    if (!validation->lucky_start)
        return false;
    LwStartCost real = lw_get_start_cost(validation, 0);
    LwFindingLevel level = expect->lucky_start ? LW_FINDING_NOTE : LW_FINDING_FAILURE;
    if (real.rush_is_clean)
        lw_finding_play(
            lw_add_finding(validation, "lucky-start", level,
                           _("Lucky start: a plain rush from the real start gets through unhurt.")),
            LW_PILOT_RUSHING, 0);
    else
        lw_finding_play(lw_add_finding(validation, "lucky-start", level,
                                       _("Lucky start: the best player loses under %s s to the wind."),
                                       lw_float_digits(lw_least_wind_cost(expect)).text),
                        LW_PILOT_WAITING, 0);
    return !expect->lucky_start;
}

/* Returns false if the validation lacks it. */
static bool get_figure(const LwValidation *validation, LwVerdictFigure figure, float *value)
{
    switch (figure) {
    case LW_VERDICT_FIGURE_WIND_COST:
        *value = validation->wind_cost_seconds;
        return lw_validation_has_wind_cost(validation);
    case LW_VERDICT_FIGURE_CLEARANCE:
        *value = validation->shortcut.clearance.gap;
        return true;
    default:
        *value = figure == LW_VERDICT_FIGURE_PAR ? validation->par_seconds
                                                 : lw_shortcut_get_extra_seconds(validation);
        return validation->par_seconds > 0;
    }
}

/* Returns whether it fails the mission. */
static bool judge_figure(const LwExpect *expect, LwValidation *validation, LwVerdictFigure figure)
{
    static const struct {
        const char *id, *too_low, *too_high;
    } failures[LW_VERDICT_FIGURE_COUNT] = {
        {"expect-wind-cost", N_("The wind's cost is %s s, and the mission expects at least %s s."),
         N_("The wind's cost is %s s, and the mission expects at most %s s.")},
        {"expect-par", N_("Par is %s s, and the mission expects at least %s s."),
         N_("Par is %s s, and the mission expects at most %s s.")},
        {"expect-extra-seconds", N_("The shortcut is %s s over par, and the mission expects at least %s s."),
         N_("The shortcut is %s s over par, and the mission expects at most %s s.")},
        {"expect-clearance", N_("The shortcut's clearance is %s, and the mission expects at least %s."),
         N_("The shortcut's clearance is %s, and the mission expects at most %s.")},
    };
    LwBounds bounds = expect->verdict_figures[figure];
    bool of_shortcut = figure == LW_VERDICT_FIGURE_EXTRA_SECONDS || figure == LW_VERDICT_FIGURE_CLEARANCE;
    if (!is_bounded(bounds) || (of_shortcut && validation->verdict != LW_VERDICT_SHORTCUT))
        return false;
    float value;
    if (!get_figure(validation, figure, &value)) {
        lw_add_finding(validation, failures[figure].id, LW_FINDING_FAILURE,
                       _("The mission sets bounds on “%s”, but no clean flight was found to measure it by."),
                       lw_verdict_figure_ids[figure]);
        return false;
    }
    /* A bound that was copied from the figure as it is printed must hold. */
    if (lw_bounds_admit(bounds, value) || lw_bounds_admit(bounds, (float)(round(value * 100.0) / 100)))
        return false;
    bool low = bounds.has_min && value < bounds.min;
    LwFinding *finding =
        lw_add_finding(validation, failures[figure].id, LW_FINDING_FAILURE,
                       _(low ? failures[figure].too_low : failures[figure].too_high),
                       lw_rounded_digits(value).text, lw_float_digits(low ? bounds.min : bounds.max).text);
    lw_finding_play(finding, of_shortcut ? validation->shortcut.pilot : LW_PILOT_WAITING, 0);
    return true;
}

static void judge_optional_capsules(LwValidation *validation)
{
    for (guint i = 0; i < validation->optional_seals->len; i++) {
        const LwSeal *seal = validation->optional_seals->pdata[i];
        lw_finding_show(lw_add_finding(validation, "optional-sealed", LW_FINDING_FAILURE,
                                       /* Translators: a whole sentence follows, which names the capsule. */
                                       _("An optional capsule is walled in. %s"), seal->text),
                        seal->place);
    }
}

bool lw_judge_passing(const LwMission *mission, LwValidation *validation)
{
    const LwExpect *expect = &mission->expect;
    judge_verdict(expect, validation);
    judge_optional_capsules(validation);
    judge_share(expect, validation);
    judge_gated(mission, validation);
    /* Where the verdict itself is wrong, the start is not the next thing to mend. */
    if (!lw_expect_admits_verdict(expect, validation->verdict))
        return false;
    bool start_fails = judge_start(expect, validation);
    for (LwVerdictFigure figure = 0; figure < LW_VERDICT_FIGURE_COUNT; figure++)
        start_fails |= judge_figure(expect, validation, figure);
    return start_fails && lw_verdict_forces_waiting(validation->verdict);
}

bool lw_passing_depends_on_flights(const LwExpect *expect, LwVerdict verdict)
{
    bool depends = lw_verdict_forces_waiting(verdict) && !expect->lucky_start;
    for (LwVerdictFigure figure = 0; figure < LW_VERDICT_FIGURE_COUNT; figure++)
        depends |= is_bounded(expect->verdict_figures[figure]);
    return depends && lw_expect_admits_verdict(expect, verdict);
}

bool lw_validation_has_failure(const LwValidation *validation)
{
    for (guint i = 0; i < validation->findings->len; i++)
        if (g_array_index(validation->findings, LwFinding, i).level == LW_FINDING_FAILURE)
            return true;
    return false;
}

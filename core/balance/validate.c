/* Holds the balance figures against a mission's `expect`. */
#include "validate.h"

#include "balance.h"
#include "base/number.h"
#include "mission/model/names.h"
#include "sim/geometry.h"
#include "verdict/findings.h"
#include "verdict/passing.h"

#include <glib/gi18n.h>

static bool is_bounded(LwBounds bounds)
{
    return bounds.has_min || bounds.has_max;
}

static bool bounds_a_skill(const LwExpect *expect)
{
    bool any = false;
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        for (LwFigure figure = 0; figure < LW_FIGURE_COUNT; figure++)
            any |= is_bounded(expect->figures[skill][figure]);
    return any;
}

/* In binary32, as the bounds are: a win rate of 90 in 100 meets a bound of 0.9. */
static bool is_below(LwBounds bounds, float value)
{
    return bounds.has_min && value < bounds.min;
}

static bool is_outside(LwBounds bounds, float value)
{
    return is_below(bounds, value) || (bounds.has_max && value > bounds.max);
}

static void judge_figure(LwValidation *validation, const LwSkillFigures *figures, LwSkill skill,
                         LwFigure figure, LwBounds bounds)
{
    float value = (float)lw_skill_figures_get(figures, figure);
    bool below = is_below(bounds, value),
         needs_a_win = figure == LW_FIGURE_SECONDS || figure == LW_FIGURE_WAITING;
    if (is_bounded(bounds) && needs_a_win && figures->wins == 0)
        lw_add_finding(validation, "expect-figure", LW_FINDING_FAILURE,
                       _("%s never wins, so “%s” cannot be held against what the mission expects."),
                       lw_skill_label(skill), lw_figure_label(figure));
    else if (is_outside(bounds, value))
        lw_add_finding(validation, "expect-figure", LW_FINDING_FAILURE,
                       below ? _("%s: “%s” is %s, and the mission expects at least %s.")
                             : _("%s: “%s” is %s, and the mission expects at most %s."),
                       lw_skill_label(skill), lw_figure_label(figure), lw_rounded_digits(value).text,
                       lw_float_digits(below ? bounds.min : bounds.max).text);
}

static void judge_windows(LwValidation *validation, LwBounds bounds, const LwWork *work)
{
    g_autoptr(GArray) windows = lw_measure_safe_windows(validation, work);
    bool any = false;
    for (guint i = 0; i < windows->len; i++) {
        const LwSafeWindow *window = &g_array_index(windows, LwSafeWindow, i);
        any |= window->on_route;
        if (!window->on_route || !is_outside(bounds, window->seconds))
            continue;
        bool below = is_below(bounds, window->seconds);
        LwFinding *finding = lw_add_finding(
            validation, "expect-safe-window", LW_FINDING_FAILURE,
            below ? _("The safe window at gate %d is %s s, and the mission expects at least %s s.")
                  : _("The safe window at gate %d is %s s, and the mission expects at most %s s."),
            window->gate + 1, lw_rounded_digits(window->seconds).text,
            lw_float_digits(below ? bounds.min : bounds.max).text);
        lw_finding_show(finding, lw_rect_around(window->at, 1));
    }
    if (!any)
        lw_add_finding(
            validation, "expect-safe-window", LW_FINDING_FAILURE,
            _("The mission sets bounds on the safe window, but no capsule is towed through a gate."));
}

static bool judge_balance(const LwExpect *expect, LwValidation *validation, const LwWork *work,
                          GError **error)
{
    if (!bounds_a_skill(expect))
        return true;
    g_autoptr(LwBalance) balance =
        lw_measure_balance(validation, &(LwBalanceOptions){.work = *work, .figures_only = true}, error);
    if (!balance)
        return false;
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        for (LwFigure figure = 0; figure < LW_FIGURE_COUNT; figure++)
            judge_figure(validation, &balance->skills[skill], skill, figure, expect->figures[skill][figure]);
    return true;
}

LwValidation *lw_validate(const LwMission *mission, const LwValidateOptions *options, GError **error)
{
    g_autoptr(LwValidation) validation = lw_reach_verdict(mission, options, error);
    if (!validation || !judge_balance(&mission->expect, validation, &options->work, error))
        return NULL;
    if (is_bounded(mission->expect.safe_window))
        judge_windows(validation, mission->expect.safe_window, &options->work);
    if (g_cancellable_set_error_if_cancelled(options->work.cancellable, error))
        return NULL;
    validation->passed = !lw_validation_has_failure(validation);
    return g_steal_pointer(&validation);
}

/* Holds the balance figures against a mission's `expect`. */
#include "balance.h"
#include "draft.h"
#include "mission/names.h"

#include <glib/gi18n.h>

static bool is_bounded(LwBounds bounds)
{
    return bounds.has_min || bounds.has_max;
}

static bool has_bounds(const LwExpect *expect)
{
    bool any = is_bounded(expect->safe_window);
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

/* Or NULL if the figure is within its bounds. */
static char *describe_miss(const LwSkillFigures *figures, LwSkill skill, LwFigure figure, LwBounds bounds)
{
    if (is_bounded(bounds) && figures->wins == 0 &&
        (figure == LW_FIGURE_SECONDS || figure == LW_FIGURE_WAITING))
        return g_strdup_printf(_("%s never wins, so “%s” cannot be held against what the mission expects."),
                               lw_skill_label(skill), lw_figure_label(figure));
    float value = (float)lw_skill_figures_get(figures, figure);
    if (!is_outside(bounds, value))
        return NULL;
    bool below = is_below(bounds, value);
    return g_strdup_printf(below ? _("%s: “%s” is %s, and the mission expects at least %s.")
                                 : _("%s: “%s” is %s, and the mission expects at most %s."),
                           lw_skill_label(skill), lw_figure_label(figure), lw_rounded_digits(value).text,
                           lw_float_digits(below ? bounds.min : bounds.max).text);
}

static void judge_windows(LwBounds bounds, const GArray *windows, GArray *findings)
{
    bool any = false;
    for (guint i = 0; i < windows->len; i++) {
        const LwSafeWindow *window = &g_array_index(windows, LwSafeWindow, i);
        any |= window->on_route;
        if (!window->on_route || !is_outside(bounds, window->seconds))
            continue;
        bool below = is_below(bounds, window->seconds);
        char *text = g_strdup_printf(
            below ? _("The safe window at gate %d is %s s, and the mission expects at least %s s.")
                  : _("The safe window at gate %d is %s s, and the mission expects at most %s s."),
            window->gate + 1, lw_rounded_digits(window->seconds).text,
            lw_float_digits(below ? bounds.min : bounds.max).text);
        LwFinding finding = {"expect-safe-window", LW_FINDING_FAILURE, text, .has_place = true,
                             .place = lw_rect_around(window->at, 1)};
        g_array_append_val(findings, finding);
    }
    if (!any && is_bounded(bounds)) {
        LwFinding finding = {
            "expect-safe-window", LW_FINDING_FAILURE,
            .text = g_strdup(
                _("The mission sets bounds on the safe window, but no capsule is towed through a gate."))};
        g_array_append_val(findings, finding);
    }
}

bool lw_judge_balance(const LwExpect *expect, LwValidation *validation, const LwWork *work, GError **error)
{
    if (!has_bounds(expect))
        return true;
    g_autoptr(LwBalance) balance = lw_measure_balance(validation, &(LwBalanceOptions){.work = *work}, error);
    if (!balance)
        return false;
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        for (LwFigure figure = 0; figure < LW_FIGURE_COUNT; figure++) {
            char *text =
                describe_miss(&balance->skills[skill], skill, figure, expect->figures[skill][figure]);
            LwFinding finding = {"expect-figure", LW_FINDING_FAILURE, .text = text};
            if (text)
                g_array_append_val(validation->findings, finding);
        }
    judge_windows(expect->safe_window, balance->windows, validation->findings);
    return true;
}

#include "figures.h"

#include "balance/balance.h"
#include "balance/validate.h"
#include "mission/model/names.h"
#include "verdict/wind-cost.h"

#include <glib/gi18n.h>
#include <math.h>

LwComparedFigures *lw_compared_figures_measure(const LwMission *mission, const LwWork *work, GError **error)
{
    g_autoptr(LwValidation) validation =
        lw_validate(mission, &(LwValidateOptions){.effort = 1, .work = *work}, error);
    g_autoptr(LwBalance) balance =
        validation
            ? lw_measure_balance(validation, &(LwBalanceOptions){.work = *work, .figures_only = true}, error)
            : NULL;
    if (!balance)
        return NULL;
    LwComparedFigures *figures = g_new(LwComparedFigures, 1);
    *figures = (LwComparedFigures){
        validation->verdict, validation->passed, {0}, balance->difficulty_low, balance->difficulty_high};
    figures->values[LW_COMPARED_COST] =
        mission->wind.blows && lw_validation_has_wind_cost(validation) ? validation->wind_cost_seconds : NAN;
    figures->values[LW_COMPARED_PAR] = validation->par_seconds > 0 ? validation->par_seconds : NAN;
    figures->values[LW_COMPARED_DIFFICULTY] = balance->flown ? balance->difficulty : NAN;
    return figures;
}

const char *lw_compared_label(LwCompared figure)
{
    static const char *const labels[LW_COMPARED_COUNT] = {N_("Verdict"), N_("Wind’s cost"), N_("Par"),
                                                          N_("Difficulty")};
    return _(labels[figure]);
}

char *lw_compared_dup_text(const LwComparedFigures *figures, const LwComparedFigures *before,
                           LwCompared figure)
{
    if (figure == LW_COMPARED_VERDICT)
        return g_strdup_printf(figures->passed ? _("%s, passes") : _("%s, fails"),
                               lw_verdict_label(figures->verdict));
    if (isnan(figures->values[figure]))
        return g_strdup("–");
    /* The change is that of the digits shown, so that it adds up. */
    int decimals = figure == LW_COMPARED_DIFFICULTY ? 0 : 2;
    double unit = decimals ? 100 : 1, value = round(figures->values[figure] * unit) / unit + 0.0;
    double change = before ? value - round(before->values[figure] * unit) / unit : 0;
    g_autofree char *text = decimals ? g_strdup_printf(_("%.2f s"), value) : g_strdup_printf("%.0f", value);
    if (!before || isnan(change) || change == 0)
        return g_steal_pointer(&text);
    bool may_be_chance = figure == LW_COMPARED_DIFFICULTY &&
                         figures->difficulty_low <= before->difficulty_high &&
                         before->difficulty_low <= figures->difficulty_high;
    /* Translators: a figure, and how far it moved. */
    return g_strdup_printf(may_be_chance ? _("%s (%+.*f, may be chance)") : "%s (%+.*f)", text, decimals,
                           change);
}

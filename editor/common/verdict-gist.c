#include "verdict-gist.h"

#include "verdict/findings.h"
#include "verdict/wind-cost.h"

#include <glib/gi18n.h>

static bool fails_for(const LwValidation *validation, const char *id)
{
    for (guint i = 0; i < validation->findings->len; i++) {
        const LwFinding *finding = &g_array_index(validation->findings, LwFinding, i);
        if (finding->level == LW_FINDING_FAILURE && g_str_equal(finding->id, id))
            return true;
    }
    return false;
}

char *lw_dup_verdict_figure(const LwValidation *validation)
{
    if (validation->verdict == LW_VERDICT_SHORTCUT)
        return g_strdup(validation->shortcut.blind ? C_("shortcut", "blind") : C_("shortcut", "steered"));
    if (validation->verdict != LW_VERDICT_PROVED && validation->verdict != LW_VERDICT_LIKELY)
        return NULL;
    if (fails_for(validation, "lucky-start"))
        return g_strdup(_("lucky start"));
    if (fails_for(validation, "blind-share"))
        /* Translators: the share of start times from which the best blind pilot is clean. */
        return g_strdup_printf(_("blind share %d%%"), lw_share_to_percent(validation->blind_share));
    if (!lw_validation_has_wind_cost(validation))
        return NULL;
    /* Translators: beside a verdict, as in "Proved, wind costs 7.9 s". */
    return g_strdup_printf(_("wind costs %.*f s"), validation->wind_cost_seconds < 1 ? 2 : 1,
                           (double)validation->wind_cost_seconds);
}

const LwFinding *lw_find_remedy(const LwValidation *validation)
{
    for (guint i = 0; i < validation->findings->len; i++) {
        const LwFinding *finding = &g_array_index(validation->findings, LwFinding, i);
        /* That one settles a `likely` by opening a shortcut. */
        if (finding->adjustment.kind != LW_ADJUST_NOTHING && !g_str_equal(finding->id, "settle-shortcut"))
            return finding;
    }
    return NULL;
}

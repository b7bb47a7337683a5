#include "key-figures.h"

#include "base/number.h"
#include "findings.h"
#include "shortcut.h"
#include "wind-cost.h"

#include <glib/gi18n.h>

static void clear_figure(void *figure)
{
    g_free(((LwKeyFigure *)figure)->value);
}

/* Takes `value`. */
static void add(GArray *figures, const char *label, const char *meaning, char *value, LwPilotKind pilot)
{
    LwKeyFigure figure = {.label = label, .meaning = meaning, .pilot = pilot};
    figure.value = value;
    g_array_append_val(figures, figure);
}

/* A flight's time is given in hundredths, outside the headline. They tell one tick from the next, and no
 * whole number of ticks lies halfway between two, so every way of rounding agrees. */
static char *dup_seconds(float seconds)
{
    return g_strdup_printf(_("%.2f s"), (double)seconds);
}

char *lw_dup_clean_starts_text(const LwValidation *validation, LwPilotKind pilot)
{
    const LwFlightSet *flight_set = validation->flight_sets[pilot];
    if (!lw_pilot_kind_flies_every_start(pilot))
        return g_strdup(_("one flight"));
    if (pilot != LW_PILOT_BLIND)
        return g_strdup_printf("%d/%d", flight_set->clean_count, flight_set->count);
    /* xgettext:c-format */
    return g_strdup_printf(_("%d/%d (blind share %d%%)"), flight_set->clean_count, flight_set->count,
                           lw_share_to_percent(validation->blind_share));
}

bool lw_has_two_routes(const LwValidation *validation)
{
    return validation->verdict == LW_VERDICT_SHORTCUT && validation->par_seconds > 0;
}

char *lw_dup_route_caption(const LwValidation *validation, bool shortcut)
{
    if (!shortcut)
        return g_strdup_printf(_("Fastest way: %.2f s"), (double)validation->par_seconds);
    float shown = validation->flight_sets[validation->shortcut.pilot]->flights->end.seconds;
    if (lw_ticks(shown) != lw_ticks(validation->shortcut.seconds))
        /* Translators: a time, how much that is over par, and the time of the flight in the picture. */
        return g_strdup_printf(_("Steered way: %.2f s (%+.2f); the flight shown takes %.2f s"),
                               (double)validation->shortcut.seconds,
                               (double)lw_shortcut_get_extra_seconds(validation), (double)shown);
    /* Translators: in both, a time, and how much that is over par. */
    return g_strdup_printf(
        validation->shortcut.blind ? _("Blind way: %.2f s (%+.2f)") : _("Steered way: %.2f s (%+.2f)"),
        (double)validation->shortcut.seconds, (double)lw_shortcut_get_extra_seconds(validation));
}

char *lw_dup_clearance_text(const LwValidation *validation)
{
    float gap = validation->shortcut.clearance.gap;
    if (gap >= lw_world_get_spec(validation->world)->rules.capsule_radius)
        return g_strdup_printf(_("%s or more"), lw_rounded_digits(gap).text);
    return gap < 0.01f ? g_strdup(_("under 0.01")) : g_strdup(lw_rounded_digits(gap).text);
}

GArray *lw_list_key_figures(const LwValidation *validation)
{
    GArray *figures = g_array_new(false, false, sizeof(LwKeyFigure));
    g_array_set_clear_func(figures, clear_figure);
    const LwShortcut *shortcut = &validation->shortcut;
    if (validation->par_seconds > 0)
        add(figures, _("Par time"), _("The waiting pilot's time from the real start"),
            dup_seconds(validation->par_seconds), LW_PILOT_WAITING);
    if (validation->proof && lw_validation_has_wind_cost(validation))
        add(figures, _("Wind's cost"), _("Par, less the fastest flight in still air"),
            dup_seconds(validation->wind_cost_seconds), LW_PILOT_STILL_AIR);
    if (validation->flight_sets[LW_PILOT_BLIND])
        add(figures, _("Blind share"),
            _("The share of all start times from which the best blind pilot is clean"),
            g_strdup_printf("%d%%", lw_share_to_percent(validation->blind_share)), LW_PILOT_BLIND);
    if (validation->par_with_optional_seconds > 0)
        add(figures, _("Par, every capsule"), _("Par with the optional capsules rescued too"),
            dup_seconds(validation->par_with_optional_seconds), LW_PILOT_OPTIONAL);
    if (validation->verdict == LW_VERDICT_SHORTCUT) {
        add(figures, lw_shortcut_time_is_shown(validation) ? _("Shortcut's time") : _("Shortcut's best time"),
            shortcut->blind ? _("The best blind pilot's time from the real start")
                            : _("The quickest flight found through an endless gust, in the slower direction"),
            dup_seconds(shortcut->seconds), shortcut->slowest_pilot);
        add(figures, _("Clearance"), _("The nearest that the shortcut takes a capsule to a wall in a gust"),
            lw_dup_clearance_text(validation), shortcut->pilot);
    }
    return figures;
}

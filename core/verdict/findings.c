#include "findings.h"

#include "bypass.h"
#include "mission/model/names.h"

#include <glib/gi18n.h>

LwFinding *lw_add_finding(LwValidation *validation, const char *id, LwFindingLevel level, const char *format,
                          ...)
{
    va_list values;
    va_start(values, format);
    LwFinding finding = {.id = id, .level = level, .text = g_strdup_vprintf(format, values)};
    va_end(values);
    g_array_append_val(validation->findings, finding);
    return &g_array_index(validation->findings, LwFinding, validation->findings->len - 1);
}

void lw_finding_show(LwFinding *finding, LwRect place)
{
    finding->has_place = true;
    finding->place = place;
}

void lw_finding_play(LwFinding *finding, LwPilotKind pilot, int flight)
{
    finding->has_flight = true;
    finding->pilot = pilot;
    finding->flight = flight;
}

char *lw_dup_capsule_numbers(uint32_t capsules)
{
    GString *numbers = g_string_new(NULL);
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        if (capsules >> i & 1)
            g_string_append_printf(numbers, "%s%d",
                                   numbers->len ? C_("between the items of a list", ", ") : "", i + 1);
    return g_string_free(numbers, false);
}

int lw_share_to_percent(double share)
{
    return CLAMP((int)(share * 100 + 0.5), share > 0, 100 - (share < 1));
}

static char *dup_headline(const LwValidation *validation)
{
    int percent = lw_share_to_percent(validation->blind_share);
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING];
    switch (validation->verdict) {
    case LW_VERDICT_UNWINNABLE:
        return g_strdup(_("There is no way through"));
    case LW_VERDICT_SHORTCUT:
        return g_strdup(_("The wind does not force waiting; one fixed route gets through from every start"));
    case LW_VERDICT_UNSOLVED:
        if (waiting->clean_count == 0)
            return g_strdup(_("No clean win was found, though there may be one"));
        return g_strdup_printf(_("No clean win was found from %d of %d starts, though there may be one"),
                               waiting->count - waiting->clean_count, waiting->count);
    case LW_VERDICT_PROVED:
        /* xgettext:c-format */
        return g_strdup_printf(_("No route avoids the gust; rushing gets through from %d%% of starts"),
                               percent);
    case LW_VERDICT_LIKELY:
        /* xgettext:c-format */
        return g_strdup_printf(
            _("No shortcut was found, but there is no proof; rushing gets through from %d%% of starts"),
            percent);
    default:
        return g_strdup(_("There is no wind, and the mission can be won without damage"));
    }
}

static LwRect around(const LwValidation *validation, LwVec point)
{
    return lw_rect_around(point, lw_world_get_spec(validation->world)->rules.cable_length);
}

static void describe_gates(LwValidation *validation)
{
    const GArray *gates = validation->proof->gates;
    double cycle =
        (double)lw_wind_cycle_ticks(&lw_world_get_spec(validation->world)->wind) / LW_TICKS_PER_SECOND;
    for (guint i = 0; i < gates->len; i++) {
        const LwGate *gate = &g_array_index(gates, LwGate, i);
        double shut = gate->shut_to - gate->shut_from;
        LwFinding *finding =
            gates->len == 1
                ? lw_add_finding(validation, "gate", LW_FINDING_NOTE,
                                 _("The channel is shut %.1f s of every %.4g s."), shut, cycle)
                : lw_add_finding(validation, "gate", LW_FINDING_NOTE,
                                 _("Gate %u is shut %.1f s of every %.4g s."), i + 1, shut, cycle);
        lw_finding_show(finding, lw_rect_spanning(gate->from, gate->to));
    }
}

static void describe_leaks(LwValidation *validation)
{
    const GArray *leaks = validation->proof->leaks;
    for (guint i = 0; i < leaks->len; i++) {
        const LwLeak *leak = &g_array_index(leaks, LwLeak, i);
        lw_finding_show(lw_add_finding(validation, leak->id, LW_FINDING_NOTE, "%s", leak->text), leak->place);
    }
    const LwHuntTally *hunt = &validation->hunt;
    lw_add_finding(
        validation, "searched", LW_FINDING_NOTE,
        _("The hunt made %d searches for a route, and flew %d blind pilots for %.1f hours of game time."),
        hunt->routes, hunt->pilots, (double)hunt->ticks / (3600 * LW_TICKS_PER_SECOND));
}

static void describe_failed_flight(LwValidation *validation)
{
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING];
    const LwFlight *failed = lw_flight_set_get_first_failure(waiting);
    const LwEvent *hurt = lw_flight_get_first_hurt(failed);
    g_autofree char *body = hurt ? lw_body_dup_label(hurt->body) : NULL;
    LwFinding *finding =
        hurt ? lw_add_finding(
                   validation, "best-attempt", LW_FINDING_NOTE,
                   /* Translators: the first is "Ship" or "Capsule 2", the second a cause such as "Wind". */
                   _("%s is hurt in the best attempt (%s), after %.1f s."), body, lw_cause_label(hurt->cause),
                   (double)hurt->tick / LW_TICKS_PER_SECOND)
             : lw_add_finding(validation, "best-attempt", LW_FINDING_NOTE,
                              _("The best attempt gets no further after %.1f s."),
                              (double)failed->end.seconds);
    lw_finding_show(finding, around(validation, lw_flight_get_trouble(failed)));
    lw_finding_play(finding, LW_PILOT_WAITING, (int)(failed - waiting->flights));
}

static void describe_unsolved(LwValidation *validation, const LwPlan *plan)
{
    for (int i = 0; i < plan->count; i++)
        if (!plan->tows[i])
            lw_finding_show(lw_add_finding(validation, "no-tow", LW_FINDING_NOTE,
                                           _("The pilots found no way to tow capsule %d past here. A pinned "
                                             "route or flight may help them."),
                                           plan->capsules[i] + 1),
                            around(validation, plan->furthest[i]));
    if (lw_plan_is_complete(plan) ||
        lw_flight_set_get_first_failure(validation->flight_sets[LW_PILOT_WAITING])->events->len > 0)
        describe_failed_flight(validation);
}

static void warn_of_free_capsules(LwValidation *validation, const LwHunt *hunt)
{
    const LwWorldSpec *spec = lw_world_get_spec(validation->world);
    for (int i = 0; i < spec->capsule_count; i++) {
        bool safe = hunt->safe_capsules >> i & 1,
             ungated = validation->proof->gated && !(validation->proof->gated >> i & 1);
        if (!spec->capsules[i].required || !(safe || ungated))
            continue;
        const char *format = safe
                                 ? _("Capsule %d needs no gate: it can be brought in without waiting.")
                                 : _("Capsule %d needs no gate: it has a way to the port that crosses none.");
        lw_finding_show(lw_add_finding(validation, "ungated-capsule", LW_FINDING_WARNING, format, i + 1),
                        around(validation, spec->capsules[i].at));
    }
}

static void describe_wind(LwValidation *validation, const LwHunt *hunt)
{
    if (validation->verdict != LW_VERDICT_SHORTCUT) {
        describe_gates(validation);
        if (validation->verdict == LW_VERDICT_LIKELY)
            describe_leaks(validation);
        warn_of_free_capsules(validation, hunt);
    } else {
        lw_explain_shortcut(validation, hunt);
    }
    if (hunt->pin && validation->blind_share > 0)
        lw_finding_play(lw_add_finding(validation, "pinned-flight", LW_FINDING_NOTE,
                                       _("The best blind pilot is the pinned flight “%s”."),
                                       hunt->pin->name ? hunt->pin->name : _("unnamed")),
                        LW_PILOT_BLIND, 0);
    if (validation->lucky_start)
        lw_finding_play(lw_add_finding(validation, "lucky-start", LW_FINDING_WARNING,
                                       _("A plain rush from the real start happens to miss every gust. A "
                                         "wind offset of %.4g s mends that."),
                                       (double)validation->mending_offset),
                        LW_PILOT_RUSHING, 0);
}

void lw_describe_verdict(LwValidation *validation, const LwPlan *plan, const LwHunt *hunt)
{
    validation->headline = dup_headline(validation);
    if (validation->seal)
        lw_finding_show(lw_add_finding(validation, "sealed", LW_FINDING_NOTE, "%s", validation->seal->text),
                        validation->seal->place);
    if (validation->verdict == LW_VERDICT_UNSOLVED)
        describe_unsolved(validation, plan);
    if (validation->proof)
        describe_wind(validation, hunt);
}

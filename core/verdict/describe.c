#include "describe.h"

#include "findings.h"
#include "key-figures.h"
#include "mission/model/names.h"
#include "shortcut.h"
#include "sim/geometry.h"
#include "wind-cost.h"

#include <glib/gi18n.h>

/* In seconds: a smaller gain may be the luck of the search. */
static const float LEAST_GAIN = 0.05f;
/* The map marks every gap; a sentence need lead to no more than these. */
enum { MOST_GAP_FINDINGS = 12 };

static char *dup_proved_headline(const LwValidation *validation)
{
    double cost = validation->wind_cost_seconds;
    if (!lw_validation_has_wind_cost(validation))
        return g_strdup(_("A gust shuts every way"));
    if (cost <= 0)
        return g_strdup(_("A gust shuts every way, but the best player loses no time to it"));
    if (cost < 1)
        return g_strdup_printf(_("A gust shuts every way, but costs the best player only %.2f s"), cost);
    return g_strdup_printf(validation->lucky_start
                               ? _("A gust shuts every way, and costs the best player %.1f s")
                               : _("The wind forces waiting: it costs the best player %.1f s"),
                           cost);
}

static char *dup_shortcut_headline(const LwValidation *validation)
{
    if (!validation->shortcut.blind) {
        g_autofree char *clearance = lw_dup_clearance_text(validation);
        /* Translators: a distance, such as "0.12" or "under 0.01". */
        return g_strdup_printf(_("The wind forces no waiting: a player can steer through, with %s to spare"),
                               clearance);
    }
    double extra = lw_shortcut_get_extra_seconds(validation);
    if (validation->par_seconds == 0)
        return g_strdup(_("The wind forces no waiting: a fixed route gets through blind"));
    if (extra <= 0)
        return g_strdup(_("The wind forces no waiting: a fixed route gets through blind, as fast as par"));
    return g_strdup_printf(_("The wind forces no waiting: a fixed route gets through blind, %.2f s over par"),
                           extra);
}

char *lw_dup_headline(const LwValidation *validation)
{
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING];
    switch (validation->verdict) {
    case LW_VERDICT_UNWINNABLE:
        return g_strdup(_("There is no way through"));
    case LW_VERDICT_SHORTCUT:
        return dup_shortcut_headline(validation);
    case LW_VERDICT_UNSOLVED:
        if (waiting->clean_count == 0)
            return g_strdup(_("No clean win was found, though there may be one"));
        return g_strdup_printf(_("No clean win was found from %d of %d starts, though there may be one"),
                               waiting->count - waiting->clean_count, waiting->count);
    case LW_VERDICT_PROVED:
        return dup_proved_headline(validation);
    case LW_VERDICT_LIKELY:
        return g_strdup(
            _("Undecided: no shortcut was found, but there is no proof that a gust shuts every way"));
    default:
        return g_strdup_printf(_("There is no wind, and the mission can be won without damage in %.2f s"),
                               (double)validation->par_seconds);
    }
}

static LwRect around(const LwValidation *validation, LwVec point)
{
    return lw_rect_around(point, lw_world_get_spec(validation->world)->rules.cable_length);
}

/* The gust that is not proved to shut anything may have been crossed. */
static void describe_open_gust(LwValidation *validation, LwCompass toward)
{
    LwPilotKind pilot = lw_crossing_pilot(toward);
    if (validation->flight_sets[pilot])
        lw_finding_play(lw_add_finding(validation, "open-gust", LW_FINDING_NOTE,
                                       _("A player can steer through a gust to the %s."),
                                       lw_compass_word(toward)),
                        pilot, 0);
}

static void describe_gates(LwValidation *validation)
{
    const LwProof *proof = validation->proof;
    const LwWind *wind = &lw_world_get_spec(validation->world)->wind;
    float least = INFINITY;
    for (guint i = 0; i < proof->gates->len; i++) {
        const LwGate *gate = &g_array_index(proof->gates, LwGate, i);
        least = MIN(least, gate->shut_to - gate->shut_from);
    }
    double seconds = floor(10 * least + 1e-3) / 10;
    for (guint i = 0; i < proof->gates->len; i++) {
        const LwGate *gate = &g_array_index(proof->gates, LwGate, i);
        bool one_sided = wind->reverses && __builtin_popcount(gate->toward) == 1;
        lw_finding_show(one_sided
                            ? lw_add_finding(validation, "gate", LW_FINDING_NOTE,
                                             _("A gust to the %s shuts the way here for at least %.1f s."),
                                             lw_compass_word(__builtin_ctz(gate->toward)), seconds)
                            : lw_add_finding(validation, "gate", LW_FINDING_NOTE,
                                             _("Each gust shuts the way here for at least %.1f s."), seconds),
                        lw_rect_spanning(gate->from, gate->to));
    }
    for (LwCompass toward = LW_NORTH; toward <= LW_WEST; toward++)
        describe_open_gust(validation, toward);
}

static void describe_waits(LwValidation *validation)
{
    const GArray *waits = validation->waits;
    int ticks = 0;
    for (guint i = 0; i < waits->len; i++)
        ticks += g_array_index(waits, LwWait, i).ticks;
    for (guint i = 0; i < waits->len; i++) {
        double seconds = (double)ticks / LW_TICKS_PER_SECOND;
        LwFinding *finding = waits->len == 1
                                 ? lw_add_finding(validation, "wait", LW_FINDING_NOTE,
                                                  _("The best player waits once, for %.1f s."), seconds)
                                 : lw_add_finding(validation, "wait", LW_FINDING_NOTE,
                                                  _("The best player waits %u times, for %.1f s in all."),
                                                  waits->len, seconds);
        lw_finding_show(finding, around(validation, g_array_index(waits, LwWait, i).at));
        lw_finding_play(finding, LW_PILOT_WAITING, 0);
    }
}

static void describe_gaps(LwValidation *validation)
{
    for (LwGapKind kind = LW_GAP_PASSES_NOTHING; kind <= LW_GAP_PASSES_SHIP; kind++) {
        g_autoptr(GArray) places = g_array_new(false, false, sizeof(LwRect));
        for (guint i = 0; i < validation->gaps->len; i++) {
            const LwTightGap *gap = &g_array_index(validation->gaps, LwTightGap, i);
            if (gap->kind == kind &&
                !(validation->seal && lw_rect_overlaps(validation->seal->place, gap->place)))
                g_array_append_val(places, gap->place);
        }
        guint count = places->len;
        const char *format = kind == LW_GAP_PASSES_SHIP
                                 ? ngettext("%u gap passes the ship, but no capsule.",
                                            "%u gaps pass the ship, but no capsule.", count)
                                 : ngettext("%u gap looks open, but passes nothing.",
                                            "%u gaps look open, but pass nothing.", count);
        for (guint i = 0; i < MIN(count, MOST_GAP_FINDINGS); i++)
            lw_finding_show(lw_add_finding(validation, "tight-gap", LW_FINDING_NOTE, format, count),
                            g_array_index(places, LwRect, i));
    }
}

static void describe_search(LwValidation *validation)
{
    const LwHuntTally *hunt = &validation->hunt;
    lw_add_finding(
        validation, "searched", LW_FINDING_NOTE,
        _("The hunt made %d searches for a route, and flew %d blind pilots for %.1f hours of game time."),
        hunt->routes, hunt->pilots, (double)hunt->ticks / (3600 * LW_TICKS_PER_SECOND));
}

static void describe_guns(LwValidation *validation)
{
    bool steered = validation->verdict == LW_VERDICT_SHORTCUT && !validation->shortcut.blind;
    int clean = 0, count = 0;
    for (LwPilotKind pilot = 0; pilot < LW_PILOT_COUNT; pilot++)
        if (steered ? lw_pilot_shows_shortcut(validation, pilot)
                    : pilot == LW_PILOT_BLIND && validation->blind_share > 0) {
            clean += lw_count_clean_under_guns(validation, pilot);
            count += validation->flight_sets[pilot]->count;
        }
    validation->flights_under_guns = count;
    validation->clean_under_guns = clean;
    if (count > 0)
        lw_add_finding(
            validation, "guns-off", LW_FINDING_NOTE,
            steered ? _("The flights through the gust are made with the guns off. Under the guns, %d of "
                        "the %d stay clean.")
                    : _("The blind pilot flies with the guns off. Under the guns it is clean from %d of "
                        "%d starts."),
            clean, count);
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
                   _("%s is hurt in the best attempt (%s), after %.2f s."), body, lw_cause_label(hurt->cause),
                   (double)hurt->tick / LW_TICKS_PER_SECOND)
             : lw_add_finding(validation, "best-attempt", LW_FINDING_NOTE,
                              _("The best attempt gets no further after %.2f s."),
                              (double)failed->end.seconds);
    lw_finding_blame(finding, around(validation, lw_flight_get_trouble(failed)));
    lw_finding_play(finding, LW_PILOT_WAITING, (int)(failed - waiting->flights));
}

static void describe_unsolved(LwValidation *validation)
{
    const LwSearchNotes *notes = &validation->notes;
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        if (notes->untowed >> i & 1)
            lw_finding_blame(lw_add_finding(validation, "no-tow", LW_FINDING_NOTE,
                                            _("The pilots found no way to tow capsule %d past here."), i + 1),
                             around(validation, notes->furthest[i]));
    if (!notes->untowed ||
        lw_flight_set_get_first_failure(validation->flight_sets[LW_PILOT_WAITING])->events->len > 0)
        describe_failed_flight(validation);
    lw_finding_advise(
        lw_add_finding(validation, "pin-a-hint", LW_FINDING_NOTE,
                       _("If you can win it yourself, pin your flight as a hint for the pilots.")),
        (LwAdjustment){0});
}

static void warn_of_free_capsules(LwValidation *validation)
{
    const LwWorldSpec *spec = lw_world_get_spec(validation->world);
    uint32_t gated = validation->proof->gated, required = 0;
    for (int i = 0; i < spec->capsule_count; i++)
        required |= (uint32_t)spec->capsules[i].required << i;
    uint32_t safe = required & validation->notes.safe_capsules,
             unproved = gated ? required & ~gated & ~safe : 0;
    g_autofree char *safe_numbers = lw_dup_capsule_numbers(safe),
                    *unproved_numbers = lw_dup_capsule_numbers(unproved);
    for (int i = 0; i < spec->capsule_count; i++) {
        if (!((safe | unproved) >> i & 1))
            continue;
        const char *format =
            safe >> i & 1 ? ngettext("Capsule %s needs no gate: it can be brought in without waiting.",
                                     "Capsules %s need no gate: they can be brought in without waiting.",
                                     __builtin_popcount(safe))
                          : ngettext("Capsule %s has a way to the port that crosses no gate.",
                                     "Capsules %s have a way to the port that crosses no gate.",
                                     __builtin_popcount(unproved));
        lw_finding_show(lw_add_finding(validation, "ungated-capsule", LW_FINDING_WARNING, format,
                                       safe >> i & 1 ? safe_numbers : unproved_numbers),
                        around(validation, spec->capsules[i].at));
    }
}

static void describe_wind(LwValidation *validation)
{
    if (validation->verdict != LW_VERDICT_SHORTCUT) {
        describe_gates(validation);
        warn_of_free_capsules(validation);
    }
    if (validation->wind_cost_seconds <= -LEAST_GAIN)
        lw_finding_play(
            lw_add_finding(validation, "following-wind", LW_FINDING_NOTE,
                           _("Par is %.2f s quicker than in still air. A gust from behind can help."),
                           (double)-validation->wind_cost_seconds),
            LW_PILOT_WAITING, 0);
    if (validation->notes.blind_pin && validation->blind_share > 0)
        lw_finding_play(
            lw_add_finding(validation, "pinned-flight", LW_FINDING_NOTE,
                           _("The best blind pilot is the pinned flight “%s”."),
                           *validation->notes.blind_pin ? validation->notes.blind_pin : _("unnamed")),
            LW_PILOT_BLIND, 0);
    if (lw_has_guns(lw_world_get_spec(validation->world)))
        describe_guns(validation);
    if (validation->verdict == LW_VERDICT_LIKELY)
        describe_search(validation);
}

void lw_describe_evidence(LwValidation *validation)
{
    if (validation->seal)
        lw_finding_blame(lw_add_finding(validation, "sealed", LW_FINDING_NOTE, "%s", validation->seal->text),
                         validation->seal->place);
    if (validation->verdict == LW_VERDICT_UNSOLVED)
        describe_unsolved(validation);
    if (validation->proof)
        describe_wind(validation);
    if (validation->waits)
        describe_waits(validation);
    describe_gaps(validation);
}

/* Numbers that are past a limit, alone or together. */
#include "base/number.h"
#include "checker.h"
#include "mission/model/expect.h"
#include "mission/model/fields.h"
#include "mission/model/names.h"
#include "mission/model/project.h"
#include "mission/model/references.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

static bool is_in_range(LwFieldTable table, const void *owner)
{
    for (int i = 0; i < table.count; i++)
        if (!lw_field_accepts(&table.fields[i], lw_field_get(&table.fields[i], owner)))
            return false;
    return true;
}

static bool fix_clamp(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                      G_GNUC_UNUSED GError **error)
{
    lw_mission_clamp(mission);
    return true;
}

/* Reading refuses such values, so they come only from edits. */
void lw_check_ranges(LwChecker *checker)
{
    const LwMission *mission = checker->mission;
    const char *format = _("%s has a value that is out of range."), *label = _("Bring it into range");
    if (!is_in_range(lw_arena_fields(), mission) || !is_in_range(lw_wind_fields(), &mission->wind) ||
        !is_in_range(lw_rule_fields(), &mission->rules))
        lw_offer_fix(
            lw_add_problem(checker, _("The arena, the wind or a rule has a value that is out of range.")),
            label, fix_clamp, 0);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        LwFieldTable table = lw_kind_fields(kind);
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            if (!is_in_range(table, lw_mission_get(mission, kind, i)))
                lw_offer_fix(lw_add_object_problem(checker, lw_mission_get(mission, kind, i), format), label,
                             fix_clamp, 0);
    }
}

static bool fix_drop_last(LwMission *mission, const LwProblem *problem, G_GNUC_UNUSED GError **error)
{
    LwKind kind = (LwKind)problem->detail;
    g_array_set_size(mission->objects[kind],
                     (guint)MIN(lw_mission_count(mission, kind), lw_kind_limit(kind)));
    return true;
}

void lw_check_counts(LwChecker *checker)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        int count = lw_mission_count(checker->mission, kind);
        if (count > lw_kind_limit(kind))
            lw_offer_fix(lw_add_problem(checker, _("%s: there are %d, which is past the limit of %d."),
                                        lw_kind_plural_label(kind), count, lw_kind_limit(kind)),
                         _("Remove the last ones"), fix_drop_last, (int)kind);
    }
}

static bool fix_shorten_hook(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                             G_GNUC_UNUSED GError **error)
{
    mission->rules.hook_range = mission->rules.cable_length;
    return true;
}

void lw_check_hook_range(LwChecker *checker)
{
    const LwRules *rules = &checker->mission->rules;
    if (rules->hook_range > rules->cable_length)
        lw_offer_fix(lw_add_problem(checker, _("The hook's range (%s) is longer than the cable (%s)."),
                                    lw_float_digits(rules->hook_range).text,
                                    lw_float_digits(rules->cable_length).text),
                     _("Shorten it to the cable"), fix_shorten_hook, 0);
}

static float finest_sweep_step(const LwMission *mission)
{
    const LwRules *rules = &mission->rules;
    float wind = mission->wind.blows ? mission->wind.speed : 0;
    float ship = lw_max(rules->cruise_speed, rules->tow_speed * lw_max(1, rules->cable_drag)) *
                 lw_max(1, rules->boost_factor);
    float fastest = ship + wind * lw_max(1, fabsf(rules->ship_drift));
    return lw_max(fastest * LW_DT / LW_MAX_SWEEP_PARTS,
                  (rules->cable_length + rules->cable_stretch) / LW_MAX_CABLE_SAMPLES);
}

static float next_thousandth(float value)
{
    return (floorf(value * 1000) + 1) / 1000;
}

static bool fix_coarsen_sweep(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                              G_GNUC_UNUSED GError **error)
{
    mission->rules.sweep_step = next_thousandth(finest_sweep_step(mission));
    return true;
}

void lw_check_sweep_step(LwChecker *checker)
{
    float finest = finest_sweep_step(checker->mission), step = checker->mission->rules.sweep_step;
    if (step < finest)
        lw_offer_fix(
            lw_add_problem(checker,
                           _("The sweep step (%s) is too fine for these speeds and this cable; it must be at "
                             "least %s."),
                           lw_float_digits(step).text, lw_float_digits(next_thousandth(finest)).text),
            _("Lengthen the step"), fix_coarsen_sweep, 0);
}

static float cycle_seconds(const LwWind *wind)
{
    return wind->calm + wind->warning + wind->gust + wind->lull;
}

static bool fix_shorten_cycle(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                              G_GNUC_UNUSED GError **error)
{
    LwWind *wind = &mission->wind;
    float *phases[] = {&wind->calm, &wind->warning, &wind->gust, &wind->lull};
    float share = (LW_MAX_CYCLE_SECONDS - 1) / cycle_seconds(wind);
    for (gsize i = 0; i < G_N_ELEMENTS(phases); i++)
        *phases[i] = floorf(*phases[i] * share * 10) / 10;
    lw_fields_clamp(lw_wind_fields(), wind);
    return true;
}

void lw_check_wind_cycle(LwChecker *checker)
{
    const LwWind *wind = &checker->mission->wind;
    if (wind->blows && cycle_seconds(wind) > LW_MAX_CYCLE_SECONDS)
        lw_offer_fix(lw_add_problem(checker,
                                    _("The wind's cycle lasts %s s, which is past the limit of %d s."),
                                    lw_float_digits(cycle_seconds(wind)).text, LW_MAX_CYCLE_SECONDS),
                     _("Shorten each phase"), fix_shorten_cycle, 0);
}

static bool is_too_long(const LwMission *mission, const LwPin *pin, int *most_rows)
{
    gint64 period = MAX(1, lw_wind_period_ticks(&mission->wind));
    *most_rows = (int)((gint64)LW_MAX_PINNED_ROW_SECONDS * LW_TICKS_PER_SECOND / period);
    return pin->replay && (int)pin->replay->rows->len > *most_rows;
}

static bool fix_unpin(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                      G_GNUC_UNUSED GError **error)
{
    int most_rows;
    for (guint i = mission->pins->len; i > 0; i--)
        if (is_too_long(mission, mission->pins->pdata[i - 1], &most_rows))
            g_ptr_array_remove_index(mission->pins, i - 1);
    return true;
}

void lw_check_pin_lengths(LwChecker *checker)
{
    const GPtrArray *pins = checker->mission->pins;
    for (guint i = 0; i < pins->len; i++) {
        const LwPin *pin = pins->pdata[i];
        int most_rows;
        if (is_too_long(checker->mission, pin, &most_rows))
            lw_offer_fix(
                lw_add_problem(checker,
                               _("Pin %u has %u rows of inputs, which is past the limit of %d for a wind "
                                 "with so long a cycle."),
                               i + 1, pin->replay->rows->len, most_rows),
                _("Remove the pins that are too long"), fix_unpin, 0);
    }
}

static bool fix_swap_bounds(LwMission *mission, const LwProblem *problem, G_GNUC_UNUSED GError **error)
{
    LwBounds *bounds = (LwBounds *)lw_expect_get_bounds(&mission->expect, problem->detail);
    *bounds = (LwBounds){bounds->has_min, bounds->has_max, MIN(bounds->min, bounds->max),
                         MAX(bounds->min, bounds->max)};
    return true;
}

void lw_check_expected_bounds(LwChecker *checker)
{
    const LwExpect *expect = &checker->mission->expect;
    guint32 own = lw_expect_get_own(expect, &lw_mission_get_defaults(checker->mission)->expect);
    for (int i = 0; i < LW_BOUNDS_COUNT; i++) {
        const LwBounds *bounds = lw_expect_get_bounds(expect, i);
        if (!bounds->has_min || !bounds->has_max || bounds->min <= bounds->max)
            continue;
        bool is_own = own & lw_expect_bit_of(expect, bounds);
        g_autofree char *key = lw_expect_dup_bounds_key(i);
        LwProblem *problem = lw_add_problem(
            checker,
            is_own ? _("Nothing can meet %s: its min, %s, is above its max, %s.")
                   : _("Nothing can meet %s in the project file: its min, %s, is above its max, %s."),
            key, lw_float_digits(bounds->min).text, lw_float_digits(bounds->max).text);
        /* A fix edits the mission alone, which would hide the project's fault and not mend it. */
        if (problem && is_own) {
            lw_offer_fix(problem, _("Swap the two"), fix_swap_bounds, i);
            problem->fix_needs_a_person = true;
        }
    }
}

static bool fix_forget_capsules(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                                G_GNUC_UNUSED GError **error)
{
    GPtrArray *gated = mission->expect.gated;
    for (guint i = gated->len; i > 0; i--)
        if (lw_mission_find_capsule(mission, gated->pdata[i - 1]) == LW_NO_CAPSULE)
            g_ptr_array_remove_index(gated, i - 1);
    return true;
}

void lw_check_expected_capsules(LwChecker *checker)
{
    const GPtrArray *gated = checker->mission->expect.gated;
    for (guint i = 0; i < gated->len; i++)
        if (lw_mission_find_capsule(checker->mission, gated->pdata[i]) == LW_NO_CAPSULE)
            lw_offer_fix(
                lw_add_problem(checker,
                               _("The mission expects capsule \"%s\" to be gated, but has no such capsule."),
                               (const char *)gated->pdata[i]),
                _("Stop expecting it"), fix_forget_capsules, 0);
}

static bool fix_settle_name(LwMission *mission, const LwProblem *problem, GError **error)
{
    GPtrArray *gated = mission->expect.gated;
    guint at = (guint)problem->detail;
    int capsule = at < gated->len ? lw_mission_find_capsule(mission, gated->pdata[at]) : LW_NO_CAPSULE;
    if (capsule == LW_NO_CAPSULE)
        return lw_fail_fix(error, _("That object is no longer in the mission."));
    g_free(gated->pdata[at]);
    gated->pdata[at] = lw_mission_name_capsule(mission, capsule, true);
    return true;
}

void lw_check_capsule_names(LwChecker *checker)
{
    const GPtrArray *gated = checker->mission->expect.gated;
    for (guint i = 0; i < gated->len; i++) {
        const char *name = gated->pdata[i];
        if (!lw_mission_is_ambiguous_capsule(checker->mission, name))
            continue;
        LwProblem *problem = lw_add_problem(
            checker, _("The mission expects capsule \"%s\" to be gated, but several have that id or number."),
            name);
        g_autofree char *label =
            g_strdup_printf(_("It means capsule %d"), lw_mission_find_capsule(checker->mission, name) + 1);
        lw_offer_fix(problem, label, fix_settle_name, (int)i);
        if (problem)
            problem->fix_needs_a_person = true;
    }
}

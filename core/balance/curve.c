#include "curve.h"
#include "validate.h"

#include <glib/gi18n.h>

/* In points of difficulty. A smaller drop is within what another seed would give. */
#define NOTABLE_DROP 8.0
#define NOTABLE_JUMP 35.0

typedef struct {
    const LwCampaign *campaign;
    int effort;
    LwBalanceOptions options;
    LwCurve *curve;
} Job;

static void point_clear_results(LwCurvePoint *point)
{
    g_clear_pointer(&point->balance, lw_balance_free);
    g_clear_pointer(&point->validation, lw_validation_free);
    g_clear_pointer(&point->mission, lw_mission_free);
}

/* The flights from the real start stay, for a report to play. */
static void drop_replays(LwValidation *validation)
{
    for (LwFlightSet **flight_set = validation->flight_sets;
         flight_set < validation->flight_sets + LW_PILOT_COUNT; flight_set++)
        for (int i = 1; *flight_set && i < (*flight_set)->count; i++)
            g_clear_pointer(&(*flight_set)->flights[i].replay, lw_replay_free);
}

static void judge_mission(int index, void *data)
{
    const Job *job = data;
    LwCurvePoint *point = &job->curve->points[index];
    LwValidateOptions options = {.effort = job->effort, .work = job->options.work};
    gint64 start = g_get_monotonic_time();
    point->label = lw_campaign_dup_entry_label(job->campaign, index);
    point->mission = lw_campaign_load_mission(job->campaign, index, &point->error);
    if (point->mission)
        point->validation = lw_validate(point->mission, &options, &point->error);
    if (point->validation)
        point->balance = lw_measure_balance(point->validation, &job->options, &point->error);
    if (!point->balance)
        point_clear_results(point);
    else if (job->options.drop_replays)
        drop_replays(point->validation);
    point->seconds_taken = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static const char *title_of(const LwCurvePoint *point)
{
    return *point->mission->name ? point->mission->name : point->label;
}

static void warn_of_steps(LwCurve *curve)
{
    for (int i = 1; i < curve->count; i++) {
        const LwCurvePoint *before = &curve->points[i - 1], *point = &curve->points[i];
        if (!before->balance || !point->balance || !before->balance->flown || !point->balance->flown)
            continue;
        double from = before->balance->difficulty, to = point->balance->difficulty;
        bool drops = from - to > NOTABLE_DROP;
        if (!drops && to - from <= NOTABLE_JUMP)
            continue;
        const char *format =
            drops ? _("“%s” is easier than “%s” before it: difficulty falls from %.0f to %.0f.")
                  : _("“%s” is far harder than “%s” before it: difficulty jumps from %.0f to %.0f.");
        LwCurveWarning warning = {drops ? "difficulty-drops" : "difficulty-jumps", i,
                                  g_strdup_printf(format, title_of(point), title_of(before), from, to)};
        g_array_append_val(curve->warnings, warning);
    }
}

static void sum_up(LwCurve *curve)
{
    int failed = 0;
    for (int i = 0; i < curve->count; i++)
        failed += !curve->points[i].validation || !curve->points[i].validation->passed;
    curve->passed = curve->count > 0 && failed == 0;
    if (curve->count == 0)
        curve->headline = g_strdup(_("The campaign has no missions."));
    else if (failed)
        curve->headline = g_strdup_printf(
            ngettext("%d mission of %d does not pass.", "%d missions of %d do not pass.", failed), failed,
            curve->count);
    else
        curve->headline = g_strdup_printf(
            ngettext("%d mission passes.", "All %d missions pass.", curve->count), curve->count);
}

static void warning_clear(void *warning)
{
    g_free(((LwCurveWarning *)warning)->text);
}

LwCurve *lw_validate_campaign(const LwCampaign *campaign, int effort, const LwBalanceOptions *options,
                              GError **error)
{
    if (campaign->entries->len > 0 && !lw_campaign_require_sound(campaign, error))
        return NULL;
    g_autoptr(LwCurve) curve = g_new0(LwCurve, 1);
    curve->count = (int)campaign->entries->len;
    curve->points = g_new0(LwCurvePoint, curve->count);
    curve->warnings = g_array_new(FALSE, FALSE, sizeof(LwCurveWarning));
    g_array_set_clear_func(curve->warnings, warning_clear);
    Job job = {campaign, effort, *options, curve};
    job.options.work = lw_work_nested(&options->work);
    lw_work_for_each(&options->work, _("Validating the campaign"), curve->count, judge_mission, &job);
    if (g_cancellable_set_error_if_cancelled(options->work.cancellable, error))
        return NULL;
    warn_of_steps(curve);
    sum_up(curve);
    return g_steal_pointer(&curve);
}

void lw_curve_free(LwCurve *curve)
{
    if (!curve)
        return;
    for (int i = 0; i < curve->count; i++) {
        point_clear_results(&curve->points[i]);
        g_clear_error(&curve->points[i].error);
        g_free(curve->points[i].label);
    }
    g_free(curve->points);
    g_free(curve->headline);
    g_array_unref(curve->warnings);
    g_free(curve);
}

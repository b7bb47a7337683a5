#include "calibrate.h"

#include "explain.h"
#include "hook-scan.h"
#include "ranges.h"

#include <glib/gi18n.h>
#include <math.h>

static bool check_run(const LwGameRun *run, GError **error)
{
    int ticks = lw_replay_count_ticks(run->replay),
        capsules = lw_mission_count(run->mission, LW_KIND_CAPSULE);
    for (guint i = 0; i < run->trace->sightings->len; i++) {
        const LwSighting *seen = &g_array_index(run->trace->sightings, LwSighting, i);
        if (seen->tick > ticks) {
            g_set_error(error, LW_ERROR, LW_ERROR_INVALID,
                        _("%s: the trace has tick %d, but its replay ends at tick %d."), run->name,
                        seen->tick, ticks);
            return false;
        }
        if (seen->body >= capsules) {
            g_autofree char *text = lw_trace_comparison_dup_text(&(LwTraceComparison){
                .outcome = LW_TRACE_UNKNOWN_BODY, .tick = seen->tick, .body = seen->body});
            g_set_error(error, LW_ERROR, LW_ERROR_INVALID, "%s: %s", run->name, text);
            return false;
        }
    }
    return true;
}

static float get_mission_value(const LwGameRun *run, int value)
{
    return lw_values_of(&run->mission->rules, &run->mission->wind).of[value];
}

static bool has_use_for(const LwGameRun *run, int value)
{
    return run->mission->wind.blows || !lw_value_is_wind_speed(value);
}

/* The default, unless no mission has it: then the first mission's own. */
static LwValues choose_start(const LwGameRun *runs, int count, LwValues start)
{
    for (int value = 0; value < LW_VALUE_COUNT; value++) {
        float fallback = start.of[value];
        for (int i = count - 1; i >= 0; i--) {
            if (has_use_for(&runs[i], value))
                start.of[value] = get_mission_value(&runs[i], value);
            if (has_use_for(&runs[i], value) && start.of[value] == fallback)
                break;
        }
    }
    return start;
}

static bool shows_movement(const LwTrace *trace)
{
    const LwSighting *seen = (const LwSighting *)trace->sightings->data;
    for (guint i = 1; i < trace->sightings->len; i++)
        if (seen[i].body == seen[0].body && (seen[i].at.x != seen[0].at.x || seen[i].at.y != seen[0].at.y))
            return true;
    return false;
}

/* Bodies that never leave their places on the designer's grid show nothing of how the game rounds. */
static float choose_tolerance(const LwGameRun *runs, int count, int index)
{
    float rounding = lw_trace_get_rounding(runs[index].trace);
    for (int i = 0; i < count && !shows_movement(runs[index].trace); i++)
        rounding = fminf(rounding, lw_trace_get_rounding(runs[i].trace));
    return rounding + LW_DEFAULT_TRACE_TOLERANCE;
}

static LwTracedFlight describe_flight(const LwGameRun *run, const LwWorld *world, const LwValues *start,
                                      float tolerance)
{
    LwTracedFlight flight = {
        .spec = lw_world_get_spec(world),
        .replay = run->replay,
        .trace = run->trace,
        .tolerance = tolerance,
        .count = (int)run->trace->sightings->len,
    };
    for (int value = 0; value < LW_VALUE_COUNT; value++)
        flight.fitted |= (LwValueSet)(get_mission_value(run, value) == start->of[value]) << value;
    return flight;
}

typedef struct {
    const LwEvidence *evidence;
    LwValues values;
    LwFittedValue *fitted;
} Ranging;

static void find_range(int value, void *data)
{
    const Ranging *ranging = data;
    lw_find_range(ranging->evidence, &ranging->values, value, &ranging->fitted[value]);
}

/* A mission whose hook outreaches its cable cannot be flown, so a shorter cable takes the hook in with it. */
static void keep_hook_within_cable(const LwEvidence *evidence, LwValues *values)
{
    int hook = lw_value_find("hook_range");
    LwValues tried = *values;
    tried.of[hook] = fminf(values->of[hook], values->of[lw_value_find("cable_length")]);
    if (lw_values_explain(evidence, &tried))
        *values = tried;
}

/* Whether the scan saw a fit that lies apart from the range about the value. */
static bool has_distant_fit(const LwHookFits *fits, int value, const LwFittedValue *fitted)
{
    float precision = lw_value_precision(value, fitted->value);
    return lw_values_of_step(LW_STEP_HOOK) >> value & 1 &&
           (fits->least.of[value] < fitted->least - precision ||
            fits->most.of[value] > fitted->most + precision);
}

static void describe_fit(LwCalibration *calibration, const LwEvidence *evidence, const LwValues *defaults,
                         const LwValues *start, LwValues values)
{
    LwHookFits fits = {0};
    if (lw_evidence_may_hide_hooking(evidence))
        fits = lw_scan_hook_values(evidence, start, values);
    if (fits.found)
        values = fits.nearest;
    lw_simplify_values(evidence, start, &values);
    keep_hook_within_cable(evidence, &values);
    lw_work_for_each(evidence->work, _("Finding what the traces pin down"), LW_VALUE_COUNT, find_range,
                     &(Ranging){evidence, values, calibration->values});
    for (int value = 0; value < LW_VALUE_COUNT; value++) {
        LwFittedValue *fitted = &calibration->values[value];
        fitted->before = start->of[value];
        if (fits.found && has_distant_fit(&fits, value, fitted))
            fitted->status = LW_FIT_AMBIGUOUS;
        if (fitted->status == LW_FIT_MEASURED && fitted->value == fitted->before &&
            fitted->before != defaults->of[value])
            fitted->status = LW_FIT_OWN;
    }
}

LwCalibration *lw_calibrate(const LwGameRun *runs, int count, const LwCalibrateOptions *options,
                            GError **error)
{
    for (int i = 0; i < count; i++)
        if (!check_run(&runs[i], error))
            return NULL;
    g_autoptr(LwCalibration) calibration = g_new0(LwCalibration, 1);
    g_autoptr(GPtrArray) worlds = g_ptr_array_new_with_free_func((GDestroyNotify)lw_world_free);
    g_autofree LwTracedFlight *flights = g_new(LwTracedFlight, count);
    LwValues start = choose_start(runs, count, options->defaults), values = start;
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(worlds, lw_mission_compile(runs[i].mission));
        float tolerance = options->tolerance > 0 ? options->tolerance : choose_tolerance(runs, count, i);
        flights[i] = describe_flight(&runs[i], worlds->pdata[i], &start, tolerance);
        calibration->tolerance = fmaxf(calibration->tolerance, flights[i].tolerance);
    }

    LwEvidence evidence = {flights, count, &options->work};
    calibration->departures = g_array_set_size(g_array_new(false, true, sizeof(LwDeparture)), count);
    LwDeparture *departures = (LwDeparture *)calibration->departures->data;
    lw_work_report(&options->work, _("Fitting the rules"), 0);
    calibration->fits = lw_explain_traces(&evidence, &values, departures);
    if (calibration->fits)
        describe_fit(calibration, &evidence, &options->defaults, &start, values);
    else
        calibration->first_departure = lw_find_earliest_departure(departures, count, 0);
    if (g_cancellable_set_error_if_cancelled(options->work.cancellable, error))
        return NULL;
    return g_steal_pointer(&calibration);
}

void lw_calibration_free(LwCalibration *calibration)
{
    if (!calibration)
        return;
    g_array_unref(calibration->departures);
    g_free(calibration);
}

const char *lw_fit_status_id(LwFitStatus status)
{
    static const char *const ids[] = {
        [LW_FIT_UNEXERCISED] = "unexercised", [LW_FIT_BOUNDED] = "bounded", [LW_FIT_AMBIGUOUS] = "ambiguous",
        [LW_FIT_LINKED] = "linked",           [LW_FIT_OWN] = "own",         [LW_FIT_MEASURED] = "measured"};
    return ids[status];
}

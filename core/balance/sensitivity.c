#include "sensitivity.h"

#include "base/error.h"
#include "base/number.h"
#include "mission/model/assumed.h"
#include "mission/model/names.h"
#include "mission/model/setting.h"
#include "sim/geometry.h"
#include "validate.h"
#include "verdict/passing.h"

#include <glib/gi18n.h>

typedef struct {
    const LwMission *mission;
    LwWork work;
    GArray *settings; /* of LwSetting, one for each trial */
    LwSensitivity *result;
    double blind_share; /* of the mission as it is */
} Job;

static void trial_clear(void *data)
{
    LwSensitivityTrial *trial = data;
    g_free(trial->path);
    g_free(trial->problem);
}

static void plan_trials(Job *job, LwSection section, LwFieldTable table)
{
    for (const LwField *field = table.fields; field < table.fields + table.count; field++) {
        LwSetting setting = {section, field, 0};
        double base = lw_float_decimal((float)lw_setting_get(job->mission, setting));
        if (!lw_mission_is_assumed(job->mission, setting) || field->type != LW_FIELD_NUMBER || base == 0)
            continue;
        for (int sign = -1; sign <= 1; sign += 2) {
            float value = (float)(base * (1 + sign * lw_float_decimal(job->result->margin)));
            LwSensitivityTrial trial = {lw_setting_dup_name(job->mission, setting), (float)base,
                                        .value = lw_clamp(value, field->min, field->max)};
            g_array_append_val(job->result->trials, trial);
            g_array_append_val(job->settings, setting);
        }
    }
}

static int count_runs(const LwValidation *validation)
{
    int runs = 0;
    for (LwPilotKind pilot = 0; pilot < LW_PILOT_COUNT; pilot++) {
        const LwFlightSet *flight_set = validation->flight_sets[pilot];
        for (int i = 0; flight_set && i < flight_set->count; i++)
            runs += flight_set->flights[i].replay != NULL;
    }
    return runs;
}

/* The search for par is most of a validation, and no time is shown here. A rough hunt gives up on the blind
 * share once it has a shortcut. */
static bool needs_best_flights(const LwMission *mission, LwVerdict verdict)
{
    return verdict == LW_VERDICT_SHORTCUT || lw_passing_depends_on_flights(&mission->expect, verdict);
}

static LwValidation *validate(const LwMission *mission, LwVerdict expected, const LwWork *work,
                              GError **error)
{
    LwValidateOptions options = {
        .figures_only = true, .work = *work, .rough = !needs_best_flights(mission, expected)};
    LwValidation *validation = lw_validate(mission, &options, error);
    if (!validation || !options.rough || !needs_best_flights(mission, validation->verdict))
        return validation;
    lw_validation_free(validation);
    options.rough = false;
    return lw_validate(mission, &options, error);
}

static bool is_unused(const LwMission *mission, LwSetting setting)
{
    const char *key = setting.field->key;
    return (g_str_equal(key, "shell_radius") && lw_mission_count(mission, LW_KIND_TURRET) == 0) ||
           (g_str_equal(key, "ship_drift") && !mission->wind.blows);
}

static void run_trial(int index, void *data)
{
    const Job *job = data;
    LwSensitivityTrial *trial = &g_array_index(job->result->trials, LwSensitivityTrial, index);
    LwSetting setting = g_array_index(job->settings, LwSetting, index);
    if (is_unused(job->mission, setting)) {
        trial->verdict = job->result->verdict;
        trial->passed = job->result->passed;
        trial->blind_share = job->blind_share;
        return;
    }
    g_autoptr(LwMission) mission = lw_mission_copy(job->mission);
    lw_setting_set(mission, setting, trial->value);
    g_autoptr(GError) error = NULL;
    g_autoptr(LwValidation) validation = validate(mission, job->result->verdict, &job->work, &error);
    if (!validation) {
        trial->problem = g_strdup(error->message);
        return;
    }
    trial->verdict = validation->verdict;
    trial->passed = validation->passed;
    trial->runs = count_runs(validation);
    trial->blind_share = validation->blind_share;
    trial->changed = trial->verdict != job->result->verdict || trial->passed != job->result->passed;
}

static void describe_change(GString *text, const LwSensitivity *result, const LwSensitivityTrial *trial)
{
    LwDigits value = lw_float_digits(trial->value), base = lw_float_digits(trial->base);
    g_string_append_c(text, ' ');
    if (trial->verdict != result->verdict)
        g_string_append_printf(text, _("With %s at %s instead of %s, the verdict is “%s”."), trial->path,
                               value.text, base.text, lw_verdict_label(trial->verdict));
    else
        g_string_append_printf(text,
                               trial->passed ? _("With %s at %s instead of %s, the mission passes.")
                                             : _("With %s at %s instead of %s, the mission does not pass."),
                               trial->path, value.text, base.text);
}

static void sum_up(LwSensitivity *result)
{
    if (result->trials->len == 0) {
        result->survives = true;
        result->summary = g_strdup(_("No value is assumed: all were measured in the game."));
        return;
    }
    g_autoptr(GString) changes = g_string_new(NULL);
    int untried = 0, versions = 1;
    for (guint i = 0; i < result->trials->len; i++) {
        const LwSensitivityTrial *trial = &g_array_index(result->trials, LwSensitivityTrial, i);
        untried += trial->problem != NULL;
        result->runs += trial->runs;
        versions += trial->runs > 0;
        if (trial->changed)
            describe_change(changes, result, trial);
    }
    result->survives = changes->len == 0;
    GString *text = g_string_new(NULL);
    g_string_printf(
        text,
        result->survives
            ? _("The verdict “%s” survives any one assumed value being %s%% off.")
            : _("The verdict “%s” hangs on an assumed value, and does not survive it being %s%% off."),
        lw_verdict_label(result->verdict), lw_rounded_digits(100 * result->margin).text);
    g_string_append(text, changes->str);
    if (untried) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text,
                               ngettext("%d value was left out, as the mission cannot be flown with it.",
                                        "%d values were left out, as the mission cannot be flown with them.",
                                        untried),
                               untried);
    }
    g_string_append_c(text, ' ');
    g_string_append_printf(text,
                           ngettext("This rests on %d run, in %d versions of the mission.",
                                    "This rests on %d runs, in %d versions of the mission.", result->runs),
                           result->runs, versions);
    result->summary = g_string_free(text, FALSE);
}

LwSensitivity *lw_check_sensitivity(const LwMission *mission, float margin, const LwWork *work,
                                    GError **error)
{
    if (!(margin > 0 && margin < 1)) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_INVALID,
                            _("The margin must be above 0 and below 100 percent."));
        return NULL;
    }
    g_autoptr(LwValidation) validation =
        validate(mission, mission->wind.blows ? LW_VERDICT_PROVED : LW_VERDICT_WINNABLE, work, error);
    if (!validation)
        return NULL;

    g_autoptr(LwSensitivity) result = g_new0(LwSensitivity, 1);
    result->margin = margin;
    result->verdict = validation->verdict;
    result->passed = validation->passed;
    result->runs = count_runs(validation);
    result->trials = g_array_new(FALSE, FALSE, sizeof(LwSensitivityTrial));
    g_array_set_clear_func(result->trials, trial_clear);
    g_autoptr(GArray) settings = g_array_new(FALSE, FALSE, sizeof(LwSetting));
    Job job = {mission, lw_work_nested(work), settings, result, validation->blind_share};
    if (mission->wind.blows)
        plan_trials(&job, LW_SECTION_WIND, lw_wind_fields());
    plan_trials(&job, LW_SECTION_RULES, lw_rule_fields());
    lw_work_for_each(work, _("Varying the assumed values"), (int)settings->len, run_trial, &job);
    if (g_cancellable_set_error_if_cancelled(work->cancellable, error))
        return NULL;
    sum_up(result);
    return g_steal_pointer(&result);
}

void lw_sensitivity_free(LwSensitivity *sensitivity)
{
    if (!sensitivity)
        return;
    g_array_unref(sensitivity->trials);
    g_free(sensitivity->summary);
    g_free(sensitivity);
}

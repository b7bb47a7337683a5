#include "sweep.h"

#include "base/error.h"
#include "base/number.h"
#include "mission/model/setting.h"
#include "validate.h"
#include "verdict/wind-cost.h"

#include <glib/gi18n.h>
#include <math.h>

bool lw_sweep_axis_parse(const char *text, LwSweepAxis *axis, GError **error)
{
    const char *equals = strrchr(text, '=');
    g_auto(GStrv) parts = g_strsplit(equals ? equals + 1 : "", ":", -1);
    guint count = g_strv_length(parts);
    double from, to;
    gint64 steps = LW_DEFAULT_SWEEP_STEPS;
    if (equals == text || count < 2 || count > 3 || !lw_number_parse(parts[0], &from) ||
        !lw_number_parse(parts[1], &to) ||
        (count == 3 && !g_ascii_string_to_signed(parts[2], 10, 0, G_MAXINT, &steps, NULL))) {
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID,
                    _("“%s” is not a range to sweep. Write NAME=FROM:TO or NAME=FROM:TO:STEPS, as in "
                      "wind.speed=2:6:9."),
                    text);
        return false;
    }
    *axis = (LwSweepAxis){g_strndup(text, equals - text), (float)from, (float)to, (int)steps};
    return true;
}

static bool resolve_axis(const LwMission *mission, const LwSweepAxis *axis, LwSetting *setting,
                         GError **error)
{
    if (!lw_setting_parse(mission, axis->path, setting, error))
        return false;
    const LwField *field = setting->field;
    if (field->type != LW_FIELD_NUMBER && field->type != LW_FIELD_WHOLE)
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID, _("%s is not a number, so it cannot be swept."),
                    axis->path);
    else if (setting->section == LW_SECTION_WIND && !mission->wind.blows)
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID, _("The mission has no wind, so %s cannot be swept."),
                    axis->path);
    else if (!(MIN(axis->from, axis->to) >= field->min && MAX(axis->from, axis->to) <= field->max))
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID, _("%s must stay between %s and %s."), axis->path,
                    lw_float_digits(field->min).text, lw_float_digits(field->max).text);
    else if (axis->steps < 2 || axis->from == axis->to)
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID,
                    _("A sweep of %s needs at least two different values."), axis->path);
    else
        return true;
    return false;
}

static bool resolve_axes(const LwMission *mission, const LwSweepAxis *axes, int count, LwSetting *settings,
                         GError **error)
{
    if (count < 1 || count > LW_MAX_SWEEP_AXES) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_INVALID, _("A sweep varies one or two numbers."));
        return false;
    }
    gint64 cells = 1;
    for (int i = 0; i < count; i++) {
        if (!resolve_axis(mission, &axes[i], &settings[i], error))
            return false;
        cells *= axes[i].steps;
    }
    if (count == 2 && settings[0].field == settings[1].field && settings[0].uid == settings[1].uid)
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID,
                    _("Both ranges are of %s. Choose two different numbers."), axes[0].path);
    else if (cells > LW_MAX_SWEEP_CELLS)
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT,
                    _("A sweep tries at most %d sets of values. Use fewer steps."), LW_MAX_SWEEP_CELLS);
    else
        return true;
    return false;
}

typedef struct {
    const LwMission *mission;
    LwSetting settings[LW_MAX_SWEEP_AXES];
    LwBalanceOptions options;
    LwSweep *sweep;
} Job;

static double value_at(const LwSweepAxis *axis, int step)
{
    double from = lw_float_decimal(axis->from), to = lw_float_decimal(axis->to);
    return from + (to - from) * step / (axis->steps - 1);
}

static void try_cell(int index, void *data)
{
    const Job *job = data;
    const LwSweep *sweep = job->sweep;
    LwSweepCell *cell = &sweep->cells[index];
    g_autoptr(LwMission) mission = lw_mission_copy(job->mission);
    const int steps[] = {index % sweep->axes[0].steps, index / sweep->axes[0].steps};
    for (int i = 0; i < MIN(sweep->axis_count, LW_MAX_SWEEP_AXES); i++) {
        lw_setting_set(mission, job->settings[i], value_at(&sweep->axes[i], steps[i]));
        cell->values[i] = (float)lw_setting_get(mission, job->settings[i]);
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(LwValidation) validation =
        lw_validate(mission, &(LwValidateOptions){.figures_only = true, .work = job->options.work}, &error);
    g_autoptr(LwBalance) balance = validation ? lw_measure_balance(validation, &job->options, &error) : NULL;
    if (!balance) {
        cell->problem = g_strdup(error->message);
        return;
    }
    cell->verdict = validation->verdict;
    cell->passed = validation->passed;
    cell->flown = balance->flown;
    cell->blind_share = validation->blind_share;
    cell->par_seconds = validation->par_seconds;
    cell->has_wind_cost = lw_validation_has_wind_cost(validation);
    cell->wind_cost_seconds = validation->wind_cost_seconds;
    cell->difficulty = balance->difficulty;
    cell->difficulty_low = balance->difficulty_low;
    cell->difficulty_high = balance->difficulty_high;
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        cell->win_rates[skill] = balance->skills[skill].win_rate;
}

LwSweep *lw_sweep(const LwMission *mission, const LwSweepAxis *axes, int axis_count,
                  const LwBalanceOptions *options, GError **error)
{
    Job job = {mission, .options = {options->runs ? options->runs : LW_DEFAULT_SWEEP_RUNS, options->seed,
                                    .work = lw_work_nested(&options->work), .figures_only = true}};
    if (!resolve_axes(mission, axes, axis_count, job.settings, error))
        return NULL;

    g_autoptr(LwSweep) sweep = job.sweep = g_new0(LwSweep, 1);
    sweep->axis_count = axis_count;
    sweep->runs = job.options.runs;
    sweep->axes[1].steps = 1;
    for (int i = 0; i < axis_count; i++) {
        sweep->axes[i] = axes[i];
        sweep->axes[i].path = g_strdup(axes[i].path);
        sweep->current[i] = (float)lw_setting_get(mission, job.settings[i]);
    }
    sweep->cell_count = sweep->axes[0].steps * sweep->axes[1].steps;
    sweep->cells = g_new0(LwSweepCell, sweep->cell_count);
    lw_work_for_each(&options->work, _("Sweeping"), sweep->cell_count, try_cell, &job);
    return g_cancellable_set_error_if_cancelled(options->work.cancellable, error) ? NULL
                                                                                  : g_steal_pointer(&sweep);
}

LwDigits lw_sweep_value_digits(const LwSweep *sweep, const LwSweepCell *cell, int axis)
{
    const LwSweepAxis *range = &sweep->axes[axis];
    double largest = MAX(fabsf(range->from), fabsf(range->to));
    double step = fabs((double)range->to - range->from) / (range->steps - 1);
    double precision = fmin(fmax(ceil(log10(largest / step)) + 2, 4), 7);
    LwDigits digits;
    g_snprintf(digits.text, sizeof digits.text, "%.*g", (int)precision, cell->values[axis]);
    return digits;
}

gint64 lw_sweep_count_runs(const LwSweep *sweep)
{
    gint64 flown = 0;
    for (int i = 0; i < sweep->cell_count; i++)
        flown += sweep->cells[i].flown;
    return flown * LW_SKILL_COUNT * sweep->runs;
}

char *lw_sweep_describe_runs(const LwSweep *sweep)
{
    return g_strdup_printf(
        ngettext("Each model player flew %d run for each set of values: %.0f runs in all.",
                 "Each model player flew %d runs for each set of values: %.0f runs in all.", sweep->runs),
        sweep->runs, (double)lw_sweep_count_runs(sweep));
}

void lw_sweep_free(LwSweep *sweep)
{
    if (!sweep)
        return;
    for (int i = 0; i < sweep->cell_count; i++)
        g_free(sweep->cells[i].problem);
    for (int i = 0; i < sweep->axis_count; i++)
        g_free(sweep->axes[i].path);
    g_free(sweep->cells);
    g_free(sweep);
}

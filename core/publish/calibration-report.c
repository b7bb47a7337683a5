#include "calibration-report.h"

#include "escape.h"
#include "evidence-json.h"
#include "table.h"

#include <glib/gi18n.h>

static const LwDeparture *get_departure(const LwCalibration *calibration, int run)
{
    return &g_array_index(calibration->departures, LwDeparture, run);
}

static char *dup_finding(const LwFittedValue *fitted, const LwField *field)
{
    switch (fitted->status) {
    case LW_FIT_MEASURED:
        return g_strdup(_("Measured"));
    case LW_FIT_OWN:
        return g_strdup(_("The mission's own value holds"));
    case LW_FIT_AMBIGUOUS:
        return g_strdup(_("Not measured: values far apart fit; log the hook at every tick"));
    case LW_FIT_LINKED:
        return g_strdup(_("Fixed only together with another value"));
    case LW_FIT_BOUNDED:
    case LW_FIT_UNEXERCISED:
        break;
    }
    if (fitted->most == field->max)
        return g_strdup_printf(_("Not measured: at least %.3g"), fitted->least);
    if (fitted->least == field->min)
        return g_strdup_printf(_("Not measured: at most %.3g"), fitted->most);
    return g_strdup_printf(_("Not measured: from %.3g to %.3g"), fitted->least, fitted->most);
}

static void append_key(GString *list, int value)
{
    g_string_append_printf(list, "%s%s", list->len ? ", " : "", lw_value_key(value));
}

static void write_values(const LwCalibration *calibration, GString *out)
{
    g_autoptr(LwTable) table = lw_table_new("lrrl");
    g_autoptr(GString) unexercised = g_string_new(NULL), guessed = g_string_new(NULL);
    lw_table_add_headings(table,
                          (const char *[]){N_("Rule"), N_("Was"), N_("Now"), N_("What the traces show")});
    for (LwFitStatus status = LW_FIT_MEASURED; status > LW_FIT_UNEXERCISED; status--)
        for (int value = 0; value < LW_VALUE_COUNT; value++) {
            const LwFittedValue *fitted = &calibration->values[value];
            if (fitted->status != status)
                continue;
            g_autofree char *finding = dup_finding(fitted, lw_value_field(value));
            lw_table_add(table, lw_value_key(value));
            lw_table_add(table, lw_float_digits(fitted->before).text);
            lw_table_add(table, lw_fitted_value_is_news(fitted) ? lw_float_digits(fitted->value).text : "-");
            lw_table_add(table, finding);
            if (status != LW_FIT_MEASURED && lw_fitted_value_is_news(fitted))
                append_key(guessed, value);
        }
    for (int value = 0; value < LW_VALUE_COUNT; value++)
        if (calibration->values[value].status == LW_FIT_UNEXERCISED)
            append_key(unexercised, value);
    lw_table_write_text(table, out);
    if (guessed->len || unexercised->len)
        g_string_append_c(out, '\n');
    if (guessed->len)
        lw_append_line(out, _("Changed, as the traces rule out the old value, but not measured: %s"),
                       guessed->str);
    if (unexercised->len)
        lw_append_line(out, _("Never exercised, so nothing is claimed: %s"), unexercised->str);
}

static char *dup_headline(const LwCalibration *calibration)
{
    if (calibration->fits)
        return g_strdup_printf(_("These values explain every trace, to within %.2g units."),
                               calibration->tolerance);
    return g_strdup_printf(
        _("No values were found that explain the traces to within %.2g units. The step that first departs is "
          "%s: "
          "the game may work differently there, and not just with other numbers."),
        calibration->tolerance,
        lw_tick_step_label(get_departure(calibration, calibration->first_departure)->step));
}

void lw_calibration_write_text(const LwCalibration *calibration, const LwGameRun *runs, GString *out)
{
    g_autofree char *headline = dup_headline(calibration);
    lw_append_line(out, "%s", headline);
    if (calibration->fits) {
        write_values(calibration, out);
        return;
    }
    g_string_append_c(out, '\n');
    for (int i = 0; i < (int)calibration->departures->len; i++) {
        const LwDeparture *departure = get_departure(calibration, i);
        if (!departure->found) {
            lw_append_line(out, _("%s: explained"), runs[i].name);
            continue;
        }
        g_autofree char *text = lw_trace_comparison_dup_text(&departure->difference);
        lw_append_line(out, "%s: %s\n  %s", runs[i].name, lw_tick_step_label(departure->step), text);
    }
}

static void put_departure(LwJsonWriter *writer, const char *key, const LwDeparture *departure,
                          const LwGameRun *run)
{
    g_autofree char *text = lw_trace_comparison_dup_text(&departure->difference);
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    lw_json_put_string(writer, "step", lw_tick_step_id(departure->step));
    lw_json_put_string(writer, "trace", run->name);
    lw_json_put_int(writer, "tick", departure->difference.tick);
    lw_body_write_members(departure->difference.body, writer);
    lw_json_put_string(writer, "text", text);
    lw_json_end_object(writer);
}

static void put_value(LwJsonWriter *writer, const char *key, const LwFittedValue *fitted)
{
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    lw_json_put_string(writer, "status", lw_fit_status_id(fitted->status));
    lw_json_put_float(writer, "was", fitted->before);
    if (lw_fitted_value_is_news(fitted))
        lw_json_put_float(writer, "value", fitted->value);
    if (fitted->status == LW_FIT_MEASURED || fitted->status == LW_FIT_BOUNDED) {
        lw_json_put_float(writer, "least", fitted->least);
        lw_json_put_float(writer, "most", fitted->most);
    }
    lw_json_end_object(writer);
}

void lw_calibration_write_members(const LwCalibration *calibration, const LwGameRun *runs,
                                  LwJsonWriter *writer)
{
    g_autofree char *headline = dup_headline(calibration);
    lw_json_put_bool(writer, "fits", calibration->fits);
    lw_json_put_string(writer, "text", headline);
    lw_json_put_float(writer, "tolerance", calibration->tolerance);
    if (calibration->fits) {
        lw_json_begin_object(writer, "values", LW_JSON_LINES);
        for (int value = 0; value < LW_VALUE_COUNT; value++)
            put_value(writer, lw_value_key(value), &calibration->values[value]);
        lw_json_end_object(writer);
        return;
    }
    int first = calibration->first_departure;
    put_departure(writer, "first_departure", get_departure(calibration, first), &runs[first]);
    lw_json_begin_list(writer, "departures", LW_JSON_LINES);
    for (int i = 0; i < (int)calibration->departures->len; i++)
        if (get_departure(calibration, i)->found)
            put_departure(writer, NULL, get_departure(calibration, i), &runs[i]);
    lw_json_end_list(writer);
}

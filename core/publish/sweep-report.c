#include "sweep-report.h"

#include "draw/chart.h"
#include "escape.h"
#include "evidence-json.h"
#include "mission/model/names.h"
#include "page.h"
#include "tables.h"
#include "verdict/findings.h"

#include <glib/gi18n.h>
#include <math.h>

static LwTable *tabulate(const LwSweep *sweep)
{
    LwTable *table = lw_table_new(sweep->axis_count == 1 ? "rlrrrrrrrl" : "rrlrrrrrrrl");
    for (int axis = 0; axis < sweep->axis_count; axis++)
        lw_table_add(table, sweep->axes[axis].path);
    lw_table_add(table, _("Verdict"));
    lw_table_add(table, _("Blind share"));
    lw_table_add(table, _("Par time"));
    lw_table_add(table, _("Wind's cost"));
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        lw_table_addf(table, _("%s wins"), lw_skill_label(skill));
    lw_table_add(table, _("Difficulty"));
    lw_table_add(table, _("Result"));
    for (const LwSweepCell *cell = sweep->cells; cell < sweep->cells + sweep->cell_count; cell++) {
        for (int axis = 0; axis < sweep->axis_count; axis++)
            lw_table_add(table, lw_sweep_value_digits(sweep, cell, axis).text);
        lw_table_add(table, cell->problem ? "-" : lw_verdict_label(cell->verdict));
        const char *percentage = cell->problem ? "-" : "%d%%";
        if (cell->problem)
            lw_table_add(table, "-");
        else
            lw_table_add_blind_share(table, cell->verdict, cell->blind_share);
        lw_table_addf(table, cell->par_seconds > 0 ? _("%.2f s") : "-", cell->par_seconds);
        lw_table_addf(table, cell->has_wind_cost ? _("%.2f s") : "-", cell->wind_cost_seconds);
        for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
            lw_table_addf(table, percentage, lw_share_to_percent(cell->win_rates[skill].value));
        lw_table_addf(table, cell->problem ? "-" : "%.0f (%.0f-%.0f)", cell->difficulty,
                      floor(cell->difficulty_low), ceil(cell->difficulty_high));
        lw_table_add(table, cell->problem ? cell->problem : lw_passed_label(cell->passed));
    }
    return table;
}

static void put_cell(LwJsonWriter *writer, const LwSweepCell *cell, int axis_count)
{
    lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
    lw_json_begin_list(writer, "values", LW_JSON_INLINE);
    for (int axis = 0; axis < axis_count; axis++)
        lw_json_put_float(writer, NULL, cell->values[axis]);
    lw_json_end_list(writer);
    if (cell->problem) {
        lw_json_put_string(writer, "problem", cell->problem);
    } else {
        lw_json_put_string(writer, "verdict", lw_verdict_id(cell->verdict));
        lw_json_put_bool(writer, "passed", cell->passed);
        lw_json_put_float(writer, "blind_share", (float)cell->blind_share);
        lw_json_put_float(writer, "par_seconds", cell->par_seconds);
        lw_json_put_if_known(writer, "wind_cost_seconds", cell->has_wind_cost, cell->wind_cost_seconds);
        lw_json_put_float(writer, "difficulty", (float)cell->difficulty);
        lw_json_put_float(writer, "difficulty_low", (float)cell->difficulty_low);
        lw_json_put_float(writer, "difficulty_high", (float)cell->difficulty_high);
        for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
            lw_json_put_rate(writer, lw_skill_id(skill), cell->win_rates[skill]);
    }
    lw_json_end_object(writer);
}

static char *dup_json(const char *file, const LwSweep *sweep)
{
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, "leeward-sweep");
    lw_json_put_string(&writer, "file", file);
    lw_json_put_string(&writer, "caveat", lw_balance_caveat());
    lw_json_put_int(&writer, "runs", sweep->runs);
    lw_json_put_int(&writer, "total_runs", lw_sweep_count_runs(sweep));
    lw_json_begin_list(&writer, "settings", LW_JSON_INLINE);
    for (int axis = 0; axis < sweep->axis_count; axis++)
        lw_json_put_string(&writer, NULL, sweep->axes[axis].path);
    lw_json_end_list(&writer);
    lw_json_begin_list(&writer, "cells", LW_JSON_LINES);
    for (int i = 0; i < sweep->cell_count; i++)
        put_cell(&writer, &sweep->cells[i], sweep->axis_count);
    lw_json_end_list(&writer);
    lw_json_end_object(&writer);
    return lw_json_finish(&writer);
}

static void write_csv(const LwSweep *sweep, GString *out)
{
    for (int axis = 0; axis < sweep->axis_count; axis++) {
        lw_append_csv(out, sweep->axes[axis].path);
        g_string_append_c(out, ',');
    }
    g_string_append(out, "verdict,passed,blind_share,par_seconds,difficulty,novice_win_rate,regular_win_rate,"
                         "expert_win_rate,problem,wind_cost_seconds\r\n");
    for (const LwSweepCell *cell = sweep->cells; cell < sweep->cells + sweep->cell_count; cell++) {
        for (int axis = 0; axis < sweep->axis_count; axis++)
            g_string_append_printf(out, "%s,", lw_float_digits(cell->values[axis]).text);
        g_string_append_printf(out, "%s,%s,", cell->problem ? "" : lw_verdict_id(cell->verdict),
                               cell->passed ? "true" : "false");
        const double figures[] = {lw_verdict_has_blind_share(cell->verdict) ? cell->blind_share : NAN,
                                  cell->par_seconds > 0 ? cell->par_seconds : NAN,
                                  cell->difficulty,
                                  cell->win_rates[LW_SKILL_NOVICE].value,
                                  cell->win_rates[LW_SKILL_REGULAR].value,
                                  cell->win_rates[LW_SKILL_EXPERT].value};
        for (gsize i = 0; i < G_N_ELEMENTS(figures); i++)
            g_string_append_printf(
                out, "%s,",
                cell->problem || isnan(figures[i]) ? "" : lw_float_digits((float)figures[i]).text);
        lw_append_csv(out, cell->problem ? cell->problem : "");
        g_string_append_printf(out, ",%s\r\n",
                               cell->has_wind_cost ? lw_float_digits(cell->wind_cost_seconds).text : "");
    }
    lw_finish_csv(out);
}

static void draw_chart(cairo_t *cr, double width, double height, const void *sweep)
{
    lw_draw_sweep_chart(cr, &lw_light_palette, width, height, sweep, -1);
}

GBytes *lw_sweep_encode_chart(const LwSweep *sweep, LwPictureFormat format, GError **error)
{
    return lw_picture_encode(format, LW_PAGE_WIDTH, LW_PAGE_WIDTH / 2, draw_chart, sweep, error);
}

static void write_page(const char *file, const LwSweep *sweep, GString *out)
{
    lw_page_begin(out, file);
    g_string_append(out, "<section>");
    lw_append_element(out, "h2", file);
    lw_append_element(out, "p", lw_balance_caveat());
    g_autoptr(GBytes) chart = lw_sweep_encode_chart(sweep, LW_PICTURE_SVG, NULL);
    lw_page_add_picture(out, chart, LW_PICTURE_SVG, _("Verdicts and win rates over the range"));
    lw_page_add_table(out, tabulate(sweep));
    g_autofree char *runs = lw_sweep_describe_runs(sweep);
    lw_append_element(out, "p class=\"faint\"", runs);
    g_string_append(out, "</section>\n");
    lw_page_end(out);
}

char *lw_report_on_sweep(LwReportFormat format, const char *file, const LwSweep *sweep)
{
    if (format == LW_REPORT_JSON)
        return dup_json(file, sweep);
    GString *out = g_string_new(NULL);
    if (format == LW_REPORT_CSV) {
        write_csv(sweep, out);
    } else if (format == LW_REPORT_HTML) {
        write_page(file, sweep, out);
    } else {
        g_autoptr(LwTable) table = tabulate(sweep);
        lw_append_line(out, "%s", file);
        lw_table_write_text(table, out);
        g_autofree char *runs = lw_sweep_describe_runs(sweep);
        lw_append_line(out, "\n  %s\n  %s", runs, lw_balance_caveat());
    }
    return g_string_free(out, FALSE);
}

#include "escape.h"
#include "mission/format/mission-file.h"
#include "mission/model/names.h"
#include "report-private.h"
#include "tables.h"
#include "verdict/wind-cost.h"

#include <glib/gi18n.h>

static const LwReportWriter *const writers[LW_REPORT_FORMAT_COUNT] = {
    [LW_REPORT_TEXT] = &lw_text_writer,   [LW_REPORT_JSON] = &lw_json_writer,
    [LW_REPORT_JUNIT] = &lw_junit_writer, [LW_REPORT_CSV] = &lw_csv_writer,
    [LW_REPORT_HTML] = &lw_html_writer,
};

LwReport *lw_report_new(LwReportFormat format)
{
    LwReport *report = g_new(LwReport, 1);
    *report = (LwReport){.format = format,
                         .lock = LW_LOCK_INIT,
                         .entries = g_ptr_array_new_with_free_func((GDestroyNotify)lw_report_entry_free),
                         .skipped = g_ptr_array_new_with_free_func(g_free),
                         .curves = g_ptr_array_new_with_free_func(g_free)};
    return report;
}

void lw_report_free(LwReport *report)
{
    g_ptr_array_unref(report->entries);
    g_ptr_array_unref(report->skipped);
    g_ptr_array_unref(report->curves);
    g_clear_pointer(&report->changes, g_array_unref);
    g_free(report->title);
    g_free(report);
}

static void note_figures(LwReportEntry *entry, const LwSubject *subject)
{
    const LwValidation *validation = subject->validation;
    const LwBalance *balance = subject->balance;
    entry->verdict = validation->verdict;
    entry->passed = validation->passed;
    entry->figures[LW_TRACKED_BLIND_SHARE] = (float)validation->blind_share;
    entry->figures[LW_TRACKED_PAR] = validation->par_seconds;
    if (subject->mission && subject->mission->wind.blows && lw_validation_has_wind_cost(validation))
        entry->figures[LW_TRACKED_WIND_COST] = validation->wind_cost_seconds;
    if (!balance)
        return;
    entry->figures[LW_TRACKED_DIFFICULTY] = (float)balance->difficulty;
    entry->margins[LW_TRACKED_DIFFICULTY] = (float)(balance->difficulty_high - balance->difficulty_low) / 2;
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        LwRate rate = balance->skills[skill].win_rate;
        entry->figures[LW_TRACKED_WIN_RATE + skill] = (float)rate.value;
        entry->margins[LW_TRACKED_WIN_RATE + skill] = (float)(rate.high - rate.low) / 2;
    }
}

static char *dup_source(const LwMission *mission)
{
    LwJsonWriter writer = {0};
    lw_json_begin_object(&writer, NULL, LW_JSON_INLINE);
    lw_mission_write_members(mission, &writer, LW_WRITE_FOR_GAME);
    lw_json_end_object(&writer);
    return g_strchomp(lw_json_finish(&writer));
}

void lw_report_add(LwReport *report, int place, const LwSubject *subject)
{
    g_autoptr(GString) section = g_string_new(NULL);
    writers[report->format]->write_mission(subject, section);
    LwReportEntry *entry = lw_report_entry_new(subject->file);
    entry->place = place;
    entry->name = g_strdup(subject->mission ? subject->mission->name : "");
    entry->seconds_taken = subject->seconds_taken;
    entry->section = g_strdup(section->str);
    if (subject->mission && (report->baseline || report->format == LW_REPORT_JSON))
        entry->source = dup_source(subject->mission);
    if (subject->error)
        entry->error = g_strdup(subject->error->message);
    else
        note_figures(entry, subject);
    lw_lock(&report->lock);
    g_ptr_array_add(report->entries, entry);
    lw_unlock(&report->lock);
}

void lw_report_skip(LwReport *report, const char *file)
{
    lw_lock(&report->lock);
    g_ptr_array_add(report->skipped, g_strdup(file));
    lw_unlock(&report->lock);
}

void lw_report_add_curve(LwReport *report, const char *file, const LwCampaign *campaign, const LwCurve *curve)
{
    if (!writers[report->format]->write_curve)
        return;
    GString *section = g_string_new(NULL);
    writers[report->format]->write_curve(file, campaign, curve, section);
    g_ptr_array_add(report->curves, g_string_free(section, FALSE));
    if (!report->title)
        report->title = g_strdup(*campaign->name ? campaign->name : file);
}

void lw_report_set_baseline(LwReport *report, const LwBaseline *baseline, bool guards)
{
    report->baseline = baseline;
    report->guards = guards;
}

bool lw_change_fails(const LwReport *report, const LwChange *change)
{
    return report->guards && change->alarming;
}

LwTally lw_report_get_tally(const LwReport *report)
{
    LwTally tally = {0};
    for (guint i = 0; i < report->entries->len; i++) {
        const LwReportEntry *entry = report->entries->pdata[i];
        ++*(entry->error ? &tally.unusable : entry->passed ? &tally.passed : &tally.failed);
    }
    tally.compared = report->changes ? (int)report->entries->len : 0;
    for (guint i = 0; report->changes && i < report->changes->len; i++) {
        const LwChange *change = &g_array_index(report->changes, LwChange, i);
        tally.compared -= change->kind == LW_CHANGE_ADDED;
        tally.changed += lw_change_fails(report, change);
    }
    return tally;
}

static int compare_places(const void *a, const void *b)
{
    return (*(LwReportEntry *const *)a)->place - (*(LwReportEntry *const *)b)->place;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char *lw_report_finish(LwReport *report)
{
    g_ptr_array_sort(report->entries, compare_places);
    g_ptr_array_sort(report->skipped, compare_paths);
    if (report->baseline)
        report->changes = lw_baseline_compare(report->baseline, report->entries);
    GString *out = g_string_new(NULL);
    writers[report->format]->write_whole(report, out);
    return g_string_free(out, FALSE);
}

char *lw_report_on_mission(LwReportFormat format, const LwSubject *subject)
{
    g_autoptr(LwReport) report = lw_report_new(format);
    lw_report_add(report, 0, subject);
    return lw_report_finish(report);
}

LwSubject lw_subject_of_point(const LwCurvePoint *point, const char *file)
{
    return (LwSubject){.file = file,
                       .error = point->error,
                       .mission = point->mission,
                       .validation = point->validation,
                       .balance = point->balance,
                       .seconds_taken = point->seconds_taken};
}

char *lw_report_on_campaign(LwReportFormat format, const char *file, const LwCampaign *campaign,
                            const LwCurve *curve)
{
    g_autoptr(LwReport) report = lw_report_new(format);
    for (int i = 0; i < curve->count; i++) {
        const LwCurvePoint *point = &curve->points[i];
        LwSubject subject = lw_subject_of_point(point, point->label);
        lw_report_add(report, i, &subject);
    }
    lw_report_add_curve(report, file, campaign, curve);
    return lw_report_finish(report);
}

const char *lw_passed_label(bool passed)
{
    return passed ? _("Passed") : _("Did not pass");
}

const char *lw_spread_note(void)
{
    /* xgettext:no-c-format */
    return _("A win rate is shown with its 95% confidence interval; other figures are medians, with the 10th "
             "and 90th percentiles.");
}

char *lw_report_dup_tally_text(const LwReport *report)
{
    LwTally tally = lw_report_get_tally(report);
    if (tally.unusable > 0)
        return g_strdup_printf(_("%d passed, %d did not pass, %d could not be used"), tally.passed,
                               tally.failed, tally.unusable);
    return g_strdup_printf(_("%d passed, %d did not pass"), tally.passed, tally.failed);
}

static void add_entry(LwTable *table, const LwReportEntry *entry, bool with_difficulty)
{
    lw_table_add(table, entry->file);
    if (entry->error) {
        lw_table_add(table, _("Could not be used"));
        lw_table_add_blanks(table);
        return;
    }
    lw_table_add(table, lw_passed_label(entry->passed));
    lw_table_add(table, lw_verdict_label(entry->verdict));
    lw_table_add_blind_share(table, entry->verdict, entry->figures[LW_TRACKED_BLIND_SHARE]);
    lw_table_addf(table, lw_report_entry_has(entry, LW_TRACKED_PAR) ? _("%.2f s") : "-",
                  entry->figures[LW_TRACKED_PAR]);
    lw_table_addf(table, isnan(entry->figures[LW_TRACKED_WIND_COST]) ? "-" : _("%.2f s"),
                  entry->figures[LW_TRACKED_WIND_COST]);
    if (with_difficulty)
        lw_table_addf(table, lw_report_entry_has(entry, LW_TRACKED_DIFFICULTY) ? "%.0f" : "-",
                      entry->figures[LW_TRACKED_DIFFICULTY]);
}

LwTable *lw_tabulate_entries(const LwReport *report)
{
    bool with_difficulty = false;
    for (guint i = 0; i < report->entries->len; i++)
        with_difficulty |= lw_report_entry_has(report->entries->pdata[i], LW_TRACKED_DIFFICULTY);
    LwTable *table = lw_table_new(with_difficulty ? "lllrrrr" : "lllrrr");
    lw_table_add_headings(table,
                          (const char *[]){N_("Mission"), N_("Result"), N_("Verdict"), N_("Blind share"),
                                           N_("Par time"), N_("Wind's cost"), N_("Difficulty")});
    for (guint i = 0; i < report->entries->len; i++)
        add_entry(table, report->entries->pdata[i], with_difficulty);
    return table;
}

void lw_write_changes(const LwReport *report, GString *out)
{
    if (!report->changes)
        return;
    lw_append_line(out, "\n%s",
                   report->changes->len > 0 ? _("Changes since the baseline")
                                            : _("No mission has changed since the baseline."));
    for (guint i = 0; i < report->changes->len; i++) {
        const LwChange *change = &g_array_index(report->changes, LwChange, i);
        g_autofree char *text = lw_change_dup_text(change), *edits = lw_change_dup_edits_text(change);
        lw_append_line(out, "  %s: %s", lw_change_get_file(change), text);
        if (edits)
            lw_append_line(out, "    %s", edits);
    }
    int changed = lw_report_get_tally(report).changed;
    if (changed > 0)
        lw_append_line(out,
                       ngettext("The run fails, as %d mission got worse or moved.",
                                "The run fails, as %d missions got worse or moved.", changed),
                       changed);
}

char *lw_report_dup_changes_text(const LwReport *report)
{
    GString *out = g_string_new(NULL);
    lw_write_changes(report, out);
    return g_string_free(out, false);
}

#include "escape.h"
#include "mission/model/names.h"
#include "players-report.h"
#include "report-private.h"
#include "tables.h"
#include "verdict/key-figures.h"

#include <glib/gi18n.h>

static void write_remark(LwFindingLevel level, const char *text, GString *out)
{
    lw_append_line(out, "  %s: %s", lw_finding_level_label(level), text);
}

static void write_table(LwTable *table, GString *out)
{
    lw_table_write_text(table, out);
    lw_table_free(table);
}

static void write_verdict(const LwSubject *subject, GString *out)
{
    const LwValidation *validation = subject->validation;
    lw_append_line(out, "%s: %s (%s)", subject->file, lw_verdict_label(validation->verdict),
                   lw_passed_label(validation->passed));
    lw_append_line(out, "  %s", validation->headline);
}

static void write_balance(const LwBalance *balance, GString *out)
{
    g_string_append(out, "\n  ");
    lw_append_line(out, _("Difficulty: %.0f out of 100"), balance->difficulty);
    g_autofree char *interval = lw_balance_describe_interval(balance);
    lw_append_line(out, "  %s", interval);
    write_table(lw_tabulate_skills(balance, NULL), out);
    write_table(lw_tabulate_losses(balance, NULL), out);
    write_table(lw_tabulate_trouble_spots(balance), out);
    write_table(lw_tabulate_windows(balance), out);
    write_table(lw_tabulate_medals(&balance->medals), out);
    lw_append_line(out, "\n  %s\n  %s", lw_spread_note(), lw_balance_caveat());
}

static void write_key_figures(const LwValidation *validation, GString *out)
{
    g_autoptr(GArray) figures = lw_list_key_figures(validation);
    for (guint i = 0; i < figures->len; i++) {
        const LwKeyFigure *figure = &g_array_index(figures, LwKeyFigure, i);
        g_string_append(out, i == 0 ? "  " : " · ");
        g_string_append_printf(out, _("%s: %s"), figure->label, figure->value);
    }
    if (figures->len > 0)
        g_string_append_c(out, '\n');
}

void lw_write_mission_details(const LwSubject *subject, GString *out)
{
    write_verdict(subject, out);
    write_key_figures(subject->validation, out);
    g_autoptr(GString) remarks = g_string_new(NULL);
    lw_write_remarks(subject, LW_FINDING_NOTE, write_remark, remarks);
    if (remarks->len > 0)
        g_string_append_printf(out, "\n%s", remarks->str);
    write_table(lw_tabulate_pilots(subject->validation), out);
    if (subject->validation->proof)
        lw_append_line(out, "\n  %s", lw_pilots_note());
    write_table(lw_tabulate_gates(subject->validation), out);
    if (subject->balance && subject->balance->flown)
        write_balance(subject->balance, out);
    if (subject->players) {
        g_string_append_c(out, '\n');
        lw_players_write_text(subject->players, NULL, out);
    }
}

static void write_mission(const LwSubject *subject, GString *out)
{
    if (subject->error)
        return;
    if (!subject->brief) {
        lw_write_mission_details(subject, out);
        return;
    }
    g_autoptr(GString) remarks = g_string_new(NULL);
    lw_write_remarks(subject, subject->validation->passed ? LW_FINDING_WARNING : LW_FINDING_NOTE,
                     write_remark, remarks);
    if (remarks->len > 0) {
        write_verdict(subject, out);
        g_string_append(out, remarks->str);
    }
}

static void write_curve(const char *file, const LwCampaign *campaign, const LwCurve *curve, GString *out)
{
    enum { LONGEST_BAR = 40 };
    lw_append_line(out, "%s: %s", *campaign->name ? campaign->name : file, curve->headline);
    LwTable *table = lw_table_new("rlrl");
    lw_table_add_headings(table, (const char *[]){N_("No."), N_("Mission"), N_("Difficulty"), N_("Curve")});
    for (int i = 0; i < curve->count; i++) {
        const LwCurvePoint *point = &curve->points[i];
        lw_table_addf(table, "%d", i + 1);
        lw_table_add(table, point->mission && *point->mission->name ? point->mission->name : point->label);
        if (!point->balance) {
            lw_table_add_blanks(table);
            continue;
        }
        g_autofree char *bar = g_strnfill((gsize)(point->balance->difficulty * LONGEST_BAR / 100 + 0.5), '#');
        lw_table_addf(table, "%.0f", point->balance->difficulty);
        lw_table_addf(table, "|%s", bar);
    }
    write_table(table, out);
    g_string_append_c(out, '\n');
    for (guint i = 0; i < curve->warnings->len; i++)
        write_remark(LW_FINDING_WARNING, g_array_index(curve->warnings, LwCurveWarning, i).text, out);
    lw_append_line(out, "  %s", lw_balance_caveat());
}

static void append_paragraph(GString *out, const char *paragraph)
{
    if (*paragraph)
        g_string_append_printf(out, "%s%s", out->len ? "\n" : "", paragraph + (*paragraph == '\n'));
}

void lw_append_skipped(GString *out, const GPtrArray *skipped)
{
    if (skipped->len > 0)
        lw_append_line(out,
                       ngettext("Passed over %u file that holds no mission, %s",
                                "Passed over %u files that hold no mission, such as %s", skipped->len),
                       skipped->len, (const char *)skipped->pdata[0]);
}

static void write_whole(const LwReport *report, GString *out)
{
    for (guint i = 0; i < report->entries->len; i++)
        append_paragraph(out, ((const LwReportEntry *)report->entries->pdata[i])->section);
    for (guint i = 0; i < report->curves->len; i++)
        append_paragraph(out, report->curves->pdata[i]);

    g_autoptr(GString) summary = g_string_new(NULL);
    if (report->entries->len > 1 || report->curves->len > 0) {
        write_table(lw_tabulate_entries(report), summary);
        g_autofree char *tally = lw_report_dup_tally_text(report);
        lw_append_line(summary, "\n%s", tally);
    }
    lw_append_skipped(summary, report->skipped);
    lw_write_changes(report, summary);
    append_paragraph(out, summary->str);
    if (lw_report_get_tally(report).unusable < (int)report->entries->len)
        lw_append_line(out, "\n%s",
                       _("Some of the game's rules are assumed. “leeward sensitivity” shows whether a "
                         "verdict hangs on one."));
}

const LwReportWriter lw_text_writer = {write_mission, write_curve, write_whole};

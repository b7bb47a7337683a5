#include "escape.h"
#include "mission/names.h"
#include "report-private.h"

static const char heading[] = "file,name,verdict,passed,blind_share,par_seconds,gates,difficulty,"
                              "novice_win_rate,regular_win_rate,expert_win_rate,message,change\r\n";

static void write_figure(GString *out, bool known, double value)
{
    g_string_append_printf(out, ",%s", known ? lw_float_digits((float)value).text : "");
}

/* The row up to its last field. */
static void write_mission(const LwSubject *subject, GString *out)
{
    const LwValidation *validation = subject->validation;
    const LwBalance *balance = subject->balance;
    lw_append_csv(out, subject->file);
    g_string_append_c(out, ',');
    lw_append_csv(out, subject->mission ? subject->mission->name : "");
    if (subject->error) {
        g_string_append(out, ",,false,,,,,,,,");
        lw_append_csv(out, subject->error->message);
        return;
    }
    g_string_append_printf(out, ",%s,%s", lw_verdict_id(validation->verdict),
                           validation->passed ? "true" : "false");
    write_figure(out, validation->sorties[LW_PILOT_BLIND] != NULL, validation->blind_share);
    write_figure(out, validation->par_seconds > 0, validation->par_seconds);
    write_figure(out, true, validation->proof ? validation->proof->gates->len : 0);
    write_figure(out, balance != NULL, balance ? balance->difficulty : 0);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        write_figure(out, balance != NULL, balance ? balance->skills[skill].win_rate.value : 0);
    g_string_append_c(out, ',');
    lw_append_csv(out, validation->headline);
}

static void write_whole(const LwReport *report, GString *out)
{
    g_string_append(out, heading);
    for (guint i = 0; i < report->entries->len; i++) {
        const LwReportEntry *entry = report->entries->pdata[i];
        const LwChange *change = lw_report_find_change(report, entry);
        g_string_append_printf(out, "%s,%s\r\n", entry->section,
                               change ? lw_change_kind_id(change->kind) : "");
    }
    for (guint i = 0; report->changes && i < report->changes->len; i++) {
        const LwChange *change = &g_array_index(report->changes, LwChange, i);
        if (change->kind == LW_CHANGE_REMOVED) {
            lw_append_csv(out, change->before->file);
            g_string_append_printf(out, ",,,,,,,,,,,,%s\r\n", lw_change_kind_id(change->kind));
        }
    }
}

const LwReportWriter lw_csv_writer = {write_mission, NULL, write_whole};

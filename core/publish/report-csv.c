#include "escape.h"
#include "mission/model/names.h"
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
    write_figure(out, validation->flight_sets[LW_PILOT_BLIND] != NULL, validation->blind_share);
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
    guint next = 0, count = report->changes ? report->changes->len : 0;
    const LwChange *changes = count > 0 ? &g_array_index(report->changes, LwChange, 0) : NULL;
    for (guint i = 0; i < report->entries->len; i++) {
        const LwReportEntry *entry = report->entries->pdata[i];
        bool changed = next < count && changes[next].after == entry;
        g_string_append_printf(out, "%s,%s\r\n", entry->section,
                               changed ? lw_change_kind_id(changes[next++].kind) : "");
    }
    for (; next < count; next++) {
        lw_append_csv(out, changes[next].before->file);
        g_string_append_printf(out, ",,,,,,,,,,,,%s\r\n", lw_change_kind_id(changes[next].kind));
    }
    lw_finish_csv(out);
}

const LwReportWriter lw_csv_writer = {write_mission, NULL, write_whole};

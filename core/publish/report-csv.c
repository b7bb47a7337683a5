#include "escape.h"
#include "mission/model/names.h"
#include "report-private.h"
#include "verdict/shortcut.h"
#include "verdict/wind-cost.h"

static const char heading[] =
    "file,name,verdict,passed,blind_share,par_seconds,gates,difficulty,"
    "novice_win_rate,regular_win_rate,expert_win_rate,message,change,"
    "wind_cost_seconds,lucky_start,par_with_optional_seconds,shortcut,extra_seconds,clearance\r\n";
/* Stands for the change until the whole report is known. No later field can hold it. */
static const char CHANGE_MARK = '\x01';
static const char NO_COSTS[] = ",,,,,,";

static void write_figure(GString *out, bool known, double value)
{
    g_string_append_printf(out, ",%s", known ? lw_float_digits((float)value).text : "");
}

static void write_costs(const LwValidation *validation, GString *out)
{
    bool shortcut = validation->verdict == LW_VERDICT_SHORTCUT;
    write_figure(out, lw_validation_has_wind_cost(validation), validation->wind_cost_seconds);
    g_string_append(out, validation->lucky_start ? ",true" : ",false");
    write_figure(out, validation->par_with_optional_seconds > 0, validation->par_with_optional_seconds);
    g_string_append_printf(out, ",%s", shortcut ? lw_shortcut_kind_id(&validation->shortcut) : "");
    write_figure(out, shortcut && validation->par_seconds > 0, lw_shortcut_get_extra_seconds(validation));
    write_figure(out, shortcut, validation->shortcut.clearance.gap);
}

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
        g_string_append_printf(out, ",%c%s", CHANGE_MARK, NO_COSTS);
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
    g_string_append_printf(out, ",%c", CHANGE_MARK);
    write_costs(validation, out);
}

static void write_whole(const LwReport *report, GString *out)
{
    g_string_append(out, heading);
    guint next = 0, count = report->changes ? report->changes->len : 0;
    const LwChange *changes = count > 0 ? &g_array_index(report->changes, LwChange, 0) : NULL;
    for (guint i = 0; i < report->entries->len; i++) {
        const LwReportEntry *entry = report->entries->pdata[i];
        bool changed = next < count && changes[next].after == entry;
        const char *mark = strrchr(entry->section, CHANGE_MARK);
        g_string_append_len(out, entry->section, mark - entry->section);
        g_string_append_printf(out, "%s%s\r\n", changed ? lw_change_kind_id(changes[next++].kind) : "",
                               mark + 1);
    }
    for (; next < count; next++) {
        lw_append_csv(out, changes[next].before->file);
        g_string_append_printf(out, ",,,,,,,,,,,,%s%s\r\n", lw_change_kind_id(changes[next].kind), NO_COSTS);
    }
    lw_finish_csv(out);
}

const LwReportWriter lw_csv_writer = {write_mission, NULL, write_whole};

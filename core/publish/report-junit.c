#include "escape.h"
#include "mission/model/names.h"
#include "report-private.h"

static void write_reason(G_GNUC_UNUSED LwFindingLevel level, const char *text, GString *out)
{
    lw_append_markup(out, text);
    g_string_append_c(out, '\n');
}

/* What goes inside the mission's <testcase>. */
static void write_mission(const LwSubject *subject, GString *out)
{
    if (subject->error) {
        g_string_append(out, "      <error type=\"unusable\"");
        lw_append_attribute(out, "message", subject->error->message);
        g_string_append(out, "/>\n");
        return;
    }
    if (!subject->validation->passed) {
        g_string_append(out, "      <failure");
        lw_append_attribute(out, "type", lw_verdict_id(subject->validation->verdict));
        lw_append_attribute(out, "message", subject->validation->headline);
        g_string_append_c(out, '>');
        lw_write_remarks(subject, LW_FINDING_FAILURE, write_reason, out);
        g_string_append(out, "</failure>\n");
    }
    g_autoptr(GString) details = g_string_new(NULL);
    lw_write_mission_details(subject, details);
    g_string_append(out, "      ");
    lw_append_element(out, "system-out", details->str);
    g_string_append_c(out, '\n');
}

static void write_whole(const LwReport *report, GString *out)
{
    LwTally tally = lw_report_get_tally(report);
    g_autofree char *counts = g_strdup_printf("name=\"leeward\" tests=\"%u\" failures=\"%d\" errors=\"%d\"",
                                              report->entries->len, tally.failed, tally.unusable);
    g_string_append_printf(out,
                           "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n  <testsuite %s>\n",
                           counts, counts);
    for (guint i = 0; i < report->entries->len; i++) {
        const LwReportEntry *entry = report->entries->pdata[i];
        g_string_append(out, "    <testcase classname=\"leeward.validate\"");
        lw_append_attribute(out, "name", entry->file);
        g_string_append_printf(out, ">\n%s    </testcase>\n", entry->section);
    }
    if (report->changes) {
        g_autoptr(LwTable) table = lw_tabulate_changes(report);
        g_autoptr(GString) changes = g_string_new(NULL);
        lw_table_write_text(table, changes);
        g_string_append(out, "    ");
        lw_append_element(out, "system-out", changes->str);
        g_string_append_c(out, '\n');
    }
    g_string_append(out, "  </testsuite>\n</testsuites>\n");
}

const LwReportWriter lw_junit_writer = {write_mission, NULL, write_whole};

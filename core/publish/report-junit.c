#include "escape.h"
#include "mission/model/names.h"
#include "report-private.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

static void append_reason(G_GNUC_UNUSED LwFindingLevel level, const char *text, GString *out)
{
    lw_append_line(out, "%s", text);
}

/* A failure that has no place, such as a verdict that does not pass, is explained by the first sentence that
 * has. */
static void append_where(const LwValidation *validation, GString *out)
{
    const LwFinding *best = NULL;
    for (guint i = 0; i < validation->findings->len; i++) {
        const LwFinding *finding = &g_array_index(validation->findings, LwFinding, i);
        if (finding->has_place && (!best || finding->level > best->level))
            best = finding;
    }
    bool verdict_at_fault =
        validation->verdict != LW_VERDICT_PROVED && validation->verdict != LW_VERDICT_WINNABLE;
    if (!best || best->level == LW_FINDING_FAILURE || !verdict_at_fault)
        return;
    LwVec centre = lw_rect_centre(best->place);
    g_autofree char *place =
        g_strdup_printf("(%s, %s)", lw_rounded_digits(centre.x).text, lw_rounded_digits(centre.y).text);
    lw_append_line(out, _("%s Near %s."), best->text, place);
}

/* Build servers show the message in their lists, on one line, and the body when the case is opened. */
static void write_fault(const char *tag, const char *type, const char *reasons, GString *out)
{
    g_autofree char *message = g_strdelimit(g_strchomp(g_strdup(reasons)), "\n", ' ');
    g_string_append_printf(out, "      <%s", tag);
    lw_append_attribute(out, "type", type);
    lw_append_attribute(out, "message", message);
    g_string_append_c(out, '>');
    lw_append_markup(out, reasons);
    g_string_append_printf(out, "</%s>\n", tag);
}

static void append_time(GString *out, double seconds)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    lw_append_attribute(out, "time", g_ascii_formatd(digits, sizeof digits, "%.3f", seconds));
}

/* What goes inside the mission's <testcase>. */
static void write_mission(const LwSubject *subject, GString *out)
{
    if (subject->error) {
        write_fault("error", "unusable", subject->error->message, out);
        return;
    }
    if (!subject->validation->passed) {
        g_autoptr(GString) reasons = g_string_new(NULL);
        lw_write_remarks(subject, LW_FINDING_FAILURE, append_reason, reasons);
        append_where(subject->validation, reasons);
        write_fault("failure", lw_verdict_id(subject->validation->verdict), reasons->str, out);
    }
    g_autoptr(GString) details = g_string_new(NULL);
    lw_write_mission_details(subject, details);
    g_string_append(out, "      ");
    lw_append_element(out, "system-out", details->str);
    g_string_append_c(out, '\n');
}

/* A case of its own, since the mission itself may pass. */
static void write_change(const LwChange *change, GString *out)
{
    g_autofree char *text = lw_change_dup_text(change), *edits = lw_change_dup_edits_text(change);
    g_autofree char *reasons = g_strconcat(text, ".\n", edits, NULL);
    g_string_append(out, "    <testcase classname=\"leeward.baseline\"");
    lw_append_attribute(out, "name", lw_change_get_file(change));
    append_time(out, 0);
    g_string_append(out, ">\n");
    write_fault("failure", "changed", reasons, out);
    g_string_append(out, "    </testcase>\n");
}

static void write_whole(const LwReport *report, GString *out)
{
    LwTally tally = lw_report_get_tally(report);
    double seconds = 0;
    for (guint i = 0; i < report->entries->len; i++)
        seconds += ((const LwReportEntry *)report->entries->pdata[i])->seconds_taken;
    g_autoptr(GString) counts = g_string_new(NULL);
    g_string_printf(counts, "name=\"leeward\" tests=\"%u\" failures=\"%d\" errors=\"%d\"",
                    report->entries->len + (guint)tally.changed, tally.failed + tally.changed,
                    tally.unusable);
    append_time(counts, seconds);
    g_string_append_printf(out,
                           "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n  <testsuite %s>\n",
                           counts->str, counts->str);
    for (guint i = 0; i < report->entries->len; i++) {
        const LwReportEntry *entry = report->entries->pdata[i];
        g_string_append(out, "    <testcase classname=\"leeward.validate\"");
        lw_append_attribute(out, "name", entry->file);
        append_time(out, entry->seconds_taken);
        g_string_append_printf(out, ">\n%s    </testcase>\n", entry->section);
    }
    if (report->changes) {
        for (guint i = 0; i < report->changes->len; i++)
            if (lw_change_fails(report, &g_array_index(report->changes, LwChange, i)))
                write_change(&g_array_index(report->changes, LwChange, i), out);
        g_autoptr(GString) changes = g_string_new(NULL);
        lw_write_changes(report, changes);
        g_string_append(out, "    ");
        lw_append_element(out, "system-out", changes->str);
        g_string_append_c(out, '\n');
    }
    g_string_append(out, "  </testsuite>\n</testsuites>\n");
}

const LwReportWriter lw_junit_writer = {write_mission, NULL, write_whole};

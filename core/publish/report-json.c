#include "config.h"
#include "evidence-json.h"
#include "mission/compare/diff.h"
#include "mission/format/project-file.h"
#include "mission/model/names.h"
#include "players-report.h"
#include "report-private.h"

/* Ends the object, and indents it for its place in one of the document's lists. */
static void finish_section(LwJsonWriter *writer, GString *out)
{
    lw_json_end_object(writer);
    g_autofree char *text = lw_json_finish(writer);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_autofree char *indented = g_strjoinv("\n    ", lines);
    g_string_append(out, indented);
}

static void write_mission(const LwSubject *subject, GString *out)
{
    LwJsonWriter writer = {0};
    lw_json_begin_object(&writer, NULL, LW_JSON_LINES);
    lw_json_put_string(&writer, "file", subject->file);
    if (subject->error) {
        lw_json_put_null(&writer, "verdict");
        lw_json_put_bool(&writer, "passed", false);
        lw_json_put_string(&writer, "error", subject->error->message);
        finish_section(&writer, out);
        return;
    }
    lw_json_put_string(&writer, "name", subject->mission->name);
    lw_json_put_project(&writer, subject->mission);
    lw_verdict_write_members(subject->validation, &writer);
    if (subject->balance) {
        lw_json_put_float(&writer, "difficulty", (float)subject->balance->difficulty);
        lw_json_put_balance(&writer, "balance", subject->balance);
    }
    g_autoptr(GArray) problems = lw_mission_check(subject->mission);
    lw_json_put_problems(&writer, "problems", problems);
    if (subject->players) {
        lw_json_begin_object(&writer, "players", LW_JSON_LINES);
        lw_players_write_members(subject->players, &writer);
        lw_json_end_object(&writer);
    }
    lw_json_put_assumed_rules(&writer, subject->mission);
    lw_evidence_write_members(subject->validation, &writer);
    lw_json_begin_object(&writer, "replays", LW_JSON_LINES);
    for (LwPilotKind kind = 0; kind < LW_PILOT_COUNT; kind++)
        lw_json_put_strings(&writer, lw_replay_set_id(kind), subject->replay_files[kind]);
    lw_json_end_object(&writer);
    finish_section(&writer, out);
}

static void write_curve(const char *file, const LwCampaign *campaign, const LwCurve *curve, GString *out)
{
    LwJsonWriter writer = {0};
    lw_json_begin_object(&writer, NULL, LW_JSON_LINES);
    lw_json_put_string(&writer, "file", file);
    lw_json_put_string(&writer, "name", campaign->name);
    lw_json_put_bool(&writer, "passed", curve->passed);
    lw_json_put_string(&writer, "headline", curve->headline);
    lw_json_begin_list(&writer, "curve", LW_JSON_LINES);
    for (const LwCurvePoint *point = curve->points; point < curve->points + curve->count; point++) {
        lw_json_begin_object(&writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(&writer, "mission", point->label);
        lw_json_put_string(&writer, "verdict",
                           point->validation ? lw_verdict_id(point->validation->verdict) : NULL);
        if (point->balance)
            lw_json_put_float(&writer, "difficulty", (float)point->balance->difficulty);
        lw_json_end_object(&writer);
    }
    lw_json_end_list(&writer);
    lw_json_begin_list(&writer, "warnings", LW_JSON_LINES);
    for (guint i = 0; i < curve->warnings->len; i++) {
        const LwCurveWarning *warning = &g_array_index(curve->warnings, LwCurveWarning, i);
        lw_json_begin_object(&writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(&writer, "id", warning->id);
        lw_json_put_int(&writer, "mission", warning->mission + 1);
        lw_json_put_string(&writer, "text", warning->text);
        lw_json_end_object(&writer);
    }
    lw_json_end_list(&writer);
    finish_section(&writer, out);
}

static void put_standing(LwJsonWriter *writer, const char *key, const LwReportEntry *entry)
{
    if (!entry) {
        lw_json_put_null(writer, key);
        return;
    }
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    lw_json_put_string(writer, "verdict", entry->error ? NULL : lw_verdict_id(entry->verdict));
    lw_json_put_bool(writer, "passed", entry->passed);
    for (LwTrackedFigure figure = LW_TRACKED_BLIND_SHARE; figure <= LW_TRACKED_PAR; figure++)
        lw_json_put_float(writer, lw_tracked_figure_id(figure), entry->error ? 0 : entry->figures[figure]);
    if (lw_report_entry_has(entry, LW_TRACKED_DIFFICULTY))
        lw_json_put_float(writer, "difficulty", entry->figures[LW_TRACKED_DIFFICULTY]);
    lw_json_end_object(writer);
}

static void put_moves(LwJsonWriter *writer, const LwChange *change)
{
    lw_json_begin_list(writer, "moved", LW_JSON_LINES);
    for (LwTrackedFigure figure = 0; figure < LW_TRACKED_COUNT; figure++) {
        if (!(change->moved >> figure & 1))
            continue;
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(writer, "figure", lw_tracked_figure_id(figure));
        lw_json_put_float(writer, "before", change->before->figures[figure]);
        lw_json_put_float(writer, "after", change->after->figures[figure]);
        lw_json_put_float(writer, "noise", change->noise[figure]);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

static void put_edits(LwJsonWriter *writer, const GArray *edits)
{
    enum { MOST_LISTED = 1000 };
    if (!edits) {
        lw_json_put_null(writer, "edits");
        return;
    }
    lw_json_begin_list(writer, "edits", LW_JSON_LINES);
    for (guint i = 0; i < MIN(edits->len, MOST_LISTED); i++) {
        g_autofree char *text = lw_difference_dup_text(&g_array_index(edits, LwDifference, i));
        lw_json_put_string(writer, NULL, text);
    }
    lw_json_end_list(writer);
    if (edits->len > MOST_LISTED)
        lw_json_put_int(writer, "unlisted_edits", edits->len - MOST_LISTED);
}

static void put_changes(LwJsonWriter *writer, const GArray *changes)
{
    lw_json_begin_list(writer, "changes", LW_JSON_LINES);
    for (guint i = 0; i < changes->len; i++) {
        const LwChange *change = &g_array_index(changes, LwChange, i);
        lw_json_begin_object(writer, NULL, LW_JSON_LINES);
        lw_json_put_string(writer, "file", lw_change_get_file(change));
        lw_json_put_string(writer, "change", lw_change_kind_id(change->kind));
        lw_json_put_bool(writer, "alarming", change->alarming);
        put_standing(writer, "before", change->before);
        put_standing(writer, "after", change->after);
        put_moves(writer, change);
        put_edits(writer, change->edits);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

/* A report must stay within the limits on what is read, to serve as a baseline. So each mission is one piece
 * of text, which counts as one value, and is left out if there is no room. */
static void put_sources(LwJsonWriter *writer, const GPtrArray *entries)
{
    enum { ROOM = LW_MAX_FILE_BYTES / 4 * 3, ESCAPING = 2 };
    lw_json_begin_list(writer, "sources", LW_JSON_LINES);
    for (guint i = 0; i < entries->len && writer->text->len < ROOM; i++) {
        const LwReportEntry *entry = entries->pdata[i];
        bool fits = entry->source && writer->text->len + ESCAPING * strlen(entry->source) < ROOM;
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(writer, "file", entry->file);
        lw_json_put_string(writer, "mission", fits ? entry->source : NULL);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

static void write_whole(const LwReport *report, GString *out)
{
    LwTally tally = lw_report_get_tally(report);
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, LW_REPORT_FORMAT);
    lw_json_put_string(&writer, "leeward", LW_VERSION);
    lw_json_begin_object(&writer, "summary", LW_JSON_INLINE);
    lw_json_put_int(&writer, "passed", tally.passed);
    lw_json_put_int(&writer, "failed", tally.failed);
    lw_json_put_int(&writer, "unusable", tally.unusable);
    lw_json_end_object(&writer);
    if (report->changes)
        put_changes(&writer, report->changes);
    lw_json_begin_list(&writer, "missions", LW_JSON_LINES);
    for (guint i = 0; i < report->entries->len; i++)
        g_string_append(lw_json_put_raw(&writer, NULL),
                        ((const LwReportEntry *)report->entries->pdata[i])->section);
    lw_json_end_list(&writer);
    lw_json_begin_list(&writer, "campaigns", LW_JSON_LINES);
    for (guint i = 0; i < report->curves->len; i++)
        g_string_append(lw_json_put_raw(&writer, NULL), report->curves->pdata[i]);
    lw_json_end_list(&writer);
    lw_json_put_strings(&writer, "skipped", report->skipped);
    put_sources(&writer, report->entries);
    lw_json_end_object(&writer);
    g_autofree char *text = lw_json_finish(&writer);
    g_string_append(out, text);
}

const LwReportWriter lw_json_writer = {write_mission, write_curve, write_whole};

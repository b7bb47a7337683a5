#include "balance/sensitivity.h"

#include "inputs.h"
#include "mission/format/project-file.h"
#include "mission/model/names.h"
#include "missions.h"
#include "output.h"
#include "publish/tables.h"

static char *margin_text;

static const GOptionEntry options[] = {
    {"margin", 0, 0, G_OPTION_ARG_FILENAME, &margin_text, N_("How far off each value may be, instead of 20"),
     N_("PERCENT")},
    G_OPTION_ENTRY_NULL,
};

static void put_trial(LwJsonWriter *writer, const LwSensitivityTrial *trial)
{
    lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
    lw_json_put_string(writer, "setting", trial->path);
    lw_json_put_float(writer, "base", trial->base);
    lw_json_put_float(writer, "value", trial->value);
    if (trial->problem) {
        lw_json_put_string(writer, "problem", trial->problem);
    } else {
        lw_json_put_string(writer, "verdict", lw_verdict_id(trial->verdict));
        lw_json_put_bool(writer, "passed", trial->passed);
        lw_json_put_float(writer, "blind_share", (float)trial->blind_share);
        lw_json_put_int(writer, "runs", trial->runs);
    }
    lw_json_put_bool(writer, "changed", trial->changed);
    lw_json_end_object(writer);
}

static void write_members(LwJsonWriter *writer, const LwSensitivity *result)
{
    lw_json_put_string(writer, "verdict", lw_verdict_id(result->verdict));
    lw_json_put_bool(writer, "passed", result->passed);
    lw_json_put_float(writer, "margin", result->margin);
    lw_json_put_bool(writer, "survives", result->survives);
    lw_json_put_string(writer, "summary", result->summary);
    lw_json_put_int(writer, "runs", result->runs);
    lw_json_begin_list(writer, "trials", LW_JSON_LINES);
    for (guint i = 0; i < result->trials->len; i++)
        put_trial(writer, &g_array_index(result->trials, LwSensitivityTrial, i));
    lw_json_end_list(writer);
}

static void append_trials(GString *out, const LwSensitivity *result)
{
    g_autoptr(LwTable) table = lw_table_new("lrrlrl");
    lw_table_add_headings(table, (const char *[]){N_("Setting"), N_("Assumed"), N_("Tried"), N_("Verdict"),
                                                  N_("Blind share"), N_("Note")});
    for (guint i = 0; i < result->trials->len; i++) {
        const LwSensitivityTrial *trial = &g_array_index(result->trials, LwSensitivityTrial, i);
        lw_table_add(table, trial->path);
        lw_table_addf(table, "%.4g", trial->base);
        lw_table_addf(table, "%.4g", trial->value);
        lw_table_add(table, trial->problem ? "-" : lw_verdict_label(trial->verdict));
        if (trial->problem)
            lw_table_add(table, "-");
        else
            lw_table_add_blind_share(table, trial->verdict, trial->blind_share);
        const char *change =
            trial->verdict != result->verdict ? _("The verdict changes") : lw_passed_label(trial->passed);
        lw_table_add(table, trial->problem ? trial->problem : trial->changed ? change : "");
    }
    lw_table_write_text(table, out);
}

typedef struct {
    const LwCall *call;
    float margin;
    bool alone; /* the call is on one mission, whose figures then make up the whole document */
    GString *text;
    LwJsonWriter json;
    int count, sturdy, unusable;
    gint64 runs;
} Study;

static void study_mission(const char *path, const LwMission *mission, const GError *unreadable, void *data)
{
    Study *study = data;
    if (lw_work_is_cancelled(&study->call->work))
        return;
    g_autoptr(GError) error = unreadable ? g_error_copy(unreadable) : NULL;
    if (mission)
        lw_warn_of_unknown_keys(path, mission);
    g_autoptr(LwSensitivity) result =
        mission ? lw_check_sensitivity(mission, study->margin, &study->call->work, &error) : NULL;
    if (lw_work_is_cancelled(&study->call->work))
        return;
    study->alone = study->call->path_count == 1 && g_str_equal(path, study->call->paths[0]);
    if (study->count++ == 0 && !study->alone)
        lw_json_begin_list(&study->json, "missions", LW_JSON_LINES);
    if (!study->alone)
        lw_json_begin_object(&study->json, NULL, LW_JSON_LINES);
    lw_json_put_string(&study->json, "file", path);
    if (result) {
        study->sturdy += result->passed && result->survives;
        study->runs += result->runs;
        lw_json_put_project(&study->json, mission);
        write_members(&study->json, result);
        lw_append_line(study->text, "%s: %s (%s)\n  %s", path, lw_verdict_label(result->verdict),
                       lw_passed_label(result->passed), result->summary);
        if (study->alone)
            append_trials(study->text, result);
    } else if (error) {
        if (mission)
            g_prefix_error(&error, "%s: ", path);
        study->unusable++;
        lw_complain("%s", error->message);
        lw_json_put_string(&study->json, "error", error->message);
    }
    if (!study->alone)
        lw_json_end_object(&study->json);
}

static void sum_up(Study *study, const GPtrArray *skipped)
{
    lw_json_end_list(&study->json);
    lw_json_put_bool(&study->json, "survives", study->sturdy == study->count);
    lw_json_put_int(&study->json, "runs", study->runs);
    lw_json_put_strings(&study->json, "skipped", skipped);
    g_string_append_c(study->text, '\n');
    lw_append_line(study->text, _("Missions that pass and survive: %d of %d. Runs flown: %.0f."),
                   study->sturdy, study->count, (double)study->runs);
    lw_append_skipped(study->text, skipped);
}

static LwExit run(const LwCall *call, GError **error)
{
    float percent = 0;
    if (!lw_option_read_number("--margin", margin_text, 1, 99, &percent, error))
        return LW_EXIT_UNUSABLE;
    g_autoptr(GString) text = g_string_new(NULL);
    Study study = {
        .call = call, .margin = margin_text ? percent / 100 : LW_DEFAULT_SENSITIVITY_MARGIN, .text = text};
    lw_json_begin_document(&study.json, NULL, "leeward-sensitivity");
    g_autoptr(GPtrArray) skipped = lw_visit_missions(call, study_mission, &study);
    if (study.count > 0 && !study.alone)
        sum_up(&study, skipped);
    lw_json_end_object(&study.json);
    g_autofree char *json = lw_json_finish(&study.json);
    if (g_cancellable_set_error_if_cancelled(call->work.cancellable, error))
        return LW_EXIT_UNUSABLE;
    if (study.count == 0)
        return lw_refuse(error, _("No mission was found in %s."), call->paths[0]);
    if (!study.alone || !study.unusable)
        lw_print(call->format == LW_REPORT_JSON ? json : text->str, error);
    return study.unusable ? LW_EXIT_UNUSABLE : study.sturdy < study.count ? LW_EXIT_FAILED : LW_EXIT_PASSED;
}

const LwSubcommand lw_sensitivity_command = {
    .name = "sensitivity",
    .arguments = N_("PATH…"),
    .summary = N_("Ask whether the verdict survives if each assumed value is off"),
    .least_paths = 1,
    .most_paths = G_MAXINT,
    .shared = LW_TAKES_JOBS,
    .formats = LW_TEXT_OR_JSON,
    .options = options,
    .run = run,
};

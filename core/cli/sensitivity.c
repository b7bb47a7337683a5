#include "balance/sensitivity.h"

#include "mission/model/names.h"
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
    }
    lw_json_put_bool(writer, "changed", trial->changed);
    lw_json_end_object(writer);
}

static void print_json(const char *path, const LwSensitivity *result, GError **error)
{
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, "leeward-sensitivity");
    lw_json_put_string(&writer, "file", path);
    lw_json_put_string(&writer, "verdict", lw_verdict_id(result->verdict));
    lw_json_put_bool(&writer, "passed", result->passed);
    lw_json_put_float(&writer, "margin", result->margin);
    lw_json_put_bool(&writer, "survives", result->survives);
    lw_json_put_string(&writer, "summary", result->summary);
    lw_json_begin_list(&writer, "trials", LW_JSON_LINES);
    for (guint i = 0; i < result->trials->len; i++)
        put_trial(&writer, &g_array_index(result->trials, LwSensitivityTrial, i));
    lw_json_end_list(&writer);
    lw_print_json(&writer, error);
}

static void print_text(const char *path, const LwSensitivity *result, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    lw_append_line(out, "%s: %s (%s)\n  %s", path, lw_verdict_label(result->verdict),
                   lw_passed_label(result->passed), result->summary);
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
    lw_print(out->str, error);
}

static LwExit run(const LwCall *call, GError **error)
{
    float percent = 0;
    if (!lw_option_read_number("--margin", margin_text, 1, 99, &percent, error))
        return LW_EXIT_UNUSABLE;
    float margin = margin_text ? percent / 100 : LW_DEFAULT_SENSITIVITY_MARGIN;
    g_autoptr(LwMission) mission = lw_load_sound_mission(call->paths[0], error);
    g_autoptr(LwSensitivity) result =
        mission ? lw_check_sensitivity(mission, margin, &call->work, error) : NULL;
    if (!result)
        return LW_EXIT_UNUSABLE;
    (call->format == LW_REPORT_JSON ? print_json : print_text)(call->paths[0], result, error);
    return result->passed && result->survives ? LW_EXIT_PASSED : LW_EXIT_FAILED;
}

const LwSubcommand lw_sensitivity_command = {
    .name = "sensitivity",
    .arguments = N_("MISSION"),
    .summary = N_("Ask whether the verdict survives if each assumed value is off"),
    .least_paths = 1,
    .most_paths = 1,
    .shared = LW_TAKES_JOBS,
    .formats = LW_TEXT_OR_JSON,
    .options = options,
    .run = run,
};

#include "inputs.h"
#include "mission/format/project-file.h"
#include "missions.h"
#include "output.h"
#include "publish/evidence-json.h"

static gboolean fix;

static const GOptionEntry options[] = {
    {"fix", 0, 0, G_OPTION_ARG_NONE, &fix,
     N_("Apply each fix that needs no decision, and write the mission to the file that -o names"), NULL},
    G_OPTION_ENTRY_NULL,
};

typedef struct {
    GString *text;
    LwJsonWriter json;
    int count;
    LwExit status;
} Results;

static void record(const char *path, const LwMission *mission, const GError *error, void *data)
{
    Results *results = data;
    results->count++;
    lw_json_begin_object(&results->json, NULL, LW_JSON_LINES);
    lw_json_put_string(&results->json, "file", path);
    if (mission) {
        lw_name_project(mission);
        lw_json_put_project(&results->json, mission);
        g_autoptr(GArray) problems = lw_mission_check(mission);
        bool unsound = lw_append_problems(results->text, path, problems);
        if (problems->len == 0)
            lw_append_line(results->text, _("%s: no problems"), path);
        lw_json_put_bool(&results->json, "sound", !unsound);
        lw_json_put_problems(&results->json, "problems", problems);
        results->status = MAX(results->status, unsound ? LW_EXIT_FAILED : LW_EXIT_PASSED);
    } else {
        lw_complain("%s", error->message);
        lw_json_put_bool(&results->json, "sound", false);
        lw_json_put_string(&results->json, "error", error->message);
        bool problem = g_error_matches(error, LW_ERROR, LW_ERROR_UNSOUND);
        results->status = MAX(results->status, problem ? LW_EXIT_FAILED : LW_EXIT_UNUSABLE);
    }
    lw_json_end_object(&results->json);
}

/* Returns false if there was nothing left that could be fixed. A fix can move or remove what the other
 * problems point at, so the mission is checked afresh for each. */
static bool apply_one_fix(LwMission *mission, GString *text)
{
    g_autoptr(GArray) problems = lw_mission_check(mission);
    /* Those that mend many at once go first. */
    for (int many = 1; many >= 0; many--) {
        for (guint i = 0; i < problems->len; i++) {
            const LwProblem *problem = &g_array_index(problems, LwProblem, i);
            if (problem->stands_for_many != many || !problem->fix_label || problem->fix_needs_a_person ||
                !lw_problem_fix(problem, mission, NULL))
                continue;
            for (guint k = 0; k <= i; k++) {
                const LwProblem *mended = &g_array_index(problems, LwProblem, k);
                if (k == i || (many && g_str_equal(mended->id, problem->id)))
                    /* Translators: a problem, and then the fix that was applied. */
                    lw_append_line(text, _("Fixed: %s (%s)"), mended->text, mended->fix_label);
            }
            return true;
        }
    }
    return false;
}

static void fix_mission(const LwCall *call, Results *results, GError **error)
{
    /* In case two fixes undo each other. */
    enum { MOST_FIXES = 1000 };
    g_autoptr(LwMission) mission = lw_mission_load(call->paths[0], error);
    if (!mission)
        return;
    g_autoptr(LwMission) before = lw_mission_copy(mission);
    for (int fixes = 0; fixes < MOST_FIXES && apply_one_fix(mission, results->text);)
        fixes++;
    if (lw_mission_set_aside_losses(mission, before))
        lw_append_line(results->text, "%s", _("What was removed is kept under \"x-removed\"."));
    if (lw_write_mission(call, mission, call->paths[0], error))
        record(call->output, mission, NULL, results);
}

static LwExit run(const LwCall *call, GError **error)
{
    if (fix != (call->output != NULL) || (fix && call->path_count > 1))
        return lw_refuse(error, _("To fix a mission, the call is: leeward check MISSION --fix -o FILE"));
    g_autoptr(GString) text = g_string_new(NULL);
    Results results = {.text = text};
    lw_json_begin_document(&results.json, NULL, "leeward-check");
    lw_json_begin_list(&results.json, "missions", LW_JSON_LINES);
    if (fix)
        fix_mission(call, &results, error);
    g_autoptr(GPtrArray) skipped = fix ? g_ptr_array_new() : lw_visit_missions(call, record, &results);
    if (!fix && results.count == 0)
        lw_refuse(error, _("No mission was found in %s."), call->paths[0]);
    lw_json_end_list(&results.json);
    lw_json_put_strings(&results.json, "skipped", skipped);
    lw_append_skipped(text, skipped);
    lw_json_end_object(&results.json);
    g_autofree char *json = lw_json_finish(&results.json);
    if (!*error)
        lw_print_account(call, call->format == LW_REPORT_JSON ? json : text->str, error);
    return results.status;
}

const LwSubcommand lw_check_command = {
    .name = "check",
    .arguments = N_("PATH…"),
    .summary = N_("List missions' problems without flying them"),
    .least_paths = 1,
    .most_paths = G_MAXINT,
    .shared = LW_TAKES_OUTPUT,
    .formats = LW_TEXT_OR_JSON,
    .writes = LW_CONTENTS_MISSION,
    .options = options,
    .run = run,
};

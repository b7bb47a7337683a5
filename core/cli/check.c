#include "inputs.h"
#include "output.h"
#include "publish/evidence-json.h"

static gboolean fix;

static const GOptionEntry options[] = {
    {"fix", 0, 0, G_OPTION_ARG_NONE, &fix,
     N_("Apply every fix, and write the mission to the file that -o names"), NULL},
    G_OPTION_ENTRY_NULL,
};

typedef struct {
    GString *text;
    LwJsonWriter json;
    int count;
    LwExit status;
} Account;

static void record(Account *account, const char *path, const LwMission *mission, const GError *error)
{
    account->count++;
    lw_json_begin_object(&account->json, NULL, LW_JSON_LINES);
    lw_json_put_string(&account->json, "file", path);
    if (mission) {
        g_autoptr(GArray) problems = lw_mission_check(mission);
        bool unsound = lw_append_problems(account->text, path, problems);
        if (problems->len == 0)
            lw_append_line(account->text, _("%s: no problems"), path);
        lw_json_put_bool(&account->json, "sound", !unsound);
        lw_json_put_problems(&account->json, "problems", problems);
        account->status = MAX(account->status, unsound ? LW_EXIT_FAILED : LW_EXIT_PASSED);
    } else {
        lw_complain("%s", error->message);
        lw_json_put_bool(&account->json, "sound", false);
        lw_json_put_string(&account->json, "error", error->message);
        account->status = LW_EXIT_UNUSABLE;
    }
    lw_json_end_object(&account->json);
}

static void check_input(Account *account, LwInputFile *input)
{
    g_autoptr(LwMission) mission = lw_input_load(input);
    if (mission || input->error)
        record(account, input->path, mission, input->error);
    /* One that was found in a folder mostly lists its neighbours, which are checked anyway. */
    for (guint i = 0; input->campaign && input->named && i < input->campaign->entries->len; i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *path = lw_input_dup_member_path(input, (int)i);
        g_autoptr(LwMission) member = lw_campaign_load_mission(input->campaign, (int)i, &error);
        record(account, path, member, error);
    }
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

static void fix_mission(const LwCall *call, Account *account, GError **error)
{
    /* In case two fixes undo each other. */
    enum { MOST_FIXES = 1000 };
    g_autoptr(LwMission) mission = lw_mission_load(call->paths[0], error);
    if (!mission)
        return;
    for (int fixes = 0; fixes < MOST_FIXES && apply_one_fix(mission, account->text);)
        fixes++;
    if (lw_write_mission(call->output, mission, error))
        record(account, call->output, mission, NULL);
}

static LwExit run(const LwCall *call, GError **error)
{
    if (fix != (call->output != NULL) || (fix && call->path_count > 1))
        return lw_refuse(error, _("To fix a mission, the call is: leeward check MISSION --fix -o FILE"));
    g_autoptr(GString) text = g_string_new(NULL);
    Account account = {.text = text};
    lw_json_begin_document(&account.json, NULL, "leeward-check");
    lw_json_begin_list(&account.json, "missions", LW_JSON_LINES);
    if (fix) {
        fix_mission(call, &account, error);
    } else {
        g_autoptr(GArray) inputs = lw_gather_inputs(call);
        for (guint i = 0; i < inputs->len; i++)
            check_input(&account, &g_array_index(inputs, LwInputFile, i));
        if (account.count == 0)
            lw_refuse(error, _("No mission was found in %s."), call->paths[0]);
    }
    lw_json_end_list(&account.json);
    lw_json_end_object(&account.json);
    g_autofree char *json = lw_json_finish(&account.json);
    if (!*error)
        lw_print_account(call, call->format == LW_REPORT_JSON ? json : text->str, error);
    return account.status;
}

const LwSubcommand lw_check_command = {
    .name = "check",
    .arguments = N_("PATH…"),
    .summary = N_("List missions' problems without flying them"),
    .least_paths = 1,
    .most_paths = G_MAXINT,
    .shared = LW_TAKES_OUTPUT,
    .formats = LW_TEXT_OR_JSON,
    .options = options,
    .run = run,
};

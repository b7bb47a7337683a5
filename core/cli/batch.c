#include "batch.h"

#include "base/path.h"
#include "guard.h"
#include "inputs.h"
#include "missions.h"
#include "output.h"
#include "publish/baseline.h"
#include "replay-files.h"

/* What is left to do for an input. */
typedef struct {
    bool waiting;        /* it is a mission, or unusable, and is not in the report yet */
    LwMission *mission;  /* or NULL, to be loaded again in its turn */
    char *replay_folder; /* or NULL */
} Task;

typedef struct {
    const LwCall *call;
    LwBatchOptions options;
    GArray *inputs;
    GPtrArray *reports; /* of LwReport, one for each output */
    LwWork work_on_each;
    Task *tasks; /* one for each input */
    GHashTable *folder_names;
    GHashTable *listed; /* maps the real path of each mission in the report to its Task, if it has one */
    int next_place;
} Batch;

/* NULL if no replay is of this mission. One that names none can only be of a mission that is `alone`. */
static LwPlayers *sum_up_players(const Batch *batch, const LwSubject *subject, bool alone)
{
    if (!batch->options.players || subject->error)
        return NULL;
    LwPlayersRequest request = {subject->mission,     subject->validation->world,
                                LW_FULL_GAME,         subject->validation,
                                .named_only = !alone, .work = lw_work_nested(&batch->call->work)};
    g_autoptr(LwPlayers) players = lw_sum_up_players(batch->options.players, &request, NULL);
    if (players && players->flights->count == 0)
        lw_complain(_("%s: None of the players' replays names this mission."), subject->file);
    if (players && !alone)
        players->left_out = 0;
    return players && players->flights->count > 0 ? g_steal_pointer(&players) : NULL;
}

/* Writes the replays and adds the mission to the report. Sets `error` unless the subject has one already. */
static void record(const Batch *batch, int place, LwSubject subject, const char *replay_folder,
                   GError **error)
{
    g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_auto(LwReplayOrigin) origin =
        replay_folder && !subject.error ? lw_replay_origin_of(subject.mission) : (LwReplayOrigin){0};
    for (LwPilotKind pilot = 0; replay_folder && !subject.error && pilot < LW_PILOT_COUNT; pilot++) {
        GPtrArray *paths =
            lw_save_replays(batch->call, replay_folder, &origin, subject.validation, pilot, error);
        if (paths)
            g_ptr_array_add(sets, paths);
        subject.replay_files[pilot] = paths;
        subject.error = *error;
    }
    if (replay_folder && !lw_remove_stale_replays(replay_folder, sets, subject.error ? NULL : error) &&
        !subject.error)
        subject.error = *error;
    if (batch->call->format == LW_REPORT_CSV && subject.mission)
        lw_warn_of_unknown_keys(subject.file, subject.mission);
    if (subject.mission)
        lw_name_project(subject.mission);
    bool alone = batch->inputs->len == 1 && place == 0;
    g_autoptr(LwPlayers) players = sum_up_players(batch, &subject, alone);
    subject.players = players;
    subject.brief = !batch->options.detailed && !alone;
    for (guint i = 0; i < batch->reports->len; i++)
        lw_report_add(batch->reports->pdata[i], place, &subject);
}

static void task_clear(void *data)
{
    Task *task = data;
    lw_mission_free(task->mission);
    g_free(task->replay_folder);
}

static void sort_input(int index, void *data)
{
    const Batch *batch = data;
    LwInputFile *input = &g_array_index(batch->inputs, LwInputFile, index);
    Task *task = &batch->tasks[index];
    task->mission = lw_input_load(input);
    task->waiting = task->mission || input->error;
    for (guint i = 0; !task->waiting && !input->campaign && i < batch->reports->len; i++)
        lw_report_skip(batch->reports->pdata[i], input->path);
    /* A folder's missions need not all fit in memory. A pipe cannot be read again. */
    if (batch->inputs->len > 1 && g_file_test(input->path, G_FILE_TEST_IS_REGULAR))
        g_clear_pointer(&task->mission, lw_mission_free);
}

static void judge_input(int index, void *data)
{
    const Batch *batch = data;
    LwInputFile *input = &g_array_index(batch->inputs, LwInputFile, index);
    Task *task = &batch->tasks[index];
    if (!task->waiting)
        return;
    gint64 start = g_get_monotonic_time();
    g_autoptr(LwMission) mission = g_steal_pointer(&task->mission);
    if (!mission && !input->error)
        mission = lw_mission_load(input->path, &input->error);
    LwCall call = *batch->call;
    call.work = call.balance.work = batch->work_on_each;
    call.lists_problems = true;
    g_autoptr(LwValidation) validation =
        mission ? lw_call_validate(&call, mission, input->path, &input->error) : NULL;
    g_autoptr(LwBalance) balance = validation && batch->options.with_difficulty
                                       ? lw_measure_balance(validation, &call.balance, &input->error)
                                       : NULL;
    LwSubject subject = {.file = input->path,
                         .error = input->error,
                         .mission = mission,
                         .validation = validation,
                         .balance = balance,
                         .seconds_taken = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC};
    record(batch, index, subject, task->replay_folder, &input->error);
}

/* A campaign's mission that is also an input keeps its place as that, and is not judged again. */
static void record_as_input(const Batch *batch, Task *task, const LwCurvePoint *point)
{
    int index = (int)(task - batch->tasks);
    LwInputFile *input = &g_array_index(batch->inputs, LwInputFile, index);
    if (!task->waiting || input->error || point->error)
        return;
    LwSubject subject = lw_subject_of_point(point, input->path);
    subject.balance = batch->options.with_difficulty ? point->balance : NULL;
    record(batch, index, subject, task->replay_folder, &input->error);
    task->waiting = false;
}

static void record_member(Batch *batch, const char *path, const LwCurvePoint *point)
{
    g_autofree char *absolute = lw_path_dup_real(path);
    void *task;
    if (g_hash_table_lookup_extended(batch->listed, absolute, NULL, &task)) {
        if (task)
            record_as_input(batch, task, point);
        return;
    }
    g_hash_table_insert(batch->listed, g_steal_pointer(&absolute), NULL);
    const char *root = batch->options.replay_root;
    g_autofree char *folder = root ? lw_claim_replay_folder(root, path, batch->folder_names) : NULL;
    g_autoptr(GError) unsaved = NULL;
    record(batch, batch->next_place++, lw_subject_of_point(point, path), folder, &unsaved);
    if (point->error || unsaved)
        lw_complain("%s", (point->error ? point->error : unsaved)->message);
}

static bool judge_campaign(Batch *batch, const LwInputFile *input, GError **error)
{
    LwBalanceOptions options = batch->call->balance;
    options.drop_replays = !batch->options.replay_root && !batch->options.players;
    g_autoptr(LwCurve) curve = lw_validate_campaign(input->campaign, batch->call->effort, &options, error);
    if (!curve)
        return false;
    for (int i = 0; i < curve->count; i++) {
        g_autofree char *path = lw_input_dup_member_path(input, i);
        record_member(batch, path, &curve->points[i]);
    }
    for (guint i = 0; i < batch->reports->len; i++)
        lw_report_add_curve(batch->reports->pdata[i], input->path, input->campaign, curve);
    return true;
}

static bool judge_waiting(Batch *batch, GError **error)
{
    const LwWork *work = &batch->call->work;
    int waiting = 0;
    for (guint i = 0; i < batch->inputs->len; i++)
        waiting += batch->tasks[i].waiting;
    /* With enough missions each gets a core to itself; with few, each gets all the cores in turn. */
    bool many = waiting >= 2 * (work->jobs > 0 ? work->jobs : (int)g_get_num_processors());
    LwWork on_all = *work;
    on_all.jobs = many ? work->jobs : 1;
    batch->work_on_each = many ? lw_work_nested(work) : *work;
    lw_work_for_each(&on_all, many ? _("Validating missions") : NULL, (int)batch->inputs->len, judge_input,
                     batch);
    return !g_cancellable_set_error_if_cancelled(work->cancellable, error);
}

/* Campaigns go first, since they judge most of the missions beside them. */
static bool judge_all(Batch *batch, GError **error)
{
    int count = batch->next_place = (int)batch->inputs->len;
    LwInputFile *inputs = &g_array_index(batch->inputs, LwInputFile, 0);
    const char *root = batch->options.replay_root;
    for (int i = 0; i < count; i++) {
        g_hash_table_insert(batch->listed, lw_path_dup_real(inputs[i].path), &batch->tasks[i]);
        if (root)
            batch->tasks[i].replay_folder = lw_claim_replay_folder(root, inputs[i].path, batch->folder_names);
    }
    lw_work_for_each(&batch->call->work, NULL, count, sort_input, batch);
    for (int i = 0; i < count; i++)
        if (inputs[i].campaign && !judge_campaign(batch, &inputs[i], error))
            return false;
    if (!judge_waiting(batch, error))
        return false;
    for (int i = 0; i < count; i++)
        if (inputs[i].error)
            lw_complain("%s", inputs[i].error->message);
    return true;
}

/* A report that went to a file leaves the terminal, or the build's log, to say how it came out. */
static void announce(const LwCall *call, const char *output, const LwReport *report, GError **error)
{
    if (!lw_output_is_file(output) || lw_prints_product(call))
        return;
    g_autofree char *tally = lw_report_dup_tally_text(report);
    g_autoptr(GString) line = g_string_new(NULL);
    lw_append_line(line, "%s: %s", output, tally);
    g_autofree char *changes = lw_report_dup_changes_text(report);
    if (g_str_equal(output, call->outputs[call->output_count - 1].path))
        g_string_append(line, changes);
    lw_print(line->str, error);
}

static LwExit judge_and_write(const LwCall *call, LwBatchOptions options, const LwBaseline *baseline,
                              const GArray *outputs, GError **error)
{
    g_autoptr(GArray) inputs = lw_gather_inputs(call->paths, call->path_count);
    g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func((GDestroyNotify)lw_report_free);
    for (guint i = 0; i < outputs->len; i++) {
        g_ptr_array_add(reports, lw_report_new(g_array_index(outputs, LwOutput, i).format));
        lw_report_set_baseline(reports->pdata[i], baseline, options.fail_on_change);
    }
    g_autoptr(GArray) tasks = g_array_set_size(g_array_new(false, true, sizeof(Task)), inputs->len);
    g_array_set_clear_func(tasks, task_clear);
    g_autoptr(GHashTable) folder_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Batch batch = {.call = call,
                   .options = options,
                   .inputs = inputs,
                   .reports = reports,
                   .tasks = &g_array_index(tasks, Task, 0),
                   .folder_names = folder_names,
                   .listed = listed};
    if (!judge_all(&batch, error))
        return LW_EXIT_UNUSABLE;

    LwTally tally = lw_report_get_tally(reports->pdata[0]);
    if (tally.passed + tally.failed + tally.unusable == 0)
        return lw_refuse(error, _("No mission was found in %s."), call->paths[0]);
    for (guint i = 0; !*error && i < outputs->len; i++) {
        LwOutput output = g_array_index(outputs, LwOutput, i);
        /* A page that only repeats an error is not worth the last good one. */
        if (output.format == LW_REPORT_HTML && tally.passed + tally.failed == 0)
            continue;
        g_autofree char *text = lw_report_finish(reports->pdata[i]);
        if (!g_cancellable_set_error_if_cancelled(call->work.cancellable, error) &&
            lw_write_output(output.path, text, -1, error))
            announce(call, output.path, reports->pdata[i], error);
    }
    if (*error || tally.unusable)
        return LW_EXIT_UNUSABLE;
    tally = lw_report_get_tally(reports->pdata[0]);
    /* A guard that compared nothing could never fail. */
    if (options.fail_on_change && tally.compared == 0)
        return lw_refuse(error, _("%s has none of these missions, so nothing was compared."),
                         options.baseline);
    return tally.failed || tally.changed ? LW_EXIT_FAILED : LW_EXIT_PASSED;
}

/* A verdict's sentences are made once, in one language. So where people read another language than programs
 * do, each kind of output gets a run of its own, unless an input is a pipe and cannot be read again. */
static bool needs_two_runs(const LwCall *call)
{
    lw_use_language_of(LW_REPORT_TEXT);
    bool again = !g_str_equal(lw_passed_label(true), "Passed");
    for (int i = 0; again && i < call->path_count; i++)
        again = g_file_test(call->paths[i], G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR);
    return again;
}

LwExit lw_run_batch(const LwCall *call, LwBatchOptions options, GError **error)
{
    if (options.fail_on_change && !options.baseline)
        return lw_refuse(error, _("--fail-on-change needs --baseline."));
    g_autoptr(GArray) for_people = g_array_new(false, false, sizeof(LwOutput));
    g_autoptr(GArray) for_programs = g_array_new(false, false, sizeof(LwOutput));
    for (const LwOutput *output = call->outputs; output < call->outputs + call->output_count; output++) {
        /* Only a JSON report can take the place of its own baseline, and not of a guard, which would then
         * pass. */
        if (options.baseline && (output->format != LW_REPORT_JSON || options.fail_on_change) &&
            !lw_guard_input(call, output->path, options.baseline, error))
            return LW_EXIT_UNUSABLE;
        g_array_append_vals(lw_format_is_for_programs(output->format) ? for_programs : for_people, output, 1);
    }
    g_autoptr(LwBaseline) baseline = options.baseline ? lw_baseline_load(options.baseline, error) : NULL;
    if (options.baseline && !baseline)
        return LW_EXIT_UNUSABLE;
    if (baseline)
        lw_baseline_set_judging(baseline, call->effort, call->work);
    options.with_difficulty |= baseline && lw_baseline_has_difficulty(baseline);

    if (for_programs->len == 0)
        return judge_and_write(call, options, baseline, for_people, error);
    if (for_people->len > 0 && needs_two_runs(call))
        judge_and_write(call, options, baseline, for_people, error);
    else
        g_array_append_vals(for_programs, for_people->data, for_people->len);
    if (*error)
        return LW_EXIT_UNUSABLE;
    lw_use_language_of(LW_REPORT_JSON);
    return judge_and_write(call, options, baseline, for_programs, error);
}

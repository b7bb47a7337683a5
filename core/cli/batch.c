#include "batch.h"

#include "inputs.h"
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
    LwReport *report;
    LwWork work_on_each;
    Task *tasks; /* one for each input */
    GHashTable *folder_names;
    GHashTable *listed; /* maps the absolute path of each mission in the report to its Task, if it has one */
    int next_place;
} Batch;

/* Writes the replays and adds the mission to the report. Sets `error` unless the subject has one already. */
static void record(const Batch *batch, int place, LwSubject subject, const char *replay_folder,
                   GError **error)
{
    g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (LwPilotKind pilot = 0; replay_folder && !subject.error && pilot < LW_PILOT_COUNT; pilot++) {
        GPtrArray *paths = lw_save_replays(replay_folder, subject.validation, pilot, error);
        if (paths)
            g_ptr_array_add(sets, paths);
        subject.replay_files[pilot] = paths;
        subject.error = *error;
    }
    if (batch->call->format == LW_REPORT_CSV && subject.mission)
        lw_warn_of_unknown_keys(subject.file, subject.mission);
    bool alone = batch->inputs->len == 1 && place == 0;
    subject.brief = !batch->options.detailed && !alone;
    lw_report_add(batch->report, place, &subject);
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
    if (!task->waiting && !input->campaign)
        lw_report_skip(batch->report, input->path);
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
                         .balance = balance};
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
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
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
    options.drop_replays = !batch->options.replay_root;
    g_autoptr(LwCurve) curve = lw_validate_campaign(input->campaign, batch->call->effort, &options, error);
    if (!curve)
        return false;
    for (int i = 0; i < curve->count; i++) {
        g_autofree char *path = lw_input_dup_member_path(input, i);
        record_member(batch, path, &curve->points[i]);
    }
    lw_report_add_curve(batch->report, input->path, input->campaign, curve);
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
        g_hash_table_insert(batch->listed, g_canonicalize_filename(inputs[i].path, NULL), &batch->tasks[i]);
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
static void announce(const char *output, const LwReport *report, GError **error)
{
    if (!lw_output_is_file(output))
        return;
    g_autofree char *tally = lw_report_dup_tally_text(report);
    g_autoptr(GString) line = g_string_new(NULL);
    lw_append_line(line, "%s: %s", output, tally);
    lw_print(line->str, error);
}

LwExit lw_run_batch(const LwCall *call, LwBatchOptions options, GError **error)
{
    /* Only a JSON report can take the place of its own baseline. */
    if (!lw_guard_missions(call, call->output, error) ||
        (options.baseline && call->format != LW_REPORT_JSON &&
         !lw_guard_input(call->output, options.baseline, error)))
        return LW_EXIT_UNUSABLE;
    g_autoptr(LwBaseline) baseline = options.baseline ? lw_baseline_load(options.baseline, error) : NULL;
    if (options.baseline && !baseline)
        return LW_EXIT_UNUSABLE;
    options.with_difficulty |= baseline && lw_baseline_has_difficulty(baseline);

    g_autoptr(GArray) inputs = lw_gather_inputs(call);
    g_autoptr(LwReport) report = lw_report_new(call->format);
    g_autoptr(GArray) tasks = g_array_set_size(g_array_new(false, true, sizeof(Task)), inputs->len);
    g_array_set_clear_func(tasks, task_clear);
    g_autoptr(GHashTable) folder_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Batch batch = {.call = call,
                   .options = options,
                   .inputs = inputs,
                   .report = report,
                   .tasks = &g_array_index(tasks, Task, 0),
                   .folder_names = folder_names,
                   .listed = listed};
    if (!judge_all(&batch, error))
        return LW_EXIT_UNUSABLE;

    LwTally tally = lw_report_get_tally(report);
    if (tally.passed + tally.failed + tally.unusable == 0)
        return lw_refuse(error, _("No mission was found in %s."), call->paths[0]);
    /* A page that only repeats an error is not worth the last good one. */
    if (call->format == LW_REPORT_HTML && tally.passed + tally.failed == 0)
        return LW_EXIT_UNUSABLE;
    lw_report_set_baseline(report, baseline);
    g_autofree char *text = lw_report_finish(report);
    if (lw_write_output(call->output, text, -1, error))
        announce(call->output, report, error);
    return tally.unusable ? LW_EXIT_UNUSABLE : tally.failed ? LW_EXIT_FAILED : LW_EXIT_PASSED;
}

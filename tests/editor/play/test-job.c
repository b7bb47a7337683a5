#include "common/job.h"

#include <stdatomic.h>

typedef struct {
    atomic_bool started, may_finish;
    atomic_int inputs_freed, results_freed;
    int answers;
    bool failed;
} Probe;

static void *work_until_told(void *input, const LwWork *work, G_GNUC_UNUSED GError **error)
{
    Probe *probe = input;
    lw_work_report(work, "Flying", 0.5);
    probe->started = true;
    while (!probe->may_finish && !lw_work_is_cancelled(work))
        g_usleep(200);
    return probe;
}

static void *fail(G_GNUC_UNUSED void *input, G_GNUC_UNUSED const LwWork *work, GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, "no");
    return NULL;
}

static void note_answer(void *owner, void *result, const GError *error)
{
    Probe *probe = owner;
    probe->answers++;
    probe->failed = error != NULL;
    g_assert_true(result == (error ? NULL : probe));
}

static void note_input_freed(void *input)
{
    ((Probe *)input)->inputs_freed++;
}

static void note_result_freed(void *result)
{
    ((Probe *)result)->results_freed++;
}

static const LwJobKind patient = {work_until_told, note_answer, note_input_freed, note_result_freed};

#define WAIT_UNTIL(condition)                                                                                \
    while (!(condition))                                                                                     \
    g_main_context_iteration(NULL, false)

static double get_fraction(LwJob *job)
{
    double fraction;
    g_object_get(job, "fraction", &fraction, NULL);
    return fraction;
}

static void test_shows_progress_then_answers(void)
{
    Probe probe = {0};
    g_autoptr(LwJob) job = lw_job_new(&probe);
    lw_job_start(job, &patient, &probe);
    WAIT_UNTIL(get_fraction(job) == 0.5);
    g_autofree char *stage = NULL;
    g_object_get(job, "stage", &stage, NULL);
    g_assert_cmpstr(stage, ==, "Flying");
    g_assert_true(lw_job_is_running(job));

    probe.may_finish = true;
    WAIT_UNTIL(probe.inputs_freed == 1);
    g_assert_false(lw_job_is_running(job));
    g_assert_cmpint(probe.answers, ==, 1);
    g_assert_cmpint(probe.results_freed, ==, 0);
}

static void test_passes_on_an_error(void)
{
    static const LwJobKind failing = {fail, note_answer, note_input_freed, note_result_freed};
    Probe probe = {0};
    g_autoptr(LwJob) job = lw_job_new(&probe);
    lw_job_start(job, &failing, &probe);
    WAIT_UNTIL(probe.inputs_freed == 1);
    g_assert_true(probe.failed);
}

static void test_outlives_its_owner(void)
{
    Probe probe = {0};
    LwJob *job = lw_job_new(&probe);
    lw_job_start(job, &patient, &probe);
    WAIT_UNTIL(probe.started);
    g_object_unref(job);
    WAIT_UNTIL(probe.inputs_freed == 1 && probe.results_freed == 1);
    g_assert_cmpint(probe.answers, ==, 0);
}

static void test_only_the_latest_answers(void)
{
    Probe earlier = {0}, latest = {.may_finish = true};
    g_autoptr(LwJob) job = lw_job_new(&latest);
    lw_job_start(job, &patient, &earlier);
    WAIT_UNTIL(earlier.started);
    lw_job_start(job, &patient, &latest);
    WAIT_UNTIL(earlier.inputs_freed == 1 && earlier.results_freed == 1 && latest.inputs_freed == 1);
    g_assert_cmpint(latest.answers, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/job/shows-progress-then-answers", test_shows_progress_then_answers);
    g_test_add_func("/job/passes-on-an-error", test_passes_on_an_error);
    g_test_add_func("/job/outlives-its-owner", test_outlives_its_owner);
    g_test_add_func("/job/only-the-latest-answers", test_only_the_latest_answers);
    return g_test_run();
}

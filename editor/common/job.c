#include "job.h"

#include "base/process.h"

enum { PROGRESS_POLL_MS = 100 };

/* All that the worker touches, so that it can outlive the job and its owner. */
typedef struct {
    const LwJobKind *kind;
    void *input;
    LwJob *job; /* main thread only; NULL once cancelled */
    GMutex lock;
    char *stage;
    double fraction;
} Attempt;

struct _LwJob {
    GObject parent_instance;
    void *owner;
    GTask *task;
    guint poll;
    char *stage;
    double fraction;
};

G_DEFINE_FINAL_TYPE(LwJob, lw_job, G_TYPE_OBJECT)

enum { PROP_RUNNING = 1, PROP_STAGE, PROP_FRACTION, PROP_COUNT };
static GParamSpec *properties[PROP_COUNT];
static guint cancelled_signal;

static void attempt_free(void *data)
{
    Attempt *attempt = data;
    attempt->kind->free_input(attempt->input);
    g_mutex_clear(&attempt->lock);
    g_free(attempt->stage);
    g_free(attempt);
}

static void note_progress(const char *stage, double fraction, void *data)
{
    Attempt *attempt = data;
    g_mutex_lock(&attempt->lock);
    attempt->fraction = fraction;
    if (g_strcmp0(stage, attempt->stage) != 0) {
        g_free(attempt->stage);
        attempt->stage = g_strdup(stage);
    }
    g_mutex_unlock(&attempt->lock);
}

static void set_progress(LwJob *self, const char *stage, double fraction)
{
    g_free(self->stage);
    self->stage = g_strdup(stage ? stage : "");
    self->fraction = CLAMP(fraction, 0, 1);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STAGE]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FRACTION]);
}

static gboolean poll_progress(void *data)
{
    LwJob *self = data;
    Attempt *attempt = g_task_get_task_data(self->task);
    g_mutex_lock(&attempt->lock);
    g_autofree char *stage = g_strdup(attempt->stage);
    double fraction = attempt->fraction;
    g_mutex_unlock(&attempt->lock);
    set_progress(self, stage, fraction);
    return G_SOURCE_CONTINUE;
}

static void let_go_of_task(LwJob *self)
{
    Attempt *attempt = g_task_get_task_data(self->task);
    attempt->job = NULL;
    g_clear_handle_id(&self->poll, g_source_remove);
    g_clear_object(&self->task);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RUNNING]);
}

/* Takes the task. A thread cannot win its priority back, so it is not one of GTask's, which others share. */
static void *run_on_worker(void *data)
{
    g_autoptr(GTask) task = data;
    Attempt *attempt = g_task_get_task_data(task);
    if (g_task_return_error_if_cancelled(task))
        return NULL;
    lw_process_lower_thread_priority();
    LwWork work = {
        .cancellable = g_task_get_cancellable(task), .progress = note_progress, .progress_data = attempt};
    GError *error = NULL;
    void *result = attempt->kind->run(attempt->input, &work, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_pointer(task, result, result ? attempt->kind->free_result : NULL);
    return NULL;
}

static void on_finished(G_GNUC_UNUSED GObject *source, GAsyncResult *task, void *data)
{
    Attempt *attempt = data;
    if (!attempt->job)
        return;
    g_autoptr(LwJob) self = g_object_ref(attempt->job);
    g_autoptr(GError) error = NULL;
    void *result = g_task_propagate_pointer(G_TASK(task), &error);
    let_go_of_task(self);
    attempt->kind->done(self->owner, result, error);
}

void lw_job_start(LwJob *self, const LwJobKind *kind, void *input)
{
    g_object_freeze_notify(G_OBJECT(self));
    lw_job_cancel(self);
    Attempt *attempt = g_new(Attempt, 1);
    *attempt = (Attempt){.kind = kind, .input = input, .job = self};
    g_mutex_init(&attempt->lock);

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    self->task = g_task_new(NULL, cancellable, on_finished, attempt);
    g_task_set_task_data(self->task, attempt, attempt_free);
    g_thread_unref(g_thread_new("leeward-job", run_on_worker, g_object_ref(self->task)));
    self->poll = g_timeout_add(PROGRESS_POLL_MS, poll_progress, self);
    set_progress(self, NULL, 0);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RUNNING]);
    g_object_thaw_notify(G_OBJECT(self));
}

void lw_job_cancel(LwJob *self)
{
    if (!self->task)
        return;
    g_cancellable_cancel(g_task_get_cancellable(self->task));
    let_go_of_task(self);
    g_signal_emit(self, cancelled_signal, 0);
}

bool lw_job_is_running(LwJob *self)
{
    return self->task != NULL;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    LwJob *self = LW_JOB(object);
    switch (id) {
    case PROP_RUNNING:
        g_value_set_boolean(value, lw_job_is_running(self));
        break;
    case PROP_STAGE:
        g_value_set_string(value, self->stage);
        break;
    case PROP_FRACTION:
        g_value_set_double(value, self->fraction);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void dispose(GObject *object)
{
    LwJob *self = LW_JOB(object);
    lw_job_cancel(self);
    g_clear_pointer(&self->stage, g_free);
    G_OBJECT_CLASS(lw_job_parent_class)->dispose(object);
}

static void lw_job_class_init(LwJobClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->dispose = dispose;

    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    properties[PROP_RUNNING] = g_param_spec_boolean("running", NULL, NULL, false, flags);
    properties[PROP_STAGE] = g_param_spec_string("stage", NULL, NULL, "", flags);
    properties[PROP_FRACTION] = g_param_spec_double("fraction", NULL, NULL, 0, 1, 0, flags);
    g_object_class_install_properties(object_class, PROP_COUNT, properties);
    cancelled_signal =
        g_signal_new("cancelled", LW_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_job_init(LwJob *self)
{
    self->stage = g_strdup("");
}

LwJob *lw_job_new(void *owner)
{
    LwJob *self = g_object_new(LW_TYPE_JOB, NULL);
    self->owner = owner;
    return self;
}

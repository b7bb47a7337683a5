#include "file-queue.h"

#include <stdbool.h>

typedef struct {
    const LwFileTaskKind *kind;
    void *owner, *task;
    GError *error;
} Entry;

struct _LwFileQueue {
    GObject parent_instance;
    GQueue entries;            /* the head is running */
    GApplication *application; /* while it is held; or NULL */
    bool is_abandoned;
};

G_DEFINE_FINAL_TYPE(LwFileQueue, lw_file_queue, G_TYPE_OBJECT)

static void run_head(LwFileQueue *self);

static void begin_work(LwFileQueue *self)
{
    g_object_ref(self);
    self->application = g_application_get_default();
    if (self->application) {
        g_application_hold(g_object_ref(self->application));
        g_application_mark_busy(self->application);
    }
}

static void end_work(LwFileQueue *self)
{
    if (self->application) {
        g_application_unmark_busy(self->application);
        g_application_release(self->application);
    }
    g_clear_object(&self->application);
    g_object_unref(self);
}

static void run_on_worker(GTask *task, G_GNUC_UNUSED void *source, void *data,
                          G_GNUC_UNUSED GCancellable *cancellable)
{
    Entry *entry = data;
    entry->kind->run(entry->task, &entry->error);
    g_task_return_boolean(task, true);
}

static void on_finished(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result, void *data)
{
    LwFileQueue *self = data;
    Entry *entry = g_queue_peek_head(&self->entries);
    if (!self->is_abandoned)
        entry->kind->done(entry->owner, entry->task, entry->error);
    entry->kind->free_task(entry->task);
    g_clear_error(&entry->error);
    g_free(g_queue_pop_head(&self->entries));
    if (self->entries.length > 0)
        run_head(self);
    else
        end_work(self);
}

static void run_head(LwFileQueue *self)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, self);
    g_task_set_task_data(task, g_queue_peek_head(&self->entries), NULL);
    g_task_run_in_thread(task, run_on_worker);
}

void lw_file_queue_push(LwFileQueue *self, const LwFileTaskKind *kind, void *owner, void *task)
{
    g_queue_push_tail(&self->entries, g_memdup2(&(Entry){kind, owner, task, NULL}, sizeof(Entry)));
    if (self->entries.length == 1) {
        begin_work(self);
        run_head(self);
    }
}

void lw_file_queue_abandon(LwFileQueue *self)
{
    self->is_abandoned = true;
}

void lw_file_queue_drain(LwFileQueue *self)
{
    while (self->entries.length > 0)
        g_main_context_iteration(NULL, true);
}

static void lw_file_queue_class_init(G_GNUC_UNUSED LwFileQueueClass *class)
{
}

static void lw_file_queue_init(LwFileQueue *self)
{
    g_queue_init(&self->entries);
}

LwFileQueue *lw_file_queue_new(void)
{
    return g_object_new(LW_TYPE_FILE_QUEUE, NULL);
}

/* Reading and writing files away from the UI thread, one task at a time, in the order asked. A task is never
 * cancelled: the application counts as busy, and stays, until the last is done. */
#pragma once

#include <gio/gio.h>

typedef struct {
    /* On a worker. It may use nothing but `task`, and leaves its results there. */
    void (*run)(void *task, GError **error);
    /* On the main thread, before the next task runs. */
    void (*done)(void *owner, void *task, const GError *error);
    GDestroyNotify free_task;
} LwFileTaskKind;

#define LW_TYPE_FILE_QUEUE (lw_file_queue_get_type())
G_DECLARE_FINAL_TYPE(LwFileQueue, lw_file_queue, LW, FILE_QUEUE, GObject)

LwFileQueue *lw_file_queue_new(void);
/* Takes `task`. `owner` must last until the task is done, or the queue is abandoned. */
void lw_file_queue_push(LwFileQueue *self, const LwFileTaskKind *kind, void *owner, void *task);
/* The tasks still run, but nobody hears of them. */
void lw_file_queue_abandon(LwFileQueue *self);
/* For tests and benchmarks: runs the main loop until it is empty. */
void lw_file_queue_drain(LwFileQueue *self);

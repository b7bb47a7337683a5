#include "work.h"

#include <stdatomic.h>

typedef struct {
    const LwWork *work;
    const char *stage;
    int count;
    LwWorkFunc func;
    void *data;
    atomic_int next, done;
} Batch;

static void *take_turns(void *data)
{
    Batch *batch = data;
    for (int index; (index = batch->next++) < batch->count && !lw_work_is_cancelled(batch->work);) {
        batch->func(index, batch->data);
        if (batch->stage)
            lw_work_report(batch->work, batch->stage, (double)++batch->done / batch->count);
    }
    return NULL;
}

bool lw_work_for_each(const LwWork *work, const char *stage, int count, LwWorkFunc func, void *data)
{
    Batch batch = {.work = work, .stage = stage, .count = count, .func = func, .data = data};
    int threads = MIN(count, work->jobs > 0 ? work->jobs : (int)g_get_num_processors());
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (int i = 1; i < threads; i++)
        g_ptr_array_add(others, g_thread_new("leeward-work", take_turns, &batch));
    take_turns(&batch);
    for (guint i = 0; i < others->len; i++)
        g_thread_join(others->pdata[i]);
    return !lw_work_is_cancelled(work);
}

bool lw_work_is_cancelled(const LwWork *work)
{
    return g_cancellable_is_cancelled(work->cancellable);
}

void lw_work_report(const LwWork *work, const char *stage, double fraction)
{
    if (work->progress)
        work->progress(stage, fraction, work->progress_data);
}

LwWork lw_work_nested(const LwWork *work)
{
    return (LwWork){.jobs = 1, .cancellable = work->cancellable};
}

/* How a long job runs: on how many threads, who can stop it, and who hears of its progress. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* `stage` is translated. May be called from any thread, and from several at once. */
typedef void (*LwProgressFunc)(const char *stage, double fraction, void *data);

/* All zeroes is valid. No result may depend on `jobs`. */
typedef struct {
    int jobs; /* 0 for every core */
    GCancellable *cancellable;
    LwProgressFunc progress;
    void *progress_data;
} LwWork;

typedef void (*LwWorkFunc)(int index, void *data);

/* Calls `func` for each index below `count`, in no set order, and skips the rest once cancelled. Reports
 * progress under `stage`, unless that is NULL. Returns false if it was cancelled. */
bool lw_work_for_each(const LwWork *work, const char *stage, int count, LwWorkFunc func, void *data);
bool lw_work_is_cancelled(const LwWork *work);
void lw_work_report(const LwWork *work, const char *stage, double fraction);
/* For a job within lw_work_for_each(): one thread, no progress, stopped with the whole. */
LwWork lw_work_nested(const LwWork *work);

/* One piece of long work at a time, with its progress as properties. Its threads give way to the window's,
 * so that frames stay quick while every core is busy. */
#pragma once

#include "base/work.h"

#define LW_TYPE_JOB (lw_job_get_type())
G_DECLARE_FINAL_TYPE(LwJob, lw_job, LW, JOB, GObject)

typedef struct {
    /* On the worker. It may use nothing but `input`. Returns NULL with `error` set if it fails. */
    void *(*run)(void *input, const LwWork *work, GError **error);
    /* On the main thread, unless the job was cancelled. Takes `result`, which is NULL if there is an error.
     */
    void (*done)(void *owner, void *result, const GError *error);
    /* On either thread, whichever lets go last. */
    GDestroyNotify free_input, free_result;
} LwJobKind;

/* Properties: "running", "stage" and "fraction". Emits "cancelled" when work is dropped. The owner must
 * cancel the job before it goes away. */
LwJob *lw_job_new(void *owner);

/* Cancels whatever was running, and takes `input`. */
void lw_job_start(LwJob *self, const LwJobKind *kind, void *input);
/* Returns at once. The worker winds down by itself, and its result is dropped. */
void lw_job_cancel(LwJob *self);
bool lw_job_is_running(LwJob *self);

/* A job's stage and progress, shown while it runs. */
#pragma once

#include "job.h"

#include <gtk/gtk.h>

#define LW_TYPE_JOB_BAR (lw_job_bar_get_type())
G_DECLARE_FINAL_TYPE(LwJobBar, lw_job_bar, LW, JOB_BAR, GtkBox)

/* Call once. The bar's button cancels `job`. */
void lw_job_bar_watch(LwJobBar *self, LwJob *job);

/* The model players' figures, a column for each skill. */
#pragma once

#include "balance/balance.h"

#include <gtk/gtk.h>

typedef void (*LwWatchRunFunc)(void *data, const LwHumanRun *run);

/* A figure for which the balance has a run is a button that calls `watch`. `balance` must outlast them. */
void lw_skill_table_fill(GtkGrid *table, const LwBalance *balance, LwWatchRunFunc watch, void *data);
/* The same for the medal times, a column for each. */
void lw_medal_table_fill(GtkGrid *table, const LwMedals *medals, LwWatchRunFunc watch, void *data);

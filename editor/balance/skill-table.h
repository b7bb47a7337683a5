/* The human-like pilots' figures, a column for each skill. */
#pragma once

#include "balance/balance.h"

#include <gtk/gtk.h>

void lw_skill_table_fill(GtkGrid *table, const LwBalance *balance);

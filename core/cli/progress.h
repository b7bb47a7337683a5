/* Long work as seen from a terminal: a bar on standard error, and Ctrl-C to stop it. */
#pragma once

#include "base/work.h"

/* Call it once, before any thread is started. The bar shows only on a terminal, and only if the work lasts.
 */
LwWork lw_progress_begin(int jobs);
/* Wipes the bar, so that something else can be printed. */
void lw_progress_clear(void);

/* What the programs need of the system. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Call once, before any other thread starts. Ctrl-C then cancels the result, which lasts as long as the
 * process. Work that cannot be cancelled, such as reading from a pipe, gets a second's grace. */
GCancellable *lw_process_catch_interrupt(void);
/* Makes a write past the limit on a file's size fail like any other, so that it is cleaned up after. */
void lw_process_survive_size_limit(void);
bool lw_process_has_error_terminal(void);
/* From now on the calling thread, and those that it starts, give way to the process's other threads. */
void lw_process_lower_thread_priority(void);

/* Says when a file may have changed. It reads nothing: that is for its owner's LwFileQueue. It misses what is
 * written from another machine or behind a link, so owners also look when their window is activated. */
#pragma once

#include <gio/gio.h>

typedef struct LwFileWatch LwFileWatch;

/* `touched` is called when the file has been written, made or deleted. */
LwFileWatch *lw_file_watch_new(GFile *file, void (*touched)(void *data), void *data);
void lw_file_watch_free(LwFileWatch *self);

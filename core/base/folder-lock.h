/* A folder that one process has to itself. The system lets go if the process dies. */
#pragma once

#include <glib.h>

typedef struct LwFolderLock LwFolderLock;

/* Does not wait: NULL, with errno set, if someone else holds it or it cannot be opened. */
LwFolderLock *lw_folder_lock_new(const char *path);
void lw_folder_lock_free(LwFolderLock *lock);

#include "folder-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

struct LwFolderLock {
    int descriptor;
};

LwFolderLock *lw_folder_lock_new(const char *path)
{
    LwFolderLock lock = {g_open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0)};
    if (lock.descriptor < 0)
        return NULL;
    if (flock(lock.descriptor, LOCK_EX | LOCK_NB) == 0)
        return g_memdup2(&lock, sizeof lock);
    int cause = errno;
    g_close(lock.descriptor, NULL);
    errno = cause;
    return NULL;
}

void lw_folder_lock_free(LwFolderLock *lock)
{
    g_close(lock->descriptor, NULL);
    g_free(lock);
}

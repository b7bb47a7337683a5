/* A mutex that ThreadSanitizer can see, which a GMutex is not. */
#pragma once

#include <pthread.h>

typedef pthread_mutex_t LwLock;

/* It needs no clearing. */
#define LW_LOCK_INIT PTHREAD_MUTEX_INITIALIZER

static inline void lw_lock(LwLock *lock)
{
    pthread_mutex_lock(lock);
}

static inline void lw_unlock(LwLock *lock)
{
    pthread_mutex_unlock(lock);
}

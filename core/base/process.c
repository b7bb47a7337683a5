#include "process.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static sigset_t interruption(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    return signals;
}

/* Cancelling takes locks, so it cannot be done in a signal handler. */
static void *await_interruption(void *interrupted)
{
    sigset_t signals = interruption();
    int received;
    sigwait(&signals, &received);
    g_cancellable_cancel(interrupted);
    g_usleep(G_USEC_PER_SEC);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    raise(SIGINT);
    return NULL;
}

GCancellable *lw_process_catch_interrupt(void)
{
    static GCancellable *interrupted;
    sigset_t signals = interruption();
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    interrupted = g_cancellable_new();
    g_thread_unref(g_thread_new("leeward-signals", await_interruption, interrupted));
    return interrupted;
}

void lw_process_survive_size_limit(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

bool lw_process_has_error_terminal(void)
{
    return isatty(STDERR_FILENO);
}

void lw_process_lower_thread_priority(void)
{
    /* On a busy core that leaves it a tenth of what another thread gets. Linux keeps a priority for each. */
    enum { LOWER_BY = 10 };
    id_t thread = (id_t)gettid();
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + LOWER_BY);
}

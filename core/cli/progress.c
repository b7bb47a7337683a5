#include "progress.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_CELLS = 24 };
static const gint64 first_delay = 400 * G_TIME_SPAN_MILLISECOND, redraw_delay = 100 * G_TIME_SPAN_MILLISECOND;

G_LOCK_DEFINE_STATIC(bar);
static gint64 next_redraw;
static bool bar_shows;
static GCancellable *interrupted;

static void draw_bar(const char *stage, double fraction, G_GNUC_UNUSED void *data)
{
    G_LOCK(bar);
    gint64 now = g_get_monotonic_time();
    if (now >= next_redraw) {
        char cells[BAR_CELLS + 1] = "";
        fraction = CLAMP(fraction, 0, 1);
        for (int i = 0; i < BAR_CELLS; i++)
            cells[i] = i < (int)(fraction * BAR_CELLS) ? '#' : '.';
        fprintf(stderr, "\r[%s] %3d%% %s\033[K", cells, (int)(fraction * 100), stage);
        next_redraw = now + redraw_delay;
        bar_shows = true;
    }
    G_UNLOCK(bar);
}

void lw_progress_clear(void)
{
    G_LOCK(bar);
    if (bar_shows)
        fputs("\r\033[K", stderr);
    bar_shows = false;
    G_UNLOCK(bar);
}

static sigset_t interruption(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    return signals;
}

/* Cancelling takes locks, so it cannot be done in a signal handler. Work that cannot be cancelled, such as
 * reading from a pipe, gets a second's grace. */
static void *await_interruption(G_GNUC_UNUSED void *data)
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

LwWork lw_progress_begin(int jobs)
{
    sigset_t signals = interruption();
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    interrupted = g_cancellable_new();
    g_thread_unref(g_thread_new("leeward-signals", await_interruption, NULL));
    next_redraw = g_get_monotonic_time() + first_delay;
    return (LwWork){
        .jobs = jobs, .cancellable = interrupted, .progress = isatty(STDERR_FILENO) ? draw_bar : NULL};
}

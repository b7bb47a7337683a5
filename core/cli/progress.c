#include "progress.h"

#include "base/process.h"

#include <stdio.h>

enum { BAR_CELLS = 24 };
static const gint64 first_delay = 400 * G_TIME_SPAN_MILLISECOND, redraw_delay = 100 * G_TIME_SPAN_MILLISECOND;

G_LOCK_DEFINE_STATIC(bar);
static gint64 next_redraw;
static bool bar_shows;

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

LwWork lw_progress_begin(int jobs)
{
    next_redraw = g_get_monotonic_time() + first_delay;
    return (LwWork){.jobs = jobs,
                    .cancellable = lw_process_catch_interrupt(),
                    .progress = lw_process_has_error_terminal() ? draw_bar : NULL};
}

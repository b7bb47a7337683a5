#include "file-watch.h"

struct LwFileWatch {
    GFileMonitor *monitor; /* NULL where the system cannot watch */
    void (*touched)(void *data);
    void *data;
};

static void on_event(const LwFileWatch *self, G_GNUC_UNUSED GFile *file, G_GNUC_UNUSED GFile *other,
                     GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
        self->touched(self->data);
}

LwFileWatch *lw_file_watch_new(GFile *file, void (*touched)(void *data), void *data)
{
    LwFileWatch *self = g_new(LwFileWatch, 1);
    *self = (LwFileWatch){g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL), touched, data};
    if (self->monitor)
        g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(on_event), self);
    return self;
}

void lw_file_watch_free(LwFileWatch *self)
{
    if (self->monitor) {
        g_signal_handlers_disconnect_by_data(self->monitor, self);
        g_file_monitor_cancel(self->monitor);
        g_object_unref(self->monitor);
    }
    g_free(self);
}

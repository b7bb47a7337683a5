/* Notices when someone else changes the open file. */
#include "document/storage.h"
#include "window-private.h"

#include <glib/gi18n.h>

static void check_file(LwWindow *self)
{
    if (!self->watched)
        return;
    g_autofree char *stamp = lw_storage_dup_stamp(self->watched);
    bool is_gone = !stamp;
    if (is_gone)
        stamp = g_strdup("");
    if (g_strcmp0(stamp, self->stamp) == 0) {
        g_clear_pointer(&self->noticed_stamp, g_free);
        gtk_revealer_set_reveal_child(self->notice, false);
    } else if (g_strcmp0(stamp, self->noticed_stamp) != 0) {
        g_free(self->noticed_stamp);
        self->noticed_stamp = g_steal_pointer(&stamp);
        gtk_label_set_label(self->notice_text,
                            is_gone ? _("The file has been moved or deleted. Save to keep this mission.")
                                    : _("Someone else has changed this file."));
        gtk_widget_set_visible(self->reload_button, !is_gone);
        gtk_revealer_set_reveal_child(self->notice, true);
        if (is_gone)
            lw_document_mark_unsaved(self->document);
    }
}

static void on_file_event(LwWindow *self, G_GNUC_UNUSED GFile *file, G_GNUC_UNUSED GFile *other,
                          GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
        check_file(self);
}

/* A monitor misses changes made on another machine, or behind a link. */
static void on_activated(LwWindow *self)
{
    if (gtk_window_is_active(GTK_WINDOW(self)))
        check_file(self);
}

void lw_window_stop_watch(LwWindow *self)
{
    if (self->monitor) {
        g_signal_handlers_disconnect_by_data(self->monitor, self);
        g_file_monitor_cancel(self->monitor);
    }
    g_clear_object(&self->monitor);
    g_clear_object(&self->watched);
    g_clear_pointer(&self->noticed_stamp, g_free);
}

void lw_window_watch_afresh(LwWindow *self)
{
    GFile *file = lw_document_get_file(self->document);
    lw_window_stop_watch(self);
    gtk_revealer_set_reveal_child(self->notice, false);
    if (!file)
        return;
    self->watched = g_object_ref(file);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(on_file_event), self);
}

/* As an undo step, so that what was on screen can still be had. */
static void reload(void *data, G_GNUC_UNUSED int value)
{
    LwWindow *self = data;
    g_autoptr(GError) error = NULL;
    char *stamp = NULL;
    if (!self->watched)
        return;
    g_autoptr(LwMission) mission = lw_storage_read(self->watched, &stamp, &error);
    if (!mission) {
        lw_window_show_error(self, _("Could Not Open the File"), error->message);
        return;
    }
    g_free(self->stamp);
    self->stamp = stamp;
    lw_document_select(self->document, NULL, 0, LW_SELECT_REPLACE);
    lw_document_replace(self->document, _("Reload"), mission);
    lw_document_mark_saved(self->document, self->watched);
    lw_window_watch_afresh(self);
}

/* What is on screen is then nowhere on disk. */
static void keep_mine(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *data)
{
    gtk_revealer_set_reveal_child(LW_WINDOW(data)->notice, false);
    lw_document_mark_unsaved(LW_WINDOW(data)->document);
}

void lw_window_init_watch(LwWindow *self)
{
    static const LwCommand command = {"reload", N_("Reload from Disk"), NULL, LW_GROUP_FILE, .run = reload};
    static const GActionEntry keep = {.name = "keep-mine", .activate = keep_mine};
    lw_window_add_commands(self, &command, 1, self);
    g_action_map_add_action_entries(G_ACTION_MAP(self), &keep, 1, self);
    g_signal_connect_swapped(self->document, "loaded", G_CALLBACK(lw_window_watch_afresh), self);

    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activated), NULL);
}

/* Keeps a draft of unsaved work, and offers those that an earlier run left behind. */
#include "window-private.h"

#include <glib/gi18n.h>

enum { DRAFT_DELAY_MILLISECONDS = 500 };

static void write_draft(LwWindow *self)
{
    g_clear_handle_id(&self->draft_timeout, g_source_remove);
    lw_draft_store_write(self->draft, lw_document_get_before(self->document),
                         lw_document_get_file(self->document), self->stamp);
}

static gboolean on_timeout(void *data)
{
    LwWindow *self = data;
    self->draft_timeout = 0;
    write_draft(self);
    return G_SOURCE_REMOVE;
}

void lw_window_discard_draft(LwWindow *self)
{
    g_clear_handle_id(&self->draft_timeout, g_source_remove);
    lw_draft_store_discard(self->draft);
}

static void on_state_changed(LwWindow *self)
{
    if (!lw_document_is_modified(self->document))
        lw_window_discard_draft(self);
    else if (!self->draft_timeout)
        self->draft_timeout = g_timeout_add(DRAFT_DELAY_MILLISECONDS, on_timeout, self);
}

static void on_failed(LwWindow *self, const char *cause)
{
    g_autofree char *text = g_strdup_printf(_("No draft can be kept, so save often. %s"), cause);
    if (!self->draft_has_failed)
        lw_window_toast(self, text);
    self->draft_has_failed = true;
}

static void use_draft(LwWindow *self, LwDraftStore *draft)
{
    g_set_object(&self->draft, draft);
    g_signal_connect_object(draft, "failed", G_CALLBACK(on_failed), self, G_CONNECT_SWAPPED);
}

void lw_window_init_autosave(LwWindow *self)
{
    g_autoptr(LwDraftStore) draft = lw_draft_store_new();
    use_draft(self, draft);
    g_signal_connect_swapped(self->document, "state-changed", G_CALLBACK(on_state_changed), self);
}

void lw_window_stop_autosave(LwWindow *self)
{
    if (self->draft_timeout)
        write_draft(self);
    g_clear_object(&self->draft);
}

static void restore(LwWindow *self, LwDraftStore *draft)
{
    g_auto(LwDraftContents) contents = {0};
    g_autoptr(GError) error = NULL;
    if (!lw_draft_store_read(draft, &contents, &error)) {
        lw_window_show_error(self, _("Could Not Restore the Draft"), error->message);
        return;
    }

    /* A window that holds other work keeps it. */
    GFile *open = lw_document_get_file(self->document);
    if (lw_document_is_modified(self->document) ||
        (open && !(contents.file && g_file_equal(open, contents.file)))) {
        GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
        g_action_group_activate_action(G_ACTION_GROUP(application), "new-window", NULL);
        self = LW_WINDOW(gtk_application_get_windows(application)->data);
    }
    use_draft(self, draft);
    g_free(self->stamp);
    self->stamp = g_steal_pointer(&contents.stamp);
    lw_document_load(self->document, g_steal_pointer(&contents.mission), contents.file, true);
}

static void on_offer_answered(LwWindow *self, const char *response, GObject *dialog)
{
    g_autoptr(LwDraftStore) draft = g_object_steal_data(dialog, "draft");
    if (g_str_equal(response, "restore"))
        restore(self, draft);
    else if (g_str_equal(response, "discard"))
        lw_draft_store_discard(draft);
}

static char *dup_offer_text(LwDraftStore *draft)
{
    g_auto(LwDraftContents) contents = {0};
    g_autoptr(GError) error = NULL;
    if (!lw_draft_store_read(draft, &contents, &error))
        return g_strdup_printf(_("A draft was left behind, but it cannot be read. %s"), error->message);
    g_autofree char *path = contents.file ? g_file_get_parse_name(contents.file) : NULL;
    g_autofree char *when = g_date_time_format(contents.written, "%F %R");
    const char *name = *contents.mission->name ? contents.mission->name : path ? path : _("Untitled");
    return g_strdup_printf(_("Leeward stopped while “%s” had unsaved changes, last made at %s."), name, when);
}

void lw_window_offer_draft(LwWindow *self, LwDraftStore *draft)
{
    g_autofree char *text = dup_offer_text(draft);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), _("Restore Unsaved Work?"), text));
    adw_message_dialog_add_responses(dialog, "later", _("_Not Now"), "discard", _("_Discard"), "restore",
                                     _("_Restore"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "restore", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "restore");
    adw_message_dialog_set_close_response(dialog, "later");
    g_object_set_data_full(G_OBJECT(dialog), "draft", g_object_ref(draft), g_object_unref);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_offer_answered), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

#include "studio.h"

#include "mission/checks/checks.h"

#include <glib/gi18n.h>

void lw_studio_connect(LwStudio *studio, void *instance, const char *signal, GCallback handler, void *data)
{
    GClosure *closure = g_cclosure_new_swap(handler, data, NULL);
    g_object_watch_closure(studio->while_open, closure);
    g_signal_connect_closure(instance, signal, closure, false);
}

LwJob *lw_studio_new_job(LwStudio *studio, void *owner)
{
    LwJob *job = lw_job_new(owner);
    g_signal_connect_object(studio->window, "closing", G_CALLBACK(lw_job_cancel), job, G_CONNECT_SWAPPED);
    return job;
}

void lw_studio_present(LwStudio *studio, GtkWindow *dialog)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
    g_signal_connect_object(studio->window, "closing", G_CALLBACK(gtk_window_destroy), dialog,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(studio->document, "changed", G_CALLBACK(gtk_window_destroy), dialog,
                            G_CONNECT_SWAPPED);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(studio->window));
    gtk_window_set_modal(dialog, true);
    gtk_window_present(dialog);
}

AdwMessageDialog *lw_studio_new_question(LwStudio *studio, const char *heading, const char *body,
                                         const char *yes, AdwResponseAppearance appearance)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(studio->window), heading, body));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "yes", yes, NULL);
    adw_message_dialog_set_response_appearance(dialog, "yes", appearance);
    adw_message_dialog_set_default_response(dialog, appearance == ADW_RESPONSE_DESTRUCTIVE ? "close" : "yes");
    return dialog;
}

void lw_studio_enable(LwStudio *studio, const LwCommand *commands, guint count, bool enabled)
{
    for (guint i = 0; i < count; i++)
        lw_window_enable_command(studio->window, commands[i].name, enabled);
}

const LwMission *lw_studio_get_mission(LwStudio *studio)
{
    return lw_document_get_mission(studio->document);
}

LwWorld *lw_studio_compile(LwStudio *studio, const char *heading)
{
    g_autoptr(GError) error = NULL;
    if (lw_mission_require_sound(lw_studio_get_mission(studio), &error))
        return lw_mission_compile(lw_studio_get_mission(studio));
    lw_window_show_error(studio->window, heading, error->message);
    return NULL;
}

#include "window-private.h"

#include <glib/gi18n.h>

typedef struct {
    LwWindow *window;
    LwFileChosen chosen;
    void *data;
} Request;

void lw_window_stop_chooser(LwWindow *self)
{
    if (self->chooser)
        gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(self->chooser));
    g_clear_object(&self->chooser);
}

static void on_response(const Request *request, int response)
{
    Request answered = *request;
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(answered.window->chooser))
                                : NULL;
    lw_window_stop_chooser(answered.window);
    if (file && g_file_peek_path(file))
        answered.chosen(file, answered.data);
    else if (file)
        lw_window_toast(answered.window, _("Choose a file on this computer"));
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    for (; *patterns; patterns++)
        gtk_file_filter_add_pattern(filter, *patterns);
    gtk_file_chooser_add_filter(chooser, filter);
}

void lw_window_choose_file(LwWindow *self, const char *title, const char *suggested_name,
                           const char *const *patterns, LwFileChosen chosen, void *data)
{
    lw_window_stop_chooser(self);
    self->chooser = gtk_file_chooser_native_new(
        title, GTK_WINDOW(self), suggested_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
        NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(self->chooser);
    g_autofree char *filter_name = g_strjoinv(", ", (char **)patterns);
    add_filter(chooser, filter_name, patterns);
    add_filter(chooser, _("All Files"), (const char *[]){"*", NULL});

    GFile *open = lw_document_get_file(self->document);
    g_autoptr(GFile) folder = open ? g_file_get_parent(open) : NULL;
    if (folder && g_file_query_exists(folder, NULL))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (suggested_name)
        gtk_file_chooser_set_current_name(chooser, suggested_name);

    Request *request = g_new(Request, 1);
    *request = (Request){self, chosen, data};
    g_object_set_data_full(G_OBJECT(chooser), "request", request, g_free);
    g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_response), request);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), true);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

/* Asks for a file, and holds the one rule on what the editor may write over. */
#include "window-private.h"

#include <glib/gi18n.h>

typedef struct {
    LwWindow *window;
    LwFileChosen chosen;
    void *data;
    bool writes;
    LwContents contents;
    GFile *file; /* while it is checked */
} Request;

void lw_window_stop_chooser(LwWindow *self)
{
    if (self->chooser)
        gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(self->chooser));
    g_clear_object(&self->chooser);
}

/* The chooser has asked about replacing a file, which is enough only for one of the same kind. */
static void check_contents(void *task, GError **error)
{
    const Request *request = task;
    lw_check_overwrite(g_file_peek_path(request->file), (LwWrite){.replaces = request->contents}, error);
}

static void refuse(LwWindow *self, const GError *error)
{
    g_autofree char *text = g_strdup_printf(_("%s Choose another name."), error->message);
    lw_window_show_error(self, _("The File Was Not Written"), text);
}

static void on_checked(void *self, void *task, const GError *error)
{
    const Request *request = task;
    if (error)
        refuse(self, error);
    else
        request->chosen(request->file, request->data);
}

static void free_request(void *task)
{
    g_object_unref(((Request *)task)->file);
    g_free(task);
}

static bool check_not_in_use(LwWindow *self, GFile *file, LwContents contents, GError **error)
{
    if (!lw_window_has_file(self, file))
        return !self->hooks.check_target ||
               self->hooks.check_target(self->hooks.data, g_file_peek_path(file), error);
    if (contents == LW_CONTENTS_MISSION)
        return true;
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
    g_set_error(error, LW_ERROR, LW_ERROR_OVERWRITE, _("“%s” is the mission that you are working on."), name);
    return false;
}

static void check_target(Request request, GFile *file)
{
    static const LwFileTaskKind kind = {check_contents, on_checked, free_request};
    LwWindow *self = request.window;
    g_autoptr(GError) error = NULL;
    if (!check_not_in_use(self, file, request.contents, &error)) {
        refuse(self, error);
        return;
    }
    request.file = g_object_ref(file);
    lw_file_queue_push(self->files, &kind, self, g_memdup2(&request, sizeof request));
}

static void on_response(const Request *request, int response)
{
    Request answered = *request;
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(answered.window->chooser))
                                : NULL;
    lw_window_stop_chooser(answered.window);
    if (file && g_file_peek_path(file) && answered.writes)
        check_target(answered, file);
    else if (file && g_file_peek_path(file))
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

static void choose(Request asked, const char *title, const char *suggested_name, const char *const *patterns)
{
    LwWindow *self = asked.window;
    lw_window_stop_chooser(self);
    self->chooser = gtk_file_chooser_native_new(title, GTK_WINDOW(self),
                                                suggested_name ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                : !patterns    ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                               : GTK_FILE_CHOOSER_ACTION_OPEN,
                                                NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(self->chooser);
    if (patterns) {
        g_autofree char *filter_name = g_strjoinv(", ", (char **)patterns);
        add_filter(chooser, filter_name, patterns);
        add_filter(chooser, _("All Files"), (const char *[]){"*", NULL});
    }

    GFile *open = lw_document_get_file(self->document);
    g_autoptr(GFile) folder = open ? g_file_get_parent(open) : NULL;
    if (folder && g_file_query_exists(folder, NULL))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (suggested_name)
        gtk_file_chooser_set_current_name(chooser, suggested_name);

    Request *request = g_memdup2(&asked, sizeof asked);
    g_object_set_data_full(G_OBJECT(chooser), "request", request, g_free);
    g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_response), request);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), true);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void lw_window_choose_source(LwWindow *self, const char *title, const char *const *patterns,
                             LwFileChosen chosen, void *data)
{
    choose((Request){self, chosen, data, .writes = false}, title, NULL, patterns);
}

void lw_window_choose_target(LwWindow *self, const char *title, const char *suggested_name,
                             const char *pattern, LwContents contents, LwFileChosen chosen, void *data)
{
    choose((Request){self, chosen, data, .writes = true, .contents = contents}, title, suggested_name,
           (const char *const[]){pattern, NULL});
}

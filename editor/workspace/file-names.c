#include "file-names.h"

#include "base/file.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    GBytes *bytes;
} Writing;

char *lw_file_name_with_ending(const char *path, const char *ending)
{
    g_autofree char *name = g_filename_display_basename(path);
    char *extension = strrchr(name, '.');
    if (extension && extension != name)
        *extension = '\0';
    return g_strconcat(name, ending, NULL);
}

char *lw_workspace_dup_file_name(LwWorkspace *workspace, const char *ending)
{
    GFile *file = lw_document_get_file(workspace->document);
    return lw_file_name_with_ending(file ? g_file_peek_path(file) : _("mission"), ending);
}

static void write_bytes(void *task, GError **error)
{
    const Writing *writing = task;
    lw_file_save(writing->path, g_bytes_get_data(writing->bytes, NULL),
                 (gssize)g_bytes_get_size(writing->bytes), error);
}

static void on_written(void *window, void *task, const GError *error)
{
    g_autofree char *name = g_filename_display_basename(((const Writing *)task)->path);
    g_autofree char *text = g_strdup_printf(_("Wrote “%s”"), name);
    if (error)
        lw_window_show_error(window, _("The File Was Not Written"), error->message);
    else
        lw_window_toast(window, text);
    lw_window_release(window, error != NULL);
}

static void free_writing(void *task)
{
    Writing *writing = task;
    g_bytes_unref(writing->bytes);
    g_free(writing->path);
    g_free(writing);
}

void lw_workspace_write_file(LwWorkspace *workspace, const char *path, GBytes *bytes)
{
    static const LwFileTaskKind kind = {write_bytes, on_written, free_writing};
    Writing *writing = g_new(Writing, 1);
    *writing = (Writing){g_strdup(path), g_bytes_ref(bytes)};
    lw_window_hold(workspace->window);
    lw_file_queue_push(lw_window_get_file_queue(workspace->window), &kind, workspace->window, writing);
}

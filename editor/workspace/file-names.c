#include "file-names.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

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

bool lw_check_not_source(const char *target, const char *source, GError **error)
{
    GStatBuf a, b;
    if (!source || g_stat(target, &a) != 0 || g_stat(source, &b) != 0 || a.st_dev != b.st_dev ||
        a.st_ino != b.st_ino)
        return true;
    g_autofree char *name = g_filename_display_basename(source);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                _("That would replace “%s”, which you are working on. Choose another name."), name);
    return false;
}

bool lw_workspace_check_target(LwWorkspace *workspace, GFile *file, GError **error)
{
    GFile *source = lw_document_get_file(workspace->document);
    return lw_check_not_source(g_file_peek_path(file), source ? g_file_peek_path(source) : NULL, error);
}

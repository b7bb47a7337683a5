#include "output.h"

#include "base/file.h"
#include "progress.h"

#include <errno.h>

void lw_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GString) line = g_string_new(NULL);
    lw_append_line(line, "leeward: %s", message);
    lw_progress_clear();
    fputs(line->str, stderr);
}

bool lw_is_standard_output(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

bool lw_write_output(const char *path, const void *data, gssize length, GError **error)
{
    lw_progress_clear();
    if (!lw_is_standard_output(path))
        return lw_file_save(path, data, length, error);
    size_t size = length < 0 ? strlen(data) : (size_t)length;
    if (fwrite(data, 1, size, stdout) == size && fflush(stdout) == 0)
        return true;
    int cause = errno;
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(cause), _("Could not write to standard output: %s"),
                g_strerror(cause));
    return false;
}

bool lw_write_bytes(const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(GBytes) owned = bytes;
    return owned &&
           lw_write_output(path, g_bytes_get_data(owned, NULL), (gssize)g_bytes_get_size(owned), error);
}

bool lw_print(const char *text, GError **error)
{
    return lw_write_output(NULL, text, -1, error);
}

bool lw_print_json(LwJsonWriter *writer, GError **error)
{
    lw_json_end_object(writer);
    g_autofree char *text = lw_json_finish(writer);
    return lw_print(text, error);
}

bool lw_output_is_file(const char *output)
{
    return !lw_is_standard_output(output) && !lw_file_is_stream(output, stdout);
}

bool lw_prints_product(const LwCall *call)
{
    for (int i = 0; call->output && i < call->output_count; i++)
        if (!lw_output_is_file(call->outputs[i].path))
            return true;
    return false;
}

bool lw_print_account(const LwCall *call, const char *text, GError **error)
{
    if (!lw_prints_product(call))
        return lw_print(text, error);
    fputs(text, stderr);
    return true;
}

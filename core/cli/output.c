#include "output.h"

#include "base/file.h"
#include "base/path.h"
#include "mission/checks/checks.h"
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

static bool is_standard_output(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

bool lw_write_output(const char *path, const void *data, gssize length, GError **error)
{
    lw_progress_clear();
    if (!is_standard_output(path))
        return lw_file_save(path, data, length, error);
    size_t size = length < 0 ? strlen(data) : (size_t)length;
    if (fwrite(data, 1, size, stdout) == size && fflush(stdout) == 0)
        return true;
    int cause = errno;
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(cause), _("Could not write to standard output: %s"),
                g_strerror(cause));
    return false;
}

bool lw_write_mission_outputs(const LwCall *call, const LwMission *mission, const char *source,
                              GError **error)
{
    g_autofree char *text = lw_mission_to_json(mission);
    bool good = lw_guard_outputs(call, (LwWrite){.source = source, .text = text}, error);
    for (int i = 0; good && i < call->output_count; i++) {
        const char *path = call->outputs[i].path;
        good = is_standard_output(path) ? lw_print(text, error) : lw_mission_save(mission, path, error);
    }
    return good;
}

bool lw_write_mission(const char *path, const LwMission *mission, GError **error)
{
    LwCall call = {.outputs = &(LwOutput){.path = path}, .output_count = 1, .overwrite = true};
    return lw_write_mission_outputs(&call, mission, NULL, error);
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
    return !is_standard_output(output) && !lw_file_is_stream(output, stdout);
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

static bool refuse_overwrite(const char *reason, GError **error)
{
    lw_refuse(error, "%s %s", reason, _("Name another file, or add --overwrite."));
    return false;
}

bool lw_guard_input(const LwCall *call, const char *output, const char *input, GError **error)
{
    if (call->overwrite || is_standard_output(output) || !g_file_test(output, G_FILE_TEST_IS_REGULAR) ||
        !lw_path_is_same_file(output, input))
        return true;
    g_autofree char *reason = g_strdup_printf(_("%s is an input, and would be overwritten."), output);
    return refuse_overwrite(reason, error);
}

bool lw_guard_output(const LwCall *call, const char *output, LwWrite write, GError **error)
{
    if (call->overwrite || !lw_output_is_file(output))
        return true;
    for (int i = 0; i < call->path_count; i++)
        if (g_strcmp0(call->paths[i], write.source) != 0 &&
            !lw_guard_input(call, output, call->paths[i], error))
            return false;
    g_autoptr(GError) refusal = NULL;
    return lw_check_overwrite(output, write, &refusal) || refuse_overwrite(refusal->message, error);
}

bool lw_guard_outputs(const LwCall *call, LwWrite write, GError **error)
{
    for (int i = 0; i < call->output_count; i++)
        if (!lw_guard_output(call, call->outputs[i].path, write, error))
            return false;
    return true;
}

void lw_warn_of_unknown_keys(const char *path, const LwMission *mission)
{
    g_autoptr(GArray) problems = lw_mission_list_unknown_keys(mission);
    g_autoptr(GString) lines = g_string_new(NULL);
    lw_append_problems(lines, path, problems);
    lw_progress_clear();
    fputs(lines->str, stderr);
}

bool lw_append_problems(GString *out, const char *path, const GArray *problems)
{
    bool unsound = false;
    for (guint i = 0; i < problems->len; i++) {
        const LwProblem *problem = &g_array_index(problems, LwProblem, i);
        unsound |= problem->severity == LW_SEVERITY_ERROR;
        lw_append_line(out,
                       problem->severity == LW_SEVERITY_ERROR ? _("%s: error: %s") : _("%s: warning: %s"),
                       path, problem->text);
    }
    return unsound;
}

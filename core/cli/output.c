#include "output.h"

#include "base/file.h"
#include "base/lock.h"
#include "base/path.h"
#include "mission/checks/checks.h"
#include "mission/format/project-file.h"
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

static LwMission *copy_for(const char *path, const LwMission *mission, const char *source)
{
    LwMission *copy = lw_mission_copy(mission);
    if (!lw_output_is_file(path))
        return copy;
    g_autoptr(LwProject) there = lw_project_find_for(path);
    lw_mission_move_to_project(copy, there);
    if (source && !lw_path_is_same_file(source, path)) {
        lw_reference_image_resolve(&copy->drafting.image, source);
        lw_reference_image_relate(&copy->drafting.image, path);
    }
    return copy;
}

bool lw_write_mission(const LwCall *call, const LwMission *mission, const char *source, GError **error)
{
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func((GDestroyNotify)lw_mission_free);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < call->output_count; i++) {
        g_ptr_array_add(copies, copy_for(call->outputs[i].path, mission, source));
        g_ptr_array_add(texts, lw_mission_to_json(copies->pdata[i]));
        if (!lw_guard_output(call, call->outputs[i].path,
                             (LwWrite){.source = source, .text = texts->pdata[i]}, error))
            return false;
    }
    for (int i = 0; i < call->output_count; i++) {
        const char *path = call->outputs[i].path;
        if (is_standard_output(path) ? !lw_print(texts->pdata[i], error)
                                     : !lw_mission_save(copies->pdata[i], path, error))
            return false;
    }
    return true;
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

void lw_name_project(const LwMission *mission)
{
    static LwLock lock = LW_LOCK_INIT;
    static GHashTable *named;
    if (!mission->project || mission->project->fault)
        return;
    lw_lock(&lock);
    if (!named)
        named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool first = g_hash_table_add(named, g_strdup(mission->project->path));
    lw_unlock(&lock);
    g_autofree char *path = first ? lw_path_dup_short(mission->project->path) : NULL;
    if (path)
        lw_complain(_("Using the project %s"), path);
}

void lw_warn_of_unknown_keys(const char *path, const LwMission *mission)
{
    lw_name_project(mission);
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

#include "output.h"

#include "base/file.h"
#include "mission/checks/checks.h"
#include "progress.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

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

bool lw_write_mission(const char *path, const LwMission *mission, GError **error)
{
    if (!is_standard_output(path))
        return lw_mission_save(mission, path, error);
    g_autofree char *text = lw_mission_to_json(mission);
    return lw_print(text, error);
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

static bool is_same_file(const GStatBuf *a, const GStatBuf *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool lw_output_is_file(const char *output)
{
    GStatBuf written, standard;
    return !is_standard_output(output) &&
           !(g_stat(output, &written) == 0 && fstat(STDOUT_FILENO, &standard) == 0 &&
             is_same_file(&written, &standard));
}

bool lw_print_account(const LwCall *call, const char *text, GError **error)
{
    if (!call->output || lw_output_is_file(call->output))
        return lw_print(text, error);
    fputs(text, stderr);
    return true;
}

bool lw_guard_input(const char *output, const char *input, GError **error)
{
    GStatBuf written, read;
    if (is_standard_output(output) || g_stat(output, &written) != 0 || g_stat(input, &read) != 0 ||
        !S_ISREG(written.st_mode) || !is_same_file(&written, &read))
        return true;
    lw_refuse(error, _("%s is an input, and would be overwritten. Name another file."), output);
    return false;
}

/* One that cannot be read just now, as in the middle of an edit or a merge, is no less worth keeping. */
static bool holds_mission(const char *path)
{
    g_autoptr(LwMission) mission = NULL;
    g_autoptr(LwCampaign) campaign = NULL;
    g_autoptr(GError) fault = NULL;
    if (lw_load_mission_or_campaign(path, &mission, &campaign, &fault))
        return true;
    g_autoptr(GBytes) bytes =
        g_error_matches(fault, LW_ERROR, LW_ERROR_OTHER_FORMAT) ? NULL : lw_file_read(path, NULL);
    const char *text = bytes ? g_bytes_get_data(bytes, NULL) : "";
    return !strstr(text, "\"" LW_REPORT_FORMAT "\"") &&
           g_regex_match_simple("\"(arena|port|missions)\"\\s*:", text, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

bool lw_guard_missions(const LwCall *call, const char *output, GError **error)
{
    if (is_standard_output(output) || !g_file_test(output, G_FILE_TEST_IS_REGULAR))
        return true;
    for (int i = 0; i < call->path_count; i++)
        if (!lw_guard_input(output, call->paths[i], error))
            return false;
    if (!holds_mission(output))
        return true;
    lw_refuse(error, _("%s holds a mission or a campaign, which would be overwritten. Name another file."),
              output);
    return false;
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

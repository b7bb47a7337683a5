#include "balance/validate.h"
#include "base/path.h"
#include "command.h"
#include "guard.h"
#include "output.h"
#include "progress.h"

#include <locale.h>

enum { MOST_JOBS = 1024, MOST_EFFORT = 1000, UNSET = G_MININT };

static const struct {
    const char *name, *extension;
} formats[LW_REPORT_FORMAT_COUNT] = {
    [LW_REPORT_TEXT] = {"text", "txt"},   [LW_REPORT_JSON] = {"json", "json"},
    [LW_REPORT_JUNIT] = {"junit", "xml"}, [LW_REPORT_CSV] = {"csv", "csv"},
    [LW_REPORT_HTML] = {"html", "html"},
};

LwExit lw_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
    va_end(arguments);
    return LW_EXIT_UNUSABLE;
}

bool lw_option_in_range(const char *option, int value, int least, int most, GError **error)
{
    if (value >= least && value <= most)
        return true;
    lw_refuse(error, _("%s takes a whole number from %d to %d, not %d."), option, least, most, value);
    return false;
}

bool lw_option_read_number(const char *option, const char *text, float least, float most, float *value,
                           GError **error)
{
    double number;
    if (!text)
        return true;
    if (!lw_number_parse(text, &number) || number < lw_float_decimal(least) ||
        number > lw_float_decimal(most)) {
        lw_refuse(error, _("%s takes a number from %s to %s, not “%s”."), option, lw_float_digits(least).text,
                  lw_float_digits(most).text, text);
        return false;
    }
    *value = (float)number;
    return true;
}

bool lw_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0;
}

static char *dup_format_names(const LwSubcommand *command)
{
    GString *names = g_string_new(NULL);
    for (LwReportFormat format = 0; format < LW_REPORT_FORMAT_COUNT; format++)
        if (command->formats >> format & 1)
            g_string_append_printf(names, "%s%s", names->len ? "|" : "", formats[format].name);
    return g_string_free(names, FALSE);
}

/* LW_REPORT_FORMAT_COUNT if the command has none by that name, or for that file's extension. */
static LwReportFormat find_format(const LwSubcommand *command, const char *name, const char *path)
{
    LwReportFormat format = 0;
    while (format < LW_REPORT_FORMAT_COUNT &&
           !(command->formats >> format & 1 &&
             (name ? g_ascii_strcasecmp(name, formats[format].name) == 0
                   : path && lw_has_extension(path, formats[format].extension))))
        format++;
    return format;
}

/* --format wins over the extension of a single file. Of several, it is for those whose names do not say. */
static bool list_outputs(LwCall *call, const LwSubcommand *command, const char *name, GError **error)
{
    LwReportFormat usual =
        command->format_follows_output && command->shared & LW_NEEDS_OUTPUT ? LW_REPORT_HTML : LW_REPORT_TEXT;
    if (name)
        usual = find_format(command, name, NULL);
    if (usual == LW_REPORT_FORMAT_COUNT) {
        g_autofree char *names = dup_format_names(command);
        lw_refuse(error, _("--format takes one of %s, not “%s”."), names, name);
        return false;
    }
    call->output_count = call->output ? (int)g_strv_length(call->output_paths) : 1;
    call->outputs = g_new(LwOutput, call->output_count);
    bool by_extension = command->format_follows_output && (!name || call->output_count > 1);
    for (int i = 0; i < call->output_count; i++) {
        const char *path = call->output ? call->output_paths[i] : NULL;
        LwReportFormat format = find_format(command, NULL, by_extension ? path : NULL);
        call->outputs[i] = (LwOutput){path, format == LW_REPORT_FORMAT_COUNT ? usual : format};
        for (int earlier = 0; earlier < i; earlier++) {
            if (lw_path_is_same_file(call->output_paths[earlier], path)) {
                lw_refuse(error, _("-o names %s twice."), path);
                return false;
            }
        }
    }
    call->format = call->outputs[0].format;
    return true;
}

bool lw_format_is_for_programs(LwReportFormat format)
{
    return format != LW_REPORT_TEXT && format != LW_REPORT_HTML;
}

void lw_use_language_of(LwReportFormat format)
{
    const char *locale = lw_format_is_for_programs(format) ? "C" : "";
    setlocale(LC_MESSAGES, locale);
    setlocale(LC_NUMERIC, locale);
}

static void add_option(GOptionContext *context, bool wanted, GOptionEntry entry)
{
    if (wanted)
        g_option_context_add_main_entries(context, (GOptionEntry[]){entry, G_OPTION_ENTRY_NULL},
                                          GETTEXT_PACKAGE);
}

/* GLib would refuse "-j4", which is how make and ninja are told. Returns the word that stands in for it. */
static char *spell_out_jobs(int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (g_str_has_prefix(argv[i], "-j") && g_ascii_isdigit(argv[i][2]))
            return argv[i] = g_strconcat("--jobs=", argv[i] + 2, NULL);
    return NULL;
}

static bool check_arguments(const LwCall *call, const LwSubcommand *command, GError **error)
{
    if (call->path_count < command->least_paths)
        lw_refuse(error, _("Something is missing. The call is: leeward %s %s"), command->name,
                  _(command->arguments));
    else if (call->path_count > command->most_paths)
        lw_refuse(error, _("“%s” is one argument too many."), call->paths[command->most_paths]);
    else if (call->output ? g_strv_contains((const char *const *)call->output_paths, "")
                          : (command->shared & LW_NEEDS_OUTPUT) != 0)
        lw_refuse(error, _("Name the file to write, with -o FILE."));
    else
        return true;
    return false;
}

bool lw_call_parse(LwCall *call, const LwSubcommand *command, int argc, char **argv, GError **error)
{
    int jobs = UNSET, runs = UNSET, seed = 0;
    g_autofree char *format = NULL, *format_names = dup_format_names(command);
    *call = (LwCall){.effort = 1};
    g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
    g_option_context_set_translation_domain(context, GETTEXT_PACKAGE);
    g_option_context_set_summary(context, command->summary);
    /* Text is taken as a file name, which is passed through whatever the locale. */
    add_option(context, command->shared & (LW_TAKES_OUTPUT | LW_NEEDS_OUTPUT),
               (GOptionEntry){"output", 'o', 0, G_OPTION_ARG_FILENAME_ARRAY, &call->output_paths,
                              N_("The file to write; - for standard output. May be repeated"), N_("FILE")});
    add_option(context, command->shared & (LW_TAKES_OUTPUT | LW_NEEDS_OUTPUT | LW_TAKES_OVERWRITE),
               (GOptionEntry){"overwrite", 0, 0, G_OPTION_ARG_NONE, &call->overwrite,
                              N_("Write even over a mission, campaign, replay or project"), NULL});
    add_option(context, command->formats,
               (GOptionEntry){"format", 'f', 0, G_OPTION_ARG_FILENAME, &format, N_("How to write the result"),
                              format_names});
    if (command->options)
        g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
    add_option(context, command->shared & LW_TAKES_EFFORT,
               (GOptionEntry){"effort", 0, 0, G_OPTION_ARG_INT, &call->effort,
                              N_("Hunt N times as hard for a shortcut"), "N"});
    add_option(
        context, command->shared & LW_TAKES_RUNS,
        (GOptionEntry){"runs", 0, 0, G_OPTION_ARG_INT, &runs, N_("Fly each model player N times"), "N"});
    add_option(
        context, command->shared & LW_TAKES_RUNS,
        (GOptionEntry){"seed", 0, 0, G_OPTION_ARG_INT, &seed, N_("Seed the model players' mistakes"), "N"});
    add_option(context, command->shared & LW_TAKES_JOBS,
               (GOptionEntry){"jobs", 'j', 0, G_OPTION_ARG_INT, &jobs,
                              N_("Use N threads instead of every core"), "N"});
    g_autofree G_GNUC_UNUSED char *spelt_out = spell_out_jobs(argc, argv);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return false;

    /* GLib leaves the "--" in if an argument after it looks like an option. */
    call->paths = argv + 1;
    bool separated = false;
    for (int i = 1; i < argc; i++) {
        if (!separated && strcmp(argv[i], "--") == 0)
            separated = true;
        else
            call->paths[call->path_count++] = argv[i];
    }
    call->output = call->output_paths ? call->output_paths[0] : NULL;
    if (!check_arguments(call, command, error) || !list_outputs(call, command, format, error) ||
        !lw_option_in_range("--effort", call->effort, 1, MOST_EFFORT, error) ||
        !lw_option_in_range("--seed", seed, 0, G_MAXINT, error) ||
        (jobs != UNSET && !lw_option_in_range("--jobs", jobs, 1, MOST_JOBS, error)) ||
        (runs != UNSET && !lw_option_in_range("--runs", runs, 1, LW_MAX_BALANCE_RUNS, error)))
        return false;

    if (command->writes != LW_CONTENTS_MISSION &&
        !lw_guard_outputs(call, (LwWrite){.replaces = command->writes}, error))
        return false;

    for (int i = 0; i < call->output_count; i++)
        if (lw_format_is_for_programs(call->outputs[i].format))
            lw_use_language_of(call->outputs[i].format);
    if (command->shared & LW_TAKES_JOBS)
        call->work = lw_progress_begin(MAX(jobs, 0));
    call->balance = (LwBalanceOptions){.runs = MAX(runs, 0), .seed = seed, .work = call->work};
    return true;
}

void lw_call_clear(LwCall *call)
{
    g_clear_pointer(&call->output_paths, g_strfreev);
    g_clear_pointer(&call->outputs, g_free);
}

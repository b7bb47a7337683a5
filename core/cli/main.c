#include "base/process.h"
#include "config.h"
#include "output.h"
#include "publish/language.h"

#include <stdio.h>

static const LwSubcommand *const commands[] = {
    &lw_validate_command, &lw_verify_command,    &lw_check_command,  &lw_replay_command,
    &lw_suggest_command,  &lw_balance_command,   &lw_sweep_command,  &lw_sensitivity_command,
    &lw_report_command,   &lw_render_command,    &lw_export_command, &lw_import_command,
    &lw_merge_command,    &lw_calibrate_command,
};

static char *dup_usage(void)
{
    GString *usage = g_string_new(NULL);
    lw_append_line(usage, "%s\n", _("Usage: leeward COMMAND [OPTION…] FILE…"));
    lw_append_line(
        usage, "%s\n",
        _("Judges missions for the towing game: can they be won, and does the wind force waiting?"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        lw_append_line(usage, "  %-12s %s", commands[i]->name, _(commands[i]->summary));
    lw_append_line(
        usage, "\n%s",
        _("“leeward COMMAND --help” lists a command's options, and “leeward --version” prints the version."));
    lw_append_line(
        usage, "%s",
        _("Exit status: 0 all passed, 1 a mission did not pass, 2 a file or the call could not be used."));
    return g_string_free(usage, FALSE);
}

static LwExit run_command(const LwSubcommand *command, int argc, char **argv, GError **error)
{
    g_autofree char *name = g_strconcat("leeward ", command->name, NULL);
    g_set_prgname(name);
    LwCall call;
    LwExit status = LW_EXIT_UNUSABLE;
    if (lw_call_parse(&call, command, argc, argv, error))
        status = command->run(&call, error);
    lw_call_clear(&call);
    return status;
}

static LwExit dispatch(int argc, char **argv, GError **error)
{
    const char *word = argc > 1 ? argv[1] : "";
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (strcmp(word, commands[i]->name) == 0)
            return run_command(commands[i], argc - 1, argv + 1, error);
    if (strcmp(word, "help") == 0 && argc > 2)
        return dispatch(3, (char *[]){argv[0], argv[2], (char[]){"--help"}, NULL}, error);

    g_autofree char *usage = dup_usage();
    if (argc <= 1) {
        fputs(usage, stderr);
        return LW_EXIT_UNUSABLE;
    }
    if (strcmp(word, "--version") == 0)
        lw_print("leeward " LW_VERSION "\n", error);
    else if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, word))
        lw_print(usage, error);
    else
        lw_refuse(error, _("There is no command “%s”. “leeward --help” lists them."), word);
    return LW_EXIT_PASSED;
}

static void print_as_it_is(const char *text)
{
    fputs(text, stdout);
}

int main(int argc, char **argv)
{
    lw_init_locale();
    /* Help is UTF-8 like all else that is printed. With no locale, GLib would turn "…" into "?". */
    g_set_print_handler(print_as_it_is);
    lw_process_survive_size_limit();
    g_autoptr(GError) error = NULL;
    LwExit status = dispatch(argc, argv, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        lw_complain("%s", _("Stopped."));
        return LW_EXIT_INTERRUPTED;
    }
    if (error) {
        lw_complain("%s", error->message);
        return LW_EXIT_UNUSABLE;
    }
    return status;
}

/* A subcommand of `leeward`, and the call that it is given. */
#pragma once

#include "balance/validate.h"
#include "campaign/overwrite.h"
#include "publish/report.h"

#include <glib/gi18n.h>

typedef enum {
    LW_EXIT_PASSED = 0,
    LW_EXIT_FAILED = 1,
    LW_EXIT_UNUSABLE = 2,
    LW_EXIT_INTERRUPTED = 130
} LwExit;

typedef struct {
    const char *path; /* NULL or "-" for standard output */
    LwReportFormat format;
} LwOutput;

typedef struct {
    char **paths;
    int path_count;
    char **output_paths; /* one for each -o; or NULL */
    LwOutput *outputs;   /* the same, or standard output if there was no -o */
    int output_count;
    const char *output;    /* the first -o; or NULL */
    LwReportFormat format; /* of the first output */
    gboolean overwrite;
    int effort;
    bool figures_only; /* as for lw_validate() */
    LwBalanceOptions balance;
    LwWork work;
    bool lists_problems; /* its result does, so they need no warning on standard error */
} LwCall;

/* The options that several commands share. */
typedef enum {
    LW_TAKES_JOBS = 1 << 0,
    LW_TAKES_EFFORT = 1 << 1,
    LW_TAKES_RUNS = 1 << 2, /* and --seed */
    LW_TAKES_OUTPUT = 1 << 3,
    LW_NEEDS_OUTPUT = 1 << 4,
    LW_TAKES_OVERWRITE = 1 << 5, /* it writes a file by an option of its own; -o implies this */
} LwSharedOptions;

enum {
    LW_TEXT_OR_JSON = 1 << LW_REPORT_TEXT | 1 << LW_REPORT_JSON,
    LW_ANY_FORMAT = (1 << LW_REPORT_FORMAT_COUNT) - 1,
};

typedef struct {
    const char *name;
    const char *arguments, *summary; /* untranslated */
    int least_paths, most_paths;
    LwSharedOptions shared;
    guint formats;              /* a bit for each LwReportFormat that --format takes */
    bool format_follows_output; /* by its extension; else it is text unless --format says otherwise */
    /* What -o is given. Outputs are guarded before the command runs, but a mission when it is written. */
    LwContents writes;
    const GOptionEntry *options; /* its own; or NULL */
    /* Sets `error` if it could not do its job, and the result then does not count. */
    LwExit (*run)(const LwCall *call, GError **error);
} LwSubcommand;

extern const LwSubcommand lw_validate_command, lw_verify_command, lw_replay_command, lw_check_command,
    lw_suggest_command, lw_balance_command, lw_sweep_command, lw_sensitivity_command, lw_report_command,
    lw_render_command, lw_export_command, lw_import_command, lw_merge_command, lw_calibrate_command;

/* Reads the arguments that follow the command's name, which it rearranges; `call` borrows from them. Prints
 * help and exits if that is what they ask for. */
bool lw_call_parse(LwCall *call, const LwSubcommand *command, int argc, char **argv, GError **error);
void lw_call_clear(LwCall *call);
/* What programs read is the same in every language and locale, its sentences too. */
bool lw_format_is_for_programs(LwReportFormat format);
void lw_use_language_of(LwReportFormat format);

/* Sets an error for a call that makes no sense, and returns LW_EXIT_UNUSABLE. */
LwExit lw_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool lw_option_in_range(const char *option, int value, int least, int most, GError **error);
/* Reads an option that was taken as text, so that "0.5" and "0,5" do in any locale. NULL leaves `value`. */
bool lw_option_read_number(const char *option, const char *text, float least, float most, float *value,
                           GError **error);
bool lw_has_extension(const char *path, const char *extension);

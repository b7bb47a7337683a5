#include "batch.h"

static char *replays, *baseline;
static gboolean difficulty, details, fail_on_change;

static const GOptionEntry options[] = {
    {"replays", 0, 0, G_OPTION_ARG_FILENAME, &replays, N_("Write the pilots' replays into this folder"),
     N_("DIR")},
    LW_BASELINE_OPTIONS(baseline, fail_on_change),
    {"difficulty", 0, 0, G_OPTION_ARG_NONE, &difficulty, N_("Also fly the model players"), NULL},
    {"details", 0, 0, G_OPTION_ARG_NONE, &details, N_("Print the pilots' table for each of several missions"),
     NULL},
    G_OPTION_ENTRY_NULL,
};

static LwExit run(const LwCall *call, GError **error)
{
    if (replays && !*replays)
        return lw_refuse(error, _("--replays needs the name of a folder."));
    return lw_run_batch(call, (LwBatchOptions){difficulty, details, replays, baseline, fail_on_change, NULL},
                        error);
}

const LwSubcommand lw_validate_command = {
    .name = "validate",
    .arguments = N_("PATH…"),
    .summary = N_("Give the verdict on missions, campaigns or folders of them"),
    .least_paths = 1,
    .most_paths = G_MAXINT,
    .shared = LW_TAKES_JOBS | LW_TAKES_EFFORT | LW_TAKES_RUNS | LW_TAKES_OUTPUT,
    .formats = LW_ANY_FORMAT,
    .format_follows_output = true,
    .options = options,
    .run = run,
};

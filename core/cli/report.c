#include "batch.h"

static char *baseline;
static gboolean fail_on_change;

static const GOptionEntry options[] = {
    LW_BASELINE_OPTIONS(baseline, fail_on_change),
    G_OPTION_ENTRY_NULL,
};

static LwExit run(const LwCall *call, GError **error)
{
    return lw_run_batch(call,
                        (LwBatchOptions){.with_difficulty = true,
                                         .detailed = true,
                                         .baseline = baseline,
                                         .fail_on_change = fail_on_change},
                        error);
}

const LwSubcommand lw_report_command = {
    .name = "report",
    .arguments = N_("PATH… -o FILE"),
    .summary = N_("Write one web page on a mission, a campaign or a folder"),
    .least_paths = 1,
    .most_paths = G_MAXINT,
    .shared = LW_TAKES_JOBS | LW_TAKES_EFFORT | LW_TAKES_RUNS | LW_NEEDS_OUTPUT,
    .formats = LW_ANY_FORMAT,
    .format_follows_output = true,
    .options = options,
    .run = run,
};

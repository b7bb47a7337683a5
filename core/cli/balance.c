#include "batch.h"

static LwExit run(const LwCall *call, GError **error)
{
    return lw_run_batch(call, (LwBatchOptions){.with_difficulty = true, .detailed = true}, error);
}

const LwSubcommand lw_balance_command = {
    .name = "balance",
    .arguments = N_("PATH…"),
    .summary = N_("Measure how hard missions are for a novice, a regular and an expert"),
    .least_paths = 1,
    .most_paths = G_MAXINT,
    .shared = LW_TAKES_JOBS | LW_TAKES_EFFORT | LW_TAKES_RUNS | LW_TAKES_OUTPUT,
    .formats = LW_ANY_FORMAT,
    .format_follows_output = true,
    .run = run,
};

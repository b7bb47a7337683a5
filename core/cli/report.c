#include "batch.h"
#include "many-replays.h"

static char **players;
static char *baseline;
static gboolean fail_on_change;

static const GOptionEntry options[] = {
    LW_BASELINE_OPTIONS(baseline, fail_on_change),
    {"players", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &players,
     N_("Add real players' replays: a file or a folder. May be repeated"), N_("PATH")},
    G_OPTION_ENTRY_NULL,
};

static LwExit run(const LwCall *call, GError **error)
{
    int unusable = 0;
    g_autoptr(GArray) replays =
        players ? lw_gather_replays(players, (int)g_strv_length(players), &call->work, &unusable, error)
                : NULL;
    if (*error)
        return LW_EXIT_UNUSABLE;
    LwExit status = lw_run_batch(call,
                                 (LwBatchOptions){.with_difficulty = true,
                                                  .detailed = true,
                                                  .players = replays,
                                                  .baseline = baseline,
                                                  .fail_on_change = fail_on_change},
                                 error);
    return unusable ? LW_EXIT_UNUSABLE : status;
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

/* Judges every mission that a call names, in files, folders and campaigns, and writes one report. */
#pragma once

#include "command.h"

typedef struct {
    bool with_difficulty, detailed;
    const char *replay_root, *baseline; /* each may be NULL */
    bool fail_on_change;
    const GArray *players; /* of LwReplayFile; or NULL */
} LwBatchOptions;

/* For the GOptionEntries of each command that takes a baseline. */
// clang-format off
#define LW_BASELINE_OPTIONS(baseline, fail_on_change) \
    {"baseline", 0, 0, G_OPTION_ARG_FILENAME, &(baseline), \
     N_("Say what changed since this earlier JSON report"), N_("FILE")}, \
    {"fail-on-change", 0, 0, G_OPTION_ARG_NONE, &(fail_on_change), \
     N_("Fail if a verdict got worse, or a figure moved, since the baseline"), NULL}
// clang-format on

/* A file that cannot be used is reported, and does not stop the rest. */
LwExit lw_run_batch(const LwCall *call, LwBatchOptions options, GError **error);

/* Judges every mission that a call names, in files, folders and campaigns, and writes one report. */
#pragma once

#include "command.h"

typedef struct {
    bool with_difficulty, detailed;
    const char *replay_root, *baseline; /* each may be NULL */
} LwBatchOptions;

/* A file that cannot be used is reported, and does not stop the rest. */
LwExit lw_run_batch(const LwCall *call, LwBatchOptions options, GError **error);

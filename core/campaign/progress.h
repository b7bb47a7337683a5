/* A player's way through a campaign, by the game's rules: a win unlocks the next mission, and the best record
 * is the least damage, then the least time. */
#pragma once

#include "campaign.h"

typedef struct {
    int damage, ticks;
    float seconds;
} LwRecord;

typedef enum { LW_CLEAR_NONE, LW_CLEAR_FIRST, LW_CLEAR_NEW_BEST, LW_CLEAR_BEST_KEPT } LwClear;

/* What the result screen shows. */
typedef struct {
    LwClear clear; /* LW_CLEAR_NONE unless the run was won */
    bool has_best;
    LwRecord best; /* this run counted */
} LwRunResult;

typedef struct LwProgress LwProgress;

/* With nothing cleared. Records belong to missions, not to places in the order; make a new one after the
 * campaign changes. `path` is the file that keeps it. */
LwProgress *lw_progress_new(const LwCampaign *campaign, const char *path);
void lw_progress_free(LwProgress *progress);
/* A file in the user's data folder for the campaign at `campaign_path`. */
char *lw_progress_dup_default_path(const char *campaign_path);

/* Records beyond the first uncleared mission wait in the file. No file yet is not a failure. A file that
 * cannot be read is, and leaves nothing cleared; the next save first renames it to end in ".damaged". */
bool lw_progress_load(LwProgress *progress, GError **error);
/* Takes in what another window has saved since: of two records for a mission, the better stays. */
bool lw_progress_refresh(LwProgress *progress, GError **error);
/* Forgets every record, and saves. */
bool lw_progress_reset(LwProgress *progress, GError **error);

bool lw_progress_is_unlocked(const LwProgress *progress, int index);
/* NULL until that mission is cleared. */
const LwRecord *lw_progress_get_best(const LwProgress *progress, int index);

/* Call once, when a run of an unlocked mission ends. Refreshes, and saves what has changed. If that fails
 * `save_error` is set, and the result and the records stand all the same. */
LwRunResult lw_progress_finish(LwProgress *progress, int index, const LwRun *run, GError **save_error);
/* Translated: "First clear", "New best", "Best kept"; empty for LW_CLEAR_NONE. */
const char *lw_clear_label(LwClear clear);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProgress, lw_progress_free)

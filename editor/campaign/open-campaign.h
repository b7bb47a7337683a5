/* The campaign that a window has open, if any, with the player's progress. Each edit shows at once and is
 * saved in the background, and the list follows what others write to the file. */
#pragma once

#include "campaign/progress.h"
#include "common/file-queue.h"

#define LW_TYPE_OPEN_CAMPAIGN (lw_open_campaign_get_type())
G_DECLARE_FINAL_TYPE(LwOpenCampaign, lw_open_campaign, LW, OPEN_CAMPAIGN, GObject)

/* Signals:
 *   "changed"     the list of missions
 *   "opened"      after "changed", if that is another file's
 *   "added"       after "changed", if its last mission is new
 *   "replaced"    after "changed", if it now shows what someone else wrote
 *   "progressed"  the records
 *   "failed"      with a heading and a message. The list is then as the file has it, and whatever was open
 * stays so. */
LwOpenCampaign *lw_open_campaign_new(void);
LwFileQueue *lw_open_campaign_get_file_queue(LwOpenCampaign *self);

void lw_open_campaign_open(LwOpenCampaign *self, const char *path);
/* `first_mission` is a path, or NULL. */
void lw_open_campaign_create(LwOpenCampaign *self, const char *path, const char *first_mission);
/* Takes in what others have written to the campaign and to its records. */
void lw_open_campaign_refresh(LwOpenCampaign *self);
void lw_open_campaign_close(LwOpenCampaign *self);

/* Each is NULL while none is open, and good until the next "changed". */
const LwCampaign *lw_open_campaign_get(LwOpenCampaign *self);
const char *lw_open_campaign_get_path(LwOpenCampaign *self);
LwProgress *lw_open_campaign_get_progress(LwOpenCampaign *self);
/* Call after changing the progress. */
void lw_open_campaign_announce_progress(LwOpenCampaign *self);
/* Why the saved progress could not be read, or NULL. */
const GError *lw_open_campaign_get_progress_error(LwOpenCampaign *self);
int lw_open_campaign_count(LwOpenCampaign *self);

void lw_open_campaign_add(LwOpenCampaign *self, const char *mission_path);
void lw_open_campaign_remove(LwOpenCampaign *self, int index);
void lw_open_campaign_move(LwOpenCampaign *self, int from, int to);
void lw_open_campaign_rename(LwOpenCampaign *self, const char *name);
/* Takes back the latest of those edits, back to when the file was opened or someone else changed it. */
void lw_open_campaign_undo(LwOpenCampaign *self);
bool lw_open_campaign_can_undo(LwOpenCampaign *self);

/* Fails if `path` is the campaign's file, or that of one of its missions. */
bool lw_open_campaign_check_target(LwOpenCampaign *self, const char *path, GError **error);
/* Whether the entry's file is `file` or, if that is NULL, it embeds `mission`. */
bool lw_open_campaign_holds(LwOpenCampaign *self, int index, GFile *file, const LwMission *mission);
/* A copy for a worker, in which `mission` stands in for the entry whose file is `file` and for the one at
 * `index`, so that what the window shows counts. They may be NULL and -1. */
LwCampaign *lw_open_campaign_take_snapshot(LwOpenCampaign *self, GFile *file, int index,
                                           const LwMission *mission);
/* For a worker. Fails, as G_IO_ERROR_WRONG_ETAG, unless the file at `path` still holds `shown`; `theirs`,
 * which may be NULL, is then given what it does hold. */
bool lw_campaign_check_unchanged(const LwCampaign *shown, const char *path, LwCampaign **theirs,
                                 GError **error);

/* The campaign that a window has open, if any, with the player's progress. Each edit is saved at once. */
#pragma once

#include "campaign/progress.h"

#define LW_TYPE_OPEN_CAMPAIGN (lw_open_campaign_get_type())
G_DECLARE_FINAL_TYPE(LwOpenCampaign, lw_open_campaign, LW, OPEN_CAMPAIGN, GObject)

/* Emits "changed" for the list of missions, then "opened" if that is another file's, and "progressed" for
 * the records. */
LwOpenCampaign *lw_open_campaign_new(void);

/* On failure, whatever was open stays so. */
bool lw_open_campaign_open(LwOpenCampaign *self, const char *path, GError **error);
/* `first_mission` is a path, or NULL. */
bool lw_open_campaign_create(LwOpenCampaign *self, const char *path, const char *first_mission,
                             GError **error);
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

/* If one of these fails, neither the file nor the list has changed; but if that is because someone else
 * changed the file, the list is now theirs. */
bool lw_open_campaign_add(LwOpenCampaign *self, const char *mission_path, GError **error);
bool lw_open_campaign_remove(LwOpenCampaign *self, int index, GError **error);
bool lw_open_campaign_move(LwOpenCampaign *self, int from, int to, GError **error);
bool lw_open_campaign_rename(LwOpenCampaign *self, const char *name, GError **error);
/* Takes back the latest of those edits, back to when the file was opened or someone else changed it. */
bool lw_open_campaign_undo(LwOpenCampaign *self, GError **error);
bool lw_open_campaign_can_undo(LwOpenCampaign *self);

/* Whether the entry's file is `file` or, if that is NULL, it embeds `mission`. */
bool lw_open_campaign_holds(LwOpenCampaign *self, int index, GFile *file, const LwMission *mission);
/* A copy for a worker, in which `mission` stands in for the entry whose file is `file` and for the one at
 * `index`, so that unsaved edits count. They may be NULL and -1. */
LwCampaign *lw_open_campaign_take_snapshot(LwOpenCampaign *self, GFile *file, int index,
                                           const LwMission *mission);

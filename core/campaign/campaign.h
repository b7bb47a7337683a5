/* Missions in the order in which they are played. */
#pragma once

#include "mission/format/mission-file.h"

#define LW_CAMPAIGN_FORMAT "leeward-campaign"

/* A mission in a file of its own or, as in an export, within the campaign's. */
typedef struct {
    char *path;          /* absolute, though saved relative to the campaign; or NULL */
    LwMission *embedded; /* or NULL; if there is a path too, it stands in for that file */
} LwCampaignEntry;

typedef struct {
    char *name;         /* never NULL, but may be empty */
    GPtrArray *entries; /* of LwCampaignEntry, which it frees */
    char *file;         /* that it was read from, whose project its embedded missions have; or NULL */
    GRefString *unknown;
} LwCampaign;

LwCampaign *lw_campaign_new(const char *name);
LwCampaign *lw_campaign_copy(const LwCampaign *campaign);
void lw_campaign_free(LwCampaign *campaign);
/* Appends a mission's file. Fails past LW_MAX_CAMPAIGN_MISSIONS. */
bool lw_campaign_add(LwCampaign *campaign, const char *path, GError **error);
/* Afterwards the entry that was at `from` is at `to`. */
void lw_campaign_move(LwCampaign *campaign, int from, int to);
/* The first entry that is that file, under any name; or -1. */
int lw_campaign_find_file(const LwCampaign *campaign, const char *path);

/* These do not open the missions' own files, so that one bad mission does not hide the rest. */
LwCampaign *lw_campaign_load(const char *path, GError **error);
/* Missions' files are found from the folder that the campaign's own file is in, even if `path` is a link. */
LwCampaign *lw_campaign_read(const LwJson *json, const char *path, GError **error);
/* The bytes that lw_campaign_save() writes to `path`. */
char *lw_campaign_to_json(const LwCampaign *campaign, const char *path);
bool lw_campaign_save(const LwCampaign *campaign, const char *path, GError **error);

/* Fails, as LW_ERROR_UNSOUND, if it must not be judged or exported as it is: it has no missions, or a
 * key such as "rules" that would go unheeded. Such a file still opens and saves whole. */
bool lw_campaign_require_sound(const LwCampaign *campaign, GError **error);

/* Loads the entry's file, or copies its embedded mission. */
LwMission *lw_campaign_load_mission(const LwCampaign *campaign, int index, GError **error);
/* For lists and messages: the file's name without its folder, or the embedded mission's name. */
char *lw_campaign_dup_entry_label(const LwCampaign *campaign, int index);

/* Sets one of `mission` and `campaign`, and the other to NULL. JSON that is neither, such as a replay or a
 * Tiled map, fails as LW_ERROR_OTHER_FORMAT. */
bool lw_load_mission_or_campaign(const char *path, LwMission **mission, LwCampaign **campaign,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCampaign, lw_campaign_free)

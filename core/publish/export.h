/* Missions and campaigns for the game, each with its verdict and what that rests on. Leeward reads an export
 * like any other file, and judges it the same. */
#pragma once

#include "judged.h"

/* These return the text to save with lw_file_save(). A mission that did not pass is refused, as
 * LW_ERROR_REFUSED with the reasons, unless the user chose to `insist`, which the export records. */
char *lw_export_mission(LwJudgedMission judged, bool insist, GError **error);
/* One file that holds the missions themselves: one of `missions` for each of the campaign's entries. */
char *lw_export_campaign(const LwCampaign *campaign, const LwJudgedMission *missions, bool insist,
                         GError **error);

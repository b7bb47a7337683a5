/* Hands a file that is not a mission to the feature that takes it: a campaign, a replay, or another tool's
 * level. */
#pragma once

#include "campaign/open-campaign.h"
#include "workspace/workspace.h"

/* If it is none of those but a broken mission, shows `why_not_mission`. */
void lw_open_other_file(LwWorkspace *workspace, LwOpenCampaign *campaign, GFile *file,
                        const GError *why_not_mission);

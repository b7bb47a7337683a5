/* Campaigns in a window: the panel, and the commands that make, open, order, judge and play them. */
#pragma once

#include "open-campaign.h"
#include "playtest/playtest.h"

/* The result belongs to the window. */
LwOpenCampaign *lw_campaign_commands_attach(LwStudio *studio, LwPlaytest *playtest);
/* Opens a campaign's file, or says why it cannot. */
void lw_campaign_open_file(LwStudio *studio, LwOpenCampaign *campaign, GFile *file);

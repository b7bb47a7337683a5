/* Campaigns in a window: the panel, and the commands that make, open, order, judge and play them. */
#pragma once

#include "navigator.h"

typedef struct LwCampaignCommands LwCampaignCommands;

LwCampaignCommands *lw_campaign_commands_new(LwWorkspace *workspace, LwOpenCampaign *campaign,
                                             LwCampaignNavigator *navigator, LwPlaytest *playtest);
void lw_campaign_commands_free(LwCampaignCommands *self);

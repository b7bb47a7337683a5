/* Goes from one mission of the open campaign to another, to edit it or to play it for the record. */
#pragma once

#include "open-campaign.h"
#include "playtest/playtest.h"

typedef struct LwCampaignNavigator LwCampaignNavigator;

LwCampaignNavigator *lw_campaign_navigator_new(LwWorkspace *workspace, LwOpenCampaign *campaign,
                                               LwPlaytest *playtest);
void lw_campaign_navigator_free(LwCampaignNavigator *self);
/* The index of the mission that the window has open, or -1. */
int lw_campaign_navigator_get_current(LwCampaignNavigator *self);
/* Opens that mission in the window, which may first ask about unsaved work. */
void lw_campaign_navigator_visit(LwCampaignNavigator *self, int index);
/* Opens that mission and flies it; if it is locked, the first that is not cleared. */
void lw_campaign_navigator_play(LwCampaignNavigator *self, int index);
/* The campaign with the open mission as the window shows it, for a worker. */
LwCampaign *lw_campaign_navigator_take_snapshot(LwCampaignNavigator *self);

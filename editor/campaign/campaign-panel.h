/* The open campaign's missions, at the top of the left panel. */
#pragma once

#include "navigator.h"

#define LW_TYPE_CAMPAIGN_PANEL (lw_campaign_panel_get_type())
G_DECLARE_FINAL_TYPE(LwCampaignPanel, lw_campaign_panel, LW, CAMPAIGN_PANEL, GtkBox)

LwCampaignPanel *lw_campaign_panel_attach(LwWorkspace *workspace, LwOpenCampaign *campaign,
                                          LwCampaignNavigator *navigator);
/* An index, or -1. */
int lw_campaign_panel_get_selected(LwCampaignPanel *self);
void lw_campaign_panel_select(LwCampaignPanel *self, int index);

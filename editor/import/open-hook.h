/* Takes the files that are not missions: campaigns, replays, and other tools' levels. */
#pragma once

#include "campaign/open-campaign.h"
#include "studio/studio.h"

void lw_open_hook_attach(LwStudio *studio, LwOpenCampaign *campaign);

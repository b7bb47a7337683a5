/* The commands that write an export, a report or a picture. */
#pragma once

#include "campaign/open-campaign.h"
#include "studio/studio.h"

void lw_publishing_attach(LwStudio *studio, LwOpenCampaign *campaign);

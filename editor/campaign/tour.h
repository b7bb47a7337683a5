/* Goes from one mission of the open campaign to another, to edit it or to play it for the record. */
#pragma once

#include "open-campaign.h"
#include "playtest/playtest.h"

typedef struct LwTour LwTour;

/* It belongs to the window. */
LwTour *lw_tour_attach(LwStudio *studio, LwOpenCampaign *campaign, LwPlaytest *playtest);
/* The index of the mission that the window has open, or -1. */
int lw_tour_get_current(LwTour *self);
/* Opens that mission in the window, which may first ask about unsaved work. */
void lw_tour_visit(LwTour *self, int index);
/* Opens that mission and flies it; if it is locked, the first that is not cleared. */
void lw_tour_play(LwTour *self, int index);
/* The campaign with the open mission's unsaved edits, for a worker. */
LwCampaign *lw_studio_snapshot_campaign(LwStudio *studio, LwOpenCampaign *campaign);

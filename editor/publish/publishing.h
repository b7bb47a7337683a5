/* The commands that write an export, a report or a picture. Each is made from a snapshot, so that editing can
 * go on. */
#pragma once

#include "campaign/navigator.h"
#include "workspace/workspace.h"

typedef struct LwPublishing LwPublishing;

LwPublishing *lw_publishing_new(LwWorkspace *workspace, LwOpenCampaign *campaign,
                                LwCampaignNavigator *navigator);
void lw_publishing_free(LwPublishing *self);

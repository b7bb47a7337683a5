/* One window with every feature in it. */
#pragma once

#include "campaign/campaign-commands.h"
#include "publish/publishing.h"
#include "verdict/evidence-overlay.h"

/* Features that are widgets belong to the window's tree; the rest are held here. */
typedef struct {
    LwWorkspace *workspace;
    LwEvidenceOverlay *evidence_overlay;
    LwPlaytest *playtest;
    LwOpenCampaign *campaign;
    LwCampaignNavigator *navigator;
    LwCampaignCommands *campaign_commands;
    LwPublishing *publishing;
} LwEditor;

/* Presents a new window, which owns the result. */
LwEditor *lw_editor_open(GtkApplication *application);

/* One window with every feature in it. */
#pragma once

#include "campaign/campaign-commands.h"
#include "project/project-watch.h"
#include "publish/publishing.h"
#include "recovery/autosave.h"
#include "verdict/evidence-overlay.h"

/* Features that are widgets belong to the window's tree; the rest are held here. */
typedef struct {
    LwWorkspace *workspace;
    LwAutosave *autosave;
    LwProjectWatch *project_watch;
    LwEvidenceOverlay *evidence_overlay;
    LwPlaytest *playtest;
    LwOpenCampaign *campaign;
    LwCampaignNavigator *navigator;
    LwCampaignCommands *campaign_commands;
    LwPublishing *publishing;
} LwEditor;

/* Presents a new window, which owns the result. */
LwEditor *lw_editor_open(GtkApplication *application);
/* The one that has that file open, or is opening it; or NULL. */
LwEditor *lw_editor_find(GFile *file);
/* Offers the drafts that earlier runs left behind. */
void lw_editor_offer_drafts(LwEditor *self);

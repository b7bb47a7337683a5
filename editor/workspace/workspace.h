/* What the features of one window share: its document and canvas, the live verdict, and the moment shown. */
#pragma once

#include "live-verdict.h"
#include "playback.h"
#include "window/window.h"

/* It lasts as long as its window. */
typedef struct {
    LwWindow *window;
    LwDocument *document;
    LwCanvas *canvas;
    LwLiveVerdict *verdict;
    LwPlayback *playback;
    GObject *while_open; /* goes when the window begins to close */
    bool play_testing;
    bool shows_trouble_spots; /* of the model players, which the verdict's tags then make room for */
} LwWorkspace;

/* Call once for each window, before it opens a file. Free it after the window. */
LwWorkspace *lw_workspace_new(LwWindow *window);
void lw_workspace_free(LwWorkspace *workspace);
/* Brings the verdict and the wind up to date with the mission, as each edit does. */
void lw_workspace_refresh(LwWorkspace *workspace);

/* Connects `handler`, swapped, until the window closes. */
void lw_workspace_connect(LwWorkspace *workspace, void *instance, const char *signal, GCallback handler,
                          void *data);
/* A job that is cancelled when the window closes. */
LwJob *lw_workspace_new_job(LwWorkspace *workspace, void *owner);
/* Shows `dialog` over the window, until Escape, an edit, or the window closes. */
void lw_workspace_present(LwWorkspace *workspace, GtkWindow *dialog);
void lw_workspace_enable(LwWorkspace *workspace, const LwCommand *commands, guint count, bool enabled);

const LwMission *lw_workspace_get_mission(LwWorkspace *workspace);
/* The open mission compiled. If it cannot be flown, says why under `heading` and returns NULL. */
LwWorld *lw_workspace_compile(LwWorkspace *workspace, const char *heading);

/* The half of the editor that answers and plays: verdict, replays, play-test, balance, campaigns, import and
 * export. Each of those is attached to an LwStudio, which holds what they share. */
#pragma once

#include "playback/playback.h"
#include "verdict/live-verdict.h"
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
} LwStudio;

/* Call once for each window, before it opens a file. */
LwStudio *lw_studio_attach(LwWindow *window);

/* Connects `handler`, swapped, until the window closes. */
void lw_studio_connect(LwStudio *studio, void *instance, const char *signal, GCallback handler, void *data);
/* A job that is cancelled when the window closes. */
LwJob *lw_studio_new_job(LwStudio *studio, void *owner);
/* Shows `dialog` over the window, until Escape, an edit, or the window closes. */
void lw_studio_present(LwStudio *studio, GtkWindow *dialog);
/* A dialog to present, with Cancel and one other button, whose response is "yes". `body` may be NULL. */
AdwMessageDialog *lw_studio_new_question(LwStudio *studio, const char *heading, const char *body,
                                         const char *yes, AdwResponseAppearance appearance);
void lw_studio_enable(LwStudio *studio, const LwCommand *commands, guint count, bool enabled);

const LwMission *lw_studio_get_mission(LwStudio *studio);
/* The open mission compiled. If it cannot be flown, says why under `heading` and returns NULL. */
LwWorld *lw_studio_compile(LwStudio *studio, const char *heading);

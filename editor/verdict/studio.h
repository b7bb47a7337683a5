/* The half of the editor that answers and plays: verdict, replays, play-test, balance, campaigns, import and
 * export. Each of those is attached to an LwStudio, which holds what they share. */
#pragma once

#include "live-verdict.h"
#include "playback/playback.h"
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
/* A name for a file that is made from the open mission: its own, with `ending` in place of its extension. */
char *lw_studio_dup_file_name(LwStudio *studio, const char *ending);
char *lw_file_name_with_ending(const char *path, const char *ending);
/* Fails if writing to `file` would replace the open mission's own file. */
bool lw_studio_check_target(LwStudio *studio, GFile *file, GError **error);
/* Fails if both paths lead to one file, by whatever links. `source` may be NULL. */
bool lw_check_not_source(const char *target, const char *source, GError **error);

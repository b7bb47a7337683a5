/* The editor's window, and the places in it that the features (verdict, replays, balance) fill. */
#pragma once

#include "campaign/overwrite.h"
#include "canvas/canvas.h"
#include "commands.h"
#include "common/file-queue.h"

#include <adwaita.h>

#define LW_TYPE_WINDOW (lw_window_get_type())
G_DECLARE_FINAL_TYPE(LwWindow, lw_window, LW, WINDOW, AdwApplicationWindow)

/* Emits "closing", once, while its document and widgets are still whole: stop threads and timers there. */
LwWindow *lw_window_new(GtkApplication *application);

/* Each lasts as long as the window. */
LwDocument *lw_window_get_document(LwWindow *self);
LwCanvas *lw_window_get_canvas(LwWindow *self);
/* It is abandoned when the window closes. */
LwFileQueue *lw_window_get_file_queue(LwWindow *self);

/* While a file that was asked for is unwritten, closing waits for it. If it `failed`, the window stays open
 * to say why. Releasing may close the window, so do it last. */
void lw_window_hold(LwWindow *self);
void lw_window_release(LwWindow *self, bool failed);

/* Plain text, not markup. */
void lw_window_toast(LwWindow *self, const char *text);
void lw_window_show_error(LwWindow *self, const char *heading, const char *details);

/* Opens `file` in this window, asking first about unsaved work. If it fails, says why and leaves the open
 * mission alone. The document's "loaded" signal tells of success. */
void lw_window_open(LwWindow *self, GFile *file);
/* The same, but only if it is a mission. */
void lw_window_open_mission(LwWindow *self, GFile *file);
/* The same for a mission with no file, which it takes and marks as unsaved. */
void lw_window_open_draft(LwWindow *self, LwMission *mission);

/* Whether it has that file open, under any name, or is opening it. */
bool lw_window_has_file(LwWindow *self, GFile *file);

/* What the window must ask about the files that are not its mission. */
typedef struct {
    /* Takes an opened or dropped file that could not be read as a mission, for the reason given. */
    void (*open_other)(void *data, GFile *file, const GError *error);
    /* Fails if the file is in use, so that nothing may be written over it. */
    bool (*check_target)(void *data, const char *path, GError **error);
    void *data;
} LwFileHooks;

void lw_window_set_file_hooks(LwWindow *self, LwFileHooks hooks);

typedef void (*LwFileChosen)(GFile *file, void *data);

/* Asks for a file to open. `patterns` is a NULL-ended list such as "*.json", or NULL for a folder. `chosen`
 * is not called if the user cancels or the window closes. */
void lw_window_choose_source(LwWindow *self, const char *title, const char *const *patterns,
                             LwFileChosen chosen, void *data);
/* Asks where to write such `contents`. It refuses the open mission's file (to all but a mission), one that is
 * in use, and one of another kind that a person made. */
void lw_window_choose_target(LwWindow *self, const char *title, const char *suggested_name,
                             const char *pattern, LwContents contents, LwFileChosen chosen, void *data);

typedef enum {
    LW_SLOT_HEADER, /* left of the main menu, in the order added */

    LW_SLOT_ABOVE_CANVAS,  /* notices */
    LW_SLOT_OVER_CANVAS,   /* a GtkOverlay's child: set its alignment, and can-target if it takes no clicks */
    LW_SLOT_BELOW_CANVAS,  /* the wind cycle and the timeline */
    LW_SLOT_ABOVE_OBJECTS, /* top of the left panel, which is about 220 px wide */
    LW_SLOT_INSPECTOR_END,
} LwSlot;

void lw_window_add_to_slot(LwWindow *self, LwSlot slot, GtkWidget *widget);
/* A page of the right panel, which is about 320 px wide, after "inspector". It must scroll by itself. The
 * problems list stays in view under every page. */
void lw_window_add_page(LwWindow *self, GtkWidget *page, const char *name, const char *title);
void lw_window_show_page(LwWindow *self, const char *name);

/* For play-test: the canvas takes the whole window, no tool or editing command works, and no key without Ctrl
 * but the F keys. */
void lw_window_set_editing_locked(LwWindow *self, bool locked);

/* `commands` must be static. A text field that has the focus keeps the keys that it uses. */
void lw_window_add_commands(LwWindow *self, const LwCommand *commands, guint count, void *data);
void lw_window_enable_command(LwWindow *self, const char *name, bool enabled);
/* Sets a toggle's state without running it. */
void lw_window_set_toggle(LwWindow *self, const char *name, bool on);

#pragma once

#include "common/toast.h"
#include "panels/inspector.h"
#include "panels/problem-list.h"
#include "panels/tool-options.h"
#include "window.h"

/* What is to happen once the open mission is saved or given up. */
typedef struct {
    bool close;
    LwMission *mission; /* to load; or NULL */
    GFile *file;
    char *stamp;
    bool modified;
} LwNextStep;

typedef enum { LW_PANEL_LEFT, LW_PANEL_RIGHT, LW_PANEL_COUNT } LwPanel;

typedef struct {
    bool folded[LW_PANEL_COUNT]; /* by the user */
    bool suspended;
    LwPanel latest; /* to be asked for */
    bool insists;   /* on that one, room or not, until the window is resized */
    int widths[LW_PANEL_COUNT], window_width;
    guint idle;
} LwSidePanels;

struct _LwWindow {
    AdwApplicationWindow parent_instance;

    LwDocument *document;
    LwCommands *commands;
    bool is_closing;
    GSignalGroup *focus_signals;

    LwCanvas *canvas;
    LwInspector *inspector;
    LwProblemList *problems;
    AdwWindowTitle *title;
    AdwSplitButton *open_button;
    LwToastArea *toasts;
    GtkWidget *undo_button, *redo_button, *left_panel, *right_panel, *context_menu;
    GtkMenuButton *main_menu, *overlay_menu, *snap_menu, *arrange_menu;
    GtkBox *header_slot, *above_canvas, *below_canvas, *above_objects, *shadow_buttons;
    GtkButton *first_gust, *reversed_gust;
    GtkOverlay *over_canvas;
    GtkWidget *objects, *middle, *map_bar, *status;
    LwSidePanels panels;
    GtkGrid *tool_buttons;
    LwToolOptions *tool_options;
    GtkStack *pages;
    GtkLabel *hint;
    GtkWidget *tow_in_gust;
    LwGusts gusts;

    LwFileQueue *files;
    GFile *opening; /* that is being read; or NULL */
    bool is_saving, saves_again;
    int holds;
    bool wants_to_close; /* once there are no holds */
    LwNextStep next;
    GtkWindow *question; /* the dialog that `next` waits for; or NULL */
    GtkFileChooserNative *chooser;
    LwFileHooks hooks;
};

/* Each part of the window adds its commands and signal handlers, and those that need to are told to stop. */
void lw_window_init_files(LwWindow *self);
void lw_window_stop_files(LwWindow *self);
void lw_window_init_recent(LwWindow *self);
void lw_window_init_editing(LwWindow *self);
void lw_window_init_tool_bar(LwWindow *self);
void lw_window_init_side_panels(LwWindow *self);
void lw_window_init_view(LwWindow *self);
void lw_window_init_menus(LwWindow *self);
void lw_window_stop_chooser(LwWindow *self);

/* Asks about unsaved work, then carries out `next`, whose contents it takes. */
void lw_window_leave_mission(LwWindow *self, LwNextStep next);
/* Closes it as soon as nothing holds it. */
void lw_window_ask_to_close(LwWindow *self);
/* Call after each layout. */
void lw_window_fit_panels(LwWindow *self);
void lw_window_unfold_panel(LwWindow *self, LwPanel panel);
void lw_window_suspend_panels(LwWindow *self, bool suspended);
void lw_window_note_recent(GFile *file);
/* Turns on the commands that suit the selection and the tool. */
void lw_window_enable_editing(LwWindow *self);
/* Applies a value that is still being typed. */
void lw_window_flush_typing(LwWindow *self);

void lw_window_show_templates(LwWindow *self);
void lw_window_show_palette(LwWindow *window);
void lw_window_show_shortcuts(LwWindow *self);
/* One of data/templates, by its file's name without ".json". */
LwMission *lw_template_load(const char *name);

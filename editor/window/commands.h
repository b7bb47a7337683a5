/* One table of commands feeds the actions, the keys, the menus, the palette and the shortcuts window. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef enum {
    LW_GROUP_FILE, /* main menu: new, open, save */
    LW_GROUP_WINDOW,
    LW_GROUP_PUBLISH,  /* main menu, "Export" submenu: export, report, pictures */
    LW_GROUP_CAMPAIGN, /* main menu, "Campaign" submenu */
    LW_GROUP_VERDICT,  /* main menu, "Validate" submenu: validate, suggest, balance, sweeps */
    LW_GROUP_PLAY,     /* main menu, "Play" submenu: play-test, replays, sound */
    LW_GROUP_OVERLAY,  /* the canvas's overlay menu */
    LW_GROUP_SHADOWS,
    LW_GROUP_GRID,
    LW_GROUP_TOOL, /* from here to LW_GROUP_SELECT, they are off while editing is locked */
    LW_GROUP_HISTORY,
    LW_GROUP_EDIT,
    LW_GROUP_ARRANGE,
    LW_GROUP_ALIGN,
    LW_GROUP_MISSION,
    LW_GROUP_SELECT,
    LW_GROUP_VIEW,
    LW_GROUP_HELP,
    LW_GROUP_COUNT
} LwCommandGroup;

typedef enum {
    LW_COMMAND_PLAIN,
    LW_COMMAND_TOGGLE_OFF,
    LW_COMMAND_TOGGLE_ON,
    LW_COMMAND_CHOICE, /* one of several: it shows a state, which its owner sets */
} LwCommandKind;

typedef struct {
    const char *name;  /* the action is "win.NAME" */
    const char *label; /* marked with N_(), in header capitals, with no mnemonic */
    const char *keys;  /* as gtk_shortcut_trigger_parse_string() reads them, "<Control>e|F7"; or NULL */
    LwCommandGroup group;
    /* `value` is the one below or, for a toggle, its new state. */
    void (*run)(void *data, int value);
    LwCommandKind kind;
    int value;
} LwCommand;

typedef struct LwCommands LwCommands;
/* Called before each command; returns whether it may run. */
typedef bool (*LwCommandGuard)(GtkApplicationWindow *window, const LwCommand *command);

LwCommands *lw_commands_new(GtkApplicationWindow *window, LwCommandGuard guard);
/* Takes the actions off the window. */
void lw_commands_free(LwCommands *self);
void lw_commands_add(LwCommands *self, const LwCommand *commands, guint count, void *data);
void lw_commands_enable(LwCommands *self, const char *name, bool enabled);
void lw_commands_set_state(LwCommands *self, const char *name, bool on);
bool lw_commands_get_state(LwCommands *self, const char *name);
/* Turns off the commands that edit, and the keys that a game would use. */
void lw_commands_set_locked(LwCommands *self, bool locked);

/* It grows as commands are added. */
GMenuModel *lw_commands_get_menu(LwCommands *self, LwCommandGroup group);
/* Of LwCommand, by group. */
GPtrArray *lw_commands_list(LwCommands *self);
/* Names each button in `widget` that has a command and an icon, with a tooltip that gives the key. */
void lw_commands_label_buttons(LwCommands *self, GtkWidget *widget);

const char *lw_command_group_label(LwCommandGroup group);
/* Its first key as the user would name it, "Ctrl+S"; or NULL. */
char *lw_command_dup_key_label(const LwCommand *command);

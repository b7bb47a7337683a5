/* The tools' commands and buttons, and the hint that says how to use the chosen one. */
#include "common/kind-tools.h"
#include "mission/model/names.h"
#include "window-private.h"

#include <glib/gi18n.h>

enum { COLUMNS = 5 };

typedef struct {
    LwCommand command; /* whose value is its place in the list */
    const char *icon;
    LwTool tool;
    LwKind kind;
} Choice;

static void choose_tool(void *data, int index);

static void add_choice(GArray *choices, const char *name, const char *label, const char *key,
                       const char *icon, LwTool tool, LwKind kind)
{
    Choice choice = {{name, label, key, LW_GROUP_TOOL, choose_tool, LW_COMMAND_CHOICE, (int)choices->len},
                     icon,
                     tool,
                     kind};
    g_array_append_val(choices, choice);
}

static void add_kinds(GArray *choices, bool with_size)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        const LwKindTool *tool = lw_kind_tool(kind);
        if (lw_kind_has_size(kind) == with_size)
            add_choice(choices, tool->command, tool->label, tool->key, tool->icon, LW_TOOL_PLACE, kind);
    }
}

/* Of Choice, in the order of their buttons. Every window shares it. */
static const GArray *get_choices(void)
{
    static GArray *choices;
    if (choices)
        return choices;
    choices = g_array_new(false, false, sizeof(Choice));
    add_choice(choices, "tool-select", N_("Select and Move"), "v", "lw-select-symbolic", LW_TOOL_SELECT, 0);
    add_kinds(choices, true);
    add_kinds(choices, false);
    add_choice(choices, "tool-tow", N_("Preview the Cable"), "g", "lw-tow-symbolic", LW_TOOL_TOW, 0);
    add_choice(choices, "tool-street", N_("Cut Streets"), "e", "lw-street-symbolic", LW_TOOL_STREET, 0);
    add_choice(choices, "tool-widen", N_("Widen or Narrow Streets"), "w", "lw-widen-symbolic", LW_TOOL_WIDEN,
               0);
    add_choice(choices, "tool-subtract", N_("Subtract Rectangles"), "u", "lw-subtract-symbolic",
               LW_TOOL_SUBTRACT, 0);
    add_choice(choices, "tool-split", N_("Split Rectangles"), "i", "lw-split-symbolic", LW_TOOL_SPLIT, 0);
    add_choice(choices, "tool-brush", N_("Paint or Erase Walls"), "d", "lw-brush-symbolic", LW_TOOL_BRUSH, 0);
    add_choice(choices, "tool-stamp", N_("Stamp Prefabs"), "a", "lw-stamp-symbolic", LW_TOOL_STAMP, 0);
    add_choice(choices, "tool-note", N_("Stick Notes"), "q", "lw-note-symbolic", LW_TOOL_NOTE, 0);
    return choices;
}

static const Choice *get_choice(guint index)
{
    return &g_array_index(get_choices(), Choice, index);
}

static void show_hint(LwWindow *self)
{
    const LwToolbox *toolbox = lw_canvas_get_toolbox(self->canvas);
    const char *hint = _("Click or drag to select · Shift adds · Wheel zooms · Right-drag pans");
    static const char *const hints[LW_TOOL_COUNT] = {
        [LW_TOOL_TOW] = N_("Drag a ghost ship to tow a capsule by the game’s rules"),
        [LW_TOOL_STREET] = N_("Drag, or click each bend and the end twice · Backspace takes a point back"),
        [LW_TOOL_WIDEN] = N_("Drag a street’s side · Shift moves one straight piece"),
        [LW_TOOL_SUBTRACT] = N_("Drag a rectangle to take it out of the walls"),
        [LW_TOOL_SPLIT] = N_("Click to split · Shift splits the other way"),
        [LW_TOOL_BRUSH] = N_("Drag to paint · Shift+click draws a line from the last place"),
        [LW_TOOL_STAMP] = N_("Click to stamp · R turns it · H mirrors it"),
        [LW_TOOL_NOTE] = N_("Click to add or edit a note · Drag to move one"),
    };
    if (hints[toolbox->tool])
        hint = _(hints[toolbox->tool]);
    else if (toolbox->tool == LW_TOOL_PLACE && lw_kind_has_size(toolbox->kind))
        /* Translators: in these two, %s is a kind of object, such as "Building". */
        hint = _("%s: drag to draw · Ctrl bypasses snapping · Esc to select");
    else if (toolbox->tool == LW_TOOL_PLACE)
        hint = _("%s: click to place · Ctrl bypasses snapping · Esc to select");
    else if (lw_document_count_selected(self->document) > 0)
        hint = _("Arrows nudge · Alt+arrows resize · Ctrl bypasses snapping");
    g_autofree char *text = g_strdup_printf(hint, lw_kind_label(toolbox->kind));
    gtk_label_set_label(self->hint, text);
    gtk_widget_set_visible(self->tow_in_gust, toolbox->tool == LW_TOOL_TOW);
}

static void choose_tool(void *data, int index)
{
    LwWindow *self = data;
    const Choice *choice = get_choice(index);
    lw_toolbox_choose(lw_canvas_get_toolbox(self->canvas), choice->tool, choice->kind);
    if (choice->tool == LW_TOOL_TOW || choice->tool == LW_TOOL_STAMP)
        lw_document_select(self->document, NULL, 0, LW_SELECT_REPLACE);
    if (choice->tool == LW_TOOL_STAMP)
        lw_window_unfold_panel(self, LW_PANEL_LEFT);
    for (guint i = 0; i < get_choices()->len; i++)
        lw_window_set_toggle(self, get_choice(i)->command.name, get_choice(i) == choice);
    show_hint(self);
    lw_window_enable_editing(self);
    lw_tool_options_refresh(self->tool_options);
    lw_canvas_show_aim(self->canvas);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void choose_first_tool(LwWindow *self)
{
    choose_tool(self, 0);
}

static void change_paint(void *data, G_GNUC_UNUSED int value)
{
    lw_tool_options_choose_next_paint(LW_WINDOW(data)->tool_options);
    gtk_widget_activate_action(data, "win.tool-brush", NULL);
}

static void focus_options(void *data, G_GNUC_UNUSED int value)
{
    lw_window_unfold_panel(data, LW_PANEL_LEFT);
    gtk_widget_child_focus(GTK_WIDGET(LW_WINDOW(data)->above_objects), GTK_DIR_TAB_FORWARD);
}

void lw_window_init_tool_bar(LwWindow *self)
{
    for (guint i = 0; i < get_choices()->len; i++) {
        const Choice *choice = get_choice(i);
        g_autofree char *action = g_strconcat("win.", choice->command.name, NULL);
        lw_window_add_commands(self, &choice->command, 1, self);
        gtk_grid_attach(self->tool_buttons,
                        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", choice->icon, "action-name", action,
                                     "focus-on-click", false, "has-frame", false, NULL),
                        (int)i % COLUMNS, (int)i / COLUMNS, 1, 1);
    }
    static const LwCommand commands[] = {
        {"brush-next", N_("Change What the Brush Paints"), "<Shift>d", LW_GROUP_TOOL, .run = change_paint},
        {"tool-options", N_("Go to the Tool’s Options"), "<Shift>F2", LW_GROUP_VIEW, .run = focus_options},
    };
    lw_window_add_commands(self, commands, G_N_ELEMENTS(commands), self);
    self->tool_options = lw_tool_options_new(self->canvas);
    gtk_box_prepend(self->above_objects, GTK_WIDGET(self->tool_options));
    g_signal_connect_swapped(self->canvas, "tool-done", G_CALLBACK(choose_first_tool), self);
    g_signal_connect_swapped(self->document, "selection-changed", G_CALLBACK(show_hint), self);
    choose_first_tool(self);
}

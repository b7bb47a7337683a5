/* The window that lists every key. */
#include "common/dialogs.h"
#include "common/widgets.h"
#include "window-private.h"

#include <glib/gi18n.h>

enum { COLUMNS = 3 };

typedef struct {
    GtkWidget *boxes[COLUMNS];
    int lines[COLUMNS];
    int current;
} Columns;

/* The map reads these itself, so they are in no table of commands. */
static const char *const map_keys[][2] = {
    {N_("Nudge, or Pan"), N_("Arrows")},
    {N_("Nudge Further"), N_("Shift+Arrows")},
    {N_("Nudge Finely"), N_("Ctrl+Arrows")},
    {N_("Resize"), N_("Alt+Arrows")},
    {N_("Place with the Tool"), N_("Enter")},
    {N_("Cancel a Drag"), N_("Escape")},
    {N_("Add to the Selection"), N_("Shift+Click")},
    {N_("Bypass Snapping"), N_("Ctrl+Drag")},
    {N_("Move Along One Axis"), N_("Shift+Drag")},
    {N_("Pan"), N_("Right-Drag")},
    {N_("Zoom"), N_("Wheel")},
};

static void add_heading(Columns *columns, const char *text)
{
    for (int i = 0; i < COLUMNS; i++)
        if (columns->lines[i] < columns->lines[columns->current])
            columns->current = i;
    gtk_box_append(GTK_BOX(columns->boxes[columns->current]), lw_line_new(text, "heading"));
    columns->lines[columns->current] += 2;
}

static void add_line(Columns *columns, const char *text, const char *key)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(line), lw_text_new(text, NULL));
    gtk_box_append(GTK_BOX(line), lw_keycap_new(key));
    gtk_box_append(GTK_BOX(columns->boxes[columns->current]), line);
    columns->lines[columns->current]++;
}

void lw_window_show_shortcuts(LwWindow *self)
{
    Columns columns = {0};
    GtkWidget *page = g_object_new(GTK_TYPE_BOX, "homogeneous", true, "spacing", 32, NULL);
    gtk_widget_add_css_class(page, "shortcuts");
    for (int i = 0; i < COLUMNS; i++) {
        columns.boxes[i] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
        gtk_box_append(GTK_BOX(page), columns.boxes[i]);
    }

    add_heading(&columns, _("On the Map"));
    for (guint i = 0; i < G_N_ELEMENTS(map_keys); i++)
        add_line(&columns, _(map_keys[i][0]), _(map_keys[i][1]));

    g_autoptr(GPtrArray) commands = lw_commands_list(self->commands);
    LwCommandGroup group = LW_GROUP_COUNT;
    /* The tools come first, as the keys that are used most. */
    guint first = 0;
    while (((const LwCommand *)commands->pdata[first])->group != LW_GROUP_TOOL)
        first++;
    for (guint i = 0; i < commands->len; i++) {
        const LwCommand *command = commands->pdata[(first + i) % commands->len];
        g_autofree char *key = lw_command_dup_key_label(command);
        if (!key)
            continue;
        if (command->group != group)
            add_heading(&columns, lw_command_group_label(command->group));
        group = command->group;
        add_line(&columns, _(command->label), key);
    }

    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", page, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    GtkWindow *dialog = lw_dialog_new(_("Keyboard Shortcuts"), scroller);
    gtk_window_set_default_size(dialog, 1080, 640);
    lw_dialog_present(dialog, GTK_WINDOW(self));
}

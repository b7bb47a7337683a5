/* Finds a command by a few letters of its name, and runs it. */
#include "common/dialogs.h"
#include "common/widgets.h"
#include "window-private.h"

#include <glib/gi18n.h>

enum { MOST_ROWS = 9 };

typedef struct {
    LwWindow *window;
    GtkWindow *dialog;
    GtkEditable *search;
    GtkListBox *list;
    GPtrArray *matches; /* of LwCommand, best first */
    int chosen;
} Palette;

/* 0 for no match. The English name matches in any language, for those who learnt it from the manual. */
static int score(const LwCommand *command, const char *query)
{
    g_autofree char *wanted = g_utf8_casefold(query, -1), *label = g_utf8_casefold(_(command->label), -1);
    g_autofree char *words =
        g_strjoin(" ", _(command->label), lw_command_group_label(command->group), command->label, NULL);
    if (g_str_has_prefix(label, wanted))
        return g_str_equal(label, wanted) ? 4 : 3;
    if (g_str_match_string(query, _(command->label), true))
        return 2;
    return strstr(label, wanted) || g_str_match_string(query, words, true);
}

static GtkWidget *row_new(const LwCommand *command)
{
    g_autofree char *key = lw_command_dup_key_label(command);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    GtkWidget *group = gtk_label_new(lw_command_group_label(command->group));
    gtk_widget_add_css_class(group, "note");
    gtk_box_append(GTK_BOX(box), lw_line_new(_(command->label), NULL));
    gtk_box_append(GTK_BOX(box), group);
    if (key)
        gtk_box_append(GTK_BOX(box), lw_keycap_new(key));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", false, NULL);
    lw_set_accessible_name(row, _(command->label));
    return row;
}

/* The list is a window on the matches, which slides to keep the chosen one in it. */
static int first_shown(const Palette *self)
{
    return MAX(0, self->chosen - (MOST_ROWS - 1));
}

static void show_matches(Palette *self)
{
    int first = first_shown(self);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    for (int i = first; i < MIN(first + MOST_ROWS, (int)self->matches->len); i++)
        gtk_list_box_append(self->list, row_new(self->matches->pdata[i]));
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, self->chosen - first));
}

static void search(Palette *self)
{
    g_autoptr(GPtrArray) commands = lw_commands_list(self->window->commands);
    g_autofree int *scores = g_new(int, commands->len);
    for (guint i = 0; i < commands->len; i++) {
        const LwCommand *command = commands->pdata[i];
        bool enabled = g_action_group_get_action_enabled(G_ACTION_GROUP(self->window), command->name);
        scores[i] = enabled ? score(command, gtk_editable_get_text(self->search)) : 0;
    }
    g_ptr_array_set_size(self->matches, 0);
    for (int wanted = 4; wanted > 0; wanted--)
        for (guint i = 0; i < commands->len; i++)
            if (scores[i] == wanted)
                g_ptr_array_add(self->matches, commands->pdata[i]);
    self->chosen = 0;
    show_matches(self);
}

static void run_chosen(Palette *self)
{
    if (self->matches->len == 0)
        return;
    const LwCommand *command = self->matches->pdata[self->chosen];
    GActionGroup *actions = G_ACTION_GROUP(self->window);
    gtk_window_destroy(self->dialog);
    g_action_group_activate_action(actions, command->name, NULL);
}

static void on_row_activated(Palette *self, GtkListBoxRow *row)
{
    self->chosen = first_shown(self) + gtk_list_box_row_get_index(row);
    run_chosen(self);
}

static gboolean on_key(Palette *self, guint key)
{
    int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up), count = (int)self->matches->len;
    if (step == 0 || count == 0)
        return GDK_EVENT_PROPAGATE;
    self->chosen = (self->chosen + step + count) % count;
    show_matches(self);
    return GDK_EVENT_STOP;
}

static void free_palette(void *data)
{
    Palette *self = data;
    g_ptr_array_unref(self->matches);
    g_free(self);
}

void lw_window_show_palette(LwWindow *window)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Type a command’s name"), NULL);
    GtkWidget *list = gtk_list_box_new();
    Palette *self = g_new(Palette, 1);
    *self = (Palette){
        window, lw_dialog_new(NULL, box), GTK_EDITABLE(entry), GTK_LIST_BOX(list), g_ptr_array_new(), 0};
    g_object_set_data_full(G_OBJECT(self->dialog), "palette", self, free_palette);

    lw_set_accessible_name(entry, _("Command"));
    lw_set_accessible_name(list, _("Commands"));
    gtk_widget_add_css_class(box, "palette");
    gtk_widget_add_css_class(list, "navigation-sidebar");
    gtk_list_box_set_placeholder(self->list, gtk_label_new(_("No command that can run now has that name")));
    gtk_box_append(GTK_BOX(box), entry);
    gtk_box_append(GTK_BOX(box), list);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(entry, keys);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(search), self);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(run_chosen), self);
    g_signal_connect_swapped(entry, "stop-search", G_CALLBACK(gtk_window_close), self->dialog);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_row_activated), self);
    search(self);

    gtk_window_set_title(self->dialog, _("Find a Command"));
    gtk_window_set_default_size(self->dialog, 520, 410);
    lw_dialog_present(self->dialog, GTK_WINDOW(window));
}

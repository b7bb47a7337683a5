#include "group-list.h"

#include "common/widgets.h"
#include "document/extent.h"
#include "document/groups.h"

#include <glib/gi18n.h>

/* In pixels. A longer list scrolls, so that the objects stay in view. */
enum { TALLEST = 170 };

typedef enum { LOCK, HIDE, BUTTON_COUNT } Button;

G_DECLARE_FINAL_TYPE(LwGroupList, lw_group_list, LW, GROUP_LIST, AdwBin)
G_DECLARE_FINAL_TYPE(LwGroupRow, lw_group_row, LW, GROUP_ROW, GtkBox)

struct _LwGroupList {
    AdwBin parent_instance;
    LwWorkspace *workspace;
    GtkStringList *names;
    GtkSingleSelection *selection;
    bool is_following;
};

struct _LwGroupRow {
    GtkBox parent_instance;
    LwGroupList *list;
    GtkListItem *item;
    GtkWidget *label, *buttons[BUTTON_COUNT];
};

G_DEFINE_FINAL_TYPE(LwGroupList, lw_group_list, ADW_TYPE_BIN)
G_DEFINE_FINAL_TYPE(LwGroupRow, lw_group_row, GTK_TYPE_BOX)

static const char *get_name(GtkListItem *item)
{
    GtkStringObject *name = gtk_list_item_get_item(item);
    return name ? gtk_string_object_get_string(name) : NULL;
}

static LwGroupState get_state(const LwGroupList *self, const char *name)
{
    return lw_drafting_get_group(&lw_workspace_get_mission(self->workspace)->drafting, name);
}

static void toggle(LwGroupList *self, const char *name, Button button)
{
    LwGroupState state = get_state(self, name);
    g_autoptr(GError) error = NULL;
    if (name && !lw_edit_set_group_state(self->workspace->document, name, state.hidden != (button == HIDE),
                                         state.locked != (button == LOCK), &error))
        lw_window_toast(self->workspace->window, error->message);
}

static void on_button(void *data, int button)
{
    const LwGroupRow *row = data;
    toggle(row->list, get_name(row->item), (Button)button);
}

static void show_button(GtkWidget *button, const char *icon, const char *format, const char *name,
                        bool engaged)
{
    g_autofree char *label = g_strdup_printf(format, name);
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    lw_icon_button_set_name(button, label);
    lw_set_css_class(button, "engaged", engaged);
}

static void show_row(GtkListItem *item)
{
    const LwGroupRow *row = LW_GROUP_ROW(gtk_list_item_get_child(item));
    const char *name = get_name(item);
    if (!name)
        return;
    LwGroupState state = get_state(row->list, name);
    gtk_label_set_label(GTK_LABEL(row->label), name);
    GtkWidget *list_row = gtk_widget_get_parent(gtk_list_item_get_child(item));
    if (list_row)
        lw_set_accessible_name(list_row, name);
    lw_set_css_class(row->label, "dim-label", state.hidden || state.locked);
    show_button(row->buttons[LOCK], state.locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                state.locked ? _("Unlock %s") : _("Lock %s"), name, state.locked);
    show_button(row->buttons[HIDE], state.hidden ? "view-conceal-symbolic" : "view-reveal-symbolic",
                state.hidden ? _("Show %s") : _("Hide %s"), name, state.hidden);
}

static void lw_group_row_class_init(G_GNUC_UNUSED LwGroupRowClass *class)
{
}

static void lw_group_row_init(G_GNUC_UNUSED LwGroupRow *self)
{
}

static void set_up_row(LwGroupList *self, GtkListItem *item)
{
    LwGroupRow *row = g_object_new(lw_group_row_get_type(), NULL);
    row->list = self;
    row->item = item;
    row->label = lw_line_new("", NULL);
    GtkBox *box = GTK_BOX(row);
    gtk_box_append(box, gtk_image_new_from_icon_name("lw-group-symbolic"));
    gtk_box_append(box, row->label);
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        row->buttons[button] = lw_icon_button_new("changes-allow-symbolic", "");
        lw_button_connect_indexed(row->buttons[button], on_button, row, button);
        gtk_box_append(box, row->buttons[button]);
    }
    gtk_list_item_set_child(item, GTK_WIDGET(box));
    g_signal_connect_object(self->workspace->document, "state-changed", G_CALLBACK(show_row), item,
                            G_CONNECT_SWAPPED);
}

static void bind_row(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    show_row(item);
}

static void on_row_selected(LwGroupList *self)
{
    GtkStringObject *name = gtk_single_selection_get_selected_item(self->selection);
    if (name && !self->is_following)
        lw_document_select_group(self->workspace->document, gtk_string_object_get_string(name),
                                 LW_SELECT_REPLACE);
}

static void on_row_activated(LwGroupList *self, guint position)
{
    LwDocument *document = self->workspace->document;
    lw_document_select_group(document, gtk_string_list_get_string(self->names, position), LW_SELECT_REPLACE);
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    if (objects->len == 0)
        return;
    lw_canvas_reveal(self->workspace->canvas, lw_extent_to_rect(lw_extent_of_objects(objects)));
    gtk_widget_grab_focus(GTK_WIDGET(self->workspace->canvas));
}

static void follow_selection(LwGroupList *self)
{
    LwDocument *document = self->workspace->document;
    const char *name = lw_document_get_selected_group(document), *listed = NULL;
    guint position = 0;
    while (name && (listed = gtk_string_list_get_string(self->names, position)) && !g_str_equal(listed, name))
        position++;
    self->is_following = true;
    gtk_single_selection_set_selected(self->selection, listed ? position : GTK_INVALID_LIST_POSITION);
    self->is_following = false;

    LwWindow *window = self->workspace->window;
    lw_window_enable_command(window, "group", lw_document_count_selected(document) > 0);
    lw_window_enable_command(window, "ungroup", lw_document_count_selected(document) > 0);
    lw_window_enable_command(window, "hide-group", name != NULL);
    lw_window_enable_command(window, "lock-group", name != NULL);
}

static void follow_mission(LwGroupList *self)
{
    g_autoptr(GArray) groups = lw_mission_list_groups(lw_workspace_get_mission(self->workspace));
    g_autofree const char **names = g_new0(const char *, groups->len + 1);
    guint old_count = g_list_model_get_n_items(G_LIST_MODEL(self->names)), kept = 0;
    for (guint i = 0; i < groups->len; i++) {
        names[i] = g_array_index(groups, LwGroupSize, i).name;
        kept += kept == i && g_strcmp0(names[i], gtk_string_list_get_string(self->names, i)) == 0;
    }
    self->is_following = true;
    if (kept < MAX(old_count, groups->len))
        gtk_string_list_splice(self->names, kept, old_count - kept, names + kept);
    gtk_widget_set_visible(GTK_WIDGET(self), groups->len > 0);
    follow_selection(self);
}

static void group(void *data, int groups)
{
    LwDocument *document = ((LwGroupList *)data)->workspace->document;
    if (groups)
        lw_edit_group(document);
    else
        lw_edit_set_group(document, NULL);
}

static void set_aside(void *data, int button)
{
    LwGroupList *self = data;
    toggle(self, lw_document_get_selected_group(self->workspace->document), (Button)button);
}

static void lw_group_list_class_init(G_GNUC_UNUSED LwGroupListClass *class)
{
}

static void lw_group_list_init(G_GNUC_UNUSED LwGroupList *self)
{
}

void lw_group_list_attach(LwWorkspace *workspace)
{
    static const LwCommand commands[] = {
        {"group", N_("Make a Group"), "<Control>g", LW_GROUP_EDIT, group, .value = true},
        {"ungroup", N_("Ungroup"), "<Control><Shift>g", LW_GROUP_EDIT, group, .value = false},
        {"hide-group", N_("Hide the Group"), "<Alt>h", LW_GROUP_SELECT, set_aside, .value = HIDE},
        {"lock-group", N_("Lock the Group"), "<Alt>l", LW_GROUP_SELECT, set_aside, .value = LOCK},
    };
    LwGroupList *self = g_object_new(lw_group_list_get_type(), NULL);
    self->workspace = workspace;
    self->names = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->names));
    gtk_single_selection_set_autoselect(self->selection, false);
    gtk_single_selection_set_can_unselect(self->selection, true);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), self);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
    GtkWidget *view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    gtk_widget_add_css_class(view, "objects");
    lw_set_accessible_name(view, _("Groups"));
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", true, "max-content-height", TALLEST, NULL);
    gtk_widget_add_css_class(scroller, "groups");
    adw_bin_set_child(ADW_BIN(self), scroller);
    lw_window_add_to_slot(workspace->window, LW_SLOT_ABOVE_OBJECTS, GTK_WIDGET(self));
    lw_window_add_commands(workspace->window, commands, G_N_ELEMENTS(commands), self);

    lw_workspace_connect(workspace, view, "activate", G_CALLBACK(on_row_activated), self);
    lw_workspace_connect(workspace, self->selection, "selection-changed", G_CALLBACK(on_row_selected), self);
    lw_workspace_connect(workspace, workspace->document, "state-changed", G_CALLBACK(follow_mission), self);
    lw_workspace_connect(workspace, workspace->document, "selection-changed", G_CALLBACK(follow_selection),
                         self);
    follow_mission(self);
}

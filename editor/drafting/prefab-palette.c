#include "prefab-palette.h"

#include "common/dialogs.h"
#include "common/widgets.h"
#include "document/groups.h"
#include "document/prefabs.h"
#include "draw/city.h"

#include <glib/gi18n.h>

/* In pixels. */
enum { THUMBNAIL_WIDTH = 84, THUMBNAIL_HEIGHT = 64, TALLEST = 300 };

typedef struct {
    LwWorkspace *workspace;
    GtkWidget *box;
    GtkFlowBox *cards;
    GtkLabel *faults;
    GPtrArray *prefabs; /* of LwMission, a card to each */
    char *chosen;       /* its name; or NULL */
    GtkEditable *name_entry;
    LwMission *unsaved; /* while the user is asked whether it may replace another */
} Palette;

/* Saves `prefab`, if there is one, and then reads the folder. */
typedef struct {
    char *folder;
    LwMission *prefab;
    bool replace;
    GPtrArray *prefabs, *faults;
} Task;

static void palette_free(void *data)
{
    Palette *self = data;
    g_clear_pointer(&self->prefabs, g_ptr_array_unref);
    lw_mission_free(self->unsaved);
    g_free(self->chosen);
    g_free(self);
}

static void draw_thumbnail(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const LwMission *prefab = data;
    LwPainter painter = {cr, lw_view_fit((LwRect){0, 0, prefab->width, prefab->height}, width, height, 4),
                         lw_get_palette()};
    lw_set_colour(cr, painter.palette->ground, 1);
    cairo_paint(cr);
    lw_draw_objects(&painter, prefab, LW_KINDS_ALL, NULL, NULL);
}

static GtkWidget *card_new(const LwMission *prefab)
{
    GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH,
                                      "content-height", THUMBNAIL_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_thumbnail, lw_mission_copy(prefab),
                                   (GDestroyNotify)lw_mission_free);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2), *label = lw_line_new(prefab->name, "caption");
    gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box), label);
    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", prefab->name, NULL);
    lw_set_accessible_name(card, prefab->name);
    return card;
}

static void on_card_selected(Palette *self)
{
    g_autoptr(GList) selected = gtk_flow_box_get_selected_children(self->cards);
    if (!selected)
        return;
    const LwMission *prefab = self->prefabs->pdata[gtk_flow_box_child_get_index(selected->data)];
    g_free(self->chosen);
    self->chosen = g_strdup(prefab->name);
    lw_toolbox_set_prefab(lw_canvas_get_toolbox(self->workspace->canvas), prefab);
    lw_canvas_show_aim(self->workspace->canvas);
}

static void on_card_activated(Palette *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->workspace->canvas));
}

static bool are_same(const GPtrArray *a, const GPtrArray *b)
{
    bool same = a && a->len == b->len;
    for (guint i = 0; same && i < a->len; i++)
        same = lw_mission_equal(a->pdata[i], b->pdata[i]);
    return same;
}

static void show_prefabs(Palette *self, Task *task)
{
    g_ptr_array_add(task->faults, NULL);
    g_autofree char *faults = g_strjoinv("\n", (char **)task->faults->pdata);
    gtk_label_set_label(self->faults, faults);
    gtk_widget_set_visible(GTK_WIDGET(self->faults), *faults);
    /* The stamp then stays as it was turned. */
    if (are_same(self->prefabs, task->prefabs))
        return;

    gtk_flow_box_unselect_all(self->cards);
    for (GtkFlowBoxChild *card; (card = gtk_flow_box_get_child_at_index(self->cards, 0));)
        gtk_flow_box_remove(self->cards, GTK_WIDGET(card));
    g_clear_pointer(&self->prefabs, g_ptr_array_unref);
    self->prefabs = g_ptr_array_ref(task->prefabs);
    int chosen = 0;
    for (int i = (int)self->prefabs->len - 1; i >= 0; i--) {
        const LwMission *prefab = self->prefabs->pdata[i];
        gtk_flow_box_prepend(self->cards, card_new(prefab));
        if (g_strcmp0(prefab->name, task->prefab ? task->prefab->name : self->chosen) == 0)
            chosen = i;
    }
    gtk_flow_box_select_child(self->cards, gtk_flow_box_get_child_at_index(self->cards, chosen));
}

static void run_task(void *data, GError **error)
{
    Task *task = data;
    g_autofree char *path = task->prefab ? lw_prefab_dup_path(task->folder, task->prefab->name) : NULL;
    if (path && !lw_prefab_save(task->prefab, path, task->replace, error))
        return;
    if (task->folder)
        lw_prefabs_load(task->folder, task->prefabs, task->faults);
    lw_prefabs_load_built_in(task->prefabs);
}

static void free_task(void *data)
{
    Task *task = data;
    g_free(task->folder);
    lw_mission_free(task->prefab);
    g_ptr_array_unref(task->prefabs);
    g_ptr_array_unref(task->faults);
    g_free(task);
}

static void start_task(Palette *self, LwMission *prefab, bool replace);

static void on_replace_answered(void *data, LwAnswer answer)
{
    Palette *self = data;
    if (answer == LW_ANSWER_RISKY && self->unsaved)
        start_task(self, g_steal_pointer(&self->unsaved), true);
}

static void finish_task(void *owner, void *data, const GError *error)
{
    Palette *self = owner;
    Task *task = data;
    LwWindow *window = self->workspace->window;
    if (g_error_matches(error, LW_ERROR, LW_ERROR_OVERWRITE)) {
        lw_mission_free(self->unsaved);
        self->unsaved = g_steal_pointer(&task->prefab);
        lw_dialog_ask(GTK_WINDOW(window),
                      &(LwQuestion){_("Replace the Prefab?"), error->message, .risky = _("Replace")},
                      on_replace_answered, self);
    } else if (error) {
        lw_window_show_error(window, _("The Prefab Was Not Saved"), error->message);
    } else {
        show_prefabs(self, task);
        g_autofree char *folder = task->prefab ? g_filename_display_basename(task->folder) : NULL;
        g_autofree char *text =
            folder ? g_strdup_printf(_("Saved the prefab in the folder “%s”"), folder) : NULL;
        if (text)
            lw_window_toast(window, text);
    }
}

/* Takes `prefab`, which may be NULL. */
static void start_task(Palette *self, LwMission *prefab, bool replace)
{
    static const LwFileTaskKind kind = {run_task, finish_task, free_task};
    Task *task = g_new(Task, 1);
    *task = (Task){lw_prefab_dup_folder(self->workspace->document), prefab, replace,
                   g_ptr_array_new_with_free_func((GDestroyNotify)lw_mission_free),
                   g_ptr_array_new_with_free_func(g_free)};
    if (!task->folder)
        g_clear_pointer(&task->prefab, lw_mission_free);
    lw_file_queue_push(lw_window_get_file_queue(self->workspace->window), &kind, self, task);
}

static void on_name_answered(void *data, LwAnswer answer)
{
    Palette *self = data;
    if (answer != LW_ANSWER_SAFE || !self->unsaved)
        return;
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name_entry)));
    if (*name)
        lw_mission_set_name(self->unsaved, name);
    start_task(self, g_steal_pointer(&self->unsaved), false);
}

static void save_prefab(void *data, G_GNUC_UNUSED int value)
{
    Palette *self = data;
    LwDocument *document = self->workspace->document;
    LwWindow *window = self->workspace->window;
    const char *group = lw_document_get_selected_group(document);
    g_autofree char *folder = lw_prefab_dup_folder(document);
    g_autoptr(GError) error = NULL;
    lw_mission_free(self->unsaved);
    self->unsaved = lw_prefab_from_selection(document, group ? group : _("Prefab"), &error);
    if (!self->unsaved || !folder) {
        lw_window_toast(window,
                        error ? error->message : _("Save the mission first. Prefabs are kept beside it."));
        return;
    }
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", self->unsaved->name, "activates-default", true, NULL);
    lw_set_accessible_name(entry, _("Name of the prefab"));
    self->name_entry = GTK_EDITABLE(entry);
    g_autofree char *shown = g_filename_display_name(folder);
    g_autofree char *body = g_strdup_printf(_("It is kept in %s, where the whole team can use it."), shown);
    lw_dialog_ask(GTK_WINDOW(window),
                  &(LwQuestion){_("Save as a Prefab"), body, .safe = _("Save"), .field = entry},
                  on_name_answered, self);
}

/* The folder is read each time, to show what the others have added. */
static void on_tool_changed(Palette *self, G_GNUC_UNUSED const char *action, GVariant *is_chosen)
{
    gtk_widget_set_visible(self->box, g_variant_get_boolean(is_chosen));
    if (g_variant_get_boolean(is_chosen))
        start_task(self, NULL, false);
}

static GtkWidget *buttons_new(void)
{
    static const struct {
        const char *icon, *action, *name;
    } buttons[] = {
        {"object-flip-horizontal-symbolic", "win.mirror-east-west", N_("Mirror East–West")},
        {"object-flip-vertical-symbolic", "win.mirror-north-south", N_("Mirror North–South")},
        {"object-rotate-left-symbolic", "win.turn-left", N_("Turn Left")},
        {"object-rotate-right-symbolic", "win.turn-right", N_("Turn Right")},
        {"list-add-symbolic", "win.save-prefab", N_("Save as a Prefab…")},
    };
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", true, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        GtkWidget *button = lw_icon_button_new(buttons[i].icon, _(buttons[i].name));
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), buttons[i].action);
        gtk_widget_set_focus_on_click(button, false);
        gtk_box_append(GTK_BOX(box), button);
    }
    return box;
}

void lw_prefab_palette_attach(LwWorkspace *workspace)
{
    static const LwCommand command = {"save-prefab", N_("Save as a Prefab…"), "<Shift>a", LW_GROUP_EDIT,
                                      .run = save_prefab};
    Palette *self = g_new0(Palette, 1);
    self->workspace = workspace;
    self->cards = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", true, "min-children-per-line", 2, "valign",
                               GTK_ALIGN_START, NULL);
    lw_set_accessible_name(GTK_WIDGET(self->cards), _("Prefabs"));
    self->faults = GTK_LABEL(lw_text_new("", "error"));
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", self->cards, "scroll-to-focus", true,
                                       "vscroll-policy", GTK_SCROLL_NATURAL, NULL);
    self->box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", false,
                             "hexpand", false, NULL);
    gtk_widget_add_css_class(self->box, "tools");
    gtk_box_append(GTK_BOX(self->box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", true, "max-content-height",
                                TALLEST, NULL));
    gtk_box_append(GTK_BOX(self->box), GTK_WIDGET(self->faults));
    gtk_box_append(GTK_BOX(self->box), buttons_new());
    g_object_set_data_full(G_OBJECT(self->box), "prefab-palette", self, palette_free);
    lw_window_add_to_slot(workspace->window, LW_SLOT_ABOVE_OBJECTS, self->box);
    lw_window_add_commands(workspace->window, &command, 1, self);

    lw_workspace_connect(workspace, self->cards, "selected-children-changed", G_CALLBACK(on_card_selected),
                         self);
    lw_workspace_connect(workspace, self->cards, "child-activated", G_CALLBACK(on_card_activated), self);
    lw_workspace_connect(workspace, workspace->window, "action-state-changed::tool-stamp",
                         G_CALLBACK(on_tool_changed), self);
}

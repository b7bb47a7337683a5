/* The commands that change the mission or the selection. */
#include "document/carving.h"
#include "document/edits.h"
#include "document/groups.h"
#include "mission/format/mission-file.h"
#include "window-private.h"

#include <glib/gi18n.h>

typedef struct {
    LwWindow *window;
    bool has_target;
    LwSpot target;
} Paste;

static void travel(void *data, int forward)
{
    (forward ? lw_document_redo : lw_document_undo)(LW_WINDOW(data)->document);
}

static void delete_selection(void *data, G_GNUC_UNUSED int value)
{
    lw_edit_delete(LW_WINDOW(data)->document);
}

static void copy(void *data, int cuts)
{
    LwWindow *self = data;
    g_autoptr(GArray) objects = lw_edit_copy(self->document);
    g_autofree char *text = lw_objects_to_json(objects);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    if (cuts)
        lw_edit_delete(self->document);
}

static void insert(LwWindow *self, const char *name, const GArray *objects, LwSpot by)
{
    g_autoptr(GError) error = NULL;
    if (!lw_edit_insert(self->document, name, objects, by, &error))
        lw_window_toast(self, error->message);
}

/* In whole steps of the grid, so that what was on the grid stays on it. */
static LwSpot offset_to(LwSpot target, const GArray *objects, double grid)
{
    LwSpot by;
    LwExtent bounds = lw_extent_of_object(&g_array_index(objects, LwObject, 0));
    for (guint i = 1; i < objects->len; i++)
        bounds = lw_extent_union(bounds, lw_extent_of_object(&g_array_index(objects, LwObject, i)));
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        by.on[axis] = lw_round_to(target.on[axis] - lw_extent_centre(bounds).on[axis], grid);
    return by;
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autofree Paste *request = data;
    g_autoptr(LwWindow) self = request->window;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (self->is_closing)
        return;
    g_autoptr(GArray) objects = text ? lw_objects_parse(text, strlen(text), &error) : NULL;
    if (!objects || objects->len == 0) {
        bool is_faulty = error && (error->code == LW_ERROR_INVALID || error->code == LW_ERROR_LIMIT);
        lw_window_toast(self, is_faulty ? error->message : _("The clipboard holds no objects"));
        return;
    }
    double grid = lw_canvas_get_toolbox(self->canvas)->snapping.grid;
    insert(self, _("Paste"), objects,
           request->has_target ? offset_to(request->target, objects, grid) : (LwSpot){0});
}

static void paste(void *data, int at_pointer)
{
    LwWindow *self = data;
    Paste *request = g_new(Paste, 1);
    request->window = g_object_ref(self);
    request->has_target = lw_canvas_get_pointer(self->canvas, &request->target) && at_pointer;
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_clipboard_read,
                                  request);
}

static double get_grid(LwWindow *self)
{
    return lw_canvas_get_toolbox(self->canvas)->snapping.grid;
}

static void duplicate(void *data, G_GNUC_UNUSED int value)
{
    LwWindow *self = data;
    g_autoptr(GError) error = NULL;
    if (!lw_edit_duplicate(self->document, MAX(1, get_grid(self)), &error))
        lw_window_toast(self, error->message);
}

static void snap_selection(void *self, G_GNUC_UNUSED int value)
{
    lw_edit_snap_to_grid(LW_WINDOW(self)->document, get_grid(self));
}

static void grow_arena(void *self, int axis)
{
    lw_edit_grow_arena(LW_WINDOW(self)->document, axis, MAX(1, get_grid(self)));
}

static void swap_walls(void *data, G_GNUC_UNUSED int value)
{
    LwWindow *self = data;
    g_autoptr(GError) error = NULL;
    if (!lw_edit_swap_walls(self->document, &error))
        lw_window_toast(self, error->message);
}

static void merge_walls(void *data, G_GNUC_UNUSED int value)
{
    LwWindow *self = data;
    g_autoptr(GError) error = NULL;
    if (!lw_edit_merge(self->document, &error))
        lw_window_toast(self, error->message);
}

static bool is_stamping(LwWindow *self)
{
    return lw_canvas_get_toolbox(self->canvas)->tool == LW_TOOL_STAMP;
}

static void transform(void *data, int how)
{
    LwWindow *self = data;
    LwMission *prefab = lw_canvas_get_toolbox(self->canvas)->prefab;
    if (!is_stamping(self)) {
        lw_edit_transform(self->document, how);
    } else if (prefab) {
        lw_mission_transform(prefab, how);
        lw_canvas_show_aim(self->canvas);
    }
}

static void transform_mission(void *data, int how)
{
    lw_edit_transform_mission(LW_WINDOW(data)->document, how);
}

static void align_across(void *data, int alignment)
{
    lw_edit_align(LW_WINDOW(data)->document, LW_AXIS_X, alignment);
}

static void align_down(void *data, int alignment)
{
    lw_edit_align(LW_WINDOW(data)->document, LW_AXIS_Y, alignment);
}

static void distribute(void *data, int axis)
{
    lw_edit_distribute(LW_WINDOW(data)->document, axis);
}

static void select_all(void *data, int all)
{
    LwDocument *document = LW_WINDOW(data)->document;
    if (all)
        lw_document_select_all(document);
    else
        lw_document_select(document, NULL, 0, LW_SELECT_REPLACE);
}

static void select_neighbour(void *data, int step)
{
    LwWindow *self = data;
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    const LwMission *mission = lw_document_get_mission(self->document);
    int current = step > 0 ? -1 : 0;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind) && lw_document_can_select(self->document, kind);
             i++) {
            if (lw_document_is_selected(self->document, lw_mission_get(mission, kind, i)->uid))
                current = (int)objects->len;
            if (lw_document_can_edit(self->document, lw_mission_get(mission, kind, i)))
                g_ptr_array_add(objects, lw_mission_get(mission, kind, i));
        }
    }
    if (objects->len == 0)
        return;
    const LwObject *next = objects->pdata[(current + step + (int)objects->len) % (int)objects->len];
    lw_document_select(self->document, &next->uid, 1, LW_SELECT_REPLACE);
    lw_canvas_reveal(self->canvas, lw_object_get_rect(next));
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static guint get_selected_kinds(LwDocument *document)
{
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    guint kinds = 0;
    for (guint i = 0; i < objects->len; i++)
        kinds |= 1u << ((const LwObject *)objects->pdata[i])->kind;
    return kinds;
}

static void set_aside(void *data, int locks)
{
    LwDocument *document = LW_WINDOW(data)->document;
    guint kinds = get_selected_kinds(document);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (kinds >> kind & 1)
            (locks ? lw_document_set_locked : lw_document_set_hidden)(document, kind, true);
}

static void bring_all_back(void *data, G_GNUC_UNUSED int value)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        lw_document_set_hidden(LW_WINDOW(data)->document, kind, false);
        lw_document_set_locked(LW_WINDOW(data)->document, kind, false);
    }
    lw_edit_show_all_groups(LW_WINDOW(data)->document);
}

static void inspect(void *data, G_GNUC_UNUSED int value)
{
    lw_window_show_page(data, "inspector");
    lw_inspector_focus(LW_WINDOW(data)->inspector);
}

static void show_next_problem(void *data, G_GNUC_UNUSED int value)
{
    lw_problem_list_show_next(LW_WINDOW(data)->problems);
}

static const LwCommand selection_commands[] = {
    {"cut", N_("Cut"), "<Control>x", LW_GROUP_EDIT, copy, .value = true},
    {"copy", N_("Copy"), "<Control>c", LW_GROUP_EDIT, copy, .value = false},
    {"paste", N_("Paste"), "<Control>v", LW_GROUP_EDIT, paste, .value = true},
    {"paste-in-place", N_("Paste in Place"), "<Control><Shift>v", LW_GROUP_EDIT, paste, .value = false},
    {"duplicate", N_("Duplicate"), "<Control>d", LW_GROUP_EDIT, .run = duplicate},
    {"delete", N_("Delete"), "Delete|BackSpace", LW_GROUP_EDIT, .run = delete_selection},
    {"swap-walls", N_("Swap Building and Low Bridge"), "x", LW_GROUP_ARRANGE, .run = swap_walls},
    {"snap-selection", N_("Snap the Selection to the Grid"), "<Shift>s", LW_GROUP_ARRANGE,
     .run = snap_selection},
    {"merge-walls", N_("Merge Walls"), "j", LW_GROUP_ARRANGE, .run = merge_walls},
    {"mirror-east-west", N_("Mirror East–West"), "h", LW_GROUP_ARRANGE, transform,
     .value = LW_MIRROR_EAST_WEST},
    {"mirror-north-south", N_("Mirror North–South"), "<Shift>h", LW_GROUP_ARRANGE, transform,
     .value = LW_MIRROR_NORTH_SOUTH},
    {"turn-right", N_("Turn Right"), "r", LW_GROUP_ARRANGE, transform, .value = LW_TURN_RIGHT},
    {"turn-left", N_("Turn Left"), "<Shift>r", LW_GROUP_ARRANGE, transform, .value = LW_TURN_LEFT},
    {"align-west", N_("Align West Edges"), NULL, LW_GROUP_ALIGN, align_across, .value = LW_ALIGN_LOW},
    {"align-column", N_("Align Middles in a Column"), NULL, LW_GROUP_ALIGN, align_across,
     .value = LW_ALIGN_MIDDLE},
    {"align-east", N_("Align East Edges"), NULL, LW_GROUP_ALIGN, align_across, .value = LW_ALIGN_HIGH},
    {"align-north", N_("Align North Edges"), NULL, LW_GROUP_ALIGN, align_down, .value = LW_ALIGN_LOW},
    {"align-row", N_("Align Middles in a Row"), NULL, LW_GROUP_ALIGN, align_down, .value = LW_ALIGN_MIDDLE},
    {"align-south", N_("Align South Edges"), NULL, LW_GROUP_ALIGN, align_down, .value = LW_ALIGN_HIGH},
    {"distribute-east-west", N_("Distribute East–West"), NULL, LW_GROUP_ALIGN, distribute,
     .value = LW_AXIS_X},
    {"distribute-north-south", N_("Distribute North–South"), NULL, LW_GROUP_ALIGN, distribute,
     .value = LW_AXIS_Y},
    {"hide-kinds", N_("Hide Objects of This Kind"), "<Control>h", LW_GROUP_SELECT, set_aside, .value = false},
    {"lock-kinds", N_("Lock Objects of This Kind"), "<Control>l", LW_GROUP_SELECT, set_aside, .value = true},
};

void lw_window_enable_editing(LwWindow *self)
{
    guint count = lw_document_count_selected(self->document);
    bool has_walls = get_selected_kinds(self->document) & LW_KINDS_WALLS;
    for (guint i = 0; i < G_N_ELEMENTS(selection_commands); i++) {
        const LwCommand *command = &selection_commands[i];
        guint needed = command->run == paste || (command->run == transform && is_stamping(self)) ? 0
                       : command->run == distribute                                              ? 3
                                                                                                 : 1;
        lw_window_enable_command(self, command->name,
                                 command->run == swap_walls || command->run == merge_walls ? has_walls
                                                                                           : count >= needed);
    }
}

static void show_step(LwWindow *self, const char *command, GtkWidget *button, const char *format,
                      const char *step)
{
    g_autofree char *tooltip = step ? g_strdup_printf(format, step) : NULL;
    lw_window_enable_command(self, command, step != NULL);
    gtk_widget_set_tooltip_text(button, tooltip);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   step ? tooltip : "", -1);
}

static void show_history(LwWindow *self)
{
    /* Translators: %s is a step, such as "Move Building". */
    show_step(self, "undo", self->undo_button, _("Undo: %s"), lw_document_get_undo_name(self->document));
    show_step(self, "redo", self->redo_button, _("Redo: %s"), lw_document_get_redo_name(self->document));
}

void lw_window_init_editing(LwWindow *self)
{
    static const LwCommand history_commands[] = {
        {"undo", N_("Undo"), "<Control>z", LW_GROUP_HISTORY, travel, .value = false},
        {"redo", N_("Redo"), "<Control><Shift>z|<Control>y", LW_GROUP_HISTORY, travel, .value = true},
    };
    static const LwCommand commands[] = {
        {"mirror-mission-east-west", N_("Mirror the Mission East–West"), NULL, LW_GROUP_MISSION,
         transform_mission, .value = LW_MIRROR_EAST_WEST},
        {"mirror-mission-north-south", N_("Mirror the Mission North–South"), NULL, LW_GROUP_MISSION,
         transform_mission, .value = LW_MIRROR_NORTH_SOUTH},
        {"turn-mission-right", N_("Turn the Mission Right"), NULL, LW_GROUP_MISSION, transform_mission,
         .value = LW_TURN_RIGHT},
        {"turn-mission-left", N_("Turn the Mission Left"), NULL, LW_GROUP_MISSION, transform_mission,
         .value = LW_TURN_LEFT},
        {"grow-west", N_("Grow the Arena to the West"), "<Alt>w", LW_GROUP_MISSION, grow_arena,
         .value = LW_AXIS_X},
        {"grow-north", N_("Grow the Arena to the North"), "<Alt>n", LW_GROUP_MISSION, grow_arena,
         .value = LW_AXIS_Y},
        {"show-all", N_("Show and Unlock Everything"), "<Control><Shift>h", LW_GROUP_SELECT,
         .run = bring_all_back},
        {"select-all", N_("Select All"), "<Control>a", LW_GROUP_SELECT, select_all, .value = true},
        {"select-none", N_("Select None"), "<Control><Shift>a", LW_GROUP_SELECT, select_all, .value = false},
        {"select-next", N_("Select the Next Object"), "n", LW_GROUP_SELECT, select_neighbour, .value = 1},
        {"select-previous", N_("Select the Previous Object"), "<Shift>n", LW_GROUP_SELECT, select_neighbour,
         .value = -1},
        {"inspect", N_("Edit Values in the Inspector"), "F2", LW_GROUP_SELECT, .run = inspect},
        {"next-problem", N_("Go to the Next Problem"), "F4", LW_GROUP_SELECT, .run = show_next_problem},
    };
    lw_window_add_commands(self, history_commands, G_N_ELEMENTS(history_commands), self);
    lw_window_add_commands(self, selection_commands, G_N_ELEMENTS(selection_commands), self);
    lw_window_add_commands(self, commands, G_N_ELEMENTS(commands), self);
    g_signal_connect_swapped(self->document, "selection-changed", G_CALLBACK(lw_window_enable_editing), self);
    g_signal_connect_swapped(self->document, "state-changed", G_CALLBACK(show_history), self);
    lw_window_enable_editing(self);
    show_history(self);
}

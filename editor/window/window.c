#include "common/dialogs.h"
#include "common/widgets.h"
#include "panels/object-list.h"
#include "panels/value-entry.h"
#include "window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(LwWindow, lw_window, ADW_TYPE_APPLICATION_WINDOW)

LwDocument *lw_window_get_document(LwWindow *self)
{
    return self->document;
}

LwCanvas *lw_window_get_canvas(LwWindow *self)
{
    return self->canvas;
}

LwFileQueue *lw_window_get_file_queue(LwWindow *self)
{
    return self->files;
}

void lw_window_toast(LwWindow *self, const char *text)
{
    lw_toast_area_show(self->toasts, text);
}

void lw_window_show_error(LwWindow *self, const char *heading, const char *details)
{
    lw_dialog_ask(GTK_WINDOW(self), &(LwQuestion){heading, details, .cancel = _("_Close")}, NULL, NULL);
}

void lw_window_add_to_slot(LwWindow *self, LwSlot slot, GtkWidget *widget)
{
    GtkBox *boxes[] = {[LW_SLOT_HEADER] = self->header_slot,
                       [LW_SLOT_ABOVE_CANVAS] = self->above_canvas,
                       [LW_SLOT_BELOW_CANVAS] = self->below_canvas,
                       [LW_SLOT_ABOVE_OBJECTS] = self->above_objects};
    if (slot == LW_SLOT_OVER_CANVAS)
        gtk_overlay_add_overlay(self->over_canvas, widget);
    else if (slot == LW_SLOT_INSPECTOR_END)
        lw_inspector_append(self->inspector, widget);
    else
        gtk_box_append(boxes[slot], widget);
    lw_commands_label_buttons(self->commands, widget);
}

void lw_window_add_page(LwWindow *self, GtkWidget *page, const char *name, const char *title)
{
    gtk_stack_add_titled(self->pages, page, name, title);
}

void lw_window_show_page(LwWindow *self, const char *name)
{
    lw_window_unfold_panel(self, LW_PANEL_RIGHT);
    /* Otherwise the stack would put the keyboard in whatever comes first on the new page. */
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->pages)))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    gtk_stack_set_visible_child_name(self->pages, name);
}

void lw_window_set_editing_locked(LwWindow *self, bool locked)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    lw_canvas_set_locked(self->canvas, locked);
    lw_commands_set_locked(self->commands, locked);
    gtk_widget_set_visible(self->map_bar, !locked);
    gtk_widget_set_visible(self->status, !locked);
    lw_window_suspend_panels(self, locked);
}

void lw_window_add_commands(LwWindow *self, const LwCommand *commands, guint count, void *data)
{
    lw_commands_add(self->commands, commands, count, data);
}

void lw_window_enable_command(LwWindow *self, const char *name, bool enabled)
{
    if (self->commands)
        lw_commands_enable(self->commands, name, enabled);
}

void lw_window_set_toggle(LwWindow *self, const char *name, bool on)
{
    if (self->commands)
        lw_commands_set_state(self->commands, name, on);
}

static LwValueEntry *get_entry_round(GtkWidget *widget)
{
    return widget ? LW_VALUE_ENTRY(gtk_widget_get_ancestor(widget, LW_TYPE_VALUE_ENTRY)) : NULL;
}

void lw_window_flush_typing(LwWindow *self)
{
    LwValueEntry *entry = get_entry_round(gtk_window_get_focus(GTK_WINDOW(self)));
    if (entry)
        lw_value_entry_flush(entry);
}

/* Some widgets act on a click before they take the focus, and by then the selection may be another. */
static void on_any_press(LwWindow *self, G_GNUC_UNUSED int count, double x, double y)
{
    if (!get_entry_round(gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT)))
        lw_window_flush_typing(self);
}

/* When the focused widget is hidden, GTK 4.8 waits a frame and then focuses a box round it. It leaks the
 * widget if another that holds the focus is hidden meanwhile. Menus look after their own focus. */
static void on_focus_unmapped(LwWindow *self, GtkWidget *focus)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && gtk_widget_get_native(focus) == GTK_NATIVE(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void watch_focus(LwWindow *self)
{
    self->focus_signals = g_signal_group_new(GTK_TYPE_WIDGET);
    g_signal_group_connect_swapped(self->focus_signals, "unmap", G_CALLBACK(on_focus_unmapped), self);
    g_object_bind_property(self, "focus-widget", self->focus_signals, "target", G_BINDING_DEFAULT);
}

/* In mid-drag only the view may change. Otherwise what is half done is finished first. */
static bool prepare_for(GtkApplicationWindow *window, const LwCommand *command)
{
    LwWindow *self = LW_WINDOW(window);
    LwToolbox *toolbox = lw_canvas_get_toolbox(self->canvas);
    if (self->is_closing)
        return false;
    bool is_view = command->group == LW_GROUP_VIEW ||
                   (command->group >= LW_GROUP_OVERLAY && command->group <= LW_GROUP_GRID);
    if (toolbox->is_pressed)
        return is_view;
    if (!is_view)
        lw_toolbox_finish(toolbox);
    lw_toolbox_end_nudge(toolbox);
    lw_window_flush_typing(self);
    return true;
}

static void show_title(LwWindow *self)
{
    GFile *file = lw_document_get_file(self->document);
    g_autofree char *name = lw_document_dup_title(self->document);
    g_autofree char *title = g_strconcat(g_strdelimit(name, "\r\n", ' '),
                                         lw_document_is_modified(self->document) ? " •" : "", NULL);
    g_autofree char *file_name = file ? g_filename_display_basename(g_file_peek_path(file)) : NULL;
    g_autofree char *path = file ? g_file_get_parse_name(file) : NULL;
    bool is_named = *lw_document_get_mission(self->document)->name;
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, !file ? _("Not saved yet") : is_named ? file_name : path);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), path);
}

static gboolean lw_window_close_request(GtkWindow *window)
{
    lw_window_ask_to_close(LW_WINDOW(window));
    return GDK_EVENT_STOP;
}

static void begin_closing(LwWindow *self)
{
    if (self->is_closing)
        return;
    lw_toolbox_end_nudge(lw_canvas_get_toolbox(self->canvas));
    lw_document_cancel(self->document);
    self->is_closing = true;
    g_signal_emit_by_name(self, "closing");
    lw_window_stop_chooser(self);
    lw_window_stop_files(self);
    g_signal_handlers_disconnect_by_data(self->document, self);
}

static void lw_window_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GTK_WIDGET_CLASS(lw_window_parent_class)->size_allocate(widget, width, height, baseline);
    lw_window_fit_panels(LW_WINDOW(widget));
}

static void lw_window_unmap(GtkWidget *widget)
{
    lw_window_flush_typing(LW_WINDOW(widget));
    GTK_WIDGET_CLASS(lw_window_parent_class)->unmap(widget);
}

static void lw_window_unrealize(GtkWidget *widget)
{
    begin_closing(LW_WINDOW(widget));
    GTK_WIDGET_CLASS(lw_window_parent_class)->unrealize(widget);
}

/* GTK 4.8 keeps a menu that was open alive, and would look for a tooltip on the surface that it has lost. */
static void dispose_menu(GtkWidget *menu)
{
    g_autoptr(GObject) held = g_object_ref(G_OBJECT(menu));
    gtk_widget_unparent(menu);
    g_object_run_dispose(held);
}

static void lw_window_dispose(GObject *object)
{
    LwWindow *self = LW_WINDOW(object);
    begin_closing(self);
    g_clear_object(&self->focus_signals);
    g_clear_pointer(&self->context_menu, dispose_menu);
    g_clear_pointer(&self->commands, lw_commands_free);
    G_OBJECT_CLASS(lw_window_parent_class)->dispose(object);
}

static void lw_window_finalize(GObject *object)
{
    g_object_unref(LW_WINDOW(object)->document);
    g_object_unref(LW_WINDOW(object)->files);
    G_OBJECT_CLASS(lw_window_parent_class)->finalize(object);
}

static void on_toast(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *text)
{
    lw_window_toast(LW_WINDOW(widget), g_variant_get_string(text, NULL));
}

static void lw_window_class_init(LwWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = lw_window_dispose;
    G_OBJECT_CLASS(class)->finalize = lw_window_finalize;
    widget_class->size_allocate = lw_window_size_allocate;
    widget_class->unmap = lw_window_unmap;
    widget_class->unrealize = lw_window_unrealize;
    GTK_WINDOW_CLASS(class)->close_request = lw_window_close_request;
    g_signal_new("closing", LW_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget_class, "window.toast", "s", on_toast);

    g_type_ensure(LW_TYPE_CANVAS);
    g_type_ensure(LW_TYPE_TOAST_AREA);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/window/window.ui");
    gtk_widget_class_bind_template_child(widget_class, LwWindow, canvas);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, title);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, left_panel);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, right_panel);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, overlay_menu);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, snap_menu);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, arrange_menu);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, header_slot);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, below_canvas);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, above_objects);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, shadow_buttons);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, first_gust);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, reversed_gust);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, over_canvas);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, middle);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, map_bar);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, status);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, tool_buttons);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, hint);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, tow_in_gust);
    gtk_widget_class_bind_template_child(widget_class, LwWindow, above_canvas);
}

static void lw_window_init(LwWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lw_toast_area_prepare(self->toasts);
    self->files = lw_file_queue_new();
    self->document = lw_document_new(lw_template_load("empty"));
    self->commands = lw_commands_new(GTK_APPLICATION_WINDOW(self), prepare_for);
    lw_canvas_set_document(self->canvas, self->document);
    g_signal_connect_swapped(self->canvas, "refused", G_CALLBACK(lw_window_toast), self);

    self->inspector = lw_inspector_new(self->document);
    self->problems = lw_problem_list_new(self->document, self->canvas);
    lw_window_add_page(self, GTK_WIDGET(self->inspector), "inspector", _("Inspector"));
    gtk_box_append(GTK_BOX(self->right_panel), GTK_WIDGET(self->problems));
    self->objects = lw_object_list_new(self->document, self->canvas);
    gtk_box_append(GTK_BOX(self->left_panel), self->objects);

    lw_window_init_files(self);
    lw_window_init_recent(self);
    lw_window_init_editing(self);
    lw_window_init_tool_bar(self);
    lw_window_init_view(self);
    lw_window_init_side_panels(self);
    lw_window_init_menus(self);
    lw_commands_label_buttons(self->commands, GTK_WIDGET(self));

    GtkEventController *press =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect_swapped(press, "pressed", G_CALLBACK(on_any_press), self);
    gtk_widget_add_controller(GTK_WIDGET(self), press);

    g_signal_connect_swapped(self->document, "state-changed", G_CALLBACK(show_title), self);
    show_title(self);
    watch_focus(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->canvas));
}

LwWindow *lw_window_new(GtkApplication *application)
{
    return g_object_new(LW_TYPE_WINDOW, "application", application, NULL);
}

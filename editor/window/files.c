/* Opening, saving and closing, none of which may lose work. */
#include "document/storage.h"
#include "window-private.h"

#include <glib/gi18n.h>

static const char *const mission_patterns[] = {"*.json", NULL};

static void clear_step(LwNextStep *step)
{
    g_clear_pointer(&step->mission, lw_mission_free);
    g_clear_object(&step->file);
    g_clear_pointer(&step->stamp, g_free);
    step->close = false;
}

static void take_next_step(LwWindow *self)
{
    LwNextStep step = self->next;
    self->next = (LwNextStep){0};
    if (step.close) {
        lw_window_discard_draft(self);
        gtk_window_destroy(GTK_WINDOW(self));
    } else if (step.mission) {
        g_free(self->stamp);
        self->stamp = g_steal_pointer(&step.stamp);
        lw_document_load(self->document, g_steal_pointer(&step.mission), step.file, step.modified);
        if (step.file)
            lw_window_note_recent(step.file);
    }
    clear_step(&step);
}

static void withdraw_question(LwWindow *self)
{
    GtkWindow *question = self->question;
    g_clear_weak_pointer(&self->question);
    if (question) {
        g_signal_handlers_disconnect_by_data(question, self);
        /* While it is answering it outlives this window, and GTK would then reach for its freed parent. */
        gtk_window_set_transient_for(question, NULL);
        gtk_window_destroy(question);
    }
}

/* The responses are "cancel", then `risky`, which loses something, then `safe`, the default. */
static void ask(LwWindow *self, const char *heading, const char *body, const char *risky, const char *safe,
                GCallback on_response)
{
    withdraw_question(self);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), heading, body));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "risky", risky, "safe", safe, NULL);
    adw_message_dialog_set_response_appearance(dialog, "risky", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "safe", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "safe");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_swapped(dialog, "response", on_response, self);
    g_set_weak_pointer(&self->question, GTK_WINDOW(dialog));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void write_to(GFile *file, void *data)
{
    LwWindow *self = data;
    g_autoptr(GError) error = NULL;
    if (!lw_storage_write(self->document, file, &self->stamp, &error)) {
        clear_step(&self->next);
        lw_window_show_error(self, _("Could Not Save the Mission"), error->message);
        return;
    }
    lw_window_note_recent(file);
    lw_window_watch_afresh(self);
    /* What was read from this very file a moment ago is now out of date. */
    if (self->next.file && g_file_equal(self->next.file, file))
        clear_step(&self->next);
    take_next_step(self);
}

static void choose_and_write(LwWindow *self)
{
    GFile *file = lw_document_get_file(self->document);
    g_autofree char *title = lw_document_dup_title(self->document);
    g_autofree char *name = file ? g_filename_display_basename(g_file_peek_path(file))
                                 : g_strconcat(g_strdelimit(title, "/\r\n", '-'), ".json", NULL);
    lw_window_choose_file(self, _("Save Mission"), name, mission_patterns, write_to, self);
}

static void on_conflict_answered(LwWindow *self, const char *response)
{
    withdraw_question(self);
    if (g_str_equal(response, "risky"))
        write_to(lw_document_get_file(self->document), self);
    else if (g_str_equal(response, "safe"))
        choose_and_write(self);
}

static void write_in_place(LwWindow *self)
{
    GFile *file = lw_document_get_file(self->document);
    if (!file) {
        choose_and_write(self);
        return;
    }
    g_autofree char *stamp = lw_storage_dup_stamp(file);
    bool is_gone = !stamp && !g_file_query_exists(file, NULL);
    if (is_gone || (stamp && g_strcmp0(stamp, self->stamp) == 0)) {
        write_to(file, self);
        return;
    }
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
    g_autofree char *body = g_strdup_printf(
        _("Someone else has changed “%s” since it was opened here. Overwriting it loses their changes."),
        name);
    ask(self, _("Overwrite the Changed File?"), body, _("_Overwrite"), _("Save _As…"),
        G_CALLBACK(on_conflict_answered));
}

static void on_unsaved_answered(LwWindow *self, const char *response)
{
    withdraw_question(self);
    if (g_str_equal(response, "risky"))
        take_next_step(self);
    else if (g_str_equal(response, "safe"))
        write_in_place(self);
}

void lw_window_leave_mission(LwWindow *self, LwNextStep next)
{
    lw_window_flush_typing(self);
    lw_toolbox_end_nudge(lw_canvas_get_toolbox(self->canvas));
    lw_document_cancel(self->document);
    withdraw_question(self);
    lw_window_stop_chooser(self);
    clear_step(&self->next);
    self->next = next;
    if (!lw_document_is_modified(self->document)) {
        take_next_step(self);
        return;
    }
    g_autofree char *title = lw_document_dup_title(self->document);
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that are not saved. They are lost if you discard them."), title);
    ask(self, _("Save Changes?"), body, _("_Discard"), _("_Save"), G_CALLBACK(on_unsaved_answered));
}

void lw_window_open(LwWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    char *stamp = NULL;
    LwMission *mission = lw_storage_read(file, &stamp, &error);
    if (mission)
        lw_window_leave_mission(self,
                                (LwNextStep){.mission = mission, .file = g_object_ref(file), .stamp = stamp});
    else if (!self->open_hook || !g_file_peek_path(file) || !self->open_hook(file, self->open_hook_data))
        lw_window_show_error(self, _("Could Not Open the File"), error->message);
}

void lw_window_open_draft(LwWindow *self, LwMission *mission)
{
    lw_window_leave_mission(self, (LwNextStep){.mission = mission, .modified = true});
}

void lw_window_set_open_hook(LwWindow *self, LwOpenHook hook, void *data)
{
    self->open_hook = hook;
    self->open_hook_data = data;
}

static void open_chosen(GFile *file, void *self)
{
    lw_window_open(self, file);
}

static void choose_and_open(void *self, G_GNUC_UNUSED int value)
{
    static const char *const patterns[] = {"*.json", "*.tmj", "*.xsb", "*.sok", "*.txt", "*.map", NULL};
    lw_window_choose_file(self, _("Open"), NULL, patterns, open_chosen, self);
}

/* A step is left over when the user backs out of the dialogs that lead to it. */
static void save(void *data, int elsewhere)
{
    LwWindow *self = data;
    withdraw_question(self);
    clear_step(&self->next);
    if (elsewhere)
        choose_and_write(self);
    else
        write_in_place(self);
}

static void show_templates(void *self, G_GNUC_UNUSED int value)
{
    lw_window_show_templates(self);
}

static void new_window(void *self, G_GNUC_UNUSED int value)
{
    gtk_widget_activate_action(self, "app.new-window", NULL);
}

static void close_window(void *self, G_GNUC_UNUSED int value)
{
    gtk_window_close(self);
}

static void quit(void *self, G_GNUC_UNUSED int value)
{
    gtk_widget_activate_action(self, "app.quit", NULL);
}

static gboolean on_drop(LwWindow *self, const GValue *value)
{
    const GSList *files = g_value_get_boxed(value);
    if (!files)
        return false;
    lw_window_open(self, files->data);
    for (files = files->next; files; files = files->next)
        g_application_open(G_APPLICATION(gtk_window_get_application(GTK_WINDOW(self))),
                           (GFile **)&files->data, 1, "");
    return true;
}

void lw_window_init_files(LwWindow *self)
{
    static const LwCommand commands[] = {
        {"new", N_("New Mission…"), "<Control>n", LW_GROUP_FILE, .run = show_templates},
        {"new-window", N_("New Window"), "<Control><Shift>n", LW_GROUP_WINDOW, .run = new_window},
        {"open", N_("Open…"), "<Control>o", LW_GROUP_FILE, .run = choose_and_open},
        {"save", N_("Save"), "<Control>s", LW_GROUP_FILE, .run = save},
        {"save-as", N_("Save As…"), "<Control><Shift>s", LW_GROUP_FILE, .run = save, .value = true},
        {"close", N_("Close Window"), "<Control>w", LW_GROUP_WINDOW, .run = close_window},
        {"quit", N_("Quit"), "<Control>q", LW_GROUP_WINDOW, .run = quit},
    };
    lw_window_add_commands(self, commands, G_N_ELEMENTS(commands), self);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

void lw_window_stop_files(LwWindow *self)
{
    withdraw_question(self);
    clear_step(&self->next);
    g_clear_pointer(&self->stamp, g_free);
}

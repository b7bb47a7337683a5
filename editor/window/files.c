/* Opening, saving and closing, none of which may lose work. */
#include "base/path.h"
#include "common/dialogs.h"
#include "document/storage.h"
#include "window-private.h"

#include <glib/gi18n.h>

typedef struct {
    GFile *file;
    LwMission *mission;
    char *stamp;     /* that the file should have before a save; after either, that it has */
    bool overwrites; /* whatever its stamp */
    bool only_mission;
} Transfer;

static void write_in_place(LwWindow *self);

static void free_transfer(void *task)
{
    Transfer *transfer = task;
    g_object_unref(transfer->file);
    g_clear_pointer(&transfer->mission, lw_mission_free);
    g_free(transfer->stamp);
    g_free(transfer);
}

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
        /* Saved or given up, so that no draft is kept. */
        lw_document_mark_saved(self->document, lw_document_get_file(self->document));
        gtk_window_destroy(GTK_WINDOW(self));
    } else if (step.mission) {
        lw_document_load(self->document, g_steal_pointer(&step.mission), step.file, step.stamp,
                         step.modified);
        if (step.file)
            lw_window_note_recent(step.file);
    }
    clear_step(&step);
}

static void withdraw_question(LwWindow *self)
{
    GtkWindow *question = self->question;
    g_clear_weak_pointer(&self->question);
    if (question)
        gtk_window_destroy(question);
}

static void ask(LwWindow *self, const LwQuestion *question, void (*answered)(void *self, LwAnswer answer))
{
    withdraw_question(self);
    g_set_weak_pointer(&self->question, lw_dialog_ask(GTK_WINDOW(self), question, answered, self));
}

static void on_unsaved_answered(void *data, LwAnswer answer)
{
    LwWindow *self = data;
    if (answer == LW_ANSWER_RISKY)
        take_next_step(self);
    else if (answer == LW_ANSWER_SAFE)
        write_in_place(self);
    else
        clear_step(&self->next);
}

static void carry_on_leaving(LwWindow *self)
{
    if (self->is_saving || !(self->next.close || self->next.mission))
        return;
    if (!lw_document_is_modified(self->document)) {
        take_next_step(self);
        return;
    }
    g_autofree char *title = lw_document_dup_title(self->document);
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that are not saved. They are lost if you discard them."), title);
    ask(self, &(LwQuestion){_("Save Changes?"), body, .risky = _("_Discard"), .safe = _("_Save")},
        on_unsaved_answered);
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
    carry_on_leaving(self);
}

void lw_window_ask_to_close(LwWindow *self)
{
    self->wants_to_close = self->holds > 0;
    if (self->wants_to_close)
        lw_window_toast(self, _("The window will close when the file has been written"));
    else
        lw_window_leave_mission(self, (LwNextStep){.close = true});
}

void lw_window_hold(LwWindow *self)
{
    self->holds++;
}

void lw_window_release(LwWindow *self, bool failed)
{
    self->wants_to_close &= !failed;
    if (--self->holds == 0 && self->wants_to_close && !self->is_closing)
        lw_window_ask_to_close(self);
}

static bool is_same_file(GFile *a, GFile *b)
{
    return a && b && g_file_peek_path(a) && g_file_peek_path(b) &&
           lw_path_is_same_file(g_file_peek_path(a), g_file_peek_path(b));
}

bool lw_window_has_file(LwWindow *self, GFile *file)
{
    return is_same_file(lw_document_get_file(self->document), file) || is_same_file(self->opening, file);
}

static void write_mission(void *task, GError **error)
{
    Transfer *transfer = task;
    g_autofree char *expected = g_steal_pointer(&transfer->stamp);
    if (transfer->overwrites || lw_storage_check_unchanged(transfer->file, expected, error))
        transfer->stamp = lw_storage_write(transfer->mission, transfer->file, error);
}

static void on_conflict_answered(void *data, LwAnswer answer);

static void on_written(void *owner, void *task, const GError *error)
{
    LwWindow *self = owner;
    const Transfer *transfer = task;
    bool saves_again = self->saves_again;
    self->is_saving = self->saves_again = false;
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
        ask(self,
            &(LwQuestion){_("Overwrite the Changed File?"), error->message, .risky = _("_Overwrite"),
                          .safe = _("Save _As…")},
            on_conflict_answered);
        return;
    }
    if (error) {
        clear_step(&self->next);
        lw_window_show_error(self, _("Could Not Save the Mission"), error->message);
        return;
    }
    lw_document_finish_save(self->document, transfer->file, transfer->stamp);
    lw_window_note_recent(transfer->file);
    /* What was read from this very file a moment ago is now out of date. */
    if (is_same_file(self->next.file, transfer->file))
        clear_step(&self->next);
    if (saves_again)
        write_in_place(self);
    carry_on_leaving(self);
}

static void write_to(LwWindow *self, GFile *file, bool overwrites)
{
    static const LwFileTaskKind kind = {write_mission, on_written, free_transfer};
    Transfer *transfer = g_new(Transfer, 1);
    *transfer = (Transfer){g_object_ref(file), lw_document_begin_save(self->document),
                           g_strdup(lw_document_get_stamp(self->document)), .overwrites = overwrites};
    self->is_saving = true;
    lw_file_queue_push(self->files, &kind, self, transfer);
}

/* The chooser has asked about replacing the file, but not about someone else's changes to the open one. */
static void write_to_chosen(GFile *file, void *data)
{
    LwWindow *self = data;
    write_to(self, file, !is_same_file(lw_document_get_file(self->document), file));
}

static void choose_and_write(LwWindow *self)
{
    GFile *file = lw_document_get_file(self->document);
    g_autofree char *title = lw_document_dup_title(self->document);
    g_autofree char *name = file ? g_filename_display_basename(g_file_peek_path(file))
                                 : g_strconcat(g_strdelimit(title, "/\r\n", '-'), ".json", NULL);
    lw_window_choose_target(self, _("Save Mission"), name, "*.json", LW_CONTENTS_MISSION, write_to_chosen,
                            self);
}

static void on_conflict_answered(void *data, LwAnswer answer)
{
    LwWindow *self = data;
    if (answer == LW_ANSWER_RISKY)
        write_to(self, lw_document_get_file(self->document), true);
    else if (answer == LW_ANSWER_SAFE)
        choose_and_write(self);
    else
        clear_step(&self->next);
}

static void write_in_place(LwWindow *self)
{
    GFile *file = lw_document_get_file(self->document);
    if (self->is_saving)
        self->saves_again = true;
    else if (file)
        write_to(self, file, false);
    else
        choose_and_write(self);
}

static void read_mission(void *task, GError **error)
{
    Transfer *transfer = task;
    transfer->mission = lw_storage_read(transfer->file, &transfer->stamp, error);
}

static void on_read(void *owner, void *task, const GError *error)
{
    LwWindow *self = owner;
    Transfer *transfer = task;
    if (self->opening == transfer->file)
        g_clear_object(&self->opening);
    if (!error)
        lw_window_leave_mission(self, (LwNextStep){.mission = g_steal_pointer(&transfer->mission),
                                                   .file = g_object_ref(transfer->file),
                                                   .stamp = g_steal_pointer(&transfer->stamp)});
    else if (!transfer->only_mission && self->hooks.open_other && g_file_peek_path(transfer->file))
        self->hooks.open_other(self->hooks.data, transfer->file, error);
    else
        lw_window_show_error(self, _("Could Not Open the File"), error->message);
}

static void read_from(LwWindow *self, GFile *file, bool only_mission)
{
    static const LwFileTaskKind kind = {read_mission, on_read, free_transfer};
    Transfer *transfer = g_new(Transfer, 1);
    *transfer = (Transfer){.file = g_object_ref(file), .only_mission = only_mission};
    g_set_object(&self->opening, file);
    lw_file_queue_push(self->files, &kind, self, transfer);
}

void lw_window_open(LwWindow *self, GFile *file)
{
    read_from(self, file, false);
}

void lw_window_open_mission(LwWindow *self, GFile *file)
{
    read_from(self, file, true);
}

void lw_window_open_draft(LwWindow *self, LwMission *mission)
{
    lw_window_leave_mission(self, (LwNextStep){.mission = mission, .modified = true});
}

void lw_window_set_file_hooks(LwWindow *self, LwFileHooks hooks)
{
    self->hooks = hooks;
}

static void open_chosen(GFile *file, void *self)
{
    lw_window_open(self, file);
}

static void choose_and_open(void *self, G_GNUC_UNUSED int value)
{
    static const char *const patterns[] = {"*.json", "*.tmx", "*.tmj", "*.ldtk", "*.ldtkl", "*.slc",
                                           "*.xsb",  "*.sok", "*.txt", "*.map",  NULL};
    lw_window_choose_source(self, _("Open"), patterns, open_chosen, self);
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
    g_clear_object(&self->opening);
    lw_file_queue_abandon(self->files);
}

#include "change-notice.h"

#include "common/file-watch.h"
#include "document/storage.h"

#include <glib/gi18n.h>

/* The stamp of a file that is not there. */
#define GONE ""

struct _LwChangeNotice {
    AdwBin parent_instance;
    LwWindow *window;
    LwDocument *document;
    GtkRevealer *revealer;
    GtkLabel *text;
    GtkWidget *reload_button;

    GFile *file; /* the document's, and its stamp, as last seen */
    char *own_stamp;
    LwFileWatch *watch;
    char *found_stamp; /* of the file when it was last looked at; NULL until then */
    bool keeps_mine;   /* in answer to that version */
};

typedef struct {
    GFile *file;
    char *stamp;
    LwMission *mission;
} Reading;

G_DEFINE_FINAL_TYPE(LwChangeNotice, lw_change_notice, ADW_TYPE_BIN)

static void free_reading(void *task)
{
    Reading *reading = task;
    g_object_unref(reading->file);
    g_free(reading->stamp);
    g_clear_pointer(&reading->mission, lw_mission_free);
    g_free(reading);
}

static void start_reading(LwChangeNotice *self, const LwFileTaskKind *kind)
{
    if (!self->file)
        return;
    Reading *reading = g_new0(Reading, 1);
    reading->file = g_object_ref(self->file);
    lw_file_queue_push(lw_window_get_file_queue(self->window), kind, self, reading);
}

/* Nothing here is for good: when the old version comes back, as after a checkout, all is as it was. */
static void show_state(LwChangeNotice *self)
{
    bool differs = self->found_stamp && g_strcmp0(self->found_stamp, self->own_stamp) != 0;
    bool is_gone = differs && g_str_equal(self->found_stamp, GONE);
    if (differs) {
        gtk_label_set_label(self->text,
                            is_gone ? _("The file has been moved or deleted. Save to keep this mission.")
                                    : _("Someone else has changed this file."));
        gtk_widget_set_visible(self->reload_button, !is_gone);
    }
    gtk_revealer_set_reveal_child(self->revealer, differs && !self->keeps_mine);
    lw_document_set_file_differs(self->document, is_gone || (differs && self->keeps_mine));
}

static void read_stamp(void *task, G_GNUC_UNUSED GError **error)
{
    Reading *reading = task;
    char *stamp = lw_storage_dup_stamp(reading->file);
    reading->stamp = stamp ? stamp : g_strdup(GONE);
}

static void on_stamp_read(void *owner, void *task, G_GNUC_UNUSED const GError *error)
{
    LwChangeNotice *self = owner;
    Reading *reading = task;
    if (reading->file != self->file || g_strcmp0(reading->stamp, self->found_stamp) == 0)
        return;
    g_free(self->found_stamp);
    self->found_stamp = g_steal_pointer(&reading->stamp);
    self->keeps_mine = false;
    show_state(self);
}

static void look_at_file(void *self)
{
    static const LwFileTaskKind kind = {read_stamp, on_stamp_read, free_reading};
    start_reading(self, &kind);
}

static void on_window_activity(LwChangeNotice *self)
{
    if (gtk_window_is_active(GTK_WINDOW(self->window)))
        look_at_file(self);
}

static void forget_file(LwChangeNotice *self)
{
    g_clear_pointer(&self->watch, lw_file_watch_free);
    g_clear_object(&self->file);
    g_clear_pointer(&self->own_stamp, g_free);
    g_clear_pointer(&self->found_stamp, g_free);
    self->keeps_mine = false;
}

static void start_afresh(LwChangeNotice *self)
{
    forget_file(self);
    g_set_object(&self->file, lw_document_get_file(self->document));
    self->own_stamp = g_strdup(lw_document_get_stamp(self->document));
    self->watch = self->file ? lw_file_watch_new(self->file, look_at_file, self) : NULL;
    lw_window_enable_command(self->window, "reload", self->file != NULL);
    show_state(self);
    look_at_file(self);
}

static void on_state_changed(LwChangeNotice *self)
{
    if (lw_document_get_file(self->document) != self->file ||
        g_strcmp0(lw_document_get_stamp(self->document), self->own_stamp) != 0)
        start_afresh(self);
}

static void read_mission(void *task, GError **error)
{
    Reading *reading = task;
    reading->mission = lw_storage_read(reading->file, &reading->stamp, error);
}

/* As an undo step, so that what was on screen can still be had. */
static void on_mission_read(void *owner, void *task, const GError *error)
{
    LwChangeNotice *self = owner;
    const Reading *reading = task;
    if (error) {
        lw_window_show_error(self->window, _("Could Not Open the File"), error->message);
    } else if (reading->file == self->file) {
        lw_document_reload(self->document, _("Reload"), reading->mission, reading->stamp);
        lw_document_mark_saved(self->document, reading->file);
    }
}

static void reload(void *self, G_GNUC_UNUSED int value)
{
    static const LwFileTaskKind kind = {read_mission, on_mission_read, free_reading};
    start_reading(self, &kind);
}

/* What is on screen is then nowhere on disk. */
static void keep_mine(LwChangeNotice *self)
{
    self->keeps_mine = true;
    show_state(self);
}

static void lw_change_notice_class_init(LwChangeNoticeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/leeward/Editor/recovery/change-notice.ui");
    gtk_widget_class_bind_template_child(widget_class, LwChangeNotice, revealer);
    gtk_widget_class_bind_template_child(widget_class, LwChangeNotice, text);
    gtk_widget_class_bind_template_child(widget_class, LwChangeNotice, reload_button);
    gtk_widget_class_bind_template_callback(widget_class, keep_mine);
}

static void lw_change_notice_init(LwChangeNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void lw_change_notice_attach(LwWorkspace *workspace)
{
    static const LwCommand command = {"reload", N_("Reload from Disk"), NULL, LW_GROUP_FILE, .run = reload};
    LwChangeNotice *self = g_object_new(LW_TYPE_CHANGE_NOTICE, NULL);
    self->window = workspace->window;
    self->document = workspace->document;
    lw_window_add_commands(self->window, &command, 1, self);
    lw_window_add_to_slot(self->window, LW_SLOT_ABOVE_CANVAS, GTK_WIDGET(self));
    lw_workspace_connect(workspace, self->document, "loaded", G_CALLBACK(start_afresh), self);
    lw_workspace_connect(workspace, self->document, "state-changed", G_CALLBACK(on_state_changed), self);
    lw_workspace_connect(workspace, self->window, "notify::is-active", G_CALLBACK(on_window_activity), self);
    g_signal_connect_object(self->window, "closing", G_CALLBACK(forget_file), self, G_CONNECT_SWAPPED);
    start_afresh(self);
}

#include "project-dialog.h"

#include "base/path.h"
#include "common/dialogs.h"
#include "common/widgets.h"
#include "document/storage.h"
#include "key-list.h"
#include "mission/format/project-file.h"
#include "panels/expect-editor.h"
#include "panels/field-grid.h"
#include "panels/value-entry.h"

#include <glib/gi18n.h>

#define LW_TYPE_PROJECT_DIALOG (lw_project_dialog_get_type())
G_DECLARE_FINAL_TYPE(LwProjectDialog, lw_project_dialog, LW, PROJECT_DIALOG, AdwWindow)

/* What the dialog is opened on. */
typedef struct {
    char *place;
    void (*saved)(void *data);
    void *data;
    LwProject *project; /* as it was read, or a new one */
    char *stamp;        /* of its file; NULL for a new one */
} Opening;

struct _LwProjectDialog {
    AdwWindow parent_instance;
    LwWorkspace *workspace;
    Opening opening;
    LwDocument *defaults; /* a mission with no objects, so that the inspector's editors serve */
    GPtrArray *folders;   /* where a new one may go */
    LwValueEntry *wind_speed;
    LwKeyList *key_list;
    GtkWidget *folder_row, *fault, *save_button;
    GtkLabel *path;
    GtkDropDown *folder;
    GtkEditable *name, *prefabs;
    GtkBox *rules_box, *expect_box, *keys_box;
};

G_DEFINE_FINAL_TYPE(LwProjectDialog, lw_project_dialog, ADW_TYPE_WINDOW)

static void opening_clear(Opening *opening)
{
    g_free(opening->place);
    g_free(opening->stamp);
    lw_project_unref(opening->project);
}

/* ---- Saving. ---- */

typedef struct {
    LwProject *project;
    char *stamp;
    LwProjectDialog *dialog;
} Saving;

static void free_saving(void *task)
{
    Saving *saving = task;
    lw_project_unref(saving->project);
    g_free(saving->stamp);
    g_object_unref(saving->dialog);
    g_free(saving);
}

static void write_project(void *task, GError **error)
{
    const Saving *saving = task;
    g_autoptr(GFile) file = g_file_new_for_path(saving->project->path);
    if (lw_storage_check_unchanged(file, saving->stamp, NULL))
        lw_project_save(saving->project, error);
    else
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                            _("Someone else has changed the project since this page was opened. Close it and "
                              "open it again."));
}

static void on_written(void *owner, void *task, const GError *error)
{
    const LwWorkspace *workspace = owner;
    LwProjectDialog *self = ((Saving *)task)->dialog;
    if (!error) {
        self->opening.saved(self->opening.data);
        gtk_window_destroy(GTK_WINDOW(self));
    } else if (gtk_widget_get_visible(GTK_WIDGET(self))) {
        gtk_label_set_label(GTK_LABEL(self->fault), error->message);
        gtk_widget_set_visible(self->fault, true);
        gtk_widget_set_sensitive(self->save_button, true);
    } else {
        lw_window_show_error(workspace->window, _("Could Not Save the Project"), error->message);
    }
    lw_window_release(workspace->window, error != NULL);
}

static LwProject *read_form(LwProjectDialog *self)
{
    const LwProject *opened = self->opening.project;
    g_autofree char *path =
        self->opening.stamp ? g_strdup(opened->path)
                            : g_build_filename(self->folders->pdata[gtk_drop_down_get_selected(self->folder)],
                                               LW_PROJECT_FILE, NULL);
    LwProject *project = lw_project_new(path);
    lw_mission_free(project->defaults);
    project->defaults = lw_mission_copy(lw_document_get_mission(self->defaults));
    lw_mission_set_name(project->defaults, gtk_editable_get_text(self->name));
    g_array_append_vals(project->measurements, opened->measurements->data, opened->measurements->len);
    const char *prefabs = gtk_editable_get_text(self->prefabs);
    project->prefabs = *prefabs ? g_strdup(prefabs) : NULL;
    lw_key_list_fill(self->key_list, project);
    return project;
}

static void save(LwProjectDialog *self)
{
    static const LwFileTaskKind kind = {write_project, on_written, free_saving};
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *typing = focus ? gtk_widget_get_ancestor(focus, LW_TYPE_VALUE_ENTRY) : NULL;
    if (typing)
        lw_value_entry_flush(LW_VALUE_ENTRY(typing));
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){read_form(self), g_strdup(self->opening.stamp), g_object_ref(self)};
    gtk_widget_set_sensitive(self->save_button, false);
    lw_window_hold(self->workspace->window);
    lw_file_queue_push(lw_window_get_file_queue(self->workspace->window), &kind, self->workspace, saving);
}

/* ---- The form. ---- */

static void show_wind_speed(LwProjectDialog *self)
{
    const LwMission *defaults = lw_document_get_mission(self->defaults);
    lw_value_entry_show(self->wind_speed, lw_float_digits(defaults->wind.speed).text, NULL);
}

static bool apply_wind_speed(const char *text, void *data, G_GNUC_UNUSED int index, GError **error)
{
    LwProjectDialog *self = data;
    LwSetting setting = lw_wind_speed_setting();
    double speed = lw_field_get_default(setting.field);
    if (*text && !lw_parse_typed_number(text, setting.field->min, setting.field->max, &speed, error))
        return false;
    LwMission *defaults = lw_document_begin(self->defaults, "");
    lw_setting_set(defaults, setting, speed);
    defaults->stated_wind_speed = *text != '\0';
    lw_document_commit(self->defaults);
    show_wind_speed(self);
    return true;
}

static void list_folders(LwProjectDialog *self)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    g_autoptr(GFile) file = g_file_new_for_path(self->opening.project->path);
    for (GFile *folder; (folder = g_file_get_parent(file)); file = folder) {
        g_autofree char *name = g_file_get_parse_name(folder);
        gtk_string_list_append(names, name);
        g_ptr_array_add(self->folders, g_file_get_path(folder));
        g_object_unref(file);
    }
    gtk_drop_down_set_model(self->folder, G_LIST_MODEL(names));
}

static void fill(LwProjectDialog *self)
{
    LwProject *project = self->opening.project;
    g_autofree char *path = g_filename_display_name(project->path);
    gtk_label_set_label(self->path, path);
    gtk_widget_set_visible(GTK_WIDGET(self->path), self->opening.stamp != NULL);
    gtk_widget_set_visible(self->folder_row, !self->opening.stamp);
    if (!self->opening.stamp)
        list_folders(self);
    gtk_editable_set_text(self->name, project->defaults->name);
    gtk_editable_set_text(self->prefabs, project->prefabs ? project->prefabs : "");

    self->defaults = lw_document_new(lw_mission_copy(project->defaults));
    g_autofree char *caption = lw_setting_dup_label(project->defaults, lw_wind_speed_setting());
    self->wind_speed = lw_value_entry_new(caption, apply_wind_speed, self, 0);
    show_wind_speed(self);
    gtk_box_append(self->rules_box, lw_captioned_new(caption, GTK_WIDGET(self->wind_speed)));
    gtk_box_append(self->rules_box, lw_field_grid_new(self->defaults, LW_SECTION_RULES));
    GtkWidget *expect_editor = lw_expect_editor_new(self->defaults);
    gtk_box_append(self->expect_box, expect_editor);
    self->key_list = lw_key_list_new(project);
    gtk_box_append(self->keys_box, GTK_WIDGET(self->key_list));
}

static void finalize(GObject *object)
{
    LwProjectDialog *self = LW_PROJECT_DIALOG(object);
    opening_clear(&self->opening);
    g_object_unref(self->defaults);
    g_ptr_array_unref(self->folders);
    G_OBJECT_CLASS(lw_project_dialog_parent_class)->finalize(object);
}

static void lw_project_dialog_class_init(LwProjectDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/leeward/Editor/project/project-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LwProjectDialog, folder_row);
    gtk_widget_class_bind_template_child(widget_class, LwProjectDialog, fault);
    gtk_widget_class_bind_template_child(widget_class, LwProjectDialog, save_button);
    gtk_widget_class_bind_template_child(widget_class, LwProjectDialog, path);
    gtk_widget_class_bind_template_child(widget_class, LwProjectDialog, folder);
    gtk_widget_class_bind_template_child(widget_class, LwProjectDialog, name);
    gtk_widget_class_bind_template_child(widget_class, LwProjectDialog, prefabs);
    gtk_widget_class_bind_template_child(widget_class, LwProjectDialog, rules_box);
    gtk_widget_class_bind_template_child(widget_class, LwProjectDialog, expect_box);
    gtk_widget_class_bind_template_child(widget_class, LwProjectDialog, keys_box);
    gtk_widget_class_bind_template_callback(widget_class, save);
}

static void lw_project_dialog_init(LwProjectDialog *self)
{
    self->folders = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* ---- Opening. ---- */

static void free_opening(void *task)
{
    opening_clear(task);
    g_free(task);
}

/* The stamp comes first, so that a write between the two readings stops the save. */
static void read_project(void *task, GError **error)
{
    Opening *opening = task;
    g_autofree char *path = lw_project_dup_path_for(opening->place);
    if (path) {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        opening->stamp = lw_storage_dup_stamp(file);
        opening->project = lw_project_load(path, error);
    } else {
        g_autofree char *folder = lw_path_dup_folder(opening->place);
        g_autofree char *beside = g_build_filename(folder, LW_PROJECT_FILE, NULL);
        opening->project = lw_project_new(beside);
    }
}

static void on_read(void *owner, void *task, const GError *error)
{
    LwWorkspace *workspace = owner;
    if (error) {
        lw_window_show_error(workspace->window, _("Could Not Open the Project"), error->message);
        return;
    }
    LwProjectDialog *self = g_object_new(LW_TYPE_PROJECT_DIALOG, NULL);
    self->workspace = workspace;
    self->opening = *(Opening *)task;
    *(Opening *)task = (Opening){0};
    fill(self);
    lw_dialog_present(GTK_WINDOW(self), GTK_WINDOW(workspace->window));
}

void lw_project_dialog_present(LwWorkspace *workspace, const char *place, void (*saved)(void *data),
                               void *data)
{
    static const LwFileTaskKind kind = {read_project, on_read, free_opening};
    Opening *opening = g_new(Opening, 1);
    *opening = (Opening){.place = g_strdup(place), .saved = saved, .data = data};
    lw_file_queue_push(lw_window_get_file_queue(workspace->window), &kind, workspace, opening);
}

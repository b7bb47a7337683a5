#include "project-watch.h"

#include "common/file-watch.h"
#include "common/widgets.h"
#include "mission/format/project-file.h"
#include "project-dialog.h"

#include <glib/gi18n.h>

struct LwProjectWatch {
    LwWorkspace *workspace;
    GtkWidget *button;
    GFile *file;        /* the document's, as last seen */
    char *place;        /* where the search for a project starts; or NULL */
    GPtrArray *watches; /* of LwFileWatch: each folder above it may gain a project */
    bool moved;         /* by Save As, since the last look */
};

typedef struct {
    char *place;
    LwProject *project;
} Search;

static void free_search(void *task)
{
    Search *search = task;
    g_free(search->place);
    lw_project_unref(search->project);
    g_free(search);
}

static void find_project(void *task, G_GNUC_UNUSED GError **error)
{
    Search *search = task;
    search->project = lw_project_find_for(search->place);
}

static bool is_same(const LwProject *a, const LwProject *b)
{
    if (!a || !b)
        return a == b;
    g_autofree char *first = lw_project_to_json(a), *second = lw_project_to_json(b);
    return g_str_equal(a->path, b->path) && g_strcmp0(a->fault, b->fault) == 0 && g_str_equal(first, second);
}

static char *dup_title(const LwProject *project)
{
    g_autofree char *folder = g_path_get_dirname(project->path);
    return *project->defaults->name ? g_strdup(project->defaults->name) : g_filename_display_basename(folder);
}

static void show_project(LwProjectWatch *self)
{
    const LwProject *project = lw_workspace_get_mission(self->workspace)->project;
    gtk_widget_set_visible(self->button, project != NULL);
    if (!project)
        return;
    g_autofree char *title = dup_title(project), *text = g_strdup_printf(_("Project: %s"), title);
    g_autofree char *path = g_filename_display_name(project->path);
    gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->button))), text);
    lw_set_accessible_name(self->button, text);
    gtk_widget_set_tooltip_text(self->button, path);
}

static void announce(LwProjectWatch *self, const LwProject *project, bool moved)
{
    g_autofree char *title = project ? dup_title(project) : NULL;
    g_autofree char *text =
        !project ? g_strdup(moved ? _("The mission has left its project, and keeps its values.")
                                  : _("The mission’s project has gone."))
        : project->fault
            ? g_strdup_printf(_("The project “%s” cannot be used."), title)
            : g_strdup_printf(_("The mission now follows the project “%s” as it is on disk."), title);
    lw_window_toast(self->workspace->window, text);
}

static void on_found(void *owner, void *task, G_GNUC_UNUSED const GError *error)
{
    LwProjectWatch *self = owner;
    const Search *search = task;
    if (g_strcmp0(search->place, self->place) != 0)
        return;
    const LwMission *mission = lw_workspace_get_mission(self->workspace);
    bool moved = self->moved;
    self->moved = false;
    if ((mission->exported && !moved) || is_same(mission->project, search->project))
        return;
    lw_document_set_project(self->workspace->document, search->project, moved);
    show_project(self);
    announce(self, search->project, moved);
}

static void look(void *data)
{
    static const LwFileTaskKind kind = {find_project, on_found, free_search};
    LwProjectWatch *self = data;
    if (!self->place)
        return;
    Search *search = g_new0(Search, 1);
    search->place = g_strdup(self->place);
    lw_file_queue_push(lw_window_get_file_queue(self->workspace->window), &kind, self, search);
}

static void watch_above(LwProjectWatch *self, GFile *file)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (!folder)
        return;
    g_autoptr(GFile) candidate = g_file_get_child(folder, LW_PROJECT_FILE);
    g_ptr_array_add(self->watches, lw_file_watch_new(candidate, look, self));
    watch_above(self, folder);
}

static void stop_watching(LwProjectWatch *self)
{
    g_ptr_array_set_size(self->watches, 0);
    g_clear_pointer(&self->place, g_free);
}

/* A mission with no file of its own, such as one within a campaign, stays with the project that it came with.
 */
static void start_afresh(LwProjectWatch *self, bool moved)
{
    const LwProject *project = lw_workspace_get_mission(self->workspace)->project;
    stop_watching(self);
    g_set_object(&self->file, lw_document_get_file(self->workspace->document));
    self->place = g_strdup(self->file ? g_file_peek_path(self->file) : project ? project->path : NULL);
    self->moved = moved;
    g_autoptr(GFile) place = self->place ? g_file_new_for_path(self->place) : NULL;
    if (place)
        watch_above(self, place);
    show_project(self);
    look(self);
}

static void on_loaded(LwProjectWatch *self)
{
    start_afresh(self, false);
}

static void on_state_changed(LwProjectWatch *self)
{
    if (lw_document_get_file(self->workspace->document) != self->file)
        start_afresh(self, true);
    show_project(self);
}

static void on_window_activity(LwProjectWatch *self)
{
    if (gtk_window_is_active(GTK_WINDOW(self->workspace->window)))
        look(self);
}

static void open_dialog(void *data, G_GNUC_UNUSED int value)
{
    LwProjectWatch *self = data;
    if (self->place)
        lw_project_dialog_present(self->workspace, self->place, look, self);
    else
        lw_window_toast(self->workspace->window, _("Save the mission first: a project belongs to a folder."));
}

LwProjectWatch *lw_project_watch_new(LwWorkspace *workspace)
{
    static const LwCommand command = {"project", N_("Project…"), NULL, LW_GROUP_FILE, .run = open_dialog};
    LwProjectWatch *self = g_new0(LwProjectWatch, 1);
    self->workspace = workspace;
    self->watches = g_ptr_array_new_with_free_func((GDestroyNotify)lw_file_watch_free);
    lw_window_add_commands(workspace->window, &command, 1, self);
    self->button = g_object_new(GTK_TYPE_BUTTON, "child", lw_line_new("", "dim-label"), "has-frame", false,
                                "action-name", "win.project", NULL);
    lw_window_add_to_slot(workspace->window, LW_SLOT_ABOVE_OBJECTS, self->button);
    lw_workspace_connect(workspace, workspace->document, "loaded", G_CALLBACK(on_loaded), self);
    lw_workspace_connect(workspace, workspace->document, "state-changed", G_CALLBACK(on_state_changed), self);
    lw_workspace_connect(workspace, workspace->window, "notify::is-active", G_CALLBACK(on_window_activity),
                         self);
    g_signal_connect_swapped(workspace->window, "closing", G_CALLBACK(stop_watching), self);
    start_afresh(self, false);
    return self;
}

void lw_project_watch_free(LwProjectWatch *self)
{
    stop_watching(self);
    g_ptr_array_unref(self->watches);
    g_clear_object(&self->file);
    g_free(self);
}

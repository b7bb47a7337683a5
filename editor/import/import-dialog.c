#include "import-dialog.h"

#include "common/result-widgets.h"
#include "draw/picture.h"
#include "import/import.h"
#include "mission/checks/checks.h"
#include "puzzle-view.h"

#include <glib/gi18n.h>

/* Shared with workers, which hold the lock while they set the layers' roles and convert. The rest of an
 * import never changes, so the dialog reads that freely. */
typedef struct {
    GMutex lock;
    LwImport *import;
} Source;

struct _LwImportDialog {
    AdwWindow parent_instance;
    LwWorkspace *workspace;
    LwJob *job;
    Source *source;
    LwImported *imported;    /* for the present choices, or NULL */
    GPtrArray *role_choices; /* of GtkDropDown, one for each layer */
    AdwWindowTitle *title;
    GtkStack *stack;
    GtkDrawingArea *map;
    LwPuzzleView *puzzle;
    GtkWidget *accept, *choices, *level_section, *layers_section, *spinner;
    GtkToggleButton *try_puzzle;
    GtkSpinButton *level, *cell_size;
    GtkLabel *level_name, *failure;
    GtkBox *layers, *account;
};

G_DEFINE_FINAL_TYPE(LwImportDialog, lw_import_dialog, ADW_TYPE_WINDOW)

typedef struct {
    Source *source;
    LwImportOptions options;
    LwLayerRole *roles;
} Request;

static void source_clear(void *data)
{
    Source *source = data;
    lw_import_free(source->import);
    g_mutex_clear(&source->lock);
}

static void source_release(void *source)
{
    g_atomic_rc_box_release_full(source, source_clear);
}

static void request_free(void *data)
{
    Request *request = data;
    source_release(request->source);
    g_free(request->roles);
    g_free(request);
}

static void *read_on_worker(void *path, const LwWork *work, GError **error)
{
    LwImport *import = lw_import_open(path, work->cancellable, error);
    if (!import)
        return NULL;
    Source *source = g_atomic_rc_box_new(Source);
    source->import = import;
    g_mutex_init(&source->lock);
    return source;
}

static void *convert_on_worker(void *input, const LwWork *work, GError **error)
{
    const Request *request = input;
    LwImport *import = request->source->import;
    LwImported *imported = NULL;
    g_mutex_lock(&request->source->lock);
    for (int i = 0; i < lw_import_count_layers(import); i++)
        lw_import_get_layer(import, i)->role = request->roles[i];
    LwImportOptions options = request->options;
    options.cancellable = work->cancellable;
    if (!g_cancellable_set_error_if_cancelled(work->cancellable, error))
        imported = lw_import_convert(import, &options, error);
    g_mutex_unlock(&request->source->lock);
    return imported;
}

static void list_sentences(LwImportDialog *self, const char *heading, const GPtrArray *sentences, LwTone tone)
{
    if (sentences->len > 0)
        gtk_box_append(self->account, lw_text_new(heading, "heading"));
    for (guint i = 0; i < sentences->len; i++)
        gtk_box_append(self->account, lw_sentence_new(tone, sentences->pdata[i], NULL));
}

static void give_account(LwImportDialog *self)
{
    g_autoptr(GArray) problems = lw_mission_check(self->imported->mission);
    g_autoptr(GPtrArray) errors = g_ptr_array_new();
    for (guint i = 0; i < problems->len; i++)
        if (g_array_index(problems, LwProblem, i).severity == LW_SEVERITY_ERROR)
            g_ptr_array_add(errors, g_array_index(problems, LwProblem, i).text);
    list_sentences(self, _("To Mend in the Editor"), errors, LW_TONE_BAD);
    list_sentences(self, _("Taken"), self->imported->taken, LW_TONE_GOOD);
    list_sentences(self, _("Left Out"), self->imported->left_out, LW_TONE_WARNING);
}

static void show_view(LwImportDialog *self)
{
    bool puzzling = gtk_toggle_button_get_active(self->try_puzzle);
    bool failed = *gtk_label_get_text(self->failure) != '\0';
    gtk_stack_set_visible_child_name(self->stack, puzzling ? "puzzle" : failed ? "failure" : "map");
}

static void on_puzzle_toggled(LwImportDialog *self)
{
    show_view(self);
    if (gtk_toggle_button_get_active(self->try_puzzle))
        lw_puzzle_view_focus(self->puzzle);
}

static void on_converted(void *owner, void *result, const GError *error)
{
    LwImportDialog *self = owner;
    g_clear_pointer(&self->imported, lw_imported_free);
    self->imported = result;
    lw_box_clear(self->account);
    if (result)
        give_account(self);
    gtk_label_set_text(self->failure, error ? error->message : "");
    gtk_widget_set_sensitive(self->accept, result != NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->map));
    show_view(self);
}

static void convert(LwImportDialog *self)
{
    static const LwJobKind kind = {convert_on_worker, on_converted, request_free,
                                   (GDestroyNotify)lw_imported_free};
    Request *request = g_new(Request, 1);
    *request = (Request){g_atomic_rc_box_acquire(self->source),
                         {.level = gtk_spin_button_get_value_as_int(self->level) - 1,
                          .cell_size = (float)gtk_spin_button_get_value(self->cell_size)},
                         g_new(LwLayerRole, self->role_choices->len)};
    for (guint i = 0; i < self->role_choices->len; i++)
        request->roles[i] = gtk_drop_down_get_selected(self->role_choices->pdata[i]);
    gtk_widget_set_sensitive(self->accept, false);
    lw_job_start(self->job, &kind, request);
}

static void on_level_chosen(LwImportDialog *self)
{
    int level = gtk_spin_button_get_value_as_int(self->level) - 1;
    lw_label_set_or_hide(self->level_name, lw_import_get_level_name(self->source->import, level));
    bool playable = lw_puzzle_view_set_grid(self->puzzle, lw_import_get_grid(self->source->import, level));
    gtk_widget_set_visible(GTK_WIDGET(self->try_puzzle), playable);
    if (!playable)
        gtk_toggle_button_set_active(self->try_puzzle, false);
    convert(self);
}

static void add_layer(LwImportDialog *self, const LwImportLayer *layer)
{
    const char *const roles[] = {[LW_LAYER_BY_CLASS] = _("By Class"),
                                 [LW_LAYER_BUILDINGS] = _("Buildings"),
                                 [LW_LAYER_BRIDGES] = _("Low Bridges"),
                                 [LW_LAYER_LEFT_OUT] = _("Left Out"),
                                 NULL};
    GtkWidget *choice = gtk_drop_down_new_from_strings(roles);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), layer->role);
    gtk_widget_set_valign(choice, GTK_ALIGN_CENTER);
    lw_set_accessible_name(choice, layer->name);
    g_signal_connect_object(choice, "notify::selected", G_CALLBACK(convert), self, G_CONNECT_SWAPPED);
    g_ptr_array_add(self->role_choices, choice);

    g_autofree char *contents = lw_import_layer_dup_summary(layer);
    GtkBox *words = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(words, lw_text_new(layer->name, NULL));
    gtk_box_append(words, lw_text_new(contents, "minor-figure"));
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(row, GTK_WIDGET(words));
    gtk_box_append(row, choice);
    gtk_box_append(self->layers, GTK_WIDGET(row));
}

static void on_read(void *owner, void *result, const GError *error)
{
    LwImportDialog *self = owner;
    if (error) {
        on_converted(self, NULL, error);
        return;
    }
    self->source = result;
    LwImport *import = self->source->import;
    adw_window_title_set_subtitle(self->title, lw_import_format_label(lw_import_get_format(import)));
    gtk_spin_button_set_range(self->level, 1, lw_import_count_levels(import));
    gtk_spin_button_set_value(self->cell_size, lw_import_get_default_cell_size(import));
    for (int i = 0; i < lw_import_count_layers(import); i++)
        add_layer(self, lw_import_get_layer(import, i));
    gtk_widget_set_visible(self->level_section, lw_import_count_levels(import) > 1);
    gtk_widget_set_visible(self->layers_section, lw_import_count_layers(import) > 0);
    gtk_widget_set_visible(self->choices, true);
    g_signal_connect_object(self->level, "value-changed", G_CALLBACK(on_level_chosen), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->cell_size, "value-changed", G_CALLBACK(convert), self, G_CONNECT_SWAPPED);
    on_level_chosen(self);
}

static void on_accept_clicked(LwImportDialog *self)
{
    LwWindow *window = self->workspace->window;
    LwMission *mission = lw_mission_copy(self->imported->mission);
    gtk_window_destroy(GTK_WINDOW(self));
    lw_window_open_draft(window, mission);
}

static void draw_map(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const LwImported *imported = LW_IMPORT_DIALOG(data)->imported;
    if (imported)
        lw_draw_map(cr, width, height, &(LwMap){.mission = imported->mission, .palette = lw_get_palette()});
}

static void finalize(GObject *object)
{
    LwImportDialog *self = LW_IMPORT_DIALOG(object);
    g_object_unref(self->job);
    g_clear_pointer(&self->imported, lw_imported_free);
    g_clear_pointer(&self->source, source_release);
    g_ptr_array_unref(self->role_choices);
    G_OBJECT_CLASS(lw_import_dialog_parent_class)->finalize(object);
}

static void lw_import_dialog_class_init(LwImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LW_TYPE_PUZZLE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/import/import-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, title);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, stack);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, map);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, puzzle);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, accept);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, choices);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, level_section);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, layers_section);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, try_puzzle);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, level);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, cell_size);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, level_name);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, failure);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, layers);
    gtk_widget_class_bind_template_child(widget_class, LwImportDialog, account);
    gtk_widget_class_bind_template_callback(widget_class, on_accept_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_puzzle_toggled);
}

static void lw_import_dialog_init(LwImportDialog *self)
{
    self->role_choices = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->map, draw_map, self, NULL);
}

void lw_import_dialog_present(LwWorkspace *workspace, GFile *file)
{
    static const LwJobKind kind = {read_on_worker, on_read, g_free, source_release};
    LwImportDialog *self = g_object_new(LW_TYPE_IMPORT_DIALOG, NULL);
    self->workspace = workspace;
    self->job = lw_workspace_new_job(workspace, self);
    g_object_bind_property(self->job, "running", self->spinner, "spinning", G_BINDING_DEFAULT);
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
    g_autofree char *title = g_strdup_printf(_("Import “%s”"), name);
    adw_window_title_set_title(self->title, title);
    lw_workspace_present(workspace, GTK_WINDOW(self));
    lw_job_start(self->job, &kind, g_file_get_path(file));
}

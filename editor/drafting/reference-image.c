#include "reference-image.h"

#include "backdrop.h"
#include "base/number.h"
#include "common/widgets.h"
#include "mission/model/fields.h"
#include "panels/value-entry.h"

#include <glib/gi18n.h>

typedef enum { VALUE_X, VALUE_Y, VALUE_WIDTH, VALUE_SCALE, VALUE_OPACITY, VALUE_COUNT } Value;

static const struct {
    const char *caption, *name;
    double least, most, step;
} values[VALUE_COUNT] = {
    {N_("X"), N_("Image X"), -LW_MAX_COORDINATE, LW_MAX_COORDINATE, 0.5},
    {N_("Y"), N_("Image Y"), -LW_MAX_COORDINATE, LW_MAX_COORDINATE, 0.5},
    {N_("Width"), N_("Image width"), 0.1, LW_MAX_COORDINATE, 0.5},
    {N_("Pixels to a unit"), N_("Pixels to a unit"), 0.01, 10000, 1},
    {N_("Opacity"), N_("Opacity"), 0, 1, 0.1},
};

typedef struct {
    LwWorkspace *workspace;
    GtkWidget *section;
    GtkLabel *file_name, *fault;
    LwValueEntry *entries[VALUE_COUNT];
    bool is_shown;

    LwReferenceImage painted; /* whose path is not used */
    char *path;               /* of the picture that is loaded, or is being; or NULL */
    LwBackdrop *backdrop;     /* or NULL */
    GFileMonitor *monitor;
} Section;

typedef struct {
    char *path;
    bool is_chosen; /* it is to become the mission's, if it can be read */
    LwBackdrop *backdrop;
} Load;

static void section_free(void *data)
{
    Section *self = data;
    lw_backdrop_free(self->backdrop);
    g_clear_object(&self->monitor);
    g_free(self->path);
    g_free(self);
}

static const LwReferenceImage *get_image(const Section *self)
{
    return &lw_workspace_get_mission(self->workspace)->drafting.image;
}

static void paint(const LwPainter *painter, void *data)
{
    const Section *self = data;
    if (self->backdrop && self->is_shown)
        lw_backdrop_paint(self->backdrop, painter, &self->painted);
}

/* The picture's pixels from west to east. */
static double count_pixels(const LwBackdrop *backdrop, const LwReferenceImage *image)
{
    return image->turns % 2 ? backdrop->height : backdrop->width;
}

static void show_values(Section *self)
{
    const LwReferenceImage *image = get_image(self);
    double scale = self->backdrop ? count_pixels(self->backdrop, image) / image->width : 0;
    const float shown[VALUE_COUNT] = {image->x, image->y, image->width, (float)lw_round_to(scale, 0.001),
                                      image->opacity};
    for (Value value = 0; value < VALUE_COUNT; value++)
        lw_value_entry_show(self->entries[value],
                            value == VALUE_SCALE && !self->backdrop ? "" : lw_float_digits(shown[value]).text,
                            NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self->entries[VALUE_SCALE]), self->backdrop != NULL);
}

static void set_width(LwReferenceImage *image, double width)
{
    image->height = (float)(image->height * width / image->width);
    image->width = (float)width;
}

static bool apply_value(const char *text, void *data, int index, GError **error)
{
    Section *self = data;
    double value;
    if (!lw_parse_typed_number(text, values[index].least, values[index].most, &value, error))
        return false;
    if (!get_image(self)->path)
        return true;
    LwReferenceImage *image =
        &lw_document_begin(self->workspace->document, _("Adjust the Reference Image"))->drafting.image;
    if (index == VALUE_WIDTH)
        set_width(image, value);
    else if (index == VALUE_SCALE && self->backdrop)
        set_width(image, count_pixels(self->backdrop, image) / value);
    else if (index != VALUE_SCALE)
        *(index == VALUE_X ? &image->x : index == VALUE_Y ? &image->y : &image->opacity) = (float)value;
    lw_fields_clamp(lw_reference_image_fields(), image);
    lw_document_commit(self->workspace->document);
    return true;
}

/* The first fits the arena. One that takes another's place keeps its corner and its width. */
static void adopt(Section *self, const Load *load)
{
    LwMission *mission = lw_document_begin(self->workspace->document, _("Choose a Reference Image"));
    LwReferenceImage *image = &mission->drafting.image;
    double across = count_pixels(load->backdrop, image);
    double shape = (double)load->backdrop->width * load->backdrop->height / across / across;
    if (!image->path)
        image->width = (float)MIN(mission->width, mission->height / shape);
    image->height = (float)(image->width * shape);
    lw_reference_image_set_path(image, load->path);
    lw_fields_clamp(lw_reference_image_fields(), image);
    lw_document_commit(self->workspace->document);
}

static void run_load(void *data, GError **error)
{
    Load *load = data;
    load->backdrop = lw_backdrop_load(load->path, error);
}

static void finish_load(void *owner, void *data, const GError *error)
{
    Section *self = owner;
    Load *load = data;
    if (load->is_chosen && error) {
        lw_window_show_error(self->workspace->window, _("The Image Could Not Be Opened"), error->message);
        return;
    }
    if (load->is_chosen)
        adopt(self, load);
    if (g_strcmp0(load->path, self->path) != 0)
        return;
    lw_backdrop_free(self->backdrop);
    self->backdrop = g_steal_pointer(&load->backdrop);
    gtk_label_set_label(self->fault, error ? error->message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->fault), error != NULL);
    show_values(self);
    lw_canvas_repaint(self->workspace->canvas);
}

static void free_load(void *data)
{
    Load *load = data;
    lw_backdrop_free(load->backdrop);
    g_free(load->path);
    g_free(load);
}

static void start_load(Section *self, const char *path, bool is_chosen)
{
    static const LwFileTaskKind kind = {run_load, finish_load, free_load};
    Load *load = g_new(Load, 1);
    *load = (Load){g_strdup(path), is_chosen, NULL};
    lw_file_queue_push(lw_window_get_file_queue(self->workspace->window), &kind, self, load);
}

static void on_file_changed(Section *self, G_GNUC_UNUSED GFile *file, G_GNUC_UNUSED GFile *other,
                            GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT && self->path)
        start_load(self, self->path, false);
}

static void follow_path(Section *self, const char *path)
{
    g_free(self->path);
    self->path = g_strdup(path);
    g_clear_pointer(&self->backdrop, lw_backdrop_free);
    g_clear_object(&self->monitor);
    gtk_widget_set_visible(GTK_WIDGET(self->fault), false);
    if (!path)
        return;
    g_autofree char *name = g_filename_display_basename(path);
    gtk_label_set_label(self->file_name, name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        lw_workspace_connect(self->workspace, self->monitor, "changed", G_CALLBACK(on_file_changed), self);
    start_load(self, path, false);
}

static void refresh(Section *self)
{
    const LwReferenceImage *image = get_image(self);
    bool is_other_file = g_strcmp0(image->path, self->path) != 0;
    if (!is_other_file && lw_fields_equal(lw_reference_image_fields(), image, &self->painted))
        return;
    if (is_other_file)
        follow_path(self, image->path);
    self->painted = *image;
    gtk_widget_set_visible(self->section, image->path != NULL);
    lw_window_enable_command(self->workspace->window, "image-remove", image->path != NULL);
    show_values(self);
    lw_canvas_repaint(self->workspace->canvas);
}

static void on_chosen(GFile *file, void *self)
{
    if (g_file_peek_path(file))
        start_load(self, g_file_peek_path(file), true);
}

static void choose(void *data, G_GNUC_UNUSED int value)
{
    static const char *const patterns[] = {"*.png", "*.jpg", "*.jpeg", "*.PNG", "*.JPG", "*.JPEG", NULL};
    lw_window_choose_source(((Section *)data)->workspace->window, _("Choose a Reference Image"), patterns,
                            on_chosen, data);
}

static void remove_image(void *data, G_GNUC_UNUSED int value)
{
    LwDocument *document = ((Section *)data)->workspace->document;
    lw_reference_image_set_path(&lw_document_begin(document, _("Remove the Reference Image"))->drafting.image,
                                NULL);
    lw_document_commit(document);
}

static void show_image(void *data, int shown)
{
    Section *self = data;
    self->is_shown = shown;
    lw_canvas_repaint(self->workspace->canvas);
}

static const LwCommand commands[] = {
    {"open-image", N_("Choose a Reference Image…"), NULL, LW_GROUP_MISSION, .run = choose},
    {"image-remove", N_("Remove the Reference Image"), NULL, LW_GROUP_MISSION, .run = remove_image},
    {"show-image", N_("Reference Image"), NULL, LW_GROUP_OVERLAY, show_image, .kind = LW_COMMAND_TOGGLE_ON},
};

static GtkWidget *file_row_new(Section *self)
{
    static const char *const icons[] = {"document-open-symbolic", "user-trash-symbolic"};
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    self->file_name = GTK_LABEL(lw_line_new("", NULL));
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->file_name));
    for (gsize i = 0; i < G_N_ELEMENTS(icons); i++) {
        GtkWidget *button = lw_icon_button_new(icons[i], _(commands[i].label));
        g_autofree char *action = g_strconcat("win.", commands[i].name, NULL);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

void lw_reference_image_attach(LwWorkspace *workspace)
{
    Section *self = g_new(Section, 1);
    *self = (Section){workspace, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), .is_shown = true};
    self->fault = GTK_LABEL(lw_text_new("", "error"));
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, "column-spacing", 8, "row-spacing", 6, NULL);
    for (int i = 0; i < VALUE_COUNT; i++) {
        self->entries[i] = lw_value_entry_new(_(values[i].name), apply_value, self, i);
        lw_value_entry_set_step(self->entries[i], values[i].step);
        gtk_grid_attach(grid, lw_captioned_new(_(values[i].caption), GTK_WIDGET(self->entries[i])), i % 2,
                        i / 2, 1, 1);
    }
    GtkWidget *parts[] = {lw_text_new(_("Reference Image"), "heading"), file_row_new(self),
                          GTK_WIDGET(self->fault), GTK_WIDGET(grid)};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(self->section), parts[i]);
    g_object_set_data_full(G_OBJECT(self->section), "reference-image", self, section_free);
    lw_window_add_to_slot(workspace->window, LW_SLOT_INSPECTOR_END, self->section);
    lw_window_add_commands(workspace->window, commands, G_N_ELEMENTS(commands), self);
    lw_canvas_add_still_painter(workspace->canvas, LW_STILL_UNDER, paint, self);
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(refresh), self);
    refresh(self);
}

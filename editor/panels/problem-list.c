#include "problem-list.h"

#include "common/widgets.h"
#include "mission/checks/checks.h"

#include <glib/gi18n.h>

enum { CHECK_DELAY_MILLISECONDS = 60 };

struct _LwProblemList {
    GtkBox parent_instance;
    LwDocument *document;
    LwCanvas *canvas;

    GtkImage *icon;
    GtkLabel *heading;
    GtkWidget *scroller;
    GtkListBox *rows;

    GArray *problems; /* of LwProblem */
    guint timeout;    /* set while they are out of date */
    int current;
};

G_DEFINE_FINAL_TYPE(LwProblemList, lw_problem_list, GTK_TYPE_BOX)

static const LwProblem *get_problem(const GArray *problems, int index)
{
    return &g_array_index(problems, LwProblem, index);
}

static void refresh(LwProblemList *self);

/* A click can come before the list has caught up with an edit. Returns the row's problem if it still stands.
 */
static const LwProblem *confirm(LwProblemList *self, int index)
{
    g_autoptr(GArray) shown = g_array_ref(self->problems);
    if (self->timeout)
        refresh(self);
    for (int i = 0; i < (int)self->problems->len; i++) {
        const LwProblem *was = get_problem(shown, index), *is = get_problem(self->problems, i);
        if (shown == self->problems ? i == index : was->uid == is->uid && g_str_equal(was->text, is->text))
            return is;
    }
    return NULL;
}

static void go_to(LwProblemList *self, int index)
{
    const LwProblem *problem = confirm(self, index);
    self->current = index;
    if (!problem)
        return;
    lw_document_select(self->document, &problem->uid, problem->uid != 0, LW_SELECT_REPLACE);
    if (problem->has_place)
        lw_canvas_reveal(self->canvas, problem->place);
}

static void on_row_activated(LwProblemList *self, GtkListBoxRow *row)
{
    go_to(self, gtk_list_box_row_get_index(row));
}

static void fix(void *data, int index)
{
    LwProblemList *self = data;
    const LwProblem *problem = confirm(self, index);
    g_autoptr(GError) error = NULL;
    if (!problem)
        return;
    if (lw_problem_fix(problem, lw_document_begin(self->document, problem->fix_label), &error)) {
        lw_document_commit(self->document);
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    } else {
        lw_document_cancel(self->document);
        lw_toast_from(GTK_WIDGET(self), error->message);
    }
}

static void show_severity(GtkImage *icon, const LwProblem *problem)
{
    bool is_error = problem && problem->severity == LW_SEVERITY_ERROR;
    gtk_image_set_from_icon_name(icon, !problem   ? "object-select-symbolic"
                                       : is_error ? "dialog-error-symbolic"
                                                  : "dialog-warning-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(icon), (const char *[]){!problem   ? "success"
                                                                  : is_error ? "error"
                                                                             : "warning",
                                                                  NULL});
}

static GtkWidget *row_new(LwProblemList *self, int index)
{
    const LwProblem *problem = get_problem(self->problems, index);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkImage *icon = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL);
    show_severity(icon, problem);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(icon));
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(box), words);
    GtkWidget *text = lw_text_new(problem->text, NULL);
    /* The scroller takes its height from the text at its natural width, which must be no wider than the
     * panel. */
    gtk_label_set_max_width_chars(GTK_LABEL(text), 30);
    gtk_box_append(GTK_BOX(words), text);
    if (problem->fix_label) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", lw_line_new(problem->fix_label, NULL),
                                         "halign", GTK_ALIGN_START, NULL);
        lw_set_accessible_name(button, problem->fix_label);
        lw_button_connect_indexed(button, fix, self, index);
        gtk_box_append(GTK_BOX(words), button);
    }
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    lw_set_accessible_name(row, problem->text);
    return row;
}

static bool read_the_same(const GArray *a, const GArray *b)
{
    for (int i = 0; a->len == b->len && i < (int)a->len; i++)
        if (!g_str_equal(get_problem(a, i)->text, get_problem(b, i)->text) ||
            g_strcmp0(get_problem(a, i)->fix_label, get_problem(b, i)->fix_label) != 0)
            return false;
    return a->len == b->len;
}

static char *dup_heading(const GArray *problems)
{
    guint listed = 0;
    for (int i = 0; i < (int)problems->len; i++)
        listed += !get_problem(problems, i)->stands_for_many;
    if (listed == 0)
        return g_strdup(_("No problems"));
    return g_strdup_printf(listed < problems->len
                               ? ngettext("More than %u problem", "More than %u problems", listed)
                               : ngettext("%u problem", "%u problems", listed),
                           listed);
}

static void refresh(LwProblemList *self)
{
    g_autoptr(GArray) shown = self->problems;
    g_clear_handle_id(&self->timeout, g_source_remove);
    self->problems = lw_mission_check(lw_document_get_mission(self->document));
    if (shown && read_the_same(shown, self->problems))
        return;

    guint count = self->problems->len;
    g_autofree char *heading = dup_heading(self->problems);
    gtk_label_set_label(self->heading, heading);
    show_severity(self->icon, count ? get_problem(self->problems, 0) : NULL);
    gtk_widget_set_visible(self->scroller, count > 0);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, 0));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    for (int i = 0; i < (int)count; i++)
        gtk_list_box_append(self->rows, row_new(self, i));
    self->current = -1;
}

static gboolean on_timeout(void *data)
{
    LwProblemList *self = data;
    if (lw_document_get_open_edit(self->document))
        return G_SOURCE_CONTINUE;
    self->timeout = 0;
    refresh(self);
    return G_SOURCE_REMOVE;
}

static void on_changed(LwProblemList *self)
{
    if (!self->timeout)
        self->timeout = g_timeout_add(CHECK_DELAY_MILLISECONDS, on_timeout, self);
}

void lw_problem_list_show_next(LwProblemList *self)
{
    refresh(self);
    if (self->problems->len == 0) {
        lw_toast_from(GTK_WIDGET(self), _("No problems"));
        return;
    }
    go_to(self, (self->current + 1) % (int)self->problems->len);
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, self->current)));
}

static void lw_problem_list_dispose(GObject *object)
{
    LwProblemList *self = LW_PROBLEM_LIST(object);
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_pointer(&self->problems, g_array_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(lw_problem_list_parent_class)->dispose(object);
}

static void lw_problem_list_class_init(LwProblemListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = lw_problem_list_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/panels/problem-list.ui");
    gtk_widget_class_bind_template_child(widget_class, LwProblemList, icon);
    gtk_widget_class_bind_template_child(widget_class, LwProblemList, heading);
    gtk_widget_class_bind_template_child(widget_class, LwProblemList, scroller);
    gtk_widget_class_bind_template_child(widget_class, LwProblemList, rows);
}

static void lw_problem_list_init(LwProblemList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->rows, "row-activated", G_CALLBACK(on_row_activated), self);
}

LwProblemList *lw_problem_list_new(LwDocument *document, LwCanvas *canvas)
{
    LwProblemList *self = g_object_new(LW_TYPE_PROBLEM_LIST, NULL);
    self->document = g_object_ref(document);
    self->canvas = canvas;
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    refresh(self);
    return self;
}

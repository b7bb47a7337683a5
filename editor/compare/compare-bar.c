#include "compare-bar.h"

#include "balance/balance.h"
#include "changes.h"
#include "common/result-widgets.h"
#include "document/storage.h"
#include "figures.h"

#include <glib/gi18n.h>

enum { MOST_LISTED = 100, TALLEST_LIST = 360 };

typedef enum { BEFORE, AFTER, SIDE_COUNT } SideIndex;

typedef struct Bar Bar;

typedef struct {
    Bar *bar;
    LwMission *mission; /* or NULL */
    LwJob *job;
    LwComparedFigures *figures; /* NULL until they are measured */
    char *refusal;              /* or why they cannot be */
    GtkLabel *name, *cells[LW_COMPARED_COUNT];
} Side;

struct Bar {
    LwWorkspace *workspace;
    GtkWidget *box;
    GtkMenuButton *summary;
    Side sides[SIDE_COUNT];
    char *saved_stamp; /* of the version compared with, if that is the open file's; else NULL */
    LwJob *listing;
    GArray *changes; /* or NULL */
    int shown_change;
};

static void forget(Side *side)
{
    g_clear_pointer(&side->mission, lw_mission_free);
    g_clear_pointer(&side->figures, g_free);
    g_clear_pointer(&side->refusal, g_free);
}

static void bar_free(void *data)
{
    Bar *self = data;
    for (SideIndex i = 0; i < SIDE_COUNT; i++) {
        forget(&self->sides[i]);
        g_object_unref(self->sides[i].job);
    }
    g_object_unref(self->listing);
    g_clear_pointer(&self->changes, g_array_unref);
    g_free(self->saved_stamp);
    g_free(self);
}

/* ---- The figures. ---- */

static void show_figures(Bar *self)
{
    for (SideIndex i = 0; i < SIDE_COUNT; i++) {
        const Side *side = &self->sides[i];
        for (LwCompared figure = 0; figure < LW_COMPARED_COUNT; figure++) {
            const char *other = !side->refusal                  ? "…"
                                : figure == LW_COMPARED_VERDICT ? _("Cannot be flown")
                                                                : "–";
            g_autofree char *text =
                side->figures ? lw_compared_dup_text(side->figures,
                                                     i == AFTER ? self->sides[BEFORE].figures : NULL, figure)
                              : NULL;
            gtk_label_set_label(side->cells[figure], text ? text : other);
        }
        GtkWidget *verdict = GTK_WIDGET(side->cells[LW_COMPARED_VERDICT]);
        lw_set_tone(verdict, side->figures ? lw_verdict_tone(side->figures->verdict, side->figures->passed)
                                           : LW_TONE_PLAIN);
        gtk_widget_set_tooltip_text(verdict, side->refusal);
    }
}

static void *run_measuring(void *mission, const LwWork *work, GError **error)
{
    return lw_compared_figures_measure(mission, work, error);
}

static void finish_measuring(void *owner, void *figures, const GError *error)
{
    Side *side = owner;
    side->figures = figures;
    side->refusal = error ? g_strdup(error->message) : NULL;
    show_figures(side->bar);
}

/* Takes `mission`. */
static void measure(Side *side, LwMission *mission)
{
    static const LwJobKind kind = {run_measuring, finish_measuring, (GDestroyNotify)lw_mission_free, g_free};
    forget(side);
    side->mission = mission;
    lw_job_start(side->job, &kind, lw_mission_copy(mission));
    show_figures(side->bar);
}

/* ---- The changes. ---- */

static void paint(const LwPainter *painter, void *data)
{
    const Bar *self = data;
    if (self->changes)
        lw_changes_draw(painter, self->changes);
}

static void reveal_change(void *data, int index)
{
    Bar *self = data;
    if (!self->changes || index >= (int)self->changes->len)
        return;
    const LwChange *change = &g_array_index(self->changes, LwChange, index);
    self->shown_change = index;
    gtk_menu_button_popdown(self->summary);
    if (change->kind != LW_CHANGE_SETTING)
        lw_canvas_reveal(self->workspace->canvas, lw_rect_union(change->before, change->after));
    lw_window_toast(self->workspace->window, change->text);
}

static void reveal_next(void *data, G_GNUC_UNUSED int value)
{
    Bar *self = data;
    reveal_change(self, (self->shown_change + 1) % (int)self->changes->len);
}

static void make_list(GtkMenuButton *button, void *data)
{
    Bar *self = data;
    GtkBox *list = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    guint count = self->changes ? self->changes->len : 0;
    for (guint i = 0; i < MIN(count, MOST_LISTED); i++) {
        const char *text = g_array_index(self->changes, LwChange, i).text;
        GtkWidget *row =
            g_object_new(GTK_TYPE_BUTTON, "child", lw_text_new(text, "body"), "has-frame", false, NULL);
        lw_set_accessible_name(row, text);
        lw_button_connect_indexed(row, reveal_change, self, (int)i);
        gtk_box_append(list, row);
    }
    if (count > MOST_LISTED)
        gtk_box_append(list,
                       lw_text_new(_("The rest are on the map, and Shift+F4 goes to each in turn."), "note"));
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", true, "max-content-height", TALLEST_LIST, "width-request",
                     TALLEST_LIST, NULL);
    gtk_menu_button_set_popover(button,
                                g_object_new(GTK_TYPE_POPOVER, "child", scroller, "has-arrow", false, NULL));
}

/* Takes `changes`, which may be NULL. */
static void show_changes(void *owner, void *changes, G_GNUC_UNUSED const GError *error)
{
    Bar *self = owner;
    g_clear_pointer(&self->changes, g_array_unref);
    self->changes = changes;
    self->shown_change = -1;
    g_autofree char *summary = changes ? lw_changes_dup_summary(changes) : g_strdup("…");
    bool has_any = changes && self->changes->len > 0;
    gtk_menu_button_set_label(self->summary, summary);
    gtk_widget_set_sensitive(GTK_WIDGET(self->summary), has_any);
    lw_window_enable_command(self->workspace->window, "compare-next", has_any);
    lw_canvas_repaint(self->workspace->canvas);
}

static void *run_listing(void *input, G_GNUC_UNUSED const LwWork *work, G_GNUC_UNUSED GError **error)
{
    const GPtrArray *missions = input;
    return lw_changes_list(missions->pdata[BEFORE], missions->pdata[AFTER]);
}

static void list_changes(Bar *self)
{
    static const LwJobKind kind = {run_listing, show_changes, (GDestroyNotify)g_ptr_array_unref,
                                   (GDestroyNotify)g_array_unref};
    GPtrArray *missions = g_ptr_array_new_with_free_func((GDestroyNotify)lw_mission_free);
    for (SideIndex i = 0; i < SIDE_COUNT; i++)
        g_ptr_array_add(missions, lw_mission_copy(self->sides[i].mission));
    lw_job_start(self->listing, &kind, missions);
}

/* ---- Beginning, following and ending. ---- */

typedef struct {
    GFile *file;
    bool is_saved_state;
    LwMission *mission;
    char *stamp;
} Read;

static void follow_mission(Bar *self)
{
    LwDocument *document = self->workspace->document;
    const LwMission *mission = lw_document_get_before(document), *measured = self->sides[AFTER].mission;
    if (self->sides[BEFORE].mission && !(measured && lw_mission_equal(measured, mission))) {
        measure(&self->sides[AFTER], lw_mission_copy(mission));
        list_changes(self);
    }
}

static void run_read(void *data, GError **error)
{
    Read *read = data;
    read->mission = lw_storage_read(read->file, &read->stamp, error);
}

static void finish_read(void *owner, void *data, const GError *error)
{
    Bar *self = owner;
    Read *read = data;
    if (error) {
        lw_window_show_error(self->workspace->window, _("Nothing to Compare With"), error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(read->file));
    gtk_label_set_label(self->sides[BEFORE].name, read->is_saved_state ? _("As saved") : name);
    g_free(self->saved_stamp);
    self->saved_stamp =
        read->is_saved_state ? g_strdup(lw_document_get_stamp(self->workspace->document)) : NULL;
    measure(&self->sides[BEFORE], g_steal_pointer(&read->mission));
    follow_mission(self);
    list_changes(self);
    gtk_widget_set_visible(self->box, true);
    lw_window_enable_command(self->workspace->window, "compare-stop", true);
}

static void free_read(void *data)
{
    Read *read = data;
    g_object_unref(read->file);
    lw_mission_free(read->mission);
    g_free(read->stamp);
    g_free(read);
}

static void compare_with(Bar *self, GFile *file, bool is_saved_state)
{
    static const LwFileTaskKind kind = {run_read, finish_read, free_read};
    Read *read = g_new(Read, 1);
    *read = (Read){g_object_ref(file), .is_saved_state = is_saved_state};
    lw_file_queue_push(lw_window_get_file_queue(self->workspace->window), &kind, self, read);
}

static void compare_with_saved(void *data, G_GNUC_UNUSED int value)
{
    Bar *self = data;
    compare_with(self, lw_document_get_file(self->workspace->document), true);
}

static void on_chosen(GFile *file, void *self)
{
    compare_with(self, file, false);
}

static void compare_with_other(void *data, G_GNUC_UNUSED int value)
{
    static const char *const patterns[] = {"*.json", NULL};
    lw_window_choose_source(((Bar *)data)->workspace->window, _("Compare with a File"), patterns, on_chosen,
                            data);
}

static void stop(Bar *self)
{
    for (SideIndex i = 0; i < SIDE_COUNT; i++) {
        lw_job_cancel(self->sides[i].job);
        forget(&self->sides[i]);
    }
    lw_job_cancel(self->listing);
    g_clear_pointer(&self->saved_stamp, g_free);
    show_changes(self, NULL, NULL);
    gtk_widget_set_visible(self->box, false);
    lw_window_enable_command(self->workspace->window, "compare-stop", false);
}

static void stop_comparing(void *self, G_GNUC_UNUSED int value)
{
    stop(self);
}

static void on_state_changed(Bar *self)
{
    LwDocument *document = self->workspace->document;
    const char *stamp = lw_document_get_stamp(document);
    lw_window_enable_command(self->workspace->window, "compare-saved",
                             lw_document_get_file(document) != NULL);
    if (self->saved_stamp && stamp && !g_str_equal(stamp, self->saved_stamp))
        compare_with_saved(self, 0);
}

static void on_changed(Bar *self)
{
    if (!lw_document_get_open_edit(self->workspace->document))
        follow_mission(self);
}

static GtkLabel *add_cell(GtkGrid *table, int column, int row, const char *text, const char *css_class)
{
    GtkWidget *label = lw_line_new(text, css_class);
    gtk_grid_attach(table, label, column, row, 1, 1);
    return GTK_LABEL(label);
}

static GtkWidget *table_new(Bar *self)
{
    GtkGrid *table = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
    for (SideIndex i = 0; i < SIDE_COUNT; i++) {
        Side *side = &self->sides[i];
        *side = (Side){self, .job = lw_workspace_new_job(self->workspace, side)};
        side->name = add_cell(table, 0, (int)i + 1, _("Now"), "heading");
        for (LwCompared figure = 0; figure < LW_COMPARED_COUNT; figure++)
            side->cells[figure] = add_cell(table, (int)figure + 1, (int)i + 1, "", "numeric");
    }
    for (LwCompared figure = 0; figure < LW_COMPARED_COUNT; figure++) {
        GtkLabel *heading = add_cell(table, (int)figure + 1, 0, lw_compared_label(figure), "note");
        if (figure == LW_COMPARED_DIFFICULTY)
            gtk_widget_set_tooltip_text(GTK_WIDGET(heading), lw_balance_caveat());
    }
    return GTK_WIDGET(table);
}

static GtkWidget *title_row_new(Bar *self)
{
    self->summary = g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", false, NULL);
    gtk_menu_button_set_create_popup_func(self->summary, make_list, self, NULL);
    GtkWidget *close = lw_icon_button_new("window-close-symbolic", _("Stop Comparing"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(close), "win.compare-stop");
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(row), lw_line_new(_("Comparison"), "heading"));
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->summary));
    gtk_box_append(GTK_BOX(row), close);
    return row;
}

void lw_compare_bar_attach(LwWorkspace *workspace)
{
    static const LwCommand commands[] = {
        {"compare-saved", N_("Compare with the Saved File"), "<Control>j", LW_GROUP_VERDICT,
         .run = compare_with_saved},
        {"open-comparison", N_("Compare with a File…"), NULL, LW_GROUP_VERDICT, .run = compare_with_other},
        {"compare-next", N_("Go to the Next Difference"), "<Shift>F4", LW_GROUP_VERDICT, .run = reveal_next},
        {"compare-stop", N_("Stop Comparing"), "<Control><Shift>j", LW_GROUP_VERDICT, .run = stop_comparing},
    };
    Bar *self = g_new(Bar, 1);
    *self = (Bar){workspace, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
                  .listing = lw_workspace_new_job(workspace, self)};
    gtk_widget_add_css_class(self->box, "map-bar");
    gtk_box_append(GTK_BOX(self->box), title_row_new(self));
    gtk_box_append(GTK_BOX(self->box), table_new(self));
    g_object_set_data_full(G_OBJECT(self->box), "compare-bar", self, bar_free);
    lw_window_add_to_slot(workspace->window, LW_SLOT_ABOVE_CANVAS, self->box);
    lw_window_add_commands(workspace->window, commands, G_N_ELEMENTS(commands), self);
    lw_canvas_add_still_painter(workspace->canvas, LW_STILL_OVER, paint, self);
    lw_workspace_connect(workspace, workspace->document, "loaded", G_CALLBACK(stop), self);
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(on_changed), self);
    lw_workspace_connect(workspace, workspace->document, "state-changed", G_CALLBACK(on_state_changed), self);
    stop(self);
    on_state_changed(self);
}

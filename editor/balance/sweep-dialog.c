#include "sweep-dialog.h"

#include "axis-form.h"
#include "common/job-bar.h"
#include "common/result-widgets.h"
#include "draw/chart.h"
#include "mission/model/names.h"
#include "verdict/findings.h"

#include <glib/gi18n.h>

struct _LwSweepDialog {
    AdwWindow parent_instance;
    LwWorkspace *workspace;
    LwJob *job;
    LwSweep *sweep;
    LwSetting settings[LW_MAX_SWEEP_AXES]; /* of the sweep on show */
    LwAxisForm *first, *second;
    LwJobBar *bar;
    GtkStack *stack;
    AdwStatusPage *empty;
    GtkDrawingArea *chart;
    GtkDropDown *cell;
    GtkLabel *details, *caveat;
    GtkWidget *use;
};

G_DEFINE_FINAL_TYPE(LwSweepDialog, lw_sweep_dialog, ADW_TYPE_WINDOW)

typedef struct {
    LwMission *mission;
    LwSweepAxis axes[LW_MAX_SWEEP_AXES];
    int axis_count;
} Request;

static void request_free(void *data)
{
    Request *request = data;
    lw_mission_free(request->mission);
    for (int i = 0; i < request->axis_count; i++)
        g_free(request->axes[i].path);
    g_free(request);
}

static void *sweep_on_worker(void *input, const LwWork *work, GError **error)
{
    const Request *request = input;
    return lw_sweep(request->mission, request->axes, request->axis_count, &(LwBalanceOptions){.work = *work},
                    error);
}

static const LwSweepCell *get_chosen(LwSweepDialog *self)
{
    guint chosen = gtk_drop_down_get_selected(self->cell);
    return self->sweep && chosen < (guint)self->sweep->cell_count ? &self->sweep->cells[chosen] : NULL;
}

static char *describe_figures(const LwSweepCell *cell)
{
    GString *text = g_string_new(cell->passed ? _("Passes") : _("Does not pass"));
    if (lw_verdict_has_blind_share(cell->verdict)) {
        g_string_append(text, " · ");
        g_string_append_printf(text, _("blind share %d%%"), lw_share_to_percent(cell->blind_share));
    }
    if (cell->par_seconds > 0) {
        g_string_append(text, " · ");
        g_string_append_printf(text, _("Par is %.2f s"), cell->par_seconds);
    }
    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Wins in %d runs each: novice %d%%, regular %d%%, expert %d%%"),
                           LW_DEFAULT_SWEEP_RUNS, lw_share_to_percent(cell->win_rates[LW_SKILL_NOVICE].value),
                           lw_share_to_percent(cell->win_rates[LW_SKILL_REGULAR].value),
                           lw_share_to_percent(cell->win_rates[LW_SKILL_EXPERT].value));
    return g_string_free(text, false);
}

static void on_cell_chosen(LwSweepDialog *self)
{
    const LwSweepCell *cell = get_chosen(self);
    if (!cell)
        return;
    g_autofree char *details = cell->problem ? g_strdup(cell->problem) : describe_figures(cell);
    gtk_label_set_text(self->details, details);
    gtk_widget_set_sensitive(self->use, !cell->problem);
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));
}

static void list_cells(LwSweepDialog *self)
{
    const LwSweep *sweep = self->sweep;
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    guint nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < sweep->cell_count; i++) {
        const LwSweepCell *cell = &sweep->cells[i];
        const char *verdict = cell->problem ? _("Cannot Be Flown") : lw_verdict_label(cell->verdict);
        LwDigits first = lw_sweep_value_digits(sweep, cell, 0);
        gtk_string_list_take(labels,
                             sweep->axis_count == 1
                                 ? g_strdup_printf("%s → %s", first.text, verdict)
                                 : g_strdup_printf("%s × %s → %s", first.text,
                                                   lw_sweep_value_digits(sweep, cell, 1).text, verdict));
        double away = 0;
        for (int axis = 0; axis < sweep->axis_count; axis++)
            away += fabsf(cell->values[axis] - sweep->current[axis]);
        if (away < least) {
            least = away;
            nearest = i;
        }
    }
    gtk_drop_down_set_model(self->cell, G_LIST_MODEL(labels));
    gtk_drop_down_set_selected(self->cell, nearest);
}

static void on_swept(void *owner, void *result, const GError *error)
{
    LwSweepDialog *self = owner;
    if (error) {
        g_autofree char *markup = g_markup_escape_text(error->message, -1);
        adw_status_page_set_description(self->empty, markup);
        return;
    }
    self->sweep = result;
    list_cells(self);
    on_cell_chosen(self);
    gtk_stack_set_visible_child_name(self->stack, "chart");
}

static void on_run_clicked(LwSweepDialog *self)
{
    static const LwJobKind kind = {sweep_on_worker, on_swept, request_free, (GDestroyNotify)lw_sweep_free};
    g_clear_pointer(&self->sweep, lw_sweep_free);
    gtk_stack_set_visible_child_name(self->stack, "empty");
    Request *request = g_new0(Request, 1);
    request->mission = lw_mission_copy(lw_workspace_get_mission(self->workspace));
    LwAxisForm *forms[LW_MAX_SWEEP_AXES] = {self->first, self->second};
    for (int i = 0; i < LW_MAX_SWEEP_AXES; i++)
        if (lw_axis_form_get(forms[i], &request->axes[request->axis_count],
                             &self->settings[request->axis_count]))
            request->axis_count++;
    lw_job_start(self->job, &kind, request);
}

static void on_use_clicked(LwSweepDialog *self)
{
    g_autoptr(LwMission) mission = lw_mission_copy(lw_workspace_get_mission(self->workspace));
    LwDocument *document = self->workspace->document;
    for (int i = 0; i < self->sweep->axis_count; i++)
        lw_setting_set(mission, self->settings[i], get_chosen(self)->values[i]);
    gtk_window_destroy(GTK_WINDOW(self));
    lw_document_replace(document, _("Use Swept Values"), mission);
}

static void on_chart_pressed(LwSweepDialog *self, G_GNUC_UNUSED int presses, double x, double y)
{
    GtkWidget *chart = GTK_WIDGET(self->chart);
    int cell =
        lw_sweep_chart_pick(self->sweep, gtk_widget_get_width(chart), gtk_widget_get_height(chart), x, y);
    if (cell >= 0)
        gtk_drop_down_set_selected(self->cell, cell);
}

static void draw_chart(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    LwSweepDialog *self = data;
    if (self->sweep)
        lw_draw_sweep_chart(cr, lw_get_palette(), width, height, self->sweep,
                            (int)gtk_drop_down_get_selected(self->cell));
}

static void dispose(GObject *object)
{
    LwSweepDialog *self = LW_SWEEP_DIALOG(object);
    g_clear_object(&self->job);
    g_clear_pointer(&self->sweep, lw_sweep_free);
    G_OBJECT_CLASS(lw_sweep_dialog_parent_class)->dispose(object);
}

static void lw_sweep_dialog_class_init(LwSweepDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(LW_TYPE_AXIS_FORM);
    g_type_ensure(LW_TYPE_JOB_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/balance/sweep-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LwSweepDialog, first);
    gtk_widget_class_bind_template_child(widget_class, LwSweepDialog, second);
    gtk_widget_class_bind_template_child(widget_class, LwSweepDialog, bar);
    gtk_widget_class_bind_template_child(widget_class, LwSweepDialog, stack);
    gtk_widget_class_bind_template_child(widget_class, LwSweepDialog, empty);
    gtk_widget_class_bind_template_child(widget_class, LwSweepDialog, chart);
    gtk_widget_class_bind_template_child(widget_class, LwSweepDialog, cell);
    gtk_widget_class_bind_template_child(widget_class, LwSweepDialog, details);
    gtk_widget_class_bind_template_child(widget_class, LwSweepDialog, use);
    gtk_widget_class_bind_template_child(widget_class, LwSweepDialog, caveat);
    gtk_widget_class_bind_template_callback(widget_class, on_run_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_use_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_cell_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_chart_pressed);
}

static void lw_sweep_dialog_init(LwSweepDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lw_set_accessible_name(GTK_WIDGET(self->cell), _("Step of the sweep"));
    gtk_label_set_text(self->caveat, lw_balance_caveat());
    gtk_drawing_area_set_draw_func(self->chart, draw_chart, self, NULL);
}

void lw_sweep_dialog_present(LwWorkspace *workspace)
{
    LwSweepDialog *self = g_object_new(LW_TYPE_SWEEP_DIALOG, NULL);
    self->workspace = workspace;
    self->job = lw_workspace_new_job(workspace, self);
    lw_job_bar_watch(self->bar, self->job);
    lw_axis_form_set_up(self->first, workspace->document, false);
    lw_axis_form_set_up(self->second, workspace->document, true);
    lw_workspace_present(workspace, GTK_WINDOW(self));
}

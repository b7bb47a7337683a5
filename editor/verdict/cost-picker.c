#include "cost-picker.h"

#include "base/number.h"
#include "common/result-widgets.h"
#include "draw/cost-chart.h"
#include "sentence-list.h"
#include "verdict/wind-cost.h"

#include <glib/gi18n.h>

struct _LwCostPicker {
    GtkBox parent_instance;
    LwWorkspace *workspace;
    GtkDrawingArea *chart;
    GtkRange *picker; /* unseen, over the chart: it brings the keys, the pointer and a value to speak */
    GtkLabel *reading;
    GtkWidget *use;
    LwJob *job; /* flies the picked offset */
    int start;  /* the picked one; 0 is the real start */
};

G_DEFINE_FINAL_TYPE(LwCostPicker, lw_cost_picker, GTK_TYPE_BOX)

/* Or NULL. */
static const LwValidation *get_charted(LwCostPicker *self)
{
    const LwValidation *validation = lw_live_verdict_get_validation(self->workspace->verdict);
    return validation && lw_has_cost_chart(validation) ? validation : NULL;
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    LwCostPicker *self = data;
    if (get_charted(self))
        lw_draw_cost_chart(cr, lw_get_palette(), width, height, get_charted(self),
                           &lw_workspace_get_mission(self->workspace)->expect, self->start);
}

static void show_pick(LwCostPicker *self, LwStartCost picked, bool flown)
{
    const char *format = _("At an offset of %s s the wind costs %.2f s.");
    if (self->start == 0)
        format = _(
            "The bars are estimates: click one to fly that offset. A pale one with a dot is a lucky start.");
    else if (!flown)
        format = _("At an offset of %s s the wind costs about %.1f s. Flying it to be sure…");
    else if (!picked.has_cost)
        format = _("At an offset of %s s no clean win was found.");
    else if (lw_start_is_lucky(picked, &lw_workspace_get_mission(self->workspace)->expect))
        format = _("At an offset of %s s the wind costs %.2f s, and the start is lucky.");
    lw_label_printf(self->reading, format, lw_float_digits(picked.offset).text, (double)picked.cost);
    gtk_widget_set_visible(self->use, self->start != 0);
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));
}

typedef struct {
    LwSnapshot *snapshot;
    float offset;
} Request;

static void request_free(void *data)
{
    lw_snapshot_free(((Request *)data)->snapshot);
    g_free(data);
}

static void *fly_on_worker(void *input, const LwWork *work, G_GNUC_UNUSED GError **error)
{
    const Request *request = input;
    LwValidateOptions options = {.effort = request->snapshot->effort, .work = *work};
    LwStartCost flown = lw_fly_offset(request->snapshot->mission, request->offset, &options);
    return g_memdup2(&flown, sizeof flown);
}

static void on_flown(void *owner, void *result, G_GNUC_UNUSED const GError *error)
{
    g_autofree LwStartCost *flown = result;
    show_pick(owner, *flown, true);
}

/* The bar is an estimate, and is seconds out where the best player just slips ahead of a gust. */
static void pick(LwCostPicker *self, const LwValidation *validation, int start)
{
    static const LwJobKind kind = {fly_on_worker, on_flown, request_free, g_free};
    LwStartCost estimate = lw_get_start_cost(validation, start);
    self->start = start;
    show_pick(self, estimate, false);
    lw_job_cancel(self->job);
    if (start == 0)
        return;
    Request request = {lw_live_verdict_take_snapshot(self->workspace->verdict), estimate.offset};
    lw_job_start(self->job, &kind, g_memdup2(&request, sizeof request));
}

static void on_picked(LwCostPicker *self)
{
    const LwValidation *validation = get_charted(self);
    if (!validation)
        return;
    int column = (int)lround(gtk_range_get_value(self->picker));
    column = CLAMP(column, 0, validation->flight_sets[LW_PILOT_WAITING]->count - 1);
    pick(self, validation, lw_cost_chart_get_start(validation, column));
}

static void on_use_clicked(LwCostPicker *self)
{
    if (get_charted(self) && lw_live_verdict_is_current(self->workspace->verdict))
        lw_workspace_adjust(
            self->workspace,
            (LwAdjustment){.kind = LW_ADJUST_OFFSET,
                           .value = lw_get_start_cost(get_charted(self), self->start).offset});
}

static void refresh(LwCostPicker *self)
{
    const LwValidation *validation = get_charted(self);
    gtk_widget_set_visible(GTK_WIDGET(self), validation != NULL);
    self->start = 0;
    lw_job_cancel(self->job);
    if (!validation)
        return;
    g_signal_handlers_block_by_func(self->picker, on_picked, self);
    /* Each whole value then lies in the middle of its bar. */
    gtk_range_set_range(self->picker, -0.5, validation->flight_sets[LW_PILOT_WAITING]->count - 0.5);
    gtk_range_set_value(self->picker, lw_cost_chart_get_column(validation, 0));
    g_signal_handlers_unblock_by_func(self->picker, on_picked, self);
    pick(self, validation, 0);
}

static void finalize(GObject *object)
{
    g_object_unref(LW_COST_PICKER(object)->job);
    G_OBJECT_CLASS(lw_cost_picker_parent_class)->finalize(object);
}

static void lw_cost_picker_class_init(LwCostPickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/verdict/cost-picker.ui");
    gtk_widget_class_bind_template_child(widget_class, LwCostPicker, chart);
    gtk_widget_class_bind_template_child(widget_class, LwCostPicker, picker);
    gtk_widget_class_bind_template_child(widget_class, LwCostPicker, reading);
    gtk_widget_class_bind_template_child(widget_class, LwCostPicker, use);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_use_clicked);
}

static void lw_cost_picker_init(LwCostPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_margin_end(GTK_WIDGET(self->picker), LW_COST_CHART_SCALE_WIDTH);
}

GtkWidget *lw_cost_picker_new(LwWorkspace *workspace)
{
    LwCostPicker *self = g_object_new(LW_TYPE_COST_PICKER, NULL);
    self->workspace = workspace;
    self->job = lw_workspace_new_job(workspace, self);
    gtk_drawing_area_set_draw_func(self->chart, draw, self, NULL);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}

#include "curve-dialog.h"

#include "common/job-bar.h"
#include "common/result-widgets.h"
#include "draw/chart.h"

#include <glib/gi18n.h>

struct _LwCurveDialog {
    AdwWindow parent_instance;
    LwCampaignNavigator *navigator;
    LwJob *job;
    LwCurve *curve;
    LwJobBar *bar;
    GtkWidget *results;
    GtkBox *remarks, *missions;
    GtkDrawingArea *chart;
    GtkLabel *caveat;
};

G_DEFINE_FINAL_TYPE(LwCurveDialog, lw_curve_dialog, ADW_TYPE_WINDOW)

static void *judge_on_worker(void *campaign, const LwWork *work, GError **error)
{
    return lw_validate_campaign(campaign, 1, &(LwBalanceOptions){.work = *work}, error);
}

static void visit(void *data, int index)
{
    LwCampaignNavigator *navigator = LW_CURVE_DIALOG(data)->navigator;
    gtk_window_destroy(data);
    lw_campaign_navigator_visit(navigator, index);
}

static GtkWidget *difficulty_new(const LwBalance *balance)
{
    g_autofree char *figure = g_strdup_printf(_("Difficulty %.0f"), balance->difficulty);
    g_autofree char *interval = lw_balance_describe_interval(balance);
    GtkBox *lines =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(lines,
                   g_object_new(GTK_TYPE_LABEL, "label", figure, "width-chars", 18, "xalign", 1.0, NULL));
    gtk_box_append(lines, g_object_new(GTK_TYPE_LABEL, "label", interval, "xalign", 1.0, "css-classes",
                                       (const char *[]){"minor-figure", NULL}, NULL));
    return GTK_WIDGET(lines);
}

static GtkWidget *mission_new(const LwCurvePoint *point, int index)
{
    const char *name = point->mission && *point->mission->name ? point->mission->name : point->label;
    g_autofree char *title = g_strdup_printf("%d. %s", index + 1, name);
    GtkBox *words = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_box_append(words, lw_text_new(title, "heading"));
    gtk_box_append(words, lw_text_new(point->error ? point->error->message : point->validation->headline,
                                      point->error ? "error" : NULL));

    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(row, GTK_WIDGET(words));
    if (!point->error) {
        gtk_box_append(row, lw_verdict_chip_new(point->validation->verdict, point->validation->passed));
        gtk_box_append(row, difficulty_new(point->balance));
    }
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", row, "has-frame", false, NULL);
    gtk_widget_add_css_class(button, "sentence");
    lw_set_accessible_name(button, title);
    return button;
}

static void on_judged(void *owner, void *result, const GError *error)
{
    LwCurveDialog *self = owner;
    if (error) {
        gtk_box_append(self->remarks, lw_sentence_new(LW_TONE_BAD, error->message, NULL));
        return;
    }
    const LwCurve *curve = self->curve = result;
    gtk_box_append(self->remarks,
                   lw_sentence_new(curve->passed ? LW_TONE_GOOD : LW_TONE_BAD, curve->headline, NULL));
    for (guint i = 0; i < curve->warnings->len; i++) {
        const LwCurveWarning *warning = &g_array_index(curve->warnings, LwCurveWarning, i);
        GtkWidget *sentence = lw_sentence_new(LW_TONE_WARNING, warning->text, "go-next-symbolic");
        lw_button_connect_indexed(sentence, visit, self, warning->mission);
        gtk_box_append(self->remarks, sentence);
    }
    for (int i = 0; i < curve->count; i++) {
        GtkWidget *mission = mission_new(&curve->points[i], i);
        lw_button_connect_indexed(mission, visit, self, i);
        gtk_box_append(self->missions, mission);
    }
    gtk_widget_set_visible(self->results, true);
}

static void on_chart_released(LwCurveDialog *self, G_GNUC_UNUSED int presses, double x)
{
    int index = lw_curve_chart_pick(self->curve, gtk_widget_get_width(GTK_WIDGET(self->chart)), x);
    if (index >= 0)
        visit(self, index);
}

static void draw_chart(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    LwCurveDialog *self = data;
    lw_draw_curve_chart(cr, lw_get_palette(), width, height, self->curve,
                        lw_campaign_navigator_get_current(self->navigator));
}

static void dispose(GObject *object)
{
    LwCurveDialog *self = LW_CURVE_DIALOG(object);
    g_clear_object(&self->job);
    g_clear_pointer(&self->curve, lw_curve_free);
    G_OBJECT_CLASS(lw_curve_dialog_parent_class)->dispose(object);
}

static void lw_curve_dialog_class_init(LwCurveDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(LW_TYPE_JOB_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/campaign/curve-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LwCurveDialog, bar);
    gtk_widget_class_bind_template_child(widget_class, LwCurveDialog, results);
    gtk_widget_class_bind_template_child(widget_class, LwCurveDialog, remarks);
    gtk_widget_class_bind_template_child(widget_class, LwCurveDialog, missions);
    gtk_widget_class_bind_template_child(widget_class, LwCurveDialog, chart);
    gtk_widget_class_bind_template_child(widget_class, LwCurveDialog, caveat);
    gtk_widget_class_bind_template_callback(widget_class, on_chart_released);
}

static void lw_curve_dialog_init(LwCurveDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_label_set_text(self->caveat, lw_balance_caveat());
    gtk_drawing_area_set_draw_func(self->chart, draw_chart, self, NULL);
}

void lw_curve_dialog_present(LwWorkspace *workspace, LwOpenCampaign *campaign, LwCampaignNavigator *navigator)
{
    static const LwJobKind kind = {judge_on_worker, on_judged, (GDestroyNotify)lw_campaign_free,
                                   (GDestroyNotify)lw_curve_free};
    LwCurveDialog *self = g_object_new(LW_TYPE_CURVE_DIALOG, NULL);
    self->navigator = navigator;
    self->job = lw_workspace_new_job(workspace, self);
    lw_job_bar_watch(self->bar, self->job);
    g_signal_connect_object(campaign, "changed", G_CALLBACK(gtk_window_destroy), self, G_CONNECT_SWAPPED);
    lw_workspace_present(workspace, GTK_WINDOW(self));
    lw_job_start(self->job, &kind, lw_campaign_navigator_take_snapshot(navigator));
}

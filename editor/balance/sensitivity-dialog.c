#include "sensitivity-dialog.h"

#include "balance/sensitivity.h"
#include "common/job-bar.h"
#include "common/result-widgets.h"
#include "mission/model/setting.h"
#include "verdict/findings.h"

#include <glib/gi18n.h>

struct _LwSensitivityDialog {
    AdwWindow parent_instance;
    LwWorkspace *workspace;
    LwJob *job;
    LwJobBar *bar;
    GtkSpinButton *margin;
    AdwBin *summary;
    GtkGrid *table;
    GtkWidget *legend;
};

G_DEFINE_FINAL_TYPE(LwSensitivityDialog, lw_sensitivity_dialog, ADW_TYPE_WINDOW)

typedef struct {
    LwMission *mission;
    float margin;
} Request;

static void request_free(void *data)
{
    lw_mission_free(((Request *)data)->mission);
    g_free(data);
}

static void *check_on_worker(void *input, const LwWork *work, GError **error)
{
    const Request *request = input;
    return lw_check_sensitivity(request->mission, request->margin, work, error);
}

static GtkWidget *share_bar_new(double share)
{
    static const char *const offsets[] = {GTK_LEVEL_BAR_OFFSET_LOW, GTK_LEVEL_BAR_OFFSET_HIGH,
                                          GTK_LEVEL_BAR_OFFSET_FULL};
    GtkWidget *bar =
        g_object_new(GTK_TYPE_LEVEL_BAR, "value", share, "hexpand", true, "valign", GTK_ALIGN_CENTER, NULL);
    /* They would colour a high share as good. */
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++)
        gtk_level_bar_remove_offset_value(GTK_LEVEL_BAR(bar), offsets[i]);
    lw_set_accessible_name(bar, _("Blind share"));
    return bar;
}

static GtkWidget *trial_new(const LwSensitivityTrial *trial)
{
    if (trial->problem) {
        GtkWidget *label = lw_text_new(_("Cannot be flown"), "dim-label");
        gtk_widget_set_tooltip_text(label, trial->problem);
        return label;
    }
    g_autofree char *share = g_strdup_printf(_("%d%%"), lw_share_to_percent(trial->blind_share));
    GtkWidget *chip = lw_verdict_chip_new(trial->verdict, trial->passed);
    if (!lw_verdict_has_blind_share(trial->verdict))
        return chip;
    gtk_widget_set_size_request(chip, 112, -1);
    GtkBox *cell = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(cell, chip);
    gtk_box_append(cell, share_bar_new(trial->blind_share));
    gtk_box_append(cell, g_object_new(GTK_TYPE_LABEL, "label", share, "width-chars", 4, "xalign", 1.0, NULL));
    return GTK_WIDGET(cell);
}

static void fill_row(LwSensitivityDialog *self, int row, const LwSensitivityTrial pair[2])
{
    const LwMission *mission = lw_workspace_get_mission(self->workspace);
    LwSetting setting;
    if (!lw_setting_parse(mission, pair[0].path, &setting, NULL))
        g_return_if_reached();
    g_autofree char *label = lw_setting_dup_label(mission, setting);
    bool hangs = pair[0].changed || pair[1].changed;
    g_autofree char *text =
        g_strdup_printf(hangs ? _("%s (%g): the verdict hangs on it") : _("%s (%g)"), label, pair[0].base);
    gtk_grid_attach(self->table, lw_text_new(text, hangs ? "heading" : NULL), 0, row, 1, 1);
    for (int i = 0; i < 2; i++)
        gtk_grid_attach(self->table, trial_new(&pair[i]), 1 + i, row, 1, 1);
}

static void on_checked(void *owner, void *result, const GError *error)
{
    LwSensitivityDialog *self = owner;
    g_autoptr(LwSensitivity) sensitivity = result;
    if (error) {
        adw_bin_set_child(self->summary, lw_sentence_new(LW_TONE_BAD, error->message, NULL));
        return;
    }
    adw_bin_set_child(self->summary, lw_sentence_new(sensitivity->survives ? LW_TONE_GOOD : LW_TONE_WARNING,
                                                     sensitivity->summary, NULL));
    g_autofree char *lower = g_strdup_printf(_("%.0f%% lower"), 100 * sensitivity->margin);
    g_autofree char *higher = g_strdup_printf(_("%.0f%% higher"), 100 * sensitivity->margin);
    const char *headings[] = {_("Assumed value"), lower, higher};
    for (int i = 0; i < (int)G_N_ELEMENTS(headings); i++)
        gtk_grid_attach(self->table, lw_text_new(headings[i], "caption-heading"), i, 0, 1, 1);
    for (guint i = 0; i + 1 < sensitivity->trials->len; i += 2)
        fill_row(self, 1 + (int)i / 2, &g_array_index(sensitivity->trials, LwSensitivityTrial, i));
    for (guint i = 0; i < sensitivity->trials->len; i++) {
        const LwSensitivityTrial *trial = &g_array_index(sensitivity->trials, LwSensitivityTrial, i);
        if (!trial->problem && lw_verdict_has_blind_share(trial->verdict))
            gtk_widget_set_visible(self->legend, true);
    }
}

static void check(LwSensitivityDialog *self)
{
    static const LwJobKind kind = {check_on_worker, on_checked, request_free,
                                   (GDestroyNotify)lw_sensitivity_free};
    lw_table_clear(self->table);
    adw_bin_set_child(self->summary, NULL);
    gtk_widget_set_visible(self->legend, false);
    Request *request = g_new(Request, 1);
    *request = (Request){lw_mission_copy(lw_workspace_get_mission(self->workspace)),
                         (float)gtk_spin_button_get_value_as_int(self->margin) / 100};
    lw_job_start(self->job, &kind, request);
}

static void dispose(GObject *object)
{
    g_clear_object(&LW_SENSITIVITY_DIALOG(object)->job);
    G_OBJECT_CLASS(lw_sensitivity_dialog_parent_class)->dispose(object);
}

static void lw_sensitivity_dialog_class_init(LwSensitivityDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(LW_TYPE_JOB_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/leeward/Editor/balance/sensitivity-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LwSensitivityDialog, bar);
    gtk_widget_class_bind_template_child(widget_class, LwSensitivityDialog, margin);
    gtk_widget_class_bind_template_child(widget_class, LwSensitivityDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, LwSensitivityDialog, table);
    gtk_widget_class_bind_template_child(widget_class, LwSensitivityDialog, legend);
}

static void lw_sensitivity_dialog_init(LwSensitivityDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_value(self->margin, roundf(100 * LW_DEFAULT_SENSITIVITY_MARGIN));
}

void lw_sensitivity_dialog_present(LwWorkspace *workspace)
{
    LwSensitivityDialog *self = g_object_new(LW_TYPE_SENSITIVITY_DIALOG, NULL);
    self->workspace = workspace;
    self->job = lw_workspace_new_job(workspace, self);
    lw_job_bar_watch(self->bar, self->job);
    g_signal_connect_object(self->margin, "value-changed", G_CALLBACK(check), self, G_CONNECT_SWAPPED);
    lw_workspace_present(workspace, GTK_WINDOW(self));
    check(self);
}

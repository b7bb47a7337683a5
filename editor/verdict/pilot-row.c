#include "pilot-row.h"

#include "common/result-widgets.h"
#include "playback/replays.h"
#include "playback/run-text.h"
#include "playback/start-strip.h"
#include "verdict/key-figures.h"

#include <glib/gi18n.h>

struct _LwPilotRow {
    GtkBox parent_instance;
    LwWorkspace *workspace;
    LwPilotKind pilot;
    GtkLabel *name, *tally, *result;
    GtkWidget *play;
    LwStartStrip *strip;
};

G_DEFINE_FINAL_TYPE(LwPilotRow, lw_pilot_row, GTK_TYPE_BOX)

static void refresh(LwPilotRow *self)
{
    const LwValidation *validation = lw_live_verdict_get_validation(self->workspace->verdict);
    const LwFlightSet *flight_set = validation ? validation->flight_sets[self->pilot] : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), flight_set != NULL);
    if (!flight_set)
        return;
    g_autofree char *starts = lw_dup_clean_starts_text(validation, self->pilot);
    /* Translators: from how many start times a pilot won with no damage, as in "Clean starts: 30/96". */
    lw_label_printf(self->tally, _("Clean starts: %s"), starts);
    gtk_widget_set_visible(GTK_WIDGET(self->tally), flight_set->count > 1);
    int start = lw_start_strip_get_flight(self->strip);
    g_autofree char *result = lw_run_dup_summary(&flight_set->flights[start].end, validation->world);
    if (start > 0)
        /* Translators: in both, the last part is how one flight ended. */
        lw_label_printf(self->result, _("Setting off %.2f s later: %s"),
                        (double)start * LW_START_STEP / LW_TICKS_PER_SECOND, result);
    else
        lw_label_printf(self->result, flight_set->count > 1 ? _("From the real start: %s") : "%s", result);
}

static void on_play_clicked(LwPilotRow *self)
{
    lw_replays_play_pilot(self->workspace, self->pilot, lw_start_strip_get_flight(self->strip));
}

static void lw_pilot_row_class_init(LwPilotRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(LW_TYPE_START_STRIP);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/verdict/pilot-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LwPilotRow, name);
    gtk_widget_class_bind_template_child(widget_class, LwPilotRow, tally);
    gtk_widget_class_bind_template_child(widget_class, LwPilotRow, result);
    gtk_widget_class_bind_template_child(widget_class, LwPilotRow, play);
    gtk_widget_class_bind_template_child(widget_class, LwPilotRow, strip);
    gtk_widget_class_bind_template_callback(widget_class, on_play_clicked);
}

static void lw_pilot_row_init(LwPilotRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lw_pilot_row_new(LwWorkspace *workspace, LwPilotKind pilot)
{
    LwPilotRow *self = g_object_new(LW_TYPE_PILOT_ROW, NULL);
    self->workspace = workspace;
    self->pilot = pilot;
    gtk_label_set_text(self->name, lw_pilot_kind_label(pilot));
    /* Translators: %s is a pilot, such as "Waits". */
    g_autofree char *action = g_strdup_printf(_("Watch “%s”"), lw_pilot_kind_label(pilot));
    gtk_widget_set_tooltip_text(self->play, action);
    lw_set_accessible_name(self->play, action);
    lw_start_strip_set_up(self->strip, workspace, pilot);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(refresh), self);
    lw_workspace_connect(workspace, workspace->playback, "changed", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}

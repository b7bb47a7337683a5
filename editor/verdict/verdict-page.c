#include "verdict-page.h"

#include "balance/suggestions.h"
#include "common/job-bar.h"
#include "common/result-widgets.h"
#include "cost-picker.h"
#include "mission/model/names.h"
#include "pilot-row.h"
#include "playback/replays.h"
#include "route-pair.h"
#include "sentence-list.h"
#include "verdict/key-figures.h"

#include <glib/gi18n.h>

enum { EFFORT_STEP = 4, MOST_EFFORT = 64, TILE_COLUMNS = 3 };

struct _LwVerdictPage {
    AdwBin parent_instance;
    LwWorkspace *workspace;
    GtkProgressBar *progress;
    GtkLabel *standing, *headline, *refusal, *hunt_tally;
    GtkWidget *answer, *headline_button, *pilots_section, *hunt_section, *hunt_button;
    GtkWidget *next_steps, *evidence_heading;
    LwSentenceList *reasons, *advice, *evidence;
    GtkGrid *figures;
    GtkBox *pilots;
    AdwBin *detail, *suggestions, *routes, *costs;
    LwJobBar *hunt_bar;
    bool plays_when_current;
};

G_DEFINE_FINAL_TYPE(LwVerdictPage, lw_verdict_page, ADW_TYPE_BIN)

static void on_headline_clicked(LwVerdictPage *self)
{
    lw_replays_play_verdict(self->workspace);
}

static void play_pilot(void *data, int pilot)
{
    lw_replays_play_pilot(LW_VERDICT_PAGE(data)->workspace, pilot, 0);
}

static GtkWidget *tile_new(LwVerdictPage *self, const LwKeyFigure *figure)
{
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *value = lw_text_new(figure->value, "heading");
    gtk_widget_add_css_class(value, "key-figure");
    gtk_box_append(GTK_BOX(lines), value);
    gtk_box_append(GTK_BOX(lines), lw_text_new(figure->label, "minor-figure"));
    GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", lines, "tooltip-text", figure->meaning, NULL);
    gtk_widget_add_css_class(tile, "sentence");
    g_autofree char *name = g_strdup_printf(_("%s: %s"), figure->label, figure->value);
    lw_set_accessible_name(tile, name);
    lw_button_connect_indexed(tile, play_pilot, self, (int)figure->pilot);
    return tile;
}

static void show_figures(LwVerdictPage *self, const LwValidation *validation)
{
    g_autoptr(GArray) figures = lw_list_key_figures(validation);
    lw_table_clear(self->figures);
    for (int i = 0; i < (int)figures->len; i++)
        gtk_grid_attach(self->figures, tile_new(self, &g_array_index(figures, LwKeyFigure, i)),
                        i % TILE_COLUMNS, i / TILE_COLUMNS, 1, 1);
    gtk_widget_set_visible(GTK_WIDGET(self->figures), figures->len > 0);
}

static void show_validation(LwVerdictPage *self, const LwValidation *validation)
{
    gtk_label_set_text(self->headline, validation->headline);
    lw_set_accessible_name(self->headline_button, validation->headline);
    show_figures(self, validation);
    gtk_widget_set_visible(self->evidence_heading, gtk_widget_get_visible(GTK_WIDGET(self->figures)) ||
                                                       gtk_widget_get_visible(GTK_WIDGET(self->evidence)));
    gtk_widget_set_visible(self->next_steps, validation->passed);
    gtk_widget_set_visible(self->pilots_section, validation->verdict != LW_VERDICT_UNWINNABLE);
    gtk_widget_set_visible(self->hunt_section, validation->hunt.pilots > 0);
    lw_label_printf(self->hunt_tally, _("Routes searched: %d. Blind pilots flown: %d. Effort: %d."),
                    validation->hunt.routes, validation->hunt.pilots,
                    lw_live_verdict_get_effort(self->workspace->verdict));
}

static void show_title(LwVerdictPage *self)
{
    LwLiveVerdict *verdict = self->workspace->verdict;
    const LwValidation *validation = lw_live_verdict_get_validation(verdict);
    bool current = lw_live_verdict_is_current(verdict), refining = lw_live_verdict_is_refining(verdict);
    const char *title = refining ? _("Refining…") : _("Checking…");
    if (current)
        title = !validation ? _("Cannot Be Flown") : validation->passed ? _("Passes") : _("Does not pass");
    gtk_label_set_text(self->standing, title);
    lw_set_tone(GTK_WIDGET(self->standing), validation && current
                                                ? lw_verdict_tone(validation->verdict, validation->passed)
                                                : LW_TONE_PLAIN);
    GtkWidget *detail = NULL;
    if (validation && current)
        detail = lw_verdict_chip_new(validation->verdict, validation->passed);
    else if (!current)
        detail = lw_line_new(refining && validation ? lw_verdict_label(validation->verdict)
                                                    : lw_survey_label(lw_live_verdict_get_survey(verdict)),
                             "dim-label");
    adw_bin_set_child(self->detail, detail);
}

/* The verdict is always live, so what Validate adds is to watch the pilots once it is in. */
static void play_if_asked(LwVerdictPage *self)
{
    if (!self->plays_when_current || !lw_live_verdict_is_current(self->workspace->verdict))
        return;
    self->plays_when_current = false;
    lw_replays_play_verdict(self->workspace);
}

static void on_edited(LwVerdictPage *self)
{
    self->plays_when_current = false;
}

static void refresh(LwVerdictPage *self)
{
    LwLiveVerdict *verdict = self->workspace->verdict;
    const LwValidation *validation = lw_live_verdict_get_validation(verdict);
    bool current = lw_live_verdict_is_current(verdict);
    show_title(self);
    lw_label_set_or_hide(self->refusal, current ? lw_live_verdict_get_refusal(verdict) : NULL);
    gtk_widget_set_visible(self->answer, validation != NULL);
    gtk_widget_set_sensitive(self->answer, current);
    if (validation)
        show_validation(self, validation);
    lw_window_enable_command(self->workspace->window, "hunt-deeper",
                             current && validation && lw_live_verdict_get_effort(verdict) < MOST_EFFORT);
    play_if_asked(self);
}

/* The bar with a Cancel button is for the deeper hunt alone: the usual verdict must not be left stale. */
static void on_job_running(LwVerdictPage *self)
{
    LwLiveVerdict *verdict = self->workspace->verdict;
    bool running = lw_job_is_running(lw_live_verdict_get_job(verdict));
    bool hunting = lw_live_verdict_is_hunting(verdict);
    gtk_widget_set_opacity(GTK_WIDGET(self->progress), running);
    gtk_widget_set_visible(GTK_WIDGET(self->hunt_bar), hunting);
    gtk_widget_set_visible(self->hunt_button, !hunting);
}

static void validate(void *data, G_GNUC_UNUSED int value)
{
    LwVerdictPage *self = data;
    lw_window_show_page(self->workspace->window, "verdict");
    self->plays_when_current = true;
    play_if_asked(self);
}

static void hunt_deeper(void *data, G_GNUC_UNUSED int value)
{
    LwVerdictPage *self = data;
    lw_window_show_page(self->workspace->window, "verdict");
    lw_live_verdict_hunt(self->workspace->verdict,
                         EFFORT_STEP * lw_live_verdict_get_effort(self->workspace->verdict));
}

static void lw_verdict_page_class_init(LwVerdictPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(LW_TYPE_JOB_BAR);
    g_type_ensure(LW_TYPE_SENTENCE_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/verdict/verdict-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, progress);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, detail);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, standing);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, headline);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, refusal);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, hunt_tally);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, answer);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, headline_button);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, pilots_section);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, hunt_section);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, hunt_button);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, reasons);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, advice);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, evidence);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, next_steps);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, figures);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, evidence_heading);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, routes);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, costs);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, pilots);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, suggestions);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, hunt_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_headline_clicked);
}

static void lw_verdict_page_init(LwVerdictPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* An empty slot would still take its spacing. */
static void fill_slot(AdwBin *slot, GtkWidget *child)
{
    adw_bin_set_child(slot, child);
    g_object_bind_property(child, "visible", slot, "visible", G_BINDING_SYNC_CREATE);
}

void lw_verdict_page_attach(LwWorkspace *workspace)
{
    static const LwCommand commands[] = {
        {"validate", N_("Validate"), "F5", LW_GROUP_VERDICT, .run = validate},
        {"hunt-deeper", N_("Hunt Deeper for Shortcuts"), "<Shift>F5", LW_GROUP_VERDICT, .run = hunt_deeper},
    };
    LwVerdictPage *self = g_object_new(LW_TYPE_VERDICT_PAGE, NULL);
    self->workspace = workspace;
    lw_window_add_page(workspace->window, GTK_WIDGET(self), "verdict", _("Verdict"));
    lw_window_add_commands(workspace->window, commands, G_N_ELEMENTS(commands), self);
    fill_slot(self->suggestions, lw_suggestions_new(workspace));
    lw_sentence_list_set_up(self->reasons, workspace, LW_SENTENCES_WHY);
    lw_sentence_list_set_up(self->advice, workspace, LW_SENTENCES_NEXT);
    lw_sentence_list_set_up(self->evidence, workspace, LW_SENTENCES_EVIDENCE);
    fill_slot(self->routes, lw_route_pair_new(workspace));
    fill_slot(self->costs, lw_cost_picker_new(workspace));
    for (LwPilotKind pilot = 0; pilot < LW_PILOT_COUNT; pilot++)
        gtk_box_append(self->pilots, lw_pilot_row_new(workspace, pilot));

    LwJob *job = lw_live_verdict_get_job(workspace->verdict);
    lw_job_bar_watch(self->hunt_bar, job);
    g_object_bind_property(job, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
    lw_workspace_connect(workspace, job, "notify::running", G_CALLBACK(on_job_running), self);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(refresh), self);
    lw_workspace_connect(workspace, workspace->verdict, "surveyed", G_CALLBACK(show_title), self);
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(on_edited), self);
    refresh(self);
}

#include "verdict-page.h"

#include "balance/suggestions.h"
#include "common/job-bar.h"
#include "common/result-widgets.h"
#include "mission/model/names.h"
#include "pilot-row.h"
#include "playback/replays.h"

#include <glib/gi18n.h>

enum { EFFORT_STEP = 4, MOST_EFFORT = 64 };

struct _LwVerdictPage {
    AdwBin parent_instance;
    LwWorkspace *workspace;
    GtkProgressBar *progress;
    GtkLabel *name, *standing, *headline, *refusal, *hunt_tally;
    GtkWidget *answer, *headline_button, *pilots_section, *hunt_section, *hunt_button;
    GtkBox *findings, *pilots;
    AdwBin *suggestions;
    LwJobBar *hunt_bar;
    bool plays_when_current;
};

G_DEFINE_FINAL_TYPE(LwVerdictPage, lw_verdict_page, ADW_TYPE_BIN)

static void show_finding(void *data, int index)
{
    LwWorkspace *workspace = LW_VERDICT_PAGE(data)->workspace;
    const LwValidation *validation = lw_live_verdict_get_current(workspace->verdict);
    if (!validation)
        return;
    const LwFinding *finding = &g_array_index(validation->findings, LwFinding, index);
    if (finding->has_place)
        lw_canvas_reveal(workspace->canvas, finding->place);
    if (finding->has_flight)
        lw_replays_play_pilot(workspace, finding->pilot, finding->flight);
    else if (!finding->has_place)
        lw_replays_play_verdict(workspace);
}

static void on_headline_clicked(LwVerdictPage *self)
{
    lw_replays_play_verdict(self->workspace);
}

static void list_findings(LwVerdictPage *self, const LwValidation *validation)
{
    static const LwTone tones[] = {[LW_FINDING_NOTE] = LW_TONE_PLAIN,
                                   [LW_FINDING_WARNING] = LW_TONE_WARNING,
                                   [LW_FINDING_FAILURE] = LW_TONE_BAD};
    lw_box_clear(self->findings);
    for (guint i = 0; i < validation->findings->len; i++) {
        const LwFinding *finding = &g_array_index(validation->findings, LwFinding, i);
        bool only_place = finding->has_place && !finding->has_flight;
        GtkWidget *sentence =
            lw_sentence_new(tones[finding->level], finding->text,
                            only_place ? "find-location-symbolic" : "media-playback-start-symbolic");
        lw_button_connect_indexed(sentence, show_finding, self, (int)i);
        gtk_box_append(self->findings, sentence);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->findings), validation->findings->len > 0);
}

static void show_validation(LwVerdictPage *self, const LwValidation *validation)
{
    gtk_label_set_text(self->headline, validation->headline);
    lw_set_accessible_name(self->headline_button, validation->headline);
    list_findings(self, validation);
    gtk_widget_set_visible(self->pilots_section, validation->verdict != LW_VERDICT_UNWINNABLE);
    gtk_widget_set_visible(self->hunt_section, validation->hunt.pilots > 0);
    lw_label_printf(self->hunt_tally, _("Routes searched: %d. Blind pilots flown: %d. Effort: %d."),
                    validation->hunt.routes, validation->hunt.pilots,
                    lw_live_verdict_get_effort(self->workspace->verdict));
}

static void show_title(LwVerdictPage *self, const LwValidation *validation, bool current)
{
    const char *standing = _("Out of date; checking…");
    if (!validation)
        standing = "";
    else if (current)
        standing = validation->passed ? _("Passes") : _("Does not pass");
    gtk_label_set_text(self->standing, standing);
    gtk_label_set_text(self->name, validation ? lw_verdict_label(validation->verdict)
                                   : current  ? _("Cannot Be Flown")
                                              : _("Checking…"));
    lw_set_tone(GTK_WIDGET(self->name), validation && current
                                            ? lw_verdict_tone(validation->verdict, validation->passed)
                                            : LW_TONE_PLAIN);
    gtk_widget_set_sensitive(GTK_WIDGET(self->name), current);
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
    show_title(self, validation, current);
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
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/verdict/verdict-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, progress);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, name);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, standing);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, headline);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, refusal);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, hunt_tally);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, answer);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, headline_button);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, pilots_section);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, hunt_section);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, hunt_button);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, findings);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, pilots);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, suggestions);
    gtk_widget_class_bind_template_child(widget_class, LwVerdictPage, hunt_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_headline_clicked);
}

static void lw_verdict_page_init(LwVerdictPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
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
    adw_bin_set_child(self->suggestions, lw_suggestions_new(workspace));
    for (LwPilotKind pilot = 0; pilot < LW_PILOT_COUNT; pilot++)
        gtk_box_append(self->pilots, lw_pilot_row_new(workspace, pilot));

    LwJob *job = lw_live_verdict_get_job(workspace->verdict);
    lw_job_bar_watch(self->hunt_bar, job);
    g_object_bind_property(job, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
    lw_workspace_connect(workspace, job, "notify::running", G_CALLBACK(on_job_running), self);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(refresh), self);
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(on_edited), self);
    refresh(self);
}

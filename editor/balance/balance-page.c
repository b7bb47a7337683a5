#include "balance-page.h"

#include "common/job-bar.h"
#include "common/result-widgets.h"
#include "draw/chart.h"
#include "mission/model/names.h"
#include "playback/replays.h"
#include "sensitivity-dialog.h"
#include "skill-table.h"
#include "sweep-dialog.h"
#include "trouble-map.h"

#include <glib/gi18n.h>

struct _LwBalancePage {
    AdwBin parent_instance;
    LwWorkspace *workspace;
    LwJob *job;
    LwBalance *balance;
    bool current;
    GtkLabel *difficulty, *interval, *status, *caveat, *medals_caveat;
    GtkWidget *figures, *medals_section, *spots_section, *windows_section, *measure;
    GtkDrawingArea *chart;
    GtkGrid *table, *medals;
    GtkBox *spots, *windows;
    GtkSpinButton *runs, *seed;
    LwJobBar *bar;
};

G_DEFINE_FINAL_TYPE(LwBalancePage, lw_balance_page, ADW_TYPE_BIN)

typedef struct {
    LwSnapshot *snapshot;
    LwBalanceOptions options;
} Request;

static void request_free(void *data)
{
    lw_snapshot_free(((Request *)data)->snapshot);
    g_free(data);
}

static void *measure_on_worker(void *input, const LwWork *work, GError **error)
{
    Request *request = input;
    request->options.work = *work;
    g_autoptr(LwValidation) validation = lw_snapshot_validate(request->snapshot, work, error);
    return validation ? lw_measure_balance(validation, &request->options, error) : NULL;
}

static void refresh(LwBalancePage *self)
{
    LwLiveVerdict *verdict = self->workspace->verdict;
    bool refused = lw_live_verdict_is_current(verdict) && lw_live_verdict_get_refusal(verdict);
    const char *status = NULL;
    if (refused)
        status = _("Mend the mission’s problems, and the pilots will fly it.");
    else if (self->balance && !self->current)
        status = _("Out of date");
    else if (self->balance && !self->balance->flown)
        status = _("The pilots know no route through this mission, so no run was won.");
    lw_label_set_or_hide(self->status, status);
    gtk_widget_set_visible(self->figures, self->balance && !refused);
    gtk_widget_set_sensitive(self->figures, self->current);
    gtk_widget_queue_draw(GTK_WIDGET(self->workspace->canvas));
    gtk_widget_set_visible(self->measure, !self->current && !lw_job_is_running(self->job) &&
                                              lw_live_verdict_get_current(verdict));
}

static void watch_run(void *data, const LwHumanRun *run)
{
    const LwBalancePage *self = data;
    g_autoptr(LwReplay) replay = lw_balance_dup_replay(self->balance, run);
    lw_replays_play(self->workspace, lw_skill_label(run->trial.skill), replay);
}

static void watch_spot(void *data, int index)
{
    /* Long enough to see what led to it. */
    enum { LEAD_TICKS = 4 * LW_TICKS_PER_SECOND };
    const LwBalancePage *self = data;
    const LwHumanRun *run = &g_array_index(self->balance->spots, LwTroubleSpot, index).run;
    watch_run(data, run);
    lw_playback_seek(self->workspace->playback, MAX(run->tick - LEAD_TICKS, 0));
    lw_canvas_reveal(self->workspace->canvas, lw_rect_around(run->place, 1));
}

static void list_spots(LwBalancePage *self)
{
    const GArray *spots = self->balance->spots;
    lw_box_clear(self->spots);
    gtk_widget_set_visible(self->spots_section, spots->len > 0);
    for (guint i = 0; i < spots->len; i++) {
        const LwTroubleSpot *spot = &g_array_index(spots, LwTroubleSpot, i);
        if (!lw_trouble_spot_is_notable(spots, i))
            continue;
        g_autofree char *text = lw_trouble_spot_describe(spot);
        GtkWidget *sentence = lw_sentence_new(spot->lost ? LW_TONE_BAD : LW_TONE_WARNING, text,
                                              "media-playback-start-symbolic");
        lw_button_connect_indexed(sentence, watch_spot, self, (int)i);
        gtk_box_append(self->spots, sentence);
    }
}

/* Only while the page is in view, and nothing else is being shown on the canvas. */
static void draw_spots(cairo_t *cr, const LwViewport *viewport, void *data)
{
    const LwBalancePage *self = data;
    if (!self->balance || !self->current || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        self->workspace->play_testing || lw_playback_is_playing(self->workspace->playback))
        return;
    LwPainter painter = lw_viewport_get_painter(viewport, cr);
    lw_draw_trouble_spots(&painter, self->balance);
}

static void on_mapped_changed(LwBalancePage *self)
{
    self->workspace->shows_trouble_spots = gtk_widget_get_mapped(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self->workspace->canvas));
}

static void show_gate(void *data, int index)
{
    LwBalancePage *self = data;
    lw_canvas_reveal(self->workspace->canvas,
                     lw_rect_around(g_array_index(self->balance->windows, LwSafeWindow, index).at, 1));
}

static char *describe_window(const LwSafeWindow *window)
{
    if (!window->on_route)
        return g_strdup_printf(_("Gate %d is not on the route"), window->gate + 1);
    if (window->seconds == 0)
        return g_strdup_printf(_("Gate %d: no crossing fits between two gusts"), window->gate + 1);
    if (window->spans_gust)
        return g_strdup_printf(_("Gate %d: %.2f s to set off, right through the gust that leaves it open"),
                               window->gate + 1, window->seconds);
    return g_strdup_printf(_("Gate %d: %.2f s to set off, from %.2f s to %.2f s into the cycle"),
                           window->gate + 1, window->seconds, window->opens, window->closes);
}

static void list_windows(LwBalancePage *self)
{
    const GArray *windows = self->balance->windows;
    lw_box_clear(self->windows);
    gtk_widget_set_visible(self->windows_section, windows->len > 0);
    for (guint i = 0; i < windows->len; i++) {
        const LwSafeWindow *window = &g_array_index(windows, LwSafeWindow, i);
        g_autofree char *text = describe_window(window);
        LwTone tone = window->on_route && window->seconds == 0 ? LW_TONE_WARNING : LW_TONE_PLAIN;
        GtkWidget *sentence = lw_sentence_new(tone, text, "find-location-symbolic");
        lw_button_connect_indexed(sentence, show_gate, self, (int)i);
        gtk_box_append(self->windows, sentence);
    }
}

static void draw_chart(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const LwBalance *balance = LW_BALANCE_PAGE(data)->balance;
    if (balance)
        lw_draw_win_rate_chart(cr, lw_get_palette(), width, height, balance);
}

static void on_measured(void *owner, void *result, const GError *error)
{
    LwBalancePage *self = owner;
    if (error) {
        lw_label_set_or_hide(self->status, error->message);
        return;
    }
    g_clear_pointer(&self->balance, lw_balance_free);
    self->balance = result;
    self->current = true;
    g_autofree char *interval = lw_balance_describe_interval(self->balance);
    lw_label_printf(self->difficulty, _("Difficulty %.0f of 100"), self->balance->difficulty);
    gtk_label_set_text(self->interval, interval);
    lw_skill_table_fill(self->table, self->balance, watch_run, self);
    lw_medal_table_fill(self->medals, &self->balance->medals, watch_run, self);
    gtk_widget_set_visible(self->medals_section, self->balance->medals.given);
    list_spots(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));
    list_windows(self);
    refresh(self);
}

static void measure_if_due(LwBalancePage *self)
{
    static const LwJobKind kind = {measure_on_worker, on_measured, request_free,
                                   (GDestroyNotify)lw_balance_free};
    LwLiveVerdict *verdict = self->workspace->verdict;
    if (!self->current && !lw_job_is_running(self->job) && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        lw_live_verdict_get_current(verdict)) {
        Request *request = g_new(Request, 1);
        *request = (Request){lw_live_verdict_take_snapshot(verdict),
                             {.runs = gtk_spin_button_get_value_as_int(self->runs),
                              .seed = (guint32)gtk_spin_button_get_value_as_int(self->seed),
                              .keep_runs = true}};
        lw_job_start(self->job, &kind, request);
    }
    refresh(self);
}

static void go_stale(LwBalancePage *self)
{
    self->current = false;
    lw_job_cancel(self->job);
    measure_if_due(self);
}

static void on_loaded(LwBalancePage *self)
{
    gtk_widget_set_visible(self->figures, false);
    g_clear_pointer(&self->balance, lw_balance_free);
}

static void show_page(void *data, G_GNUC_UNUSED int value)
{
    lw_window_show_page(LW_BALANCE_PAGE(data)->workspace->window, "balance");
}

static void sweep(void *data, G_GNUC_UNUSED int value)
{
    lw_sweep_dialog_present(LW_BALANCE_PAGE(data)->workspace);
}

static void check_sensitivity(void *data, G_GNUC_UNUSED int value)
{
    lw_sensitivity_dialog_present(LW_BALANCE_PAGE(data)->workspace);
}

static void finalize(GObject *object)
{
    LwBalancePage *self = LW_BALANCE_PAGE(object);
    g_object_unref(self->job);
    g_clear_pointer(&self->balance, lw_balance_free);
    G_OBJECT_CLASS(lw_balance_page_parent_class)->finalize(object);
}

static void lw_balance_page_class_init(LwBalancePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LW_TYPE_JOB_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/balance/balance-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, difficulty);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, interval);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, status);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, caveat);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, figures);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, windows_section);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, measure);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, chart);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, table);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, medals);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, medals_section);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, medals_caveat);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, spots);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, spots_section);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, windows);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, runs);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, seed);
    gtk_widget_class_bind_template_child(widget_class, LwBalancePage, bar);
}

static void lw_balance_page_init(LwBalancePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->chart, draw_chart, self, NULL);
    gtk_label_set_text(self->caveat, lw_balance_caveat());
    gtk_label_set_text(self->medals_caveat, lw_medals_caveat());
    gtk_spin_button_set_range(self->runs, 10, LW_MAX_BALANCE_RUNS);
    gtk_spin_button_set_value(self->runs, LW_DEFAULT_BALANCE_RUNS);
}

void lw_balance_page_attach(LwWorkspace *workspace)
{
    static const LwCommand commands[] = {
        {"balance", N_("Measure Difficulty"), "<Control>b", LW_GROUP_VERDICT, .run = show_page},
        {"sweep", N_("Sweep a Value…"), "<Control><Shift>b", LW_GROUP_VERDICT, .run = sweep},
        {"sensitivity", N_("Check the Assumed Rules…"), NULL, LW_GROUP_VERDICT, .run = check_sensitivity},
    };
    LwBalancePage *self = g_object_new(LW_TYPE_BALANCE_PAGE, NULL);
    self->workspace = workspace;
    self->job = lw_workspace_new_job(workspace, self);
    lw_job_bar_watch(self->bar, self->job);
    lw_window_add_page(workspace->window, GTK_WIDGET(self), "balance", _("Balance"));
    lw_window_add_commands(workspace->window, commands, G_N_ELEMENTS(commands), self);
    lw_workspace_connect(workspace, workspace->document, "loaded", G_CALLBACK(on_loaded), self);
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(go_stale), self);
    lw_workspace_connect(workspace, self->runs, "value-changed", G_CALLBACK(go_stale), self);
    lw_workspace_connect(workspace, self->seed, "value-changed", G_CALLBACK(go_stale), self);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(measure_if_due), self);
    lw_workspace_connect(workspace, self, "map", G_CALLBACK(measure_if_due), self);
    lw_workspace_connect(workspace, self, "map", G_CALLBACK(on_mapped_changed), self);
    lw_workspace_connect(workspace, self, "unmap", G_CALLBACK(on_mapped_changed), self);
    lw_canvas_add_overlay(workspace->canvas, draw_spots, self);
    lw_workspace_connect(workspace, self->measure, "clicked", G_CALLBACK(measure_if_due), self);
    lw_workspace_connect(workspace, self->job, "notify::running", G_CALLBACK(refresh), self);
}

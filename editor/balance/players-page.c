#include "players-page.h"

#include "common/job-bar.h"
#include "common/result-widgets.h"
#include "draw/players.h"
#include "mission/model/names.h"
#include "playback/replays.h"
#include "players/feats.h"
#include "publish/players-report.h"
#include "verdict/findings.h"

#include <glib/gi18n.h>

enum { LISTED_SPOTS = 5, LISTED_FEATS = 10 };

typedef struct {
    LwPlayers *players;
    LwBalance *balance;
    char *unusable; /* why the first replay that could not be read was not; or NULL */
} Summary;

struct _LwPlayersPage {
    AdwBin parent_instance;
    LwWorkspace *workspace;
    LwJob *job;
    char *folder;
    Summary *summary;
    bool current;
    GtkLabel *status, *headline, *note;
    GtkWidget *figures;
    GtkGrid *table;
    GtkBox *feats, *spots;
    LwJobBar *bar;
};

G_DEFINE_FINAL_TYPE(LwPlayersPage, lw_players_page, ADW_TYPE_BIN)

typedef struct {
    LwSnapshot *snapshot;
    char *folder;
} Request;

static void request_free(void *data)
{
    Request *request = data;
    lw_snapshot_free(request->snapshot);
    g_free(request->folder);
    g_free(request);
}

static void summary_free(void *data)
{
    Summary *summary = data;
    lw_players_free(summary->players);
    lw_balance_free(summary->balance);
    g_free(summary->unusable);
    g_free(summary);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GArray *load_folder(const char *folder, const LwWork *work, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL), *lower = g_ascii_strdown(name, -1);
        if (*name != '.' && g_str_has_suffix(lower, ".json") && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    g_ptr_array_sort(paths, compare_paths);
    return dir ? lw_load_replay_files(paths, work, error) : NULL;
}

static void *sum_up_on_worker(void *input, const LwWork *work, GError **error)
{
    const Request *request = input;
    g_autoptr(GArray) files = load_folder(request->folder, work, error);
    g_autoptr(LwValidation) validation = files ? lw_snapshot_validate(request->snapshot, work, error) : NULL;
    g_autoptr(LwBalance) balance =
        validation
            ? lw_measure_balance(validation, &(LwBalanceOptions){.work = *work, .figures_only = true}, error)
            : NULL;
    if (!balance)
        return NULL;
    LwPlayersRequest asked = {request->snapshot->mission, validation->world, LW_FULL_GAME, validation,
                              .work = *work};
    LwPlayers *players = lw_sum_up_players(files, &asked, error);
    if (!players)
        return NULL;
    Summary *summary = g_new(Summary, 1);
    *summary = (Summary){.players = players, .balance = g_steal_pointer(&balance)};
    for (guint i = 0; i < files->len && !summary->unusable; i++) {
        const LwReplayFile *file = &g_array_index(files, LwReplayFile, i);
        if (file->error && !lw_replay_file_is_other_kind(file))
            summary->unusable = g_strdup(file->error->message);
    }
    return summary;
}

static void add_row(GtkGrid *table, int row, const char *label, const LwSkillFigures *figures)
{
    g_autofree char *wins = g_strdup_printf(_("%d%%"), lw_share_to_percent(figures->win_rate.value));
    g_autofree char *seconds = g_strdup_printf(figures->wins ? "%.1f" : "-", figures->seconds.median);
    g_autofree char *waiting = g_strdup_printf(figures->wins ? "%.1f" : "-", figures->waiting.median);
    const char *cells[] = {label, wins, seconds, waiting};
    for (int column = 0; column < (int)G_N_ELEMENTS(cells); column++)
        lw_table_set_cell(table, column, row, cells[column]);
}

static void fill_table(GtkGrid *table, const Summary *summary)
{
    const char *headings[] = {_("Player"), _("Win rate"), _("Seconds"), _("Waiting")};
    lw_table_clear(table);
    for (int column = 0; column < (int)G_N_ELEMENTS(headings); column++)
        lw_table_set_cell(table, column, 0, headings[column]);
    add_row(table, 1, _("People"), &summary->players->figures);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT && summary->balance->flown; skill++)
        add_row(table, 2 + (int)skill, lw_skill_label(skill), &summary->balance->skills[skill]);
}

static void watch_feat(void *data, int index)
{
    const LwPlayersPage *self = data;
    const LwPlayers *players = self->summary->players;
    const LwFeat *feat = &g_array_index(players->feats, LwFeat, index);
    g_autofree char *name = lw_feat_dup_name(players, feat);
    lw_replays_play(self->workspace, name, players->flights->flights[feat->flight].replay);
}

static void pin_feat(void *data, int index)
{
    const LwPlayersPage *self = data;
    const LwPlayers *players = self->summary->players;
    const LwFeat *feat = &g_array_index(players->feats, LwFeat, index);
    g_autofree char *name = lw_feat_dup_name(players, feat);
    lw_replays_pin(self->workspace, LW_PIN_HINT, name, players->flights->flights[feat->flight].replay);
}

static void list_feats(LwPlayersPage *self)
{
    const LwPlayers *players = self->summary->players;
    lw_box_clear(self->feats);
    for (guint i = 0; i < MIN(players->feats->len, LISTED_FEATS); i++) {
        const LwFeat *feat = &g_array_index(players->feats, LwFeat, i);
        g_autofree char *text = lw_feat_dup_text(players, feat), *name = lw_feat_dup_name(players, feat);
        g_autofree char *pin_name = g_strdup_printf(_("Pin “%s” as a Route Hint"), name);
        GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
        GtkWidget *watch = lw_sentence_new(LW_TONE_WARNING, text, "media-playback-start-symbolic");
        GtkWidget *pin = lw_icon_button_new("view-pin-symbolic", pin_name);
        gtk_widget_set_sensitive(
            pin, !lw_feat_is_pinned(players, feat, lw_workspace_get_mission(self->workspace)));
        lw_button_connect_indexed(watch, watch_feat, self, (int)i);
        lw_button_connect_indexed(pin, pin_feat, self, (int)i);
        gtk_box_append(GTK_BOX(row), watch);
        gtk_box_append(GTK_BOX(row), pin);
        gtk_box_append(self->feats, row);
    }
}

static void reveal(const LwPlayersPage *self, const GArray *spots, int index)
{
    lw_canvas_reveal(self->workspace->canvas,
                     lw_rect_around(g_array_index(spots, LwPlayerSpot, index).at, 1));
}

static void show_hurt(void *data, int index)
{
    reveal(data, LW_PLAYERS_PAGE(data)->summary->players->hurts, index);
}

static void show_wait(void *data, int index)
{
    reveal(data, LW_PLAYERS_PAGE(data)->summary->players->waits, index);
}

static void list_spots(LwPlayersPage *self, const GArray *spots)
{
    for (guint i = 0; i < MIN(spots->len, LISTED_SPOTS); i++) {
        const LwPlayerSpot *spot = &g_array_index(spots, LwPlayerSpot, i);
        bool hurt = spot->cause != LW_CAUSE_NONE;
        g_autofree char *text =
            hurt ? g_strdup_printf(ngettext("%d hurt near (%.1f, %.1f): %s", "%d hurts near (%.1f, %.1f): %s",
                                            spot->count),
                                   spot->count, spot->at.x, spot->at.y, lw_cause_label(spot->cause))
                 : g_strdup_printf(ngettext("%d wait near (%.1f, %.1f), of %.1f s",
                                            "%d waits near (%.1f, %.1f), of %.1f s each", spot->count),
                                   spot->count, spot->at.x, spot->at.y, spot->seconds / (float)spot->count);
        GtkWidget *sentence =
            lw_sentence_new(hurt ? LW_TONE_BAD : LW_TONE_PLAIN, text, "find-location-symbolic");
        lw_button_connect_indexed(sentence, hurt ? show_hurt : show_wait, self, (int)i);
        gtk_box_append(self->spots, sentence);
    }
}

static void set_current(LwPlayersPage *self, bool current)
{
    self->current = current;
    gtk_widget_set_visible(self->figures, self->summary && self->summary->players->flights->count > 0);
    gtk_widget_set_sensitive(self->figures, current);
    gtk_widget_queue_draw(GTK_WIDGET(self->workspace->canvas));
}

static void on_summed_up(void *owner, void *result, const GError *error)
{
    LwPlayersPage *self = owner;
    g_clear_pointer(&self->summary, summary_free);
    self->summary = result;
    set_current(self, true);
    if (error) {
        lw_label_set_or_hide(self->status, error->message);
        return;
    }
    const LwPlayers *players = self->summary->players;
    g_autofree char *warning = lw_players_dup_warning(players), *headline = lw_players_dup_headline(players);
    const char *unusable = self->summary->unusable;
    g_autofree char *status = g_strjoin("\n", unusable ? unusable : warning, unusable ? warning : NULL, NULL);
    lw_label_set_or_hide(self->status,
                         *status || players->flights->count ? status : _("No replay was found."));
    gtk_label_set_text(self->headline, headline);
    fill_table(self->table, self->summary);
    list_feats(self);
    lw_box_clear(self->spots);
    list_spots(self, players->hurts);
    list_spots(self, players->waits);
    gtk_widget_set_visible(GTK_WIDGET(self->feats), players->feats->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->spots), players->hurts->len + players->waits->len > 0);
}

static void sum_up_if_due(LwPlayersPage *self)
{
    static const LwJobKind kind = {sum_up_on_worker, on_summed_up, request_free, summary_free};
    LwLiveVerdict *verdict = self->workspace->verdict;
    if (!self->folder || self->current || lw_job_is_running(self->job) ||
        !gtk_widget_get_mapped(GTK_WIDGET(self)) || !lw_live_verdict_is_current(verdict))
        return;
    Request *request = g_new(Request, 1);
    *request = (Request){lw_live_verdict_take_snapshot(verdict), g_strdup(self->folder)};
    lw_job_start(self->job, &kind, request);
}

static void go_stale(LwPlayersPage *self)
{
    lw_job_cancel(self->job);
    set_current(self, false);
    sum_up_if_due(self);
}

/* Replays that name no mission would be flown on the wrong one. */
static void forget(LwPlayersPage *self)
{
    g_clear_pointer(&self->folder, g_free);
    g_clear_pointer(&self->summary, summary_free);
    lw_label_set_or_hide(self->status, NULL);
    go_stale(self);
}

static void draw(cairo_t *cr, const LwViewport *viewport, void *data)
{
    const LwPlayersPage *self = data;
    if (!self->summary || !self->current || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        self->workspace->play_testing || lw_playback_is_playing(self->workspace->playback))
        return;
    LwPainter painter = lw_viewport_get_painter(viewport, cr);
    lw_draw_players(&painter, self->summary->players);
}

static void on_folder_chosen(GFile *folder, void *data)
{
    LwPlayersPage *self = data;
    forget(self);
    self->folder = g_file_get_path(folder);
    if (!gtk_widget_get_parent(GTK_WIDGET(self)))
        lw_window_add_page(self->workspace->window, GTK_WIDGET(self), "players", _("Players"));
    lw_window_show_page(self->workspace->window, "players");
    sum_up_if_due(self);
}

static void choose_folder(void *data, G_GNUC_UNUSED int value)
{
    lw_window_choose_source(LW_PLAYERS_PAGE(data)->workspace->window, _("Choose a Folder of Replays"), NULL,
                            on_folder_chosen, data);
}

static void finalize(GObject *object)
{
    LwPlayersPage *self = LW_PLAYERS_PAGE(object);
    g_object_unref(self->job);
    g_free(self->folder);
    g_clear_pointer(&self->summary, summary_free);
    G_OBJECT_CLASS(lw_players_page_parent_class)->finalize(object);
}

static void lw_players_page_class_init(LwPlayersPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LW_TYPE_JOB_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/balance/players-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LwPlayersPage, status);
    gtk_widget_class_bind_template_child(widget_class, LwPlayersPage, headline);
    gtk_widget_class_bind_template_child(widget_class, LwPlayersPage, note);
    gtk_widget_class_bind_template_child(widget_class, LwPlayersPage, figures);
    gtk_widget_class_bind_template_child(widget_class, LwPlayersPage, table);
    gtk_widget_class_bind_template_child(widget_class, LwPlayersPage, feats);
    gtk_widget_class_bind_template_child(widget_class, LwPlayersPage, spots);
    gtk_widget_class_bind_template_child(widget_class, LwPlayersPage, bar);
}

static void lw_players_page_init(LwPlayersPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_label_set_text(self->note, lw_players_map_note());
}

void lw_players_page_attach(LwWorkspace *workspace)
{
    static const LwCommand commands[] = {
        {"players", N_("Sum Up Players’ Replays…"), NULL, LW_GROUP_PLAY, .run = choose_folder},
    };
    LwPlayersPage *self = g_object_ref_sink(g_object_new(LW_TYPE_PLAYERS_PAGE, NULL));
    /* It has no parent to own it until it is first asked for. */
    g_object_set_data_full(G_OBJECT(workspace->window), "owned-players-page", self, g_object_unref);
    self->workspace = workspace;
    self->job = lw_workspace_new_job(workspace, self);
    lw_job_bar_watch(self->bar, self->job);
    lw_window_add_commands(workspace->window, commands, G_N_ELEMENTS(commands), self);
    lw_workspace_connect(workspace, workspace->document, "loaded", G_CALLBACK(forget), self);
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(go_stale), self);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(sum_up_if_due), self);
    lw_workspace_connect(workspace, self, "map", G_CALLBACK(sum_up_if_due), self);
    lw_workspace_connect(workspace, self, "unmap", G_CALLBACK(gtk_widget_queue_draw), workspace->canvas);
    lw_canvas_add_overlay(workspace->canvas, draw, self);
}

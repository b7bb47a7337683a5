#include "campaign-panel.h"

#include "common/result-widgets.h"
#include "mission/model/names.h"
#include "summaries.h"
#include "workspace/file-names.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *row;
    GtkLabel *title, *verdict;
    GtkImage *sign, *record;
} Row;

struct _LwCampaignPanel {
    GtkBox parent_instance;
    LwOpenCampaign *campaign;
    LwCampaignNavigator *navigator;
    LwSummaries *summaries;
    LwWindow *window;
    GArray *rows; /* of Row */
    GtkLabel *name, *trouble;
    GtkListBox *list;
    int current;
};

G_DEFINE_FINAL_TYPE(LwCampaignPanel, lw_campaign_panel, GTK_TYPE_BOX)

int lw_campaign_panel_get_selected(LwCampaignPanel *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    return row ? gtk_list_box_row_get_index(row) : -1;
}

void lw_campaign_panel_select(LwCampaignPanel *self, int index)
{
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, index));
}

static Row row_new(void)
{
    Row row = {
        .title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", true, "ellipsize",
                              PANGO_ELLIPSIZE_END, "max-width-chars", 8, NULL),
        .verdict =
            g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL),
        .sign = g_object_new(GTK_TYPE_IMAGE, "pixel-size", 12, NULL),
        .record = g_object_new(GTK_TYPE_IMAGE, "pixel-size", 12, NULL),
    };
    gtk_widget_add_css_class(GTK_WIDGET(row.verdict), "caption");
    gtk_widget_add_css_class(GTK_WIDGET(row.record), "dim-label");
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    gtk_box_append(box, GTK_WIDGET(row.title));
    gtk_box_append(box, GTK_WIDGET(row.record));
    gtk_box_append(box, GTK_WIDGET(row.verdict));
    gtk_box_append(box, GTK_WIDGET(row.sign));
    row.row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    return row;
}

static void show_icon(GtkImage *image, const char *icon, const char *meaning)
{
    if (g_strcmp0(icon, gtk_image_get_icon_name(image)) != 0)
        gtk_image_set_from_icon_name(image, icon);
    lw_set_accessible_name(GTK_WIDGET(image), meaning);
}

static void show_verdict(const Row *row, const LwMissionSummary *summary)
{
    bool is_judged = summary->state == LW_SUMMARY_JUDGED, is_pending = summary->state == LW_SUMMARY_PENDING;
    LwTone tone = is_judged    ? lw_verdict_tone(summary->verdict, summary->passed)
                  : is_pending ? LW_TONE_PLAIN
                               : LW_TONE_BAD;
    gtk_label_set_text(row->verdict, is_judged    ? lw_verdict_label(summary->verdict)
                                     : is_pending ? "…"
                                                  : _("Faulty"));
    show_icon(row->sign, is_pending ? NULL : lw_tone_icon(tone),
              is_pending                     ? _("Checking…")
              : is_judged && summary->passed ? _("Passes")
                                             : _("Does not pass"));
    lw_set_tone(GTK_WIDGET(row->verdict), tone);
    lw_set_tone(GTK_WIDGET(row->sign), tone);
}

static void show_row(LwCampaignPanel *self, int index)
{
    const Row *row = &g_array_index(self->rows, Row, index);
    LwMissionSummary summary = index == self->current ? lw_summaries_get_open(self->summaries)
                                                      : lw_summaries_get(self->summaries, index);
    g_autofree char *entry = lw_campaign_dup_entry_label(lw_open_campaign_get(self->campaign), index);
    g_autofree char *stem =
        g_str_has_suffix(entry, ".json") ? lw_file_name_with_ending(entry, "") : g_strdup(entry);
    g_autofree char *title = g_strdup_printf("%d. %s", index + 1, summary.name ? summary.name : stem);
    gtk_label_set_text(row->title, g_strdelimit(title, "\r\n", ' '));
    lw_set_accessible_name(row->row, title);
    lw_set_css_class(GTK_WIDGET(row->title), "heading", index == self->current);
    show_verdict(row, &summary);

    const LwProgress *progress = lw_open_campaign_get_progress(self->campaign);
    const LwRecord *best = lw_progress_get_best(progress, index);
    g_autofree char *state = best ? g_strdup_printf(_("Best: %.2f s, damage %d"), best->seconds, best->damage)
                                  : g_strdup(lw_progress_is_unlocked(progress, index) ? _("Not cleared yet")
                                                                                      : _("Locked for play"));
    show_icon(row->record, best ? "starred-symbolic" : NULL, state);
    g_autofree char *tooltip = g_strjoin("\n", entry, state, summary.fault, NULL);
    g_autofree char *valid = g_utf8_make_valid(tooltip, -1);
    gtk_widget_set_tooltip_text(row->row, valid);
}

static void show_rows(LwCampaignPanel *self)
{
    for (guint i = 0; i < self->rows->len; i++)
        show_row(self, (int)i);
}

static void show_current_row(LwCampaignPanel *self)
{
    if (self->current >= 0 && self->current < lw_open_campaign_count(self->campaign))
        show_row(self, self->current);
}

static void enable_commands(LwCampaignPanel *self)
{
    int selected = lw_campaign_panel_get_selected(self);
    lw_window_enable_command(self->window, "campaign-remove", selected >= 0);
    lw_window_enable_command(self->window, "campaign-earlier", selected > 0);
    lw_window_enable_command(self->window, "campaign-later",
                             selected >= 0 && selected + 1 < lw_open_campaign_count(self->campaign));
}

static void mark_current(LwCampaignPanel *self)
{
    int current = lw_campaign_navigator_get_current(self->navigator);
    if (current == self->current)
        return;
    self->current = current;
    show_rows(self);
    lw_campaign_panel_select(self, current);
}

static void show_trouble(LwCampaignPanel *self)
{
    g_autoptr(GError) fault = NULL;
    if (lw_open_campaign_count(self->campaign) > 0)
        lw_campaign_require_sound(lw_open_campaign_get(self->campaign), &fault);
    const GError *error = fault ? fault : lw_open_campaign_get_progress_error(self->campaign);
    gtk_label_set_text(self->trouble, fault ? fault->message : _("Your saved progress could not be read."));
    gtk_widget_set_visible(GTK_WIDGET(self->trouble), error != NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->trouble), error ? error->message : NULL);
}

static void refresh(LwCampaignPanel *self)
{
    const LwCampaign *campaign = lw_open_campaign_get(self->campaign);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_array_set_size(self->rows, 0);
    self->current = -1;
    gtk_widget_set_visible(GTK_WIDGET(self), campaign != NULL);
    if (campaign) {
        g_autofree char *file_name = lw_file_name_with_ending(lw_open_campaign_get_path(self->campaign), "");
        gtk_label_set_text(self->name, *campaign->name ? campaign->name : file_name);
        show_trouble(self);
    }
    for (int i = 0; i < lw_open_campaign_count(self->campaign); i++) {
        Row row = row_new();
        g_array_append_val(self->rows, row);
        gtk_list_box_append(self->list, row.row);
    }
    show_rows(self);
    mark_current(self);
    enable_commands(self);
}

static void on_row_activated(LwCampaignPanel *self, GtkListBoxRow *row)
{
    lw_campaign_navigator_visit(self->navigator, gtk_list_box_row_get_index(row));
}

static void finalize(GObject *object)
{
    g_object_unref(LW_CAMPAIGN_PANEL(object)->summaries);
    g_array_unref(LW_CAMPAIGN_PANEL(object)->rows);
    G_OBJECT_CLASS(lw_campaign_panel_parent_class)->finalize(object);
}

static void lw_campaign_panel_class_init(LwCampaignPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/leeward/Editor/campaign/campaign-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, LwCampaignPanel, name);
    gtk_widget_class_bind_template_child(widget_class, LwCampaignPanel, trouble);
    gtk_widget_class_bind_template_child(widget_class, LwCampaignPanel, list);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void lw_campaign_panel_init(LwCampaignPanel *self)
{
    self->current = -1;
    self->rows = g_array_new(false, false, sizeof(Row));
    gtk_widget_init_template(GTK_WIDGET(self));
}

LwCampaignPanel *lw_campaign_panel_attach(LwWorkspace *workspace, LwOpenCampaign *campaign,
                                          LwCampaignNavigator *navigator)
{
    LwCampaignPanel *self = g_object_new(LW_TYPE_CAMPAIGN_PANEL, NULL);
    self->campaign = campaign;
    self->navigator = navigator;
    self->window = workspace->window;
    self->summaries = lw_summaries_new(workspace, campaign, navigator);
    lw_window_add_to_slot(workspace->window, LW_SLOT_ABOVE_OBJECTS, GTK_WIDGET(self));
    lw_workspace_connect(workspace, campaign, "changed", G_CALLBACK(refresh), self);
    lw_workspace_connect(workspace, campaign, "progressed", G_CALLBACK(show_rows), self);
    lw_workspace_connect(workspace, self->summaries, "changed", G_CALLBACK(show_rows), self);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(show_current_row), self);
    lw_workspace_connect(workspace, workspace->document, "state-changed", G_CALLBACK(mark_current), self);
    lw_workspace_connect(workspace, self->list, "selected-rows-changed", G_CALLBACK(enable_commands), self);
    return self;
}

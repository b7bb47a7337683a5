#include "campaign-panel.h"

#include "common/result-widgets.h"
#include "workspace/file-names.h"

#include <glib/gi18n.h>

struct _LwCampaignPanel {
    GtkBox parent_instance;
    LwOpenCampaign *campaign;
    LwCampaignNavigator *navigator;
    LwWindow *window;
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

static GtkWidget *row_new(LwCampaignPanel *self, int index)
{
    const LwCampaign *campaign = lw_open_campaign_get(self->campaign);
    const LwProgress *progress = lw_open_campaign_get_progress(self->campaign);
    const LwRecord *best = lw_progress_get_best(progress, index);
    bool unlocked = lw_progress_is_unlocked(progress, index);
    g_autofree char *entry = lw_campaign_dup_entry_label(campaign, index);
    if (g_str_has_suffix(entry, ".json"))
        *strrchr(entry, '.') = '\0';
    g_autofree char *title = g_strdup_printf("%d. %s", index + 1, entry);
    g_autofree char *state = best ? g_strdup_printf(_("Best: %.2f s, damage %d"), best->seconds, best->damage)
                                  : g_strdup(unlocked ? _("Not cleared yet") : _("Locked for play"));

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", true,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 8, NULL));
    GtkWidget *icon = gtk_image_new_from_icon_name(best       ? "object-select-symbolic"
                                                   : unlocked ? NULL
                                                              : "changes-prevent-symbolic");
    gtk_widget_add_css_class(icon, best ? "success" : "dim-label");
    lw_set_accessible_name(icon, state);
    gtk_box_append(box, icon);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text", state, NULL);
    lw_set_accessible_name(row, title);
    return row;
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
    if (self->current >= 0)
        gtk_widget_remove_css_class(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, self->current)),
                                    "heading");
    if (current >= 0)
        gtk_widget_add_css_class(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, current)), "heading");
    self->current = current;
    lw_campaign_panel_select(self, current);
}

static void refresh(LwCampaignPanel *self)
{
    const LwCampaign *campaign = lw_open_campaign_get(self->campaign);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    self->current = -1;
    gtk_widget_set_visible(GTK_WIDGET(self), campaign != NULL);
    if (campaign) {
        g_autofree char *file_name = lw_file_name_with_ending(lw_open_campaign_get_path(self->campaign), "");
        gtk_label_set_text(self->name, *campaign->name ? campaign->name : file_name);
        const GError *error = lw_open_campaign_get_progress_error(self->campaign);
        gtk_widget_set_visible(GTK_WIDGET(self->trouble), error != NULL);
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->trouble), error ? error->message : NULL);
    }
    for (int i = 0; i < lw_open_campaign_count(self->campaign); i++)
        gtk_list_box_append(self->list, row_new(self, i));
    mark_current(self);
    enable_commands(self);
}

static void on_progressed(LwCampaignPanel *self)
{
    int selected = lw_campaign_panel_get_selected(self);
    refresh(self);
    lw_campaign_panel_select(self, selected);
}

static void on_row_activated(LwCampaignPanel *self, GtkListBoxRow *row)
{
    lw_campaign_navigator_visit(self->navigator, gtk_list_box_row_get_index(row));
}

static void lw_campaign_panel_class_init(LwCampaignPanelClass *class)
{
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
    gtk_widget_init_template(GTK_WIDGET(self));
}

LwCampaignPanel *lw_campaign_panel_attach(LwWorkspace *workspace, LwOpenCampaign *campaign,
                                          LwCampaignNavigator *navigator)
{
    LwCampaignPanel *self = g_object_new(LW_TYPE_CAMPAIGN_PANEL, NULL);
    self->campaign = campaign;
    self->navigator = navigator;
    self->window = workspace->window;
    lw_window_add_to_slot(workspace->window, LW_SLOT_ABOVE_OBJECTS, GTK_WIDGET(self));
    lw_workspace_connect(workspace, campaign, "changed", G_CALLBACK(refresh), self);
    lw_workspace_connect(workspace, campaign, "progressed", G_CALLBACK(on_progressed), self);
    lw_workspace_connect(workspace, workspace->document, "state-changed", G_CALLBACK(mark_current), self);
    lw_workspace_connect(workspace, self->list, "selected-rows-changed", G_CALLBACK(enable_commands), self);
    return self;
}

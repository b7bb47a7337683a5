#include "campaign-commands.h"

#include "campaign-panel.h"
#include "common/result-widgets.h"
#include "curve-dialog.h"
#include "workspace/file-names.h"

#include <glib/gi18n.h>

struct LwCampaignCommands {
    LwWorkspace *workspace;
    LwOpenCampaign *campaign;
    LwPlaytest *playtest;
    LwCampaignNavigator *navigator;
    LwCampaignPanel *panel;
};

static const char *const json_files[] = {"*.json", NULL};

static void refuse_edit(LwCampaignCommands *self, const GError *error)
{
    lw_window_show_error(self->workspace->window, _("The Campaign Was Not Changed"), error->message);
}

static void create_at(GFile *file, void *data)
{
    LwCampaignCommands *self = data;
    GFile *mission = lw_document_get_file(self->workspace->document);
    g_autoptr(GError) error = NULL;
    if (!lw_workspace_check_target(self->workspace, file, &error) ||
        !lw_open_campaign_create(self->campaign, g_file_peek_path(file),
                                 mission ? g_file_peek_path(mission) : NULL, &error))
        lw_window_show_error(self->workspace->window, _("The Campaign Was Not Created"), error->message);
}

static void create(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    lw_window_choose_file(self->workspace->window, _("New Campaign"), "campaign.json", json_files, create_at,
                          self);
}

void lw_campaign_open_file(LwWorkspace *workspace, LwOpenCampaign *campaign, GFile *file)
{
    g_autoptr(GError) error = NULL;
    if (!lw_open_campaign_open(campaign, g_file_peek_path(file), &error))
        lw_window_show_error(workspace->window, _("The Campaign Cannot Be Opened"), error->message);
}

static void open_chosen(GFile *file, void *data)
{
    LwCampaignCommands *self = data;
    lw_campaign_open_file(self->workspace, self->campaign, file);
}

static void choose_campaign(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    lw_window_choose_file(self->workspace->window, _("Open Campaign"), NULL, json_files, open_chosen, self);
}

static void add_file(GFile *file, void *data)
{
    LwCampaignCommands *self = data;
    g_autoptr(GError) error = NULL;
    if (!lw_open_campaign_get(self->campaign))
        return;
    if (lw_open_campaign_add(self->campaign, g_file_peek_path(file), &error))
        lw_campaign_panel_select(self->panel, lw_open_campaign_count(self->campaign) - 1);
    else
        refuse_edit(self, error);
}

static void add_chosen(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    lw_window_choose_file(self->workspace->window, _("Add Mission"), NULL, json_files, add_file, self);
}

static void add_open(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    GFile *file = lw_document_get_file(self->workspace->document);
    if (file)
        add_file(file, self);
    else
        lw_window_toast(self->workspace->window,
                        _("Save the mission first, so that the campaign has a file to list"));
}

static void remove_selected(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    int index = lw_campaign_panel_get_selected(self->panel);
    const LwCampaignEntry *entry = lw_open_campaign_get(self->campaign)->entries->pdata[index];
    g_autoptr(GError) error = NULL;
    if (entry->embedded)
        lw_window_show_error(self->workspace->window, _("The Campaign Was Not Changed"),
                             _("This mission has no file of its own, so removing it would destroy it."));
    else if (lw_open_campaign_remove(self->campaign, index, &error))
        lw_window_toast(self->workspace->window, _("Removed from the campaign; the mission’s file is kept"));
    else
        refuse_edit(self, error);
}

static void move_selected(void *data, int by)
{
    LwCampaignCommands *self = data;
    int index = lw_campaign_panel_get_selected(self->panel);
    g_autoptr(GError) error = NULL;
    if (lw_open_campaign_move(self->campaign, index, index + by, &error))
        lw_campaign_panel_select(self->panel, index + by);
    else
        refuse_edit(self, error);
}

static void undo(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    g_autoptr(GError) error = NULL;
    if (!lw_open_campaign_undo(self->campaign, &error))
        refuse_edit(self, error);
}

static void visit_neighbour(void *data, int by)
{
    LwCampaignCommands *self = data;
    int index = lw_campaign_navigator_get_current(self->navigator) + by;
    lw_campaign_navigator_visit(self->navigator, CLAMP(index, 0, lw_open_campaign_count(self->campaign) - 1));
}

static void judge(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    lw_curve_dialog_present(self->workspace, self->campaign, self->navigator);
}

static void play(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    int selected = lw_campaign_panel_get_selected(self->panel);
    lw_campaign_navigator_play(self->navigator,
                               selected >= 0 ? selected : lw_open_campaign_count(self->campaign) - 1);
}

static void on_rename_answered(LwCampaignCommands *self, G_GNUC_UNUSED const char *response,
                               AdwMessageDialog *dialog)
{
    g_autoptr(GError) error = NULL;
    const char *name = gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog)));
    if (lw_open_campaign_get(self->campaign) && !lw_open_campaign_rename(self->campaign, name, &error))
        refuse_edit(self, error);
}

static void ask_name(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    AdwMessageDialog *dialog = lw_workspace_new_question(self->workspace, _("Rename Campaign"), NULL,
                                                         _("_Rename"), ADW_RESPONSE_SUGGESTED);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", lw_open_campaign_get(self->campaign)->name,
                                    "activates-default", true, "max-length", LW_MAX_NAME_BYTES / 4, NULL);
    lw_set_accessible_name(entry, _("Campaign name"));
    adw_message_dialog_set_extra_child(dialog, entry);
    lw_workspace_connect(self->workspace, dialog, "response::yes", G_CALLBACK(on_rename_answered), self);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

static void on_reset_confirmed(LwCampaignCommands *self)
{
    g_autoptr(GError) error = NULL;
    LwProgress *progress = lw_open_campaign_get_progress(self->campaign);
    lw_playtest_stop(self->playtest);
    if (progress && !lw_progress_reset(progress, &error))
        lw_window_show_error(self->workspace->window, _("The Progress Was Not Saved"), error->message);
    lw_open_campaign_announce_progress(self->campaign);
}

static void ask_to_reset(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    AdwMessageDialog *dialog = lw_workspace_new_question(
        self->workspace, _("Forget Your Progress?"),
        _("Your best records are erased, and every mission but the first is locked again."), _("_Forget"),
        ADW_RESPONSE_DESTRUCTIVE);
    lw_workspace_connect(self->workspace, dialog, "response::yes", G_CALLBACK(on_reset_confirmed), self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void close_campaign(void *data, G_GNUC_UNUSED int value)
{
    lw_open_campaign_close(((LwCampaignCommands *)data)->campaign);
}

static const LwCommand always[] = {
    {"campaign-new", N_("New Campaign…"), NULL, LW_GROUP_CAMPAIGN, .run = create},
    {"campaign-open", N_("Open Campaign…"), NULL, LW_GROUP_CAMPAIGN, .run = choose_campaign},
};

static const LwCommand with_campaign[] = {
    {"campaign-add", N_("Add a Mission to the Campaign…"), NULL, LW_GROUP_CAMPAIGN, .run = add_chosen},
    {"campaign-add-open", N_("Add This Mission to the Campaign"), NULL, LW_GROUP_CAMPAIGN, .run = add_open},
    {"campaign-undo", N_("Undo the Campaign’s Last Change"), NULL, LW_GROUP_CAMPAIGN, .run = undo},
    {"campaign-rename", N_("Rename Campaign…"), NULL, LW_GROUP_CAMPAIGN, .run = ask_name},
    {"campaign-reset", N_("Forget My Progress…"), NULL, LW_GROUP_CAMPAIGN, .run = ask_to_reset},
    {"campaign-close", N_("Close Campaign"), NULL, LW_GROUP_CAMPAIGN, .run = close_campaign},
};

static const LwCommand with_missions[] = {
    {"campaign-validate", N_("Validate Campaign…"), "<Control>F5", LW_GROUP_CAMPAIGN, .run = judge},
    {"campaign-play", N_("Play Campaign"), "<Control><Shift>Return", LW_GROUP_CAMPAIGN, .run = play},
    {"campaign-back", N_("Go to the Previous Mission"), "<Alt>Page_Up", LW_GROUP_CAMPAIGN,
     .run = visit_neighbour, .value = -1},
    {"campaign-forward", N_("Go to the Next Mission"), "<Alt>Page_Down", LW_GROUP_CAMPAIGN,
     .run = visit_neighbour, .value = 1},
};

/* The panel enables these, as its selection changes. */
static const LwCommand with_selection[] = {
    {"campaign-earlier", N_("Move Mission Earlier"), NULL, LW_GROUP_CAMPAIGN, .run = move_selected,
     .value = -1},
    {"campaign-later", N_("Move Mission Later"), NULL, LW_GROUP_CAMPAIGN, .run = move_selected, .value = 1},
    {"campaign-remove", N_("Remove Mission from the Campaign"), NULL, LW_GROUP_CAMPAIGN,
     .run = remove_selected},
};

static void enable_commands(LwCampaignCommands *self)
{
    lw_workspace_enable(self->workspace, with_campaign, G_N_ELEMENTS(with_campaign),
                        lw_open_campaign_get(self->campaign) != NULL);
    lw_workspace_enable(self->workspace, with_missions, G_N_ELEMENTS(with_missions),
                        lw_open_campaign_count(self->campaign) > 0);
    lw_window_enable_command(self->workspace->window, "campaign-undo",
                             lw_open_campaign_can_undo(self->campaign));
}

LwCampaignCommands *lw_campaign_commands_new(LwWorkspace *workspace, LwOpenCampaign *campaign,
                                             LwCampaignNavigator *navigator, LwPlaytest *playtest)
{
    LwCampaignCommands *self = g_new(LwCampaignCommands, 1);
    *self = (LwCampaignCommands){
        .workspace = workspace, .campaign = campaign, .navigator = navigator, .playtest = playtest};
    lw_window_add_commands(workspace->window, always, G_N_ELEMENTS(always), self);
    lw_window_add_commands(workspace->window, with_missions, G_N_ELEMENTS(with_missions), self);
    lw_window_add_commands(workspace->window, with_selection, G_N_ELEMENTS(with_selection), self);
    lw_window_add_commands(workspace->window, with_campaign, G_N_ELEMENTS(with_campaign), self);
    self->panel = lw_campaign_panel_attach(workspace, self->campaign, self->navigator);
    lw_workspace_connect(workspace, self->campaign, "changed", G_CALLBACK(enable_commands), self);
    lw_workspace_enable(workspace, with_selection, G_N_ELEMENTS(with_selection), false);
    enable_commands(self);
    return self;
}

void lw_campaign_commands_free(LwCampaignCommands *self)
{
    g_free(self);
}

#include "campaign-commands.h"

#include "campaign-panel.h"
#include "common/dialogs.h"
#include "common/widgets.h"
#include "curve-dialog.h"

#include <glib/gi18n.h>

struct LwCampaignCommands {
    LwWorkspace *workspace;
    LwOpenCampaign *campaign;
    LwPlaytest *playtest;
    LwCampaignNavigator *navigator;
    LwCampaignPanel *panel;
    GtkEditable *new_name; /* while it is asked for */
};

static const char *const json_files[] = {"*.json", NULL};

static void create_at(GFile *file, void *data)
{
    LwCampaignCommands *self = data;
    GFile *mission = lw_document_get_file(self->workspace->document);
    lw_open_campaign_create(self->campaign, g_file_peek_path(file),
                            mission ? g_file_peek_path(mission) : NULL);
}

static void create(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    lw_window_choose_target(self->workspace->window, _("New Campaign"), "campaign.json", "*.json",
                            LW_CONTENTS_CAMPAIGN, create_at, self);
}

static void open_chosen(GFile *file, void *data)
{
    LwCampaignCommands *self = data;
    lw_open_campaign_open(self->campaign, g_file_peek_path(file));
}

static void choose_campaign(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    lw_window_choose_source(self->workspace->window, _("Open Campaign"), json_files, open_chosen, self);
}

static void add_file(GFile *file, void *data)
{
    LwCampaignCommands *self = data;
    lw_open_campaign_add(self->campaign, g_file_peek_path(file));
}

static void on_added(LwCampaignCommands *self)
{
    lw_campaign_panel_select(self->panel, lw_open_campaign_count(self->campaign) - 1);
}

static void on_replaced(LwCampaignCommands *self)
{
    lw_window_toast(self->workspace->window,
                    _("Someone else has changed the campaign’s file. The list now shows their version."));
}

static void on_window_activity(LwCampaignCommands *self)
{
    if (gtk_window_is_active(GTK_WINDOW(self->workspace->window)))
        lw_open_campaign_refresh(self->campaign);
}

static void add_chosen(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    lw_window_choose_source(self->workspace->window, _("Add Mission"), json_files, add_file, self);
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
    if (entry->embedded) {
        lw_window_show_error(self->workspace->window, _("The Campaign Was Not Changed"),
                             _("This mission has no file of its own, so removing it would destroy it."));
        return;
    }
    lw_open_campaign_remove(self->campaign, index);
    lw_window_toast(self->workspace->window, _("Removed from the campaign; the mission’s file is kept"));
}

static void move_selected(void *data, int by)
{
    LwCampaignCommands *self = data;
    int index = lw_campaign_panel_get_selected(self->panel);
    lw_open_campaign_move(self->campaign, index, index + by);
    lw_campaign_panel_select(self->panel, index + by);
}

static void undo(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    lw_open_campaign_undo(self->campaign);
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

static void on_rename_answered(void *data, LwAnswer answer)
{
    LwCampaignCommands *self = data;
    if (answer == LW_ANSWER_SAFE && lw_open_campaign_get(self->campaign))
        lw_open_campaign_rename(self->campaign, gtk_editable_get_text(self->new_name));
}

static void ask_name(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignCommands *self = data;
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", lw_open_campaign_get(self->campaign)->name,
                                    "activates-default", true, NULL);
    lw_set_accessible_name(entry, _("Campaign name"));
    self->new_name = GTK_EDITABLE(entry);
    lw_dialog_ask(GTK_WINDOW(self->workspace->window),
                  &(LwQuestion){_("Rename Campaign"), .safe = _("_Rename"), .field = entry},
                  on_rename_answered, self);
}

static void on_reset_answered(void *data, LwAnswer answer)
{
    LwCampaignCommands *self = data;
    if (answer != LW_ANSWER_RISKY)
        return;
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
    LwQuestion question = {
        _("Forget Your Progress?"),
        _("Your best records are erased, and every mission but the first is locked again."),
        .risky = _("_Forget")};
    lw_dialog_ask(GTK_WINDOW(self->workspace->window), &question, on_reset_answered, self);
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
    lw_workspace_connect(workspace, campaign, "added", G_CALLBACK(on_added), self);
    lw_workspace_connect(workspace, campaign, "replaced", G_CALLBACK(on_replaced), self);
    lw_workspace_connect(workspace, campaign, "failed", G_CALLBACK(lw_window_show_error), workspace->window);
    lw_workspace_connect(workspace, workspace->window, "notify::is-active", G_CALLBACK(on_window_activity),
                         self);
    lw_workspace_enable(workspace, with_selection, G_N_ELEMENTS(with_selection), false);
    enable_commands(self);
    return self;
}

void lw_campaign_commands_free(LwCampaignCommands *self)
{
    g_free(self);
}

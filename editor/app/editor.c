#include "editor.h"

#include "balance/balance-page.h"
#include "import/import-command.h"
#include "import/import-dialog.h"
#include "playback/replays.h"
#include "playback/timeline.h"
#include "verdict/badge.h"
#include "verdict/pin-list.h"
#include "verdict/verdict-page.h"
#include "window/preferences.h"

static bool is_named_json(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && g_ascii_strcasecmp(extension, ".json") == 0;
}

/* A broken mission is left to the window, whose message says what is wrong with it as a mission. */
static bool open_other(GFile *file, void *data)
{
    LwEditor *self = data;
    const char *path = g_file_peek_path(file);
    g_autoptr(LwMission) mission = NULL;
    g_autoptr(LwCampaign) campaign = NULL;
    g_autoptr(GError) error = NULL;
    if (!path)
        return false;
    if (lw_load_mission_or_campaign(path, &mission, &campaign, &error)) {
        if (campaign)
            lw_campaign_open_file(self->workspace, self->campaign, file);
        return campaign != NULL;
    }
    bool is_other_json = g_error_matches(error, LW_ERROR, LW_ERROR_OTHER_FORMAT);
    if (!is_other_json && (!g_error_matches(error, LW_ERROR, LW_ERROR_SYNTAX) || is_named_json(path)))
        return false;
    if (!is_other_json || !lw_replays_open(self->workspace, file))
        lw_import_dialog_present(self->workspace, file);
    return true;
}

static void attach_features(LwEditor *self)
{
    LwWorkspace *workspace = self->workspace;
    lw_badge_attach(workspace);
    self->evidence_overlay = lw_evidence_overlay_new(workspace);
    lw_verdict_page_attach(workspace);
    lw_pin_list_attach(workspace);
    lw_balance_page_attach(workspace);
    self->playtest = lw_playtest_new(workspace, lw_timeline_attach(workspace));
    lw_replays_attach(workspace);
    self->campaign = lw_open_campaign_new();
    self->navigator = lw_campaign_navigator_new(workspace, self->campaign, self->playtest);
    self->campaign_commands =
        lw_campaign_commands_new(workspace, self->campaign, self->navigator, self->playtest);
    self->publishing = lw_publishing_new(workspace, self->campaign, self->navigator);
    lw_import_command_attach(workspace);
    lw_window_set_open_hook(workspace->window, open_other, self);
}

static void editor_free(void *data)
{
    LwEditor *self = data;
    lw_publishing_free(self->publishing);
    lw_campaign_commands_free(self->campaign_commands);
    lw_campaign_navigator_free(self->navigator);
    g_object_unref(self->campaign);
    lw_playtest_free(self->playtest);
    lw_evidence_overlay_free(self->evidence_overlay);
    lw_workspace_free(self->workspace);
    g_free(self);
}

LwEditor *lw_editor_open(GtkApplication *application)
{
    LwWindow *window = lw_window_new(application);
    LwEditor *self = g_new0(LwEditor, 1);
    g_object_set_data_full(G_OBJECT(window), "owned-editor", self, editor_free);
    self->workspace = lw_workspace_new(window);
    attach_features(self);
    lw_workspace_refresh(self->workspace);

    /* A group of its own, so that its dialogs do not block the other windows. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(window));
    lw_preferences_track_size(GTK_WINDOW(window));
    gtk_window_present(GTK_WINDOW(window));
    return self;
}

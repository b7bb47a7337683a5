#include "navigator.h"

#include <glib/gi18n.h>

struct LwCampaignNavigator {
    LwWorkspace *workspace;
    LwOpenCampaign *campaign;
    LwPlaytest *playtest;
    int asked_for, played; /* indices, or -1; one mission can be in a campaign twice */
    int embedded;          /* the entry that the open mission is a copy of, edited or not; or -1 */
    LwMission *original;   /* that entry as it was copied, by which it is found again; or NULL */
    bool plays_on_load, just_loaded;
};

static bool is_open(LwCampaignNavigator *self, int index)
{
    LwDocument *document = self->workspace->document;
    if (index >= 0 && index == self->embedded)
        return true;
    return index >= 0 && index < lw_open_campaign_count(self->campaign) &&
           lw_open_campaign_holds(self->campaign, index, lw_document_get_file(document),
                                  lw_document_get_mission(document));
}

int lw_campaign_navigator_get_current(LwCampaignNavigator *self)
{
    if (is_open(self, self->asked_for))
        return self->asked_for;
    for (int i = 0; i < lw_open_campaign_count(self->campaign); i++)
        if (is_open(self, i))
            return i;
    return -1;
}

static LwStanding score(const LwRun *run, void *data)
{
    LwCampaignNavigator *self = data;
    LwProgress *progress = lw_open_campaign_get_progress(self->campaign);
    LwStanding standing = {0};
    standing.result = lw_progress_finish(progress, self->played, run, &standing.save_error);
    int next = self->played + 1;
    standing.has_next =
        next < lw_open_campaign_count(self->campaign) && lw_progress_is_unlocked(progress, next);
    lw_window_enable_command(self->workspace->window, "campaign-next", standing.has_next);
    lw_open_campaign_announce_progress(self->campaign);
    return standing;
}

static void fly(LwCampaignNavigator *self)
{
    self->played = self->asked_for;
    lw_window_enable_command(self->workspace->window, "campaign-next", false);
    lw_playtest_start_scored(self->playtest, score, self);
}

static void go_to(LwCampaignNavigator *self, int index, bool play)
{
    LwWorkspace *workspace = self->workspace;
    const LwCampaignEntry *entry = lw_open_campaign_get(self->campaign)->entries->pdata[index];
    self->asked_for = index;
    self->plays_on_load = false;
    if (is_open(self, index)) {
        if (play)
            fly(self);
        return;
    }
    self->plays_on_load = play;
    if (entry->path) {
        g_autoptr(GFile) file = g_file_new_for_path(entry->path);
        lw_window_open_mission(workspace->window, file);
    } else {
        lw_window_open_draft(workspace->window, lw_mission_copy(entry->embedded));
    }
}

void lw_campaign_navigator_visit(LwCampaignNavigator *self, int index)
{
    go_to(self, index, false);
}

void lw_campaign_navigator_play(LwCampaignNavigator *self, int index)
{
    lw_open_campaign_refresh(self->campaign);
    while (index > 0 && !lw_progress_is_unlocked(lw_open_campaign_get_progress(self->campaign), index))
        index--;
    go_to(self, index, true);
}

static void play_next(void *data, G_GNUC_UNUSED int value)
{
    LwCampaignNavigator *self = data;
    lw_campaign_navigator_play(self, self->played + 1);
}

static void on_loaded(LwCampaignNavigator *self)
{
    self->just_loaded = true;
    self->embedded = -1;
    g_clear_pointer(&self->original, lw_mission_free);
}

/* A flight starts only now, as the change that follows a load would stop it. */
static void on_document_changed(LwCampaignNavigator *self)
{
    if (!self->just_loaded)
        return;
    bool arrived = is_open(self, self->asked_for), plays = arrived && self->plays_on_load;
    self->just_loaded = self->plays_on_load = false;
    /* An embedded mission is safe in the campaign's file, so leaving it needs no question. */
    if (arrived && !lw_document_get_file(self->workspace->document)) {
        self->embedded = self->asked_for;
        self->original = lw_mission_copy(lw_workspace_get_mission(self->workspace));
        lw_document_mark_saved(self->workspace->document, NULL);
    }
    if (plays)
        fly(self);
}

static void find_embedded_again(LwCampaignNavigator *self)
{
    int was = self->embedded;
    self->embedded = -1;
    for (int i = 0; self->original && i < lw_open_campaign_count(self->campaign); i++)
        if (lw_open_campaign_holds(self->campaign, i, NULL, self->original) &&
            (self->embedded < 0 || abs(i - was) < abs(self->embedded - was)))
            self->embedded = i;
}

/* The places in the order no longer mean what they did. */
static void on_campaign_changed(LwCampaignNavigator *self)
{
    lw_playtest_stop(self->playtest);
    self->asked_for = self->played = -1;
    find_embedded_again(self);
    lw_window_enable_command(self->workspace->window, "campaign-next", false);
}

static void on_campaign_opened(LwCampaignNavigator *self)
{
    if (lw_open_campaign_count(self->campaign) > 0 && lw_campaign_navigator_get_current(self) < 0)
        lw_campaign_navigator_visit(self, 0);
}

LwCampaign *lw_campaign_navigator_take_snapshot(LwCampaignNavigator *self)
{
    LwWorkspace *workspace = self->workspace;
    return lw_open_campaign_take_snapshot(self->campaign, lw_document_get_file(workspace->document),
                                          self->embedded, lw_workspace_get_mission(workspace));
}

LwCampaignNavigator *lw_campaign_navigator_new(LwWorkspace *workspace, LwOpenCampaign *campaign,
                                               LwPlaytest *playtest)
{
    static const LwCommand command = {"campaign-next", N_("Play the Next Mission"), NULL, LW_GROUP_CAMPAIGN,
                                      .run = play_next};
    LwCampaignNavigator *self = g_new(LwCampaignNavigator, 1);
    *self = (LwCampaignNavigator){.workspace = workspace, .campaign = campaign, .playtest = playtest};
    lw_window_add_commands(workspace->window, &command, 1, self);
    lw_workspace_connect(workspace, workspace->document, "loaded", G_CALLBACK(on_loaded), self);
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(on_document_changed), self);
    lw_workspace_connect(workspace, campaign, "changed", G_CALLBACK(on_campaign_changed), self);
    lw_workspace_connect(workspace, campaign, "opened", G_CALLBACK(on_campaign_opened), self);
    on_campaign_changed(self);
    return self;
}

void lw_campaign_navigator_free(LwCampaignNavigator *self)
{
    g_clear_pointer(&self->original, lw_mission_free);
    g_free(self);
}

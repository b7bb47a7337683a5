#include "tour.h"

#include <glib/gi18n.h>

struct LwTour {
    LwStudio *studio;
    LwOpenCampaign *campaign;
    LwPlaytest *playtest;
    int asked_for, played; /* indices, or -1; one mission can be in a campaign twice */
    int embedded;          /* the entry that the open mission is a copy of, edited or not; or -1 */
    bool plays_on_load, just_loaded;
};

static bool is_open(LwTour *self, int index)
{
    LwDocument *document = self->studio->document;
    return index >= 0 && index < lw_open_campaign_count(self->campaign) &&
           lw_open_campaign_holds(self->campaign, index, lw_document_get_file(document),
                                  lw_document_get_mission(document));
}

int lw_tour_get_current(LwTour *self)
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
    LwTour *self = data;
    LwProgress *progress = lw_open_campaign_get_progress(self->campaign);
    LwStanding standing = {0};
    standing.result = lw_progress_finish(progress, self->played, run, &standing.save_error);
    int next = self->played + 1;
    standing.has_next =
        next < lw_open_campaign_count(self->campaign) && lw_progress_is_unlocked(progress, next);
    lw_window_enable_command(self->studio->window, "campaign-next", standing.has_next);
    lw_open_campaign_announce_progress(self->campaign);
    return standing;
}

static void fly(LwTour *self)
{
    self->played = self->asked_for;
    lw_window_enable_command(self->studio->window, "campaign-next", false);
    lw_playtest_start_scored(self->playtest, score, self);
}

static void go_to(LwTour *self, int index, bool play)
{
    LwStudio *studio = self->studio;
    const LwCampaignEntry *entry = lw_open_campaign_get(self->campaign)->entries->pdata[index];
    self->asked_for = index;
    self->plays_on_load = false;
    if (is_open(self, index)) {
        if (play)
            fly(self);
        return;
    }
    /* The window would take other kinds of file too, even a campaign that lists itself. */
    g_autoptr(GError) error = NULL;
    g_autoptr(LwMission) mission =
        lw_campaign_load_mission(lw_open_campaign_get(self->campaign), index, &error);
    self->plays_on_load = play && mission;
    if (!mission) {
        lw_window_show_error(studio->window, _("The Mission Cannot Be Opened"), error->message);
    } else if (entry->path) {
        g_autoptr(GFile) file = g_file_new_for_path(entry->path);
        lw_window_open(studio->window, file);
    } else {
        lw_window_open_draft(studio->window, g_steal_pointer(&mission));
    }
}

void lw_tour_visit(LwTour *self, int index)
{
    go_to(self, index, false);
}

void lw_tour_play(LwTour *self, int index)
{
    while (index > 0 && !lw_progress_is_unlocked(lw_open_campaign_get_progress(self->campaign), index))
        index--;
    go_to(self, index, true);
}

static void play_next(void *data, G_GNUC_UNUSED int value)
{
    LwTour *self = data;
    lw_tour_play(self, self->played + 1);
}

static void on_loaded(LwTour *self)
{
    self->just_loaded = true;
    self->embedded = -1;
}

/* A flight starts only now, as the change that follows a load would stop it. */
static void on_document_changed(LwTour *self)
{
    if (!self->just_loaded)
        return;
    bool arrived = is_open(self, self->asked_for), plays = arrived && self->plays_on_load;
    self->just_loaded = self->plays_on_load = false;
    /* An embedded mission is safe in the campaign's file, so leaving it needs no question. */
    if (arrived && !lw_document_get_file(self->studio->document)) {
        self->embedded = self->asked_for;
        lw_document_mark_saved(self->studio->document, NULL);
    }
    if (plays)
        fly(self);
}

/* The places in the order no longer mean what they did. */
static void on_campaign_changed(LwTour *self)
{
    lw_playtest_stop(self->playtest);
    self->asked_for = self->played = self->embedded = -1;
    lw_window_enable_command(self->studio->window, "campaign-next", false);
}

static void on_campaign_opened(LwTour *self)
{
    if (lw_open_campaign_count(self->campaign) > 0 && lw_tour_get_current(self) < 0)
        lw_tour_visit(self, 0);
}

LwCampaign *lw_studio_snapshot_campaign(LwStudio *studio, LwOpenCampaign *campaign)
{
    GFile *edited = lw_document_is_modified(studio->document) ? lw_document_get_file(studio->document) : NULL;
    const LwTour *tour = g_object_get_data(G_OBJECT(studio->window), "tour");
    return lw_open_campaign_take_snapshot(campaign, edited, tour->embedded, lw_studio_get_mission(studio));
}

LwTour *lw_tour_attach(LwStudio *studio, LwOpenCampaign *campaign, LwPlaytest *playtest)
{
    static const LwCommand command = {"campaign-next", N_("Play the Next Mission"), NULL, LW_GROUP_CAMPAIGN,
                                      .run = play_next};
    LwTour *self = g_new(LwTour, 1);
    *self = (LwTour){.studio = studio, .campaign = campaign, .playtest = playtest};
    g_object_set_data_full(G_OBJECT(studio->window), "tour", self, g_free);
    lw_window_add_commands(studio->window, &command, 1, self);
    lw_studio_connect(studio, studio->document, "loaded", G_CALLBACK(on_loaded), self);
    lw_studio_connect(studio, studio->document, "changed", G_CALLBACK(on_document_changed), self);
    lw_studio_connect(studio, campaign, "changed", G_CALLBACK(on_campaign_changed), self);
    lw_studio_connect(studio, campaign, "opened", G_CALLBACK(on_campaign_opened), self);
    on_campaign_changed(self);
    return self;
}

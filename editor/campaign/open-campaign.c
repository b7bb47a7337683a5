#include "open-campaign.h"

#include <glib/gi18n.h>

struct _LwOpenCampaign {
    GObject parent_instance;
    char *path;
    LwCampaign *campaign;
    LwProgress *progress;
    GError *progress_error;
    GPtrArray *history; /* of LwCampaign: as each edit found it */
};

G_DEFINE_FINAL_TYPE(LwOpenCampaign, lw_open_campaign, G_TYPE_OBJECT)

static guint opened_signal, changed_signal, progressed_signal;

static void clear_contents(LwOpenCampaign *self)
{
    g_clear_pointer(&self->progress, lw_progress_free);
    g_clear_pointer(&self->campaign, lw_campaign_free);
    g_clear_error(&self->progress_error);
}

static void take_campaign(LwOpenCampaign *self, LwCampaign *campaign)
{
    clear_contents(self);
    self->campaign = campaign;
    g_autofree char *progress_path = lw_progress_dup_default_path(self->path);
    self->progress = lw_progress_new(campaign, progress_path);
    lw_progress_load(self->progress, &self->progress_error);
    g_signal_emit(self, changed_signal, 0);
}

bool lw_open_campaign_open(LwOpenCampaign *self, const char *path, GError **error)
{
    LwCampaign *campaign = lw_campaign_load(path, error);
    if (!campaign)
        return false;
    g_free(self->path);
    self->path = g_strdup(path);
    g_ptr_array_set_size(self->history, 0);
    take_campaign(self, campaign);
    g_signal_emit(self, opened_signal, 0);
    return true;
}

bool lw_open_campaign_create(LwOpenCampaign *self, const char *path, const char *first_mission,
                             GError **error)
{
    g_autoptr(LwCampaign) campaign = lw_campaign_new("");
    return (!first_mission || lw_campaign_add(campaign, first_mission, error)) &&
           lw_campaign_save(campaign, path, error) && lw_open_campaign_open(self, path, error);
}

void lw_open_campaign_close(LwOpenCampaign *self)
{
    clear_contents(self);
    g_clear_pointer(&self->path, g_free);
    g_ptr_array_set_size(self->history, 0);
    g_signal_emit(self, changed_signal, 0);
}

const LwCampaign *lw_open_campaign_get(LwOpenCampaign *self)
{
    return self->campaign;
}

const char *lw_open_campaign_get_path(LwOpenCampaign *self)
{
    return self->path;
}

LwProgress *lw_open_campaign_get_progress(LwOpenCampaign *self)
{
    return self->progress;
}

void lw_open_campaign_announce_progress(LwOpenCampaign *self)
{
    g_signal_emit(self, progressed_signal, 0);
}

const GError *lw_open_campaign_get_progress_error(LwOpenCampaign *self)
{
    return self->progress_error;
}

int lw_open_campaign_count(LwOpenCampaign *self)
{
    return self->campaign ? (int)self->campaign->entries->len : 0;
}

/* Edits are made on a fresh reading of the file, so that nobody else's change is written over. */
static LwCampaign *begin_edit(LwOpenCampaign *self, GError **error)
{
    LwCampaign *fresh = lw_campaign_load(self->path, error);
    if (!fresh)
        return NULL;
    g_autofree char *theirs = lw_campaign_to_json(fresh, self->path);
    g_autofree char *ours = lw_campaign_to_json(self->campaign, self->path);
    if (g_str_equal(theirs, ours))
        return fresh;
    g_ptr_array_set_size(self->history, 0);
    take_campaign(self, fresh);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                        _("Someone else has changed the campaign’s file. The list now shows their version."));
    return NULL;
}

static bool commit_edit(LwOpenCampaign *self, LwCampaign **edited, GError **error)
{
    if (!lw_campaign_save(*edited, self->path, error))
        return false;
    g_ptr_array_add(self->history, g_steal_pointer(&self->campaign));
    take_campaign(self, g_steal_pointer(edited));
    return true;
}

bool lw_open_campaign_add(LwOpenCampaign *self, const char *mission_path, GError **error)
{
    g_autoptr(LwMission) mission = lw_mission_load(mission_path, error);
    g_autoptr(LwCampaign) edited = mission ? begin_edit(self, error) : NULL;
    return edited && lw_campaign_add(edited, mission_path, error) && commit_edit(self, &edited, error);
}

bool lw_open_campaign_remove(LwOpenCampaign *self, int index, GError **error)
{
    g_autoptr(LwCampaign) edited = begin_edit(self, error);
    if (!edited)
        return false;
    g_ptr_array_remove_index(edited->entries, index);
    return commit_edit(self, &edited, error);
}

bool lw_open_campaign_move(LwOpenCampaign *self, int from, int to, GError **error)
{
    g_autoptr(LwCampaign) edited = begin_edit(self, error);
    if (!edited)
        return false;
    lw_campaign_move(edited, from, to);
    return commit_edit(self, &edited, error);
}

bool lw_open_campaign_rename(LwOpenCampaign *self, const char *name, GError **error)
{
    g_autoptr(LwCampaign) edited = begin_edit(self, error);
    if (!edited)
        return false;
    g_free(edited->name);
    edited->name = g_strdup(name);
    return commit_edit(self, &edited, error);
}

bool lw_open_campaign_can_undo(LwOpenCampaign *self)
{
    return self->history->len > 0;
}

bool lw_open_campaign_undo(LwOpenCampaign *self, GError **error)
{
    g_return_val_if_fail(lw_open_campaign_can_undo(self), false);
    guint last = self->history->len - 1;
    g_autoptr(LwCampaign) unchanged = begin_edit(self, error);
    if (!unchanged || !lw_campaign_save(self->history->pdata[last], self->path, error))
        return false;
    take_campaign(self, g_ptr_array_steal_index(self->history, last));
    return true;
}

static bool is_file_of(const LwCampaignEntry *entry, GFile *file)
{
    g_autoptr(GFile) own = entry->path && file ? g_file_new_for_path(entry->path) : NULL;
    return own && g_file_equal(own, file);
}

bool lw_open_campaign_holds(LwOpenCampaign *self, int index, GFile *file, const LwMission *mission)
{
    const LwCampaignEntry *entry = self->campaign->entries->pdata[index];
    return file ? is_file_of(entry, file) : entry->embedded && lw_mission_equal(entry->embedded, mission);
}

LwCampaign *lw_open_campaign_take_snapshot(LwOpenCampaign *self, GFile *file, int index,
                                           const LwMission *mission)
{
    LwCampaign *copy = lw_campaign_new(self->campaign->name);
    copy->unknown = self->campaign->unknown ? g_ref_string_acquire(self->campaign->unknown) : NULL;
    for (int i = 0; i < lw_open_campaign_count(self); i++) {
        const LwCampaignEntry *entry = self->campaign->entries->pdata[i];
        const LwMission *embedded = i == index || is_file_of(entry, file) ? mission : entry->embedded;
        LwCampaignEntry *own = g_new0(LwCampaignEntry, 1);
        if (embedded)
            own->embedded = lw_mission_copy(embedded);
        else
            own->path = g_strdup(entry->path);
        g_ptr_array_add(copy->entries, own);
    }
    return copy;
}

static void finalize(GObject *object)
{
    LwOpenCampaign *self = LW_OPEN_CAMPAIGN(object);
    clear_contents(self);
    g_free(self->path);
    g_ptr_array_unref(self->history);
    G_OBJECT_CLASS(lw_open_campaign_parent_class)->finalize(object);
}

static void lw_open_campaign_class_init(LwOpenCampaignClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    opened_signal =
        g_signal_new("opened", LW_TYPE_OPEN_CAMPAIGN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    progressed_signal = g_signal_new("progressed", LW_TYPE_OPEN_CAMPAIGN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
    changed_signal = g_signal_new("changed", LW_TYPE_OPEN_CAMPAIGN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void lw_open_campaign_init(LwOpenCampaign *self)
{
    self->history = g_ptr_array_new_with_free_func((GDestroyNotify)lw_campaign_free);
}

LwOpenCampaign *lw_open_campaign_new(void)
{
    return g_object_new(LW_TYPE_OPEN_CAMPAIGN, NULL);
}

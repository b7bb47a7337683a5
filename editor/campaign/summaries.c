#include "summaries.h"

typedef struct {
    LwMission *mission; /* NULL if it cannot be read */
    LwSummaryState state;
    LwVerdict verdict;
    bool passed;
    char *fault;
} Entry;

struct _LwSummaries {
    GObject parent_instance;
    LwWorkspace *workspace;
    LwOpenCampaign *campaign;
    LwCampaignNavigator *navigator;
    LwJob *reading, *judging;
    GArray *entries;
    bool in_order; /* `entries` match the campaign's */
    guint judged;  /* the entry that `judging` works on */
};

G_DEFINE_FINAL_TYPE(LwSummaries, lw_summaries, G_TYPE_OBJECT)

static guint changed_signal;

static void clear_entry(void *data)
{
    Entry *entry = data;
    g_clear_pointer(&entry->mission, lw_mission_free);
    g_free(entry->fault);
}

static GArray *entries_new(void)
{
    GArray *entries = g_array_new(false, false, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    return entries;
}

/* Gives `known`'s verdict to each entry that is the same mission, and has none yet. */
static void share_verdict(GArray *entries, const Entry *known)
{
    for (guint i = 0; known->mission && known->state == LW_SUMMARY_JUDGED && i < entries->len; i++) {
        Entry *entry = &g_array_index(entries, Entry, i);
        if (entry->state == LW_SUMMARY_PENDING && lw_mission_equal(entry->mission, known->mission))
            *entry = (Entry){entry->mission, LW_SUMMARY_JUDGED, known->verdict, known->passed, NULL};
    }
}

/* On one thread, so that the open mission's verdict and the canvas keep their pace. */
static void *judge(void *snapshot, const LwWork *work, GError **error)
{
    LwWork alone = lw_work_nested(work);
    return lw_snapshot_validate(snapshot, &alone, error);
}

static void judge_next(LwSummaries *self);

static void on_judged(void *owner, void *result, const GError *error)
{
    LwSummaries *self = owner;
    g_autoptr(LwValidation) validation = result;
    Entry *entry = &g_array_index(self->entries, Entry, self->judged);
    if (error)
        *entry = (Entry){entry->mission, LW_SUMMARY_FAULTY, .fault = g_strdup(error->message)};
    else
        share_verdict(self->entries, &(Entry){entry->mission, LW_SUMMARY_JUDGED, validation->verdict,
                                              validation->passed, NULL});
    g_signal_emit(self, changed_signal, 0);
    judge_next(self);
}

/* The open mission is the live verdict's business. */
static void judge_next(LwSummaries *self)
{
    static const LwJobKind kind = {judge, on_judged, lw_snapshot_free, (GDestroyNotify)lw_validation_free};
    int open = lw_campaign_navigator_get_current(self->navigator);
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = &g_array_index(self->entries, Entry, i);
        if (entry->state == LW_SUMMARY_PENDING && (int)i != open) {
            self->judged = i;
            lw_job_start(self->judging, &kind,
                         g_memdup2(&(LwSnapshot){lw_mission_copy(entry->mission), 1}, sizeof(LwSnapshot)));
            return;
        }
    }
}

static void *read_missions(void *input, const LwWork *work, G_GNUC_UNUSED GError **error)
{
    const LwCampaign *campaign = input;
    GArray *entries = entries_new();
    for (int i = 0; i < (int)campaign->entries->len && !lw_work_is_cancelled(work); i++) {
        g_autoptr(GError) fault = NULL;
        Entry entry = {.mission = lw_campaign_load_mission(campaign, i, &fault)};
        if (fault)
            entry = (Entry){.state = LW_SUMMARY_FAULTY, .fault = g_strdup(fault->message)};
        g_array_append_val(entries, entry);
    }
    return entries;
}

static void on_read(void *owner, void *result, G_GNUC_UNUSED const GError *error)
{
    LwSummaries *self = owner;
    g_autoptr(GArray) old = self->entries;
    lw_job_cancel(self->judging);
    self->entries = result;
    self->in_order = true;
    for (guint i = 0; i < old->len; i++)
        share_verdict(self->entries, &g_array_index(old, Entry, i));
    g_signal_emit(self, changed_signal, 0);
    judge_next(self);
}

static void read_again(LwSummaries *self)
{
    static const LwJobKind kind = {read_missions, on_read, (GDestroyNotify)lw_campaign_free,
                                   (GDestroyNotify)g_array_unref};
    const LwCampaign *campaign = lw_open_campaign_get(self->campaign);
    if (campaign)
        lw_job_start(self->reading, &kind, lw_campaign_copy(campaign));
}

static void on_campaign_changed(LwSummaries *self)
{
    self->in_order = false;
    lw_job_cancel(self->judging);
    lw_job_cancel(self->reading);
    read_again(self);
}

static void on_window_activity(LwSummaries *self)
{
    if (gtk_window_is_active(GTK_WINDOW(self->workspace->window)))
        read_again(self);
}

static const char *get_name(const LwMission *mission)
{
    return mission && *mission->name ? mission->name : NULL;
}

LwMissionSummary lw_summaries_get(LwSummaries *self, int index)
{
    if (!self->in_order)
        return (LwMissionSummary){.state = LW_SUMMARY_PENDING};
    const Entry *entry = &g_array_index(self->entries, Entry, index);
    return (LwMissionSummary){entry->state, get_name(entry->mission), entry->verdict, entry->passed,
                              entry->fault};
}

LwMissionSummary lw_summaries_get_open(LwSummaries *self)
{
    LwLiveVerdict *live = self->workspace->verdict;
    const char *name = get_name(lw_workspace_get_mission(self->workspace));
    const LwValidation *validation = lw_live_verdict_get_current(live);
    if (validation)
        return (LwMissionSummary){LW_SUMMARY_JUDGED, name, validation->verdict, validation->passed, NULL};
    if (lw_live_verdict_is_current(live))
        return (LwMissionSummary){LW_SUMMARY_FAULTY, name, .fault = lw_live_verdict_get_refusal(live)};
    return (LwMissionSummary){LW_SUMMARY_PENDING, .name = name};
}

static void finalize(GObject *object)
{
    LwSummaries *self = LW_SUMMARIES(object);
    g_object_unref(self->reading);
    g_object_unref(self->judging);
    g_array_unref(self->entries);
    G_OBJECT_CLASS(lw_summaries_parent_class)->finalize(object);
}

static void lw_summaries_class_init(LwSummariesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal =
        g_signal_new("changed", LW_TYPE_SUMMARIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_summaries_init(LwSummaries *self)
{
    self->entries = entries_new();
}

LwSummaries *lw_summaries_new(LwWorkspace *workspace, LwOpenCampaign *campaign,
                              LwCampaignNavigator *navigator)
{
    LwSummaries *self = g_object_new(LW_TYPE_SUMMARIES, NULL);
    self->workspace = workspace;
    self->campaign = campaign;
    self->navigator = navigator;
    self->reading = lw_workspace_new_job(workspace, self);
    self->judging = lw_workspace_new_job(workspace, self);
    lw_workspace_connect(workspace, campaign, "changed", G_CALLBACK(on_campaign_changed), self);
    lw_workspace_connect(workspace, workspace->document, "loaded", G_CALLBACK(read_again), self);
    lw_workspace_connect(workspace, workspace->window, "notify::is-active", G_CALLBACK(on_window_activity),
                         self);
    return self;
}

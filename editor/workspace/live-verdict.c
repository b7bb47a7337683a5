/* If every edit cancelled the validation, a drag would never get an answer. So one that is under way runs on
 * for as long as edits keep coming, and gives way to the newest mission as soon as they pause. */
#include "live-verdict.h"
#include "balance/validate.h"

enum { EDIT_PAUSE_MS = 50 };

struct _LwLiveVerdict {
    GObject parent_instance;
    LwJob *job;
    LwMission *mission;
    guint pause_timer;
    bool edited_since_start, current;
    int running_effort, answered_effort;
    LwValidation *validation;
    char *refusal;
};

G_DEFINE_FINAL_TYPE(LwLiveVerdict, lw_live_verdict, G_TYPE_OBJECT)

static guint changed_signal;

LwSnapshot *lw_live_verdict_take_snapshot(LwLiveVerdict *self)
{
    LwSnapshot *snapshot = g_new(LwSnapshot, 1);
    *snapshot =
        (LwSnapshot){lw_mission_copy(self->mission), .effort = self->current ? self->answered_effort : 1};
    return snapshot;
}

LwValidation *lw_snapshot_validate(const LwSnapshot *snapshot, const LwWork *work, GError **error)
{
    LwValidateOptions options = {.effort = snapshot->effort, .work = *work};
    options.work.jobs = snapshot->jobs;
    return lw_validate(snapshot->mission, &options, error);
}

void lw_snapshot_free(void *snapshot)
{
    lw_mission_free(((LwSnapshot *)snapshot)->mission);
    g_free(snapshot);
}

static void *answer(void *input, const LwWork *work, GError **error)
{
    return lw_snapshot_validate(input, work, error);
}

static void take_answer(void *owner, void *result, const GError *error);

static void start(LwLiveVerdict *self, int effort, bool mid_drag)
{
    static const LwJobKind kind = {answer, take_answer, lw_snapshot_free, (GDestroyNotify)lw_validation_free};
    LwSnapshot *snapshot = lw_live_verdict_take_snapshot(self);
    snapshot->effort = effort;
    /* A drag needs a core of its own to stay smooth. */
    snapshot->jobs = mid_drag ? MAX(1, (int)g_get_num_processors() - 1) : 0;
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    self->edited_since_start = false;
    self->running_effort = effort;
    lw_job_start(self->job, &kind, snapshot);
}

static void drop_answer(LwLiveVerdict *self)
{
    g_clear_pointer(&self->validation, lw_validation_free);
    g_clear_pointer(&self->refusal, g_free);
}

static void take_answer(void *owner, void *result, const GError *error)
{
    LwLiveVerdict *self = owner;
    drop_answer(self);
    self->validation = result;
    self->refusal = error ? g_strdup(error->message) : NULL;
    self->answered_effort = self->running_effort;
    self->current = !self->edited_since_start;
    if (!self->current)
        start(self, 1, true);
    g_signal_emit(self, changed_signal, 0);
}

static gboolean on_edits_paused(void *data)
{
    LwLiveVerdict *self = data;
    self->pause_timer = 0;
    start(self, 1, false);
    return G_SOURCE_REMOVE;
}

void lw_live_verdict_set_mission(LwLiveVerdict *self, const LwMission *mission)
{
    g_clear_pointer(&self->mission, lw_mission_free);
    self->mission = lw_mission_copy(mission);
    if (lw_job_is_running(self->job) && self->running_effort == 1) {
        self->edited_since_start = true;
        g_clear_handle_id(&self->pause_timer, g_source_remove);
        self->pause_timer = g_timeout_add(EDIT_PAUSE_MS, on_edits_paused, self);
    } else {
        start(self, 1, false);
    }
    if (self->current) {
        self->current = false;
        g_signal_emit(self, changed_signal, 0);
    }
}

static void stop(LwLiveVerdict *self)
{
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    lw_job_cancel(self->job);
    g_clear_pointer(&self->mission, lw_mission_free);
    drop_answer(self);
    self->current = false;
}

void lw_live_verdict_forget(LwLiveVerdict *self)
{
    stop(self);
    g_signal_emit(self, changed_signal, 0);
}

void lw_live_verdict_hunt(LwLiveVerdict *self, int effort)
{
    if (self->current)
        start(self, effort, false);
}

bool lw_live_verdict_is_hunting(LwLiveVerdict *self)
{
    return lw_job_is_running(self->job) && self->running_effort > 1;
}

const LwValidation *lw_live_verdict_get_validation(LwLiveVerdict *self)
{
    return self->validation;
}

const char *lw_live_verdict_get_refusal(LwLiveVerdict *self)
{
    return self->refusal;
}

int lw_live_verdict_get_effort(LwLiveVerdict *self)
{
    return self->answered_effort;
}

bool lw_live_verdict_is_current(LwLiveVerdict *self)
{
    return self->current;
}

const LwValidation *lw_live_verdict_get_current(LwLiveVerdict *self)
{
    return self->current ? self->validation : NULL;
}

LwJob *lw_live_verdict_get_job(LwLiveVerdict *self)
{
    return self->job;
}

static void finalize(GObject *object)
{
    LwLiveVerdict *self = LW_LIVE_VERDICT(object);
    stop(self);
    g_object_unref(self->job);
    G_OBJECT_CLASS(lw_live_verdict_parent_class)->finalize(object);
}

static void lw_live_verdict_class_init(LwLiveVerdictClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal =
        g_signal_new("changed", LW_TYPE_LIVE_VERDICT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_live_verdict_init(LwLiveVerdict *self)
{
    self->job = lw_job_new(self);
}

LwLiveVerdict *lw_live_verdict_new(void)
{
    return g_object_new(LW_TYPE_LIVE_VERDICT, NULL);
}

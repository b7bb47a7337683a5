/* A mission is answered in three passes, each deeper than the last. If every edit cancelled them, a drag
 * would never get an answer. So the two quick passes run on, in turn, for as long as edits keep coming, and
 * give way to the newest mission as soon as they pause. The final pass is cancelled by every edit. */
#include "live-verdict.h"
#include "balance/validate.h"

enum { EDIT_PAUSE_MS = 40 };
/* Surveys stop waiting their turn for a rough pass that takes longer than this. */
enum { ROUGH_PATIENCE_MS = 80 };
/* The final answers that are kept for undo and redo: so many, and fewer of a mission with many walls. */
enum { MOST_KNOWN = 24, MOST_KNOWN_WALLS = 20000 };

typedef enum { PASS_SURVEY, PASS_ROUGH, PASS_FINAL, PASS_COUNT } Pass;

typedef struct {
    LwMission *mission;
    guint64 revision;
    Pass pass;
    int effort, jobs;
    LwValidation *validation; /* once it is answered, this or the refusal */
    char *refusal;
} Answer;

struct _LwLiveVerdict {
    GObject parent_instance;
    LwJob *jobs[PASS_COUNT];
    LwMission *mission;
    guint64 revision, asked[PASS_COUNT]; /* of the mission, and of what each pass was last given */
    gint64 rough_began;
    guint pause_timer;
    int running_effort;
    Answer *survey, *rough; /* each NULL unless it is newer than all the deeper answers */
    GQueue known;           /* of final Answers, the latest first */
};

G_DEFINE_FINAL_TYPE(LwLiveVerdict, lw_live_verdict, G_TYPE_OBJECT)

static guint changed_signal, surveyed_signal;

static void answer_free(void *data)
{
    Answer *answer = data;
    lw_mission_free(answer->mission);
    lw_validation_free(answer->validation);
    g_free(answer->refusal);
    g_free(answer);
}

/* Or NULL. */
static const Answer *get_latest(LwLiveVerdict *self)
{
    return self->rough ? self->rough : g_queue_peek_head(&self->known);
}

LwSnapshot *lw_live_verdict_take_snapshot(LwLiveVerdict *self)
{
    LwSnapshot *snapshot = g_new(LwSnapshot, 1);
    *snapshot = (LwSnapshot){lw_mission_copy(self->mission),
                             .effort = lw_live_verdict_is_current(self) ? get_latest(self)->effort : 1};
    return snapshot;
}

LwValidation *lw_snapshot_validate(const LwSnapshot *snapshot, const LwWork *work, GError **error)
{
    return lw_validate(snapshot->mission, &(LwValidateOptions){.effort = snapshot->effort, .work = *work},
                       error);
}

void lw_snapshot_free(void *snapshot)
{
    lw_mission_free(((LwSnapshot *)snapshot)->mission);
    g_free(snapshot);
}

static void *work_out(void *input, const LwWork *work, G_GNUC_UNUSED GError **error)
{
    Answer *answer = g_memdup2(input, sizeof(Answer));
    ((Answer *)input)->mission = NULL;
    LwValidateOptions options = {
        .effort = answer->effort, .rough = answer->pass == PASS_ROUGH, .work = *work};
    options.work.jobs = answer->jobs;
    g_autoptr(GError) refusal = NULL;
    answer->validation = answer->pass == PASS_SURVEY
                             ? lw_survey_mission(answer->mission, &options.work, &refusal)
                         : options.rough ? lw_reach_verdict(answer->mission, &options, &refusal)
                                         : lw_validate(answer->mission, &options, &refusal);
    answer->refusal = refusal ? g_strdup(refusal->message) : NULL;
    return answer;
}

static void take_answer(void *owner, void *result, const GError *error);

static void start(LwLiveVerdict *self, Pass pass, int effort)
{
    static const LwJobKind kind = {work_out, take_answer, answer_free, answer_free};
    Answer *question = g_new(Answer, 1);
    *question = (Answer){.mission = lw_mission_copy(self->mission),
                         .revision = self->revision,
                         .pass = pass,
                         .effort = effort,
                         /* A drag needs a core of its own to stay smooth. */
                         .jobs = pass == PASS_FINAL ? 0 : MAX(1, (int)g_get_num_processors() - 1)};
    if (pass == PASS_FINAL)
        self->running_effort = effort;
    else if (pass == PASS_ROUGH)
        self->rough_began = g_get_monotonic_time();
    self->asked[pass] = self->revision;
    lw_job_start(self->jobs[pass], &kind, question);
}

static void survey_if_due(LwLiveVerdict *self)
{
    bool rough_has_turn =
        lw_job_is_running(self->jobs[PASS_ROUGH]) &&
        g_get_monotonic_time() - self->rough_began < ROUGH_PATIENCE_MS * G_TIME_SPAN_MILLISECOND;
    if (self->asked[PASS_SURVEY] != self->revision && !lw_job_is_running(self->jobs[PASS_SURVEY]) &&
        !rough_has_turn)
        start(self, PASS_SURVEY, 1);
}

static void stop_work(LwLiveVerdict *self)
{
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        lw_job_cancel(self->jobs[pass]);
}

static void drop_quick_answers(LwLiveVerdict *self)
{
    g_clear_pointer(&self->survey, answer_free);
    g_clear_pointer(&self->rough, answer_free);
}

static void keep_final(LwLiveVerdict *self, Answer *answer)
{
    stop_work(self);
    drop_quick_answers(self);
    answer->revision = self->revision;
    g_queue_push_head(&self->known, answer);
    int walls = lw_mission_count(answer->mission, LW_KIND_BUILDING) +
                lw_mission_count(answer->mission, LW_KIND_BRIDGE);
    while ((int)self->known.length > CLAMP(MOST_KNOWN_WALLS / MAX(walls, 1), 2, MOST_KNOWN))
        answer_free(g_queue_pop_tail(&self->known));
    g_signal_emit(self, changed_signal, 0);
}

static void take_answer(void *owner, void *result, G_GNUC_UNUSED const GError *error)
{
    LwLiveVerdict *self = owner;
    Answer *answer = result;
    if (answer->pass == PASS_FINAL) {
        keep_final(self, answer);
    } else if (answer->pass == PASS_SURVEY && self->rough && self->rough->revision >= answer->revision) {
        answer_free(answer);
        survey_if_due(self);
    } else if (answer->pass == PASS_SURVEY) {
        g_clear_pointer(&self->survey, answer_free);
        self->survey = answer;
        if (!lw_job_is_running(self->jobs[PASS_ROUGH]))
            start(self, PASS_ROUGH, 1);
        survey_if_due(self);
        g_signal_emit(self, surveyed_signal, 0);
    } else {
        if (self->survey && self->survey->revision <= answer->revision)
            g_clear_pointer(&self->survey, answer_free);
        g_clear_pointer(&self->rough, answer_free);
        self->rough = answer;
        if (answer->revision != self->revision)
            survey_if_due(self);
        g_signal_emit(self, changed_signal, 0);
    }
}

static gboolean on_edits_paused(void *data)
{
    LwLiveVerdict *self = data;
    self->pause_timer = 0;
    if (self->asked[PASS_ROUGH] != self->revision)
        lw_job_cancel(self->jobs[PASS_ROUGH]);
    if (self->asked[PASS_SURVEY] != self->revision)
        start(self, PASS_SURVEY, 1);
    if (!lw_job_is_running(self->jobs[PASS_FINAL]))
        start(self, PASS_FINAL, 1);
    return G_SOURCE_REMOVE;
}

/* Or NULL. */
static Answer *take_known(LwLiveVerdict *self, const LwMission *mission)
{
    for (GList *link = self->known.head; link; link = link->next) {
        Answer *answer = link->data;
        if (lw_mission_equal(answer->mission, mission)) {
            g_queue_delete_link(&self->known, link);
            return answer;
        }
    }
    return NULL;
}

void lw_live_verdict_set_mission(LwLiveVerdict *self, const LwMission *mission)
{
    /* The end of a drag, and each motion within a step of the grid, leave the mission as it was. */
    bool is_under_way = self->pause_timer || lw_job_is_running(self->jobs[PASS_FINAL]);
    if (is_under_way && lw_mission_equal(self->mission, mission))
        return;
    bool goes_stale = get_latest(self) && get_latest(self)->revision == self->revision;
    g_clear_pointer(&self->mission, lw_mission_free);
    self->mission = lw_mission_copy(mission);
    self->revision++;
    Answer *known = take_known(self, mission);
    if (known) {
        keep_final(self, known);
        return;
    }
    /* An edit that follows no other may well be the only one. */
    if (self->pause_timer)
        lw_job_cancel(self->jobs[PASS_FINAL]);
    else
        start(self, PASS_FINAL, 1);
    survey_if_due(self);
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    self->pause_timer = g_timeout_add(EDIT_PAUSE_MS, on_edits_paused, self);
    if (goes_stale)
        g_signal_emit(self, changed_signal, 0);
}

static void stop(LwLiveVerdict *self)
{
    stop_work(self);
    drop_quick_answers(self);
    g_queue_clear_full(&self->known, answer_free);
    g_clear_pointer(&self->mission, lw_mission_free);
}

void lw_live_verdict_forget(LwLiveVerdict *self)
{
    stop(self);
    g_signal_emit(self, changed_signal, 0);
}

void lw_live_verdict_hunt(LwLiveVerdict *self, int effort)
{
    if (lw_live_verdict_is_current(self))
        start(self, PASS_FINAL, effort);
}

bool lw_live_verdict_is_hunting(LwLiveVerdict *self)
{
    return lw_job_is_running(self->jobs[PASS_FINAL]) && self->running_effort > 1;
}

const LwValidation *lw_live_verdict_get_validation(LwLiveVerdict *self)
{
    return get_latest(self) ? get_latest(self)->validation : NULL;
}

const char *lw_live_verdict_get_refusal(LwLiveVerdict *self)
{
    return get_latest(self) ? get_latest(self)->refusal : NULL;
}

int lw_live_verdict_get_effort(LwLiveVerdict *self)
{
    return get_latest(self) ? get_latest(self)->effort : 1;
}

bool lw_live_verdict_is_refining(LwLiveVerdict *self)
{
    return self->rough && self->rough->validation && self->rough->revision == self->revision;
}

const LwValidation *lw_live_verdict_get_survey(LwLiveVerdict *self)
{
    return self->survey ? self->survey->validation : NULL;
}

bool lw_live_verdict_survey_is_current(LwLiveVerdict *self)
{
    return self->survey && self->survey->revision == self->revision;
}

bool lw_live_verdict_is_current(LwLiveVerdict *self)
{
    return !self->rough && get_latest(self) && get_latest(self)->revision == self->revision;
}

const LwValidation *lw_live_verdict_get_current(LwLiveVerdict *self)
{
    return lw_live_verdict_is_current(self) ? lw_live_verdict_get_validation(self) : NULL;
}

LwJob *lw_live_verdict_get_job(LwLiveVerdict *self)
{
    return self->jobs[PASS_FINAL];
}

static void finalize(GObject *object)
{
    LwLiveVerdict *self = LW_LIVE_VERDICT(object);
    stop(self);
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        g_object_unref(self->jobs[pass]);
    G_OBJECT_CLASS(lw_live_verdict_parent_class)->finalize(object);
}

static void lw_live_verdict_class_init(LwLiveVerdictClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal =
        g_signal_new("changed", LW_TYPE_LIVE_VERDICT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    surveyed_signal = g_signal_new("surveyed", LW_TYPE_LIVE_VERDICT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
}

static void lw_live_verdict_init(LwLiveVerdict *self)
{
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        self->jobs[pass] = lw_job_new(self);
}

LwLiveVerdict *lw_live_verdict_new(void)
{
    return g_object_new(LW_TYPE_LIVE_VERDICT, NULL);
}

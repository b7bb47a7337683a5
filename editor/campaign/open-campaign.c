#include "open-campaign.h"

#include "base/path.h"
#include "common/file-watch.h"

#include <glib/gi18n.h>

struct _LwOpenCampaign {
    GObject parent_instance;
    char *path;
    LwCampaign *campaign;
    LwProgress *progress;
    GError *progress_error;
    GPtrArray *history; /* of LwCampaign: as each edit found it */
    LwFileQueue *files;
    LwFileWatch *watch;
    guint epoch; /* grows when the list is taken from a file, which outdates the tasks under way */
};

typedef struct {
    char *path;
    guint epoch;
    LwCampaign *shown;  /* what the file should hold */
    LwCampaign *wanted; /* to write; or NULL */
    LwCampaign *found;  /* what was read, if it is news */
} Task;

G_DEFINE_FINAL_TYPE(LwOpenCampaign, lw_open_campaign, G_TYPE_OBJECT)

enum { CHANGED, OPENED, ADDED, REPLACED, PROGRESSED, FAILED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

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
    g_signal_emit(self, signals[CHANGED], 0);
}

static void take_from_file(LwOpenCampaign *self, LwCampaign *campaign)
{
    self->epoch++;
    g_ptr_array_set_size(self->history, 0);
    take_campaign(self, campaign);
}

static void fail(LwOpenCampaign *self, const char *heading, const GError *error)
{
    g_signal_emit(self, signals[FAILED], 0, heading, error->message);
}

static void free_task(void *data)
{
    Task *task = data;
    g_free(task->path);
    g_clear_pointer(&task->shown, lw_campaign_free);
    g_clear_pointer(&task->wanted, lw_campaign_free);
    g_clear_pointer(&task->found, lw_campaign_free);
    g_free(task);
}

/* Takes the campaigns. */
static void push(LwOpenCampaign *self, const LwFileTaskKind *kind, const char *path, LwCampaign *shown,
                 LwCampaign *wanted)
{
    Task *task = g_new(Task, 1);
    *task = (Task){g_strdup(path), self->epoch, shown, wanted, NULL};
    lw_file_queue_push(self->files, kind, self, task);
}

static void on_file_touched(void *self)
{
    lw_open_campaign_refresh(self);
}

static void set_path(LwOpenCampaign *self, const char *path)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    g_clear_pointer(&self->watch, lw_file_watch_free);
    g_free(self->path);
    self->path = g_strdup(path);
    self->watch = file ? lw_file_watch_new(file, on_file_touched, self) : NULL;
}

static void create_and_read(void *data, GError **error)
{
    Task *task = data;
    if (!task->wanted || lw_campaign_save(task->wanted, task->path, error))
        task->found = lw_campaign_load(task->path, error);
}

static void on_read(void *owner, void *data, const GError *error)
{
    LwOpenCampaign *self = owner;
    Task *task = data;
    if (error) {
        fail(self, task->wanted ? _("The Campaign Was Not Created") : _("The Campaign Cannot Be Opened"),
             error);
        return;
    }
    set_path(self, task->path);
    take_from_file(self, g_steal_pointer(&task->found));
    g_signal_emit(self, signals[OPENED], 0);
}

static const LwFileTaskKind opening = {create_and_read, on_read, free_task};

void lw_open_campaign_open(LwOpenCampaign *self, const char *path)
{
    push(self, &opening, path, NULL, NULL);
}

void lw_open_campaign_create(LwOpenCampaign *self, const char *path, const char *first_mission)
{
    LwCampaign *campaign = lw_campaign_new("");
    if (first_mission)
        lw_campaign_add(campaign, first_mission, NULL); /* an empty one has room */
    push(self, &opening, path, NULL, campaign);
}

void lw_open_campaign_close(LwOpenCampaign *self)
{
    clear_contents(self);
    set_path(self, NULL);
    self->epoch++;
    g_ptr_array_set_size(self->history, 0);
    g_signal_emit(self, signals[CHANGED], 0);
}

LwFileQueue *lw_open_campaign_get_file_queue(LwOpenCampaign *self)
{
    return self->files;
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
    g_signal_emit(self, signals[PROGRESSED], 0);
}

const GError *lw_open_campaign_get_progress_error(LwOpenCampaign *self)
{
    return self->progress_error;
}

int lw_open_campaign_count(LwOpenCampaign *self)
{
    return self->campaign ? (int)self->campaign->entries->len : 0;
}

bool lw_campaign_check_unchanged(const LwCampaign *shown, const char *path, LwCampaign **theirs,
                                 GError **error)
{
    g_autoptr(LwCampaign) fresh = lw_campaign_load(path, error);
    if (!fresh)
        return false;
    g_autofree char *their_text = lw_campaign_to_json(fresh, path),
                    *our_text = lw_campaign_to_json(shown, path);
    if (g_str_equal(their_text, our_text))
        return true;
    if (theirs)
        *theirs = g_steal_pointer(&fresh);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                        _("Someone else has changed the campaign’s file. The list now shows their version."));
    return false;
}

/* The file is read afresh before each write, so that nobody else's change is written over. */
static void compare_and_write(void *data, GError **error)
{
    Task *task = data;
    if (lw_campaign_check_unchanged(task->shown, task->path, &task->found, error) && task->wanted)
        lw_campaign_save(task->wanted, task->path, error);
}

static void on_compared(void *owner, void *data, const GError *error)
{
    LwOpenCampaign *self = owner;
    Task *task = data;
    if (!error)
        return;
    /* A file that is unreadable for now, as in the middle of a merge, leaves the list as it was. */
    if (task->epoch == self->epoch && (task->found || task->wanted)) {
        bool is_theirs = task->found != NULL;
        take_from_file(self, is_theirs ? g_steal_pointer(&task->found) : g_steal_pointer(&task->shown));
        if (!task->wanted)
            g_signal_emit(self, signals[REPLACED], 0);
    }
    if (task->wanted)
        fail(self, _("The Campaign Was Not Changed"), error);
}

static const LwFileTaskKind comparing = {compare_and_write, on_compared, free_task};

void lw_open_campaign_refresh(LwOpenCampaign *self)
{
    if (!self->campaign)
        return;
    push(self, &comparing, self->path, lw_campaign_copy(self->campaign), NULL);
    if (!self->progress_error && lw_progress_refresh(self->progress, NULL))
        lw_open_campaign_announce_progress(self);
}

static void save_and_take(LwOpenCampaign *self, LwCampaign *edited)
{
    push(self, &comparing, self->path, lw_campaign_copy(self->campaign), lw_campaign_copy(edited));
    take_campaign(self, edited);
}

static void commit_edit(LwOpenCampaign *self, LwCampaign *edited)
{
    g_ptr_array_add(self->history, lw_campaign_copy(self->campaign));
    save_and_take(self, edited);
}

static void try_mission(void *data, GError **error)
{
    LwMission *mission = lw_mission_load(((const Task *)data)->path, error);
    g_clear_pointer(&mission, lw_mission_free);
}

static void on_mission_tried(void *owner, void *data, const GError *error)
{
    LwOpenCampaign *self = owner;
    if (!self->campaign)
        return;
    g_autoptr(GError) refusal = NULL;
    g_autoptr(LwCampaign) edited = lw_campaign_copy(self->campaign);
    if (error || !lw_campaign_add(edited, ((const Task *)data)->path, &refusal)) {
        fail(self, _("The Campaign Was Not Changed"), error ? error : refusal);
        return;
    }
    commit_edit(self, g_steal_pointer(&edited));
    g_signal_emit(self, signals[ADDED], 0);
}

void lw_open_campaign_add(LwOpenCampaign *self, const char *mission_path)
{
    static const LwFileTaskKind trying = {try_mission, on_mission_tried, free_task};
    push(self, &trying, mission_path, NULL, NULL);
}

void lw_open_campaign_remove(LwOpenCampaign *self, int index)
{
    LwCampaign *edited = lw_campaign_copy(self->campaign);
    g_ptr_array_remove_index(edited->entries, index);
    commit_edit(self, edited);
}

void lw_open_campaign_move(LwOpenCampaign *self, int from, int to)
{
    LwCampaign *edited = lw_campaign_copy(self->campaign);
    lw_campaign_move(edited, from, to);
    commit_edit(self, edited);
}

void lw_open_campaign_rename(LwOpenCampaign *self, const char *name)
{
    LwCampaign *edited = lw_campaign_copy(self->campaign);
    g_free(edited->name);
    edited->name = lw_name_dup(name);
    commit_edit(self, edited);
}

bool lw_open_campaign_can_undo(LwOpenCampaign *self)
{
    return self->history->len > 0;
}

void lw_open_campaign_undo(LwOpenCampaign *self)
{
    g_return_if_fail(lw_open_campaign_can_undo(self));
    save_and_take(self, g_ptr_array_steal_index(self->history, self->history->len - 1));
}

bool lw_open_campaign_check_target(LwOpenCampaign *self, const char *path, GError **error)
{
    /* Where a listed file is missing there is nothing to lose, and saving there mends the campaign. */
    if (!self->campaign || !g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    bool is_own = lw_path_is_same_file(path, self->path);
    if (!is_own && lw_campaign_find_file(self->campaign, path) < 0)
        return true;
    g_autofree char *name = g_filename_display_basename(path);
    g_set_error(error, LW_ERROR, LW_ERROR_OVERWRITE,
                is_own ? _("“%s” is the open campaign.") : _("“%s” is a mission of the open campaign."),
                name);
    return false;
}

static bool is_file_of(const LwCampaignEntry *entry, GFile *file)
{
    return entry->path && file && lw_path_is_same_file(entry->path, g_file_peek_path(file));
}

bool lw_open_campaign_holds(LwOpenCampaign *self, int index, GFile *file, const LwMission *mission)
{
    const LwCampaignEntry *entry = self->campaign->entries->pdata[index];
    return file ? is_file_of(entry, file) : entry->embedded && lw_mission_equal(entry->embedded, mission);
}

LwCampaign *lw_open_campaign_take_snapshot(LwOpenCampaign *self, GFile *file, int index,
                                           const LwMission *mission)
{
    LwCampaign *copy = lw_campaign_copy(self->campaign);
    for (int i = 0; i < lw_open_campaign_count(self); i++) {
        LwCampaignEntry *entry = copy->entries->pdata[i];
        if (i == index || is_file_of(entry, file)) {
            g_clear_pointer(&entry->embedded, lw_mission_free);
            entry->embedded = lw_mission_copy(mission);
        }
    }
    return copy;
}

static void finalize(GObject *object)
{
    LwOpenCampaign *self = LW_OPEN_CAMPAIGN(object);
    clear_contents(self);
    set_path(self, NULL);
    lw_file_queue_abandon(self->files);
    g_object_unref(self->files);
    g_ptr_array_unref(self->history);
    G_OBJECT_CLASS(lw_open_campaign_parent_class)->finalize(object);
}

static void lw_open_campaign_class_init(LwOpenCampaignClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    static const char *const names[] = {"changed", "opened", "added", "replaced", "progressed"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        signals[i] = g_signal_new(names[i], LW_TYPE_OPEN_CAMPAIGN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    signals[FAILED] = g_signal_new("failed", LW_TYPE_OPEN_CAMPAIGN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void lw_open_campaign_init(LwOpenCampaign *self)
{
    self->files = lw_file_queue_new();
    self->history = g_ptr_array_new_with_free_func((GDestroyNotify)lw_campaign_free);
}

LwOpenCampaign *lw_open_campaign_new(void)
{
    return g_object_new(LW_TYPE_OPEN_CAMPAIGN, NULL);
}

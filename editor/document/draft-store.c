#include "draft-store.h"

#include "base/file.h"
#include "base/folder-lock.h"
#include "mission/format/mission-file.h"

#include <errno.h>
#include <glib/gstdio.h>

#define MISSION_NAME "mission.json"
#define ORIGIN_NAME "origin.ini"

struct _LwDraftStore {
    GObject parent_instance;
    char *folder;
    LwFolderLock *lock;  /* or NULL; the writer's own while that runs */
    GThreadPool *writer; /* of one thread, so that writes keep their order */
    GSource *failure_alarm;
    GAsyncQueue *failures; /* of messages */
};

typedef struct {
    LwMission *mission; /* NULL to discard */
    char *origin;
} Job;

static guint failed_signal;

G_DEFINE_FINAL_TYPE(LwDraftStore, lw_draft_store, G_TYPE_OBJECT)

static void unlock(LwDraftStore *self)
{
    g_clear_pointer(&self->lock, lw_folder_lock_free);
}

static bool lock(LwDraftStore *self)
{
    self->lock = lw_folder_lock_new(self->folder);
    return self->lock != NULL;
}

static void lw_draft_store_finalize(GObject *object)
{
    LwDraftStore *self = LW_DRAFT_STORE(object);
    lw_draft_store_flush(self);
    unlock(self);
    g_source_destroy(self->failure_alarm);
    g_source_unref(self->failure_alarm);
    g_async_queue_unref(self->failures);
    g_free(self->folder);
    G_OBJECT_CLASS(lw_draft_store_parent_class)->finalize(object);
}

static void lw_draft_store_class_init(LwDraftStoreClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lw_draft_store_finalize;
    failed_signal = g_signal_new("failed", LW_TYPE_DRAFT_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static gboolean report_failures(GSource *alarm, G_GNUC_UNUSED GSourceFunc callback, void *data)
{
    LwDraftStore *self = data;
    g_source_set_ready_time(alarm, -1);
    for (char *message; (message = g_async_queue_try_pop(self->failures)); g_free(message))
        g_signal_emit(self, failed_signal, 0, message);
    return G_SOURCE_CONTINUE;
}

static void lw_draft_store_init(LwDraftStore *self)
{
    static GSourceFuncs alarm_funcs = {.dispatch = report_failures};
    self->failures = g_async_queue_new_full(g_free);
    self->failure_alarm = g_source_new(&alarm_funcs, sizeof(GSource));
    g_source_set_callback(self->failure_alarm, NULL, self, NULL);
    g_source_attach(self->failure_alarm, NULL);
}

static char *dup_drafts_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "leeward", "drafts", NULL);
}

static char *dup_path(LwDraftStore *self, const char *name)
{
    return g_build_filename(self->folder, name, NULL);
}

static LwDraftStore *new_named(const char *name)
{
    LwDraftStore *self = g_object_new(LW_TYPE_DRAFT_STORE, NULL);
    g_autofree char *drafts = dup_drafts_folder();
    self->folder = g_build_filename(drafts, name, NULL);
    return self;
}

LwDraftStore *lw_draft_store_new(void)
{
    g_autofree char *name = g_uuid_string_random();
    return new_named(name);
}

GPtrArray *lw_draft_store_list_abandoned(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *folder = dup_drafts_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autoptr(LwDraftStore) draft = new_named(name);
        g_autofree char *path = dup_path(draft, MISSION_NAME);
        if (g_file_test(path, G_FILE_TEST_EXISTS) && lock(draft))
            g_ptr_array_add(drafts, g_steal_pointer(&draft));
    }
    return drafts;
}

static bool write_files(LwDraftStore *self, const Job *job, GError **error)
{
    if (g_mkdir_with_parents(self->folder, 0700) != 0 || (!self->lock && !lock(self))) {
        int cause = errno;
        g_autofree char *name = g_filename_display_name(self->folder);
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "%s: %s", name, g_strerror(cause));
        return false;
    }
    g_autofree char *origin_path = dup_path(self, ORIGIN_NAME), *mission_path = dup_path(self, MISSION_NAME);
    return lw_file_save(origin_path, job->origin, -1, error) &&
           lw_mission_save(job->mission, mission_path, error);
}

static void remove_files(LwDraftStore *self)
{
    if (!self->lock)
        return;
    g_autoptr(GDir) dir = g_dir_open(self->folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = dup_path(self, name);
        g_remove(path);
    }
    g_rmdir(self->folder);
    unlock(self);
}

static void run_job(void *job_data, void *data)
{
    LwDraftStore *self = data;
    g_autofree Job *job = job_data;
    g_autoptr(GError) error = NULL;
    if (!job->mission) {
        remove_files(self);
    } else if (!write_files(self, job, &error)) {
        g_async_queue_push(self->failures, g_strdup(error->message));
        g_source_set_ready_time(self->failure_alarm, 0);
    }
    g_clear_pointer(&job->mission, lw_mission_free);
    g_free(job->origin);
}

static void push_job(LwDraftStore *self, Job job)
{
    if (!self->writer)
        self->writer = g_thread_pool_new(run_job, self, 1, false, NULL);
    g_thread_pool_push(self->writer, g_memdup2(&job, sizeof job), NULL);
}

void lw_draft_store_write(LwDraftStore *self, const LwMission *mission, GFile *file, const char *stamp)
{
    g_autoptr(GKeyFile) origin = g_key_file_new();
    g_autofree char *uri = file ? g_file_get_uri(file) : NULL;
    if (uri)
        g_key_file_set_string(origin, "origin", "uri", uri);
    if (stamp)
        g_key_file_set_string(origin, "origin", "stamp", stamp);

    push_job(self, (Job){lw_mission_copy(mission), g_key_file_to_data(origin, NULL, NULL)});
}

void lw_draft_store_flush(LwDraftStore *self)
{
    if (self->writer)
        g_thread_pool_free(g_steal_pointer(&self->writer), false, true);
}

void lw_draft_store_discard(LwDraftStore *self)
{
    push_job(self, (Job){0});
}

bool lw_draft_store_read(LwDraftStore *self, LwDraftContents *contents, GError **error)
{
    g_autofree char *origin_path = dup_path(self, ORIGIN_NAME), *mission_path = dup_path(self, MISSION_NAME);
    *contents = (LwDraftContents){.mission = lw_mission_load(mission_path, error)};
    if (!contents->mission)
        return false;

    GStatBuf status = {0};
    g_stat(mission_path, &status);
    contents->written = g_date_time_new_from_unix_local(status.st_mtime);

    /* Without its origin the work is still worth having. */
    g_autoptr(GKeyFile) origin = g_key_file_new();
    g_key_file_load_from_file(origin, origin_path, G_KEY_FILE_NONE, NULL);
    g_autofree char *uri = g_key_file_get_string(origin, "origin", "uri", NULL);
    contents->file = uri ? g_file_new_for_uri(uri) : NULL;
    contents->stamp = g_key_file_get_string(origin, "origin", "stamp", NULL);
    return true;
}

void lw_draft_contents_clear(LwDraftContents *contents)
{
    g_clear_pointer(&contents->mission, lw_mission_free);
    g_clear_object(&contents->file);
    g_clear_pointer(&contents->stamp, g_free);
    g_clear_pointer(&contents->written, g_date_time_unref);
}

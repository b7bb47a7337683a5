#include "replay-set.h"

#include <glib/gi18n.h>

static void clear_file(void *data)
{
    LwReplayFile *file = data;
    g_free(file->path);
    lw_replay_free(file->replay);
    lw_replay_origin_clear(&file->origin);
    g_clear_error(&file->error);
}

static void load_file(int index, void *files)
{
    LwReplayFile *file = &g_array_index((GArray *)files, LwReplayFile, index);
    file->replay = lw_replay_load_with_origin(file->path, &file->origin, &file->error);
}

GArray *lw_load_replay_files(const GPtrArray *paths, const LwWork *work, GError **error)
{
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(LwReplayFile));
    g_array_set_clear_func(files, clear_file);
    for (guint i = 0; i < paths->len; i++)
        g_array_append_vals(files, &(LwReplayFile){.path = g_strdup(paths->pdata[i])}, 1);
    lw_work_for_each(work, _("Reading replays"), (int)files->len, load_file, files);
    return g_cancellable_set_error_if_cancelled(work->cancellable, error) ? NULL : g_steal_pointer(&files);
}

bool lw_replay_file_is_other_kind(const LwReplayFile *file)
{
    return g_error_matches(file->error, LW_ERROR, LW_ERROR_OTHER_FORMAT);
}

#include "replay-files.h"

#include "base/file.h"
#include "guard.h"
#include "mission/format/replay-file.h"
#include "output.h"
#include "verdict/shortcut.h"

#include <errno.h>

char *lw_claim_replay_folder(const char *root, const char *mission_path, GHashTable *taken)
{
    g_autofree char *base = g_path_get_basename(mission_path), *stem = g_utf8_make_valid(base, -1);
    /* A stem of dots would name some other folder. */
    if (lw_has_extension(stem, "json") && *stem != '.')
        *strrchr(stem, '.') = '\0';
    char *name = g_strdup(stem);
    for (int n = 2; g_hash_table_contains(taken, name); n++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", stem, n);
    }
    g_hash_table_add(taken, name);
    return g_build_filename(root, name, NULL);
}

/* As lw_save_replays() names them. */
static bool is_pilots_name(const char *name)
{
    for (LwPilotKind pilot = 0; pilot < LW_PILOT_COUNT; pilot++) {
        g_autofree char *pattern = g_strdup_printf("^%s-[0-9]{4,}\\.json$", lw_replay_set_id(pilot));
        if (g_regex_match_simple(pattern, name, G_REGEX_RAW, 0))
            return true;
    }
    return false;
}

bool lw_remove_stale_replays(const char *folder, const GPtrArray *sets, GError **error)
{
    g_autoptr(GHashTable) fresh = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < sets->len; i++) {
        const GPtrArray *paths = sets->pdata[i];
        for (guint k = 0; k < paths->len; k++)
            g_hash_table_add(fresh, g_path_get_basename(paths->pdata[k]));
    }
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_hash_table_contains(fresh, name) && is_pilots_name(name) &&
            lw_file_guess_contents(path) == LW_CONTENTS_REPLAY && !lw_file_remove(path, error))
            return false;
    }
    return true;
}

GPtrArray *lw_save_replays(const LwCall *call, const char *folder, const LwReplayOrigin *origin,
                           const LwValidation *validation, LwPilotKind pilot, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    const LwFlightSet *flight_set = validation->flight_sets[pilot];
    if (!flight_set || (pilot == LW_PILOT_BLIND && !lw_pilot_shows_shortcut(validation, pilot)))
        return g_steal_pointer(&paths);
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        int cause = errno;
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(cause), _("Could not make the folder %s: %s"),
                    folder, g_strerror(cause));
        return NULL;
    }
    for (int i = 0; i < flight_set->count; i++) {
        const LwReplay *replay = flight_set->flights[i].replay;
        char *path = g_strdup_printf("%s/%s-%04d.json", folder, lw_replay_set_id(pilot), replay->wind_start);
        g_ptr_array_add(paths, path);
        g_autofree char *text = lw_replay_to_json(replay, origin);
        if (!lw_guard_output(call, path, (LwWrite){.replaces = LW_CONTENTS_REPLAY, .text = text}, error) ||
            !lw_file_save_quickly(path, text, -1, error))
            return NULL;
    }
    return g_steal_pointer(&paths);
}

#include "storage.h"

#include "base/file.h"
#include "mission/format/mission-file.h"
#include "mission/format/project-file.h"

#include <glib/gi18n.h>

static const char *get_path(GFile *file, GError **error)
{
    const char *path = g_file_peek_path(file);
    if (!path) {
        g_autofree char *name = g_file_get_parse_name(file);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _("%s is not a file on this computer."),
                    name);
    }
    return path;
}

static GBytes *read_bytes(GFile *file, GError **error)
{
    const char *path = get_path(file, error);
    return path ? lw_file_read(path, error) : NULL;
}

char *lw_storage_dup_stamp(GFile *file)
{
    g_autoptr(GBytes) bytes = read_bytes(file, NULL);
    return bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes) : NULL;
}

LwMission *lw_storage_read(GFile *file, char **stamp, GError **error)
{
    g_autoptr(GBytes) bytes = read_bytes(file, error);
    if (!bytes)
        return NULL;
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
    LwMission *mission =
        lw_mission_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name, error);
    if (!mission)
        return NULL;
    *stamp = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
    lw_reference_image_resolve(&mission->drafting.image, g_file_peek_path(file));
    lw_mission_join_project(mission, g_file_peek_path(file));
    return mission;
}

bool lw_storage_check_unchanged(GFile *file, const char *stamp, GError **error)
{
    g_autofree char *now = lw_storage_dup_stamp(file);
    if (now ? g_strcmp0(now, stamp) == 0 : !g_file_query_exists(file, NULL))
        return true;
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
        _("Someone else has changed “%s” since it was opened here. Overwriting it loses their changes."),
        name);
    return false;
}

char *lw_storage_write(const LwMission *mission, GFile *file, GError **error)
{
    const char *path = get_path(file, error);
    if (!path)
        return NULL;
    g_autoptr(LwMission) placed = lw_mission_copy(mission);
    lw_reference_image_relate(&placed->drafting.image, path);
    g_autoptr(LwProject) project = lw_project_find_for(path);
    lw_mission_move_to_project(placed, project);
    if (!lw_mission_save(placed, path, error))
        return NULL;

    /* Reading the file back could pick up someone else's write, and pass it for ours. */
    g_autofree char *text = lw_mission_to_json(placed);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
}

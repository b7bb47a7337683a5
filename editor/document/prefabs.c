#include "prefabs.h"

#include "base/file.h"
#include "base/path.h"
#include "edits.h"
#include "groups.h"
#include "mission/format/prefab-file.h"
#include "mission/model/project.h"
#include "sim/geometry.h"

#include <errno.h>
#include <glib/gi18n.h>

/* In characters, which keeps a file's name within any system's limit. */
enum { LONGEST_FILE_NAME = 60 };

static const struct {
    const char *file, *name;
} built_in[] = {
    {"straight-gate", N_("Straight gate")}, {"s-bend-gate", N_("S-bend gate")},
    {"stepped-gate", N_("Stepped gate")},   {"funnel-gate", N_("Funnel gate")},
    {"twin-gate", N_("Twin gate")},
};

LwMission *lw_prefab_from_selection(LwDocument *document, const char *name, GError **error)
{
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    while (objects->len > 0 && lw_kind_limit(((const LwObject *)objects->pdata[0])->kind) == 1)
        g_ptr_array_remove_index(objects, 0);
    if (objects->len == 0) {
        g_set_error_literal(
            error, LW_ERROR, LW_ERROR_REFUSED,
            _("Select the objects for the prefab first. The ship and the port cannot be in one."));
        return NULL;
    }
    LwExtent bounds = lw_extent_of_objects(objects);
    LwMission *prefab =
        lw_mission_new((float)lw_extent_size(bounds, LW_AXIS_X), (float)lw_extent_size(bounds, LW_AXIS_Y));
    lw_mission_set_name(prefab, name);
    for (guint i = 0; i < objects->len; i++) {
        LwObject *copy = lw_mission_add_copy(prefab, objects->pdata[i]);
        LwSpot back = {{-bounds.low[LW_AXIS_X], -bounds.low[LW_AXIS_Y]}};
        lw_object_set_extent(copy, lw_extent_moved(lw_extent_of_object(copy), back));
        lw_object_set_id(copy, NULL);
        lw_object_set_group(copy, NULL);
    }
    prefab->wind.blows = lw_mission_count(prefab, LW_KIND_ZONE) > 0;
    if (prefab->wind.blows)
        prefab->wind.toward = lw_document_get_mission(document)->wind.toward;
    lw_mission_clamp(prefab);
    return prefab;
}

static bool has_wind(const LwMission *mission)
{
    return mission->wind.blows || lw_mission_count(mission, LW_KIND_ZONE) > 0;
}

static int count_stamped(const LwMission *prefab, const LwMission *before, LwKind kind)
{
    bool blows_everywhere = before->wind.blows && lw_mission_count(before, LW_KIND_ZONE) == 0;
    return lw_kind_limit(kind) == 1 || (kind == LW_KIND_ZONE && blows_everywhere)
               ? 0
               : lw_mission_count(prefab, kind);
}

bool lw_prefab_stamp(const LwMission *prefab, LwDocument *document, LwSpot corner, GError **error)
{
    const LwMission *before = lw_document_get_before(document);
    LwMission *mission = lw_document_get_edited(document);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        int count = count_stamped(prefab, before, kind);
        if (count > 0 && !(lw_edit_check_unlocked(document, kind, error) &&
                           lw_edit_check_room(mission, kind, count, error)))
            return false;
    }
    g_autofree char *group = lw_mission_dup_free_group_name(mission, prefab->name);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < count_stamped(prefab, before, kind); i++) {
            LwObject *copy = lw_mission_add_copy(mission, lw_mission_get(prefab, kind, i));
            lw_object_set_extent(copy, lw_extent_moved(lw_extent_of_object(copy), corner));
            lw_object_set_id(copy, NULL);
            lw_object_set_group(copy, group);
            lw_document_set_hidden(document, kind, false);
        }
    }
    if (prefab->wind.blows && !has_wind(before)) {
        mission->wind.blows = true;
        mission->wind.toward = prefab->wind.toward;
    }
    return true;
}

bool lw_prefab_suits_wind(const LwMission *prefab, const LwMission *mission)
{
    const LwWind *wind = &mission->wind;
    return !prefab->wind.blows || !has_wind(mission) || wind->toward == prefab->wind.toward ||
           (wind->reverses && wind->toward == lw_compass_opposite(prefab->wind.toward));
}

char *lw_prefab_dup_folder(LwDocument *document)
{
    const LwProject *project = lw_document_get_mission(document)->project;
    GFile *file = lw_document_get_file(document);
    if (project)
        return lw_project_dup_prefab_folder(project);
    g_autofree char *folder = file ? lw_path_dup_folder(g_file_peek_path(file)) : NULL;
    return folder ? g_build_filename(folder, "prefabs", NULL) : NULL;
}

char *lw_prefab_dup_path(const char *folder, const char *name)
{
    g_autoptr(GString) file = g_string_new(NULL);
    for (int i = 0; *name && i < LONGEST_FILE_NAME; name = g_utf8_next_char(name), i++) {
        gunichar letter = g_utf8_get_char(name);
        g_string_append_unichar(file, g_unichar_isalnum(letter) ? g_unichar_tolower(letter) : '-');
    }
    return g_build_filename(folder, g_string_append(file, ".json")->str, NULL);
}

static LwMission *load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = lw_file_read(path, error);
    g_autofree char *name = g_filename_display_basename(path);
    LwMission *prefab =
        bytes ? lw_prefab_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name, error) : NULL;
    if (prefab && !*prefab->name)
        lw_mission_set_name(prefab, name);
    return prefab;
}

bool lw_prefab_save(const LwMission *prefab, const char *path, bool replace, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path), *shown = g_filename_display_name(path);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autoptr(LwMission) old = load(path, NULL);
        if (!old)
            g_set_error(error, LW_ERROR, LW_ERROR_REFUSED, _("%s holds something else. Choose another name."),
                        shown);
        else if (!replace)
            g_set_error(error, LW_ERROR, LW_ERROR_OVERWRITE, _("%s holds the prefab “%s”."), shown,
                        old->name);
        if (!old || !replace)
            return false;
    }
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        int cause = errno;
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(cause), "%s: %s", shown, g_strerror(cause));
        return false;
    }
    g_autofree char *text = lw_prefab_to_json(prefab);
    return lw_file_save(path, text, -1, error);
}

static int compare_names(const void *a, const void *b)
{
    return g_utf8_collate((*(LwMission *const *)a)->name, (*(LwMission *const *)b)->name);
}

void lw_prefabs_load(const char *folder, GPtrArray *prefabs, GPtrArray *faults)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GDir) entries = g_dir_open(folder, 0, &cause);
    if (cause && !g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        g_ptr_array_add(faults, g_strdup(cause->message));
    GPtrArray *found = g_ptr_array_new();
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_str_has_suffix(name, ".json") || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
            continue;
        g_autoptr(GError) error = NULL;
        LwMission *prefab = load(path, &error);
        if (prefab)
            g_ptr_array_add(found, prefab);
        else if (!g_error_matches(error, LW_ERROR, LW_ERROR_OTHER_FORMAT))
            g_ptr_array_add(faults, g_strdup(error->message));
    }
    g_ptr_array_sort(found, compare_names);
    g_ptr_array_extend_and_steal(prefabs, found);
}

void lw_prefabs_load_built_in(GPtrArray *prefabs)
{
    for (gsize i = 0; i < G_N_ELEMENTS(built_in); i++) {
        g_autofree char *path = g_strdup_printf("/app/leeward/Editor/prefabs/%s.json", built_in[i].file);
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
        LwMission *prefab =
            bytes ? lw_prefab_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, &error)
                  : NULL;
        if (!prefab)
            g_error("%s", error->message);
        lw_mission_set_name(prefab, _(built_in[i].name));
        g_ptr_array_add(prefabs, prefab);
    }
}

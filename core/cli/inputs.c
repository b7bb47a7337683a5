#include "inputs.h"

#include "base/path.h"
#include "import/import.h"
#include "mission/format/project-file.h"

static void clear_input(void *data)
{
    LwInputFile *input = data;
    g_free(input->path);
    g_clear_error(&input->error);
    g_clear_pointer(&input->campaign, lw_campaign_free);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The search of one folder that was named. */
typedef struct {
    GArray *inputs;
    GHashTable *seen; /* the identities of the folders that were entered */
    GQueue links;     /* paths of links that are not to .json files, which wait for the real folders */
} Search;

static void gather_folder(Search *search, const char *folder)
{
    LwInputFile unreadable = {0};
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &unreadable.error);
    if (!dir) {
        unreadable.path = g_strdup(folder);
        g_array_append_val(search->inputs, unreadable);
        return;
    }
    char *identity = lw_path_dup_identity(folder);
    if (identity && !g_hash_table_add(search->seen, identity))
        return;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(dir));)
        if (*name != '.' && !g_str_equal(name, LW_PROJECT_FILE))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_names);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        if (!is_folder && lw_has_extension(path, "json"))
            g_array_append_val(search->inputs, ((LwInputFile){.path = g_strdup(path)}));
        else if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            g_queue_push_tail(&search->links, g_strdup(path));
        else if (is_folder)
            gather_folder(search, path);
    }
}

static bool leads_above(const char *link, const char *folder)
{
    g_autofree char *target = lw_path_dup_real(link), *real = lw_path_dup_real(folder);
    g_autofree char *way_down = lw_path_dup_relative(real, target);
    return !g_str_equal(way_down, ".") && !g_str_has_prefix(way_down, "../");
}

/* Links to folders are followed, and each folder is entered once. One that leads nowhere, or back up to
 * everything around the folder, is listed as passed over. */
static void search_folder(const char *folder, GArray *inputs)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {inputs, seen, G_QUEUE_INIT};
    gather_folder(&search, folder);
    while (!g_queue_is_empty(&search.links)) {
        g_autofree char *link = g_queue_pop_head(&search.links);
        if (!g_file_test(link, G_FILE_TEST_EXISTS) || leads_above(link, folder))
            g_array_append_val(inputs, ((LwInputFile){.path = g_steal_pointer(&link), .passed_over = true}));
        else if (g_file_test(link, G_FILE_TEST_IS_DIR))
            gather_folder(&search, link);
    }
}

GArray *lw_gather_inputs(char *const *paths, int count)
{
    GArray *inputs = g_array_new(FALSE, FALSE, sizeof(LwInputFile));
    g_array_set_clear_func(inputs, clear_input);
    for (int i = 0; i < count; i++) {
        guint before = inputs->len;
        bool folder = g_file_test(paths[i], G_FILE_TEST_IS_DIR);
        if (folder)
            search_folder(paths[i], inputs);
        if (inputs->len > before)
            continue;
        LwInputFile input = {.path = g_strdup(paths[i]), .named = true};
        if (folder)
            g_set_error(&input.error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                        _("%s: There is no mission in this folder."), input.path);
        g_array_append_val(inputs, input);
    }
    return inputs;
}

/* Another tool's level is better told so than told where it stops being a mission. */
static void suggest_import(LwInputFile *input)
{
    bool foreign = g_error_matches(input->error, LW_ERROR, LW_ERROR_OTHER_FORMAT) ||
                   g_error_matches(input->error, LW_ERROR, LW_ERROR_SYNTAX);
    /* A pipe cannot be read again. */
    g_autoptr(LwImport) import = foreign && g_file_test(input->path, G_FILE_TEST_IS_REGULAR)
                                     ? lw_import_open(input->path, NULL, NULL)
                                     : NULL;
    if (!import)
        return;
    g_clear_error(&input->error);
    g_set_error(&input->error, LW_ERROR, LW_ERROR_OTHER_FORMAT,
                _("%s: this is another tool's level (%s); make a mission of it with “leeward import”"),
                input->path, lw_import_format_label(lw_import_get_format(import)));
}

LwMission *lw_input_load(LwInputFile *input)
{
    LwMission *mission = NULL;
    if (input->error || input->passed_over)
        return NULL;
    g_autofree char *name = g_path_get_basename(input->path);
    if (g_str_equal(name, LW_PROJECT_FILE)) {
        lw_project_unref(lw_project_load(input->path, &input->error));
        return NULL;
    }
    if (lw_load_mission_or_campaign(input->path, &mission, &input->campaign, &input->error)) {
        if (input->campaign && !lw_campaign_require_sound(input->campaign, &input->error)) {
            g_prefix_error(&input->error, "%s: ", input->path);
            g_clear_pointer(&input->campaign, lw_campaign_free);
        }
        return mission;
    }
    if (input->named)
        suggest_import(input);
    else if (g_error_matches(input->error, LW_ERROR, LW_ERROR_OTHER_FORMAT))
        g_clear_error(&input->error);
    return NULL;
}

char *lw_input_dup_member_path(const LwInputFile *input, int index)
{
    const LwCampaignEntry *entry = input->campaign->entries->pdata[index];
    if (!entry->path)
        return g_strdup_printf("%s#%d", input->path, index + 1);
    return g_path_is_absolute(input->path) ? g_strdup(entry->path) : lw_path_dup_short(entry->path);
}

static void visit_members(const LwInputFile *input, GHashTable *listed, LwMissionVisitor visit, void *data)
{
    for (guint i = 0; i < input->campaign->entries->len; i++) {
        g_autofree char *path = lw_input_dup_member_path(input, (int)i);
        if (!g_hash_table_add(listed, lw_path_dup_real(path)))
            continue;
        g_autoptr(GError) error = NULL;
        g_autoptr(LwMission) mission = lw_campaign_load_mission(input->campaign, (int)i, &error);
        if (error)
            g_prefix_error(&error, "%s: ", input->path);
        visit(path, mission, error, data);
    }
}

GPtrArray *lw_visit_missions(const LwCall *call, LwMissionVisitor visit, void *data)
{
    GPtrArray *skipped = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) inputs = lw_gather_inputs(call->paths, call->path_count);
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < inputs->len; i++) {
        LwInputFile *input = &g_array_index(inputs, LwInputFile, i);
        g_autoptr(LwMission) mission = lw_input_load(input);
        if (mission || input->error) {
            g_hash_table_add(listed, lw_path_dup_real(input->path));
            visit(input->path, mission, input->error, data);
        } else if (!input->campaign) {
            g_ptr_array_add(skipped, g_strdup(input->path));
        }
    }
    for (guint i = 0; i < inputs->len; i++)
        if (g_array_index(inputs, LwInputFile, i).campaign)
            visit_members(&g_array_index(inputs, LwInputFile, i), listed, visit, data);
    return skipped;
}

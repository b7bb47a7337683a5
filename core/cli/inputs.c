#include "inputs.h"

#include "import/import.h"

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

static void gather_folder(const char *folder, GArray *inputs)
{
    LwInputFile unreadable = {0};
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &unreadable.error);
    if (!dir) {
        unreadable.path = g_strdup(folder);
        g_array_append_val(inputs, unreadable);
        return;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(dir));)
        if (*name != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_names);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (lw_has_extension(path, "json"))
                g_array_append_val(inputs, ((LwInputFile){.path = g_strdup(path)}));
        } else if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK)) { /* A link could lead round in a circle. */
            gather_folder(path, inputs);
        }
    }
}

GArray *lw_gather_inputs(const LwCall *call)
{
    GArray *inputs = g_array_new(FALSE, FALSE, sizeof(LwInputFile));
    g_array_set_clear_func(inputs, clear_input);
    for (int i = 0; i < call->path_count; i++) {
        guint before = inputs->len;
        bool folder = g_file_test(call->paths[i], G_FILE_TEST_IS_DIR);
        if (folder)
            gather_folder(call->paths[i], inputs);
        if (inputs->len > before)
            continue;
        LwInputFile input = {.path = g_strdup(call->paths[i]), .named = true};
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
    if (input->error || lw_load_mission_or_campaign(input->path, &mission, &input->campaign, &input->error))
        return mission;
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
    g_autofree char *here = g_get_current_dir(), *prefix = g_build_filename(here, G_DIR_SEPARATOR_S, NULL);
    bool below = !g_path_is_absolute(input->path) && g_str_has_prefix(entry->path, prefix);
    return g_strdup(entry->path + (below ? strlen(prefix) : 0));
}

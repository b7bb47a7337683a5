#include "mission-helpers.h"

#include <stdio.h>

static char *test_folder;

char *lw_test_json(const char *quoted)
{
    return g_strdelimit(g_strdup(quoted), "'", '"');
}

static LwMission *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    LwMission *mission = lw_mission_parse(text, strlen(text), "m.json", &error);
    g_assert_no_error(error);
    return mission;
}

LwMission *lw_test_mission(const char *quoted)
{
    g_autofree char *text = lw_test_json(quoted);
    return parse(text);
}

LwMission *lw_test_reopen(const LwMission *mission)
{
    g_autofree char *text = lw_mission_to_json(mission);
    return parse(text);
}

void lw_test_assert_error(GError **error, const char *words)
{
    if (!*error || !strstr((*error)->message, words))
        g_error("expected an error with <%s>, but got <%s>", words, *error ? (*error)->message : "none");
    g_clear_error(error);
}

void lw_test_assert_rect(const LwObject *object, float x, float y, float width, float height)
{
    g_assert_cmpfloat(object->x, ==, x);
    g_assert_cmpfloat(object->y, ==, y);
    g_assert_cmpfloat(object->width, ==, width);
    g_assert_cmpfloat(object->height, ==, height);
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_assert_cmpint(remove(path), ==, 0);
}

static void remove_test_folder(G_GNUC_UNUSED void *data)
{
    remove_tree(test_folder);
    g_clear_pointer(&test_folder, g_free);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
const char *lw_test_folder(void)
{
    if (!test_folder) {
        test_folder = g_dir_make_tmp("leeward-test-XXXXXX", NULL);
        g_test_queue_destroy(remove_test_folder, NULL);
    }
    return test_folder;
}

char *lw_test_path(const char *name)
{
    char *path = g_build_filename(lw_test_folder(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return path;
}

char *lw_test_write(const char *name, const char *quoted)
{
    char *path = lw_test_path(name);
    g_autofree char *text = lw_test_json(quoted);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

char *lw_test_read(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

LwImport *lw_test_open_import(const char *quoted, GError **error)
{
    g_autofree char *path = lw_test_write("levels/set.txt", quoted);
    return lw_import_open(path, NULL, error);
}

LwImported *lw_test_import(const char *quoted, float cell_size, GError **error)
{
    g_autoptr(LwImport) import = lw_test_open_import(quoted, error);
    return import ? lw_import_convert(import, &(LwImportOptions){.cell_size = cell_size}, error) : NULL;
}

void lw_test_assert_noted(const GPtrArray *notes, const char *words)
{
    for (guint i = 0; i < notes->len; i++) {
        if (strstr(notes->pdata[i], words))
            return;
        g_test_message("%s", (const char *)notes->pdata[i]);
    }
    g_error("no note has <%s>", words);
}

/* Every format that can be imported. Whatever is converted must open as a mission. */
#include "import/grid/box-puzzle.h"
#include "import/import.h"
#include "mission/format/mission-file.h"
#include "target.h"

#include <stdio.h>

/* So that files can refer to each other, form feeds part an input into files of these names, in one folder.
 */
static const char *const file_names[] = {"0", "1", "2", "3", "4.tiled-project"};

static LwImport *open_parts(const uint8_t *data, size_t size, char **folder, GError **error)
{
    if (size == 0 || !memchr(data, '\f', size))
        return lw_import_open(lw_fuzz_file(data, size), NULL, error);
    *folder = g_dir_make_tmp("leeward-fuzz-XXXXXX", NULL);
    for (size_t i = 0, start = 0; i < G_N_ELEMENTS(file_names) && start <= size; i++) {
        const uint8_t *feed = memchr(data + start, '\f', size - start);
        size_t length = feed ? (size_t)(feed - data) - start : size - start;
        g_autofree char *path = g_build_filename(*folder, file_names[i], NULL);
        g_assert_true(g_file_set_contents_full(path, (const char *)data + start, (gssize)length,
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        start += length + 1;
    }
    g_autofree char *first = g_build_filename(*folder, file_names[0], NULL);
    return lw_import_open(first, NULL, error);
}

static void remove_parts(const char *folder)
{
    for (size_t i = 0; i < G_N_ELEMENTS(file_names); i++) {
        g_autofree char *path = g_build_filename(folder, file_names[i], NULL);
        remove(path);
    }
    g_assert_cmpint(remove(folder), ==, 0);
}

static void convert(const LwImport *import, int level)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwImported) imported = lw_import_convert(import, &(LwImportOptions){.level = level}, &error);
    lw_fuzz_assert_outcome(imported, &error);
    if (!imported)
        return;
    g_autofree char *text = lw_mission_to_json(imported->mission);
    lw_mission_free(lw_mission_parse(text, strlen(text), "imported", &error));
    g_assert_no_error(error);
}

static void try_out(LwImport *import, const uint8_t *data, size_t size)
{
    convert(import, 0);
    for (int i = 0; i < lw_import_count_layers(import); i++)
        lw_import_get_layer(import, i)->role = (LwLayerRole)((i + 1) % (LW_LAYER_LEFT_OUT + 1));
    convert(import, lw_import_count_levels(import) - 1);

    const LwGrid *grid = lw_import_get_grid(import, 0);
    g_autoptr(LwBoxPuzzle) puzzle = grid ? lw_box_puzzle_new(grid) : NULL;
    for (size_t i = 0; puzzle && i < size; i++)
        lw_box_puzzle_move(puzzle, (LwCompass)(data[i] % 4));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = NULL;
    g_autoptr(LwImport) import = open_parts(data, size, &folder, &error);
    lw_fuzz_assert_outcome(import, &error);
    if (import)
        try_out(import, data, size);
    if (folder)
        remove_parts(folder);
    return 0;
}

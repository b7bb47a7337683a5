/* Every format that can be imported. Whatever is converted must open as a mission. */
#include "import/box-puzzle.h"
#include "import/import.h"
#include "mission/format/mission-file.h"
#include "target.h"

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwImport) import = lw_import_open(lw_fuzz_file(data, size), NULL, &error);
    lw_fuzz_assert_outcome(import, &error);
    if (!import)
        return 0;
    for (int i = 0; i < lw_import_count_layers(import); i += 2)
        lw_import_get_layer(import, i)->role = LW_LAYER_BUILDINGS;
    convert(import, lw_import_count_levels(import) - 1);

    const LwGrid *grid = lw_import_get_grid(import, 0);
    g_autoptr(LwBoxPuzzle) puzzle = grid ? lw_box_puzzle_new(grid) : NULL;
    for (size_t i = 0; puzzle && i < size; i++)
        lw_box_puzzle_move(puzzle, (LwCompass)(data[i] % 4));
    return 0;
}

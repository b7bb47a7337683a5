/* From a file that has been read to a mission, with an account of what was taken. */
#include "base/number.h"
#include "mission/model/names.h"
#include "tiled.h"

#include <glib/gi18n.h>

void lw_imported_note(GPtrArray *notes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

bool lw_imported_set_arena(LwImported *imported, const LwImport *import, double width, double height,
                           GError **error)
{
    if (!(width <= LW_MAX_ARENA && height <= LW_MAX_ARENA))
        return lw_import_fail(
            import, 0, LW_ERROR_LIMIT, error,
            _("the arena would be %.0f by %.0f, which is past the limit of %d; choose a smaller "
              "cell size"),
            width, height, LW_MAX_ARENA);
    imported->mission->width = (float)MAX(1, width);
    imported->mission->height = (float)MAX(1, height);
    return true;
}

bool lw_imported_add_walls(LwImported *imported, const LwImport *import, const LwGrid *grid,
                           LwGridFrame frame, LwKind kind, GError **error)
{
    g_autoptr(GArray) blocks =
        lw_grid_merge_walls(grid, lw_kind_limit(kind) - lw_mission_count(imported->mission, kind));
    if (!blocks)
        return lw_import_fail(import, 0, LW_ERROR_LIMIT, error, _("the level is past the limit of %d walls"),
                              lw_kind_limit(kind));
    for (guint i = 0; i < blocks->len; i++) {
        LwGridBlock block = g_array_index(blocks, LwGridBlock, i);
        LwObject *wall = lw_mission_add(imported->mission, kind);
        wall->x = (float)(frame.x + block.column * frame.cell_width);
        wall->y = (float)(frame.y + block.row * frame.cell_height);
        wall->width = (float)(block.columns * frame.cell_width);
        wall->height = (float)(block.rows * frame.cell_height);
    }
    return true;
}

static void sum_up(LwImported *imported, float cell)
{
    const LwMission *mission = imported->mission;
    g_ptr_array_insert(imported->taken, 0,
                       g_strdup_printf(_("An arena of %s by %s, at a cell size of %s."),
                                       lw_float_digits(mission->width).text,
                                       lw_float_digits(mission->height).text, lw_float_digits(cell).text));
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (lw_mission_count(mission, kind) > 0)
            lw_imported_note(imported->taken, "%s: %d", lw_kind_plural_label(kind),
                             lw_mission_count(mission, kind));
}

LwImported *lw_import_convert(const LwImport *import, const LwImportOptions *options, GError **error)
{
    int levels = lw_import_count_levels(import);
    if (options->level < 0 || options->level >= levels) {
        lw_import_fail(import, 0, LW_ERROR_INVALID, error, _("there is no level %d; the last is level %d"),
                       options->level + 1, levels);
        return NULL;
    }
    float cell = options->cell_size == 0 ? lw_import_get_default_cell_size(import) : options->cell_size;
    if (!(cell >= 0.01f && cell <= LW_MAX_ARENA)) {
        lw_import_fail(import, 0, LW_ERROR_INVALID, error, _("the cell size must be from 0.01 to %d"),
                       LW_MAX_ARENA);
        return NULL;
    }

    g_autoptr(LwImported) imported = g_new(LwImported, 1);
    *imported = (LwImported){lw_mission_new(1, 1), g_ptr_array_new_with_free_func(g_free),
                             g_ptr_array_new_with_free_func(g_free)};
    lw_mission_set_name(imported->mission, lw_import_get_level_name(import, options->level));
    if (import->json
            ? !lw_tiled_convert(imported, import, lw_float_decimal(cell), options->cancellable, error)
            : !lw_stage_convert(imported, import, import->grids->pdata[options->level],
                                lw_float_decimal(cell), error))
        return NULL;
    if (levels > 1)
        lw_imported_note(imported->left_out, _("The file's other levels: this is level %d of %d."),
                         options->level + 1, levels);
    lw_mission_clamp(imported->mission);
    sum_up(imported, cell);
    return g_steal_pointer(&imported);
}

void lw_imported_free(LwImported *imported)
{
    if (!imported)
        return;
    lw_mission_free(imported->mission);
    g_ptr_array_unref(imported->taken);
    g_ptr_array_unref(imported->left_out);
    g_free(imported);
}

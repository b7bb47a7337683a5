#include "mission/file.h"
#include "mission/names.h"
#include "mission/number.h"
#include "tiled.h"

#include <glib/gi18n.h>

static const struct {
    const char *label;
    float cell_size;
} formats[] = {
    [LW_IMPORT_TILED] = {N_("Tiled map"), 1},
    [LW_IMPORT_XSB] = {N_("Sokoban text"), 2.5f},
    [LW_IMPORT_NUMBER_GRID] = {N_("Number grid"), 2.5f},
    [LW_IMPORT_STREET_MAP] = {N_("Street grid"), 2},
};

bool lw_import_fail(const LwImport *import, int line, LwError code, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (line > 0)
        g_set_error(error, LW_ERROR, (int)code, "%s:%d: %s", import->name, line, cause);
    else
        g_set_error(error, LW_ERROR, (int)code, "%s: %s", import->name, cause);
    return false;
}

LwGrid *lw_import_add_grid(LwImport *import, gint64 columns, gint64 rows, int line, GError **error)
{
    if (columns > LW_MAX_GRID_SIDE || rows > LW_MAX_GRID_SIDE) {
        lw_import_fail(import, line, LW_ERROR_LIMIT, error,
                       _("the level is past the limit of %d cells a side"), LW_MAX_GRID_SIDE);
        return NULL;
    }
    import->cells += columns * rows;
    if (import->cells > LW_MAX_GRID_CELLS || import->grids->len == LW_MAX_IMPORT_LEVELS) {
        lw_import_fail(import, line, LW_ERROR_LIMIT, error,
                       _("the file is past the limit of %d levels or %d cells"), LW_MAX_IMPORT_LEVELS,
                       LW_MAX_GRID_CELLS);
        return NULL;
    }
    LwGrid *grid = lw_grid_new((int)columns, (int)rows);
    g_ptr_array_add(import->grids, grid);
    return grid;
}

bool lw_import_next_line(const char **text, const char *end, GString *line)
{
    if (*text == end)
        return false;
    const char *stop = *text;
    while (stop < end && *stop != '\n' && *stop != '\r')
        stop++;
    g_string_append_len(g_string_truncate(line, 0), *text, stop - *text);
    while (line->len > 0 && g_ascii_isspace(line->str[line->len - 1]))
        g_string_truncate(line, line->len - 1);
    stop += stop + 1 < end && stop[0] == '\r' && stop[1] == '\n';
    *text = stop + (stop < end);
    return true;
}

static bool read_json(LwImport *import, const char *text, gsize length, GError **error)
{
    g_autoptr(LwJson) json = lw_json_parse(text, length, import->name, error);
    if (!json)
        return false;
    if (g_str_has_prefix(lw_tiled_text(json->root, "format"), "leeward-"))
        return lw_import_fail(import, 0, LW_ERROR_OTHER_FORMAT, error,
                              _("this is one of Leeward's own files, which needs no import"));
    if (!lw_tiled_is_map(json->root)) {
        import->format = LW_IMPORT_NUMBER_GRID;
        return lw_number_grid_read(import, json, error);
    }
    import->format = LW_IMPORT_TILED;
    import->json = g_steal_pointer(&json);
    return lw_tiled_read(import, error);
}

static bool read_any(LwImport *import, const char *text, gsize length, GError **error)
{
    if (!lw_text_check(&text, &length, import->name, error))
        return false;
    const char *first = text, *end = text + length;
    while (first < end && g_ascii_isspace(*first))
        first++;
    g_autofree char *start = g_strndup(first, (gsize)MIN(end - first, 5));
    while (end > first && g_ascii_isspace(end[-1]))
        end--;
    /* Sokoban collections may open with a title in brackets, or with a comment. */
    if (start[0] == '{' || (start[0] == '/' && strchr("}]", end[-1])) ||
        (start[0] == '[' && !g_ascii_isalpha(start[1])))
        return read_json(import, text, length, error);
    if (g_str_has_prefix(start, "<?xml") || g_str_has_prefix(start, "<map"))
        return lw_import_fail(import, 0, LW_ERROR_OTHER_FORMAT, error,
                              _("XML cannot be imported; in Tiled, use File > Export As and choose JSON"));
    import->format = g_ascii_strcasecmp(start, "type ") == 0 ? LW_IMPORT_STREET_MAP : LW_IMPORT_XSB;
    return (import->format == LW_IMPORT_XSB ? lw_xsb_read : lw_street_map_read)(import, text, end, error);
}

static void layer_clear(void *layer)
{
    g_free(((LwTiledLayer *)layer)->choice.name);
}

LwImport *lw_import_parse(const char *text, gsize length, const char *name, GError **error)
{
    g_autoptr(LwImport) import = g_new0(LwImport, 1);
    import->name = g_strdup(name);
    import->stem = g_path_get_basename(name);
    char *dot = strrchr(import->stem, '.');
    if (dot && dot != import->stem)
        *dot = '\0';
    import->grids = g_ptr_array_new_with_free_func((GDestroyNotify)lw_grid_free);
    import->layers = g_array_new(false, false, sizeof(LwTiledLayer));
    g_array_set_clear_func(import->layers, layer_clear);
    if (!read_any(import, length > 0 ? text : "", length, error))
        return NULL;
    if (!import->json && import->grids->len == 0) {
        lw_import_fail(
            import, 0, LW_ERROR_OTHER_FORMAT, error,
            _("no level was found; expected a Tiled JSON map, Sokoban text, a JSON number grid or a "
              "street grid"));
        return NULL;
    }
    for (guint i = 0; i < import->grids->len; i++) {
        LwGrid *grid = import->grids->pdata[i];
        /* A bare number says little once the level has left its file. */
        if (grid->name && grid->name[strspn(grid->name, "0123456789")])
            continue;
        g_autofree char *number =
            grid->name && *grid->name ? g_strdup(grid->name) : g_strdup_printf("%u", i + 1);
        g_free(grid->name);
        grid->name =
            import->grids->len > 1 ? g_strjoin(" ", import->stem, number, NULL) : g_strdup(import->stem);
    }
    return g_steal_pointer(&import);
}

LwImport *lw_import_open(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = lw_file_read(path, error);
    g_autofree char *name = g_filename_display_name(path);
    return bytes ? lw_import_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name, error)
                 : NULL;
}

void lw_import_free(LwImport *import)
{
    if (!import)
        return;
    g_free(import->name);
    g_free(import->stem);
    g_ptr_array_unref(import->grids);
    g_array_unref(import->layers);
    lw_json_free(import->json);
    g_free(import);
}

LwImportFormat lw_import_get_format(const LwImport *import)
{
    return import->format;
}

const char *lw_import_format_label(LwImportFormat format)
{
    return _(formats[format].label);
}

float lw_import_get_default_cell_size(const LwImport *import)
{
    return formats[import->format].cell_size;
}

int lw_import_count_levels(const LwImport *import)
{
    return import->json ? 1 : (int)import->grids->len;
}

const LwGrid *lw_import_get_grid(const LwImport *import, int level)
{
    return import->json ? NULL : import->grids->pdata[level];
}

const char *lw_import_get_level_name(const LwImport *import, int level)
{
    return import->json ? import->stem : lw_import_get_grid(import, level)->name;
}

int lw_import_count_layers(const LwImport *import)
{
    return (int)import->layers->len;
}

LwImportLayer *lw_import_get_layer(LwImport *import, int index)
{
    return &g_array_index(import->layers, LwTiledLayer, index).choice;
}

bool lw_import_choose_layer(LwImport *import, const char *name, LwLayerRole role, GError **error)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    g_autofree char *wanted = g_strconcat("/", folded, "/", NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    bool found = false;
    for (int i = 0; i < lw_import_count_layers(import); i++) {
        LwImportLayer *layer = lw_import_get_layer(import, i);
        g_autofree char *folded_path = g_utf8_casefold(layer->name, -1);
        g_autofree char *path = g_strconcat("/", folded_path, "/", NULL);
        if (strstr(path, wanted)) {
            layer->role = role;
            found = true;
        }
        g_string_append_printf(names, "%s\"%s\"", i > 0 ? ", " : "", layer->name);
    }
    if (found)
        return true;
    if (names->len == 0)
        return lw_import_fail(import, 0, LW_ERROR_INVALID, error, _("the file has no layers to choose from"));
    return lw_import_fail(import, 0, LW_ERROR_INVALID, error,
                          _("there is no layer \"%s\"; the layers are %s"), name, names->str);
}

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
    if (import->json ? !lw_tiled_convert(imported, import, lw_float_decimal(cell), error)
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

/* Opening a file: telling its format, and listing its levels and layers. */
#include "base/file.h"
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

bool lw_import_is_stopped(const LwImport *import, GError **error)
{
    return g_cancellable_set_error_if_cancelled(import->cancellable, error);
}

static bool read_json(LwImport *import, const char *text, gsize length, GError **error)
{
    g_autoptr(LwJson) json = lw_json_parse(text, length, import->name, error);
    if (!json || lw_import_is_stopped(import, error))
        return false;
    if (g_str_has_prefix(lw_tiled_text(json->root, "format"), "leeward-") ||
        (lw_json_get(json->root, "arena") && lw_json_get(json->root, "port")))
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

static bool opens_with(const char *text, const char *pattern)
{
    g_autofree char *opening = g_strndup(text, 200);
    return g_regex_match_simple(pattern, opening, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_ANCHORED, 0);
}

/* `text` ends in a NUL. */
static bool read_any(LwImport *import, const char *text, gsize length, GError **error)
{
    if (!lw_text_check(&text, &length, import->name, error))
        return false;
    const char *first = text, *end = text + length;
    while (first < end && g_ascii_isspace(*first))
        first++;
    while (end > first && g_ascii_isspace(end[-1]))
        end--;
    if (first == end)
        return lw_import_fail(import, 0, LW_ERROR_SYNTAX, error, _("the file is empty"));
    /* Sokoban collections may open with a title in brackets, or with a comment. */
    if (opens_with(first, "\\{|\\[\\s*([][{/\"]|$)|```\\w*\\s*[[{]") ||
        (*first == '/' && strchr("}]", end[-1])))
        return read_json(import, text, length, error);
    if (opens_with(first, "<\\?xml|<map"))
        return lw_import_fail(import, 0, LW_ERROR_OTHER_FORMAT, error,
                              _("XML cannot be imported; in Tiled, use File > Export As and choose JSON"));
    bool streets = opens_with(first, "type\\s+octile|(type\\s+\\S+\\s+)?(height|width)\\s+\\d");
    import->format = streets ? LW_IMPORT_STREET_MAP : LW_IMPORT_XSB;
    return (streets ? lw_street_map_read : lw_xsb_read)(import, text, end, error);
}

static void layer_clear(void *layer)
{
    g_free(((LwTiledLayer *)layer)->choice.name);
}

static void name_levels(const LwImport *import)
{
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
}

LwImport *lw_import_open(const char *path, GCancellable *cancellable, GError **error)
{
    g_autoptr(GBytes) bytes = lw_file_read(path, error);
    if (!bytes)
        return NULL;
    g_autoptr(LwImport) import = g_new0(LwImport, 1);
    import->name = g_filename_display_name(path);
    import->stem = g_filename_display_basename(path);
    char *dot = strrchr(import->stem, '.');
    if (dot && dot != import->stem)
        *dot = '\0';
    import->grids = g_ptr_array_new_with_free_func((GDestroyNotify)lw_grid_free);
    import->layers = g_array_new(false, false, sizeof(LwTiledLayer));
    g_array_set_clear_func(import->layers, layer_clear);
    import->cancellable = cancellable;
    if (!read_any(import, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
        return NULL;
    import->cancellable = NULL;
    if (!import->json && import->grids->len == 0) {
        lw_import_fail(
            import, 0, LW_ERROR_OTHER_FORMAT, error,
            _("no level was found; expected a Tiled JSON map, Sokoban text, a JSON number grid or a "
              "street grid"));
        return NULL;
    }
    name_levels(import);
    return g_steal_pointer(&import);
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

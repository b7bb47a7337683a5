#include "import.h"

#include "base/file.h"
#include "base/number.h"
#include "formats.h"
#include "grid/stages.h"
#include "ldtk/ldtk.h"
#include "tiled/tiled.h"

#include <glib/gi18n.h>

struct LwImport {
    LwImportFormat format;
    char *name; /* of the file, for messages */
    GPtrArray *level_names;
    GArray *layers; /* of LwImportLayer */
    LwTree *tree;   /* that `tiled` or `ldtk` borrows from */
    /* One of these holds the levels. */
    LwTiledMap *tiled;
    LwLdtkProject *ldtk;
    GPtrArray *grids; /* of LwGrid */
};

static const struct {
    const char *label;
    float cell_size;
} formats[] = {
    [LW_IMPORT_TILED] = {N_("Tiled map"), 1},
    [LW_IMPORT_LDTK] = {N_("LDtk project"), 1},
    [LW_IMPORT_SOKOBAN_TEXT] = {N_("Sokoban text"), 2.5f},
    [LW_IMPORT_SOKOBAN_XML] = {N_("Sokoban XML"), 2.5f},
    [LW_IMPORT_NUMBER_GRID] = {N_("Number grid"), 2.5f},
    [LW_IMPORT_STREET_MAP] = {N_("Street grid"), 2},
};

static G_GNUC_PRINTF(4, 5) bool fail(const LwImport *import, LwError code, GError **error, const char *format,
                                     ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, LW_ERROR, (int)code, "%s: %s", import->name, cause);
    return false;
}

static bool read_stages(LwImport *import, GBytes *bytes, GCancellable *cancellable, GError **error)
{
    import->grids = g_ptr_array_new_with_free_func((GDestroyNotify)lw_grid_free);
    LwStages stages = {.file_name = import->name, .cancellable = cancellable, .grids = import->grids};
    g_autoptr(LwTree) tree = g_steal_pointer(&import->tree);
    if (tree)
        return tree->xml ? lw_slc_read(&stages, tree->xml->root, error)
                         : lw_number_grid_read(&stages, tree->json, error);
    gsize length;
    const char *text = g_bytes_get_data(bytes, &length);
    return lw_text_check(&text, &length, import->name, error) &&
           (import->format == LW_IMPORT_STREET_MAP ? lw_street_map_read : lw_sok_read)(&stages, text,
                                                                                       text + length, error);
}

static bool read_levels(LwImport *import, GBytes *bytes, GCancellable *cancellable, GError **error)
{
    if (import->format == LW_IMPORT_TILED) {
        g_ptr_array_add(import->level_names, NULL);
        import->tiled = lw_tiled_read(import->tree, import->layers, cancellable, error);
        return import->tiled != NULL;
    }
    if (import->format == LW_IMPORT_LDTK) {
        import->ldtk = lw_ldtk_read(import->tree, import->level_names, import->layers, cancellable, error);
        return import->ldtk != NULL;
    }
    if (!read_stages(import, bytes, cancellable, error))
        return false;
    for (guint i = 0; i < import->grids->len; i++)
        g_ptr_array_add(import->level_names, g_strdup(((LwGrid *)import->grids->pdata[i])->name));
    return import->grids->len > 0 || fail(import, LW_ERROR_OTHER_FORMAT, error,
                                          _("no level was found; expected a Tiled map, an LDtk project, "
                                            "Sokoban levels, a JSON number grid or a street grid"));
}

/* A bare number says little once the level has left its file. */
static void name_the_nameless(GPtrArray *names, const char *path)
{
    g_autofree char *stem = g_filename_display_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    for (guint i = 0; i < names->len; i++) {
        char *name = names->pdata[i];
        if (name && name[strspn(name, "0123456789")])
            continue;
        g_autofree char *number = name && *name ? g_strdup(name) : g_strdup_printf("%u", i + 1);
        g_free(name);
        names->pdata[i] = names->len > 1 ? g_strjoin(" ", stem, number, NULL) : g_strdup(stem);
    }
}

static void layer_clear(void *layer)
{
    g_free(((LwImportLayer *)layer)->name);
}

LwImport *lw_import_open(const char *path, GCancellable *cancellable, GError **error)
{
    g_autoptr(GBytes) bytes = lw_file_read(path, error);
    if (!bytes)
        return NULL;
    g_autoptr(LwImport) import = g_new0(LwImport, 1);
    import->name = g_filename_display_name(path);
    import->level_names = g_ptr_array_new_with_free_func(g_free);
    import->layers = g_array_new(false, false, sizeof(LwImportLayer));
    g_array_set_clear_func(import->layers, layer_clear);
    if (!lw_import_identify(bytes, path, &import->format, &import->tree, error) ||
        !read_levels(import, bytes, cancellable, error))
        return NULL;
    name_the_nameless(import->level_names, path);
    return g_steal_pointer(&import);
}

void lw_import_free(LwImport *import)
{
    if (!import)
        return;
    lw_tiled_free(import->tiled);
    lw_ldtk_free(import->ldtk);
    g_clear_pointer(&import->grids, g_ptr_array_unref);
    lw_tree_free(import->tree);
    g_array_unref(import->layers);
    g_ptr_array_unref(import->level_names);
    g_free(import->name);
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
    return (int)import->level_names->len;
}

const char *lw_import_get_level_name(const LwImport *import, int level)
{
    return import->level_names->pdata[level];
}

const LwGrid *lw_import_get_grid(const LwImport *import, int level)
{
    return import->grids ? import->grids->pdata[level] : NULL;
}

int lw_import_count_layers(const LwImport *import)
{
    return (int)import->layers->len;
}

LwImportLayer *lw_import_get_layer(LwImport *import, int index)
{
    return &g_array_index(import->layers, LwImportLayer, index);
}

char *lw_import_layer_dup_summary(const LwImportLayer *layer)
{
    static const char *const labels[] = {[LW_HOLDS_TILES] = N_("Tiles"),
                                         [LW_HOLDS_OBJECTS] = N_("Entities"),
                                         [LW_HOLDS_IMAGE] = N_("An image"),
                                         [LW_HOLDS_CELLS] = N_("An IntGrid value")};
    if (layer->content == LW_HOLDS_OBJECTS && layer->object_count >= 0)
        return g_strdup_printf(ngettext("%d object", "%d objects", layer->object_count), layer->object_count);
    return g_strdup(_(labels[layer->content]));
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
        return fail(import, LW_ERROR_INVALID, error, _("the file has no layers to choose from"));
    return fail(import, LW_ERROR_INVALID, error, _("there is no layer \"%s\"; the layers are %s"), name,
                names->str);
}

LwImported *lw_import_convert(const LwImport *import, const LwImportOptions *options, GError **error)
{
    int level = options->level, levels = lw_import_count_levels(import);
    if (level < 0 || level >= levels) {
        fail(import, LW_ERROR_INVALID, error, _("there is no level %d; the last is level %d"), level + 1,
             levels);
        return NULL;
    }
    float cell = options->cell_size == 0 ? lw_import_get_default_cell_size(import) : options->cell_size;
    if (!(cell >= 0.01f && cell <= LW_MAX_ARENA)) {
        fail(import, LW_ERROR_INVALID, error, _("the cell size must be from 0.01 to %d"), LW_MAX_ARENA);
        return NULL;
    }

    LwConversion conversion;
    lw_conversion_begin(&conversion, import->name, lw_import_get_level_name(import, level),
                        options->cancellable);
    if (import->tiled)
        lw_tiled_convert(import->tiled, import->layers, lw_float_decimal(cell), &conversion);
    else if (import->ldtk)
        lw_ldtk_convert(import->ldtk, level, import->layers, lw_float_decimal(cell), &conversion);
    else
        lw_stage_convert(import->grids->pdata[level], lw_float_decimal(cell), &conversion);
    if (levels > 1)
        lw_note_left_out(&conversion, _("The file's other levels: this is level %d of %d."), level + 1,
                         levels);
    return lw_conversion_finish(&conversion, cell, error);
}

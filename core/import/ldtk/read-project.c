/* A project's levels, and the layers and IntGrid values that there are to choose among. */
#include "import/common/classes.h"
#include "project.h"

#include <glib/gi18n.h>

typedef struct {
    LwLdtkProject *project;
    GArray *choices;
    GHashTable *defined; /* the names of the layers that the project defines */
    GArray *unnamed;     /* of guint: the choices that are IntGrid values with no name */
} Reader;

char *lw_ldtk_dup_key(const char *layer, int value)
{
    return g_strdup_printf("%d %s", value, layer);
}

LwLdtkLayerType lw_ldtk_read_layer_type(LwNode layer)
{
    static const char *const types[] = {"IntGrid", "Entities", "Tiles", "AutoLayer", NULL};
    return (LwLdtkLayerType)lw_node_word(layer, "__type", types);
}

const cJSON *lw_ldtk_read_cells(LwNode layer, int *columns, int *rows)
{
    if (!lw_node_has(layer, "intGridCsv") && lw_node_has(layer, "intGrid"))
        lw_node_fail(layer, NULL, LW_ERROR_INVALID,
                     _("this is from before LDtk 0.8; open the project in LDtk and save it again"));
    *columns = lw_node_int(lw_node_require(layer, "__cWid"), "__cWid", 0, LW_MAX_GRID_SIDE, 0);
    *rows = lw_node_int(lw_node_require(layer, "__cHei"), "__cHei", 0, LW_MAX_GRID_SIDE, 0);
    const cJSON *cells = lw_json_get(lw_node_require(layer, "intGridCsv").json, "intGridCsv");
    if (!cJSON_IsArray(cells) || cJSON_GetArraySize(cells) != *columns * *rows)
        lw_node_fail(layer, "intGridCsv", LW_ERROR_INVALID, _("expected %d by %d tiles"), *columns, *rows);
    int value;
    for (const cJSON *cell = cells ? cells->child : NULL; cell && lw_node_exists(layer); cell = cell->next)
        lw_json_read_int(layer.tree->json, cell, 0, G_MAXINT, &value, &layer.reading->error);
    return lw_node_exists(layer) ? cells : NULL;
}

/* Unless it is there already. `value` is 0 for a layer that is no IntGrid. */
static void add_choice(Reader *reader, LwNode node, const char *layer, LwLayerContent content, int value,
                       const char *value_name, const char *group_name)
{
    g_autofree char *key = lw_ldtk_dup_key(layer, value);
    if (g_hash_table_contains(reader->project->choices, key))
        return;
    if (reader->choices->len == LW_MAX_IMPORT_LAYERS) {
        lw_node_fail(node, NULL, LW_ERROR_LIMIT, _("the map is past the limit of %d layers"),
                     LW_MAX_IMPORT_LAYERS);
        return;
    }
    g_hash_table_insert(reader->project->choices, g_steal_pointer(&key),
                        GUINT_TO_POINTER(reader->choices->len));
    LwKind own =
        lw_kind_named(value_name) != LW_KIND_COUNT ? lw_kind_named(value_name) : lw_kind_named(group_name);
    LwKind kind = own != LW_KIND_COUNT ? own : lw_kind_named(layer);
    if (value > 0 && !*value_name && kind == LW_KIND_COUNT)
        g_array_append_val(reader->unnamed, reader->choices->len);
    g_autofree char *name = value == 0    ? g_strdup(layer)
                            : *value_name ? g_strdup_printf("%s/%s", layer, value_name)
                                          : g_strdup_printf("%s/%d", layer, value);
    LwImportLayer choice = {lw_name_dup(name), content, -1, lw_role_of_kind(kind, LW_LAYER_BY_CLASS)};
    g_array_append_val(reader->choices, choice);
    kind = choice.role != LW_LAYER_BY_CLASS && own != LW_KIND_BRIDGE ? LW_KIND_COUNT : kind;
    g_array_append_val(reader->project->kinds, kind);
}

static void add_layer(Reader *reader, LwNode node, const char *name, LwLdtkLayerType type)
{
    add_choice(reader, node, name, type == LW_LDTK_ENTITIES ? LW_HOLDS_OBJECTS : LW_HOLDS_TILES, 0, "", "");
}

static void read_definition(Reader *reader, LwNode layer)
{
    const char *name = lw_node_text(layer, "identifier");
    LwLdtkLayerType type = lw_ldtk_read_layer_type(layer);
    g_hash_table_add(reader->defined, (char *)name);
    if (type != LW_LDTK_INT_GRID) {
        add_layer(reader, layer, name, type);
        return;
    }
    g_autoptr(GHashTable) groups = g_hash_table_new(NULL, NULL);
    for (LwNode group = lw_node_first(layer, "intGridValuesGroups", NULL); lw_node_exists(group);
         group = lw_node_next(group, NULL))
        g_hash_table_insert(groups, GINT_TO_POINTER(lw_node_int(group, "uid", 0, G_MAXINT, 0)),
                            (char *)lw_node_text(group, "identifier"));
    int place = 1;
    for (LwNode value = lw_node_first(layer, "intGridValues", NULL); lw_node_exists(value);
         value = lw_node_next(value, NULL)) {
        const char *group =
            g_hash_table_lookup(groups, GINT_TO_POINTER(lw_node_int(value, "groupUid", 0, G_MAXINT, 0)));
        add_choice(reader, value, name, LW_HOLDS_CELLS, lw_node_int(value, "value", 1, G_MAXINT, place++),
                   lw_node_text(value, "identifier"), group ? group : "");
    }
}

/* Adds whatever a level uses that the definitions lack. */
static void read_instances(Reader *reader, LwNode level)
{
    for (LwNode layer = lw_node_first(level, "layerInstances", NULL); lw_node_exists(layer);
         layer = lw_node_next(layer, NULL)) {
        const char *name = lw_node_text(layer, "__identifier");
        LwLdtkLayerType type = lw_ldtk_read_layer_type(lw_node_require(layer, "__type"));
        if (reader->project->grid_size == 0)
            reader->project->grid_size = lw_node_int(layer, "__gridSize", 1, LW_LDTK_MAX_PIXELS, 0);
        if (type != LW_LDTK_INT_GRID) {
            add_layer(reader, layer, name, type);
            continue;
        }
        /* Its values' names are not known, so they get no choice, and converting them makes a draft. */
        if (g_hash_table_size(reader->defined) > 0 && !g_hash_table_contains(reader->defined, name))
            continue;
        int columns, rows;
        const cJSON *cells = lw_ldtk_read_cells(layer, &columns, &rows);
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        for (const cJSON *cell = cells ? cells->child : NULL; cell && lw_node_exists(layer);
             cell = cell->next)
            if (cell->valuedouble > 0 && g_hash_table_add(seen, GINT_TO_POINTER((int)cell->valuedouble)))
                add_choice(reader, layer, name, LW_HOLDS_CELLS, (int)cell->valuedouble, "", "");
    }
}

static void add_level(Reader *reader, LwNode level, const char *world, GPtrArray *names)
{
    if (names->len == LW_MAX_IMPORT_LEVELS)
        lw_node_fail(level, NULL, LW_ERROR_LIMIT, _("the file is past the limit of %d levels or %d cells"),
                     LW_MAX_IMPORT_LEVELS, LW_MAX_GRID_CELLS);
    g_autofree char *name = g_strconcat(world, *world ? "/" : "", lw_node_text(level, "identifier"), NULL);
    g_ptr_array_add(names, lw_name_dup(name));
    g_array_append_val(reader->project->levels, level);
    read_instances(reader, level);
}

static void add_levels(Reader *reader, LwNode holder, const char *world, GPtrArray *names)
{
    for (LwNode level = lw_node_first(holder, "levels", NULL); lw_node_exists(level);
         level = lw_node_next(level, NULL))
        add_level(reader, level, world, names);
}

/* LDtk keeps a project's level files in a folder beside it, of the same name. */
static LwNode open_project_of(Reader *reader, LwNode level)
{
    g_autofree char *folder = g_path_get_basename(level.tree->folder);
    g_autofree char *reference = g_strconcat("../", folder, ".ldtk", NULL);
    return lw_linked_files_open(reader->project->files, level, reference);
}

/* In a project that names nothing as a wall, a value with no name can hardly be anything else. */
static void choose_unnamed_values(const Reader *reader)
{
    for (guint i = 0; i < reader->choices->len; i++) {
        const LwImportLayer *choice = &g_array_index(reader->choices, LwImportLayer, i);
        if (choice->content == LW_HOLDS_CELLS && choice->role == LW_LAYER_BUILDINGS)
            return;
    }
    for (guint i = 0; i < reader->unnamed->len; i++)
        g_array_index(reader->choices, LwImportLayer, g_array_index(reader->unnamed, guint, i)).role =
            LW_LAYER_BUILDINGS;
}

LwLdtkProject *lw_ldtk_read(const LwTree *tree, GPtrArray *names, GArray *layers, GCancellable *cancellable,
                            GError **error)
{
    g_autoptr(LwLdtkProject) project = g_new0(LwLdtkProject, 1);
    project->levels = g_array_new(false, false, sizeof(LwNode));
    project->choices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    project->kinds = g_array_new(false, false, sizeof(LwKind));
    project->files = lw_linked_files_new();
    g_autoptr(GArray) unnamed = g_array_new(false, false, sizeof(guint));
    g_autoptr(GHashTable) defined = g_hash_table_new(g_str_hash, g_str_equal);
    Reader reader = {project, layers, defined, unnamed};
    LwReading reading = {.cancellable = cancellable};

    LwNode root = lw_tree_get_root(tree, &reading);
    bool is_level = lw_node_has(root, "layerInstances");
    LwNode settings = is_level ? open_project_of(&reader, root) : root;
    project->grid_size = lw_node_int(settings, "defaultGridSize", 1, LW_LDTK_MAX_PIXELS, 0);
    for (LwNode layer = lw_node_first(lw_node_child(settings, "defs"), "layers", NULL); lw_node_exists(layer);
         layer = lw_node_next(layer, NULL))
        read_definition(&reader, layer);
    if (is_level)
        add_level(&reader, root, "", names);
    add_levels(&reader, root, "", names);
    bool many_worlds = cJSON_GetArraySize(lw_json_get(root.json, "worlds")) > 1;
    for (LwNode world = lw_node_first(root, "worlds", NULL); lw_node_exists(world);
         world = lw_node_next(world, NULL))
        add_levels(&reader, world, many_worlds ? lw_node_text(world, "identifier") : "", names);
    if (names->len == 0)
        lw_node_fail(root, NULL, LW_ERROR_INVALID, _("the LDtk project has no level"));
    choose_unnamed_values(&reader);
    return lw_reading_finish(&reading, error) ? g_steal_pointer(&project) : NULL;
}

void lw_ldtk_free(LwLdtkProject *project)
{
    if (!project)
        return;
    g_array_unref(project->levels);
    g_hash_table_unref(project->choices);
    g_array_unref(project->kinds);
    lw_linked_files_free(project->files);
    g_free(project);
}

/* A map as a whole, its layers, and the files that it refers to. */
#include "import/common/classes.h"
#include "import/common/properties.h"
#include "reader.h"

#include <glib/gi18n.h>

GArray *lw_tiled_new_array(LwTiledReader *reader, guint item_size)
{
    GArray *array = g_array_new(false, false, item_size);
    g_ptr_array_add(reader->map->arrays, array);
    return array;
}

double lw_tiled_read_pixels(LwNode node, const char *key, double usual)
{
    return lw_node_number(node, key, -LW_TILED_MAX_PIXELS, LW_TILED_MAX_PIXELS, usual);
}

const char *lw_tiled_read_class(LwNode node)
{
    const char *name = lw_node_text(node, "class");
    return *name ? name : lw_node_text(node, "type");
}

void lw_tiled_count_object(LwTiledReader *reader, LwNode node)
{
    if (++reader->object_count > LW_MAX_IMPORT_OBJECTS)
        lw_node_fail(node, NULL, LW_ERROR_LIMIT, _("the map is past the limit of %d objects and tiles"),
                     LW_MAX_IMPORT_OBJECTS);
}

static bool holds(LwNode root, LwTiledFileKind kind)
{
    if (root.xml)
        return g_str_equal(root.xml->name, kind == LW_TILED_TEMPLATE_FILE ? "template" : "tileset");
    if (lw_node_has(root, "object") || lw_node_has(root, "layers"))
        return kind == LW_TILED_TEMPLATE_FILE && lw_node_has(root, "object");
    return kind == LW_TILED_TILESET_FILE &&
           (lw_node_has(root, "tilewidth") || lw_node_has(root, "tiles") || lw_node_has(root, "source"));
}

const void *lw_tiled_read_linked(LwTiledReader *reader, LwNode from, const char *reference,
                                 LwTiledFileKind kind)
{
    LwNode root = lw_linked_files_open(reader->map->files, from, reference);
    if (!lw_node_exists(root))
        return NULL;
    if (!holds(root, kind)) {
        lw_node_fail(from, NULL, LW_ERROR_INVALID,
                     kind == LW_TILED_TEMPLATE_FILE ? _("\"%s\" is not a Tiled template")
                                                    : _("\"%s\" is not a Tiled tileset"),
                     reference);
        return NULL;
    }
    void *known = NULL;
    if (g_hash_table_lookup_extended(reader->read_files, root.tree, NULL, &known)) {
        if (!known)
            lw_node_fail(from, NULL, LW_ERROR_INVALID,
                         _("\"%s\" leads back here: the files refer to each other in a circle"), reference);
        return known;
    }
    g_hash_table_insert(reader->read_files, (void *)root.tree, NULL);
    const void *read = kind == LW_TILED_TEMPLATE_FILE ? (const void *)lw_tiled_read_template(reader, root)
                                                      : lw_tiled_read_tileset(reader, root);
    g_hash_table_insert(reader->read_files, (void *)root.tree, (void *)read);
    return read;
}

/* What a layer has from the groups that it is in. */
typedef struct {
    LwTiledLayer layer;
    const char *name; /* NULL for the map itself */
    LwLayerRole role;
} Parent;

enum { GROUP = LW_HOLDS_IMAGE + 1, NO_LAYER };

static int read_layer_type(LwNode node)
{
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
    if (!node.xml)
        return lw_node_word(lw_node_require(node, "type"), "type", types);
    for (int type = 0; types[type]; type++)
        if (g_str_equal(node.xml->name, type == LW_HOLDS_TILES ? "layer" : types[type]))
            return type;
    return NO_LAYER;
}

static const GArray *inherit_properties(LwTiledReader *reader, LwNode node, const GArray *groups,
                                        const GArray *own)
{
    if (!own || !groups || !lw_tiled_count_properties(reader, node, groups->len + own->len))
        return own ? own : groups;
    GArray *all =
        g_array_append_vals(lw_tiled_new_array(reader, sizeof(LwProperty)), groups->data, groups->len);
    return g_array_append_vals(all, own->data, own->len);
}

static Parent read_layer(LwTiledReader *reader, LwNode node, const Parent *parent)
{
    const LwTiledMap *map = reader->map;
    Parent own = *parent;
    /* Old versions could move a layer by whole tiles. */
    own.layer.x +=
        lw_tiled_read_pixels(node, "offsetx", 0) + lw_tiled_read_pixels(node, "x", 0) * map->tile_width;
    own.layer.y +=
        lw_tiled_read_pixels(node, "offsety", 0) + lw_tiled_read_pixels(node, "y", 0) * map->tile_height;
    own.layer.node = node;
    const GArray *properties = lw_tiled_read_all_properties(reader, node);
    own.layer.properties = inherit_properties(reader, node, parent->layer.properties, properties);

    LwKind kind = lw_kind_named(lw_node_text(node, "class"));
    if (kind == LW_KIND_COUNT)
        kind = lw_kind_named(lw_node_text(node, "name"));
    if (kind != LW_KIND_COUNT) {
        own.role = lw_role_of_kind(kind, LW_LAYER_BY_CLASS);
        own.layer.named_kind = lw_kind_is_wall(kind) ? LW_KIND_COUNT : kind;
    }
    LwSolidity solidity = lw_solidity_read(properties);
    if (solidity.is_stated || solidity.hint)
        own.layer.wall_hint = solidity.hint;
    if (solidity.is_stated && !solidity.is_solid)
        own.role = LW_LAYER_BY_CLASS;
    else if (solidity.is_solid && own.role == LW_LAYER_BY_CLASS)
        own.role = LW_LAYER_BUILDINGS;
    return own;
}

static void read_layers(LwTiledReader *reader, LwNode holder, const Parent *parent, GArray *choices)
{
    for (LwNode node = lw_node_first(holder, "layers", NULL); lw_node_exists(node);
         node = lw_node_next(node, NULL)) {
        int type = read_layer_type(node);
        if (type == NO_LAYER)
            continue;
        Parent own = read_layer(reader, node, parent);
        const char *own_name = lw_node_text(node, "name");
        g_autofree char *path =
            parent->name ? g_strjoin("/", parent->name, own_name, NULL) : g_strdup(own_name);
        g_autofree char *name = lw_name_dup(path);
        own.name = name;
        if (type == GROUP) {
            lw_tiled_count_object(reader, node);
            read_layers(reader, node, &own, choices);
            continue;
        }
        if (choices->len == LW_MAX_IMPORT_LAYERS)
            lw_node_fail(node, NULL, LW_ERROR_LIMIT, _("the map is past the limit of %d layers"),
                         LW_MAX_IMPORT_LAYERS);
        own.layer.objects =
            type == LW_HOLDS_OBJECTS ? lw_tiled_read_objects(reader, node, reader->map->ranges) : NULL;
        LwImportLayer choice = {g_steal_pointer(&name), (LwLayerContent)type,
                                own.layer.objects ? (int)own.layer.objects->len : 0, own.role};
        g_array_append_val(choices, choice);
        g_array_append_val(reader->map->layers, own.layer);
    }
}

static int read_size(LwNode root, const char *key)
{
    return lw_node_int(lw_node_require(root, key), key, 1, LW_TILED_MAX_PIXELS, 1);
}

static int by_first(const void *a, const void *b)
{
    guint32 first = ((const LwTileRange *)a)->first, second = ((const LwTileRange *)b)->first;
    return (first > second) - (first < second);
}

static void read_map(LwTiledReader *reader, LwNode root, GArray *choices)
{
    LwTiledMap *map = reader->map;
    const char *orientation = lw_node_text(root, "orientation");
    if (*orientation && !lw_json_key_matches(orientation, "orthogonal"))
        lw_node_fail(root, "orientation", LW_ERROR_INVALID,
                     _("the map is %s, and only an orthogonal map can be imported"), orientation);
    map->is_infinite = lw_node_flag(root, "infinite");
    map->tile_width = read_size(root, "tilewidth");
    map->tile_height = read_size(root, "tileheight");
    if (!map->is_infinite) {
        map->columns = read_size(root, "width");
        map->rows = read_size(root, "height");
    }
    lw_tiled_read_project(reader, root);
    map->properties = lw_tiled_read_all_properties(reader, root);
    for (LwNode node = lw_node_first(root, "tilesets", "tileset"); lw_node_exists(node);
         node = lw_node_next(node, "tileset"))
        lw_tiled_read_range(reader, node, map->ranges);
    g_array_sort(map->ranges, by_first);
    read_layers(reader, root, &(Parent){.layer.named_kind = LW_KIND_COUNT}, choices);
}

LwTiledMap *lw_tiled_read(const LwTree *tree, GArray *layers, GCancellable *cancellable, GError **error)
{
    g_autoptr(LwTiledMap) map = g_new0(LwTiledMap, 1);
    map->arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    map->blocks = g_ptr_array_new_with_free_func(g_free);
    map->tables = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    map->files = lw_linked_files_new();
    map->class_defaults = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) read_files = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) classes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    LwTiledReader reader = {.map = map, .read_files = read_files, .classes = classes};
    map->ranges = lw_tiled_new_array(&reader, sizeof(LwTileRange));
    map->layers = lw_tiled_new_array(&reader, sizeof(LwTiledLayer));
    LwReading reading = {.cancellable = cancellable};
    read_map(&reader, lw_tree_get_root(tree, &reading), layers);
    return lw_reading_finish(&reading, error) ? g_steal_pointer(&map) : NULL;
}

void lw_tiled_free(LwTiledMap *map)
{
    if (!map)
        return;
    g_ptr_array_unref(map->arrays);
    g_ptr_array_unref(map->blocks);
    g_ptr_array_unref(map->tables);
    g_hash_table_unref(map->class_defaults);
    lw_linked_files_free(map->files);
    g_free(map->project_name);
    g_free(map);
}

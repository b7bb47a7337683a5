/* A level as a mission. */
#include "import/common/classes.h"
#include "import/common/solidity.h"
#include "mission/model/names.h"
#include "project.h"

#include <glib/gi18n.h>

/* One layer's conversion. */
typedef struct {
    const LwLdtkProject *project;
    const GArray *choices;
    LwConversion *conversion;
    LwNode node;
    const char *name;
    double x, y, grid_size;
} Layer;

/* A choice, with what it makes of things that have no class of their own. `choice` is NULL if there is none.
 */
typedef struct {
    const LwImportLayer *choice;
    LwKind kind;
} Use;

static Use find_use(const Layer *layer, int value)
{
    g_autofree char *key = lw_ldtk_dup_key(layer->name, value);
    void *index;
    if (!g_hash_table_lookup_extended(layer->project->choices, key, NULL, &index)) {
        lw_note_omission(layer->conversion, NULL, _("Layer \"%s\" holds what the project does not define."),
                         layer->name);
        return (Use){NULL, LW_KIND_COUNT};
    }
    const LwImportLayer *choice = &g_array_index(layer->choices, LwImportLayer, GPOINTER_TO_UINT(index));
    if (choice->role == LW_LAYER_LEFT_OUT) {
        lw_note_left_out(layer->conversion, _("Layer \"%s\", as was chosen."), choice->name);
        return (Use){NULL, LW_KIND_COUNT};
    }
    /* A value that is named as a capsule or a bridge stays one when its whole layer is chosen as walls. */
    LwKind named = g_array_index(layer->project->kinds, LwKind, GPOINTER_TO_UINT(index));
    bool by_name = choice->role == LW_LAYER_BY_CLASS || (value > 0 && named != LW_KIND_COUNT);
    return (Use){choice, by_name ? named : lw_kind_of_role(choice->role)};
}

/* As a bit for its kind, or 0. */
static guint8 take_value(const Layer *layer, int value)
{
    Use use = find_use(layer, value);
    if (!use.choice)
        return 0;
    if (use.kind == LW_KIND_COUNT) {
        g_autofree char *sentence =
            g_strdup_printf(_("IntGrid value \"%s\", which was not chosen as walls."), use.choice->name);
        lw_note_unchosen(layer->conversion, use.choice, sentence);
        return 0;
    }
    lw_note_taken(layer->conversion, _("IntGrid value \"%s\", as: %s"), use.choice->name,
                  lw_kind_plural_label(use.kind));
    return (guint8)(1 << use.kind);
}

static void convert_cells(const Layer *layer)
{
    G_STATIC_ASSERT(LW_KIND_COUNT <= 8);
    LwCellMask mask = {
        .x = layer->x, .y = layer->y, .cell_width = layer->grid_size, .cell_height = layer->grid_size};
    const cJSON *values = lw_ldtk_read_cells(layer->node, &mask.columns, &mask.rows);
    if (!values)
        return;
    g_autofree guint8 *cells = g_malloc0((gsize)mask.columns * (gsize)mask.rows + 1);
    g_autoptr(GHashTable) bits = g_hash_table_new(NULL, NULL);
    guint8 *cell = cells, found = 0;
    for (const cJSON *item = values->child; item; item = item->next, cell++) {
        int value = (int)item->valuedouble;
        void *bit = NULL;
        if (value > 0 && !g_hash_table_lookup_extended(bits, GINT_TO_POINTER(value), NULL, &bit)) {
            if (!lw_conversion_spend(layer->conversion, 1))
                return;
            bit = GUINT_TO_POINTER(take_value(layer, value));
            g_hash_table_insert(bits, GINT_TO_POINTER(value), bit);
        }
        found |= *cell = (guint8)GPOINTER_TO_UINT(bit);
    }
    mask.cells = cells;
    g_autofree char *label = g_strdup_printf(_("Cells in layer \"%s\""), layer->name);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (found & 1 << kind)
            lw_conversion_add_cells(layer->conversion, (LwPiece){.kind = kind, .label = label}, &mask,
                                    (guint8)(1 << kind));
}

static LwSourcePoint read_pair(LwNode node, const char *key)
{
    LwSourcePoint pair = {0};
    const cJSON *list = lw_json_get(node.json, key);
    if (!list)
        return pair;
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) != 2)
        lw_node_fail(node, key, LW_ERROR_INVALID, _("expected a point, [x, y]"));
    double *numbers[] = {&pair.x, &pair.y};
    for (int i = 0; i < 2 && lw_node_exists(node); i++)
        lw_json_read_number(node.tree->json, cJSON_GetArrayItem(list, i), -LW_LDTK_MAX_PIXELS,
                            LW_LDTK_MAX_PIXELS, numbers[i], &node.reading->error);
    return pair;
}

static void convert_tiles(const Layer *layer, LwLdtkLayerType type)
{
    LwNode first = lw_node_first(layer->node, type == LW_LDTK_TILES ? "gridTiles" : "autoLayerTiles", NULL);
    Use use = lw_node_exists(first) ? find_use(layer, 0) : (Use){0};
    if (!use.choice)
        return;
    if (use.choice->role == LW_LAYER_BY_CLASS) {
        g_autofree char *sentence =
            g_strdup_printf(_("Tile layer \"%s\", which was not chosen as walls."), layer->name);
        /* An auto-layer only dresses an IntGrid, whatever it is called. */
        if (type == LW_LDTK_AUTO_LAYER)
            lw_note_left_out(layer->conversion, "%s", sentence);
        else
            lw_note_unchosen(layer->conversion, use.choice, sentence);
        return;
    }
    g_autoptr(GArray) rects = g_array_new(false, false, sizeof(LwSourceRect));
    for (LwNode tile = first; lw_node_exists(tile); tile = lw_node_next(tile, NULL)) {
        LwSourcePoint at = read_pair(lw_node_require(tile, "px"), "px");
        LwSourceRect rect = lw_source_rect_moved((LwSourceRect){0, 0, layer->grid_size, layer->grid_size},
                                                 layer->x + at.x, layer->y + at.y);
        g_array_append_val(rects, rect);
    }
    g_autofree char *label = g_strdup_printf(_("Tiles in layer \"%s\""), layer->name);
    lw_conversion_add_joined(layer->conversion, (LwPiece){.kind = use.kind, .label = label}, rects);
    lw_note_taken(layer->conversion, _("The tiles of layer \"%s\", as walls."), layer->name);
}

/* An array of LwProperty. If `id` is not NULL, a text field named "id" or "name" goes there instead. */
static GArray *read_fields(LwNode holder, const char **id)
{
    GArray *properties = g_array_new(false, false, sizeof(LwProperty));
    for (LwNode field = lw_node_first(holder, "fieldInstances", NULL); lw_node_exists(field);
         field = lw_node_next(field, NULL)) {
        const char *name = lw_node_text(field, "__identifier");
        const cJSON *value = lw_json_get(field.json, "__value");
        LwProperty property = lw_property_of_json(NULL, name, value);
        if (id && cJSON_IsString(value) &&
            (lw_json_key_matches(name, "id") || lw_json_key_matches(name, "name")))
            *id = property.text;
        else if (value)
            g_array_append_val(properties, property);
    }
    return properties;
}

static LwKind kind_of(LwNode entity, const char *name)
{
    LwKind kind = lw_kind_named(name);
    const cJSON *tags = lw_json_get(entity.json, "__tags");
    for (const cJSON *tag = tags ? tags->child : NULL; tag && kind == LW_KIND_COUNT; tag = tag->next)
        kind = cJSON_IsString(tag) ? lw_kind_named(tag->valuestring) : kind;
    return kind;
}

static void convert_entity(const Layer *layer, Use use, LwNode entity)
{
    const char *name = lw_node_text(lw_node_require(entity, "__identifier"), "__identifier");
    LwSourcePoint at = read_pair(lw_node_require(entity, "px"), "px"), pivot = read_pair(entity, "__pivot");
    double width = lw_node_number(entity, "width", 0, LW_LDTK_MAX_PIXELS, layer->grid_size);
    double height = lw_node_number(entity, "height", 0, LW_LDTK_MAX_PIXELS, layer->grid_size);
    LwPiece piece = {.kind = kind_of(entity, name),
                     .bounds = lw_source_rect_moved((LwSourceRect){0, 0, width, height},
                                                    layer->x + at.x - pivot.x * width,
                                                    layer->y + at.y - pivot.y * height)};
    g_autoptr(GArray) fields = read_fields(entity, &piece.id);
    LwSolidity solidity = lw_solidity_read(fields);
    if (piece.kind == LW_KIND_COUNT && (use.choice->role != LW_LAYER_BY_CLASS || solidity.is_solid))
        piece.kind = use.choice->role == LW_LAYER_BRIDGES ? LW_KIND_BRIDGE : LW_KIND_BUILDING;
    g_autofree char *label = g_strdup_printf(_("Entity \"%s\" in layer \"%s\""), name, layer->name);
    if (piece.kind == LW_KIND_COUNT) {
        if (solidity.hint)
            lw_note_hinted_wall(layer->conversion, label, solidity.hint, piece.bounds);
        else
            lw_note_foreign_class(layer->conversion, use.choice, name, piece.bounds);
        return;
    }
    g_autoptr(GPtrArray) properties = g_ptr_array_new();
    g_ptr_array_add(properties, fields);
    piece.label = label;
    piece.properties = properties;
    lw_conversion_add(layer->conversion, &piece);
}

static void convert_layer(Layer layer)
{
    LwNode node = layer.node;
    layer.name = lw_node_text(node, "__identifier");
    layer.grid_size =
        lw_node_int(lw_node_require(node, "__gridSize"), "__gridSize", 1, LW_LDTK_MAX_PIXELS, 1);
    layer.x = lw_node_number(node, "__pxTotalOffsetX", -LW_LDTK_MAX_PIXELS, LW_LDTK_MAX_PIXELS, 0);
    layer.y = lw_node_number(node, "__pxTotalOffsetY", -LW_LDTK_MAX_PIXELS, LW_LDTK_MAX_PIXELS, 0);
    LwLdtkLayerType type = lw_ldtk_read_layer_type(lw_node_require(node, "__type"));
    if (type == LW_LDTK_INT_GRID) {
        convert_cells(&layer);
    } else if (type == LW_LDTK_ENTITIES) {
        Use use = find_use(&layer, 0);
        for (LwNode entity = lw_node_first(node, "entityInstances", NULL);
             use.choice && lw_node_exists(entity); entity = lw_node_next(entity, NULL))
            convert_entity(&layer, use, entity);
    } else {
        convert_tiles(&layer, type);
    }
}

/* The level with its layers. If its file is missing, that is as much of it as the project holds. */
static LwNode open_level(LwNode level, LwLinkedFiles *files)
{
    if (lw_node_has(level, "layerInstances"))
        return level;
    const char *reference = lw_node_text(lw_node_require(level, "externalRelPath"), "externalRelPath");
    LwNode root = lw_linked_files_open(files, level, reference);
    if (!lw_node_exists(root))
        return level;
    /* A level file never leads on to another, so files cannot form a circle. */
    if (!root.json || !lw_node_has(root, "layerInstances"))
        lw_node_fail(level, "externalRelPath", LW_ERROR_INVALID,
                     _("\"%s\" is not an LDtk level with its layers"), reference);
    return root;
}

void lw_ldtk_convert(const LwLdtkProject *project, int level, const GArray *layers, double cell_size,
                     LwConversion *conversion)
{
    enum { LDTK_DEFAULT_GRID = 16 };
    g_autoptr(LwLinkedFiles) files = lw_linked_files_new();
    LwNode node = g_array_index(project->levels, LwNode, level);
    node.reading = &conversion->reading;
    node = open_level(node, files);
    conversion->scale = cell_size / (project->grid_size > 0 ? project->grid_size : LDTK_DEFAULT_GRID);
    int width = lw_node_int(lw_node_require(node, "pxWid"), "pxWid", 1, LW_LDTK_MAX_PIXELS, 1);
    int height = lw_node_int(lw_node_require(node, "pxHei"), "pxHei", 1, LW_LDTK_MAX_PIXELS, 1);
    lw_conversion_set_arena(conversion, width, height);
    lw_note_linked_files(conversion, project->files);
    lw_note_linked_files(conversion, files);
    for (LwNode layer = lw_node_first(node, "layerInstances", NULL); lw_node_exists(layer);
         layer = lw_node_next(layer, NULL))
        convert_layer(
            (Layer){.project = project, .choices = layers, .conversion = conversion, .node = layer});
    g_autoptr(GArray) fields = read_fields(node, NULL);
    lw_properties_set_mission(conversion, fields);
}

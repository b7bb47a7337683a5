/* A Tiled map as a whole: its layers, and the arena that they make. */
#include "mission/model/names.h"
#include "sim/geometry.h"
#include "tiled.h"

#include <glib/gi18n.h>

enum { MAX_PIXELS = 100000000, MOST_NOTES = 200 };

/* Around a ship, port, capsule or turret at the edge of an infinite map. */
static const float ELBOW_ROOM = 3;

double lw_tiled_number(const cJSON *object, const char *key)
{
    const cJSON *member = lw_json_get(object, key);
    return cJSON_IsNumber(member) ? CLAMP(member->valuedouble, -(double)G_MAXUINT32, G_MAXUINT32) : 0;
}

const char *lw_tiled_text(const cJSON *object, const char *key)
{
    const cJSON *member = lw_json_get(object, key);
    bool usable =
        cJSON_IsString(member) && strnlen(member->valuestring, LW_MAX_NAME_BYTES + 1) <= LW_MAX_NAME_BYTES;
    return usable ? member->valuestring : "";
}

const char *lw_tiled_class(const cJSON *object)
{
    return lw_tiled_text(object, *lw_tiled_text(object, "class") ? "class" : "type");
}

LwKind lw_tiled_kind_of(const char *class_name)
{
    static const char *const other_names[LW_KIND_COUNT][6] = {
        [LW_KIND_SHIP] = {"player", "ship_start", "艇"},
        [LW_KIND_PORT] = {"dock", "港"},
        [LW_KIND_CAPSULE] = {"カプセル", "救命カプセル"},
        [LW_KIND_BUILDING] = {"wall", "walls", "collision", "collisions", "建物"},
        [LW_KIND_BRIDGE] = {"low_bridge", "low_bridges", "架橋", "低い架橋"},
        [LW_KIND_ZONE] = {"wind", "wind_zone", "wind_zones", "横風"},
        [LW_KIND_TURRET] = {"砲台"},
        [LW_KIND_BLOCKADE] = {"封鎖砲撃"},
    };
    char name[32];
    if (!*class_name || g_strlcpy(name, class_name, sizeof name) >= sizeof name)
        return LW_KIND_COUNT;
    g_strdelimit(name, " -", '_');
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        bool named =
            lw_json_key_matches(name, lw_kind_id(kind)) || lw_json_key_matches(name, lw_kind_key(kind));
        for (const char *const *other = other_names[kind]; *other && !named; other++)
            named = lw_json_key_matches(name, *other);
        if (named)
            return kind;
    }
    return LW_KIND_COUNT;
}

bool lw_tiled_is_map(const cJSON *root)
{
    return lw_json_get(root, "layers") &&
           (lw_json_get(root, "tilewidth") || lw_json_get(root, "orientation"));
}

static LwLayerRole role_by_name(const cJSON *node, LwLayerRole inherited)
{
    LwKind kind = lw_tiled_kind_of(lw_tiled_text(node, "class"));
    if (kind == LW_KIND_COUNT)
        kind = lw_tiled_kind_of(lw_tiled_text(node, "name"));
    if (kind == LW_KIND_BUILDING)
        return LW_LAYER_BUILDINGS;
    return kind == LW_KIND_BRIDGE ? LW_LAYER_BRIDGES : inherited;
}

static bool read_pixels(const LwJson *json, const cJSON *object, const char *key, double *value,
                        GError **error)
{
    return lw_json_read_number(json, lw_json_get(object, key), -MAX_PIXELS, MAX_PIXELS, value, error);
}

static bool count_objects(const LwImport *import, const LwTilesets *tilesets, LwTiledLayer *layer,
                          GError **error)
{
    static const char *const numbers[] = {"x", "y", "width", "height", "rotation"};
    const LwJson *json = import->json;
    const cJSON *objects = lw_json_get(layer->node, "objects");
    if (!lw_json_expect_list(json, objects, error))
        return false;
    for (const cJSON *object = objects ? objects->child : NULL; object; object = object->next) {
        double number = 0;
        bool round = false;
        if (lw_import_is_stopped(import, error) || !lw_json_expect_object(json, object, error) ||
            !lw_json_read_bool(json, lw_json_get(object, "ellipse"), &round, error) ||
            !lw_json_read_number(json, lw_json_get(object, "gid"), 0, G_MAXUINT32, &number, error))
            return false;
        for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
            if (!read_pixels(json, object, numbers[i], &number, error))
                return false;
        layer->choice.object_count++;
        layer->choice.classed_count +=
            lw_tiled_kind_of(lw_tilesets_class_of(tilesets, object)) != LW_KIND_COUNT;
    }
    return true;
}

/* `parent` is the map, with no name, or a group. */
static bool read_layers(LwImport *import, const LwTilesets *tilesets, const LwTiledLayer *parent,
                        GError **error)
{
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
    enum { GROUP = LW_TILED_IMAGE + 1 };
    const LwJson *json = import->json;
    const cJSON *list = lw_json_get(parent->node, "layers");
    if (!lw_json_expect_list(json, list, error))
        return false;
    for (const cJSON *node = list ? list->child : NULL; node; node = node->next) {
        int type = 0;
        double x = 0, y = 0, column = 0, row = 0;
        const char *own_name = "";
        if (lw_import_is_stopped(import, error) || !lw_json_expect_object(json, node, error) ||
            !lw_json_require(json, node, "type", error) ||
            !lw_json_read_word(json, lw_json_get(node, "type"), types, G_N_ELEMENTS(types), &type, error) ||
            !lw_json_read_string(json, lw_json_get(node, "name"), &own_name, error) ||
            !read_pixels(json, node, "offsetx", &x, error) ||
            !read_pixels(json, node, "offsety", &y, error) || !read_pixels(json, node, "x", &column, error) ||
            !read_pixels(json, node, "y", &row, error))
            return false;
        g_autofree char *path =
            parent->choice.name ? g_strjoin("/", parent->choice.name, own_name, NULL) : g_strdup(own_name);
        g_autofree char *name = lw_name_dup(path);
        /* Old versions could move a layer by whole tiles. */
        LwTiledLayer layer = {
            .choice = {.name = name,
                       .has_tiles = type == LW_TILED_TILES,
                       .role = role_by_name(node, parent->choice.role)},
            .node = node,
            .x = parent->x + x + column * lw_tiled_number(json->root, "tilewidth"),
            .y = parent->y + y + row * lw_tiled_number(json->root, "tileheight"),
        };
        if (type == GROUP) {
            if (!read_layers(import, tilesets, &layer, error))
                return false;
            continue;
        }
        if (import->layers->len == LW_MAX_IMPORT_LAYERS)
            return lw_json_fail(json, node, error, _("the map is past the limit of %d layers"),
                                LW_MAX_IMPORT_LAYERS);
        layer.content = (LwTiledContent)type;
        if (type == LW_TILED_OBJECTS && !count_objects(import, tilesets, &layer, error))
            return false;
        layer.choice.name = g_steal_pointer(&name);
        g_array_append_val(import->layers, layer);
    }
    return true;
}

static bool is_infinite(const cJSON *map)
{
    return cJSON_IsTrue(lw_json_get(map, "infinite"));
}

bool lw_tiled_read(LwImport *import, GError **error)
{
    static const char *const sizes[] = {"tilewidth", "tileheight", "width", "height"};
    const LwJson *json = import->json;
    const char *orientation = "orthogonal";
    bool infinite = false;
    if (!lw_json_expect_object(json, json->root, error) ||
        !lw_json_read_bool(json, lw_json_get(json->root, "infinite"), &infinite, error) ||
        !lw_json_read_string(json, lw_json_get(json->root, "orientation"), &orientation, error))
        return false;
    if (!lw_json_key_matches(orientation, "orthogonal"))
        return lw_json_fail(json, lw_json_get(json->root, "orientation"), error,
                            _("the map is %s, and only an orthogonal map can be imported"), orientation);
    for (int i = 0; i < (infinite ? 2 : 4); i++) {
        const cJSON *member = lw_json_require(json, json->root, sizes[i], error);
        int size = 0;
        if (!member || !lw_json_read_int(json, member, 1, MAX_PIXELS, &size, error))
            return false;
    }
    if (!lw_json_limit(json, json->root, LW_TILED_MAX_KEYS, error) || !lw_tilesets_check(json, error))
        return false;
    g_autoptr(LwTilesets) tilesets = lw_tilesets_new(json->root);
    return read_layers(import, tilesets, &(LwTiledLayer){.node = json->root}, error);
}

void lw_tiled_leave_out(LwTiledJob *job, char *note)
{
    if (g_hash_table_contains(job->said, note)) {
        g_free(note);
    } else if (job->imported->left_out->len >= MOST_NOTES) {
        job->unlisted++;
        g_free(note);
    } else {
        g_hash_table_add(job->said, note);
        g_ptr_array_add(job->imported->left_out, note);
    }
}

static bool take_tiles(LwTiledJob *job, const LwTiledLayer *layer, gint64 *budget, GError **error)
{
    if (layer->choice.role == LW_LAYER_LEFT_OUT) {
        lw_imported_note(job->imported->left_out, _("Tile layer \"%s\", which was not chosen as walls."),
                         layer->choice.name);
        return true;
    }
    const LwJson *json = job->import->json;
    int column, row;
    g_autoptr(LwGrid) grid = lw_tiled_read_tiles(json, layer->node, budget, &column, &row, error);
    if (!grid)
        return false;
    double width = lw_tiled_number(json->root, "tilewidth"),
           height = lw_tiled_number(json->root, "tileheight");
    LwGridFrame frame = {(layer->x + column * width) * job->scale, (layer->y + row * height) * job->scale,
                         width * job->scale, height * job->scale};
    lw_imported_note(job->imported->taken, _("The tiles of layer \"%s\", as walls."), layer->choice.name);
    return lw_imported_add_walls(job->imported, job->import, grid, frame,
                                 layer->choice.role == LW_LAYER_BRIDGES ? LW_KIND_BRIDGE : LW_KIND_BUILDING,
                                 error);
}

/* An infinite map has no edges, so the arena is drawn round what was taken, on the lines between tiles. */
static bool fit_arena(LwTiledJob *job, double tile_width, double tile_height, GError **error)
{
    LwMission *mission = job->imported->mission;
    LwRect bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            bounds = lw_rect_union(bounds, lw_rect_grown(lw_object_get_rect(lw_mission_get(mission, kind, i)),
                                                         lw_kind_has_size(kind) ? -0.001f : ELBOW_ROOM));
    if (!isfinite(bounds.x0))
        bounds = (LwRect){0, 0, 2 * ELBOW_ROOM, 2 * ELBOW_ROOM};
    double left = floor(bounds.x0 / tile_width) * tile_width,
           top = floor(bounds.y0 / tile_height) * tile_height;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            LwObject *object = lw_mission_get(mission, kind, i);
            object->x = lw_tiled_tidy(object->x - left);
            object->y = lw_tiled_tidy(object->y - top);
        }
    }
    lw_imported_note(job->imported->taken,
                     _("The map is infinite, so the arena was drawn round what was taken."));
    return lw_imported_set_arena(job->imported, job->import, ceil(bounds.x1 / tile_width) * tile_width - left,
                                 ceil(bounds.y1 / tile_height) * tile_height - top, error);
}

bool lw_tiled_convert(LwImported *imported, const LwImport *import, double cell, GCancellable *cancellable,
                      GError **error)
{
    const cJSON *map = import->json->root;
    g_autoptr(LwTilesets) tilesets = lw_tilesets_new(map);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    LwTiledJob job = {imported, import, tilesets, cancellable, cell / lw_tiled_number(map, "tilewidth"),
                      ids,      said,   0};
    double cell_height = lw_tiled_number(map, "tileheight") * job.scale;
    if (!is_infinite(map) && !lw_imported_set_arena(imported, import, lw_tiled_number(map, "width") * cell,
                                                    lw_tiled_number(map, "height") * cell_height, error))
        return false;

    gint64 budget = LW_MAX_GRID_CELLS;
    for (guint i = 0; i < import->layers->len; i++) {
        const LwTiledLayer *layer = &g_array_index(import->layers, LwTiledLayer, i);
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return false;
        if (layer->content == LW_TILED_IMAGE)
            lw_imported_note(imported->left_out, _("Image layer \"%s\"."), layer->choice.name);
        else if (layer->content == LW_TILED_TILES ? !take_tiles(&job, layer, &budget, error)
                                                  : !lw_tiled_take_objects(&job, layer, error))
            return false;
    }
    if (lw_mission_count(imported->mission, LW_KIND_ZONE) > 0)
        imported->mission->wind.blows = true;
    lw_tiled_take_properties(&job, map, NULL);
    if (job.unlisted > 0)
        lw_imported_note(
            imported->left_out,
            ngettext("%d more thing was left out.", "%d more things were left out.", job.unlisted),
            job.unlisted);
    return !is_infinite(map) || fit_arena(&job, cell, cell_height, error);
}

#include "tiled.h"

typedef struct {
    guint32 first;
    const cJSON *node;
} Tileset;

struct LwTilesets {
    GArray *sets;      /* of Tileset, by `first` */
    GHashTable *tiles; /* their nodes, by a tile's number in the map */
};

static guint32 tile_number(double number)
{
    return (guint32)CLAMP(number, 0, G_MAXUINT32) & LW_TILED_ID_MASK;
}

static int by_first(const void *a, const void *b)
{
    guint32 first = ((const Tileset *)a)->first, second = ((const Tileset *)b)->first;
    return (first > second) - (first < second);
}

/* Passes a NULL `node`. `numbers` ends in NULL. */
static bool check_part(const LwJson *json, const cJSON *node, const char *const *numbers, GError **error)
{
    bool good =
        lw_json_expect_object(json, node, error) && lw_json_limit(json, node, LW_TILED_MAX_KEYS, error);
    for (double number; good && *numbers; numbers++)
        good =
            lw_json_read_number(json, lw_json_get(node, *numbers), G_MININT32, G_MAXUINT32, &number, error);
    return good;
}

static bool check_tileset(const LwJson *json, const cJSON *node, GError **error)
{
    bool good =
        check_part(json, node, (const char *[]){"firstgid", "tilewidth", "tileheight", NULL}, error) &&
        check_part(json, lw_json_get(node, "tileoffset"), (const char *[]){"x", "y", NULL}, error);
    const cJSON *tiles = lw_json_get(node, "tiles");
    for (const cJSON *tile = tiles ? tiles->child : NULL; good && tile; tile = tile->next)
        good = check_part(json, tile, (const char *[]){"id", NULL}, error) &&
               lw_json_limit(json, lw_json_get(tile, "properties"), LW_TILED_MAX_TILE_PROPERTIES, error);
    return good;
}

bool lw_tilesets_check(const LwJson *json, GError **error)
{
    const cJSON *list = lw_json_get(json->root, "tilesets");
    bool good = lw_json_expect_list(json, list, error);
    for (const cJSON *node = list ? list->child : NULL; good && node; node = node->next)
        good = check_tileset(json, node, error);
    return good;
}

LwTilesets *lw_tilesets_new(const cJSON *map)
{
    LwTilesets *tilesets = g_new(LwTilesets, 1);
    *tilesets = (LwTilesets){g_array_new(false, false, sizeof(Tileset)), g_hash_table_new(NULL, NULL)};
    const cJSON *list = lw_json_get(map, "tilesets");
    for (const cJSON *node = list ? list->child : NULL; node; node = node->next) {
        Tileset set = {tile_number(lw_tiled_number(node, "firstgid")), node};
        g_array_append_val(tilesets->sets, set);
        const cJSON *tiles = lw_json_get(node, "tiles");
        for (const cJSON *tile = tiles ? tiles->child : NULL; tile; tile = tile->next) {
            /* Before 1.2 the tiles were an object, keyed by id. */
            double id =
                tile->string ? (double)g_ascii_strtoll(tile->string, NULL, 10) : lw_tiled_number(tile, "id");
            g_hash_table_insert(tilesets->tiles, GUINT_TO_POINTER(set.first + tile_number(id)),
                                (cJSON *)tile);
        }
    }
    g_array_sort(tilesets->sets, by_first);
    return tilesets;
}

void lw_tilesets_free(LwTilesets *tilesets)
{
    g_array_unref(tilesets->sets);
    g_hash_table_unref(tilesets->tiles);
    g_free(tilesets);
}

const cJSON *lw_tilesets_find(const LwTilesets *tilesets, const cJSON *object)
{
    guint32 number = tile_number(lw_tiled_number(object, "gid"));
    guint low = 0, high = tilesets->sets->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(tilesets->sets, Tileset, middle).first <= number)
            low = middle + 1;
        else
            high = middle;
    }
    return number > 0 && low > 0 ? g_array_index(tilesets->sets, Tileset, low - 1).node : NULL;
}

const cJSON *lw_tilesets_find_tile(const LwTilesets *tilesets, const cJSON *object)
{
    guint32 number = tile_number(lw_tiled_number(object, "gid"));
    return number > 0 ? g_hash_table_lookup(tilesets->tiles, GUINT_TO_POINTER(number)) : NULL;
}

const char *lw_tilesets_class_of(const LwTilesets *tilesets, const cJSON *object)
{
    const char *own = lw_tiled_class(object);
    return *own ? own : lw_tiled_class(lw_tilesets_find_tile(tilesets, object));
}

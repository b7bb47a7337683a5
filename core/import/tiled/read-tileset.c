#include "import/common/classes.h"
#include "reader.h"

static double read_length(LwNode node, const char *key, double usual)
{
    return lw_node_number(node, key, 0, LW_TILED_MAX_PIXELS, usual);
}

static bool has_image(LwNode node)
{
    return node.xml ? lw_node_exists(lw_node_child(node, "image")) : lw_node_has(node, "image");
}

/* A point or a text among a tile's shapes is a marker, which nothing can hit. */
static const GArray *read_shapes(LwTiledReader *reader, LwNode tile)
{
    GArray *shapes = (GArray *)lw_tiled_read_objects(reader, lw_node_child(tile, "objectgroup"), NULL);
    guint kept = 0;
    for (guint i = 0; shapes && i < shapes->len; i++)
        if (!lw_tiled_is_marker(&g_array_index(shapes, LwTiledObject, i)))
            g_array_index(shapes, LwTiledObject, kept++) = g_array_index(shapes, LwTiledObject, i);
    return kept > 0 ? g_array_set_size(shapes, kept) : NULL;
}

static void read_tile(LwTiledReader *reader, LwNode node, LwTileset *tileset, int id)
{
    lw_tiled_count_object(reader, node);
    LwTile *tile = g_new0(LwTile, 1);
    g_hash_table_insert(tileset->tiles, GINT_TO_POINTER(id), tile);
    tile->class_name = lw_tiled_read_class(node);
    tile->properties = lw_tiled_read_properties(reader, node);
    tile->solidity = lw_solidity_read(tile->properties);
    tile->shapes = read_shapes(reader, node);
    if (!has_image(node))
        return;
    tileset->is_collection = true;
    LwNode image = node.xml ? lw_node_child(node, "image") : node;
    /* A tile may be only a part of its image. */
    tile->width = read_length(node, "width", read_length(image, node.xml ? "width" : "imagewidth", 0));
    tile->height = read_length(node, "height", read_length(image, node.xml ? "height" : "imageheight", 0));
}

/* Before 1.2 JSON had the tiles as an object keyed by id, and their properties as another. */
static void read_keyed_tiles(LwTiledReader *reader, LwNode node, LwTileset *tileset)
{
    LwNode tiles = lw_node_child(node, "tiles");
    for (LwNode tile = lw_node_first_member(tiles); lw_node_exists(tile); tile = lw_node_next(tile, NULL))
        read_tile(reader, tile, tileset, (int)g_ascii_strtoll(tile.json->string, NULL, 10));
}

static void read_keyed_properties(LwTiledReader *reader, LwNode node, LwTileset *tileset)
{
    LwNode all = lw_node_child(node, "tileproperties");
    for (LwNode item = lw_node_first_member(all); lw_node_exists(item); item = lw_node_next(item, NULL)) {
        void *id = GINT_TO_POINTER((int)g_ascii_strtoll(item.json->string, NULL, 10));
        if (!g_hash_table_contains(tileset->tiles, id)) {
            lw_tiled_count_object(reader, item);
            g_hash_table_insert(tileset->tiles, id, g_memdup2(&(LwTile){.class_name = ""}, sizeof(LwTile)));
        }
        LwTile *tile = g_hash_table_lookup(tileset->tiles, id);
        tile->properties = lw_tiled_read_keyed_properties(reader, item);
        tile->solidity = lw_solidity_read(tile->properties);
    }
}

static LwSourcePoint read_anchor(LwNode node)
{
    static const char *const words[] = {"unspecified", "topleft",     "top",   "topright",
                                        "left",        "center",      "right", "bottomleft",
                                        "bottom",      "bottomright", NULL};
    int place = lw_node_word(node, "objectalignment", words) - 1, column = place % 3, row = place / 3;
    return place < 0 ? (LwSourcePoint){0, 1} : (LwSourcePoint){column / 2.0, row / 2.0};
}

const LwTileset *lw_tiled_read_tileset(LwTiledReader *reader, LwNode node)
{
    lw_tiled_count_object(reader, node);
    const char *source = lw_node_text(node, "source");
    if (*source) {
        const LwTileset *linked = lw_tiled_read_linked(reader, node, source, LW_TILED_TILESET_FILE);
        return linked ? linked : lw_tiled_find_tile(NULL, 0).tileset;
    }
    LwTileset *tileset = g_new0(LwTileset, 1);
    g_ptr_array_add(reader->map->blocks, tileset);
    tileset->tiles = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_ptr_array_add(reader->map->tables, tileset->tiles);
    tileset->name = lw_node_text(node, "name");
    tileset->tile_width = read_length(node, "tilewidth", 0);
    tileset->tile_height = read_length(node, "tileheight", 0);
    LwNode offset = lw_node_child(node, "tileoffset");
    tileset->offset =
        (LwSourcePoint){lw_tiled_read_pixels(offset, "x", 0), lw_tiled_read_pixels(offset, "y", 0)};
    LwSolidity by_class = {0};
    by_class.is_stated = by_class.is_solid = lw_kind_named(lw_node_text(node, "class")) == LW_KIND_BUILDING;
    tileset->solidity =
        lw_solidity_overrule(by_class, lw_solidity_read(lw_tiled_read_all_properties(reader, node)));
    tileset->anchor = read_anchor(node);
    tileset->fits_grid = lw_node_word(node, "tilerendersize", (const char *[]){"tile", "grid", NULL}) == 1;
    tileset->keeps_aspect =
        lw_node_word(node, "fillmode", (const char *[]){"stretch", "preserve-aspect-fit", NULL}) == 1;
    if (cJSON_IsObject(lw_json_get(node.json, "tiles")))
        read_keyed_tiles(reader, node, tileset);
    else
        for (LwNode tile = lw_node_first(node, "tiles", "tile"); lw_node_exists(tile);
             tile = lw_node_next(tile, "tile"))
            read_tile(reader, tile, tileset, lw_node_int(tile, "id", 0, LW_TILE_ID_MASK, 0));
    read_keyed_properties(reader, node, tileset);
    tileset->is_collection &= !has_image(node);
    return tileset;
}

void lw_tiled_read_range(LwTiledReader *reader, LwNode node, GArray *ranges)
{
    LwTileRange range = {(guint32)lw_node_int(node, "firstgid", 1, LW_TILE_ID_MASK, 1),
                         lw_tiled_read_tileset(reader, node)};
    /* Every tile's number would be read wrongly without it. */
    lw_node_require(node, "firstgid");
    g_array_append_val(ranges, range);
}

LwTileUse lw_tiled_find_tile(const GArray *ranges, guint32 number)
{
    static const LwTileset unknown_tileset = {.name = "", .anchor = {0, 1}};
    static const LwTile plain_tile = {.class_name = ""};
    guint32 id = number & LW_TILE_ID_MASK;
    LwTileUse use = {id ? number : 0, id, &unknown_tileset, &plain_tile};
    guint low = 0, high = ranges ? ranges->len : 0;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(ranges, LwTileRange, middle).first <= id)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0)
        return use;
    LwTileRange range = g_array_index(ranges, LwTileRange, low - 1);
    use.id = id - range.first;
    use.tileset = range.tileset;
    const LwTile *tile =
        use.tileset->tiles ? g_hash_table_lookup(use.tileset->tiles, GUINT_TO_POINTER(use.id)) : NULL;
    use.tile = tile ? tile : use.tile;
    return use;
}

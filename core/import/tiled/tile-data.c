#include "tile-data.h"

#include <glib/gi18n.h>
#include <zstd.h>

enum { FURTHEST_TILE = 1000000 };

typedef enum { PLAIN, ZLIB, GZIP, ZSTD } Compression;

static const char *skip_space(const char *at)
{
    while (g_ascii_isspace(*at))
        at++;
    return at;
}

static int read_side(LwNode node, const char *key)
{
    return lw_node_int(lw_node_require(node, key), key, 0, LW_MAX_GRID_SIDE, 0);
}

GArray *lw_tiled_list_chunks(LwNode layer, bool is_infinite)
{
    GArray *chunks = g_array_new(false, false, sizeof(LwTileChunk));
    LwNode format = layer.xml ? lw_node_child(layer, "data") : layer;
    for (LwNode node = lw_node_first(format, "chunks", "chunk"); lw_node_exists(node);
         node = lw_node_next(node, "chunk")) {
        LwTileChunk chunk = {{lw_node_int(node, "x", -FURTHEST_TILE, FURTHEST_TILE, 0),
                              lw_node_int(node, "y", -FURTHEST_TILE, FURTHEST_TILE, 0),
                              read_side(node, "width"), read_side(node, "height")},
                             node,
                             format};
        g_array_append_val(chunks, chunk);
    }
    /* An infinite map's layer with nothing in it has no chunks. */
    bool is_empty =
        lw_node_has(layer, "chunks") || (is_infinite && format.xml && !format.xml->child &&
                                         (!format.xml->text || !*skip_space(format.xml->text->str)));
    if (chunks->len == 0 && !is_empty) {
        LwTileChunk whole = {{0, 0, read_side(layer, "width"), read_side(layer, "height")}, format, format};
        if (layer.xml && !lw_node_exists(format))
            lw_node_fail(layer, NULL, LW_ERROR_INVALID, _("expected a value for the key \"%s\""), "data");
        g_array_append_val(chunks, whole);
    }
    return chunks;
}

static bool inflate(Compression compression, const guint8 *packed, gsize packed_size, void *out, gsize room,
                    gsize *size)
{
    g_autoptr(GZlibDecompressor) decompressor = g_zlib_decompressor_new(
        compression == GZIP ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    gsize read;
    return g_converter_convert(G_CONVERTER(decompressor), packed, packed_size, out, room,
                               G_CONVERTER_INPUT_AT_END, &read, size, NULL) == G_CONVERTER_FINISHED;
}

/* Each of these fills `tiles`, which has room for one more than `count`, and returns whether there were just
 * that many. So no more is ever unpacked than the layer's size calls for, whatever the data claims. */

static bool unpack(const char *base64, Compression compression, guint32 *tiles, gsize count)
{
    gsize size, room = (count + 1) * sizeof *tiles;
    g_autofree guint8 *packed = g_base64_decode(base64, &size);
    if (compression == PLAIN || size == 0)
        memcpy(tiles, packed, MIN(size, room));
    else if (compression == ZSTD)
        size = ZSTD_decompress(tiles, room, packed, size);
    else if (!inflate(compression, packed, size, tiles, room, &size))
        return false;
    for (gsize i = 0; i < count; i++)
        tiles[i] = GUINT32_FROM_LE(tiles[i]);
    return size == count * sizeof *tiles;
}

static bool parse_csv(const char *at, guint32 *tiles, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        const char *start = at = skip_space(at);
        guint64 number = 0;
        for (; g_ascii_isdigit(*at) && number <= G_MAXUINT32; at++)
            number = number * 10 + (guint64)(*at - '0');
        if (at == start || number > G_MAXUINT32)
            return false;
        tiles[i] = (guint32)number;
        at = skip_space(at);
        at += *at == ',';
    }
    return !*skip_space(at);
}

static bool read_elements(LwNode node, guint32 *tiles, gsize count)
{
    gsize found = 0;
    for (LwNode tile = lw_node_first(node, "", "tile"); lw_node_exists(tile) && found <= count;
         tile = lw_node_next(tile, "tile"))
        tiles[found++] = (guint32)lw_node_number(tile, "gid", 0, G_MAXUINT32, 0);
    return found == count;
}

static bool read_list(LwNode node, const cJSON *list, guint32 *tiles, gsize count)
{
    gsize found = 0;
    for (const cJSON *item = cJSON_IsArray(list) ? list->child : NULL; item && found <= count;
         item = item->next) {
        double number = 0;
        if (!lw_json_read_number(node.tree->json, item, 0, G_MAXUINT32, &number, &node.reading->error))
            return false;
        tiles[found++] = (guint32)number;
    }
    return found == count;
}

static bool decode(const LwTileChunk *chunk, guint32 *tiles, gsize count)
{
    enum { ELEMENTS, CSV, BASE64 };
    LwNode node = chunk->node;
    Compression compression = (Compression)lw_node_word(chunk->format, "compression",
                                                        (const char *[]){"", "zlib", "gzip", "zstd", NULL});
    if (!lw_node_exists(node))
        return false;
    if (node.json) {
        const cJSON *data = lw_json_get(lw_node_require(node, "data").json, "data");
        return cJSON_IsString(data) ? unpack(data->valuestring, compression, tiles, count)
                                    : read_list(node, data, tiles, count);
    }
    int encoding = lw_node_word(chunk->format, "encoding", (const char *[]){"", "csv", "base64", NULL});
    const char *text = node.xml->text ? node.xml->text->str : "";
    if (encoding == ELEMENTS)
        return read_elements(node, tiles, count);
    return encoding == CSV ? parse_csv(text, tiles, count) : unpack(text, compression, tiles, count);
}

guint32 *lw_tiled_decode(const LwTileChunk *chunk)
{
    gsize count = (gsize)chunk->place.columns * (gsize)chunk->place.rows;
    g_autofree guint32 *tiles = g_new0(guint32, count + 1);
    if (count > 0 && !decode(chunk, tiles, count))
        lw_node_fail(chunk->node, chunk->node.json ? "data" : NULL, LW_ERROR_INVALID,
                     _("the data is damaged, or does not unpack to %d by %d tiles"), chunk->place.columns,
                     chunk->place.rows);
    return chunk->node.reading->error ? NULL : g_steal_pointer(&tiles);
}

/* Tile layers: lists of numbers, or base64 that may be compressed; whole, or in chunks. */
#include "tiled.h"

#include <glib/gi18n.h>
#include <zstd.h>

enum { BYTES_A_TILE = 4, FURTHEST_TILE = 1000000 };

typedef enum { PLAIN, ZLIB, GZIP, ZSTD, COMPRESSION_COUNT } Compression;

static bool inflate(Compression compression, const guint8 *packed, gsize packed_size, guint8 *out, gsize room,
                    gsize *size)
{
    g_autoptr(GZlibDecompressor) decompressor = g_zlib_decompressor_new(
        compression == GZIP ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    gsize read;
    return g_converter_convert(G_CONVERTER(decompressor), packed, packed_size, out, room,
                               G_CONVERTER_INPUT_AT_END, &read, size, NULL) == G_CONVERTER_FINISHED;
}

/* Never unpacks more than the layer's size calls for, whatever the data claims. Returns NULL unless it is
 * exactly that size. */
static guint8 *unpack(const char *base64, Compression compression, gsize wanted)
{
    gsize packed_size, size = 0;
    g_autofree guint8 *packed = g_base64_decode(base64, &packed_size);
    if (compression == PLAIN || packed_size == 0)
        return packed_size == wanted ? g_steal_pointer(&packed) : NULL;
    g_autofree guint8 *out = g_malloc(wanted + 1);
    if (compression == ZSTD)
        size = ZSTD_decompress(out, wanted + 1, packed, packed_size);
    else if (!inflate(compression, packed, packed_size, out, wanted + 1, &size))
        return NULL;
    return size == wanted ? g_steal_pointer(&out) : NULL;
}

static void set_tile(LwGrid *grid, LwGridBlock piece, int index, guint32 tile)
{
    if (tile & LW_TILED_ID_MASK)
        grid->cells[(piece.row + index / piece.columns) * grid->columns + piece.column +
                    index % piece.columns] = LW_CELL_WALL;
}

static bool read_data(LwGrid *grid, LwGridBlock piece, Compression compression, const LwJson *json,
                      const cJSON *data, GError **error)
{
    int count = piece.columns * piece.rows, index = 0;
    if (piece.columns == 0 || piece.rows == 0)
        return true;
    if (cJSON_IsString(data)) {
        g_autofree guint8 *bytes = unpack(data->valuestring, compression, (gsize)count * BYTES_A_TILE);
        if (!bytes)
            return lw_json_fail(json, data, error,
                                _("the data is damaged, or does not unpack to %d by %d tiles"), piece.columns,
                                piece.rows);
        for (; index < count; index++) {
            guint32 tile;
            memcpy(&tile, bytes + (gsize)index * BYTES_A_TILE, sizeof tile);
            set_tile(grid, piece, index, GUINT32_FROM_LE(tile));
        }
        return true;
    }
    if (cJSON_GetArraySize(data) != count)
        return lw_json_fail(json, data, error, _("expected %d by %d tiles"), piece.columns, piece.rows);
    for (const cJSON *item = data->child; item; item = item->next) {
        double tile = 0;
        if (!lw_json_read_number(json, item, 0, G_MAXUINT32, &tile, error))
            return false;
        set_tile(grid, piece, index++, (guint32)tile);
    }
    return true;
}

static bool read_extent(LwGridBlock *piece, bool placed, const LwJson *json, const cJSON *node,
                        GError **error)
{
    *piece = (LwGridBlock){0};
    return lw_json_expect_object(json, node, error) && lw_json_require(json, node, "width", error) &&
           lw_json_require(json, node, "height", error) &&
           lw_json_read_int(json, lw_json_get(node, "width"), 0, LW_MAX_GRID_SIDE, &piece->columns, error) &&
           lw_json_read_int(json, lw_json_get(node, "height"), 0, LW_MAX_GRID_SIDE, &piece->rows, error) &&
           (!placed || (lw_json_read_int(json, lw_json_get(node, "x"), -FURTHEST_TILE, FURTHEST_TILE,
                                         &piece->column, error) &&
                        lw_json_read_int(json, lw_json_get(node, "y"), -FURTHEST_TILE, FURTHEST_TILE,
                                         &piece->row, error)));
}

static LwGridBlock join(LwGridBlock a, LwGridBlock b)
{
    int column = MIN(a.column, b.column), row = MIN(a.row, b.row);
    return (LwGridBlock){column, row, MAX(a.column + a.columns, b.column + b.columns) - column,
                         MAX(a.row + a.rows, b.row + b.rows) - row};
}

LwGrid *lw_tiled_read_tiles(const LwJson *json, const cJSON *layer, gint64 *budget, int *column, int *row,
                            GError **error)
{
    static const char *const compressions[COMPRESSION_COUNT] = {"", "zlib", "gzip", "zstd"};
    const cJSON *chunks = lw_json_get(layer, "chunks");
    int compression = PLAIN;
    if (!lw_json_expect_list(json, chunks, error) ||
        !lw_json_read_word(json, lw_json_get(layer, "compression"), compressions, COMPRESSION_COUNT,
                           &compression, error))
        return NULL;

    const cJSON *first = chunks ? chunks->child : layer;
    LwGridBlock whole = {0}, piece;
    gint64 in_pieces = 0;
    for (const cJSON *node = first; node; node = chunks ? node->next : NULL) {
        if (!read_extent(&piece, chunks != NULL, json, node, error))
            return NULL;
        whole = node == first ? piece : join(whole, piece);
        in_pieces += (gint64)piece.columns * piece.rows;
    }
    *budget -= MAX(in_pieces, (gint64)whole.columns * whole.rows);
    if (*budget < 0) {
        lw_json_fail(json, layer, error, _("the chosen layers are past the limit of %d tiles"),
                     LW_MAX_GRID_CELLS);
        return NULL;
    }

    g_autoptr(LwGrid) grid = lw_grid_new(whole.columns, whole.rows);
    for (const cJSON *node = first; node; node = chunks ? node->next : NULL) {
        read_extent(&piece, chunks != NULL, json, node, NULL);
        piece.column -= whole.column;
        piece.row -= whole.row;
        const cJSON *data = lw_json_require(json, node, "data", error);
        if (!data || !read_data(grid, piece, (Compression)compression, json, data, error))
            return NULL;
    }
    *column = whole.column;
    *row = whole.row;
    return g_steal_pointer(&grid);
}

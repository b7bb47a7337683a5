/* A tile layer. Walls that just fill their cells are merged as a grid; all else is placed piece by piece. */
#include "convert.h"
#include "geometry.h"
#include "import/common/classes.h"
#include "tile-data.h"

#include <glib/gi18n.h>

/* What one tile, flipped one way, makes at any cell of the layer. */
typedef struct {
    LwKind kind;   /* LW_KIND_COUNT if it makes nothing */
    GArray *parts; /* of LwTiledPart, about the cell */
    bool fills_cell;
    char *label;
    GPtrArray *properties;
    GArray *areas; /* of LwSourceRect: where it makes zones or blockades, which have its properties */
} Stamp;

typedef struct {
    const LwLayerJob *job;
    GHashTable *stamps;  /* by a tile's number */
    GPtrArray *in_order; /* owns them, in the order that they were met */
    LwCellBlock whole;   /* round all the chunks */
    guint8 *cells;       /* of `whole`, with a bit for each kind of wall; NULL until one is met */
    guint8 kinds_in_cells;
    GArray *walls[LW_KIND_COUNT]; /* of LwSourceRect: those that do not fill their cells */
    bool took_any, passed_any;
} Tiles;

static void stamp_free(void *data)
{
    Stamp *stamp = data;
    g_clear_pointer(&stamp->parts, g_array_unref);
    g_clear_pointer(&stamp->properties, g_ptr_array_unref);
    g_clear_pointer(&stamp->areas, g_array_unref);
    g_free(stamp->label);
    g_free(stamp);
}

static LwKind kind_of(const LwLayerJob *job, const LwTile *tile, LwSolidity solidity)
{
    LwKind kind = lw_kind_named(tile->class_name), named = job->layer->named_kind;
    if (kind == LW_KIND_COUNT)
        kind = lw_kind_of_role(job->choice->role);
    /* A tile layer named "Dock" or "Player" is scenery, but one named "Wind" is painted to say where. */
    if (kind == LW_KIND_COUNT && named != LW_KIND_COUNT && lw_kind_limit(named) > 1)
        kind = named;
    return kind == LW_KIND_COUNT && (tile->shapes || solidity.is_solid) ? LW_KIND_BUILDING : kind;
}

static LwSourceRect at_cell(const LwLayerJob *job, LwSourceRect rect, int column, int row)
{
    return lw_source_rect_moved(rect, job->layer->x + (double)column * job->map->tile_width,
                                job->layer->y + (double)row * job->map->tile_height);
}

static char *dup_label(const LwLayerJob *job, LwTileUse use)
{
    return g_strdup_printf(_("Tile %u of \"%s\" in layer \"%s\""), use.id, use.tileset->name,
                           job->choice->name);
}

static void pass_over(const LwLayerJob *job, LwTileUse use, const char *wall_hint, int column, int row)
{
    LwSourceRect place = at_cell(job, lw_tiled_place_tile(job->map, use, LW_KIND_COUNT, NULL), column, row);
    if (wall_hint) {
        g_autofree char *label = dup_label(job, use);
        lw_note_hinted_wall(job->conversion, label, wall_hint, place);
    } else if (lw_name_is_doubtful(use.tile->class_name)) {
        lw_note_foreign_class(job->conversion, job->choice, use.tile->class_name, place);
    }
}

/* The cell is the first that has this tile. */
static Stamp *make_stamp(Tiles *tiles, guint32 number, int column, int row)
{
    enum { STEPS_A_STAMP = 4 };
    const LwLayerJob *job = tiles->job;
    Stamp *stamp = g_new0(Stamp, 1);
    g_ptr_array_add(tiles->in_order, stamp);
    g_hash_table_insert(tiles->stamps, GUINT_TO_POINTER(number), stamp);
    lw_conversion_spend(job->conversion, STEPS_A_STAMP);
    LwTileUse use = lw_tiled_find_tile(job->map->ranges, number);
    LwSolidity solidity = lw_tiled_get_solidity(job, use, NULL);
    stamp->kind = kind_of(job, use.tile, solidity);
    if (stamp->kind == LW_KIND_COUNT) {
        tiles->passed_any = true;
        pass_over(job, use, solidity.hint, column, row);
        return stamp;
    }
    tiles->took_any = true;
    stamp->parts = g_array_new(false, false, sizeof(LwTiledPart));
    lw_tiled_place_tile(job->map, use, stamp->kind, stamp->parts);
    const LwTiledPart *first = &g_array_index(stamp->parts, LwTiledPart, 0);
    stamp->fills_cell = stamp->parts->len == 1 && lw_kind_is_wall(first->kind) && !first->objection &&
                        first->bounds.x0 == 0 && first->bounds.y0 == 0 &&
                        first->bounds.x1 == job->map->tile_width && first->bounds.y1 == job->map->tile_height;
    if (stamp->fills_cell)
        return stamp;
    stamp->label = dup_label(job, use);
    stamp->properties = lw_tiled_list_properties(job, stamp->kind, use.tile, NULL);
    stamp->areas = g_array_new(false, false, sizeof(LwSourceRect));
    return stamp;
}

static void fill_cells(Tiles *tiles, LwKind kind, int column, int row, int count)
{
    const LwLayerJob *job = tiles->job;
    LwCellBlock whole = tiles->whole;
    if (!tiles->cells) {
        *job->tiles_merged += (gint64)whole.columns * whole.rows;
        if (*job->tiles_merged > LW_MAX_GRID_CELLS) {
            lw_conversion_fail(job->conversion, LW_ERROR_LIMIT,
                               _("the chosen layers are past the limit of %d tiles"), LW_MAX_GRID_CELLS);
            return;
        }
        tiles->cells = g_malloc0((gsize)whole.columns * (gsize)whole.rows);
    }
    memset(tiles->cells + (gsize)(row - whole.row) * (gsize)whole.columns + (column - whole.column),
           1 << kind, (gsize)count);
    tiles->kinds_in_cells |= (guint8)(1 << kind);
}

/* For a run of `count` cells along a row that have the same tile. */
static void place_parts(Tiles *tiles, const Stamp *stamp, int column, int row, int count)
{
    const LwLayerJob *job = tiles->job;
    for (guint i = 0; i < stamp->parts->len && lw_conversion_spend(job->conversion, 1); i++) {
        const LwTiledPart *part = &g_array_index(stamp->parts, LwTiledPart, i);
        bool is_area = lw_kind_has_size(part->kind);
        GArray *joined = !is_area || part->objection   ? NULL
                         : lw_kind_is_wall(part->kind) ? tiles->walls[part->kind]
                         : part->kind == stamp->kind   ? stamp->areas
                                                       : NULL;
        int stride = joined && part->bounds.x1 - part->bounds.x0 >= job->map->tile_width ? count : 1;
        for (int k = 0; k < count && lw_conversion_spend(job->conversion, k > 0); k += stride) {
            LwSourceRect bounds =
                lw_source_rect_union(at_cell(job, part->bounds, column + k, row),
                                     at_cell(job, part->bounds, column + k + stride - 1, row));
            if (joined)
                g_array_append_val(joined, bounds);
            else
                lw_conversion_add(job->conversion, &(LwPiece){part->kind, stamp->label, NULL, bounds,
                                                              part->objection, stamp->properties});
        }
    }
}

static void take_row(Tiles *tiles, const guint32 *numbers, int first_column, int row, int count)
{
    const LwReading *reading = &tiles->job->conversion->reading;
    for (int start = 0, end; start < count && !reading->error; start = end) {
        for (end = start + 1; end < count && numbers[end] == numbers[start];)
            end++;
        if (!(numbers[start] & LW_TILE_ID_MASK))
            continue;
        const Stamp *stamp = g_hash_table_lookup(tiles->stamps, GUINT_TO_POINTER(numbers[start]));
        if (!stamp)
            stamp = make_stamp(tiles, numbers[start], first_column + start, row);
        if (stamp->fills_cell)
            fill_cells(tiles, g_array_index(stamp->parts, LwTiledPart, 0).kind, first_column + start, row,
                       end - start);
        else if (stamp->parts)
            place_parts(tiles, stamp, first_column + start, row, end - start);
    }
}

static LwCellBlock join_blocks(LwCellBlock a, LwCellBlock b)
{
    int column = MIN(a.column, b.column), row = MIN(a.row, b.row);
    return (LwCellBlock){column, row, MAX(a.column + a.columns, b.column + b.columns) - column,
                         MAX(a.row + a.rows, b.row + b.rows) - row};
}

static void take_chunks(Tiles *tiles)
{
    const LwLayerJob *job = tiles->job;
    LwNode node = job->layer->node;
    node.reading = &job->conversion->reading;
    g_autoptr(GArray) chunks = lw_tiled_list_chunks(node, job->map->is_infinite);
    for (guint i = 0; i < chunks->len; i++) {
        LwCellBlock place = g_array_index(chunks, LwTileChunk, i).place;
        tiles->whole = i == 0 ? place : join_blocks(tiles->whole, place);
        *job->tiles_read += (gint64)place.columns * place.rows;
    }
    if (*job->tiles_read > LW_MAX_IMPORT_TILES)
        lw_conversion_fail(job->conversion, LW_ERROR_LIMIT,
                           _("the layers are past the limit of %d tiles; leave some out"),
                           LW_MAX_IMPORT_TILES);
    for (guint i = 0; i < chunks->len && !node.reading->error; i++) {
        const LwTileChunk *chunk = &g_array_index(chunks, LwTileChunk, i);
        LwCellBlock place = chunk->place;
        g_autofree guint32 *numbers = lw_tiled_decode(chunk);
        for (int row = 0; place.columns > 0 && row < place.rows && lw_conversion_spend(job->conversion, 0);
             row++)
            take_row(tiles, numbers + (gsize)row * (gsize)place.columns, place.column, place.row + row,
                     place.columns);
    }
}

static void add_areas(const Tiles *tiles)
{
    const LwLayerJob *job = tiles->job;
    g_autofree char *label = g_strdup_printf(_("Tiles in layer \"%s\""), job->choice->name);
    LwSourceRect corner = at_cell(job, (LwSourceRect){0}, tiles->whole.column, tiles->whole.row);
    LwCellMask mask = {tiles->cells, tiles->whole.columns, tiles->whole.rows,    corner.x0,
                       corner.y0,    job->map->tile_width, job->map->tile_height};
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        LwPiece piece = {.kind = kind, .label = label};
        if (tiles->kinds_in_cells & 1 << kind)
            lw_conversion_add_cells(job->conversion, piece, &mask, (guint8)(1 << kind));
        lw_conversion_add_joined(job->conversion, piece, tiles->walls[kind]);
    }
    for (guint i = 0; i < tiles->in_order->len; i++) {
        const Stamp *stamp = tiles->in_order->pdata[i];
        if (stamp->areas)
            lw_conversion_add_joined(
                job->conversion,
                (LwPiece){.kind = stamp->kind, .label = stamp->label, .properties = stamp->properties},
                stamp->areas);
    }
}

static void give_account(const Tiles *tiles)
{
    LwConversion *conversion = tiles->job->conversion;
    const LwImportLayer *choice = tiles->job->choice;
    if (tiles->took_any)
        lw_note_taken(conversion,
                      choice->role == LW_LAYER_BY_CLASS
                          ? _("The tiles of layer \"%s\" that have a class or a collision shape.")
                          : _("The tiles of layer \"%s\", as walls."),
                      choice->name);
    if (!tiles->passed_any)
        return;
    g_autofree char *sentence =
        g_strdup_printf(tiles->took_any ? _("The other tiles of layer \"%s\", which was not chosen as walls.")
                                        : _("Tile layer \"%s\", which was not chosen as walls."),
                        choice->name);
    lw_note_unchosen(conversion, choice, sentence);
}

void lw_tiled_convert_tiles(const LwLayerJob *job)
{
    g_autoptr(GHashTable) stamps = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) in_order = g_ptr_array_new_with_free_func(stamp_free);
    Tiles tiles = {.job = job, .stamps = stamps, .in_order = in_order};
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        tiles.walls[kind] = g_array_new(false, false, sizeof(LwSourceRect));
    take_chunks(&tiles);
    add_areas(&tiles);
    give_account(&tiles);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        g_array_unref(tiles.walls[kind]);
    g_free(tiles.cells);
}

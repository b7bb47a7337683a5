/* A map as a mission, and its object layers. */
#include "convert.h"

#include "geometry.h"
#include "import/common/classes.h"

#include <glib/gi18n.h>

static const char *class_of(const LwTile *tile, const LwTiledObject *object)
{
    return object && *object->class_name ? object->class_name : tile->class_name;
}

static LwTiledClass get_defaults(const LwLayerJob *job, const LwTile *tile, const LwTiledObject *object)
{
    const LwTiledClass *defaults = g_hash_table_lookup(job->map->class_defaults, class_of(tile, object));
    return defaults ? *defaults : (LwTiledClass){0};
}

LwSolidity lw_tiled_get_solidity(const LwLayerJob *job, LwTileUse use, const LwTiledObject *object)
{
    LwSolidity solidity =
        lw_solidity_overrule((LwSolidity){.hint = job->layer->wall_hint}, use.tileset->solidity);
    solidity = lw_solidity_overrule(solidity, get_defaults(job, use.tile, object).solidity);
    solidity = lw_solidity_overrule(solidity, use.tile->solidity);
    return object ? lw_solidity_overrule(solidity, object->solidity) : solidity;
}

GPtrArray *lw_tiled_list_properties(const LwLayerJob *job, LwKind kind, const LwTile *tile,
                                    const LwTiledObject *object)
{
    GPtrArray *lists = g_ptr_array_new();
    /* Walls are many and have no fields to set, so only their own are looked at, to name them. */
    if (lw_kind_is_wall(kind)) {
        g_ptr_array_add(lists, object ? (void *)object->properties : NULL);
        return lists;
    }
    g_ptr_array_add(lists, (void *)get_defaults(job, tile, object).properties);
    g_ptr_array_add(lists, (void *)job->properties);
    g_ptr_array_add(lists, (void *)tile->properties);
    int first_own = (int)lists->len;
    for (; object; object = object->template)
        g_ptr_array_insert(lists, first_own, (void *)object->properties);
    return lists;
}

/* LW_KIND_COUNT if nothing says what it is. */
static LwKind kind_of(const LwLayerJob *job, const LwTiledObject *object)
{
    const LwTile *tile = object->tile.tile;
    const char *class_name = class_of(tile, object);
    LwKind kind = lw_kind_named(class_name);
    if (kind != LW_KIND_COUNT)
        return kind;
    bool is_marker = lw_tiled_is_marker(object);
    if (job->choice->role != LW_LAYER_BY_CLASS && !is_marker)
        return lw_kind_of_role(job->choice->role);
    if (!is_marker && lw_tiled_get_solidity(job, object->tile, object).is_solid)
        return LW_KIND_BUILDING;
    if (*class_name || object->outline == LW_OUTLINE_TEXT)
        return LW_KIND_COUNT;
    kind = lw_kind_named(object->name);
    if (kind == LW_KIND_COUNT)
        kind = job->layer->named_kind;
    return kind == LW_KIND_COUNT && tile->shapes ? LW_KIND_BUILDING : kind;
}

static char *dup_label(const LwLayerJob *job, const LwTiledObject *object)
{
    g_autofree char *number = *object->name ? g_strdup_printf("%d (%s)", object->id, object->name)
                                            : g_strdup_printf("%d", object->id);
    return g_strdup_printf(_("Object %s in layer \"%s\""), number, job->choice->name);
}

static bool has_walls_by_class(const LwTiledLayer *layer)
{
    for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
        const LwTiledObject *object = &g_array_index(layer->objects, LwTiledObject, i);
        LwKind kind = lw_kind_named(class_of(object->tile.tile, object));
        if (kind != LW_KIND_COUNT && lw_kind_is_wall(kind))
            return true;
    }
    return false;
}

/* Returns whether it has no class, and is left to be counted with its like. */
static bool pass_over(const LwLayerJob *job, const LwTiledObject *object, LwSourceRect bounds,
                      bool among_walls)
{
    const char *class_name = class_of(object->tile.tile, object);
    bool is_marker = lw_tiled_is_marker(object);
    LwSolidity solidity = lw_tiled_get_solidity(job, object->tile, object);
    g_autofree char *label = dup_label(job, object);
    if (solidity.hint && !is_marker) {
        lw_note_hinted_wall(job->conversion, label, solidity.hint, bounds);
    } else if (*class_name && object->tile.tile->shapes) {
        /* A tree's would be a wall, and a coin's would not. */
        lw_note_omission(job->conversion, &bounds,
                         _("%s: it has a collision shape, but Leeward does not know its class, \"%s\"."),
                         label, class_name);
    } else if (*class_name) {
        lw_note_foreign_class(job->conversion, job->choice, class_name, bounds);
    } else if (object->outline != LW_OUTLINE_TEXT && !solidity.is_stated &&
               lw_name_is_doubtful(object->name)) {
        lw_note_foreign_class(job->conversion, job->choice, object->name, bounds);
    } else if (among_walls && !is_marker && !object->tile.number && !*object->name && !solidity.is_stated) {
        /* Tiled gives a new shape no class, so this is how a forgotten wall looks. */
        lw_note_omission(job->conversion, &bounds,
                         _("%s: it has no class, and others in its layer are walls."), label);
    } else if (is_marker &&
               (job->choice->role != LW_LAYER_BY_CLASS || !lw_name_is_doubtful(job->choice->name))) {
        lw_note_left_out(job->conversion, _("Points and texts with no class in layer \"%s\"."),
                         job->choice->name);
    } else {
        return true;
    }
    return false;
}

static void convert_objects(const LwLayerJob *job)
{
    const LwTiledLayer *layer = job->layer;
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(LwTiledPart));
    int classless = 0;
    bool among_walls = has_walls_by_class(layer);
    for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
        const LwTiledObject *object = &g_array_index(layer->objects, LwTiledObject, i);
        if (!lw_conversion_spend(job->conversion, 0))
            return;
        LwKind kind = kind_of(job, object);
        LwSourceRect bounds = lw_tiled_place_object(job->map, object, kind, g_array_set_size(parts, 0));
        if (object->lacks_template && (kind == LW_KIND_COUNT || lw_kind_has_size(kind))) {
            LwTiledPart unknown = {LW_KIND_BUILDING, bounds, _("its template is missing")};
            g_array_append_vals(g_array_set_size(parts, 0), &unknown, 1);
            kind = unknown.kind;
        } else if (kind == LW_KIND_COUNT) {
            classless +=
                pass_over(job, object, lw_source_rect_moved(bounds, layer->x, layer->y), among_walls);
            continue;
        }
        g_autofree char *label = dup_label(job, object);
        g_autoptr(GPtrArray) properties = lw_tiled_list_properties(job, kind, object->tile.tile, object);
        for (guint k = 0; k < parts->len; k++) {
            const LwTiledPart *part = &g_array_index(parts, LwTiledPart, k);
            lw_conversion_add(job->conversion,
                              &(LwPiece){part->kind, label, object->name,
                                         lw_source_rect_moved(part->bounds, layer->x, layer->y),
                                         part->objection, properties});
        }
    }
    if (classless == 0)
        return;
    g_autofree char *sentence = g_strdup_printf(
        ngettext("%d object with no class in layer \"%s\", which was not chosen as walls.",
                 "%d objects with no class in layer \"%s\", which was not chosen as walls.", classless),
        classless, job->choice->name);
    lw_note_unchosen(job->conversion, job->choice, sentence);
}

static void convert_layer(const LwLayerJob *job)
{
    const LwImportLayer *choice = job->choice;
    if (choice->role == LW_LAYER_LEFT_OUT)
        lw_note_left_out(job->conversion, _("Layer \"%s\", as was chosen."), choice->name);
    else if (choice->content == LW_HOLDS_TILES)
        lw_tiled_convert_tiles(job);
    else if (choice->content == LW_HOLDS_OBJECTS)
        convert_objects(job);
    else if (choice->role == LW_LAYER_BY_CLASS)
        lw_note_left_out(job->conversion, _("Image layer \"%s\"."), choice->name);
    else
        lw_note_omission(job->conversion, NULL, _("Layer \"%s\" is meant as walls, but is an image."),
                         choice->name);
}

void lw_tiled_convert(const LwTiledMap *map, const GArray *layers, double cell_size, LwConversion *conversion)
{
    conversion->scale = cell_size / map->tile_width;
    if (!map->is_infinite)
        lw_conversion_set_arena(conversion, (double)map->columns * map->tile_width,
                                (double)map->rows * map->tile_height);
    lw_note_linked_files(conversion, map->files);
    if (map->project_name)
        lw_note_taken(conversion, _("The classes' default values, from %s."), map->project_name);
    gint64 tiles_read = 0, tiles_merged = 0;
    lw_properties_set_mission(conversion, map->properties);
    for (guint i = 0; i < layers->len && lw_conversion_spend(conversion, 0); i++) {
        const LwTiledLayer *layer = &g_array_index(map->layers, LwTiledLayer, i);
        const LwImportLayer *choice = &g_array_index(layers, LwImportLayer, i);
        g_autoptr(GArray) properties = choice->role == LW_LAYER_LEFT_OUT
                                           ? NULL
                                           : lw_properties_set_from_layer(conversion, layer->properties);
        convert_layer(&(LwLayerJob){map, layer, choice, properties, conversion, &tiles_read, &tiles_merged});
    }
    if (map->is_infinite) {
        lw_note_taken(conversion, _("The map is infinite, so the arena was drawn round what was taken."));
        lw_conversion_fit_arena(conversion, map->tile_width, map->tile_height);
    }
}

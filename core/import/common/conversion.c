#include "conversion.h"

#include "base/number.h"
#include "classes.h"
#include "mission/model/names.h"
#include "properties.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

/* More than these would not be read. */
enum { MOST_NOTES = 200, MOST_OMISSIONS = 200 };

/* Around a ship, port, capsule or turret at the edge of a level that has no edges of its own. */
static const float ELBOW_ROOM = 3;
/* In arena units: the least width of a rectangle in a mission. */
static const double THINNEST = 0.001;

void lw_imported_free(LwImported *imported)
{
    if (!imported)
        return;
    lw_mission_free(imported->mission);
    g_ptr_array_unref(imported->taken);
    g_ptr_array_unref(imported->left_out);
    g_ptr_array_unref(imported->linked_paths);
    g_free(imported);
}

void lw_conversion_begin(LwConversion *conversion, const char *file_name, const char *level_name,
                         GCancellable *cancellable)
{
    *conversion = (LwConversion){
        .imported = g_new(LwImported, 1),
        .file_name = file_name,
        .reading = {.cancellable = cancellable},
        .ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    *conversion->imported =
        (LwImported){lw_mission_new(1, 1), g_ptr_array_new_with_free_func(g_free),
                     g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    lw_mission_set_name(conversion->imported->mission, level_name);
}

void lw_conversion_fail(LwConversion *conversion, LwError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!conversion->reading.error)
        g_set_error(&conversion->reading.error, LW_ERROR, (int)code, "%s: %s", conversion->file_name, cause);
}

bool lw_conversion_spend(LwConversion *conversion, gint64 steps)
{
    LwReading *reading = &conversion->reading;
    conversion->steps += steps;
    if (conversion->steps > LW_MAX_IMPORT_STEPS)
        lw_conversion_fail(conversion, LW_ERROR_LIMIT,
                           _("the level is past the limit of %d pieces and properties"), LW_MAX_IMPORT_STEPS);
    return !reading->error && !g_cancellable_set_error_if_cancelled(reading->cancellable, &reading->error);
}

bool lw_conversion_is_new(LwConversion *conversion, char *key)
{
    return g_hash_table_add(conversion->said, key);
}

/* ---- The account. ---- */

/* To four decimals: finer than a pixel, and readable. */
static double tidy(double length)
{
    return rint(length * 1e4) / 1e4;
}

static LwSourceRect to_arena(const LwConversion *conversion, LwSourceRect rect)
{
    double scale = conversion->scale;
    return (LwSourceRect){tidy(rect.x0 * scale), tidy(rect.y0 * scale), tidy(rect.x1 * scale),
                          tidy(rect.y1 * scale)};
}

static bool is_in_reach(LwSourceRect place)
{
    return MAX(MAX(-place.x0, place.x1), MAX(-place.y0, place.y1)) <= LW_MAX_COORDINATE / 2.0;
}

static void add_note(LwConversion *conversion, GPtrArray *notes, const char *sentence)
{
    if (g_hash_table_contains(conversion->said, sentence))
        return;
    if (notes->len < MOST_NOTES) {
        g_hash_table_add(conversion->said, g_strdup(sentence));
        g_ptr_array_add(notes, g_strdup(sentence));
    } else if (notes == conversion->imported->left_out) {
        conversion->unlisted_notes++;
    }
}

void lw_note_taken(LwConversion *conversion, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_note(conversion, conversion->imported->taken, sentence);
}

void lw_note_left_out(LwConversion *conversion, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_note(conversion, conversion->imported->left_out, sentence);
}

void lw_note_omission(LwConversion *conversion, const LwSourceRect *place, const char *format, ...)
{
    LwMission *mission = conversion->imported->mission;
    if (mission->omissions->len >= MOST_OMISSIONS) {
        conversion->unlisted_omissions++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* The same words at another place are another omission. */
    LwSourceRect at = place ? to_arena(conversion, *place) : (LwSourceRect){0};
    if (!lw_conversion_is_new(conversion,
                              g_strdup_printf("%a %a %a %a %s", at.x0, at.y0, at.x1, at.y1, sentence)))
        return;
    LwOmission *omission = lw_mission_add_omission(mission, sentence);
    omission->has_place = place && is_in_reach(at);
    if (!omission->has_place)
        return;
    omission->x = (float)at.x0;
    omission->y = (float)at.y0;
    omission->width = (float)tidy(at.x1 - at.x0);
    omission->height = (float)tidy(at.y1 - at.y0);
}

void lw_note_linked_files(LwConversion *conversion, const LwLinkedFiles *files)
{
    const GPtrArray *paths = lw_linked_files_get_paths(files),
                    *sentences = lw_linked_files_get_missing(files);
    for (guint i = 0; i < paths->len; i++)
        g_ptr_array_add(conversion->imported->linked_paths, g_strdup(paths->pdata[i]));
    for (guint i = 0; i < sentences->len; i++)
        lw_note_omission(conversion, NULL, "%s", (const char *)sentences->pdata[i]);
}

void lw_note_unchosen(LwConversion *conversion, const LwImportLayer *layer, const char *sentence)
{
    if (lw_name_is_doubtful(layer->name)) {
        /* Translators: the first %s is a whole sentence about a layer. */
        lw_note_omission(conversion, NULL,
                         _("%s Its name suggests that it matters: choose it or leave it out."), sentence);
        return;
    }
    add_note(conversion, conversion->imported->left_out, sentence);
    if (!conversion->unchosen)
        conversion->unchosen = g_strdup(layer->name);
}

void lw_note_foreign_class(LwConversion *conversion, const LwImportLayer *layer, const char *class_name,
                           LwSourceRect place)
{
    if (!conversion->unchosen && place.x1 > place.x0 && place.y1 > place.y0)
        conversion->unchosen = g_strdup(layer->name);
    if (lw_name_is_doubtful(class_name))
        lw_note_omission(conversion, &place,
                         _("\"%s\" in layer \"%s\": the name is close to one of Leeward's, but is not one."),
                         class_name, layer->name);
    else
        lw_note_left_out(conversion, _("Objects of class \"%s\" in layer \"%s\"."), class_name, layer->name);
}

void lw_note_hinted_wall(LwConversion *conversion, const char *label, const char *hint, LwSourceRect place)
{
    /* Translators: a thing in the level, such as an object in a layer, and a property such as "blocked". */
    lw_note_omission(conversion, &place, _("%s: its property \"%s\" suggests a wall, but does not make one."),
                     label, hint);
}

static void count_the_unlisted(LwConversion *conversion)
{
    int notes = conversion->unlisted_notes, omissions = conversion->unlisted_omissions;
    if (notes > 0)
        g_ptr_array_add(
            conversion->imported->left_out,
            g_strdup_printf(ngettext("%d more thing was left out.", "%d more things were left out.", notes),
                            notes));
    g_autofree char *rest = g_strdup_printf(
        ngettext("%d more thing was left out.", "%d more things were left out.", omissions), omissions);
    if (omissions > 0)
        lw_mission_add_omission(conversion->imported->mission, rest);
}

static void sum_up(LwImported *imported, float cell_size)
{
    const LwMission *mission = imported->mission;
    g_ptr_array_insert(imported->taken, 0,
                       g_strdup_printf(_("An arena of %s by %s, at a cell size of %s."),
                                       lw_float_digits(mission->width).text,
                                       lw_float_digits(mission->height).text,
                                       lw_float_digits(cell_size).text));
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (lw_mission_count(mission, kind) > 0)
            g_ptr_array_add(imported->taken, g_strdup_printf("%s: %d", lw_kind_plural_label(kind),
                                                             lw_mission_count(mission, kind)));
}

LwImported *lw_conversion_finish(LwConversion *conversion, float cell_size, GError **error)
{
    g_autoptr(LwImported) imported = conversion->imported;
    LwMission *mission = imported->mission;
    if (conversion->unchosen &&
        lw_mission_count(mission, LW_KIND_BUILDING) + lw_mission_count(mission, LW_KIND_BRIDGE) == 0)
        lw_note_omission(
            conversion, NULL,
            _("The walls, if there are any: nothing is marked as one. Choose the layers that are walls, or "
              "leave out those that are not, such as \"%s\"."),
            conversion->unchosen);
    mission->wind.blows =
        (mission->wind.blows || lw_mission_count(mission, LW_KIND_ZONE) > 0) && !conversion->wind_is_off;
    lw_mission_clamp(mission);
    count_the_unlisted(conversion);
    sum_up(imported, cell_size);
    lw_conversion_spend(conversion, 0);
    g_hash_table_unref(conversion->ids);
    g_hash_table_unref(conversion->said);
    g_free(conversion->unchosen);
    return lw_reading_finish(&conversion->reading, error) ? g_steal_pointer(&imported) : NULL;
}

/* ---- The arena. ---- */

static void size_arena(LwConversion *conversion, double width, double height)
{
    if (!(width <= LW_MAX_ARENA && height <= LW_MAX_ARENA)) {
        lw_conversion_fail(
            conversion, LW_ERROR_LIMIT,
            _("the arena would be %.0f by %.0f, which is past the limit of %d; choose a smaller cell size"),
            width, height, LW_MAX_ARENA);
        return;
    }
    conversion->imported->mission->width = (float)MAX(1, width);
    conversion->imported->mission->height = (float)MAX(1, height);
}

void lw_conversion_set_arena(LwConversion *conversion, double width, double height)
{
    size_arena(conversion, tidy(width * conversion->scale), tidy(height * conversion->scale));
}

void lw_conversion_fit_arena(LwConversion *conversion, double cell_width, double cell_height)
{
    LwMission *mission = conversion->imported->mission;
    LwRect bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            bounds =
                lw_rect_union(bounds, lw_rect_grown(lw_object_get_rect(lw_mission_get(mission, kind, i)),
                                                    lw_kind_has_size(kind) ? (float)-THINNEST : ELBOW_ROOM));
    if (!isfinite(bounds.x0))
        bounds = (LwRect){0, 0, 2 * ELBOW_ROOM, 2 * ELBOW_ROOM};
    double across = cell_width * conversion->scale, down = cell_height * conversion->scale;
    double left = floor(bounds.x0 / across) * across, top = floor(bounds.y0 / down) * down;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            LwObject *object = lw_mission_get(mission, kind, i);
            object->x = (float)tidy(object->x - left);
            object->y = (float)tidy(object->y - top);
        }
    }
    for (guint i = 0; i < mission->omissions->len; i++) {
        LwOmission *omission = lw_mission_get_omission(mission, i);
        if (!omission->has_place)
            continue;
        omission->x = (float)CLAMP(tidy(omission->x - left), -LW_MAX_COORDINATE, LW_MAX_COORDINATE);
        omission->y = (float)CLAMP(tidy(omission->y - top), -LW_MAX_COORDINATE, LW_MAX_COORDINATE);
    }
    size_arena(conversion, ceil(bounds.x1 / across) * across - left, ceil(bounds.y1 / down) * down - top);
}

/* ---- Objects. ---- */

static int count_room(const LwConversion *conversion, LwKind kind)
{
    return lw_kind_limit(kind) - lw_mission_count(conversion->imported->mission, kind);
}

static void refuse_walls(LwConversion *conversion, LwKind kind)
{
    lw_conversion_fail(conversion, LW_ERROR_LIMIT, _("the level is past the limit of %d walls"),
                       lw_kind_limit(kind));
}

/* Why there can be no such object there, translated; or NULL. */
static const char *find_objection(const LwConversion *conversion, const LwPiece *piece, LwSourceRect place)
{
    LwKind kind = piece->kind;
    if (piece->objection && lw_kind_has_size(kind))
        return piece->objection;
    if (!is_in_reach(place))
        return _("it is too far from the map");
    if (count_room(conversion, kind) == 0)
        return lw_kind_limit(kind) == 1 ? _("a mission has only one")
                                        : _("a mission can hold no more of these");
    bool flat = MIN(place.x1 - place.x0, place.y1 - place.y0) < THINNEST / 2;
    return lw_kind_has_size(kind) && flat ? _("it has no area") : NULL;
}

void lw_conversion_add(LwConversion *conversion, const LwPiece *piece)
{
    LwSourceRect rect = piece->bounds;
    if (lw_kind_is_wall(piece->kind) && count_room(conversion, piece->kind) == 0)
        refuse_walls(conversion, piece->kind);
    if (!lw_conversion_spend(conversion, 1))
        return;
    LwSourceRect place = to_arena(conversion, rect);
    const char *objection = find_objection(conversion, piece, place);
    if (objection) {
        /* Translators: a thing in the level, such as an object in a layer, and why it was not imported. */
        lw_note_omission(conversion, &rect, C_("omission", "%s: %s."), piece->label, objection);
        return;
    }
    LwObject *object = lw_mission_add(conversion->imported->mission, piece->kind);
    if (lw_kind_has_size(piece->kind)) {
        object->x = (float)place.x0;
        object->y = (float)place.y0;
        object->width = (float)tidy(place.x1 - place.x0);
        object->height = (float)tidy(place.y1 - place.y0);
    } else {
        object->x = (float)tidy((rect.x0 + rect.x1) / 2 * conversion->scale);
        object->y = (float)tidy((rect.y0 + rect.y1) / 2 * conversion->scale);
    }
    if (piece->id && *piece->id && g_hash_table_add(conversion->ids, g_strdup(piece->id)))
        lw_object_set_id(object, piece->id);
    for (guint i = 0; piece->properties && i < piece->properties->len; i++)
        lw_properties_set_object(conversion, piece->properties->pdata[i], object);
}

static void add_block(LwConversion *conversion, LwPiece piece, const LwCellMask *mask, LwCellBlock block)
{
    piece.bounds =
        (LwSourceRect){mask->x + block.column * mask->cell_width, mask->y + block.row * mask->cell_height,
                       mask->x + (block.column + block.columns) * mask->cell_width,
                       mask->y + (block.row + block.rows) * mask->cell_height};
    lw_conversion_add(conversion, &piece);
}

void lw_conversion_add_cells(LwConversion *conversion, LwPiece piece, const LwCellMask *mask, guint8 bit)
{
    if (!lw_conversion_spend(conversion, 0))
        return;
    /* Two cells side by side are one building or one port, but two capsules. */
    if (!lw_kind_has_size(piece.kind) && lw_kind_limit(piece.kind) > 1) {
        for (int cell = 0; cell < mask->columns * mask->rows && !conversion->reading.error; cell++)
            if (mask->cells[cell] & bit)
                add_block(conversion, piece, mask,
                          (LwCellBlock){cell % mask->columns, cell / mask->columns, 1, 1});
        return;
    }
    g_autoptr(GArray) blocks = lw_cells_cover(mask->cells, mask->columns, mask->rows, bit, LW_MAX_WALLS);
    if (!blocks)
        refuse_walls(conversion, LW_KIND_BUILDING);
    for (guint i = 0; blocks && i < blocks->len; i++)
        add_block(conversion, piece, mask, g_array_index(blocks, LwCellBlock, i));
}

void lw_conversion_add_joined(LwConversion *conversion, LwPiece piece, GArray *rects)
{
    if (conversion->reading.error)
        return;
    lw_source_rects_join(rects);
    for (guint i = 0; i < rects->len; i++) {
        piece.bounds = g_array_index(rects, LwSourceRect, i);
        lw_conversion_add(conversion, &piece);
    }
}

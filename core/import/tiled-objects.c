/* The objects of a Tiled map. */
#include "base/number.h"
#include "tiled.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels, about the object's own position and before it is rotated. */
typedef struct {
    double x0, y0, x1, y1;
} Box;

float lw_tiled_tidy(double length)
{
    return (float)(rint(length * 1e4) / 1e4);
}

static const cJSON *outline_of(const cJSON *object)
{
    return lw_json_get(object, lw_json_get(object, "polygon") ? "polygon" : "polyline");
}

/* A tile object's position is its bottom-left corner, unless its tileset names another. */
static Box tile_box(const LwTiledJob *job, const cJSON *object)
{
    const cJSON *tileset = lw_tilesets_find(job->tilesets, object);
    const cJSON *sized = lw_json_get(tileset, "tilewidth") ? tileset : job->import->json->root;
    double tile_width = MAX(1, lw_tiled_number(sized, "tilewidth"));
    double tile_height = MAX(1, lw_tiled_number(sized, "tileheight"));
    double width = lw_tiled_number(object, "width"), height = lw_tiled_number(object, "height");
    if (width == 0 && height == 0) {
        width = tile_width;
        height = tile_height;
    }
    const char *anchor = lw_tiled_text(tileset, "objectalignment");
    if (!*anchor || g_str_equal(anchor, "unspecified"))
        anchor = "bottomleft";
    double across = g_str_has_suffix(anchor, "left") ? 0 : g_str_has_suffix(anchor, "right") ? 1 : 0.5;
    double down = g_str_has_prefix(anchor, "top") ? 0 : g_str_has_prefix(anchor, "bottom") ? 1 : 0.5;
    const cJSON *offset = lw_json_get(tileset, "tileoffset");
    double x = width * (lw_tiled_number(offset, "x") / tile_width - across);
    double y = height * (lw_tiled_number(offset, "y") / tile_height - down);
    return (Box){x, y, x + width, y + height};
}

static Box box_of(const LwTiledJob *job, const cJSON *object)
{
    if (lw_tiled_number(object, "gid") > 0)
        return tile_box(job, object);
    return (Box){0, 0, lw_tiled_number(object, "width"), lw_tiled_number(object, "height")};
}

/* Rotation is clockwise about the object's position. Two opposite corners give the centre at any angle, and
 * the whole rectangle at a quarter turn. */
static Box place_box(const LwTiledJob *job, const LwTiledLayer *layer, const cJSON *object)
{
    Box box = box_of(job, object);
    double angle = lw_tiled_number(object, "rotation") * G_PI / 180, c = cos(angle), s = sin(angle);
    double x = layer->x + lw_tiled_number(object, "x"), y = layer->y + lw_tiled_number(object, "y");
    double ax = x + box.x0 * c - box.y0 * s, ay = y + box.x0 * s + box.y0 * c;
    double bx = x + box.x1 * c - box.y1 * s, by = y + box.x1 * s + box.y1 * c;
    return (Box){MIN(ax, bx) * job->scale, MIN(ay, by) * job->scale, MAX(ax, bx) * job->scale,
                 MAX(ay, by) * job->scale};
}

/* Why it cannot be an object of that kind, translated; or NULL. */
static const char *find_objection(const LwTiledJob *job, const cJSON *object, LwKind kind, Box box)
{
    if (outline_of(object))
        return lw_json_get(object, "polygon") ? _("it is a polygon") : _("it is a polyline");
    if (lw_json_get(object, "template") && !lw_json_get(object, "width") && lw_kind_has_size(kind))
        return _("its size is in a template file; export the map with \"Detach templates\"");
    if (MAX(MAX(-box.x0, box.x1), MAX(-box.y0, box.y1)) > LW_MAX_COORDINATE / 2.0)
        return _("it is too far from the map");
    if (lw_mission_count(job->imported->mission, kind) == lw_kind_limit(kind))
        return lw_kind_limit(kind) == 1 ? _("a mission has only one")
                                        : _("a mission can hold no more of these");
    if (!lw_kind_has_size(kind))
        return NULL;
    if (cJSON_IsTrue(lw_json_get(object, "ellipse")) || cJSON_IsTrue(lw_json_get(object, "capsule")))
        return _("it is an ellipse");
    if (lw_json_get(object, "text"))
        return _("it is text");
    if (fabs(remainder(lw_tiled_number(object, "rotation"), 90)) > 1e-3)
        return _("it is a tilted rectangle");
    return MIN(box.x1 - box.x0, box.y1 - box.y0) < 0.001 ? _("it is a point, with no size") : NULL;
}

static void leave_out(LwTiledJob *job, const LwTiledLayer *layer, const cJSON *object, const char *reason)
{
    const char *name = lw_tiled_text(object, "name");
    LwDigits id = lw_double_digits(lw_tiled_number(object, "id"));
    g_autofree char *label = *name ? g_strdup_printf("%s (%s)", id.text, name) : g_strdup(id.text);
    lw_tiled_leave_out(
        job, g_strdup_printf(_("Object %s in layer \"%s\": %s."), label, layer->choice.name, reason));
}

static void take_object(LwTiledJob *job, const cJSON *node, LwKind kind, Box box)
{
    LwObject *object = lw_mission_add(job->imported->mission, kind);
    if (lw_kind_has_size(kind)) {
        object->x = lw_tiled_tidy(box.x0);
        object->y = lw_tiled_tidy(box.y0);
        object->width = lw_tiled_tidy(box.x1 - box.x0);
        object->height = lw_tiled_tidy(box.y1 - box.y0);
    } else {
        object->x = lw_tiled_tidy((box.x0 + box.x1) / 2);
        object->y = lw_tiled_tidy((box.y0 + box.y1) / 2);
    }
    const char *name = lw_tiled_text(node, "name");
    if (g_hash_table_add(job->ids, (char *)name))
        lw_object_set_id(object, name);
    /* As in Tiled, a tile's properties hold unless the object sets its own. Only these kinds have any. */
    if (kind == LW_KIND_CAPSULE || kind == LW_KIND_TURRET || kind == LW_KIND_BLOCKADE)
        lw_tiled_take_properties(job, lw_tilesets_find_tile(job->tilesets, node), object);
    lw_tiled_take_properties(job, node, object);
}

static void note_separate_files(LwTiledJob *job, const cJSON *object)
{
    const char *tileset = lw_tiled_text(lw_tilesets_find(job->tilesets, object), "source");
    const char *template = lw_tiled_text(object, "template");
    if (*tileset)
        lw_tiled_leave_out(
            job, g_strdup_printf(_("The classes and alignment in tileset \"%s\", which is a separate "
                                   "file; export the map with \"Embed tilesets\"."),
                                 tileset));
    if (*template)
        lw_tiled_leave_out(job,
                           g_strdup_printf(_("Template \"%s\", which is a separate file; export the map with "
                                             "\"Detach templates\"."),
                                           template));
}

static LwKind kind_in_layer(const LwTiledLayer *layer, const char *class_name)
{
    LwKind kind = lw_tiled_kind_of(class_name);
    if (kind != LW_KIND_COUNT || layer->choice.role == LW_LAYER_LEFT_OUT)
        return kind;
    return layer->choice.role == LW_LAYER_BRIDGES ? LW_KIND_BRIDGE : LW_KIND_BUILDING;
}

bool lw_tiled_take_objects(LwTiledJob *job, const LwTiledLayer *layer, GError **error)
{
    const cJSON *objects = lw_json_get(layer->node, "objects");
    int classless = 0;
    for (const cJSON *node = objects ? objects->child : NULL; node; node = node->next) {
        if (g_cancellable_set_error_if_cancelled(job->cancellable, error))
            return false;
        note_separate_files(job, node);
        const char *class_name = lw_tilesets_class_of(job->tilesets, node);
        LwKind kind = kind_in_layer(layer, class_name);
        if (kind == LW_KIND_COUNT && *class_name) {
            lw_tiled_leave_out(job, g_strdup_printf(_("Objects of class \"%s\" in layer \"%s\"."), class_name,
                                                    layer->choice.name));
            continue;
        }
        if (kind == LW_KIND_COUNT) {
            classless++;
            continue;
        }
        if (lw_kind_is_wall(kind) && lw_mission_count(job->imported->mission, kind) == lw_kind_limit(kind))
            return lw_import_fail(job->import, 0, LW_ERROR_LIMIT, error,
                                  _("the level is past the limit of %d walls"), lw_kind_limit(kind));
        Box box = place_box(job, layer, node);
        const char *objection = find_objection(job, node, kind, box);
        if (objection)
            leave_out(job, layer, node, objection);
        else
            take_object(job, node, kind, box);
    }
    if (classless > 0)
        lw_imported_note(job->imported->left_out,
                         ngettext("%d object with no class in layer \"%s\", which was not chosen as walls.",
                                  "%d objects with no class in layer \"%s\", which was not chosen as walls.",
                                  classless),
                         classless, layer->choice.name);
    return true;
}

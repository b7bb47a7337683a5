/* Objects, and the templates that they start from. */
#include "reader.h"

#include <glib/gi18n.h>
#include <math.h>

bool lw_tiled_is_marker(const LwTiledObject *object)
{
    bool sizeless = object->outline == LW_OUTLINE_RECTANGLE && object->width == 0 && object->height == 0;
    return !object->tile.number &&
           (sizeless || object->outline == LW_OUTLINE_POINT || object->outline == LW_OUTLINE_TEXT);
}

/* "0,0 16,0 16,8" */
static void parse_corners(LwNode node, GArray *corners)
{
    const char *at = lw_xml_get(node.xml, "points");
    while (at && *(at += strspn(at, " \t\r\n")) && corners->len <= LW_MAX_POLYGON_POINTS) {
        char *comma, *end = NULL;
        LwSourcePoint corner = {g_ascii_strtod(at, &comma), NAN};
        if (comma > at && *comma == ',')
            corner.y = g_ascii_strtod(comma + 1, &end);
        if (end == comma + 1 ||
            !(fabs(corner.x) <= LW_TILED_MAX_PIXELS && fabs(corner.y) <= LW_TILED_MAX_PIXELS)) {
            lw_node_fail(node, "points", LW_ERROR_INVALID, _("expected points such as \"0,0 16,0 16,8\""));
            return;
        }
        g_array_append_val(corners, corner);
        at = end;
    }
}

static void read_corners(LwTiledReader *reader, LwNode node, const char *key, LwTiledObject *object)
{
    g_autoptr(GArray) corners = g_array_new(false, false, sizeof(LwSourcePoint));
    if (node.xml)
        parse_corners(lw_node_child(node, key), corners);
    else
        for (LwNode point = lw_node_first(node, key, NULL); lw_node_exists(point);
             point = lw_node_next(point, NULL))
            g_array_append_vals(
                corners,
                (&(LwSourcePoint){lw_tiled_read_pixels(point, "x", 0), lw_tiled_read_pixels(point, "y", 0)}),
                1);
    if (corners->len > LW_MAX_POLYGON_POINTS) {
        lw_node_fail(node, NULL, LW_ERROR_LIMIT, _("the outline is past the limit of %d points"),
                     LW_MAX_POLYGON_POINTS);
        return;
    }
    object->bounds = (LwSourceRect){0};
    for (guint i = 0; i < corners->len; i++) {
        LwSourcePoint corner = g_array_index(corners, LwSourcePoint, i);
        LwSourceRect point = {corner.x, corner.y, corner.x, corner.y};
        object->bounds = i == 0 ? point : lw_source_rect_union(object->bounds, point);
    }
    GArray *parts = object->outline == LW_OUTLINE_POLYGON
                        ? lw_polygon_split((LwSourcePoint *)corners->data, corners->len)
                        : NULL;
    if (parts)
        g_ptr_array_add(reader->map->arrays, parts);
    object->parts = parts;
}

static void read_outline(LwTiledReader *reader, LwNode node, LwTiledObject *object)
{
    static const struct {
        const char *key;
        LwOutline outline;
        bool is_flag; /* in JSON */
    } outlines[] = {{"polygon", LW_OUTLINE_POLYGON, false}, {"polyline", LW_OUTLINE_POLYLINE, false},
                    {"ellipse", LW_OUTLINE_ELLIPSE, true},  {"capsule", LW_OUTLINE_ELLIPSE, true},
                    {"point", LW_OUTLINE_POINT, true},      {"text", LW_OUTLINE_TEXT, false}};
    for (gsize i = 0; i < G_N_ELEMENTS(outlines); i++) {
        const char *key = outlines[i].key;
        bool found = node.xml              ? lw_node_exists(lw_node_child(node, key))
                     : outlines[i].is_flag ? lw_node_flag(node, key)
                                           : lw_node_has(node, key);
        if (!found)
            continue;
        object->outline = outlines[i].outline;
        if (object->outline == LW_OUTLINE_POLYGON || object->outline == LW_OUTLINE_POLYLINE)
            read_corners(reader, node, key, object);
        return;
    }
}

static LwTiledObject read_object(LwTiledReader *reader, LwNode node, const GArray *ranges)
{
    lw_tiled_count_object(reader, node);
    const char *reference = lw_node_text(node, "template");
    const LwTiledObject *template =
        *reference ? lw_tiled_read_linked(reader, node, reference, LW_TILED_TEMPLATE_FILE) : NULL;
    LwTiledObject object =
        template ? *template
                 : (LwTiledObject){.name = "", .class_name = "", .tile = lw_tiled_find_tile(NULL, 0)};
    object.template = template;
    object.lacks_template |= *reference && !template;
    object.id = lw_node_int(node, "id", 0, G_MAXINT, 0);
    const char *name = lw_node_text(node, "name"), *class_name = lw_tiled_read_class(node);
    object.name = *name ? name : object.name;
    object.class_name = *class_name ? class_name : object.class_name;
    object.x = lw_tiled_read_pixels(node, "x", 0);
    object.y = lw_tiled_read_pixels(node, "y", 0);
    /* As in Tiled, a size of nothing leaves the template's. */
    double width = lw_tiled_read_pixels(node, "width", 0), height = lw_tiled_read_pixels(node, "height", 0);
    if (!template || (width > 0 && height > 0)) {
        object.width = width;
        object.height = height;
    }
    object.rotation = lw_tiled_read_pixels(node, "rotation", object.rotation);
    guint32 number = (guint32)lw_node_number(node, "gid", 0, G_MAXUINT32, 0);
    if (number)
        object.tile = lw_tiled_find_tile(ranges, number);
    read_outline(reader, node, &object);
    object.properties = lw_tiled_read_properties(reader, node);
    object.solidity = lw_solidity_overrule(object.solidity, lw_solidity_read(object.properties));
    return object;
}

const GArray *lw_tiled_read_objects(LwTiledReader *reader, LwNode layer, const GArray *ranges)
{
    GArray *objects = NULL;
    for (LwNode node = lw_node_first(layer, "objects", "object"); lw_node_exists(node);
         node = lw_node_next(node, "object")) {
        LwTiledObject object = read_object(reader, node, ranges);
        objects = objects ? objects : lw_tiled_new_array(reader, sizeof object);
        g_array_append_val(objects, object);
    }
    return objects;
}

const LwTiledObject *lw_tiled_read_template(LwTiledReader *reader, LwNode root)
{
    g_autoptr(GArray) ranges = g_array_new(false, false, sizeof(LwTileRange));
    LwNode tileset = lw_node_child(root, "tileset"), node = lw_node_child(root, "object");
    if (lw_node_exists(tileset))
        lw_tiled_read_range(reader, tileset, ranges);
    if (!lw_node_exists(node))
        lw_node_fail(root, NULL, LW_ERROR_INVALID, _("the template has no object"));
    LwTiledObject *object = g_new(LwTiledObject, 1);
    g_ptr_array_add(reader->map->blocks, object);
    *object = read_object(reader, node, ranges);
    return object;
}

#include "geometry.h"

#include "import/common/classes.h"

#include <glib/gi18n.h>
#include <math.h>

/* Takes (x, y) to (xx * x + xy * y + x0, yx * x + yy * y + y0). */
typedef struct {
    double xx, xy, yx, yy, x0, y0;
} Affine;

static LwSourcePoint apply(Affine m, double x, double y)
{
    return (LwSourcePoint){m.xx * x + m.xy * y + m.x0, m.yx * x + m.yy * y + m.y0};
}

/* `inner` first. */
static Affine compose(Affine outer, Affine inner)
{
    LwSourcePoint origin = apply(outer, inner.x0, inner.y0);
    return (Affine){outer.xx * inner.xx + outer.xy * inner.yx,
                    outer.xx * inner.xy + outer.xy * inner.yy,
                    outer.yx * inner.xx + outer.yy * inner.yx,
                    outer.yx * inner.xy + outer.yy * inner.yy,
                    origin.x,
                    origin.y};
}

static Affine shift(double x, double y)
{
    return (Affine){1, 0, 0, 1, x, y};
}

static bool is_upright(Affine m)
{
    return (m.xy == 0 && m.yx == 0) || (m.xx == 0 && m.yy == 0);
}

static LwSourceRect bounds_of(Affine m, LwSourceRect rect)
{
    LwSourceRect bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        LwSourcePoint corner = apply(m, i & 1 ? rect.x1 : rect.x0, i & 2 ? rect.y1 : rect.y0);
        bounds = lw_source_rect_union(bounds, (LwSourceRect){corner.x, corner.y, corner.x, corner.y});
    }
    return bounds;
}

/* Rotation is clockwise about the object's position. A quarter turn comes out exact. */
static Affine frame_of(const LwTiledObject *object)
{
    static const double same_angle = 1e-3;
    double angle = remainder(object->rotation, 360) * G_PI / 180, c = cos(angle), s = sin(angle);
    if (fabs(remainder(object->rotation, 90)) <= same_angle) {
        c = rint(c);
        s = rint(s);
    }
    return (Affine){c, -s, s, c, object->x, object->y};
}

static void add_part(GArray *parts, LwKind kind, Affine frame, LwSourceRect rect, const char *objection)
{
    LwTiledPart part = {kind, bounds_of(frame, rect),
                        objection || is_upright(frame) ? objection : _("it is tilted")};
    if (kind != LW_KIND_COUNT)
        g_array_append_val(parts, part);
}

static const char *find_objection(const LwTiledObject *object)
{
    if (object->tile.number)
        return _("it is an image");
    switch (object->outline) {
    case LW_OUTLINE_POLYGON:
        return !object->parts            ? _("it is a polygon with a slanted side")
               : object->parts->len == 0 ? _("it has no area")
                                         : NULL;
    case LW_OUTLINE_POLYLINE:
        return _("it is a polyline");
    case LW_OUTLINE_ELLIPSE:
        return _("it is an ellipse");
    case LW_OUTLINE_TEXT:
        return _("it is text");
    case LW_OUTLINE_POINT:
        return _("it has no area");
    case LW_OUTLINE_RECTANGLE:
        break;
    }
    return NULL;
}

static LwSourceRect place_outline(const LwTiledObject *object, Affine outer, LwKind kind, GArray *parts)
{
    Affine frame = compose(outer, frame_of(object));
    bool has_corners = object->outline == LW_OUTLINE_POLYGON || object->outline == LW_OUTLINE_POLYLINE;
    LwSourceRect whole = has_corners ? object->bounds : (LwSourceRect){0, 0, object->width, object->height};
    const char *objection = find_objection(object);
    if (has_corners && !objection && is_upright(frame) && kind != LW_KIND_COUNT && lw_kind_has_size(kind))
        for (guint i = 0; i < object->parts->len; i++)
            add_part(parts, kind, frame, g_array_index(object->parts, LwSourceRect, i), NULL);
    else
        add_part(parts, kind, frame, whole, objection);
    return bounds_of(frame, whole);
}

static LwSourcePoint image_size(const LwTiledMap *map, LwTileUse use)
{
    if (use.tileset->is_collection && use.tile->width > 0 && use.tile->height > 0)
        return (LwSourcePoint){use.tile->width, use.tile->height};
    if (use.tileset->tile_width > 0 && use.tileset->tile_height > 0)
        return (LwSourcePoint){use.tileset->tile_width, use.tileset->tile_height};
    return (LwSourcePoint){map->tile_width, map->tile_height};
}

/* From the tile's image to a box of that size, whose top-left corner is the origin. */
static Affine fit_image(LwTileUse use, LwSourcePoint image, LwSourcePoint size)
{
    LwSourcePoint scale = {size.x / image.x, size.y / image.y};
    if (use.tileset->keeps_aspect)
        scale.x = scale.y = MIN(scale.x, scale.y);
    Affine m = {scale.x, 0, 0, scale.y, -image.x / 2 * scale.x, -image.y / 2 * scale.y};
    LwSourcePoint centre = {size.x / 2 + use.tileset->offset.x * scale.x,
                            size.y / 2 + use.tileset->offset.y * scale.y};
    if (use.number & LW_FLIP_DIAGONAL) {
        /* Its width and height change places, and its bottom-left corner stays. */
        m = compose((Affine){0, 1, 1, 0, 0, 0}, m);
        centre.x += (size.y - size.x) / 2;
        centre.y += (size.y - size.x) / 2;
    }
    return compose((Affine){use.number & LW_FLIP_ACROSS ? -1 : 1, 0, 0, use.number & LW_FLIP_DOWN ? -1 : 1,
                            centre.x, centre.y},
                   m);
}

/* `size_matters` is whether the place depends on the size of the image, and not only on that of the box. */
static LwSourceRect place_image(LwTileUse use, LwSourcePoint image, Affine frame, bool size_matters,
                                LwKind kind, GArray *parts)
{
    LwSourceRect whole = {0, 0, image.x, image.y};
    const GArray *shapes = use.tile->shapes;
    size_matters |=
        shapes || use.tileset->keeps_aspect || use.tileset->offset.x != 0 || use.tileset->offset.y != 0;
    if (size_matters && use.tileset->is_collection && !(use.tile->width > 0 && use.tile->height > 0)) {
        add_part(parts, kind, frame, whole, _("its tileset does not give the size of its image"));
    } else if (shapes && kind != LW_KIND_COUNT && lw_kind_has_size(kind)) {
        for (guint i = 0; i < shapes->len && parts->len <= LW_MAX_IMPORT_STEPS; i++) {
            const LwTiledObject *shape = &g_array_index(shapes, LwTiledObject, i);
            LwKind own = lw_kind_named(shape->class_name);
            place_outline(shape, frame, own != LW_KIND_COUNT ? own : kind, parts);
        }
    } else {
        add_part(parts, kind, frame, whole, NULL);
    }
    return bounds_of(frame, whole);
}

LwSourceRect lw_tiled_place_object(const LwTiledMap *map, const LwTiledObject *object, LwKind kind,
                                   GArray *parts)
{
    LwTileUse use = object->tile;
    if (!use.number)
        return place_outline(object, shift(0, 0), kind, parts);
    LwSourcePoint image = image_size(map, use), anchor = use.tileset->anchor;
    LwSourcePoint size = {object->width != 0 ? object->width : image.x,
                          object->height != 0 ? object->height : image.y};
    Affine box = compose(frame_of(object), shift(-anchor.x * size.x, -anchor.y * size.y));
    return place_image(use, image, compose(box, fit_image(use, image, size)),
                       object->width == 0 || object->height == 0, kind, parts);
}

LwSourceRect lw_tiled_place_tile(const LwTiledMap *map, LwTileUse use, LwKind kind, GArray *parts)
{
    LwSourcePoint image = image_size(map, use);
    LwSourcePoint size = use.tileset->fits_grid ? (LwSourcePoint){map->tile_width, map->tile_height} : image;
    /* A tile stands on the bottom-left corner of its cell. */
    Affine frame = compose(shift(0, map->tile_height - size.y), fit_image(use, image, size));
    return place_image(use, image, frame, !use.tileset->fits_grid, kind, parts);
}

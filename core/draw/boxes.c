#include "boxes-private.h"
#include "pen-private.h"

enum { VECTOR_DOTS = 8, HATCH_PIXELS = 8, FARTHEST_DOT = 1 << 28 };
static const double hatch_alpha = 0.5;

static int to_dot(double value)
{
    return (int)(CLAMP(value, -FARTHEST_DOT, FARTHEST_DOT) + (FARTHEST_DOT + 0.5)) - FARTHEST_DOT;
}

static bool is_plain_image(cairo_t *cr, cairo_surface_t *target, double density)
{
    if (cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE)
        return false;
    cairo_format_t format = cairo_image_surface_get_format(target);
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_rectangle_list_t *clip = cairo_copy_clip_rectangle_list(cr);
    bool one_rectangle = clip->status == CAIRO_STATUS_SUCCESS && clip->num_rectangles == 1;
    cairo_rectangle_list_destroy(clip);
    return (format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24) && one_rectangle &&
           matrix.xx == 1 && matrix.yy == 1 && matrix.xy == 0 && matrix.yx == 0 && density == floor(density);
}

static void open_image(LwBoxes *boxes, cairo_surface_t *target, LwPixel corner)
{
    LwPixel offset;
    cairo_user_to_device(boxes->cr, &corner.x, &corner.y);
    cairo_surface_get_device_offset(target, &offset.x, &offset.y);
    cairo_surface_flush(target);
    boxes->image = (void *)cairo_image_surface_get_data(target);
    boxes->stride = cairo_image_surface_get_stride(target) / (int)sizeof *boxes->image;
    boxes->corner_x = to_dot(corner.x * boxes->pixel + offset.x);
    boxes->corner_y = to_dot(corner.y * boxes->pixel + offset.y);
}

LwBoxes lw_boxes_begin(const LwPainter *painter)
{
    cairo_t *cr = painter->cr;
    cairo_surface_t *target = cairo_get_group_target(cr);
    double density, density_down;
    cairo_surface_get_device_scale(target, &density, &density_down);
    bool vector = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_SVG;
    LwBoxes boxes = {.cr = cr,
                     .pixel = vector ? VECTOR_DOTS : (int)ceil(density),
                     .visible = lw_painter_get_visible(painter, 16)};
    boxes.scale = painter->view.scale * boxes.pixel;
    if (density == density_down && is_plain_image(cr, target, density))
        open_image(&boxes, target, painter->view.origin);

    lw_pen_begin(cr);
    cairo_translate(cr, painter->view.origin.x, painter->view.origin.y);
    cairo_scale(cr, 1.0 / boxes.pixel, 1.0 / boxes.pixel);
    LwPixel low, high;
    cairo_clip_extents(cr, &low.x, &low.y, &high.x, &high.y);
    boxes.clip = (LwDotBox){to_dot(low.x), to_dot(low.y), to_dot(high.x), to_dot(high.y)};
    if (boxes.image) {
        LwDotBox held = {-boxes.corner_x, -boxes.corner_y,
                         cairo_image_surface_get_width(target) - boxes.corner_x,
                         cairo_image_surface_get_height(target) - boxes.corner_y};
        boxes.clip = lw_box_intersection(boxes.clip, held);
    }
    return boxes;
}

void lw_boxes_end(LwBoxes *boxes)
{
    if (boxes->image)
        cairo_surface_mark_dirty(cairo_get_group_target(boxes->cr));
    cairo_restore(boxes->cr);
}

LwDotBox lw_boxes_snap(const LwBoxes *boxes, LwRect rect)
{
    int x = to_dot(rect.x0 * boxes->scale), y = to_dot(rect.y0 * boxes->scale);
    int right = to_dot(rect.x1 * boxes->scale), bottom = to_dot(rect.y1 * boxes->scale);
    return (LwDotBox){x, y, MAX(right, x + 1), MAX(bottom, y + 1)};
}

static guint32 *pixel_at(const LwBoxes *boxes, int x, int y)
{
    return boxes->image + (gssize)(y + boxes->corner_y) * boxes->stride + (x + boxes->corner_x);
}

static void trace(cairo_t *cr, LwDotBox box)
{
    cairo_rectangle(cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
}

/* An opaque colour times a weight out of 256, two channels to a word. */
typedef struct {
    guint32 even, odd, rest;
} Wash;

static Wash wash_of(LwColour colour, double alpha)
{
    guint32 weight = (guint32)(alpha * 256);
    return (Wash){(colour & 0xff00ff) * weight, ((colour >> 8 & 0xff) | 0xff0000) * weight, 256 - weight};
}

static guint32 washed(guint32 pixel, Wash wash)
{
    guint32 even = (pixel & 0xff00ff) * wash.rest + wash.even,
            odd = (pixel >> 8 & 0xff00ff) * wash.rest + wash.odd;
    return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

static void wash_box(const LwBoxes *boxes, LwDotBox box, Wash wash)
{
    int width = box.x1 - box.x0;
    for (int y = box.y0; y < box.y1; y++) {
        guint32 *row = pixel_at(boxes, box.x0, y);
        for (int x = 0; x < width; x++)
            row[x] = washed(row[x], wash);
    }
}

void lw_boxes_tint(const LwBoxes *boxes, LwDotBox box, LwColour colour, double alpha)
{
    box = lw_box_intersection(box, boxes->clip);
    if (lw_box_is_empty(box))
        return;
    if (boxes->image) {
        wash_box(boxes, box, wash_of(colour, alpha));
    } else {
        trace(boxes->cr, box);
        lw_pen_fill(boxes->cr, colour, alpha);
    }
}

void lw_boxes_fill(const LwBoxes *boxes, LwDotBox box, LwColour colour)
{
    if (!boxes->image) {
        lw_boxes_tint(boxes, box, colour, 1);
        return;
    }
    box = lw_box_intersection(box, boxes->clip);
    if (lw_box_is_empty(box))
        return;
    int width = box.x1 - box.x0;
    for (int y = box.y0; y < box.y1; y++) {
        guint32 *row = pixel_at(boxes, box.x0, y);
        for (int x = 0; x < width; x++)
            row[x] = 0xff000000 | colour;
    }
}

void lw_boxes_frame(const LwBoxes *boxes, LwDotBox outer, LwDotBox inner, LwColour colour)
{
    lw_boxes_fill(boxes, (LwDotBox){outer.x0, outer.y0, outer.x1, inner.y0}, colour);
    lw_boxes_fill(boxes, (LwDotBox){outer.x0, inner.y1, outer.x1, outer.y1}, colour);
    lw_boxes_fill(boxes, (LwDotBox){outer.x0, inner.y0, inner.x0, inner.y1}, colour);
    lw_boxes_fill(boxes, (LwDotBox){inner.x1, inner.y0, outer.x1, inner.y1}, colour);
}

void lw_boxes_stripe(const LwBoxes *boxes, LwDotBox box, bool upright, int period, int thickness,
                     LwColour colour)
{
    LwDotBox shown = lw_box_intersection(box, boxes->clip);
    if (lw_box_is_empty(shown))
        return;
    int start = upright ? box.x0 : box.y0, from = upright ? shown.x0 : shown.y0,
        to = upright ? shown.x1 : shown.y1;
    for (int at = from - (from - start) % period; at < to; at += period) {
        LwDotBox line = upright ? (LwDotBox){at, shown.y0, at + thickness, shown.y1}
                                : (LwDotBox){shown.x0, at, shown.x1, at + thickness};
        line = lw_box_intersection(line, shown);
        if (boxes->image)
            lw_boxes_fill(boxes, line, colour);
        else if (!lw_box_is_empty(line))
            trace(boxes->cr, line);
    }
    if (!boxes->image)
        lw_pen_fill(boxes->cr, colour, 1);
}

static LwDotBox region_box(const cairo_region_t *region, int index)
{
    cairo_rectangle_int_t part;
    cairo_region_get_rectangle(region, index, &part);
    return (LwDotBox){part.x, part.y, part.x + part.width, part.y + part.height};
}

/* The lines on which x + slope * y is a multiple of the period. */
static void hatch_box(const LwBoxes *boxes, LwDotBox box, int slope, Wash wash)
{
    int period = HATCH_PIXELS * boxes->pixel, width = box.x1 - box.x0;
    for (int y = box.y0; y < box.y1; y++) {
        guint32 *row = pixel_at(boxes, box.x0, y);
        for (int dot = 0; dot < boxes->pixel; dot++)
            for (int x = lw_wrap(dot - box.x0 - slope * y, period); x < width; x += period)
                row[x] = washed(row[x], wash);
    }
}

static void shade_image(const LwBoxes *boxes, const cairo_region_t *region, LwShading shading)
{
    Wash tint = wash_of(shading.tint, shading.alpha), lines = wash_of(shading.hatch_colour, hatch_alpha);
    for (int i = 0, count = cairo_region_num_rectangles(region); i < count; i++) {
        LwDotBox box = region_box(region, i);
        wash_box(boxes, box, tint);
        if (shading.hatch & LW_HATCH_RISING)
            hatch_box(boxes, box, 1, lines);
        if (shading.hatch & LW_HATCH_FALLING)
            hatch_box(boxes, box, -1, lines);
    }
}

static void trace_hatch(const LwBoxes *boxes, int slope)
{
    LwDotBox clip = boxes->clip;
    int period = HATCH_PIXELS * boxes->pixel, height = clip.y1 - clip.y0, from = clip.x0 - height;
    for (int x = from - lw_wrap(from + slope * clip.y0, period); x < clip.x1 + height; x += period)
        lw_pen_line(boxes->cr, (LwPixel){x, clip.y0}, (LwPixel){x - slope * height, clip.y1});
}

static void shade_paths(const LwBoxes *boxes, const cairo_region_t *region, LwShading shading)
{
    cairo_t *cr = boxes->cr;
    cairo_save(cr);
    for (int i = 0, count = cairo_region_num_rectangles(region); i < count; i++)
        trace(cr, region_box(region, i));
    lw_set_colour(cr, shading.tint, shading.alpha);
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    if (shading.hatch & LW_HATCH_RISING)
        trace_hatch(boxes, 1);
    if (shading.hatch & LW_HATCH_FALLING)
        trace_hatch(boxes, -1);
    lw_set_colour(cr, shading.hatch_colour, hatch_alpha);
    cairo_set_line_width(cr, 0.8 * boxes->pixel);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void lw_boxes_shade(const LwBoxes *boxes, const cairo_region_t *region, LwShading shading)
{
    if (boxes->image)
        shade_image(boxes, region, shading);
    else if (!cairo_region_is_empty(region))
        shade_paths(boxes, region, shading);
}

cairo_region_t *lw_box_to_region(LwDotBox box)
{
    if (lw_box_is_empty(box))
        return cairo_region_create();
    return cairo_region_create_rectangle(
        &(cairo_rectangle_int_t){box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0});
}

void lw_boxes_shade_box(const LwBoxes *boxes, LwDotBox box, LwShading shading)
{
    cairo_region_t *region = lw_box_to_region(lw_box_intersection(box, boxes->clip));
    lw_boxes_shade(boxes, region, shading);
    cairo_region_destroy(region);
}

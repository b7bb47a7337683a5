#include "layer.h"

/* Each rectangle costs a pass over the objects. */
enum { MOST_RECTANGLES = 4 };

void lw_layer_clear(LwLayer *layer)
{
    g_clear_pointer(&layer->image, cairo_surface_destroy);
    g_clear_pointer(&layer->spoilt, cairo_region_destroy);
}

static cairo_rectangle_int_t whole(const LwLayer *layer)
{
    return (cairo_rectangle_int_t){0, 0, layer->viewport.width, layer->viewport.height};
}

void lw_layer_spoil_all(LwLayer *layer)
{
    cairo_rectangle_int_t all = whole(layer);
    cairo_region_union_rectangle(layer->spoilt, &all);
}

void lw_layer_spoil(LwLayer *layer, LwRect area, int margin)
{
    LwView view = lw_viewport_get_view(&layer->viewport);
    LwPixel low = lw_view_to_pixel(&view, (LwVec){area.x0, area.y0});
    LwPixel high = lw_view_to_pixel(&view, (LwVec){area.x1, area.y1});
    int width = layer->viewport.width, height = layer->viewport.height;
    int x0 = (int)CLAMP(low.x - margin, 0, width), x1 = (int)CLAMP(high.x + margin, 0, width);
    int y0 = (int)CLAMP(low.y - margin, 0, height), y1 = (int)CLAMP(high.y + margin, 0, height);
    cairo_region_union_rectangle(layer->spoilt, &(cairo_rectangle_int_t){x0, y0, x1 - x0, y1 - y0});
}

static void scroll_pixels(cairo_surface_t *image, int dx, int dy)
{
    cairo_surface_flush(image);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    int stride = cairo_image_surface_get_stride(image) / (int)sizeof *pixels;
    int columns = cairo_image_surface_get_width(image) - ABS(dx),
        rows = cairo_image_surface_get_height(image) - ABS(dy);
    for (int i = 0; i < rows; i++) {
        int from = dy > 0 ? rows - 1 - i : i - dy;
        memmove(&pixels[(from + dy) * stride + MAX(dx, 0)], &pixels[from * stride + MAX(-dx, 0)],
                columns * sizeof *pixels);
    }
    cairo_surface_mark_dirty(image);
}

static void scroll(LwLayer *layer, int dx, int dy)
{
    cairo_rectangle_int_t all = whole(layer), kept = {dx, dy, all.width, all.height};
    scroll_pixels(layer->image, dx * layer->density, dy * layer->density);
    cairo_region_t *uncovered = cairo_region_create_rectangle(&all);
    cairo_region_subtract_rectangle(uncovered, &kept);
    cairo_region_translate(layer->spoilt, dx, dy);
    cairo_region_union(layer->spoilt, uncovered);
    cairo_region_intersect_rectangle(layer->spoilt, &all);
    cairo_region_destroy(uncovered);
}

void lw_layer_set_viewport(LwLayer *layer, const LwViewport *viewport, int density)
{
    LwViewport old = layer->viewport;
    layer->viewport = *viewport;
    if (!layer->image || old.width != viewport->width || old.height != viewport->height ||
        layer->density != density) {
        lw_layer_clear(layer);
        layer->density = density;
        layer->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, viewport->width * density,
                                                  viewport->height * density);
        cairo_surface_set_device_scale(layer->image, density, density);
        layer->spoilt = cairo_region_create();
        lw_layer_spoil_all(layer);
        return;
    }

    LwPixel was = lw_viewport_get_view(&old).origin, is = lw_viewport_get_view(viewport).origin;
    int dx = (int)(is.x - was.x), dy = (int)(is.y - was.y);
    if (old.scale != viewport->scale || old.dark != viewport->dark || ABS(dx) >= old.width ||
        ABS(dy) >= old.height)
        lw_layer_spoil_all(layer);
    else if (dx != 0 || dy != 0)
        scroll(layer, dx, dy);
}

bool lw_layer_mend(LwLayer *layer, LwLayerPaint paint, void *data)
{
    int count = cairo_region_num_rectangles(layer->spoilt);
    bool as_one = count > MOST_RECTANGLES;
    for (int i = 0; i < (as_one ? 1 : count); i++) {
        cairo_rectangle_int_t part;
        if (as_one)
            cairo_region_get_extents(layer->spoilt, &part);
        else
            cairo_region_get_rectangle(layer->spoilt, i, &part);
        cairo_t *cr = cairo_create(layer->image);
        cairo_rectangle(cr, part.x, part.y, part.width, part.height);
        cairo_clip(cr);
        LwPainter painter = lw_viewport_get_painter(&layer->viewport, cr);
        paint(&painter, data);
        cairo_destroy(cr);
    }
    cairo_region_destroy(layer->spoilt);
    layer->spoilt = cairo_region_create();
    return count > 0;
}

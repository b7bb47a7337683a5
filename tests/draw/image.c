#include "image.h"

LwPainter *lw_image_new(int width, int height, LwView view)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    LwPainter *image = g_new(LwPainter, 1);
    *image = (LwPainter){cairo_create(surface), view, &lw_light_palette};
    cairo_surface_destroy(surface);
    return image;
}

void lw_image_free(LwPainter *image)
{
    g_assert_cmpint(cairo_status(image->cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(image->cr);
    g_free(image);
}

LwColour lw_image_get(const LwPainter *image, int x, int y)
{
    cairo_surface_t *surface = cairo_get_target(image->cr);
    cairo_surface_flush(surface);
    const guint32 *row =
        (void *)(cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface));
    return row[x] & 0xffffff;
}

LwColour lw_image_get_at(const LwPainter *image, LwVec point)
{
    LwPixel at = lw_view_to_pixel(&image->view, point);
    return lw_image_get(image, (int)at.x, (int)at.y);
}

int lw_image_count_differences(const LwPainter *a, const LwPainter *b, int tolerance)
{
    cairo_surface_t *surface = cairo_get_target(a->cr);
    int count = 0;
    for (int y = 0; y < cairo_image_surface_get_height(surface); y++) {
        for (int x = 0; x < cairo_image_surface_get_width(surface); x++) {
            LwColour one = lw_image_get(a, x, y), other = lw_image_get(b, x, y);
            int most = 0;
            for (int shift = 0; shift <= 16; shift += 8)
                most = MAX(most, abs((int)(one >> shift & 0xff) - (int)(other >> shift & 0xff)));
            count += most > tolerance;
        }
    }
    return count;
}

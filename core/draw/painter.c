#include "pen-private.h"

LwView lw_view_fit(LwRect area, double width, double height, double margin)
{
    double across = MAX(width - 2 * margin, 1) / MAX(area.x1 - area.x0, 1e-3);
    double down = MAX(height - 2 * margin, 1) / MAX(area.y1 - area.y0, 1e-3);
    double scale = MIN(across, down);
    LwVec centre = lw_rect_centre(area);
    return (LwView){scale, {round(width / 2 - centre.x * scale), round(height / 2 - centre.y * scale)}};
}

LwPixel lw_view_to_pixel(const LwView *view, LwVec point)
{
    return lw_pixel_moved(view->origin, point.x * view->scale, point.y * view->scale);
}

LwVec lw_view_to_arena(const LwView *view, LwPixel pixel)
{
    return (LwVec){(float)((pixel.x - view->origin.x) / view->scale),
                   (float)((pixel.y - view->origin.y) / view->scale)};
}

LwRect lw_painter_get_visible(const LwPainter *painter, double margin)
{
    LwPixel low, high;
    cairo_clip_extents(painter->cr, &low.x, &low.y, &high.x, &high.y);
    return lw_rect_spanning(lw_view_to_arena(&painter->view, lw_pixel_moved(low, -margin, -margin)),
                            lw_view_to_arena(&painter->view, lw_pixel_moved(high, margin, margin)));
}

void lw_draw_tag(const LwPainter *painter, LwPixel at, const char *text, LwColour colour)
{
    cairo_t *cr = painter->cr;
    LwTextStyle style = {
        .size = 12, .colour = lw_colour_contrasting(colour), .bold = true, .align = 0.5, .max_width = 320};
    lw_pen_begin(cr);
    double width = lw_pen_measure(cr, text, style) + 14;
    at = (LwPixel){round(at.x), round(at.y)};
    lw_pen_rounded(cr, round(at.x - width / 2), at.y - 10, width, 20, 6);
    lw_pen_fill_outlined(cr, colour, painter->palette->paper, 1);
    lw_pen_text(cr, at, text, style);
    cairo_restore(cr);
}

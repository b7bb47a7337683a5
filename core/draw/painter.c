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

static bool is_multiple(double value, double step)
{
    double count = value / step;
    return count > 0.5 && fabs(count - round(count)) < 1e-6 * count;
}

LwGridSteps lw_view_get_grid_steps(const LwView *view, double grid)
{
    enum { LEAST_MAJOR_PIXELS = 56, LEAST_MINOR_PIXELS = 9, MOST_TRIES = 12, USUAL_MINORS = 5 };
    static const int digits[] = {1, 2, 5};
    double power = pow(10, floor(log10(MAX(LEAST_MAJOR_PIXELS / view->scale, grid))));
    for (int i = 0; i < MOST_TRIES; i++) {
        int decade = i / 3;
        double major = power * pow(10, decade) * digits[i % 3];
        if (major * view->scale < LEAST_MAJOR_PIXELS || (grid > 0 && !is_multiple(major, grid)))
            continue;
        int count =
            grid > 0 ? (int)MIN(major * view->scale / LEAST_MINOR_PIXELS, round(major / grid)) : USUAL_MINORS;
        while (grid > 0 && count > 1 && (100 % count != 0 || !is_multiple(major / count, grid)))
            count--;
        return (LwGridSteps){major / count, count};
    }
    /* No round number is a multiple of such a grid. */
    return lw_view_get_grid_steps(view, 0);
}

LwRect lw_painter_get_visible(const LwPainter *painter, double margin)
{
    LwPixel low, high;
    cairo_clip_extents(painter->cr, &low.x, &low.y, &high.x, &high.y);
    return lw_rect_spanning(lw_view_to_arena(&painter->view, lw_pixel_moved(low, -margin, -margin)),
                            lw_view_to_arena(&painter->view, lw_pixel_moved(high, margin, margin)));
}

static const LwTextStyle tag_style = {.size = 12, .bold = true, .align = 0.5, .max_width = 320};

double lw_tag_measure(const LwPainter *painter, const char *text)
{
    return lw_pen_measure(painter->cr, text, tag_style) + 14;
}

void lw_draw_tag(const LwPainter *painter, LwPixel at, const char *text, LwColour colour)
{
    cairo_t *cr = painter->cr;
    LwTextStyle style = tag_style;
    style.colour = lw_colour_contrasting(colour);
    lw_pen_begin(cr);
    double width = lw_tag_measure(painter, text);
    at = (LwPixel){round(at.x), round(at.y)};
    lw_pen_rounded(cr, round(at.x - width / 2), at.y - LW_TAG_HEIGHT / 2.0, width, LW_TAG_HEIGHT, 6);
    lw_pen_fill_outlined(cr, colour, painter->palette->paper, 1);
    lw_pen_text(cr, at, text, style);
    cairo_restore(cr);
}

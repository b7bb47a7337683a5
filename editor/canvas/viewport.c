#include "viewport.h"

#define LEAST_SCALE 0.05
#define MOST_SCALE 400.0
#define FIT_MARGIN 26.0

LwRect lw_viewport_get_visible(const LwViewport *viewport)
{
    return (LwRect){(float)viewport->corner_x, (float)viewport->corner_y,
                    (float)(viewport->corner_x + viewport->width / viewport->scale),
                    (float)(viewport->corner_y + viewport->height / viewport->scale)};
}

LwView lw_viewport_get_view(const LwViewport *viewport)
{
    double scale = viewport->scale;
    return (LwView){scale, {round(-viewport->corner_x * scale), round(-viewport->corner_y * scale)}};
}

LwPainter lw_viewport_get_painter(const LwViewport *viewport, cairo_t *cr)
{
    return (LwPainter){cr, lw_viewport_get_view(viewport),
                       viewport->dark ? &lw_dark_palette : &lw_light_palette};
}

static void set_origin(LwViewport *viewport, double x, double y)
{
    /* Cairo's coordinates end at about eight million. */
    const double furthest = 4e6;
    viewport->corner_x = -round(CLAMP(x, -furthest, furthest)) / viewport->scale;
    viewport->corner_y = -round(CLAMP(y, -furthest, furthest)) / viewport->scale;
}

void lw_viewport_pan(LwViewport *viewport, double dx, double dy)
{
    LwPixel origin = lw_viewport_get_view(viewport).origin;
    set_origin(viewport, origin.x + dx, origin.y + dy);
}

void lw_viewport_zoom(LwViewport *viewport, double factor, LwPixel about)
{
    double x = viewport->corner_x + about.x / viewport->scale,
           y = viewport->corner_y + about.y / viewport->scale;
    viewport->scale = CLAMP(viewport->scale * factor, LEAST_SCALE, MOST_SCALE);
    set_origin(viewport, about.x - x * viewport->scale, about.y - y * viewport->scale);
}

void lw_viewport_fit(LwViewport *viewport, LwRect area)
{
    LwView view = lw_view_fit(area, MAX(viewport->width - LW_RULER_WIDTH, 4 * FIT_MARGIN),
                              MAX(viewport->height - LW_RULER_HEIGHT, 4 * FIT_MARGIN), FIT_MARGIN);
    LwVec middle = lw_rect_centre(area);
    viewport->scale = CLAMP(view.scale, LEAST_SCALE, MOST_SCALE);
    set_origin(viewport, (viewport->width + LW_RULER_WIDTH) / 2.0 - middle.x * viewport->scale,
               (viewport->height + LW_RULER_HEIGHT) / 2.0 - middle.y * viewport->scale);
}

static double shift_into(double low, double high, double first, double last)
{
    if (high - low > last - first)
        return (first + last - low - high) / 2;
    return low < first ? first - low : MIN(0, last - high);
}

void lw_viewport_include(LwViewport *viewport, LwRect place, double margin)
{
    LwView view = lw_viewport_get_view(viewport);
    LwPixel low = lw_view_to_pixel(&view, (LwVec){place.x0, place.y0});
    LwPixel high = lw_view_to_pixel(&view, (LwVec){place.x1, place.y1});
    lw_viewport_pan(viewport, shift_into(low.x, high.x, LW_RULER_WIDTH + margin, viewport->width - margin),
                    shift_into(low.y, high.y, LW_RULER_HEIGHT + margin, viewport->height - margin));
}

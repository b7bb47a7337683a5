#include "pen-private.h"

#include <pango/pangocairo.h>

static PangoLayout *lay_out(cairo_t *cr, const char *text, LwTextStyle style)
{
    PangoLayout *layout = pango_cairo_create_layout(cr);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, "Cantarell,Sans");
    pango_font_description_set_absolute_size(font, round(style.size) * PANGO_SCALE);
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    if (style.max_width > 0) {
        pango_layout_set_width(layout, pango_units_from_double(style.max_width));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    pango_layout_set_text(layout, valid, -1);
    return layout;
}

double lw_pen_text(cairo_t *cr, LwPixel at, const char *text, LwTextStyle style)
{
    g_autoptr(PangoLayout) layout = lay_out(cr, text, style);
    PangoRectangle box;
    pango_layout_get_pixel_extents(layout, NULL, &box);
    /* By the baseline, which stays put when a fallback font makes the line taller. */
    double top = at.y + style.size * 0.36 - pango_units_to_double(pango_layout_get_baseline(layout));
    lw_set_colour(cr, style.colour, 1);
    cairo_move_to(cr, round(at.x - box.width * style.align - box.x), round(top));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    return box.width;
}

double lw_pen_measure(cairo_t *cr, const char *text, LwTextStyle style)
{
    g_autoptr(PangoLayout) layout = lay_out(cr, text, style);
    int width;
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

void lw_pen_line(cairo_t *cr, LwPixel from, LwPixel to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void lw_pen_circle(cairo_t *cr, LwPixel centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void lw_pen_cross(cairo_t *cr, LwPixel centre, double radius)
{
    lw_pen_line(cr, lw_pixel_moved(centre, -radius, -radius), lw_pixel_moved(centre, radius, radius));
    lw_pen_line(cr, lw_pixel_moved(centre, -radius, radius), lw_pixel_moved(centre, radius, -radius));
}

void lw_pen_rounded(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    radius = MIN(radius, MIN(width, height) / 2);
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void lw_pen_polygon(cairo_t *cr, LwPixel centre, double radius, int corners, double angle)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < corners; i++) {
        LwPixel corner = lw_pixel_toward(centre, angle + 2 * G_PI * i / corners, radius);
        cairo_line_to(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
}

void lw_pen_fill(cairo_t *cr, LwColour colour, double alpha)
{
    lw_set_colour(cr, colour, alpha);
    cairo_fill(cr);
}

void lw_pen_stroke(cairo_t *cr, LwColour colour, double width)
{
    lw_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void lw_pen_fill_outlined(cairo_t *cr, LwColour fill, LwColour outline, double width)
{
    lw_set_colour(cr, fill, 1);
    cairo_fill_preserve(cr);
    lw_pen_stroke(cr, outline, width);
}

void lw_pen_stroke_haloed(cairo_t *cr, const LwPalette *palette, LwColour colour, double width)
{
    lw_set_colour(cr, palette->paper, 0.75);
    cairo_set_line_width(cr, width + 2.5);
    cairo_stroke_preserve(cr);
    lw_pen_stroke(cr, colour, width);
}

void lw_pen_dash(cairo_t *cr, double on, double off)
{
    cairo_set_dash(cr, (const double[]){on, off}, on > 0 ? 2 : 0, 0);
}

void lw_pen_begin(cairo_t *cr)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    lw_pen_dash(cr, 0, 0);
}

/* The objects that are points. */
#include "objects-private.h"

void lw_paint_ship(const LwPainter *painter, LwPixel at, double radius, double heading, LwColour colour)
{
    cairo_t *cr = painter->cr;
    lw_pen_circle(cr, at, radius - 0.5);
    lw_pen_fill_outlined(cr, colour, lw_colour_mix(colour, 0, 0.5), 1);
    const LwPixel dart[] = {
        lw_pixel_toward(at, heading, radius * 0.78), lw_pixel_toward(at, heading + 2.4, radius * 0.7),
        lw_pixel_toward(at, heading, radius * -0.22), lw_pixel_toward(at, heading - 2.4, radius * 0.7)};
    for (gsize i = 0; i < G_N_ELEMENTS(dart); i++)
        cairo_line_to(cr, dart[i].x, dart[i].y);
    lw_pen_fill(cr, lw_colour_contrasting(colour), 1);
}

void lw_paint_capsule(const LwPainter *painter, LwPixel at, double radius, int number, bool required,
                      LwColour colour)
{
    cairo_t *cr = painter->cr;
    LwColour fill = required ? colour : lw_colour_mix(painter->palette->paper, colour, 0.2);
    lw_pen_circle(cr, at, radius - 0.75);
    if (!required)
        lw_pen_dash(cr, 2, 3.5);
    lw_pen_fill_outlined(cr, fill, required ? lw_colour_mix(colour, 0, 0.55) : painter->palette->warning,
                         1.5);
    lw_pen_dash(cr, 0, 0);
    if (radius > 16) {
        lw_pen_circle(cr, at, radius * 0.76);
        lw_pen_stroke(cr, lw_colour_mix(fill, 0xffffff, 0.45), radius / 14);
    }
    if (number > 0) {
        char text[16];
        g_snprintf(text, sizeof text, "%d", number);
        double size = CLAMP(radius * (number > 9 ? 1 : 1.15), 9, 64);
        lw_pen_text(
            cr, at, text,
            (LwTextStyle){.size = size, .colour = lw_colour_contrasting(fill), .bold = true, .align = 0.5});
    }
}

void lw_paint_port(const LwPainter *painter, LwPixel at, double radius)
{
    cairo_t *cr = painter->cr;
    LwColour colour = painter->palette->port;
    double ring = CLAMP(radius / 14, 2, 6);
    lw_pen_circle(cr, at, radius);
    lw_pen_fill(cr, colour, 0.16);
    lw_pen_circle(cr, at, radius - ring / 2);
    lw_pen_stroke(cr, colour, ring);
    if (radius < 18)
        return;
    for (int i = 0; i < 4; i++) {
        double middle = i * G_PI_2;
        lw_pen_line(cr, lw_pixel_toward(at, middle, radius * 0.72),
                    lw_pixel_toward(at, middle, radius - ring));
        cairo_new_sub_path(cr);
        cairo_arc(cr, at.x, at.y, radius * 0.56, middle + 0.3, middle + G_PI_2 - 0.3);
    }
    lw_pen_stroke(cr, colour, ring / 2);
}

void lw_paint_turret(const LwPainter *painter, LwPixel at, double radius, double range)
{
    cairo_t *cr = painter->cr;
    LwColour colour = painter->palette->gun;
    /* Cairo walks every dash, seen or not, so a huge ring has long ones. */
    double dash = MAX(range / 200, 4);
    lw_pen_circle(cr, at, MIN(range, 1e6));
    lw_pen_dash(cr, dash, dash * 1.5);
    lw_set_colour(cr, colour, 0.7);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    lw_pen_dash(cr, 0, 0);

    lw_pen_polygon(cr, at, radius * 1.15, 6, 0);
    lw_pen_fill_outlined(cr, colour, lw_colour_mix(colour, 0, 0.5), 1);
    lw_pen_circle(cr, at, radius * 0.42);
    for (int i = 0; i < 4; i++)
        lw_pen_line(cr, lw_pixel_toward(at, i * G_PI_2, radius * 0.42),
                    lw_pixel_toward(at, i * G_PI_2, radius * 0.75));
    lw_pen_stroke(cr, lw_colour_contrasting(colour), MAX(radius / 8, 1));
}

void lw_paint_hazard_sign(const LwPainter *painter, LwPixel at, double radius)
{
    cairo_t *cr = painter->cr;
    lw_pen_polygon(cr, at, radius, 3, -G_PI_2);
    lw_pen_line(cr, lw_pixel_moved(at, 0, -radius * 0.42), lw_pixel_moved(at, 0, -radius * 0.04));
    lw_pen_line(cr, lw_pixel_moved(at, 0, radius * 0.24), lw_pixel_moved(at, 0, radius * 0.25));
    lw_pen_stroke(cr, painter->palette->gun, radius / 7);
}

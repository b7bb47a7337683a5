/* Small shapes and text, in pixels. These change the source, the path and the line style of `cr`. */
#pragma once

#include "painter.h"

typedef struct {
    double size; /* in pixels */
    LwColour colour;
    bool bold;
    double align;     /* 0 starts the text at the point, 0.5 centres it, 1 ends it there */
    double max_width; /* longer text ends in an ellipsis; 0 for no limit */
} LwTextStyle;

/* One line of plain text, centred vertically on `at`. Returns its width. */
double lw_pen_text(cairo_t *cr, LwPixel at, const char *text, LwTextStyle style);
double lw_pen_measure(cairo_t *cr, const char *text, LwTextStyle style);

/* These add to the path. */
void lw_pen_line(cairo_t *cr, LwPixel from, LwPixel to);
void lw_pen_circle(cairo_t *cr, LwPixel centre, double radius);
void lw_pen_cross(cairo_t *cr, LwPixel centre, double radius);
void lw_pen_rounded(cairo_t *cr, double x, double y, double width, double height, double radius);
/* A regular one, with a corner at `angle`, in radians clockwise from east. */
void lw_pen_polygon(cairo_t *cr, LwPixel centre, double radius, int corners, double angle);

/* These use the path up. */
void lw_pen_fill(cairo_t *cr, LwColour colour, double alpha);
void lw_pen_stroke(cairo_t *cr, LwColour colour, double width);
void lw_pen_fill_outlined(cairo_t *cr, LwColour fill, LwColour outline, double width);
/* With a rim in the paper's colour, so that the line shows on any ground. */
void lw_pen_stroke_haloed(cairo_t *cr, const LwPalette *palette, LwColour colour, double width);

/* An `on` of 0 goes back to a solid line. */
void lw_pen_dash(cairo_t *cr, double on, double off);

/* Saves the state of `cr`, for cairo_restore(), and sets round joins and an empty path. */
void lw_pen_begin(cairo_t *cr);

static inline LwPixel lw_pixel_moved(LwPixel at, double x, double y)
{
    return (LwPixel){at.x + x, at.y + y};
}

static inline LwPixel lw_pixel_toward(LwPixel at, double angle, double distance)
{
    return lw_pixel_moved(at, cos(angle) * distance, sin(angle) * distance);
}

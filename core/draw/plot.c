#include "mission/model/names.h"
#include "plot-private.h"

#include <glib/gi18n.h>

enum { LEFT = 52, RIGHT = 14, TOP = 48, BOTTOM = 70, LINE = 17, NARROWEST_LABEL = 40 };

void lw_draw_verdict_sign(cairo_t *cr, const LwPalette *palette, double x, double y, double radius,
                          LwVerdict verdict)
{
    LwColour colour = lw_palette_get_verdict(palette, verdict), ink = lw_colour_contrasting(colour);
    LwPixel at = {x, y};
    lw_pen_begin(cr);
    if (verdict == LW_VERDICT_SHORTCUT)
        lw_pen_polygon(cr, lw_pixel_moved(at, 0, radius * 0.25), radius * 1.3, 3, -G_PI_2);
    else if (verdict == LW_VERDICT_UNWINNABLE || verdict == LW_VERDICT_WINNABLE)
        lw_pen_rounded(cr, x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8, radius / 4);
    else if (verdict == LW_VERDICT_UNSOLVED)
        lw_pen_polygon(cr, at, radius * 1.2, 4, 0);
    else
        lw_pen_circle(cr, at, radius);
    lw_pen_fill(cr, colour, 1);
    if (verdict == LW_VERDICT_PROVED || verdict == LW_VERDICT_WINNABLE) {
        lw_pen_line(cr, lw_pixel_moved(at, -radius * 0.45, 0),
                    lw_pixel_moved(at, -radius * 0.12, radius * 0.35));
        cairo_line_to(cr, x + radius * 0.45, y - radius * 0.35);
    } else if (verdict == LW_VERDICT_UNWINNABLE) {
        lw_pen_cross(cr, at, radius * 0.38);
    } else if (verdict == LW_VERDICT_SHORTCUT) {
        lw_pen_line(cr, lw_pixel_moved(at, 0, -radius * 0.35), lw_pixel_moved(at, 0, radius * 0.15));
        lw_pen_line(cr, lw_pixel_moved(at, 0, radius * 0.58), lw_pixel_moved(at, 0, radius * 0.6));
    } else if (verdict == LW_VERDICT_LIKELY) {
        lw_pen_circle(cr, at, radius * 0.42);
    } else {
        lw_pen_line(cr, lw_pixel_moved(at, -radius * 0.4, 0), lw_pixel_moved(at, radius * 0.4, 0));
    }
    lw_pen_stroke(cr, ink, radius / 4);
    cairo_restore(cr);
}

LwPlot lw_plot_lay_out(cairo_t *cr, const LwPalette *palette, double width, double height, int columns)
{
    return (LwPlot){cr,
                    palette,
                    LEFT,
                    TOP,
                    MAX(width - LEFT - RIGHT, 1),
                    MAX(height - TOP - BOTTOM, 1),
                    MAX(columns, 1),
                    {LEFT, 12}};
}

double lw_plot_column_x(const LwPlot *plot, double column)
{
    return plot->x + (column + 0.5) * plot->width / plot->columns;
}

int lw_plot_column_at(const LwPlot *plot, double x)
{
    double share = (x - plot->x) / plot->width;
    return share >= 0 && share < 1 ? (int)(share * plot->columns) : -1;
}

void lw_plot_begin(const LwPlot *plot, double width, double height)
{
    lw_pen_begin(plot->cr);
    cairo_rectangle(plot->cr, 0, 0, width, height);
    cairo_clip_preserve(plot->cr);
    lw_pen_fill(plot->cr, plot->palette->paper, 1);
}

static LwTextStyle small_text(const LwPlot *plot, double align)
{
    return (LwTextStyle){.size = 12, .colour = plot->palette->faint_ink, .align = align};
}

void lw_plot_draw_scale(const LwPlot *plot)
{
    for (int percent = 0; percent <= 100; percent += 25) {
        double y = round(plot->y + plot->height * (100 - percent) / 100);
        char text[8];
        g_snprintf(text, sizeof text, "%d%%", percent);
        cairo_rectangle(plot->cr, plot->x, y, plot->width, 1);
        lw_pen_fill(plot->cr, percent ? plot->palette->rule : plot->palette->faint_ink, 1);
        lw_pen_text(plot->cr, (LwPixel){plot->x - 8, y}, text, small_text(plot, 1));
    }
}

void lw_plot_highlight(const LwPlot *plot, int column)
{
    if (column < 0 || column >= plot->columns)
        return;
    lw_pen_rounded(plot->cr, lw_plot_column_x(plot, column - 0.5), plot->y - 6, plot->width / plot->columns,
                   plot->height + 52, 5);
    lw_pen_fill(plot->cr, plot->palette->accent, 0.14);
}

static void draw_marker(const LwPlot *plot, int series, LwPixel at)
{
    static const struct {
        int corners;
        double angle, radius;
    } shapes[] = {{16, 0, 4}, {4, G_PI_4, 5.2}, {3, -G_PI_2, 5.6}, {4, 0, 5.2}};
    lw_pen_polygon(plot->cr, at, shapes[series].radius, shapes[series].corners, shapes[series].angle);
    lw_pen_fill_outlined(plot->cr, plot->palette->series[series], plot->palette->paper, 0.8);
}

LwPixel lw_plot_add_legend(LwPlot *plot, const char *label)
{
    LwTextStyle style = {.size = 12, .colour = plot->palette->ink};
    double width = lw_pen_measure(plot->cr, label, style) + 24;
    if (plot->legend.x > plot->x && plot->legend.x + width > plot->x + plot->width)
        plot->legend = (LwPixel){plot->x, plot->legend.y + LINE};
    LwPixel sample = lw_pixel_moved(plot->legend, 9, 0);
    lw_pen_text(plot->cr, lw_pixel_moved(plot->legend, 22, 0), label, style);
    plot->legend.x += width + 12;
    return sample;
}

static LwPixel point_of(const LwPlot *plot, const double *shares, int column)
{
    return (LwPixel){lw_plot_column_x(plot, column), plot->y + plot->height * (1 - shares[column])};
}

void lw_plot_draw_line(LwPlot *plot, int series, const char *label, const double *shares)
{
    LwPixel sample = lw_plot_add_legend(plot, label);
    lw_pen_line(plot->cr, lw_pixel_moved(sample, -9, 0), lw_pixel_moved(sample, 9, 0));
    for (int i = 1; i < plot->columns; i++)
        if (!isnan(shares[i - 1]) && !isnan(shares[i]))
            lw_pen_line(plot->cr, point_of(plot, shares, i - 1), point_of(plot, shares, i));
    lw_pen_dash(plot->cr, series == LW_PILOT_BLIND ? 5 : 0, 5);
    lw_pen_stroke(plot->cr, plot->palette->series[series], 2);
    lw_pen_dash(plot->cr, 0, 0);
    draw_marker(plot, series, sample);
    int every = (int)ceil(12 * plot->columns / plot->width);
    for (int i = 0; i < plot->columns; i += every)
        if (!isnan(shares[i]))
            draw_marker(plot, series, point_of(plot, shares, i));
}

void lw_plot_draw_win_rates(LwPlot *plot, LwSkill skill, const double *shares)
{
    /* Translators: a line in a chart, as "Novice wins". */
    g_autofree char *label = g_strdup_printf(_("%s wins"), lw_skill_label(skill));
    lw_plot_draw_line(plot, skill, label, shares);
}

void lw_plot_draw_verdict(const LwPlot *plot, int column, LwVerdict verdict)
{
    double radius = CLAMP(plot->width / plot->columns * 0.4, 1.5, 7.5);
    lw_draw_verdict_sign(plot->cr, plot->palette, lw_plot_column_x(plot, column), plot->y + plot->height + 17,
                         radius, verdict);
}

void lw_plot_draw_label(const LwPlot *plot, int column, const char *label)
{
    double pitch = plot->width / plot->columns;
    int every = (int)ceil(NARROWEST_LABEL / pitch);
    LwTextStyle style = {
        .size = 12, .colour = plot->palette->ink, .align = 0.5, .max_width = every * pitch - 4};
    if (column % every == 0)
        lw_pen_text(plot->cr, (LwPixel){lw_plot_column_x(plot, column), plot->y + plot->height + 37}, label,
                    style);
}

void lw_plot_draw_key(const LwPlot *plot, guint verdicts, const char *caption)
{
    LwPixel at = {plot->x, plot->y + plot->height + 59};
    for (LwVerdict verdict = 0; verdict < LW_VERDICT_COUNT; verdict++) {
        if (!(verdicts >> verdict & 1))
            continue;
        lw_draw_verdict_sign(plot->cr, plot->palette, at.x + 6, at.y, 5.5, verdict);
        at.x +=
            lw_pen_text(plot->cr, lw_pixel_moved(at, 16, 0), lw_verdict_label(verdict), small_text(plot, 0)) +
            28;
    }
    LwTextStyle style = {.size = 12,
                         .colour = plot->palette->ink,
                         .bold = true,
                         .align = 1,
                         .max_width = MAX(plot->x + plot->width - at.x, 20)};
    if (caption)
        lw_pen_text(plot->cr, (LwPixel){plot->x + plot->width, at.y}, caption, style);
}

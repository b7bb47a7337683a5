#include "mission/model/names.h"
#include "plot-private.h"
#include "verdict/findings.h"

#include <glib/gi18n.h>

/* A line with a tick across each end. */
static void draw_interval(cairo_t *cr, const LwPalette *palette, LwPixel low, LwPixel high, LwPixel tick)
{
    lw_pen_line(cr, low, high);
    lw_pen_line(cr, lw_pixel_moved(low, -tick.x, -tick.y), lw_pixel_moved(low, tick.x, tick.y));
    lw_pen_line(cr, lw_pixel_moved(high, -tick.x, -tick.y), lw_pixel_moved(high, tick.x, tick.y));
    lw_pen_stroke_haloed(cr, palette, palette->ink, 1.2);
}

static void draw_difficulty_columns(LwPlot *plot, const LwCurve *curve)
{
    LwColour colour = lw_colour_mix(plot->palette->paper, plot->palette->faint_ink, 0.4);
    double width = MIN(plot->width / plot->columns * 0.6, 64);
    LwPixel sample = lw_plot_add_legend(plot, _("Difficulty"));
    cairo_rectangle(plot->cr, sample.x - 6, sample.y - 6, 12, 12);
    lw_pen_fill(plot->cr, colour, 1);
    for (int i = 0; i < curve->count; i++) {
        const LwBalance *balance = curve->points[i].balance;
        if (!balance)
            continue;
        double difficulty = balance->difficulty, point = plot->height / 100, height = difficulty * point;
        LwPixel top = {lw_plot_column_x(plot, i), plot->y + plot->height - height};
        cairo_rectangle(plot->cr, top.x - width / 2, top.y, width, height);
        lw_pen_fill(plot->cr, colour, 1);
        /* Off the middle, where the win rates' marks are. */
        draw_interval(plot->cr, plot->palette,
                      lw_pixel_moved(top, width / 4, (difficulty - balance->difficulty_low) * point),
                      lw_pixel_moved(top, width / 4, (difficulty - balance->difficulty_high) * point),
                      (LwPixel){MIN(width / 8, 4), 0});
        char text[8];
        g_snprintf(text, sizeof text, "%.0f", difficulty);
        /* Beside the verdict's sign, where no line crosses it. */
        if (width >= 36)
            lw_pen_text(plot->cr, (LwPixel){top.x + 13, plot->y + plot->height + 17}, text,
                        (LwTextStyle){.size = 12, .colour = plot->palette->ink, .bold = true});
    }
}

void lw_draw_curve_chart(cairo_t *cr, const LwPalette *palette, double width, double height,
                         const LwCurve *curve, int selected)
{
    LwPlot plot = lw_plot_lay_out(cr, palette, width, height, curve->count);
    lw_plot_begin(&plot, width, height);
    lw_plot_highlight(&plot, selected);
    lw_plot_draw_scale(&plot);
    draw_difficulty_columns(&plot, curve);
    g_autofree double *shares = g_new(double, plot.columns);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT && curve->count > 0; skill++) {
        for (int i = 0; i < curve->count; i++)
            shares[i] =
                curve->points[i].balance ? curve->points[i].balance->skills[skill].win_rate.value : NAN;
        lw_plot_draw_win_rates(&plot, skill, shares);
    }
    guint verdicts = 0;
    for (int i = 0; i < curve->count; i++) {
        const LwCurvePoint *point = &curve->points[i];
        bool named = point->mission && *point->mission->name;
        g_autofree char *label =
            g_strdup_printf("%d. %s", i + 1, named ? point->mission->name : point->label);
        lw_plot_draw_label(&plot, i, label);
        if (point->validation) {
            lw_plot_draw_verdict(&plot, i, point->validation->verdict);
            verdicts |= 1u << point->validation->verdict;
        }
    }
    lw_plot_draw_key(&plot, verdicts, NULL);
    cairo_restore(cr);
}

int lw_curve_chart_pick(const LwCurve *curve, double width, double x)
{
    LwPlot plot = lw_plot_lay_out(NULL, NULL, width, 0, curve->count);
    return curve->count > 0 ? lw_plot_column_at(&plot, x) : -1;
}

void lw_draw_win_rate_chart(cairo_t *cr, const LwPalette *palette, double width, double height,
                            const LwBalance *balance)
{
    LwTextStyle style = {.size = 13, .colour = palette->ink};
    double left = 0, row = height / LW_SKILL_COUNT, bar = MIN(row * 0.6, 22);
    lw_pen_begin(cr);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        left = MAX(left, lw_pen_measure(cr, lw_skill_label(skill), style) + 14);
    double span = MAX(width - left - 52, 1);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        LwRate rate = balance->skills[skill].win_rate;
        double y = round((skill + 0.5) * row);
        lw_pen_text(cr, (LwPixel){0, y}, lw_skill_label(skill), style);
        lw_pen_rounded(cr, left, y - bar / 2, span, bar, 3);
        lw_pen_fill(cr, palette->rule, 0.6);
        lw_pen_rounded(cr, left, y - bar / 2, span * rate.value, bar, 3);
        lw_pen_fill(cr, palette->series[skill], 0.8);
        LwPixel low = {left + span * rate.low, y}, high = {left + span * rate.high, y};
        draw_interval(cr, palette, low, high, (LwPixel){0, 4});
        char text[8];
        g_snprintf(text, sizeof text, "%d%%", lw_share_to_percent(rate.value));
        lw_pen_text(cr, (LwPixel){width, y}, text,
                    (LwTextStyle){.size = 13, .colour = palette->ink, .bold = true, .align = 1});
    }
    cairo_restore(cr);
}

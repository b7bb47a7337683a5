#include "plot-private.h"
#include "verdict/findings.h"

#include <glib/gi18n.h>

static guint verdicts_of(const LwSweep *sweep)
{
    guint verdicts = 0;
    for (int i = 0; i < sweep->cell_count; i++)
        verdicts |= sweep->cells[i].problem ? 0 : 1u << sweep->cells[i].verdict;
    return verdicts;
}

/* Where the mission's own value falls among an axis's steps; NAN if it is outside them. */
static double current_step(const LwSweep *sweep, int axis)
{
    const LwSweepAxis *range = &sweep->axes[axis];
    double share = (sweep->current[axis] - range->from) / (double)(range->to - range->from);
    return share >= 0 && share <= 1 ? share * (range->steps - 1) : NAN;
}

static void draw_lines(LwPlot *plot, const LwSweep *sweep, int selected)
{
    lw_plot_highlight(plot, selected);
    lw_plot_draw_scale(plot);
    double current = current_step(sweep, 0);
    if (!isnan(current)) {
        LwPixel top = {round(lw_plot_column_x(plot, current)) + 0.5, plot->y},
                sample = lw_plot_add_legend(plot, _("As it is now"));
        lw_pen_line(plot->cr, top, lw_pixel_moved(top, 0, plot->height));
        lw_pen_line(plot->cr, lw_pixel_moved(sample, 0, -6), lw_pixel_moved(sample, 0, 6));
        lw_pen_dash(plot->cr, 1, 3);
        lw_pen_stroke(plot->cr, plot->palette->ink, 1.2);
        lw_pen_dash(plot->cr, 0, 0);
    }
    g_autofree double *shares = g_new(double, plot->columns);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        for (int i = 0; i < plot->columns; i++)
            shares[i] = sweep->cells[i].problem ? NAN : sweep->cells[i].win_rates[skill].value;
        lw_plot_draw_win_rates(plot, skill, shares);
    }
    for (int i = 0; i < plot->columns; i++) {
        const LwSweepCell *cell = &sweep->cells[i];
        shares[i] = !cell->problem && lw_verdict_has_blind_share(cell->verdict) ? cell->blind_share : NAN;
        if (!cell->problem)
            lw_plot_draw_verdict(plot, i, cell->verdict);
    }
    lw_plot_draw_line(plot, LW_PILOT_BLIND, _("Blind share"), shares);
}

/* The second axis grows upward. */
static double row_y(const LwPlot *plot, int rows, double row)
{
    return plot->y + plot->height * (1 - (row + 0.5) / rows);
}

static void draw_cell(const LwPlot *plot, const LwSweepCell *cell, LwPixel centre, LwPixel size,
                      bool selected)
{
    const LwPalette *palette = plot->palette;
    double rate = cell->win_rates[LW_SKILL_REGULAR].value, radius = MIN(MIN(size.x, size.y) * 0.3, 7.5);
    cairo_rectangle(plot->cr, centre.x - size.x / 2 + 1, centre.y - size.y / 2 + 1, MAX(size.x - 2, 1),
                    MAX(size.y - 2, 1));
    LwColour fill = cell->problem
                        ? palette->paper
                        : lw_colour_mix(palette->paper, palette->series[LW_SKILL_REGULAR], 0.04 + 0.4 * rate);
    lw_pen_fill_outlined(plot->cr, fill, selected ? palette->ink : palette->rule, selected ? 2 : 0.5);
    if (cell->problem)
        return;
    bool roomy = size.x >= 60 && size.y >= 16;
    lw_draw_verdict_sign(plot->cr, palette, centre.x - (roomy ? 18 : 0), centre.y, radius, cell->verdict);
    char text[8];
    g_snprintf(text, sizeof text, "%d%%", lw_share_to_percent(rate));
    if (roomy)
        lw_pen_text(plot->cr, lw_pixel_moved(centre, -6, 0), text,
                    (LwTextStyle){.size = 12, .colour = palette->ink});
}

static void draw_grid(LwPlot *plot, const LwSweep *sweep, int selected)
{
    int rows = sweep->axes[1].steps;
    LwPixel size = {plot->width / plot->columns, plot->height / rows};
    LwTextStyle style = {.size = 12, .colour = plot->palette->ink, .align = 1};
    for (int i = 0; i < sweep->cell_count; i++) {
        int column = i % plot->columns, row = i / plot->columns;
        LwPixel centre = {lw_plot_column_x(plot, column), row_y(plot, rows, row)};
        draw_cell(plot, &sweep->cells[i], centre, size, i == selected);
        if (column == 0 && row % (int)ceil(16 / size.y) == 0)
            lw_pen_text(plot->cr, (LwPixel){plot->x - 6, centre.y},
                        lw_sweep_value_digits(sweep, &sweep->cells[i], 1).text, style);
    }
    LwPixel sample = lw_plot_add_legend(plot, _("Regular player's win rate"));
    cairo_rectangle(plot->cr, sample.x - 6, sample.y - 6, 12, 12);
    lw_pen_fill(plot->cr, plot->palette->series[LW_SKILL_REGULAR], 0.44);
    lw_pen_text(plot->cr, (LwPixel){4, plot->y - 12}, sweep->axes[1].path,
                (LwTextStyle){.size = 12, .colour = plot->palette->ink, .bold = true});

    double column = round(current_step(sweep, 0)), row = round(current_step(sweep, 1));
    if (isnan(column) || isnan(row))
        return;
    sample = lw_plot_add_legend(plot, _("Nearest to now"));
    cairo_rectangle(plot->cr, sample.x - 6, sample.y - 6, 12, 12);
    cairo_rectangle(plot->cr, lw_plot_column_x(plot, column - 0.5) + 2, row_y(plot, rows, row + 0.5) + 2,
                    size.x - 4, size.y - 4);
    lw_pen_dash(plot->cr, 1, 3);
    lw_pen_stroke(plot->cr, plot->palette->ink, 1.4);
    lw_pen_dash(plot->cr, 0, 0);
}

void lw_draw_sweep_chart(cairo_t *cr, const LwPalette *palette, double width, double height,
                         const LwSweep *sweep, int selected)
{
    LwPlot plot = lw_plot_lay_out(cr, palette, width, height, sweep->axes[0].steps);
    lw_plot_begin(&plot, width, height);
    if (sweep->axis_count == 1)
        draw_lines(&plot, sweep, selected);
    else
        draw_grid(&plot, sweep, selected);
    /* A grid has no row of verdicts under it, so its labels move up. */
    LwPlot labels = plot;
    labels.height -= sweep->axis_count == 1 ? 0 : 22;
    for (int i = 0; i < plot.columns; i++)
        lw_plot_draw_label(&labels, i, lw_sweep_value_digits(sweep, &sweep->cells[i], 0).text);
    lw_plot_draw_key(&plot, verdicts_of(sweep), sweep->axes[0].path);
    cairo_restore(cr);
}

int lw_sweep_chart_pick(const LwSweep *sweep, double width, double height, double x, double y)
{
    LwPlot plot = lw_plot_lay_out(NULL, NULL, width, height, sweep->axes[0].steps);
    int column = lw_plot_column_at(&plot, x);
    if (sweep->axis_count == 1 || column < 0)
        return column;
    double share = (plot.y + plot.height - y) / plot.height;
    return share >= 0 && share < 1 ? (int)(share * sweep->axes[1].steps) * plot.columns + column : -1;
}

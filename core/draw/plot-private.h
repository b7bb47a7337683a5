/* What the charts share: a frame with a scale from 0 to 100, lines across its columns, and a legend. */
#pragma once

#include "chart.h"
#include "pen-private.h"

typedef struct {
    cairo_t *cr;
    const LwPalette *palette;
    double x, y, width, height; /* of the area inside the axes */
    int columns;
    LwPixel legend; /* where the legend's next item goes */
} LwPlot;

/* The area inside a chart of that size. It draws nothing, and `cr` may be NULL, to pick with. */
LwPlot lw_plot_lay_out(cairo_t *cr, const LwPalette *palette, double width, double height, int columns);
double lw_plot_column_x(const LwPlot *plot, double column);
/* Or -1. */
int lw_plot_column_at(const LwPlot *plot, double x);

/* Paints the paper. Call cairo_restore() when the chart is done. */
void lw_plot_begin(const LwPlot *plot, double width, double height);
void lw_plot_draw_scale(const LwPlot *plot);
void lw_plot_highlight(const LwPlot *plot, int column);
/* `series` picks the colour and the markers' shape. `shares` has one from 0 to 1 for each column, or NAN for
 * a gap. It gets an item in the legend. */
void lw_plot_draw_line(LwPlot *plot, int series, const char *label, const double *shares);
void lw_plot_draw_win_rates(LwPlot *plot, LwSkill skill, const double *shares);
/* Writes the label, and returns where its sample goes. */
LwPixel lw_plot_add_legend(LwPlot *plot, const char *label);

/* Under the plot: a verdict's sign, and then a label. Labels are thinned out where they would collide. */
void lw_plot_draw_verdict(const LwPlot *plot, int column, LwVerdict verdict);
void lw_plot_draw_label(const LwPlot *plot, int column, const char *label);
/* The bottom line: a key to the verdicts whose bits are set, and at its end a caption, which may be NULL. */
void lw_plot_draw_key(const LwPlot *plot, guint verdicts, const char *caption);

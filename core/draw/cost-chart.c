#include "cost-chart.h"

#include "base/number.h"
#include "pen-private.h"
#include "strip.h"
#include "verdict/wind-cost.h"

#include <glib/gi18n.h>

/* From the top: the mark of the present offset, the bars, the lucky starts' dots, the wind, the offsets. */
enum { MARK_ROW = 18, DOT_ROW = 9, WIND_ROW = 16, LABEL_ROW = 17, NARROWEST_LABEL = 44 };

typedef struct {
    cairo_t *cr;
    const LwPalette *palette;
    const LwValidation *validation;
    int count;
    double width, floor, pixels_per_second;
} Chart;

bool lw_has_cost_chart(const LwValidation *validation)
{
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING];
    return validation->proof && validation->still_seconds > 0 && waiting->count > 1 &&
           waiting->clean_count > 0;
}

static const LwWind *get_wind(const LwValidation *validation)
{
    return &lw_world_get_spec(validation->world)->wind;
}

int lw_cost_chart_get_column(const LwValidation *validation, int start)
{
    const LwWind *wind = get_wind(validation);
    int count = lw_count_start_times(wind), period = lw_wind_period_ticks(wind);
    int before_wrap = (period - lw_ticks(wind->offset) % period + LW_START_STEP - 1) / LW_START_STEP;
    return (start + count - before_wrap) % count;
}

int lw_cost_chart_get_start(const LwValidation *validation, int column)
{
    int count = lw_count_start_times(get_wind(validation));
    return (column + count - lw_cost_chart_get_column(validation, 0)) % count;
}

static double left_of(const Chart *chart, int start, int columns_on)
{
    return round(chart->width * (lw_cost_chart_get_column(chart->validation, start) + columns_on) /
                 chart->count);
}

/* The least of 1, 2, 5, 10 and so on that is no less than `least`. */
static double round_step(double least)
{
    double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void draw_bar(const Chart *chart, const LwExpect *expect, int start)
{
    LwStartCost cost = lw_get_start_cost(chart->validation, start);
    double x = left_of(chart, start, 0), pitch = left_of(chart, start, 1) - x, width = pitch - (pitch >= 5);
    double height = round(MAX(cost.cost, 0) * chart->pixels_per_second);
    bool lucky = lw_start_is_lucky(cost, expect);
    if (!cost.has_cost) {
        cairo_rectangle(chart->cr, x, chart->floor - 3, width, 3);
        lw_pen_fill(chart->cr, chart->palette->danger, 1);
        return;
    }
    cairo_rectangle(chart->cr, x, chart->floor - height, width, height);
    lw_pen_fill(chart->cr, lucky ? chart->palette->warning : chart->palette->accent, lucky ? 0.35 : 0.85);
    if (lucky) {
        lw_pen_circle(chart->cr, (LwPixel){x + width / 2, chart->floor + DOT_ROW / 2.0 + 0.5},
                      CLAMP(pitch * 0.4, 1.2, 2.5));
        lw_pen_fill(chart->cr, chart->palette->warning, 1);
    }
}

static void draw_level(const Chart *chart, double seconds)
{
    g_autofree char *text = g_strdup_printf(_("%s s"), lw_rounded_digits(seconds).text);
    double y = chart->floor - round(seconds * chart->pixels_per_second);
    cairo_rectangle(chart->cr, 0, y, chart->width, 1);
    lw_pen_fill(chart->cr, chart->palette->faint_ink, 0.35);
    lw_pen_text(chart->cr, (LwPixel){chart->width + 4, y}, text,
                (LwTextStyle){.size = 11, .colour = chart->palette->faint_ink});
}

static void draw_offsets(const Chart *chart)
{
    const LwWind *wind = get_wind(chart->validation);
    int period = lw_wind_period_ticks(wind);
    cairo_save(chart->cr);
    cairo_translate(chart->cr, 0, chart->floor + DOT_ROW);
    lw_draw_wind_bar(chart->cr, chart->palette, chart->width, WIND_ROW, wind,
                     period - lw_ticks(wind->offset) % period, period);
    cairo_restore(chart->cr);
    double pixels_per_second = chart->width * LW_TICKS_PER_SECOND / period;
    double step = round_step(NARROWEST_LABEL / pixels_per_second);
    for (int i = 0; i * step * pixels_per_second < chart->width - NARROWEST_LABEL / 2.0; i++) {
        g_autofree char *text = g_strdup_printf(_("%s s"), lw_rounded_digits(i * step).text);
        LwPixel at = {i * step * pixels_per_second, chart->floor + DOT_ROW + WIND_ROW + LABEL_ROW / 2.0 + 1};
        lw_pen_text(chart->cr, at, text,
                    (LwTextStyle){.size = 11, .colour = chart->palette->faint_ink, .align = i ? 0.5 : 0});
    }
}

static void draw_mark(const Chart *chart, int start, const char *label)
{
    double x = CLAMP((left_of(chart, start, 0) + left_of(chart, start, 1)) / 2, 1, chart->width - 1);
    lw_pen_line(chart->cr, (LwPixel){x, MARK_ROW - 2}, (LwPixel){x, chart->floor});
    lw_pen_dash(chart->cr, label ? 0 : 2, 4);
    lw_pen_stroke_haloed(chart->cr, chart->palette, chart->palette->ink, 1.5);
    lw_pen_dash(chart->cr, 0, 0);
    if (!label)
        return;
    LwTextStyle style = {.size = 11, .colour = chart->palette->ink, .bold = true, .align = 0.5};
    double half = lw_pen_measure(chart->cr, label, style) / 2;
    lw_pen_text(chart->cr, (LwPixel){CLAMP(x, half, chart->width - half), MARK_ROW / 2.0 - 2}, label, style);
}

void lw_draw_cost_chart(cairo_t *cr, const LwPalette *palette, double width, double height,
                        const LwValidation *validation, const LwExpect *expect, int selected)
{
    Chart chart = {cr,
                   palette,
                   validation,
                   lw_count_start_times(get_wind(validation)),
                   MAX(width - LW_COST_CHART_SCALE_WIDTH, 1),
                   height - DOT_ROW - WIND_ROW - LABEL_ROW,
                   0};
    double most = 2;
    for (int i = 0; i < chart.count; i++)
        most = MAX(most, lw_get_start_cost(validation, i).cost);
    double step = round_step(most / 3);
    int levels = (int)ceil(most / step);
    chart.pixels_per_second = (chart.floor - MARK_ROW) / (levels * step);
    lw_pen_begin(cr);
    for (int i = 0; i < chart.count; i++)
        draw_bar(&chart, expect, i);
    for (int i = 1; i <= levels; i++)
        draw_level(&chart, i * step);
    cairo_rectangle(cr, 0, chart.floor, chart.width, 1);
    lw_pen_fill(cr, palette->faint_ink, 1);
    draw_offsets(&chart);
    if (selected > 0)
        draw_mark(&chart, selected, NULL);
    /* Translators: marks the mission's own wind offset in a chart. */
    draw_mark(&chart, 0, C_("wind offset", "now"));
    cairo_restore(cr);
}

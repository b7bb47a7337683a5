#include "strip.h"

#include "mission/model/names.h"
#include "pen-private.h"

#include <glib/gi18n.h>

static void draw_cell(cairo_t *cr, const LwPalette *palette, const LwFlight *flight, double x, double width,
                      double height)
{
    bool clean = lw_flight_is_clean(flight), won = flight->end.outcome == LW_WON;
    LwColour colour = clean ? palette->good : won ? palette->warning : palette->danger;
    double filled = clean ? height : round(height * (won ? 0.55 : 0.2));
    cairo_rectangle(cr, x, 0, width, height);
    lw_pen_fill(cr, colour, 0.16);
    cairo_rectangle(cr, x, height - filled, width, filled);
    lw_pen_fill(cr, colour, 1);
}

void lw_draw_start_strip(cairo_t *cr, const LwPalette *palette, double width, double height,
                         const LwFlightSet *flight_set, int selected)
{
    double pitch = width / MAX(flight_set->count, 1), gap = pitch >= 4 ? 1 : 0;
    lw_pen_begin(cr);
    for (int i = 0; i < flight_set->count; i++) {
        double x = round(i * pitch), next = round((i + 1) * pitch);
        if (next > x)
            draw_cell(cr, palette, &flight_set->flights[i], x, next - x - gap, height);
    }
    if (selected >= 0 && selected < flight_set->count) {
        lw_pen_rounded(cr, round(selected * pitch) - 1, 1, MAX(round(pitch) - gap, 1) + 2, height - 2, 1.5);
        lw_pen_stroke_haloed(cr, palette, palette->ink, 2);
    }
    cairo_restore(cr);
}

int lw_start_strip_pick(const LwFlightSet *flight_set, double width, double x)
{
    return (int)CLAMP(x / MAX(width, 1) * flight_set->count, 0, MAX(flight_set->count - 1, 0));
}

void lw_draw_wait_bar(cairo_t *cr, const LwPalette *palette, double width, double height, LwColour colour,
                      int ticks)
{
    double seconds = (double)ticks / LW_TICKS_PER_SECOND;
    g_autofree char *whole = g_strdup_printf(_("Waits %.1f s"), seconds),
                    *brief = g_strdup_printf(_("%.1f s"), seconds);
    LwTextStyle style = {.size = height - 4, .colour = palette->ink, .align = 0.5};
    lw_pen_begin(cr);
    lw_pen_rounded(cr, 0.5, 0.5, MAX(width, 4) - 1, height - 1, MIN(width / 2, 3));
    lw_pen_fill_outlined(cr, lw_colour_mix(palette->paper, colour, 0.2), colour, 1);
    const char *text = lw_pen_measure(cr, whole, style) + 6 <= width ? whole : brief;
    if (lw_pen_measure(cr, text, style) + 2 <= width)
        lw_pen_text(cr, (LwPixel){width / 2, height / 2}, text, style);
    cairo_restore(cr);
}

static void draw_phase(cairo_t *cr, const LwPalette *palette, LwWindState state, double x, double width,
                       double height)
{
    const LwColour colours[] = {[LW_PHASE_CALM] = lw_colour_mix(palette->paper, palette->rule, 0.6),
                                [LW_PHASE_WARNING] = lw_colour_mix(palette->paper, palette->capsule, 0.4),
                                [LW_PHASE_GUST] = palette->streak,
                                [LW_PHASE_LULL] = palette->rule};
    LwTextStyle style = {
        .size = MIN(height - 4, 12), .colour = lw_colour_contrasting(colours[state.phase]), .align = 0.5};
    cairo_rectangle(cr, x, 0, width, height);
    lw_pen_fill(cr, colours[state.phase], 1);
    if (width < 10 || style.size < 7)
        return;
    double arrow = state.phase == LW_PHASE_GUST ? 14 : 0,
           text = lw_pen_measure(cr, lw_phase_label(state.phase), style);
    LwPixel middle = {x + width / 2, height / 2};
    if (text + arrow + 6 <= width) {
        lw_pen_text(cr, lw_pixel_moved(middle, -arrow / 2, 0), lw_phase_label(state.phase), style);
        middle.x += text / 2 + 2;
    } else if (state.phase == LW_PHASE_WARNING) {
        lw_pen_text(cr, middle, "!", style);
    }
    if (arrow > 0) {
        LwVec way = lw_compass_vector(state.toward);
        lw_pen_polygon(cr, middle, 4.5, 3, atan2f(way.y, way.x));
        lw_pen_fill(cr, style.colour, 1);
    }
}

void lw_draw_wind_bar(cairo_t *cr, const LwPalette *palette, double width, double height, const LwWind *wind,
                      int clock, int ticks)
{
    lw_pen_begin(cr);
    lw_pen_rounded(cr, 0, 0, width, height, 4);
    cairo_clip(cr);
    for (int tick = 0; tick < ticks;) {
        LwWindState state = lw_wind_at(wind, clock + tick);
        /* Phases narrower than a pixel are only sampled. */
        int length = MIN(MAX(state.ticks_left, (int)(ticks / MAX(width, 1)) + 1), ticks - tick);
        double x = round(width * tick / ticks);
        tick += length;
        draw_phase(cr, palette, state, x, round(width * tick / ticks) - x, height);
    }
    cairo_restore(cr);
}

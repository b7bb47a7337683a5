#include "event-lanes.h"

#include "draw/strip.h"
#include "run-text.h"

#include <math.h>

enum { WIND_HEIGHT = 29, SHUT_HEIGHT = 4, LANE_HEIGHT = 18, MARK_RADIUS = 5, WAIT_HEIGHT = 15 };

int lw_event_lanes_get_height(LwPlayback *playback)
{
    return WIND_HEIGHT + LANE_HEIGHT * lw_playback_count_takes(playback);
}

static double x_of_tick(LwPlayback *playback, int width, int tick)
{
    return CLAMP((double)width * tick / MAX(1, lw_playback_get_length(playback)), MARK_RADIUS,
                 width - MARK_RADIUS);
}

static void trace_cross(cairo_t *cr, double x, double y)
{
    double reach = MARK_RADIUS - 1;
    cairo_move_to(cr, x - reach, y - reach);
    cairo_line_to(cr, x + reach, y + reach);
    cairo_move_to(cr, x + reach, y - reach);
    cairo_line_to(cr, x - reach, y + reach);
}

/* A cross for a hurt, a disc for hooking, a ring for letting go and a diamond for a rescue. */
static void draw_mark(cairo_t *cr, const LwPalette *palette, LwEventKind kind, double x, double y)
{
    cairo_set_line_width(cr, 2);
    if (kind == LW_EVENT_HURT) {
        lw_set_colour(cr, palette->danger, 1);
        trace_cross(cr, x, y);
        cairo_stroke(cr);
    } else if (kind == LW_EVENT_RESCUED) {
        lw_set_colour(cr, palette->good, 1);
        cairo_move_to(cr, x - MARK_RADIUS - 1, y);
        cairo_line_to(cr, x, y - MARK_RADIUS - 1);
        cairo_line_to(cr, x + MARK_RADIUS + 1, y);
        cairo_line_to(cr, x, y + MARK_RADIUS + 1);
        cairo_fill(cr);
    } else {
        cairo_arc(cr, x, y, MARK_RADIUS - 1.5, 0, 2 * G_PI);
        lw_set_colour(cr, kind == LW_EVENT_HOOKED ? palette->ink : palette->paper, 1);
        cairo_fill_preserve(cr);
        lw_set_colour(cr, palette->ink, 1);
        cairo_stroke(cr);
    }
}

/* Whether it is the letting go or the hooking that is part of a wait, whose label its mark would cover. */
static bool is_part_of_wait(const GArray *waits, const LwEvent *event)
{
    for (guint i = 0; i < waits->len; i++) {
        const LwWait *wait = &g_array_index(waits, LwWait, i);
        if (event->tick > wait->first_tick && event->tick < wait->first_tick + wait->ticks)
            return event->kind == LW_EVENT_HOOKED || event->kind == LW_EVENT_LET_GO;
    }
    return false;
}

static void draw_lane(LwPlayback *playback, cairo_t *cr, const LwPalette *palette, int width, int index)
{
    const LwTake *take = lw_playback_get_take(playback, index);
    double y = WIND_HEIGHT + LANE_HEIGHT * (index + 0.5) + 1;
    LwColour colour =
        take->pilot < LW_PILOT_COUNT ? lw_palette_get_pilot(palette, take->pilot) : palette->ship;
    lw_set_colour(cr, colour, 0.6);
    cairo_rectangle(cr, 0, y - 2, x_of_tick(playback, width, lw_recording_get_end(take->recording)->ticks),
                    4);
    cairo_fill(cr);

    for (guint i = 0; i < take->waits->len; i++) {
        const LwWait *wait = &g_array_index(take->waits, LwWait, i);
        double x = round(x_of_tick(playback, width, wait->first_tick));
        cairo_save(cr);
        cairo_translate(cr, x, round(y - WAIT_HEIGHT / 2.0));
        lw_draw_wait_bar(cr, palette, round(x_of_tick(playback, width, wait->first_tick + wait->ticks)) - x,
                         WAIT_HEIGHT, colour, wait->ticks);
        cairo_restore(cr);
    }

    const GArray *events = lw_recording_get_events(take->recording);
    long last_drawn[LW_EVENT_RESCUED + 1] = {0};
    for (guint i = 0; i < events->len; i++) {
        const LwEvent *event = &g_array_index(events, LwEvent, i);
        long x = lround(x_of_tick(playback, width, event->tick));
        if (x != last_drawn[event->kind] && !is_part_of_wait(take->waits, event))
            draw_mark(cr, palette, event->kind, (double)x, y);
        last_drawn[event->kind] = x;
    }
}

static bool is_any_shut(const GArray *gates, LwWindState wind)
{
    for (guint i = 0; i < gates->len; i++)
        if (lw_gate_is_shut(&g_array_index(gates, LwGate, i), wind))
            return true;
    return false;
}

static void draw_shut_times(LwPlayback *playback, const GArray *gates, cairo_t *cr, const LwPalette *palette,
                            int width)
{
    double ticks_per_pixel = (double)lw_playback_get_length(playback) / width;
    for (int x = 0; x < width; x++) {
        int clock = lw_playback_get_wind_start(playback) + (int)((x + 0.5) * ticks_per_pixel);
        if (is_any_shut(gates, lw_wind_at(lw_playback_get_wind(playback), clock)))
            cairo_rectangle(cr, x, WIND_HEIGHT - SHUT_HEIGHT, 1, SHUT_HEIGHT);
    }
    lw_set_colour(cr, palette->gate, 1);
    cairo_fill(cr);
}

void lw_event_lanes_draw(LwPlayback *playback, const LwProof *proof, cairo_t *cr, const LwPalette *palette,
                         int width)
{
    lw_draw_wind_bar(cr, palette, width, WIND_HEIGHT - SHUT_HEIGHT - 1, lw_playback_get_wind(playback),
                     lw_playback_get_wind_start(playback), MAX(1, lw_playback_get_length(playback)));
    if (proof)
        draw_shut_times(playback, proof->gates, cr, palette, width);
    for (int i = 0; i < lw_playback_count_takes(playback); i++)
        draw_lane(playback, cr, palette, width, i);
}

void lw_event_lanes_draw_playhead(LwPlayback *playback, cairo_t *cr, const LwPalette *palette, int width)
{
    int length = lw_playback_get_length(playback), height = lw_event_lanes_get_height(playback);
    if (length == 0)
        return;
    double x = CLAMP(round(width * lw_playback_get_position(playback) / length), 1, width - 1);
    lw_set_colour(cr, palette->paper, 1);
    cairo_rectangle(cr, x - 2, 0, 4, height);
    cairo_fill(cr);
    lw_set_colour(cr, palette->ink, 1);
    cairo_rectangle(cr, x - 1, 0, 2, height);
    cairo_move_to(cr, x - MARK_RADIUS, 0);
    cairo_line_to(cr, x + MARK_RADIUS, 0);
    cairo_line_to(cr, x, MARK_RADIUS + 1);
    cairo_fill(cr);
}

char *lw_event_lanes_dup_text(LwPlayback *playback, int width, int x, int y)
{
    int lane = (y - WIND_HEIGHT) / LANE_HEIGHT;
    if (y < WIND_HEIGHT || lane >= lw_playback_count_takes(playback))
        return NULL;
    const LwTake *take = lw_playback_get_take(playback, lane);
    const GArray *events = lw_recording_get_events(take->recording);
    const LwEvent *nearest = NULL;
    double least = MARK_RADIUS + 1;
    for (guint i = 0; i < events->len; i++) {
        const LwEvent *event = &g_array_index(events, LwEvent, i);
        double away = fabs(x_of_tick(playback, width, event->tick) - x);
        if (away < least) {
            least = away;
            nearest = event;
        }
    }
    if (nearest)
        return lw_event_dup_text(nearest);
    for (guint i = 0; i < take->waits->len; i++) {
        const LwWait *wait = &g_array_index(take->waits, LwWait, i);
        if (x >= x_of_tick(playback, width, wait->first_tick) &&
            x <= x_of_tick(playback, width, wait->first_tick + wait->ticks))
            return lw_wait_dup_text(wait);
    }
    return NULL;
}

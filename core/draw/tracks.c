/* Routes, and where they went wrong. */
#include "evidence.h"
#include "objects-private.h"

#include <glib/gi18n.h>

enum { ARROW_SPACING = 150, HEAT_CELL = 14, WAIT_SPACING = 70, WAIT_RADIUS = 8 }; /* pixels */

static double pixel_distance(LwPixel a, LwPixel b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

/* Leaves out what cannot be seen, and points that add no visible turn: a track has one for every tick. */
static void trace_track(const LwPainter *painter, const LwVec *points, int count)
{
    LwRect visible = lw_painter_get_visible(painter, 8);
    float tolerance = (float)(0.15 / painter->view.scale);
    bool joined = false;
    for (int from = 0, to; from + 1 < count; from = to) {
        LwVec way = {0, 0};
        float reached = 0;
        for (to = from + 1; to < count; to++) {
            LwVec offset = lw_sub(points[to], points[from]);
            if (reached > 0 &&
                (fabsf(lw_cross(way, offset)) > tolerance || lw_dot(way, offset) < reached - tolerance))
                break;
            if (reached == 0 && lw_length(offset) > 8 * tolerance)
                way = lw_unit(offset);
            reached = lw_max(reached, lw_dot(way, offset));
        }
        to--;
        bool shown = lw_rect_overlaps(lw_rect_spanning(points[from], points[to]), visible);
        LwPixel end = lw_view_to_pixel(&painter->view, points[to]);
        if (shown && joined)
            cairo_line_to(painter->cr, end.x, end.y);
        else if (shown)
            lw_pen_line(painter->cr, lw_view_to_pixel(&painter->view, points[from]), end);
        joined = shown;
    }
}

static void draw_arrowheads(const LwPainter *painter, const LwVec *points, int count, LwColour colour)
{
    LwRect visible = lw_painter_get_visible(painter, 8);
    double to_next = ARROW_SPACING / 2.0;
    for (int i = 1; i < count; i++) {
        LwPixel from = lw_view_to_pixel(&painter->view, points[i - 1]),
                to = lw_view_to_pixel(&painter->view, points[i]);
        double length = pixel_distance(from, to);
        while (to_next < length) {
            double heading = atan2(to.y - from.y, to.x - from.x);
            LwPixel at = lw_pixel_toward(from, heading, to_next);
            if (lw_rect_contains(visible, lw_view_to_arena(&painter->view, at))) {
                lw_pen_polygon(painter->cr, at, 6, 3, heading);
                lw_pen_fill_outlined(painter->cr, colour, painter->palette->paper, 0.8);
            }
            to_next += ARROW_SPACING;
        }
        to_next -= length;
    }
}

/* The dashes are meant for round caps. */
static void set_line_style(cairo_t *cr, LwLineStyle style)
{
    lw_pen_dash(cr,
                style == LW_LINE_SOLID    ? 0
                : style == LW_LINE_DASHED ? 7
                                          : 0.5,
                style == LW_LINE_DASHED ? 6 : 5);
}

void lw_draw_track(const LwPainter *painter, const LwVec *points, int count, LwColour colour,
                   LwLineStyle style)
{
    lw_pen_begin(painter->cr);
    set_line_style(painter->cr, style);
    trace_track(painter, points, count);
    lw_pen_stroke(painter->cr, colour, style == LW_LINE_DOTTED ? 2.6 : 2.2);
    set_line_style(painter->cr, LW_LINE_SOLID);
    draw_arrowheads(painter, points, count, colour);
    cairo_restore(painter->cr);
}

LwLineStyle lw_pilot_line_style(LwPilotKind pilot)
{
    return pilot == LW_PILOT_WAITING                                     ? LW_LINE_SOLID
           : pilot == LW_PILOT_BLIND || lw_pilot_kind_is_crossing(pilot) ? LW_LINE_DASHED
                                                                         : LW_LINE_DOTTED;
}

void lw_draw_route(const LwPainter *painter, const LwFlightSet *flight_set, LwPilotKind pilot)
{
    LwColour colour = lw_palette_get_pilot(painter->palette, pilot);
    if (flight_set->ship_track) {
        lw_pen_begin(painter->cr);
        trace_track(painter, (void *)flight_set->ship_track->data, (int)flight_set->ship_track->len);
        lw_set_colour(painter->cr, colour, 0.4);
        cairo_set_line_width(painter->cr, 1);
        cairo_stroke(painter->cr);
        cairo_restore(painter->cr);
    }
    for (int i = 0; i < LW_MAX_CAPSULES; i++) {
        const GArray *track = flight_set->capsule_tracks[i];
        if (track)
            lw_draw_track(painter, (void *)track->data, (int)track->len, colour, lw_pilot_line_style(pilot));
    }
}

void lw_paint_wait(const LwPainter *painter, LwPixel at)
{
    LwColour colour = lw_palette_get_pilot(painter->palette, LW_PILOT_WAITING);
    lw_pen_circle(painter->cr, at, WAIT_RADIUS + 0.5);
    lw_pen_fill_outlined(painter->cr, colour, painter->palette->paper, 1.2);
    cairo_rectangle(painter->cr, at.x - 3.5, at.y - 4, 2.5, 8);
    cairo_rectangle(painter->cr, at.x + 1, at.y - 4, 2.5, 8);
    lw_pen_fill(painter->cr, lw_colour_contrasting(colour), 1);
}

static bool are_close(const LwPainter *painter, const LwWait *one, const LwWait *other)
{
    return lw_distance(one->at, other->at) * painter->view.scale < WAIT_SPACING;
}

void lw_draw_waits(const LwPainter *painter, const GArray *waits, LwTags *tags)
{
    const LwWait *all = (const LwWait *)waits->data;
    g_autofree bool *drawn = g_new0(bool, waits->len + 1);
    for (guint i = 0; i < waits->len; i++) {
        if (drawn[i])
            continue;
        /* Each trip tends to wait at the same spot. */
        int ticks = 0, count = 0;
        for (guint k = i; k < waits->len; k++)
            if (!drawn[k] && are_close(painter, &all[i], &all[k])) {
                drawn[k] = true;
                ticks += all[k].ticks;
                count++;
            }
        double seconds = (double)ticks / LW_TICKS_PER_SECOND;
        /* Translators: how often a pilot waits at one place, and for how long in all. */
        g_autofree char *text = count > 1 ? g_strdup_printf(_("%d waits, %.1f s"), count, seconds)
                                          : g_strdup_printf(_("Waits %.1f s"), seconds);
        LwPixel at = lw_view_to_pixel(&painter->view, all[i].at);
        lw_pen_begin(painter->cr);
        lw_paint_wait(painter, at);
        cairo_restore(painter->cr);
        lw_tags_add(tags, lw_rect_around((LwVec){(float)at.x, (float)at.y}, WAIT_RADIUS), LW_SOUTH, text,
                    lw_palette_get_pilot(painter->palette, LW_PILOT_WAITING));
    }
}

void lw_paint_snag(const LwPainter *painter, LwPixel at)
{
    cairo_t *cr = painter->cr;
    /* Small and hollow, since a capsule has much the same colour. */
    lw_pen_polygon(cr, at, 6.5, 4, 0);
    lw_pen_fill_outlined(cr, painter->palette->paper, painter->palette->warning, 1.2);
    /* A hook. */
    cairo_move_to(cr, at.x + 1.3, at.y - 2.6);
    cairo_arc(cr, at.x - 0.1, at.y + 0.8, 1.4, 0, G_PI);
    lw_pen_stroke(cr, painter->palette->warning, 1.1);
}

void lw_draw_snags(const LwPainter *painter, const GArray *corners)
{
    lw_pen_begin(painter->cr);
    for (guint i = 0; corners && i < corners->len; i++)
        lw_paint_snag(painter, lw_view_to_pixel(&painter->view, g_array_index(corners, LwVec, i)));
    cairo_restore(painter->cr);
}

void lw_draw_hurt(const LwPainter *painter, LwVec at)
{
    enum { POINTS = 16 };
    LwPixel centre = lw_view_to_pixel(&painter->view, at);
    lw_pen_begin(painter->cr);
    for (int i = 0; i < POINTS; i++) {
        LwPixel point = lw_pixel_toward(centre, 2 * G_PI * i / POINTS, i % 2 ? 4.2 : 9);
        cairo_line_to(painter->cr, point.x, point.y);
    }
    cairo_close_path(painter->cr);
    lw_pen_fill_outlined(painter->cr, painter->palette->danger, painter->palette->paper, 1);
    cairo_restore(painter->cr);
}

typedef struct {
    int column, row, count;
    LwVec sum;
} Spot;

static int compare_cells(const void *a, const void *b)
{
    const Spot *first = a, *second = b;
    return first->row != second->row ? first->row - second->row : first->column - second->column;
}

static int compare_counts(const void *a, const void *b)
{
    return ((const Spot *)a)->count - ((const Spot *)b)->count;
}

/* The hurts gathered by cell, the rarest first. */
static GArray *find_spots(const LwFlightSet *flight_set, double cell)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    for (int i = 0; i < flight_set->count; i++) {
        const GArray *events = flight_set->flights[i].events;
        for (guint e = 0; events && e < events->len; e++) {
            const LwEvent *event = &g_array_index(events, LwEvent, e);
            Spot spot = {(int)(event->at.x / cell), (int)(event->at.y / cell), 1, event->at};
            if (event->kind == LW_EVENT_HURT)
                g_array_append_val(spots, spot);
        }
    }
    g_array_sort(spots, compare_cells);
    Spot *all = (void *)spots->data;
    guint kept = 0;
    for (guint i = 0; i < spots->len; i++) {
        if (kept > 0 && compare_cells(&all[kept - 1], &all[i]) == 0) {
            all[kept - 1].count++;
            all[kept - 1].sum = lw_add(all[kept - 1].sum, all[i].sum);
        } else {
            all[kept++] = all[i];
        }
    }
    g_array_set_size(spots, kept);
    g_array_sort(spots, compare_counts);
    return spots;
}

void lw_paint_heat(const LwPainter *painter, LwPixel at, double heat)
{
    LwColour colour = lw_colour_mix(painter->palette->capsule, painter->palette->danger, heat);
    lw_pen_circle(painter->cr, at, 5 + 10 * heat);
    lw_pen_fill(painter->cr, colour, 0.22);
    lw_pen_circle(painter->cr, at, 1.5 + 4.5 * heat);
    lw_pen_fill(painter->cr, colour, 0.85);
}

void lw_draw_heat(const LwPainter *painter, const LwFlightSet *flight_set)
{
    g_autoptr(GArray) spots = find_spots(flight_set, HEAT_CELL / painter->view.scale);
    lw_pen_begin(painter->cr);
    for (guint i = 0; i < spots->len; i++) {
        const Spot *spot = &g_array_index(spots, Spot, i);
        double heat = sqrt((double)spot->count / g_array_index(spots, Spot, spots->len - 1).count);
        LwPixel at = lw_view_to_pixel(&painter->view, lw_scale(spot->sum, 1.0f / (float)spot->count));
        lw_paint_heat(painter, at, heat);
    }
    cairo_restore(painter->cr);
}

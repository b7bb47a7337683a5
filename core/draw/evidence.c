#include "evidence.h"

#include "objects-private.h"

#include <glib/gi18n.h>

/* With more gates or gaps than this, their tags would hide the map. */
enum { MOST_TAGS = 8 };
enum { LEAST_SCALE_FOR_GAP_TAGS = 10 };

void lw_paint_gate(const LwPainter *painter, LwVec one_end, LwVec other_end, bool shut)
{
    cairo_t *cr = painter->cr;
    const LwPalette *palette = painter->palette;
    LwPixel from = lw_view_to_pixel(&painter->view, one_end),
            to = lw_view_to_pixel(&painter->view, other_end);
    if (shut) {
        lw_pen_line(cr, from, to);
        lw_pen_stroke_haloed(cr, palette, palette->gate, 6);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    }
    lw_pen_dash(cr, shut ? 3 : 0.5, 5);
    lw_pen_line(cr, from, to);
    lw_pen_stroke(cr, shut ? palette->paper : palette->gate, shut ? 3 : 2.5);
    lw_pen_dash(cr, 0, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    lw_pen_rounded(cr, from.x - 5, from.y - 5, 10, 10, 2);
    lw_pen_rounded(cr, to.x - 5, to.y - 5, 10, 10, 2);
    lw_pen_fill_outlined(cr, shut ? palette->gate : palette->paper, shut ? palette->paper : palette->gate,
                         1.4);
}

const char *lw_compass_arrow(LwCompass toward)
{
    static const char *const arrows[] = {
        [LW_NORTH] = "↑", [LW_EAST] = "→", [LW_SOUTH] = "↓", [LW_WEST] = "←"};
    return arrows[toward];
}

/* In pixels, with its posts. */
static LwRect box_of_gate(const LwPainter *painter, const LwGate *gate)
{
    LwPixel from = lw_view_to_pixel(&painter->view, gate->from),
            to = lw_view_to_pixel(&painter->view, gate->to);
    return lw_rect_union(lw_rect_around((LwVec){(float)from.x, (float)from.y}, 6),
                         lw_rect_around((LwVec){(float)to.x, (float)to.y}, 6));
}

/* Beyond one of the gate's ends, where it hides no route. The two gusts' gates are often close together, so
 * their tags take opposite ends. */
static void tag_gate(const LwPainter *painter, const LwGate *gate, LwTags *tags)
{
    LwRect box = box_of_gate(painter, gate);
    bool upright = box.y1 - box.y0 > box.x1 - box.x0;
    bool far_end = gate->toward == 1u << LW_SOUTH || gate->toward == 1u << LW_EAST;
    g_autoptr(GString) text = g_string_new(NULL);
    /* Rounded down, as it is a proved least time. */
    g_string_printf(text, _("Shut for %.1f s"), floor(10.0 * (gate->shut_to - gate->shut_from) + 1e-3) / 10);
    if (__builtin_popcount(gate->toward) == 1)
        g_string_append_printf(text, " %s", lw_compass_arrow(__builtin_ctz(gate->toward)));
    LwCompass side = upright ? LW_NORTH : LW_WEST;
    lw_tags_add(tags, box, far_end ? lw_compass_opposite(side) : side, text->str, painter->palette->gate);
}

static void draw_gates(const LwPainter *painter, const GArray *gates, const LwWindState *moment, LwTags *tags)
{
    lw_pen_begin(painter->cr);
    for (guint i = 0; i < gates->len; i++) {
        const LwGate *gate = &g_array_index(gates, LwGate, i);
        lw_paint_gate(painter, gate->from, gate->to, !moment || lw_gate_is_shut(gate, *moment));
        lw_tags_keep_clear(tags, box_of_gate(painter, gate));
    }
    cairo_restore(painter->cr);
}

typedef enum { PLACE_FOCUS, PLACE_HINGE, PLACE_PINCH, PLACE_BYPASS } PlaceKind;

/* Returns what they enclose, in pixels. */
static LwRect draw_brackets(const LwPainter *painter, LwRect place, LwColour colour)
{
    cairo_t *cr = painter->cr;
    LwPixel centre = lw_view_to_pixel(&painter->view, lw_rect_centre(place));
    double half_width = MAX((place.x1 - place.x0) * painter->view.scale / 2 + 4, 12);
    double half_height = MAX((place.y1 - place.y0) * painter->view.scale / 2 + 4, 12);
    double arm = MIN(MIN(half_width, half_height) * 0.6, 16);
    lw_pen_begin(cr);
    lw_pen_rounded(cr, centre.x - half_width, centre.y - half_height, 2 * half_width, 2 * half_height, 2);
    lw_pen_fill(cr, colour, 0.1);
    for (int corner = 0; corner < 4; corner++) {
        int east = corner & 1 ? 1 : -1, south = corner & 2 ? 1 : -1;
        LwPixel at = lw_pixel_moved(centre, east * half_width, south * half_height);
        lw_pen_line(cr, lw_pixel_moved(at, -east * arm, 0), at);
        cairo_rel_line_to(cr, 0, -south * arm);
    }
    lw_pen_stroke_haloed(cr, painter->palette, colour, 2.5);
    cairo_restore(cr);
    return (LwRect){(float)(centre.x - half_width), (float)(centre.y - half_height),
                    (float)(centre.x + half_width), (float)(centre.y + half_height)};
}

void lw_draw_focus(const LwPainter *painter, LwRect place)
{
    draw_brackets(painter, place, painter->palette->accent);
}

/* Tagged with a sign for its kind, and with `label` unless that is NULL. */
static void draw_place(const LwPainter *painter, LwRect place, PlaceKind kind, const char *label,
                       LwTags *tags)
{
    const LwPalette *palette = painter->palette;
    const LwColour colours[] = {[PLACE_FOCUS] = palette->accent,
                                [PLACE_HINGE] = palette->warning,
                                [PLACE_PINCH] = palette->danger,
                                [PLACE_BYPASS] = palette->series[LW_PILOT_BLIND]};
    static const char *const signs[] = {[PLACE_HINGE] = "?", [PLACE_PINCH] = "×", [PLACE_BYPASS] = "!"};
    LwRect box = draw_brackets(painter, place, colours[kind]);
    g_autofree char *text = signs[kind] && label ? g_strjoin(" ", signs[kind], label, NULL)
                                                 : g_strdup(label ? label : signs[kind]);
    if (text)
        lw_tags_add(tags, box, LW_NORTH, text, colours[kind]);
}

void lw_draw_gap(const LwPainter *painter, LwVec from, LwVec to, bool blocked, const char *label)
{
    if (!lw_rect_overlaps(lw_rect_spanning(from, to), lw_painter_get_visible(painter, label ? 180 : 12)))
        return;
    cairo_t *cr = painter->cr;
    LwColour colour = blocked ? painter->palette->danger : painter->palette->accent;
    LwPixel start = lw_view_to_pixel(&painter->view, from), end = lw_view_to_pixel(&painter->view, to);
    LwPixel middle = lw_view_to_pixel(&painter->view, lw_lerp(from, to, 0.5f));
    double across = atan2(end.y - start.y, end.x - start.x) + G_PI_2;
    lw_pen_begin(cr);
    lw_pen_line(cr, start, end);
    lw_pen_line(cr, lw_pixel_toward(start, across, -5), lw_pixel_toward(start, across, 5));
    lw_pen_line(cr, lw_pixel_toward(end, across, -5), lw_pixel_toward(end, across, 5));
    if (blocked)
        lw_pen_cross(cr, middle, 4);
    lw_pen_stroke_haloed(cr, painter->palette, colour, 1.6);
    cairo_restore(cr);
    if (label)
        lw_draw_tag(painter, (LwPixel){middle.x, MIN(start.y, end.y) - 18}, label, colour);
}

void lw_draw_tight_gaps(const LwPainter *painter, const GArray *gaps)
{
    bool labelled = painter->view.scale >= (gaps->len <= MOST_TAGS ? 1 : 3) * LEAST_SCALE_FOR_GAP_TAGS;
    LwRect visible = lw_painter_get_visible(painter, 180);
    for (guint i = 0; i < gaps->len; i++) {
        const LwTightGap *gap = &g_array_index(gaps, LwTightGap, i);
        if (!lw_rect_overlaps(visible, gap->place))
            continue;
        /* Translators: in both, the width of a gap between two walls. */
        const char *format =
            gap->kind == LW_GAP_PASSES_SHIP ? _("%.3g: ship only") : _("%.3g: nothing passes");
        g_autofree char *label = labelled ? g_strdup_printf(format, (double)gap->width) : NULL;
        lw_draw_gap(painter, gap->from, gap->to, true, label);
    }
}

/* As one where they overlap: several capsules often get through at the same spot. */
static void draw_bypasses(const LwPainter *painter, const GArray *bypasses, LwTags *tags)
{
    g_autofree LwRect *places = g_new(LwRect, bypasses->len);
    guint kept = 0;
    for (guint i = 0; i < bypasses->len; i++) {
        LwRect place = g_array_index(bypasses, LwBypass, i).place;
        guint partner = 0;
        while (partner < kept && !lw_rect_overlaps(places[partner], place))
            partner++;
        places[partner] = partner < kept ? lw_rect_union(places[partner], place) : place;
        kept = MAX(kept, partner + 1);
    }
    for (guint i = 0; i < kept; i++)
        draw_place(painter, places[i], PLACE_BYPASS, i == 0 ? _("Shortcut") : NULL, tags);
}

static void draw_places(const LwPainter *painter, const LwValidation *validation, LwTags *tags)
{
    if (validation->seal)
        draw_place(painter, validation->seal->place, PLACE_PINCH, _("No way through"), tags);
    for (guint i = 0; i < validation->optional_seals->len; i++)
        draw_place(painter, ((const LwSeal *)validation->optional_seals->pdata[i])->place, PLACE_PINCH,
                   i == 0 ? _("Walled in") : NULL, tags);
    if (validation->hinge_capsules)
        draw_place(painter, validation->hinge, PLACE_HINGE, _("Undecided"), tags);
}

static void draw_spared_route(const LwPainter *painter, const LwValidation *validation, LwPilotKind pilot,
                              LwTags *tags)
{
    const LwFlightSet *flight_set = validation->flight_sets[pilot];
    if (!flight_set)
        return;
    lw_draw_route(painter, flight_set, pilot);
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        lw_tags_spare_track(tags, flight_set->capsule_tracks[i]);
}

void lw_draw_evidence(const LwPainter *painter, const LwValidation *validation, guint parts,
                      const LwWindState *moment)
{
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING],
                      *rushing = validation->flight_sets[LW_PILOT_RUSHING];
    g_autoptr(LwTags) tags = lw_tags_new(painter);
    if (parts & LW_EVIDENCE_ROUTE)
        draw_spared_route(painter, validation, LW_PILOT_WAITING, tags);
    if (parts & LW_EVIDENCE_HEAT && rushing)
        lw_draw_heat(painter, rushing);
    if (parts & LW_EVIDENCE_HEAT && waiting)
        lw_draw_heat(painter, waiting);
    if (parts & LW_EVIDENCE_SHORTCUT && validation->verdict == LW_VERDICT_SHORTCUT) {
        draw_spared_route(painter, validation, validation->shortcut.pilot, tags);
        if (!moment)
            draw_bypasses(painter, validation->bypasses, tags);
    }
    if (parts & LW_EVIDENCE_SNAGS && waiting)
        lw_draw_snags(painter, waiting->snags);
    if (parts & LW_EVIDENCE_PLACES)
        draw_places(painter, validation, tags);
    if (parts & LW_EVIDENCE_ROUTE && validation->waits && !moment)
        lw_draw_waits(painter, validation->waits, tags);
    if (parts & LW_EVIDENCE_GATES && validation->proof) {
        const GArray *gates = validation->proof->gates;
        draw_gates(painter, gates, moment, tags);
        for (guint i = 0; !moment && gates->len <= MOST_TAGS && i < gates->len; i++)
            tag_gate(painter, &g_array_index(gates, LwGate, i), tags);
    }
    lw_tags_draw(tags);
}

void lw_draw_fix(const LwPainter *painter, const LwValidation *validation, const GArray *places)
{
    g_autoptr(LwTags) tags = lw_tags_new(painter);
    draw_spared_route(painter, validation, LW_PILOT_WAITING, tags);
    /* They get no tags, which would hide a small edit. */
    if (validation->proof)
        draw_gates(painter, validation->proof->gates, LW_NO_CLOCK, tags);
    for (guint i = 0; i < places->len; i++)
        draw_place(painter, g_array_index(places, LwRect, i), PLACE_FOCUS, i == 0 ? _("Changed") : NULL,
                   tags);
    lw_tags_draw(tags);
}

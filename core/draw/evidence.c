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

static LwRect box_between(LwPixel a, LwPixel b)
{
    return lw_rect_spanning((LwVec){(float)a.x, (float)a.y}, (LwVec){(float)b.x, (float)b.y});
}

/* Beyond one of the gate's ends, where it hides no route. The two gusts' gates are often close together, so
 * their tags take opposite ends. One that would cover any of `taken`, which are in pixels, is left out. */
static void tag_gate(const LwPainter *painter, const LwGate *gate, GArray *taken)
{
    LwRect span = lw_rect_spanning(gate->from, gate->to);
    bool upright = span.y1 - span.y0 > span.x1 - span.x0;
    bool far_end = gate->toward == 1u << LW_SOUTH || gate->toward == 1u << LW_EAST;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("Shut %.1f–%.1f s"), gate->shut_from, gate->shut_to);
    if (__builtin_popcount(gate->toward) == 1)
        g_string_append_printf(text, " %s", lw_compass_arrow(__builtin_ctz(gate->toward)));
    double half = lw_pen_measure(painter->cr, text->str, (LwTextStyle){.size = 12, .bold = true}) / 2;
    double away = (far_end ? 1 : -1) * (upright ? 20 : half + 17);
    LwPixel end =
        lw_view_to_pixel(&painter->view, far_end ? (LwVec){span.x1, span.y1} : (LwVec){span.x0, span.y0});
    LwPixel at = upright ? lw_pixel_moved(end, 0, away) : lw_pixel_moved(end, away, 0);
    LwRect box = box_between(lw_pixel_moved(at, -half - 7, -10), lw_pixel_moved(at, half + 7, 10));
    for (guint i = 0; i < taken->len; i++)
        if (lw_rect_overlaps(box, g_array_index(taken, LwRect, i)))
            return;
    g_array_append_val(taken, box);
    lw_draw_tag(painter, at, text->str, painter->palette->gate);
}

static void draw_gates(const LwPainter *painter, const GArray *gates, const LwWindState *moment)
{
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(LwRect));
    lw_pen_begin(painter->cr);
    for (guint i = 0; i < gates->len; i++) {
        const LwGate *gate = &g_array_index(gates, LwGate, i);
        lw_paint_gate(painter, gate->from, gate->to, !moment || lw_gate_is_shut(gate, *moment));
        LwRect box = box_between(lw_view_to_pixel(&painter->view, gate->from),
                                 lw_view_to_pixel(&painter->view, gate->to));
        g_array_append_val(taken, box);
    }
    for (guint i = 0; !moment && gates->len <= MOST_TAGS && i < gates->len; i++)
        tag_gate(painter, &g_array_index(gates, LwGate, i), taken);
    cairo_restore(painter->cr);
}

void lw_draw_place(const LwPainter *painter, LwRect place, LwPlaceKind kind, const char *label)
{
    cairo_t *cr = painter->cr;
    const LwPalette *palette = painter->palette;
    const LwColour colours[] = {[LW_PLACE_FOCUS] = palette->accent,
                                [LW_PLACE_HINGE] = palette->warning,
                                [LW_PLACE_PINCH] = palette->danger,
                                [LW_PLACE_BYPASS] = palette->series[LW_PILOT_BLIND]};
    static const char *const signs[] = {
        [LW_PLACE_HINGE] = "?", [LW_PLACE_PINCH] = "×", [LW_PLACE_BYPASS] = "!"};
    LwPixel centre = lw_view_to_pixel(&painter->view, lw_rect_centre(place));
    double half_width = MAX((place.x1 - place.x0) * painter->view.scale / 2 + 4, 12);
    double half_height = MAX((place.y1 - place.y0) * painter->view.scale / 2 + 4, 12);
    double arm = MIN(MIN(half_width, half_height) * 0.6, 16);
    lw_pen_begin(cr);
    lw_pen_rounded(cr, centre.x - half_width, centre.y - half_height, 2 * half_width, 2 * half_height, 2);
    lw_pen_fill(cr, colours[kind], 0.1);
    for (int corner = 0; corner < 4; corner++) {
        int east = corner & 1 ? 1 : -1, south = corner & 2 ? 1 : -1;
        LwPixel at = lw_pixel_moved(centre, east * half_width, south * half_height);
        lw_pen_line(cr, lw_pixel_moved(at, -east * arm, 0), at);
        cairo_rel_line_to(cr, 0, -south * arm);
    }
    lw_pen_stroke_haloed(cr, palette, colours[kind], 2.5);
    cairo_restore(cr);

    g_autofree char *text = signs[kind] && label ? g_strjoin(" ", signs[kind], label, NULL)
                                                 : g_strdup(label ? label : signs[kind]);
    /* At the arena's northern edge there may be no room above. */
    double above = centre.y - half_height - 14;
    if (text)
        lw_draw_tag(painter,
                    (LwPixel){centre.x, above < painter->view.origin.y ? centre.y + half_height + 14 : above},
                    text, colours[kind]);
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

/* Marks the places, as one where they overlap: several capsules often get through at the same spot. Only the
 * first gets the label. */
static void draw_merged(const LwPainter *painter, LwRect *places, guint count, LwPlaceKind kind,
                        const char *label)
{
    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        guint partner = 0;
        while (partner < kept && !lw_rect_overlaps(places[partner], places[i]))
            partner++;
        places[partner] = partner < kept ? lw_rect_union(places[partner], places[i]) : places[i];
        kept = MAX(kept, partner + 1);
    }
    while (kept-- > 0)
        lw_draw_place(painter, places[kept], kind, kept == 0 ? label : NULL);
}

static void draw_places(const LwPainter *painter, const LwValidation *validation)
{
    if (validation->seal)
        lw_draw_place(painter, validation->seal->place, LW_PLACE_PINCH, _("No way through"));
    for (guint i = 0; i < validation->optional_seals->len; i++)
        lw_draw_place(painter, ((const LwSeal *)validation->optional_seals->pdata[i])->place, LW_PLACE_PINCH,
                      i == 0 ? _("Walled in") : NULL);
    if (validation->hinge_capsules)
        lw_draw_place(painter, validation->hinge, LW_PLACE_HINGE, _("Undecided"));
}

static void draw_shortcut(const LwPainter *painter, const LwValidation *validation, bool labelled)
{
    const GArray *bypasses = validation->bypasses;
    g_autofree LwRect *places = g_new(LwRect, bypasses->len);
    for (guint i = 0; i < bypasses->len; i++)
        places[i] = g_array_index(bypasses, LwBypass, i).place;
    lw_draw_route(painter, validation->flight_sets[validation->shortcut.pilot], validation->shortcut.pilot);
    if (labelled)
        draw_merged(painter, places, bypasses->len, LW_PLACE_BYPASS, _("Shortcut"));
}

void lw_draw_evidence(const LwPainter *painter, const LwValidation *validation, guint parts,
                      const LwWindState *moment)
{
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING],
                      *rushing = validation->flight_sets[LW_PILOT_RUSHING];
    if (parts & LW_EVIDENCE_ROUTE && waiting)
        lw_draw_route(painter, waiting, LW_PILOT_WAITING);
    if (parts & LW_EVIDENCE_HEAT && rushing)
        lw_draw_heat(painter, rushing);
    if (parts & LW_EVIDENCE_HEAT && waiting)
        lw_draw_heat(painter, waiting);
    if (parts & LW_EVIDENCE_SHORTCUT && validation->verdict == LW_VERDICT_SHORTCUT)
        draw_shortcut(painter, validation, !moment);
    if (parts & LW_EVIDENCE_SNAGS && waiting)
        lw_draw_snags(painter, waiting->snags);
    if (parts & LW_EVIDENCE_ROUTE && validation->waits && !moment)
        lw_draw_waits(painter, validation->waits);
    if (parts & LW_EVIDENCE_PLACES)
        draw_places(painter, validation);
    if (parts & LW_EVIDENCE_GATES && validation->proof)
        draw_gates(painter, validation->proof->gates, moment);
}

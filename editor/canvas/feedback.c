#include "feedback.h"

#include "base/number.h"
#include "draw/evidence.h"
#include "scene.h"
#include "tools/picking.h"

#include <glib/gi18n.h>

/* In pixels. */
enum { HANDLE_SIZE = 8, TAG_OFFSET = 20 };

static LwPixel to_pixel(const LwPainter *painter, LwSpot point)
{
    LwPixel pixel = lw_view_to_pixel(&painter->view, lw_spot_to_vec(point));
    return (LwPixel){round(pixel.x), round(pixel.y)};
}

static void draw_handle(const LwPainter *painter, LwSpot place, LwColour colour)
{
    LwPixel at = to_pixel(painter, place);
    double half = HANDLE_SIZE / 2.0;
    lw_set_colour(painter->cr, colour, 1);
    cairo_rectangle(painter->cr, at.x - half, at.y - half, HANDLE_SIZE, HANDLE_SIZE);
    cairo_fill(painter->cr);
    lw_set_colour(painter->cr, 0xffffff, 1);
    cairo_rectangle(painter->cr, at.x - half + 1, at.y - half + 1, HANDLE_SIZE - 2, HANDLE_SIZE - 2);
    cairo_fill(painter->cr);
}

static void trace_box(const LwPainter *painter, LwExtent box)
{
    LwPixel low = to_pixel(painter, lw_handle_place(box, (LwHandle){{-1, -1}}));
    LwPixel high = to_pixel(painter, lw_handle_place(box, (LwHandle){{1, 1}}));
    cairo_rectangle(painter->cr, low.x + 0.5, low.y + 0.5, high.x - low.x, high.y - low.y);
}

static void draw_handles(const LwPainter *painter, LwDocument *document)
{
    for (guint i = 0; i < G_N_ELEMENTS(lw_arena_handles); i++)
        draw_handle(painter,
                    lw_arena_handle_place(lw_document_get_mission(document), lw_arena_handles[i],
                                          1 / painter->view.scale),
                    painter->palette->faint_ink);

    LwExtent box;
    if (!lw_get_handle_box(document, &box))
        return;
    if (lw_document_count_selected(document) > 1) {
        lw_set_colour(painter->cr, painter->palette->accent, 0.7);
        trace_box(painter, box);
        cairo_stroke(painter->cr);
    }
    for (int x = -1; x <= 1; x++) {
        for (int y = -1; y <= 1; y++) {
            bool is_corner = x != 0 && y != 0;
            bool has_room =
                lw_extent_size(box, x ? LW_AXIS_Y : LW_AXIS_X) * painter->view.scale > 4 * HANDLE_SIZE;
            if (is_corner || ((x != 0 || y != 0) && has_room))
                draw_handle(painter, lw_handle_place(box, (LwHandle){{x, y}}), painter->palette->accent);
        }
    }
}

static void draw_guides(const LwPainter *painter, const LwFeedback *feedback)
{
    cairo_t *cr = painter->cr;
    LwPixel at = to_pixel(painter, feedback->guide);
    double x0, y0, x1, y1;
    cairo_clip_extents(cr, &x0, &y0, &x1, &y1);
    lw_set_colour(cr, painter->palette->gate, 0.8);
    if (feedback->has_guide[LW_AXIS_X])
        cairo_rectangle(cr, at.x, y0, 1, y1 - y0);
    if (feedback->has_guide[LW_AXIS_Y])
        cairo_rectangle(cr, x0, at.y, x1 - x0, 1);
    cairo_fill(cr);
}

static LwDigits shown(double value)
{
    return lw_float_digits((float)lw_round_to(value, 0.001) + 0.0f);
}

static void draw_spacing(const LwPainter *painter, const LwSpacing *spacing, const LwRules *rules)
{
    /* Translators: these follow the width of a gap between two walls. */
    static const char *const formats[] = {[LW_FITS_NEITHER] = N_("%s · too narrow"),
                                          [LW_FITS_SHIP] = N_("%s · ship only"),
                                          [LW_FITS_CAPSULE] = N_("%s · capsule only"),
                                          [LW_FITS_BOTH] = N_("%s · both fit")};
    bool is_tight = spacing->fit != LW_FITS_BOTH;
    bool is_obvious = !is_tight && spacing->width > 8 * rules->capsule_radius;
    g_autofree char *label =
        g_strdup_printf(is_obvious ? "%s" : _(formats[spacing->fit]), shown(spacing->width).text);
    lw_draw_gap(painter, spacing->from, spacing->to, is_tight, NULL);

    /* A tag that would hide a short gap stands past its far end, over the neighbour. */
    LwVec way = lw_unit(lw_sub(spacing->to, spacing->from));
    LwPixel at = lw_view_to_pixel(&painter->view, lw_lerp(spacing->from, spacing->to, 0.5f));
    LwPixel half = {3.6 * (double)g_utf8_strlen(label, -1) + 14, 14};
    double length = spacing->width * painter->view.scale;
    double reach = fabsf(way.x) * half.x + fabsf(way.y) * half.y;
    if (length < 2 * reach + 8)
        at = (LwPixel){at.x + way.x * (length / 2 + reach), at.y + way.y * (length / 2 + reach)};
    lw_draw_tag(painter, at, label, is_tight ? painter->palette->danger : painter->palette->accent);
}

static void draw_measure(const LwPainter *painter, LwExtent box)
{
    double width = lw_extent_size(box, LW_AXIS_X), height = lw_extent_size(box, LW_AXIS_Y);
    LwPixel at = to_pixel(painter, lw_extent_centre(box));
    g_autofree char *text = width > 0
                                ? g_strdup_printf("%s × %s", shown(width).text, shown(height).text)
                                : g_strdup_printf("%s, %s", shown(box.low[0]).text, shown(box.low[1]).text);
    if (width == 0)
        at.y -= 1.5 * TAG_OFFSET;
    lw_draw_tag(painter, at, text, painter->palette->ink);
}

static void draw_stamp(const LwPainter *painter, const LwMission *prefab, LwSpot corner)
{
    LwPainter there = *painter;
    there.view.origin = to_pixel(painter, corner);
    LwRect bounds = {0, 0, prefab->width, prefab->height};
    lw_begin_see_through(&there, bounds, 2 * TAG_OFFSET);
    lw_draw_objects(&there, prefab, LW_KINDS_ALL, NULL, NULL);
    lw_end_see_through(&there, 0.6);
}

static void draw_aim(const LwPainter *painter, const LwToolbox *toolbox)
{
    cairo_t *cr = painter->cr;
    const LwExtent *marks = (const LwExtent *)toolbox->marks->data;
    /* One path, so that marks that overlap are tinted once. */
    for (guint i = 0; i < toolbox->marks->len; i++) {
        LwPixel low = to_pixel(painter, lw_handle_place(marks[i], (LwHandle){{-1, -1}}));
        LwPixel high = to_pixel(painter, lw_handle_place(marks[i], (LwHandle){{1, 1}}));
        cairo_rectangle(cr, low.x, low.y, high.x - low.x, high.y - low.y);
    }
    lw_set_colour(cr, painter->palette->accent, 0.28);
    cairo_fill(cr);
    lw_set_colour(cr, painter->palette->accent, 1);
    cairo_set_line_width(cr, 3);
    for (guint i = 0; i < toolbox->marks->len; i++) {
        if (lw_extent_size(marks[i], LW_AXIS_X) * lw_extent_size(marks[i], LW_AXIS_Y) == 0) {
            trace_box(painter, marks[i]);
            cairo_stroke(cr);
        }
    }
    cairo_set_line_width(cr, 1);

    LwPixel at = to_pixel(painter, toolbox->feedback.aim);
    cairo_rectangle(cr, at.x - HANDLE_SIZE, at.y - 1, 2 * HANDLE_SIZE, 2);
    cairo_rectangle(cr, at.x - 1, at.y - HANDLE_SIZE, 2, 2 * HANDLE_SIZE);
    cairo_fill(cr);
    if (toolbox->refusal)
        lw_draw_tag(painter, (LwPixel){at.x, at.y - 1.5 * TAG_OFFSET}, toolbox->refusal->message,
                    painter->palette->danger);
}

void lw_draw_feedback(const LwPainter *painter, const LwToolbox *toolbox)
{
    const LwFeedback *feedback = &toolbox->feedback;
    const LwMission *mission = lw_document_get_mission(toolbox->document);
    const LwObject *hovered = feedback->hovered ? lw_mission_find(mission, feedback->hovered) : NULL;
    cairo_t *cr = painter->cr;

    if (hovered) {
        lw_set_colour(cr, painter->palette->accent, 0.6);
        cairo_set_line_width(cr, 2);
        lw_trace_outline(painter, &mission->rules, hovered);
        cairo_stroke(cr);
    }
    cairo_set_line_width(cr, 1);
    if (feedback->has_preview)
        lw_draw_object(painter, mission, &feedback->preview, 0.45);
    draw_guides(painter, feedback);
    if (feedback->has_stamp)
        draw_stamp(painter, toolbox->prefab, feedback->stamp);
    if (feedback->has_aim)
        draw_aim(painter, toolbox);
    if (feedback->has_band) {
        trace_box(painter, feedback->band);
        lw_set_colour(cr, painter->palette->accent, 0.12);
        cairo_fill_preserve(cr);
        lw_set_colour(cr, painter->palette->accent, 1);
        cairo_stroke(cr);
    } else if (toolbox->tool == LW_TOOL_SELECT) {
        draw_handles(painter, toolbox->document);
    }
    for (int i = 0; i < feedback->spacing_count; i++)
        draw_spacing(painter, &feedback->spacings[i], &mission->rules);
    if (feedback->has_measure)
        draw_measure(painter, feedback->measure);
}

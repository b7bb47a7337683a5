#include "sinking.h"

#include "boxes-private.h"
#include "pen-private.h"
#include "proof/sink-map.h"

/* In pixels. Below the first for a cable's length, the bands would be a blur. */
enum { LEAST_CABLE = 20, COLUMN = 2, ARROW_SPACING = 24, ARROW_SIZE = 3 };
static const double SINK_ALPHA = 0.2, HOLD_ALPHA = 0.5;

static double column_width(const LwView *view)
{
    return COLUMN / view->scale;
}

static void tint(const LwPainter *painter, const LwRect *rects, guint count, LwColour colour, double alpha)
{
    LwBoxes boxes = lw_boxes_begin(painter);
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(cairo_rectangle_int_t));
    for (guint i = 0; i < count; i++) {
        LwDotBox box = lw_box_intersection(lw_boxes_snap(&boxes, rects[i]), boxes.clip);
        if (!lw_box_is_empty(box))
            g_array_append_vals(
                parts, &(cairo_rectangle_int_t){box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0}, 1);
    }
    cairo_region_t *region = cairo_region_create_rectangles((void *)parts->data, (int)parts->len);
    lw_boxes_shade(&boxes, region, (LwShading){.tint = colour, .alpha = alpha});
    cairo_region_destroy(region);
    lw_boxes_end(&boxes);
}

static void draw_arrowhead(const LwPainter *painter, LwVec at, LwCompass toward)
{
    LwPixel pixel = lw_view_to_pixel(&painter->view, at);
    lw_pen_polygon(painter->cr, (LwPixel){round(pixel.x), round(pixel.y)}, ARROW_SIZE, 3,
                   G_PI_2 * ((int)toward - LW_EAST));
    lw_pen_fill(painter->cr, lw_colour_mix(painter->palette->gate, painter->palette->ink, 0.4), 0.9);
}

/* The two gusts take alternate columns, so that where both sink a capsule, both show. */
static void draw_arrowheads(const LwPainter *painter, const GArray *sinks, LwCompass toward)
{
    bool along_x = toward == LW_EAST || toward == LW_WEST;
    int every = ARROW_SPACING / COLUMN, own = toward == LW_NORTH || toward == LW_WEST ? every / 2 : 0;
    lw_pen_begin(painter->cr);
    for (guint i = 0; i < sinks->len; i++) {
        LwRect rect = g_array_index(sinks, LwRect, i);
        LwVec centre = lw_rect_centre(rect);
        double depth = (along_x ? rect.x1 - rect.x0 : rect.y1 - rect.y0) * painter->view.scale;
        if ((int)((along_x ? centre.y : centre.x) / column_width(&painter->view)) % every == own &&
            depth >= 2 * ARROW_SIZE)
            draw_arrowhead(painter, centre, toward);
    }
    cairo_restore(painter->cr);
}

bool lw_sinking_shows(double scale, const LwRules *rules)
{
    return rules->cable_length * scale >= LEAST_CABLE;
}

void lw_draw_sinking(const LwPainter *painter, const LwWorld *world, LwGusts gusts)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    if (!lw_sinking_shows(painter->view.scale, &spec->rules))
        return;
    for (LwGusts gust = LW_GUSTS_FIRST; gust <= (spec->wind.reverses ? LW_GUSTS_REVERSED : LW_GUSTS_FIRST);
         gust++) {
        if (!(gusts & gust))
            continue;
        LwCompass toward =
            gust == LW_GUSTS_FIRST ? spec->wind.toward : lw_compass_opposite(spec->wind.toward);
        LwRect area = lw_painter_get_visible(painter, ARROW_SIZE + COLUMN);
        g_auto(LwSinkMap) map = lw_map_sinking(spec, toward, area, column_width(&painter->view));
        tint(painter, (const LwRect *)map.sinks->data, map.sinks->len, painter->palette->gate, SINK_ALPHA);
        tint(painter, (const LwRect *)map.holds->data, map.holds->len, painter->palette->good, HOLD_ALPHA);
        draw_arrowheads(painter, map.sinks, toward);
    }
}

float lw_sinking_get_reach(double scale, const LwRules *rules)
{
    /* A band's far end moves the arrowhead in its middle. */
    return lw_sink_map_get_reach(rules, COLUMN / scale) + rules->cable_length;
}

void lw_draw_sinking_sample(const LwPainter *painter, LwRect area, bool sinks)
{
    float third = (area.y1 - area.y0) / 3;
    if (!sinks)
        area = (LwRect){area.x0, area.y0 + third, area.x1, area.y1 - third};
    tint(painter, &area, 1, sinks ? painter->palette->gate : painter->palette->good,
         sinks ? SINK_ALPHA : HOLD_ALPHA);
    if (sinks)
        draw_arrowhead(painter, lw_rect_centre(area), LW_SOUTH);
}

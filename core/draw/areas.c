/* The objects that are rectangles. All of a wall's relief lies within its true outline. */
#include "objects-private.h"

/* From afar, touching buildings are drawn as one mass: outlines would be all that showed of the small ones.
 */
static bool is_far(const LwBoxes *boxes)
{
    return boxes->scale < 3 * boxes->pixel;
}

/* How deep the side of a building looks, in dots, if it is large enough. */
static int full_height(const LwBoxes *boxes)
{
    return (int)CLAMP(boxes->scale * 0.55, 2 * boxes->pixel, LW_TALLEST_SIDE * boxes->pixel);
}

static int wall_height(const LwBoxes *boxes, LwDotBox box)
{
    return MIN(full_height(boxes), lw_box_shorter_side(box) / 4);
}

static int parapet_width(const LwBoxes *boxes)
{
    return MAX(full_height(boxes) / 4, boxes->pixel);
}

/* Whether a side is deep enough for windows, and a roof for a parapet. */
static bool shows_relief(const LwBoxes *boxes)
{
    return full_height(boxes) >= 4 * boxes->pixel;
}

bool lw_roofs_are_joined(const LwBoxes *boxes, guint count)
{
    /* From further off than relief shows, a large city has too many in view to join in a frame. */
    enum { MOST_FROM_AFAR = 1000 };
    return shows_relief(boxes) || (!is_far(boxes) && count <= MOST_FROM_AFAR);
}

static const double cast_alpha = 0.22;

static int cast_reach(const LwBoxes *boxes, int height)
{
    return CLAMP(height / 2, boxes->pixel, 5 * boxes->pixel);
}

void lw_paint_building_cast(const LwBoxes *boxes, const LwPalette *palette, LwRect area)
{
    LwDotBox box = lw_boxes_snap(boxes, area);
    int reach = cast_reach(boxes, wall_height(boxes, box));
    if (is_far(boxes) && lw_box_shorter_side(box) < 2 * boxes->pixel)
        return;
    double alpha = is_far(boxes) ? 0.7 : cast_alpha;
    lw_boxes_tint(boxes, (LwDotBox){box.x0 + reach, box.y1, box.x1 + reach, box.y1 + reach}, palette->cast,
                  alpha);
    lw_boxes_tint(boxes, (LwDotBox){box.x1, box.y0 + reach, box.x1 + reach, box.y1}, palette->cast, alpha);
}

void lw_paint_roof_fittings(const LwBoxes *boxes, const LwPalette *palette, LwRect area)
{
    LwDotBox roof = lw_box_inset(lw_boxes_snap(boxes, area), boxes->pixel + parapet_width(boxes));
    roof.x1 -= full_height(boxes) / 2;
    roof.y1 -= full_height(boxes);
    int plot = (int)MIN(boxes->scale * 2.2, 1 << 20), pixel = boxes->pixel;
    LwDotBox shown = lw_box_intersection(roof, boxes->clip);
    if (plot < 24 * pixel || lw_box_shorter_side(roof) < plot || lw_box_is_empty(shown))
        return;
    int columns = (roof.x1 - roof.x0) / plot, rows = (roof.y1 - roof.y0) / plot;
    int width = (roof.x1 - roof.x0) / columns, height = (roof.y1 - roof.y0) / rows;
    guint32 seed = lw_scatter((guint32)lroundf(area.x1 - area.x0), (guint32)lroundf(area.y1 - area.y0));
    LwColour top = lw_colour_mix(palette->roof, palette->roof_light, 0.6),
             side = lw_colour_mix(palette->roof, palette->facade, 0.55);
    for (int row = (shown.y0 - roof.y0) / height; row < rows && roof.y0 + row * height < shown.y1; row++) {
        for (int column = (shown.x0 - roof.x0) / width;
             column < columns && roof.x0 + column * width < shown.x1; column++) {
            guint32 dice = lw_scatter(seed + column, row);
            if (dice % 5 > 1)
                continue;
            int x = roof.x0 + column * width + plot * (int)(2 + (dice >> 4) % 4) / 16;
            int y = roof.y0 + row * height + plot * (int)(2 + (dice >> 8) % 4) / 16;
            LwDotBox unit = {x, y, x + plot * (int)(4 + (dice >> 12) % 5) / 16,
                             y + plot * (int)(3 + (dice >> 16) % 4) / 16};
            lw_boxes_fill(boxes, (LwDotBox){unit.x0, unit.y0, unit.x1 + pixel, unit.y1 + 2 * pixel}, side);
            lw_boxes_fill(boxes, unit, top);
        }
    }
}

/* The dots that are more than `by` from the outline. */
static cairo_region_t *shrink(const cairo_region_t *region, int by)
{
    cairo_region_t *inner = cairo_region_copy(region);
    for (int down = 0; down <= 1; down++) {
        cairo_region_t *moved = cairo_region_copy(inner);
        cairo_region_translate(moved, down ? 0 : by, down ? by : 0);
        cairo_region_intersect(inner, moved);
        cairo_region_translate(moved, down ? 0 : -2 * by, down ? -2 * by : 0);
        cairo_region_intersect(inner, moved);
        cairo_region_destroy(moved);
    }
    return inner;
}

/* What is in `outer` and not in `inner`, which may be NULL. */
static void tint_between(const LwBoxes *boxes, const cairo_region_t *outer, const cairo_region_t *inner,
                         LwColour colour, double alpha)
{
    cairo_region_t *band = lw_box_to_region(boxes->clip);
    cairo_region_intersect(band, outer);
    if (inner)
        cairo_region_subtract(band, inner);
    lw_boxes_shade(boxes, band, (LwShading){.tint = colour, .alpha = alpha});
    cairo_region_destroy(band);
}

/* Upright lines. They are counted from the arena's corner, so that they run on from one wall to the next. */
static void stripe_region(const LwBoxes *boxes, const cairo_region_t *region, int period, int thickness,
                          LwColour colour)
{
    for (int i = 0, count = cairo_region_num_rectangles(region); i < count; i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(region, i, &part);
        LwBoxes within = *boxes;
        within.clip = lw_box_intersection(
            boxes->clip, (LwDotBox){part.x, part.y, part.x + part.width, part.y + part.height});
        LwDotBox lines = within.clip;
        lines.x0 -= lw_wrap(lines.x0, period);
        lw_boxes_stripe(&within, lines, true, period, thickness, colour);
    }
}

/* The dots from which the region goes on unbroken for `by` dots that way. */
static cairo_region_t *erode(const cairo_region_t *region, int east, int south, int by)
{
    cairo_region_t *kept = cairo_region_copy(region);
    for (int done = 0, step; done < by; done += step) {
        step = MIN(done + 1, by - done);
        cairo_region_t *moved = cairo_region_copy(kept);
        cairo_region_translate(moved, -east * step, -south * step);
        cairo_region_intersect(kept, moved);
        cairo_region_destroy(moved);
    }
    return kept;
}

/* The side that faces that way, `depth` deep. It is shallower on a thin wall, which keeps some roof. */
static cairo_region_t *find_side(const cairo_region_t *inside, int east, int south, int depth)
{
    cairo_region_t *side = erode(inside, -east, -south, depth * 3 / 2),
                   *behind = erode(inside, east, south, depth);
    cairo_region_subtract(side, behind);
    cairo_region_destroy(behind);
    return side;
}

void lw_paint_roofs_cast(const LwBoxes *boxes, const LwPalette *palette, const cairo_region_t *mass)
{
    int reach = cast_reach(boxes, full_height(boxes));
    cairo_region_t *cast = cairo_region_copy(mass);
    cairo_region_translate(cast, reach, reach);
    tint_between(boxes, cast, mass, palette->cast, cast_alpha);
    cairo_region_destroy(cast);
}

void lw_paint_roofs(const LwBoxes *boxes, const LwPalette *palette, const cairo_region_t *mass)
{
    int pixel = boxes->pixel, height = full_height(boxes);
    cairo_region_t *roof = shrink(mass, pixel);
    cairo_region_t *front = find_side(roof, 0, 1, height), *flank = find_side(roof, 1, 0, height / 2);
    tint_between(boxes, mass, roof, palette->roof_edge, 1);
    cairo_region_subtract(front, flank);
    cairo_region_subtract(roof, front);
    cairo_region_subtract(roof, flank);
    cairo_region_t *windows = shrink(front, 2 * pixel), *within_parapet = shrink(roof, parapet_width(boxes));
    tint_between(boxes, flank, NULL, lw_colour_mix(palette->facade, palette->roof_edge, 0.3), 1);
    tint_between(boxes, front, NULL, palette->facade, 1);
    stripe_region(boxes, windows, height * 3 / 4 + 2 * pixel, height / 3 + pixel, palette->roof);
    tint_between(boxes, roof, within_parapet, palette->roof_light, 1);
    tint_between(boxes, within_parapet, NULL, palette->roof, 1);
    cairo_region_t *used[] = {roof, front, flank, windows, within_parapet};
    for (gsize i = 0; i < G_N_ELEMENTS(used); i++)
        cairo_region_destroy(used[i]);
}

void lw_paint_building(const LwBoxes *boxes, const LwPalette *palette, LwRect area)
{
    LwDotBox box = lw_boxes_snap(boxes, area);
    if (shows_relief(boxes)) {
        cairo_region_t *mass = lw_box_to_region(box);
        lw_paint_roofs(boxes, palette, mass);
        lw_paint_roof_fittings(boxes, palette, area);
        cairo_region_destroy(mass);
    } else if (is_far(boxes) || lw_box_shorter_side(box) < 4 * boxes->pixel) {
        lw_boxes_fill(boxes, box, palette->roof);
    } else {
        int height = wall_height(boxes, box);
        LwDotBox inside = lw_box_inset(box, boxes->pixel);
        lw_boxes_fill(boxes, box, palette->roof_edge);
        lw_boxes_fill(boxes, inside, palette->facade);
        lw_boxes_fill(boxes, (LwDotBox){inside.x0, inside.y0, inside.x1 - height / 2, inside.y1 - height},
                      palette->roof);
    }
}

void lw_paint_deck(const LwBoxes *boxes, const LwPalette *palette, const cairo_region_t *deck)
{
    enum { LEAST_SCALE_FOR_PLANKS = 8 };
    cairo_region_t *inside = shrink(deck, boxes->pixel);
    tint_between(boxes, deck, inside, palette->deck_edge, 1);
    /* The wind and its shadows pass over a low bridge, so they show through it. */
    tint_between(boxes, inside, NULL, palette->deck, 0.55);
    if (boxes->scale >= LEAST_SCALE_FOR_PLANKS * boxes->pixel) {
        cairo_region_t *rail = shrink(inside, (LW_DECK_RIM - 2) * boxes->pixel),
                       *planked = shrink(rail, boxes->pixel);
        tint_between(boxes, rail, planked, palette->deck_edge, 0.7);
        int plank = (int)CLAMP(boxes->scale * 0.5, 6 * boxes->pixel, 40 * boxes->pixel);
        stripe_region(boxes, planked, plank, boxes->pixel,
                      lw_colour_mix(palette->deck_line, palette->deck, 0.35));
        cairo_region_destroy(rail);
        cairo_region_destroy(planked);
    }
    cairo_region_destroy(inside);
}

void lw_paint_bridge(const LwBoxes *boxes, const LwPalette *palette, LwRect area)
{
    cairo_region_t *deck = lw_box_to_region(lw_boxes_snap(boxes, area));
    lw_paint_deck(boxes, palette, deck);
    cairo_region_destroy(deck);
}

/* A `gap` of 0 makes it solid. */
static void outline(const LwBoxes *boxes, LwDotBox box, int thickness, int dash, int gap, LwColour colour)
{
    const LwDotBox sides[] = {{box.x0, box.y0, box.x1, box.y0 + thickness},
                              {box.x0, box.y1 - thickness, box.x1, box.y1},
                              {box.x0, box.y0, box.x0 + thickness, box.y1},
                              {box.x1 - thickness, box.y0, box.x1, box.y1}};
    for (int i = 0; i < 4; i++)
        lw_boxes_stripe(boxes, lw_box_intersection(sides[i], box), i < 2, dash + gap, dash, colour);
}

void lw_paint_zone(const LwBoxes *boxes, const LwPalette *palette, LwRect area)
{
    outline(boxes, lw_boxes_snap(boxes, area), 2 * boxes->pixel, 8 * boxes->pixel, 6 * boxes->pixel,
            palette->exposed);
}

void lw_paint_blockade(const LwBoxes *boxes, const LwPalette *palette, LwRect area, LwBlockadePhase phase)
{
    const LwShading shadings[] = {
        [LW_BLOCKADE_QUIET] = {palette->gun, 0.1, LW_HATCH_NONE, 0},
        [LW_BLOCKADE_WARNING] = {palette->capsule, 0.3, LW_HATCH_RISING, palette->gun},
        [LW_BLOCKADE_FIRING] = {palette->danger, 0.65, LW_HATCH_CROSSED, 0xffffff},
    };
    LwDotBox box = lw_boxes_snap(boxes, area);
    lw_boxes_shade_box(boxes, box, shadings[phase]);
    /* Hazard tape. */
    int pixel = boxes->pixel, thickness = lw_box_shorter_side(box) < 24 * pixel ? pixel : 3 * pixel;
    outline(boxes, box, thickness, 64 * pixel, 0, palette->gun);
    outline(boxes, box, thickness, 4 * pixel, 8 * pixel, palette->paper);
}

/* The objects that are rectangles. All of a wall's relief lies within its true outline. */
#include "objects-private.h"

/* From afar, touching buildings are drawn as one mass: outlines would be all that showed of the small ones.
 */
static bool is_far(const LwBoxes *boxes)
{
    return boxes->scale < 3 * boxes->pixel;
}

/* How deep the side of a building looks, in dots. */
static int wall_height(const LwBoxes *boxes, LwDotBox box)
{
    int wanted = (int)CLAMP(boxes->scale * 0.55, 2 * boxes->pixel, 22 * boxes->pixel);
    return MIN(wanted, lw_box_shorter_side(box) / 4);
}

void lw_paint_building_cast(const LwBoxes *boxes, const LwPalette *palette, LwRect area)
{
    LwDotBox box = lw_boxes_snap(boxes, area);
    int reach = CLAMP(wall_height(boxes, box) / 2, boxes->pixel, 5 * boxes->pixel);
    if (is_far(boxes) && lw_box_shorter_side(box) < 2 * boxes->pixel)
        return;
    double alpha = is_far(boxes) ? 0.7 : 0.22;
    lw_boxes_tint(boxes, (LwDotBox){box.x0 + reach, box.y1, box.x1 + reach, box.y1 + reach}, palette->cast,
                  alpha);
    lw_boxes_tint(boxes, (LwDotBox){box.x1, box.y0 + reach, box.x1 + reach, box.y1}, palette->cast, alpha);
}

/* Plant and stair heads, at most one to each plot of the roof. */
static void paint_roof_fittings(const LwBoxes *boxes, const LwPalette *palette, LwDotBox roof, LwRect area,
                                LwColour colour)
{
    int plot = (int)MIN(boxes->scale * 2.2, 1 << 20), pixel = boxes->pixel;
    LwDotBox shown = lw_box_intersection(roof, boxes->clip);
    if (plot < 24 * pixel || lw_box_shorter_side(roof) < plot || lw_box_is_empty(shown))
        return;
    int columns = (roof.x1 - roof.x0) / plot, rows = (roof.y1 - roof.y0) / plot;
    int width = (roof.x1 - roof.x0) / columns, height = (roof.y1 - roof.y0) / rows;
    guint32 seed = lw_scatter((guint32)lroundf(area.x1 - area.x0), (guint32)lroundf(area.y1 - area.y0));
    LwColour top = lw_colour_mix(colour, palette->roof_light, 0.6),
             side = lw_colour_mix(colour, palette->facade, 0.55);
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

void lw_paint_building(const LwBoxes *boxes, const LwPalette *palette, LwRect area)
{
    LwDotBox box = lw_boxes_snap(boxes, area);
    int pixel = boxes->pixel, height = wall_height(boxes, box);
    if (is_far(boxes) || lw_box_shorter_side(box) < 4 * pixel) {
        lw_boxes_fill(boxes, box, palette->roof);
        return;
    }
    LwDotBox inside = lw_box_inset(box, pixel);
    LwDotBox roof = {inside.x0, inside.y0, inside.x1 - height / 2, inside.y1 - height};
    lw_boxes_fill(boxes, box, palette->roof_edge);
    lw_boxes_fill(boxes, (LwDotBox){inside.x0, roof.y1, roof.x1, inside.y1}, palette->facade);
    lw_boxes_fill(boxes, (LwDotBox){roof.x1, inside.y0, inside.x1, inside.y1},
                  lw_colour_mix(palette->facade, palette->roof_edge, 0.3));
    if (height >= 5 * pixel) {
        LwDotBox windows = {inside.x0 + 3 * pixel, roof.y1 + 2 * pixel, roof.x1 - pixel,
                            inside.y1 - 2 * pixel};
        lw_boxes_stripe(boxes, windows, true, height * 3 / 4 + 2 * pixel, height / 3 + pixel, palette->roof);
    }
    if (height < 4 * pixel) {
        lw_boxes_fill(boxes, roof, palette->roof);
        return;
    }
    LwDotBox within_parapet = lw_box_inset(roof, MAX(height / 4, pixel));
    lw_boxes_fill(boxes, roof, palette->roof_light);
    lw_boxes_fill(boxes, within_parapet, palette->roof);
    paint_roof_fittings(boxes, palette, within_parapet, area, palette->roof);
}

void lw_paint_bridge(const LwBoxes *boxes, const LwPalette *palette, LwRect area)
{
    LwDotBox box = lw_boxes_snap(boxes, area);
    int pixel = boxes->pixel, side = lw_box_shorter_side(box);
    if (side < 3 * pixel) {
        lw_boxes_fill(boxes, box, palette->deck_edge);
        return;
    }
    /* The wind and its shadows pass over a low bridge, so they show through it. */
    LwDotBox deck = lw_box_inset(box, pixel);
    lw_boxes_frame(boxes, box, deck, palette->deck_edge);
    lw_boxes_tint(boxes, deck, palette->deck, 0.55);
    if (side < 7 * pixel)
        return;
    /* Planks lie across the bridge, between two rails. */
    bool level = area.x1 - area.x0 >= area.y1 - area.y0;
    int plank = (int)CLAMP(boxes->scale * 0.4, 5 * pixel, 40 * pixel),
        rail = side < 20 * pixel ? 0 : 3 * pixel;
    LwDotBox planks = level ? (LwDotBox){box.x0 + plank, deck.y0 + rail, deck.x1, deck.y1 - rail}
                            : (LwDotBox){deck.x0 + rail, box.y0 + plank, deck.x1 - rail, deck.y1};
    lw_boxes_stripe(boxes, planks, level, plank, pixel, palette->deck_line);
    if (rail > 0) {
        LwDotBox rails = level ? (LwDotBox){deck.x0, planks.y0, deck.x1, planks.y1}
                               : (LwDotBox){planks.x0, deck.y0, planks.x1, deck.y1};
        int apart = level ? rails.y1 - rails.y0 : rails.x1 - rails.x0;
        lw_boxes_stripe(boxes, rails, !level, apart - pixel, pixel, palette->deck_edge);
    }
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

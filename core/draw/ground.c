#include "boxes-private.h"
#include "city.h"

static void draw_grid(const LwBoxes *boxes, const LwPalette *palette, LwDotBox arena, LwGridSteps steps)
{
    LwDotBox shown = lw_box_intersection(arena, boxes->clip);
    if (lw_box_is_empty(shown))
        return;
    /* Major lines go second, to lie on top where the two cross. */
    for (int major = 0; major <= 1; major++) {
        LwColour colour = major ? palette->grid_major : palette->grid;
        double spacing = steps.minor * boxes->scale * (major ? steps.minors_to_major : 1);
        for (int i = (int)((shown.x0 - boxes->pixel) / spacing); i * spacing < shown.x1; i++) {
            int x = (int)lround(i * spacing);
            lw_boxes_fill(boxes, (LwDotBox){x, shown.y0, MIN(x + boxes->pixel, arena.x1), shown.y1}, colour);
        }
        for (int i = (int)((shown.y0 - boxes->pixel) / spacing); i * spacing < shown.y1; i++) {
            int y = (int)lround(i * spacing);
            lw_boxes_fill(boxes, (LwDotBox){shown.x0, y, shown.x1, MIN(y + boxes->pixel, arena.y1)}, colour);
        }
    }
}

void lw_draw_ground(const LwPainter *painter, const LwMission *mission, float grid)
{
    const LwPalette *palette = painter->palette;
    LwBoxes boxes = lw_boxes_begin(painter);
    LwDotBox arena = lw_boxes_snap(&boxes, (LwRect){0, 0, mission->width, mission->height});
    lw_boxes_frame(&boxes, boxes.clip, arena, palette->paper);
    lw_boxes_fill(&boxes, arena, palette->ground);
    if (grid > 0)
        draw_grid(&boxes, palette, arena, lw_view_get_grid_steps(&painter->view, grid));
    lw_boxes_frame(&boxes, lw_box_inset(arena, -2 * boxes.pixel), arena, palette->border);
    lw_boxes_end(&boxes);
}

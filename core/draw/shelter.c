#include "objects-private.h"

/* A shadow shallower than this is only tinted. */
enum { HATCHED_PIXELS = 7 };

/* What the objects cover within `within`; or, given a direction, what they shelter. */
static cairo_region_t *gather(const LwBoxes *boxes, LwDotBox within, const GArray *objects,
                              const LwCompass *toward, float shadow_length)
{
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(cairo_rectangle_int_t));
    for (guint i = 0; i < objects->len; i++) {
        LwRect rect = lw_object_get_rect(&g_array_index(objects, LwObject, i));
        if (toward)
            rect = lw_shadow_of(rect, *toward, shadow_length);
        if (!lw_rect_overlaps(rect, boxes->visible) || rect.x0 == rect.x1 || rect.y0 == rect.y1)
            continue;
        LwDotBox box = lw_box_intersection(lw_boxes_snap(boxes, rect), within);
        cairo_rectangle_int_t part = {box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0};
        if (!lw_box_is_empty(box))
            g_array_append_val(parts, part);
    }
    return cairo_region_create_rectangles((void *)parts->data, (int)parts->len);
}

static cairo_region_t *find_windy(const LwBoxes *boxes, const LwMission *mission, LwDotBox shown)
{
    if (mission->objects[LW_KIND_ZONE]->len > 0)
        return gather(boxes, shown, mission->objects[LW_KIND_ZONE], NULL, 0);
    return lw_box_to_region(shown);
}

static cairo_region_t *find_shadows(const LwBoxes *boxes, const LwMission *mission,
                                    const cairo_region_t *windy, LwCompass toward)
{
    cairo_region_t *shadows =
        gather(boxes, boxes->clip, mission->objects[LW_KIND_BUILDING], &toward, mission->rules.shadow_length);
    cairo_region_intersect(shadows, windy);
    return shadows;
}

LwShading lw_shelter_shading(const LwPalette *palette, LwGusts from)
{
    if (from == LW_GUSTS_NONE)
        return (LwShading){.tint = palette->exposed, .alpha = 0.2};
    if (from == LW_GUSTS_BOTH)
        return (LwShading){palette->safe, 0.75, LW_HATCH_CROSSED, palette->safe_hatch};
    return (LwShading){palette->shelter, 0.6, from == LW_GUSTS_FIRST ? LW_HATCH_RISING : LW_HATCH_FALLING,
                       palette->shelter_hatch};
}

/* A low bridge is only tinted: nothing can shelter on it, and hatching would cross its planks. */
static void shade_round_bridges(const LwBoxes *boxes, cairo_region_t *part, const cairo_region_t *bridges,
                                LwShading shading)
{
    if (shading.hatch != LW_HATCH_NONE) {
        cairo_region_t *covered = cairo_region_copy(part);
        cairo_region_intersect(covered, bridges);
        cairo_region_subtract(part, bridges);
        lw_boxes_shade(boxes, covered, (LwShading){.tint = shading.tint, .alpha = shading.alpha});
        cairo_region_destroy(covered);
    }
    lw_boxes_shade(boxes, part, shading);
}

static void shade_wind(const LwBoxes *boxes, const LwPalette *palette, const LwMission *mission,
                       LwGusts gusts, LwDotBox shown)
{
    cairo_region_t *windy = find_windy(boxes, mission, shown);
    LwCompass toward = mission->wind.toward;
    cairo_region_t *first =
        gusts & LW_GUSTS_FIRST ? find_shadows(boxes, mission, windy, toward) : cairo_region_create();
    cairo_region_t *second = gusts & LW_GUSTS_REVERSED
                                 ? find_shadows(boxes, mission, windy, lw_compass_opposite(toward))
                                 : cairo_region_create();
    /* Where the wind never reverses, one shadow is already safe from every gust. */
    cairo_region_t *safe = cairo_region_copy(first);
    if (mission->wind.reverses)
        cairo_region_intersect(safe, second);
    cairo_region_subtract(windy, first);
    cairo_region_subtract(windy, second);
    cairo_region_subtract(first, safe);
    cairo_region_subtract(second, safe);

    cairo_region_t *parts[] = {[LW_GUSTS_NONE] = windy,
                               [LW_GUSTS_FIRST] = first,
                               [LW_GUSTS_REVERSED] = second,
                               [LW_GUSTS_BOTH] = safe};
    bool hatched = mission->rules.shadow_length * boxes->scale >= HATCHED_PIXELS * boxes->pixel;
    cairo_region_t *bridges =
        hatched ? gather(boxes, shown, mission->objects[LW_KIND_BRIDGE], NULL, 0) : cairo_region_create();
    for (LwGusts from = LW_GUSTS_NONE; from <= LW_GUSTS_BOTH; from++) {
        LwShading shading = lw_shelter_shading(palette, from);
        if (!hatched)
            shading.hatch = LW_HATCH_NONE;
        shade_round_bridges(boxes, parts[from], bridges, shading);
        cairo_region_destroy(parts[from]);
    }
    cairo_region_destroy(bridges);
}

void lw_draw_shelter(const LwPainter *painter, const LwMission *mission, LwGusts gusts)
{
    if (!mission->wind.reverses)
        gusts &= LW_GUSTS_FIRST;
    if (!mission->wind.blows || gusts == LW_GUSTS_NONE)
        return;
    LwBoxes boxes = lw_boxes_begin(painter);
    LwDotBox shown = lw_box_intersection(
        boxes.clip, lw_boxes_snap(&boxes, (LwRect){0, 0, mission->width, mission->height}));
    if (!lw_box_is_empty(shown))
        shade_wind(&boxes, painter->palette, mission, gusts, shown);
    lw_boxes_end(&boxes);
}

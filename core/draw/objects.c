/* Puts a mission's objects on the map, in their order of depth. */
#include "objects-private.h"

typedef void (*AreaFunc)(const LwBoxes *boxes, const LwPalette *palette, LwRect area);

static void paint_quiet_blockade(const LwBoxes *boxes, const LwPalette *palette, LwRect area)
{
    lw_paint_blockade(boxes, palette, area, LW_BLOCKADE_QUIET);
}

static const struct {
    LwKind kind;
    AreaFunc paint;
} area_layers[] = {
    {LW_KIND_BLOCKADE, paint_quiet_blockade},
    {LW_KIND_BRIDGE, lw_paint_bridge},
    {LW_KIND_BUILDING, lw_paint_building_cast},
    {LW_KIND_BUILDING, lw_paint_building},
    {LW_KIND_ZONE, lw_paint_zone},
};

static const LwKind marker_layers[] = {LW_KIND_BLOCKADE, LW_KIND_PORT, LW_KIND_TURRET, LW_KIND_CAPSULE,
                                       LW_KIND_SHIP};

static void paint_marker(const LwPainter *painter, const LwRules *rules, const LwObject *object, int number)
{
    LwVec centre = lw_rect_centre(lw_object_get_rect(object));
    double radius = object->kind == LW_KIND_BLOCKADE
                        ? MIN(MIN(object->width, object->height) * painter->view.scale / 3, 15)
                        : lw_marker_radius(&painter->view, rules, object->kind);
    if (!lw_rect_overlaps(lw_rect_around(centre, object->range),
                          lw_painter_get_visible(painter, radius * 1.2 + 2)))
        return;
    LwPixel at = lw_view_to_pixel(&painter->view, centre);
    lw_pen_begin(painter->cr);
    if (object->kind == LW_KIND_SHIP)
        lw_paint_ship(painter, at, radius, 0, painter->palette->ship);
    else if (object->kind == LW_KIND_PORT)
        lw_paint_port(painter, at, radius);
    else if (object->kind == LW_KIND_CAPSULE)
        lw_paint_capsule(painter, at, radius, number, object->required, painter->palette->capsule);
    else if (object->kind == LW_KIND_TURRET)
        lw_paint_turret(painter, at, radius, object->range * painter->view.scale);
    else if (object->kind == LW_KIND_BLOCKADE && radius >= 6)
        lw_paint_hazard_sign(painter, at, radius);
    cairo_restore(painter->cr);
}

/* Whether the walls lie so deep on one another that painting each would take seconds. */
static bool is_heap(const LwBoxes *boxes, const GArray *walls)
{
    enum { MOST_COATS = 32 };
    LwRect shown = boxes->visible;
    double covered = 0;
    for (guint i = 0; i < walls->len; i++) {
        LwRect area = lw_object_get_rect(&g_array_index(walls, LwObject, i));
        covered += lw_max(0, lw_min(area.x1, shown.x1) - lw_max(area.x0, shown.x0)) *
                   lw_max(0, lw_min(area.y1, shown.y1) - lw_max(area.y0, shown.y0));
    }
    return covered > MOST_COATS * (shown.x1 - shown.x0) * (shown.y1 - shown.y0);
}

/* As one flat mass, each dot once. */
static void paint_heap(const LwBoxes *boxes, LwColour colour, const GArray *walls, LwObjectFilter skip,
                       void *data)
{
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(cairo_rectangle_int_t));
    for (guint i = 0; i < walls->len; i++) {
        const LwObject *wall = &g_array_index(walls, LwObject, i);
        LwDotBox box = lw_box_intersection(lw_boxes_snap(boxes, lw_object_get_rect(wall)), boxes->clip);
        if (!lw_box_is_empty(box) && !(skip && skip(wall, data)))
            g_array_append_vals(
                parts, &(cairo_rectangle_int_t){box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0}, 1);
    }
    cairo_region_t *mass = cairo_region_create_rectangles((void *)parts->data, (int)parts->len);
    lw_boxes_shade(boxes, mass, (LwShading){.tint = colour, .alpha = 1});
    cairo_region_destroy(mass);
}

void lw_draw_objects(const LwPainter *painter, const LwMission *mission, guint kinds, LwObjectFilter skip,
                     void *data)
{
    LwBoxes boxes = lw_boxes_begin(painter);
    guint heaps = 0;
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++)
        heaps |= (guint)(kinds & 1u << kind && is_heap(&boxes, mission->objects[kind])) << kind;
    for (gsize layer = 0; layer < G_N_ELEMENTS(area_layers); layer++) {
        LwKind kind = area_layers[layer].kind;
        const GArray *objects = mission->objects[kind];
        if (heaps & 1u << kind && area_layers[layer].paint != lw_paint_building_cast)
            paint_heap(&boxes, kind == LW_KIND_BRIDGE ? painter->palette->deck : painter->palette->roof,
                       objects, skip, data);
        for (guint i = 0; kinds & ~heaps & 1u << kind && i < objects->len; i++) {
            const LwObject *object = &g_array_index(objects, LwObject, i);
            LwRect area = lw_object_get_rect(object);
            if (lw_rect_overlaps(area, boxes.visible) && !(skip && skip(object, data)))
                area_layers[layer].paint(&boxes, painter->palette, area);
        }
    }
    lw_boxes_end(&boxes);

    for (gsize layer = 0; layer < G_N_ELEMENTS(marker_layers); layer++) {
        const GArray *objects = mission->objects[marker_layers[layer]];
        for (guint i = 0; kinds & 1u << marker_layers[layer] && i < objects->len; i++) {
            const LwObject *object = &g_array_index(objects, LwObject, i);
            if (!(skip && skip(object, data)))
                paint_marker(painter, &mission->rules, object, (int)i + 1);
        }
    }
}

/* One that is not in the mission gets the number that it would have if added. */
static int capsule_number(const LwMission *mission, guint32 uid)
{
    const GArray *capsules = mission->objects[LW_KIND_CAPSULE];
    guint index = 0;
    while (index < capsules->len && g_array_index(capsules, LwObject, index).uid != uid)
        index++;
    return (int)index + 1;
}

static void paint_object(const LwPainter *painter, const LwMission *mission, const LwObject *object)
{
    LwBoxes boxes = lw_boxes_begin(painter);
    for (gsize layer = 0; layer < G_N_ELEMENTS(area_layers); layer++)
        if (area_layers[layer].kind == object->kind)
            area_layers[layer].paint(&boxes, painter->palette, lw_object_get_rect(object));
    lw_boxes_end(&boxes);
    if (!lw_kind_has_size(object->kind) || object->kind == LW_KIND_BLOCKADE)
        paint_marker(painter, &mission->rules, object, capsule_number(mission, object->uid));
}

void lw_draw_object(const LwPainter *painter, const LwMission *mission, const LwObject *object, double alpha)
{
    if (alpha >= 1) {
        paint_object(painter, mission, object);
        return;
    }
    float reach =
        lw_max(object->range, 1.2f * lw_drawn_radius(&painter->view, &mission->rules, object->kind));
    lw_begin_see_through(painter, lw_rect_grown(lw_object_get_rect(object), reach), 8);
    paint_object(painter, mission, object);
    lw_end_see_through(painter, alpha);
}

void lw_begin_see_through(const LwPainter *painter, LwRect area, double margin)
{
    LwRect visible = lw_painter_get_visible(painter, 0);
    LwPixel low = lw_view_to_pixel(&painter->view, lw_rect_nearest(visible, (LwVec){area.x0, area.y0}));
    LwPixel high = lw_view_to_pixel(&painter->view, lw_rect_nearest(visible, (LwVec){area.x1, area.y1}));
    lw_pen_begin(painter->cr);
    cairo_rectangle(painter->cr, floor(low.x - margin), floor(low.y - margin),
                    ceil(high.x - low.x + 2 * margin), ceil(high.y - low.y + 2 * margin));
    cairo_clip(painter->cr);
    cairo_push_group(painter->cr);
}

void lw_end_see_through(const LwPainter *painter, double alpha)
{
    cairo_pop_group_to_source(painter->cr);
    cairo_paint_with_alpha(painter->cr, alpha);
    cairo_restore(painter->cr);
}

/* Puts a mission's objects on the map, in their order of depth. */
#include "mission/model/kinds.h"
#include "objects-private.h"
#include "pen-private.h"

typedef void (*AreaFunc)(const LwBoxes *boxes, const LwPalette *palette, LwRect area);

static void paint_quiet_blockade(const LwBoxes *boxes, const LwPalette *palette, LwRect area)
{
    lw_paint_blockade(boxes, palette, area, LW_BLOCKADE_QUIET);
}

/* What a marker is drawn from. `at` and `radius` are in pixels. */
typedef struct {
    const LwObject *object;
    int number;
    LwPixel at;
    double radius;
} Marker;

static void mark_ship(const LwPainter *painter, const Marker *marker)
{
    lw_paint_ship(painter, marker->at, marker->radius, 0, painter->palette->ship);
}

static void mark_port(const LwPainter *painter, const Marker *marker)
{
    lw_paint_port(painter, marker->at, marker->radius);
}

static void mark_capsule(const LwPainter *painter, const Marker *marker)
{
    lw_paint_capsule(painter, marker->at, marker->radius, marker->number, marker->object->required,
                     painter->palette->capsule);
}

static void mark_turret(const LwPainter *painter, const Marker *marker)
{
    lw_paint_turret(painter, marker->at, marker->radius, marker->object->range * painter->view.scale);
}

static void mark_hazard(const LwPainter *painter, const Marker *marker)
{
    if (marker->radius >= 6)
        lw_paint_hazard_sign(painter, marker->at, marker->radius);
}

/* How a kind is drawn. All the surfaces come first, then the outlines and then the markers, each by depth. */
typedef struct {
    LwKind kind;
    AreaFunc cast, surface, outline;
    void (*marker)(const LwPainter *painter, const Marker *marker);
    float radius;        /* of a point that the rules give none */
    double least_pixels; /* of a point's radius, so that it shows at any zoom */
} Look;

static const Look looks[] = {
    {LW_KIND_SHIP, .marker = mark_ship, .least_pixels = 6},
    {LW_KIND_PORT, .marker = mark_port, .least_pixels = 11},
    {LW_KIND_CAPSULE, .marker = mark_capsule, .least_pixels = 7},
    {LW_KIND_BUILDING, .cast = lw_paint_building_cast, .surface = lw_paint_building},
    {LW_KIND_BRIDGE, .surface = lw_paint_bridge},
    {LW_KIND_ZONE, .outline = lw_paint_zone},
    {LW_KIND_TURRET, .marker = mark_turret, .radius = 0.45f, .least_pixels = 5},
    {LW_KIND_BLOCKADE, .surface = paint_quiet_blockade, .marker = mark_hazard},
};

G_STATIC_ASSERT(G_N_ELEMENTS(looks) == LW_KIND_COUNT);

static const Look *look_of(LwKind kind)
{
    g_assert(looks[kind].kind == kind);
    return &looks[kind];
}

void lw_paint_kind(const LwPainter *painter, LwKind kind, LwRect area)
{
    const Look *look = look_of(kind);
    if (lw_kind_has_size(kind)) {
        LwBoxes boxes = lw_boxes_begin(painter);
        (look->surface ? look->surface : look->outline)(&boxes, painter->palette, area);
        lw_boxes_end(&boxes);
    } else {
        const LwObject object = {.kind = kind, .required = true};
        look->marker(painter, &(Marker){&object, 1, lw_view_to_pixel(&painter->view, lw_rect_centre(area)),
                                        0.45 * (area.y1 - area.y0) * painter->view.scale});
    }
}

double lw_marker_radius(const LwView *view, const LwRules *rules, LwKind kind)
{
    const Look *look = look_of(kind);
    return MAX((lw_kind_radius(kind, rules) + look->radius) * view->scale, look->least_pixels);
}

float lw_drawn_radius(const LwView *view, const LwRules *rules, LwKind kind)
{
    return (float)(lw_marker_radius(view, rules, kind) / view->scale);
}

static void paint_marker(const LwPainter *painter, const LwRules *rules, const LwObject *object, int number)
{
    LwVec centre = lw_rect_centre(lw_object_get_rect(object));
    double radius = lw_kind_has_size(object->kind)
                        ? MIN(MIN(object->width, object->height) * painter->view.scale / 3, 15)
                        : lw_marker_radius(&painter->view, rules, object->kind);
    if (!lw_rect_overlaps(lw_rect_around(centre, object->range),
                          lw_painter_get_visible(painter, radius * 1.2 + 2)))
        return;
    lw_pen_begin(painter->cr);
    look_of(object->kind)
        ->marker(painter, &(Marker){object, number, lw_view_to_pixel(&painter->view, centre), radius});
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

/* All their dots that are within `margin` of the clip. */
static cairo_region_t *join_walls(const LwBoxes *boxes, const GArray *walls, int margin, LwObjectFilter skip,
                                  void *data)
{
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(cairo_rectangle_int_t));
    LwRect near = lw_rect_grown(boxes->visible, (float)(margin / boxes->scale));
    for (guint i = 0; i < walls->len; i++) {
        const LwObject *wall = &g_array_index(walls, LwObject, i);
        if (!lw_rect_overlaps(lw_object_get_rect(wall), near))
            continue;
        LwDotBox box = lw_box_intersection(lw_boxes_snap(boxes, lw_object_get_rect(wall)),
                                           lw_box_inset(boxes->clip, -margin));
        if (!lw_box_is_empty(box) && !(skip && skip(wall, data)))
            g_array_append_vals(
                parts, &(cairo_rectangle_int_t){box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0}, 1);
    }
    return cairo_region_create_rectangles((void *)parts->data, (int)parts->len);
}

static void paint_areas(const LwBoxes *boxes, const LwPalette *palette, AreaFunc paint, const GArray *objects,
                        LwObjectFilter skip, void *data)
{
    for (guint i = 0; paint && i < objects->len; i++) {
        const LwObject *object = &g_array_index(objects, LwObject, i);
        LwRect area = lw_object_get_rect(object);
        if (lw_rect_overlaps(area, boxes->visible) && !(skip && skip(object, data)))
            paint(boxes, palette, area);
    }
}

/* Walls that touch are one surface, so that a carved block does not look shredded. */
static void paint_bridges(const LwBoxes *boxes, const LwPalette *palette, const GArray *bridges,
                          LwObjectFilter skip, void *data)
{
    cairo_region_t *deck = join_walls(boxes, bridges, LW_DECK_RIM * boxes->pixel, skip, data);
    lw_paint_deck(boxes, palette, deck);
    cairo_region_destroy(deck);
}

/* Narrows a filter to the walls that have an id, or to those that have none. */
typedef struct {
    LwObjectFilter skip;
    void *data;
    bool with_id;
} IdFilter;

static bool skip_by_id(const LwObject *object, void *data)
{
    const IdFilter *filter = data;
    return (object->id != NULL) != filter->with_id || (filter->skip && filter->skip(object, filter->data));
}

/* The same for buildings, but one with an id is meant as a building of its own. A heap is one flat mass. */
static void paint_buildings(const LwBoxes *boxes, const LwPalette *palette, const GArray *buildings,
                            LwObjectFilter skip, void *data)
{
    if (is_heap(boxes, buildings)) {
        cairo_region_t *heap = join_walls(boxes, buildings, 0, skip, data);
        lw_boxes_shade(boxes, heap, (LwShading){.tint = palette->roof, .alpha = 1});
        cairo_region_destroy(heap);
    } else if (!lw_roofs_are_joined(boxes, buildings->len)) {
        paint_areas(boxes, palette, lw_paint_building_cast, buildings, skip, data);
        paint_areas(boxes, palette, lw_paint_building, buildings, skip, data);
    } else {
        IdFilter apart = {skip, data, true}, joined = {skip, data, false};
        cairo_region_t *mass = join_walls(boxes, buildings, LW_ROOF_RIM * boxes->pixel, skip_by_id, &joined);
        paint_areas(boxes, palette, lw_paint_building_cast, buildings, skip_by_id, &apart);
        lw_paint_roofs_cast(boxes, palette, mass);
        lw_paint_roofs(boxes, palette, mass);
        paint_areas(boxes, palette, lw_paint_roof_fittings, buildings, skip_by_id, &joined);
        paint_areas(boxes, palette, lw_paint_building, buildings, skip_by_id, &apart);
        cairo_region_destroy(mass);
    }
}

/* A box with a cross in it, never too small to see. */
static void paint_omission(const LwPainter *painter, const LwOmission *omission)
{
    static const double least_radius = 5, far = 1e5;
    cairo_t *cr = painter->cr;
    LwPixel a = lw_view_to_pixel(&painter->view, (LwVec){omission->x, omission->y});
    LwPixel b = lw_view_to_pixel(&painter->view,
                                 (LwVec){omission->x + omission->width, omission->y + omission->height});
    LwPixel centre = {(a.x + b.x) / 2, (a.y + b.y) / 2};
    /* Cairo's coordinates overflow far out of sight. */
    double left = MAX(MIN(a.x, centre.x - least_radius), -far),
           right = MIN(MAX(b.x, centre.x + least_radius), far);
    double top = MAX(MIN(a.y, centre.y - least_radius), -far),
           bottom = MIN(MAX(b.y, centre.y + least_radius), far);
    if (left >= right || top >= bottom)
        return;
    lw_pen_begin(cr);
    cairo_rectangle(cr, left, top, right - left, bottom - top);
    lw_set_colour(cr, painter->palette->danger, 0.18);
    cairo_fill_preserve(cr);
    lw_pen_line(cr, (LwPixel){left, top}, (LwPixel){right, bottom});
    lw_pen_line(cr, (LwPixel){right, top}, (LwPixel){left, bottom});
    lw_pen_stroke(cr, painter->palette->danger, 1.5);
    cairo_restore(cr);
}

void lw_draw_objects(const LwPainter *painter, const LwMission *mission, guint kinds, LwObjectFilter skip,
                     void *data)
{
    const LwPalette *palette = painter->palette;
    const Look *shown[LW_KIND_COUNT];
    int count = 0;
    for (int depth = 0; depth < LW_KIND_COUNT; depth++)
        if (kinds & 1u << lw_kind_at_depth(depth))
            shown[count++] = look_of(lw_kind_at_depth(depth));

    LwBoxes boxes = lw_boxes_begin(painter);
    for (int k = 0; k < count; k++) {
        LwKind kind = shown[k]->kind;
        const GArray *objects = mission->objects[kind];
        if (kind == LW_KIND_BRIDGE)
            paint_bridges(&boxes, palette, objects, skip, data);
        else if (kind == LW_KIND_BUILDING)
            paint_buildings(&boxes, palette, objects, skip, data);
        else
            paint_areas(&boxes, palette, shown[k]->surface, objects, skip, data);
    }
    for (int k = 0; k < count; k++)
        paint_areas(&boxes, palette, shown[k]->outline, mission->objects[shown[k]->kind], skip, data);
    lw_boxes_end(&boxes);
    for (guint i = 0; kinds & 1u << LW_KIND_BUILDING && i < mission->omissions->len; i++)
        if (lw_mission_get_omission(mission, i)->has_place)
            paint_omission(painter, lw_mission_get_omission(mission, i));

    for (int k = 0; k < count; k++) {
        for (int i = 0; shown[k]->marker && i < lw_mission_count(mission, shown[k]->kind); i++) {
            const LwObject *object = lw_mission_get(mission, shown[k]->kind, i);
            if (!(skip && skip(object, data)))
                paint_marker(painter, &mission->rules, object, i + 1);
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
    const Look *look = look_of(object->kind);
    const AreaFunc coats[] = {look->cast, look->surface, look->outline};
    for (gsize i = 0; i < G_N_ELEMENTS(coats); i++)
        if (coats[i])
            coats[i](&boxes, painter->palette, lw_object_get_rect(object));
    lw_boxes_end(&boxes);
    if (look->marker)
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

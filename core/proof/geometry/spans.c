#include "spans.h"

/* A slab is cut in at most so many places. Leaving a cut out only opens the spans further. */
enum { MOST_CUTS = 16 };

/* Boxes, each grown by a radius with round corners. */
typedef struct {
    GArray *boxes; /* of LwBox */
    double radius;
    /* Of double, rising. Where two boxes close a slot between them, one of these lies in their overlap. */
    GArray *cuts;
} Cover;

struct LwGround {
    LwBox window;
    Cover capsule, pushed, tested, ship, zones;
    bool has_zones;
    GArray *shadows, *weather_sides; /* of LwBox; the second are where the ship can rest against a wall */
    GArray *near, *covered, *spare;  /* scratch */
    gint64 effort;
};

static int compare_lows(const void *left, const void *right)
{
    return lw_compare_doubles(&((const LwSpan *)left)->low, &((const LwSpan *)right)->low);
}

void lw_spans_merge(GArray *spans)
{
    g_array_sort(spans, compare_lows);
    LwSpan *all = (LwSpan *)spans->data;
    guint kept = 0;
    for (guint i = 0; i < spans->len; i++) {
        if (kept > 0 && all[i].low <= all[kept - 1].high)
            all[kept - 1].high = MAX(all[kept - 1].high, all[i].high);
        else
            all[kept++] = all[i];
    }
    g_array_set_size(spans, kept);
}

static void add_span(GArray *spans, double low, double high)
{
    if (low <= high)
        g_array_append_vals(spans, &(LwSpan){low, high}, 1);
}

void lw_spans_intersect(GArray *spans, const GArray *with)
{
    guint count = spans->len;
    for (guint i = 0, j = 0; i < count && j < with->len;) {
        LwSpan own = g_array_index(spans, LwSpan, i), other = g_array_index(with, LwSpan, j);
        add_span(spans, MAX(own.low, other.low), MIN(own.high, other.high));
        if (own.high < other.high)
            i++;
        else
            j++;
    }
    g_array_remove_range(spans, 0, count);
}

static void add_box(GArray *boxes, LwFrame frame, LwBox area, LwBox on_map)
{
    LwBox box = lw_frame_box(frame, on_map);
    if (lw_box_overlaps(box, area))
        g_array_append_val(boxes, box);
}

static Cover cover_of(GArray *boxes, double radius)
{
    GArray *cuts = g_array_sized_new(false, false, sizeof(double), 2 * boxes->len);
    for (guint i = 0; i < boxes->len; i++) {
        LwBox box = g_array_index(boxes, LwBox, i);
        g_array_append_vals(cuts, (double[]){box.x0 - radius, box.x1 + radius}, 2);
    }
    g_array_sort(cuts, lw_compare_doubles);
    double *sides = (double *)cuts->data;
    guint count = 0;
    for (guint i = 1; i < cuts->len; i++)
        if (sides[i] > sides[i - 1])
            sides[count++] = (sides[i - 1] + sides[i]) / 2;
    return (Cover){g_array_ref(boxes), radius, g_array_set_size(cuts, count)};
}

LwGround *lw_ground_new(const LwWorldSpec *spec, LwFrame frame, LwBox window, LwBodyRadii radii)
{
    /* More than the ship's radius, whatever the rounding. */
    double touch = spec->rules.ship_radius + (spec->rules.ship_radius - radii.ship);
    double margin = MAX(radii.capsule, touch) + radii.push;
    LwBox around = lw_box_grown(window, margin, margin);
    g_autoptr(GArray) walls = g_array_new(false, false, sizeof(LwBox));
    g_autoptr(GArray) zones = g_array_new(false, false, sizeof(LwBox));
    GArray *shadows = g_array_new(false, false, sizeof(LwBox));
    for (int i = 0; i < spec->building_count; i++) {
        add_box(walls, frame, around, lw_box_of(spec->buildings[i]));
        add_box(shadows, frame, window,
                lw_box_of(lw_shadow_of(spec->buildings[i], frame.toward, spec->rules.shadow_length)));
    }
    for (int i = 0; i < spec->bridge_count; i++)
        add_box(walls, frame, around, lw_box_of(spec->bridges[i]));
    for (LwCompass side = LW_NORTH; side <= LW_WEST; side++)
        add_box(walls, frame, around, lw_box_beyond_edge(spec, side));
    for (int i = 0; i < spec->zone_count; i++)
        add_box(zones, frame, window, lw_box_of_zone(spec->zones[i]));

    g_autoptr(GArray) upwind_walls = g_array_copy(walls);
    GArray *weather_sides = g_array_copy(walls);
    for (guint i = 0; i < walls->len; i++) {
        LwBox wall = g_array_index(walls, LwBox, i);
        g_array_index(upwind_walls, LwBox, i) =
            (LwBox){wall.x0, wall.y0 - radii.push, wall.x1, wall.y1 - radii.push};
        g_array_index(weather_sides, LwBox, i) =
            (LwBox){wall.x0 - touch, wall.y0 - touch, wall.x1 + touch, wall.y0};
    }

    LwGround *ground = g_new(LwGround, 1);
    *ground = (LwGround){.window = window,
                         .capsule = cover_of(walls, radii.capsule),
                         .pushed = cover_of(upwind_walls, radii.pushed),
                         .tested = cover_of(upwind_walls, radii.tested),
                         .ship = cover_of(walls, radii.ship),
                         .zones = cover_of(zones, 0),
                         .has_zones = spec->zone_count > 0,
                         .shadows = shadows,
                         .weather_sides = weather_sides,
                         .near = g_array_new(false, false, sizeof(LwBox)),
                         .covered = g_array_new(false, false, sizeof(LwSpan)),
                         .spare = g_array_new(false, false, sizeof(LwSpan)),
                         .effort = spec->building_count + spec->bridge_count + spec->zone_count};
    return ground;
}

void lw_ground_free(LwGround *ground)
{
    if (!ground)
        return;
    GArray *arrays[] = {ground->capsule.boxes, ground->capsule.cuts, ground->ship.boxes,
                        ground->ship.cuts,     ground->zones.boxes,  ground->zones.cuts,
                        ground->shadows,       ground->near,         ground->covered,
                        ground->spare,         ground->pushed.boxes, ground->pushed.cuts,
                        ground->weather_sides, ground->tested.boxes, ground->tested.cuts};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_free(ground);
}

/* Appends each y that no one box covers all the way from `x0` to `x1`. */
static void add_uncovered(LwGround *ground, double radius, double x0, double x1, GArray *spans)
{
    GArray *covered = g_array_set_size(ground->covered, 0);
    for (guint i = 0; i < ground->near->len; i++) {
        LwBox box = g_array_index(ground->near, LwBox, i);
        double aside = MAX(0, MAX(box.x0 - x0, x1 - box.x1));
        if (aside <= radius) {
            double bulge = sqrt(radius * radius - aside * aside);
            add_span(covered, box.y0 - bulge, box.y1 + bulge);
        }
    }
    ground->effort += ground->near->len + 4 * covered->len;
    lw_spans_merge(covered);
    double from = ground->window.y0;
    for (guint i = 0; i < covered->len; i++) {
        LwSpan span = g_array_index(covered, LwSpan, i);
        add_span(spans, from, MIN(span.low, ground->window.y1));
        from = MAX(from, span.high);
    }
    add_span(spans, from, ground->window.y1);
}

static void find_uncovered(LwGround *ground, const Cover *cover, double x0, double x1, GArray *spans)
{
    g_array_set_size(spans, 0);
    g_array_set_size(ground->near, 0);
    for (guint i = 0; i < cover->boxes->len; i++) {
        const LwBox *box = &g_array_index(cover->boxes, LwBox, i);
        if (box->x0 - cover->radius <= x1 && box->x1 + cover->radius >= x0)
            g_array_append_vals(ground->near, box, 1);
    }
    ground->effort += cover->boxes->len;
    for (guint i = 0, made = 0; i < cover->cuts->len && made < MOST_CUTS; i++) {
        double cut = g_array_index(cover->cuts, double, i);
        if (cut > x0 && cut < x1) {
            add_uncovered(ground, cover->radius, x0, cut, spans);
            x0 = cut;
            made++;
        }
    }
    add_uncovered(ground, cover->radius, x0, x1, spans);
    lw_spans_merge(spans);
}

static void add_crossed(LwGround *ground, const GArray *boxes, double x0, double x1, GArray *spans)
{
    for (guint i = 0; i < boxes->len; i++) {
        LwBox box = g_array_index(boxes, LwBox, i);
        if (box.x0 <= x1 && box.x1 >= x0)
            add_span(spans, box.y0, box.y1);
    }
    ground->effort += boxes->len;
}

void lw_ground_find_spans(LwGround *ground, LwGroundKind kind, double x0, double x1, GArray *spans)
{
    switch (kind) {
    case LW_GROUND_CAPSULE_FITS:
    case LW_GROUND_SHIP_FITS:
        find_uncovered(ground, kind == LW_GROUND_SHIP_FITS ? &ground->ship : &ground->capsule, x0, x1, spans);
        break;
    case LW_GROUND_CAPSULE_PUSHED:
    case LW_GROUND_CAPSULE_TESTED:
        find_uncovered(ground, &ground->capsule, x0, x1, spans);
        find_uncovered(ground, kind == LW_GROUND_CAPSULE_PUSHED ? &ground->pushed : &ground->tested, x0, x1,
                       ground->spare);
        lw_spans_intersect(spans, ground->spare);
        break;
    case LW_GROUND_SHELTERED:
    case LW_GROUND_UNDRIFTED:
        g_array_set_size(spans, 0);
        if (ground->has_zones)
            find_uncovered(ground, &ground->zones, x0, x1, spans);
        add_crossed(ground, ground->shadows, x0, x1, spans);
        if (kind == LW_GROUND_UNDRIFTED)
            add_crossed(ground, ground->weather_sides, x0, x1, spans);
        lw_spans_merge(spans);
        break;
    }
}

gint64 lw_ground_get_effort(const LwGround *ground)
{
    return ground->effort;
}

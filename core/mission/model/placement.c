/* The way out is found along rays. Each ray is exact, so it finds a channel only just wide enough, and the
 * best is then refined, which finds the corner between two walls. */
#include "placement.h"

#include "kinds.h"
#include "sim/geometry.h"

enum { RAYS = 360, REFINEMENTS = 4, RAYS_A_SIDE = 8 };

/* Room for rounding the answer to tidy digits. */
static const double MARGIN = 0.002;

typedef struct {
    double enter, leave;
} Span;

typedef struct {
    LwVec from;
    double dx, dy;
} Ray;

typedef struct {
    GArray *walls, *spans; /* of LwRect and of Span */
    LwRect room;           /* where the centre may be in an empty arena */
    LwVec from;
    double radius, best, best_angle;
} Search;

static const Span NO_SPAN = {INFINITY, -INFINITY};

float lw_mission_body_radius(const LwMission *mission, LwKind kind)
{
    return lw_kind_is_body(kind) ? lw_kind_radius(kind, &mission->rules) : 0;
}

static LwRect room_for(const LwMission *mission, float radius)
{
    return (LwRect){radius, radius, mission->width - radius, mission->height - radius};
}

const LwObject *lw_mission_find_wall_at(const LwMission *mission, LwVec centre, float radius)
{
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *wall = lw_mission_get(mission, kind, i);
            if (lw_rect_touches(lw_object_get_rect(wall), centre, radius))
                return wall;
        }
    }
    return NULL;
}

bool lw_mission_is_in_arena(const LwMission *mission, LwVec centre, float radius)
{
    return lw_rect_contains(room_for(mission, radius), centre);
}

static bool is_free(const LwMission *mission, LwVec centre, float radius)
{
    return lw_mission_is_in_arena(mission, centre, radius) &&
           !lw_mission_find_wall_at(mission, centre, radius);
}

static Span cross_slab(double from, double step, double low, double high)
{
    if (fabs(step) < 1e-12)
        return from >= low && from <= high ? (Span){-INFINITY, INFINITY} : NO_SPAN;
    double a = (low - from) / step, b = (high - from) / step;
    return (Span){MIN(a, b), MAX(a, b)};
}

static Span cross_box(Ray ray, LwRect box, double wider, double taller)
{
    Span x = cross_slab(ray.from.x, ray.dx, box.x0 - wider, box.x1 + wider);
    Span y = cross_slab(ray.from.y, ray.dy, box.y0 - taller, box.y1 + taller);
    Span both = {MAX(x.enter, y.enter), MIN(x.leave, y.leave)};
    return both.enter <= both.leave ? both : NO_SPAN;
}

static Span cross_disc(Ray ray, double x, double y, double radius)
{
    double along = (x - ray.from.x) * ray.dx + (y - ray.from.y) * ray.dy;
    double aside = (x - ray.from.x) * ray.dy - (y - ray.from.y) * ray.dx;
    if (fabs(aside) > radius)
        return NO_SPAN;
    double half = sqrt(radius * radius - aside * aside);
    return (Span){along - half, along + half};
}

/* The centres that touch a wall fill a rounded box. That is convex, so its parts' spans join into one. */
static Span cross_wall(Ray ray, LwRect wall, double radius)
{
    if (cross_box(ray, wall, radius, radius).leave < 0)
        return NO_SPAN;
    const Span parts[] = {
        cross_box(ray, wall, radius, 0),           cross_box(ray, wall, 0, radius),
        cross_disc(ray, wall.x0, wall.y0, radius), cross_disc(ray, wall.x1, wall.y0, radius),
        cross_disc(ray, wall.x0, wall.y1, radius), cross_disc(ray, wall.x1, wall.y1, radius),
    };
    Span whole = NO_SPAN;
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        whole = (Span){MIN(whole.enter, parts[i].enter), MAX(whole.leave, parts[i].leave)};
    return whole;
}

static int by_entry(const void *a, const void *b)
{
    double first = ((const Span *)a)->enter, second = ((const Span *)b)->enter;
    return (first > second) - (first < second);
}

static void try_ray(Search *search, double angle)
{
    Ray ray = {search->from, cos(angle), sin(angle)};
    g_array_set_size(search->spans, 0);
    for (guint i = 0; i < search->walls->len; i++) {
        Span span = cross_wall(ray, g_array_index(search->walls, LwRect, i), search->radius + MARGIN);
        if (span.leave > 0 && span.enter < search->best)
            g_array_append_val(search->spans, span);
    }
    g_array_sort(search->spans, by_entry);
    double distance = 0;
    for (guint i = 0; i < search->spans->len && g_array_index(search->spans, Span, i).enter <= distance; i++)
        distance = MAX(distance, g_array_index(search->spans, Span, i).leave);
    if (distance < search->best && distance <= cross_box(ray, search->room, 0, 0).leave) {
        search->best = distance;
        search->best_angle = angle;
    }
}

static bool search_within(Search *search, const LwMission *mission, double reach)
{
    LwRect near = lw_rect_around(search->from, (float)(reach + search->radius + 2 * MARGIN));
    g_array_set_size(search->walls, 0);
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            LwRect wall = lw_object_get_rect(lw_mission_get(mission, kind, i));
            if (lw_rect_covers(wall, near))
                return false;
            if (lw_rect_overlaps(wall, near))
                g_array_append_val(search->walls, wall);
        }
    }
    search->best = reach;
    double step = 2 * G_PI / RAYS;
    for (int i = 0; i < RAYS; i++)
        try_ray(search, i * step);
    for (int round = 0; round < REFINEMENTS && search->best < reach; round++) {
        double middle = search->best_angle;
        step /= RAYS_A_SIDE;
        for (int i = -RAYS_A_SIDE; i <= RAYS_A_SIDE; i++)
            try_ray(search, middle + i * step);
    }
    return search->best < reach;
}

/* The fewest decimals that leave the circle free and hardly move it. */
static bool settle(const LwMission *mission, double x, double y, float radius, LwVec *centre)
{
    static const double scales[] = {100, 1000, 1e9};
    for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) {
        LwVec tidy = {(float)(rint(x * scales[i]) / scales[i]), (float)(rint(y * scales[i]) / scales[i])};
        if (hypot(tidy.x - x, tidy.y - y) <= 2 * MARGIN && is_free(mission, tidy, radius)) {
            *centre = tidy;
            return true;
        }
    }
    return false;
}

bool lw_mission_find_room(const LwMission *mission, LwVec *centre, float radius, float reach)
{
    if (is_free(mission, *centre, radius))
        return true;
    LwRect room = room_for(mission, radius);
    LwVec from = lw_rect_nearest(room, *centre);
    if (room.x0 > room.x1 || room.y0 > room.y1 || lw_distance(from, *centre) > reach)
        return false;
    if (is_free(mission, from, radius)) {
        *centre = from;
        return true;
    }

    g_autoptr(GArray) walls = g_array_new(false, false, sizeof(LwRect));
    g_autoptr(GArray) spans = g_array_new(false, false, sizeof(Span));
    Search search = {.walls = walls, .spans = spans, .room = room, .from = from, .radius = radius};
    double furthest = MIN(reach, mission->width + mission->height), within = MIN(2, furthest);
    while (!search_within(&search, mission, within)) {
        if (within >= furthest)
            return false;
        within = MIN(4 * within, furthest);
    }
    return settle(mission, from.x + search.best * cos(search.best_angle),
                  from.y + search.best * sin(search.best_angle), radius, centre);
}

bool lw_mission_put_out(const LwMission *mission, LwVec *centre, float radius)
{
    return lw_mission_find_room(mission, centre, radius, INFINITY);
}

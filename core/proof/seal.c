/* Shows that a mission cannot be won, from geometry that favours the player. */
#include "barriers.h"
#include "breach.h"
#include "checker/checker.h"
#include "proof.h"

#include <glib/gi18n.h>

/* A disc that a body must get into. */
typedef struct {
    LwTripKind kind;
    int capsule;
    LwPoint start, centre;
    double radius;
} Trip;

typedef struct {
    Trip trips[LW_MAX_CAPSULES + 1];
    int trip_count;
    double radius;
} Traveller;

static int compare_widths(const void *left, const void *right)
{
    return lw_compare_doubles(&((const LwLink *)left)->width, &((const LwLink *)right)->width);
}

/* Narrowest first, so that a ring has a gap in it only where no wall could stand in for it. */
static GArray *find_barriers(const LwWalls *walls, const Traveller *traveller, LwBodyFit clearance,
                             const LwWork *work)
{
    LwCircle rims[G_N_ELEMENTS(traveller->trips)];
    for (int i = 0; i < traveller->trip_count; i++)
        rims[i] = (LwCircle){traveller->trips[i].centre, traveller->trips[i].radius};
    GArray *links = lw_walls_find_barriers(walls, clearance, rims, traveller->trip_count, work);
    g_array_sort(links, compare_widths);
    return links;
}

/* For a goal with no free place on its rim: the wall that is nearest to the rim, on the side of the start. */
static int wall_at_the_rim(const LwWalls *walls, const Trip *trip)
{
    double share = trip->radius / lw_point_distance(trip->centre, trip->start);
    LwPoint rim = {trip->centre.x + share * (trip->start.x - trip->centre.x),
                   trip->centre.y + share * (trip->start.y - trip->centre.y)};
    int best = 0;
    for (int i = 1; i < walls->count; i++)
        if (lw_box_distance(walls->boxes[i], rim) < lw_box_distance(walls->boxes[best], rim))
            best = i;
    return best;
}

static char *describe_pinch(const Trip *trip, double gap, double needed)
{
    switch (trip->kind) {
    case LW_TRIP_CAPSULE_TO_DOCK:
        return g_strdup_printf(
            _("Capsule %d cannot reach the port: this gap is %.5g wide, and a capsule needs %.5g."),
            trip->capsule + 1, gap, needed);
    case LW_TRIP_SHIP_TO_CAPSULE:
        return g_strdup_printf(
            _("The ship cannot reach capsule %d: this gap is %.5g wide, and the ship needs %.5g."),
            trip->capsule + 1, gap, needed);
    case LW_TRIP_SHIP_TO_DOCK:
    case LW_TRIP_NONE:
        break;
    }
    return g_strdup_printf(
        _("The ship cannot reach the port: this gap is %.5g wide, and the ship needs %.5g."), gap, needed);
}

static char *describe_wall(const Trip *trip)
{
    switch (trip->kind) {
    case LW_TRIP_CAPSULE_TO_DOCK:
        return g_strdup_printf(_("Capsule %d cannot reach the port: this wall seals the way."),
                               trip->capsule + 1);
    case LW_TRIP_SHIP_TO_CAPSULE:
        return g_strdup_printf(_("The ship cannot reach capsule %d: this wall seals the way."),
                               trip->capsule + 1);
    case LW_TRIP_SHIP_TO_DOCK:
    case LW_TRIP_NONE:
        break;
    }
    return g_strdup(_("The ship cannot reach the port: this wall seals the way."));
}

static LwSeal *explain(const LwEnclosure *enclosure, const Traveller *traveller, const Trip *trip,
                       const LwWork *work)
{
    const LwWalls *walls = enclosure->walls;
    LwSeal *seal = g_new0(LwSeal, 1);
    seal->body = trip->kind == LW_TRIP_CAPSULE_TO_DOCK ? trip->capsule : LW_BODY_SHIP;
    LwLink breach = enclosure->rings->len > 0 ? lw_find_breach(enclosure, work)
                                              : (LwLink){.walls = {wall_at_the_rim(walls, trip)}};
    if (breach.width > 0) {
        seal->place = lw_walls_get_gap(walls, &breach);
        seal->gap = (float)breach.width;
        for (int i = 0; i < 2; i++)
            seal->walls[i] = lw_walls_get_ref(walls, breach.walls[i]);
        seal->text = describe_pinch(trip, seal->gap, 2 * traveller->radius);
    } else {
        int wall = breach.walls[0];
        seal->place = lw_box_to_rect(walls->boxes[wall]);
        seal->walls[0] = lw_walls_get_ref(walls, wall);
        seal->text = describe_wall(trip);
    }
    return seal;
}

/* NULL unless the checker confirms it. */
static LwCertificate *certify(const LwWorld *world, const LwWalls *walls, const Trip *trip,
                              const GPtrArray *rings, LwBodyFit clearance, const LwWork *work)
{
    g_autoptr(LwCertificate) certificate = lw_certificate_new();
    certificate->sealed = (LwTrip){trip->kind, trip->capsule};
    for (guint i = 0; i < rings->len; i++)
        lw_certificate_add_ring(certificate, walls, rings->pdata[i], clearance.hop, LW_NO_CAPSULE, LW_NORTH,
                                NULL, NULL);
    g_auto(LwCheck) check = lw_certificate_check(certificate, world, work);
    if (check.fault)
        g_debug("The checker refused a seal: %s", check.fault);
    return check.sealed ? g_steal_pointer(&certificate) : NULL;
}

static LwSeal *seal_traveller(const LwWorld *world, const LwWalls *walls, const Traveller *traveller,
                              const LwWork *work)
{
    LwBodyFit clearance = lw_body_fit(walls->spec, traveller->radius);
    if (traveller->trip_count == 0 || clearance.hop <= 0)
        return NULL;
    g_autoptr(GArray) barriers = find_barriers(walls, traveller, clearance, work);
    g_autoptr(LwRingFinder) finder = lw_ring_finder_new(walls, barriers);
    for (int i = 0; i < traveller->trip_count && !lw_work_is_cancelled(work); i++) {
        const Trip *trip = &traveller->trips[i];
        g_autoptr(GArray) goals = lw_walls_sample_circle(walls, trip->centre, trip->radius, clearance.hop);
        g_autoptr(GPtrArray) rings = lw_ring_finder_enclose(finder, trip->start, goals, work);
        LwCertificate *certificate = rings ? certify(world, walls, trip, rings, clearance, work) : NULL;
        if (certificate) {
            LwEnclosure enclosure = {walls, barriers, finder, rings, trip->start, goals, clearance};
            LwSeal *seal = explain(&enclosure, traveller, trip, work);
            seal->certificate = certificate;
            return seal;
        }
    }
    return NULL;
}

/* Leaves out a trip that is over before it begins, and that of a body which starts inside a wall. */
static void add_trip(Traveller *traveller, const LwWorld *world, LwTripKind kind, int capsule)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    LwVec start = kind == LW_TRIP_CAPSULE_TO_DOCK ? spec->capsules[capsule].at : spec->ship;
    bool hooking = kind == LW_TRIP_SHIP_TO_CAPSULE;
    Trip trip = {kind, capsule, lw_point_of(start),
                 lw_point_of(hooking ? spec->capsules[capsule].at : spec->port),
                 lw_generous_range(spec, hooking ? spec->rules.hook_range : spec->rules.dock_radius)};
    if (lw_point_distance(trip.start, trip.centre) > trip.radius &&
        lw_world_is_free(world, start, (float)traveller->radius))
        traveller->trips[traveller->trip_count++] = trip;
}

/* `capsules` has a bit for each that is to be rescued. */
static LwSeal *seal_rescues(const LwWorld *world, uint32_t capsules, const LwWork *work)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    Traveller capsule = {.radius = spec->rules.capsule_radius}, ship = {.radius = spec->rules.ship_radius};
    for (int i = 0; i < spec->capsule_count; i++) {
        if (!(capsules >> i & 1))
            continue;
        add_trip(&ship, world, LW_TRIP_SHIP_TO_CAPSULE, i);
        /* With no docking time, a capsule is rescued wherever it is hooked. */
        if (spec->rules.dock_time > 0)
            add_trip(&capsule, world, LW_TRIP_CAPSULE_TO_DOCK, i);
    }
    add_trip(&ship, world, LW_TRIP_SHIP_TO_DOCK, LW_NO_CAPSULE);

    g_autoptr(LwWalls) walls = lw_walls_new(spec, false);
    LwSeal *seal = seal_traveller(world, walls, &capsule, work);
    return seal ? seal : seal_traveller(world, walls, &ship, work);
}

LwSeal *lw_find_seal(const LwWorld *world, const LwWork *work)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    uint32_t required = 0;
    for (int i = 0; i < spec->capsule_count; i++)
        required |= (uint32_t)spec->capsules[i].required << i;
    return seal_rescues(world, required, work);
}

LwSeal *lw_find_capsule_seal(const LwWorld *world, int capsule, const LwWork *work)
{
    return seal_rescues(world, 1u << capsule, work);
}

void lw_seal_free(LwSeal *seal)
{
    if (!seal)
        return;
    lw_certificate_free(seal->certificate);
    g_free(seal->text);
    g_free(seal);
}

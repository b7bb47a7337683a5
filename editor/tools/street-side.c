#include "street-side.h"

#include <math.h>

/* How far beside a face the walls are probed: past any rounding, and within any gap that is meant. */
#define PROBE 0.002
/* In units. Anything wider is a square, and a face on it stands alone. */
#define WIDEST_STREET 12.0
/* In street widths: the most that the street opens out, and the widest mouth that its side goes on past. */
#define OPENING_OUT 2.5
#define WIDEST_MOUTH 4.0
/* Each way from the picked one. It bounds the work of a frame. */
enum { MOST_FACES = 250 };

/* The walls that show, each with its rough box. */
typedef struct {
    GArray *boxes;
    GPtrArray *objects;
    LwExtent arena;
} Walls;

static Walls walls_new(LwDocument *document)
{
    const LwMission *mission = lw_document_get_before(document);
    Walls walls = {lw_extent_array_new(), g_ptr_array_new(), lw_extent_of_arena(mission)};
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; lw_kind_is_wall(kind) && i < lw_mission_count(mission, kind); i++) {
            LwObject *wall = lw_mission_get(mission, kind, i);
            LwExtent box = lw_extent_from_rect(lw_object_get_rect(wall));
            if (lw_document_is_hidden(document, wall))
                continue;
            g_array_append_val(walls.boxes, box);
            g_ptr_array_add(walls.objects, wall);
        }
    }
    return walls;
}

static void walls_clear(Walls *walls)
{
    g_array_unref(walls->boxes);
    g_ptr_array_unref(walls->objects);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walls, walls_clear)

static double side_of(const LwExtent *box, LwAxis axis, int way)
{
    return way > 0 ? box->high[axis] : box->low[axis];
}

static double exact_side(const Walls *walls, guint index, LwAxis axis, int way)
{
    LwExtent box = lw_extent_of_object(walls->objects->pdata[index]);
    return side_of(&box, axis, way);
}

static bool is_in_line(const LwExtent *box, LwSpot from, LwAxis axis)
{
    return from.on[!axis] >= box->low[!axis] && from.on[!axis] <= box->high[!axis];
}

/* Where a ray from open ground meets a wall; infinitely far if it meets none. */
static double find_wall(const Walls *walls, LwSpot from, LwAxis axis, int way)
{
    const LwExtent *boxes = (const LwExtent *)walls->boxes->data;
    double nearest = INFINITY;
    guint met = 0;
    for (guint i = 0; i < walls->boxes->len; i++) {
        if (!is_in_line(&boxes[i], from, axis))
            continue;
        double distance = (side_of(&boxes[i], axis, -way) - from.on[axis]) * way;
        if (distance >= 0 && distance < nearest) {
            nearest = distance;
            met = i;
        }
    }
    return isinf(nearest) ? way * nearest : exact_side(walls, met, axis, -way);
}

/* Where a ray comes out of the walls, which is where it starts if that is on open ground. */
static double find_open_ground(const Walls *walls, LwSpot from, LwAxis axis, int way)
{
    const LwExtent *boxes = (const LwExtent *)walls->boxes->data;
    g_autoptr(GArray) in_line = g_array_new(false, false, sizeof(guint));
    for (guint i = 0; i < walls->boxes->len; i++)
        if (is_in_line(&boxes[i], from, axis))
            g_array_append_val(in_line, i);
    double reached = from.on[axis];
    for (bool went_on = true; went_on;) {
        went_on = false;
        for (guint i = 0; i < in_line->len; i++) {
            guint index = g_array_index(in_line, guint, i);
            double probe = reached + way * PROBE / 2;
            if (probe > boxes[index].low[axis] && probe < boxes[index].high[axis]) {
                reached = exact_side(walls, index, axis, way);
                went_on = true;
            }
        }
    }
    return reached;
}

/* Just off the face: in front of it for a `depth` of 1, and behind it for -1. */
static LwSpot probe_at(const LwFace *face, double beside, int depth)
{
    LwSpot spot;
    spot.on[face->axis] = face->at + face->way * depth * PROBE;
    spot.on[!face->axis] = beside;
    return spot;
}

/* The whole face that has a point at `beside`. */
static LwFace trace_face(const Walls *walls, LwAxis axis, int way, double at, double beside)
{
    LwFace face = {axis, way, .at = at};
    face.low = MAX(find_wall(walls, probe_at(&face, beside, 1), !axis, -1),
                   find_open_ground(walls, probe_at(&face, beside, -1), !axis, -1));
    face.high = MIN(find_wall(walls, probe_at(&face, beside, 1), !axis, 1),
                    find_open_ground(walls, probe_at(&face, beside, -1), !axis, 1));
    return face;
}

static double end_of(const LwFace *face, int heading)
{
    return heading > 0 ? face->high : face->low;
}

static double distance_to_wall(const Walls *walls, const LwFace *face, double beside)
{
    return fabs(find_wall(walls, probe_at(face, beside, 1), face->axis, face->way) - face->at);
}

static double distance_to_border(const Walls *walls, const LwFace *face)
{
    return MAX(0, (side_of(&walls->arena, face->axis, face->way) - face->at) * face->way);
}

/* The least open ground in front of any of it. */
static double measure_clearance(const Walls *walls, const LwFace *face)
{
    const LwExtent *boxes = (const LwExtent *)walls->boxes->data;
    double least = distance_to_border(walls, face);
    for (guint i = 0; i < walls->boxes->len; i++) {
        double distance = (side_of(&boxes[i], face->axis, -face->way) - face->at) * face->way;
        if (distance > PROBE && distance < least - PROBE && boxes[i].low[!face->axis] < face->high - PROBE &&
            boxes[i].high[!face->axis] > face->low + PROBE)
            least = fabs(exact_side(walls, i, face->axis, -face->way) - face->at);
    }
    return least;
}

static bool is_solid(const Walls *walls, LwSpot at)
{
    return find_open_ground(walls, at, LW_AXIS_X, 1) > at.on[LW_AXIS_X];
}

/* A walk along the outline. */
typedef struct {
    LwFace face;
    int heading;
    int corner; /* that it came round, as in LwFace */
} Walk;

static Walk turn_corner(const Walls *walls, Walk walk)
{
    const LwFace *face = &walk.face;
    double end = end_of(face, walk.heading);
    int corner = is_solid(walls, probe_at(face, end + walk.heading * PROBE, 1)) ? -1 : 1;
    int heading = -corner * face->way;
    return (Walk){trace_face(walls, !face->axis, corner * walk.heading, end, face->at + heading * PROBE),
                  heading, corner};
}

/* Whether the other side wraps round that outward corner, as it does not at a mouth or a crossing. */
static bool is_bend(const Walls *walls, Walk walk, Walk next, double most)
{
    return distance_to_wall(walls, &walk.face, next.face.at + next.face.way * PROBE) <= most &&
           distance_to_wall(walls, &next.face, walk.face.at + walk.face.way * PROBE) <= most;
}

static bool cross_mouth(const Walls *walls, Walk walk, double widest, Walk *beyond)
{
    const LwFace *face = &walk.face;
    double end = end_of(face, walk.heading);
    double start =
        find_wall(walls, probe_at(face, end + walk.heading * PROBE, -1), !face->axis, walk.heading);
    double beside = start + walk.heading * PROBE;
    if (fabs(start - end) > widest || is_solid(walls, probe_at(face, beside, 1)))
        return false;
    *beyond = (Walk){trace_face(walls, face->axis, face->way, face->at, beside), walk.heading, 0};
    return true;
}

/* Whether `riser` only steps the side aside, between `walk` and `tread`. */
static bool is_step(const Walls *walls, Walk walk, Walk riser, Walk tread, double most)
{
    if (tread.corner == riser.corner)
        return false;
    /* A tread has more room than the street is wide, by its rise. A level leg at either end has not. */
    double rise = riser.face.high - riser.face.low, room = measure_clearance(walls, &tread.face);
    if (rise > MAX(measure_clearance(walls, &walk.face), room) - PROBE)
        return false;
    return room <= most || (room - rise <= most && turn_corner(walls, tread).corner == riser.corner);
}

/* Finds the side's next face. A step's riser is passed over, as moving the treads is what widens a slant. */
static bool walk_on(const Walls *walls, Walk walk, double width, Walk *next)
{
    double most = OPENING_OUT * width, clearance = measure_clearance(walls, &walk.face);
    *next = turn_corner(walls, walk);
    Walk after = turn_corner(walls, *next);
    if (is_step(walls, walk, *next, after, most)) {
        *next = (Walk){after.face, after.heading, 0};
        return true;
    }
    bool is_short = next->face.high - next->face.low < clearance + PROBE;
    if (next->corner < 0)
        return !is_short && measure_clearance(walls, &next->face) <= most;
    /* Past a mouth it is the same street only if it is no wider. */
    return is_bend(walls, walk, *next, most) || (cross_mouth(walls, walk, WIDEST_MOUTH * width, next) &&
                                                 measure_clearance(walls, &next->face) < clearance + PROBE);
}

static LwFace *find_face(const GArray *faces, const LwFace *face)
{
    for (guint i = 0; i < faces->len; i++) {
        LwFace *other = &g_array_index(faces, LwFace, i);
        if (other->axis == face->axis && other->way == face->way && fabs(other->at - face->at) < PROBE &&
            fabs(other->low - face->low) < PROBE)
            return other;
    }
    return NULL;
}

static void follow(LwStreetSide *side, const Walls *walls, double width, int heading)
{
    Walk walk = {g_array_index(side->faces, LwFace, 0), heading, 0}, next;
    for (int i = 0; i < MOST_FACES && walk_on(walls, walk, width, &next); i++, walk = next) {
        bool is_new = !find_face(side->faces, &next.face);
        if (is_new)
            g_array_append_val(side->faces, next.face);
        find_face(side->faces, &walk.face)->corners[walk.heading > 0] = next.corner;
        find_face(side->faces, &next.face)->corners[next.heading < 0] = next.corner;
        side->narrowest = MIN(side->narrowest, measure_clearance(walls, &next.face));
        if (!is_new)
            return;
    }
}

static bool pick_face(const Walls *walls, LwSpot at, double reach, LwFace *face)
{
    bool is_inside = is_solid(walls, at), found = false;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        for (int way = -1; way <= 1; way += 2) {
            double edge =
                is_inside ? find_open_ground(walls, at, axis, way) : find_wall(walls, at, axis, -way);
            LwFace met = {axis, way, .at = edge};
            if (fabs(edge - at.on[axis]) > reach || distance_to_border(walls, &met) < PROBE)
                continue;
            met = trace_face(walls, axis, way, edge, at.on[!axis]);
            if (met.high - met.low < PROBE)
                continue;
            reach = fabs(edge - at.on[axis]);
            *face = met;
            found = true;
        }
    }
    return found;
}

bool lw_street_side_find(LwStreetSide *side, LwDocument *document, LwSpot at, double reach, bool one_face)
{
    g_auto(Walls) walls = walls_new(document);
    LwFace face;
    /* The keyboard aims at points of the grid, where a ray would run along the walls' very edges. */
    at = (LwSpot){{at.on[LW_AXIS_X] + 2 * PROBE, at.on[LW_AXIS_Y] + 2 * PROBE}};
    if (!pick_face(&walls, at, reach, &face))
        return false;
    double beside = at.on[!face.axis], clearance = measure_clearance(&walls, &face);
    *side = (LwStreetSide){g_array_append_val(g_array_new(false, false, sizeof(LwFace)), face), beside,
                           MIN(distance_to_wall(&walls, &face, beside), distance_to_border(&walls, &face)),
                           clearance};
    for (int heading = -1; heading <= 1 && !one_face && clearance <= WIDEST_STREET; heading += 2)
        follow(side, &walls, clearance, heading);
    return true;
}

void lw_street_side_clear(LwStreetSide *side)
{
    g_clear_pointer(&side->faces, g_array_unref);
}

LwExtent lw_face_sweep(const LwFace *face, double by)
{
    LwExtent box;
    double moved = face->at - face->way * by;
    box.low[face->axis] = MIN(face->at, moved);
    box.high[face->axis] = MAX(face->at, moved);
    /* Two faces that move away from their corner leave a square between them. */
    box.low[!face->axis] = face->low - MAX(0, -by * face->corners[0]);
    box.high[!face->axis] = face->high + MAX(0, -by * face->corners[1]);
    return box;
}

GArray *lw_street_side_list_fills(const LwStreetSide *side, LwDocument *document, double by)
{
    g_auto(Walls) walls = walls_new(document);
    GArray *fills = g_array_new(false, false, sizeof(LwFill));
    for (guint f = 0; f < side->faces->len; f++) {
        const LwFace *face = &g_array_index(side->faces, LwFace, f);
        LwAxis along = !face->axis;
        for (guint i = 0; i < walls.boxes->len; i++) {
            const LwExtent *rough = &g_array_index(walls.boxes, LwExtent, i);
            if (fabs(side_of(rough, face->axis, face->way) - face->at) > PROBE ||
                rough->low[along] > face->high - PROBE || rough->high[along] < face->low + PROBE ||
                !lw_document_can_edit(document, walls.objects->pdata[i]))
                continue;
            LwFill fill = {lw_face_sweep(face, -by), *(const LwObject *)walls.objects->pdata[i]};
            LwExtent wall = lw_extent_of_object(&fill.like);
            if (wall.low[along] > face->low + PROBE)
                fill.box.low[along] = wall.low[along];
            if (wall.high[along] < face->high - PROBE)
                fill.box.high[along] = wall.high[along];
            g_array_append_val(fills, fill);
        }
    }
    return fills;
}

/* The moves that the tow search can make. */
#include "tow-search-private.h"

/* A point that was settled at some distance may lie this many times that away. */
static const float SETTLED = 1.02f;
/* The range that is left to spare in hooking, and how much nearer than any other the capsule has to be. */
static const float HOOK_SPARE = 0.2f, NEARER_THAN_OTHERS = 0.25f;
/* The share of its radius that the smaller body needs between the hooking place and the capsule. */
static const float HOOKING_ROOM = 0.9f;
/* The outer lane of a right angle only just keeps its margin, since every hundredth counts there. */
static const float OUTER_LANE_MARGINS = 1.1f;

enum { HEADINGS = 32 };

static LwVec heading(int index)
{
    static const float cosines[] = {
        1, 0.98078528f, 0.92387953f, 0.83146961f, 0.70710678f, 0.55557023f, 0.38268343f, 0.19509032f, 0};
    int quarter = HEADINGS / 4;
    LwVec direction = {cosines[index % quarter], cosines[quarter - index % quarter]};
    for (int turns = index / quarter; turns > 0; turns--)
        direction = lw_perpendicular(direction);
    return direction;
}

static LwTowNode child_of(const LwFrontier *search, int parent)
{
    const LwTowNode *from = lw_frontier_get(search, parent);
    return (LwTowNode){.state = from->state, .cost = from->cost, .to_go = from->to_go, .parent = parent};
}

/* Adds the node once it has gone through its turns to `end`, unless that does harm. */
static void add_by_turns(LwFrontier *search, LwTowNode node, LwVec end, LwPlacing placing)
{
    for (int turn = 0; turn <= node.turns && node.cost < INFINITY; turn++)
        node.cost +=
            lw_tow_model_advance(&search->model, &node.state, turn < node.turns ? node.via[turn] : end);
    lw_frontier_add(search, node, placing);
}

static void add_step(LwFrontier *search, int parent, LwVec direction)
{
    LwTowNode node = child_of(search, parent);
    const LwSpace *space = &search->model.space;
    LwVec to = lw_along(node.state.ship, direction, search->step);
    float room = lw_space_room(space, to);
    if (room == 0)
        return;
    bool by_wall = room < search->ship_room * SETTLED;
    if (by_wall)
        to = lw_space_settle(space, to, search->ship_room);
    if (lw_distance(to, node.state.ship) < search->step / 8)
        return;
    add_by_turns(search, node, to, by_wall ? LW_PLACED_BY_WALL : LW_PLACED_FREELY);
}

/* Takes the ship round on a slack cable, and then pulls the capsule straight to `target`. */
static void add_straight_pull(LwFrontier *search, int parent, LwVec target, LwPlacing placing)
{
    LwTowNode node = child_of(search, parent);
    const LwSpace *space = &search->model.space;
    LwVec capsule = node.state.capsules[0], way = lw_sub(target, capsule);
    LwVec cable = lw_scale(lw_unit(way), search->rules->cable_length);
    LwVec taut = lw_add(capsule, cable), end = lw_add(target, cable);
    float radius = search->rules->ship_radius;
    if (lw_length(way) < search->step / 8 || lw_space_room(space, end) < radius ||
        lw_space_room(space, taut) < radius)
        return;
    node.via[node.turns++] = taut;
    add_by_turns(search, node, end, placing);
}

/* The direction gives way a little, to keep the capsule off one wall and the ship off another. */
static void add_pull(LwFrontier *search, int parent, LwVec direction)
{
    const LwSpace *space = &search->model.space;
    LwVec capsule = lw_frontier_get(search, parent)->state.capsules[0];
    LwVec straight = lw_along(capsule, direction, search->step);
    LwVec target = lw_space_settle(space, straight,
                                   search->rules->capsule_radius + LW_LANE_MARGINS * search->model.margin);
    LwVec end = lw_along(target, lw_unit(lw_sub(target, capsule)), search->rules->cable_length);
    if (lw_space_room(space, end) < search->ship_room) {
        end = lw_space_settle(space, end, search->ship_room);
        target = lw_along(capsule, lw_unit(lw_sub(end, capsule)), lw_distance(target, capsule));
    }
    add_straight_pull(search, parent, target,
                      lw_distance(target, straight) > 0 ? LW_PLACED_BY_WALL : LW_PLACED_FREELY);
}

/* Free steps hit a gap's axis only by luck. */
static void add_line_ups(LwFrontier *search, int parent)
{
    static const float cables_past[] = {-1.4f, -1, -0.6f, -0.3f, 0, 0.5f};
    for (guint i = 0; i < G_N_ELEMENTS(cables_past); i++)
        add_straight_pull(
            search, parent,
            lw_along(search->throat.at, search->throat.axis, cables_past[i] * search->rules->cable_length),
            LW_PLACED_EXACTLY);
}

float lw_hooking_distance(const LwRules *rules)
{
    return rules->hook_range - lw_min(HOOK_SPARE, rules->hook_range / 3);
}

/* The hook takes the nearest capsule. One on the very same spot will do as well. */
static bool hooks_no_other(const LwWorldSpec *spec, int capsule, LwVec ship)
{
    LwVec target = spec->capsules[capsule].at;
    for (int i = 0; i < spec->capsule_count; i++) {
        LwVec other = spec->capsules[i].at;
        float spare = lw_min(NEARER_THAN_OTHERS, lw_distance(other, target) / 2);
        if (lw_distance(other, ship) < lw_distance(target, ship) + spare)
            return false;
    }
    return true;
}

void lw_frontier_add_hooking_places(LwFrontier *search, int capsule)
{
    const LwSpace *space = &search->model.space;
    const LwRules *rules = search->rules;
    LwVec at = space->spec->capsules[capsule].at;
    float range = lw_hooking_distance(rules), smaller = lw_min(rules->ship_radius, rules->capsule_radius);
    LwSlope here = lw_cost_field_get_slope(search->cost_field, at);
    LwVec ahead = lw_along(at, here.way, rules->cable_length);
    for (int ring = 3; ring >= 0; ring--)
        for (int i = 0; i < (ring > 0 ? HEADINGS : 1); i += 2) {
            LwVec ship =
                lw_space_settle(space, lw_along(at, heading(i), range * (float)ring / 3), search->ship_room);
            if (lw_distance(ship, at) > range * SETTLED || lw_space_room(space, ship) < rules->ship_radius ||
                lw_space_room_along(space, at, ship, smaller) < smaller * HOOKING_ROOM ||
                !hooks_no_other(space->spec, capsule, ship))
                continue;
            /* The ship comes from the port's side. */
            float cost = lw_distance(ship, ahead) / lw_top_speed(rules, false);
            lw_frontier_add(search,
                            (LwTowNode){.state = lw_tow_model_start(ship, at),
                                        .cost = cost,
                                        .to_go = lw_distance(at, space->spec->port),
                                        .parent = LW_NO_NODE},
                            LW_PLACED_EXACTLY);
        }
}

/* How far a circle can go that way, up to `most`. */
static float free_run(const LwSpace *space, LwVec from, LwVec way, float radius, float most)
{
    float low = 0, high = 2 * most;
    for (int i = 0; i < 13 && low < most; i++) {
        float middle = (low + high) / 2;
        bool clear = lw_space_room_along(space, lw_along(from, way, low), lw_along(from, way, middle),
                                         radius) >= radius;
        *(clear ? &low : &high) = middle;
    }
    return low;
}

/* The ship leads the capsule along the wall on `side` up to the end wall, and then goes along that. */
static void add_outer_lane(LwFrontier *search, int parent, LwVec ahead, LwVec side)
{
    const LwSpace *space = &search->model.space;
    const LwRules *rules = search->rules;
    float cable = rules->cable_length, ship = rules->ship_radius + search->model.margin / 2;
    float lane = lw_max(ship, rules->capsule_radius + OUTER_LANE_MARGINS * search->model.margin);
    LwTowNode node = child_of(search, parent);
    LwVec at = lw_space_settle(space, node.state.ship, lane);
    float across = free_run(space, at, side, LW_NEARLY_ALL * lane, cable);
    node.via[0] = lw_along(at, side, across);
    float along = free_run(space, node.via[0], ahead, ship, 5 * cable);
    if (across >= cable || along >= 5 * cable)
        return;
    node.via[1] = lw_along(node.via[0], ahead, along);
    node.turns = 2;
    LwVec end = lw_along(node.via[1], side,
                         -free_run(space, node.via[1], lw_scale(side, -1), LW_NEARLY_ALL * ship, 2 * cable));
    add_by_turns(search, node, end, LW_PLACED_EXACTLY);
}

void lw_frontier_add_outer_lanes(LwFrontier *search, int index)
{
    for (int i = 0; i < HEADINGS; i += HEADINGS / 4)
        for (int side = -1; side <= 1; side += 2)
            add_outer_lane(search, index, heading(i), lw_scale(lw_perpendicular(heading(i)), (float)side));
}

void lw_frontier_move_on(LwFrontier *search, int index)
{
    if (search->throat.width > 0)
        add_line_ups(search, index);
    for (int i = 0; i < HEADINGS; i++)
        if (search->level->gait == LW_BY_PULLS)
            add_pull(search, index, heading(i));
        else if (i % 2 == 0)
            add_step(search, index, heading(i));
}

/* The moves that the tow search can make. */
#include "tow-search-private.h"

/* A point that was settled at some distance may lie this many times that away. */
static const float SETTLED = 1.02f;
/* In cable lengths: a capsule lines up on a gap from no further than this. */
static const float LINE_UP_RANGE = 2.5f;
/* In dock radii before the port: where the capsule is as a slow run through the dock begins. */
static const float RUN_ENTRY = 0.75f;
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

/* Moves the node through its turns to `end`. Its cost becomes INFINITY if that does harm. */
static void fly_by_turns(const LwFrontier *search, LwTowNode *node, LwWaypoint end)
{
    node->power = end.power;
    for (int turn = 0; turn <= node->turns && node->cost < INFINITY; turn++)
        node->cost += lw_tow_model_advance(&search->model, &node->state,
                                           turn < node->turns ? (LwWaypoint){.at = node->via[turn]} : end);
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
    fly_by_turns(search, &node, (LwWaypoint){.at = to});
    lw_frontier_add(search, node, by_wall ? LW_PLACED_BY_WALL : LW_PLACED_FREELY);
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
    if (lw_space_room_along(space, node.state.ship, taut, radius) < radius)
        node.via[node.turns++] = lw_space_settle(space, capsule, search->ship_room);
    node.via[node.turns++] = taut;
    fly_by_turns(search, &node, (LwWaypoint){.at = end});
    lw_frontier_add(search, node, placing);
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
    LwVec capsule = lw_frontier_get(search, parent)->state.capsules[0];
    float cable = search->rules->cable_length;
    LwCostToGo to_go;
    LwThroat throat;
    if (!lw_cost_field_look_up(search->cost_field, capsule, &to_go) ||
        !lw_cost_field_get_throat(search->cost_field, &to_go, &throat) ||
        lw_distance(capsule, throat.at) > LINE_UP_RANGE * cable + 2 * search->rules->capsule_radius)
        return;
    static const float cables_past[] = {-1.4f, -1, -0.6f, -0.3f, 0, 0.5f};
    for (guint i = 0; i < G_N_ELEMENTS(cables_past); i++)
        add_straight_pull(search, parent, lw_along(throat.at, throat.axis, cables_past[i] * cable),
                          LW_PLACED_ON_AXIS);
}

/* On a slow run along the wind's axis the capsule passes through the dock whichever way it is blown: behind
 * the ship, or ahead of it. */
static void add_runs_along_wind(LwFrontier *search, int parent)
{
    const LwWorldSpec *spec = search->model.space.spec;
    float cable = spec->rules.cable_length, entry = cable - RUN_ENTRY * spec->rules.dock_radius;
    static const float run_ups[] = {-2.5f, -1.7f, -1, -0.3f, 0.3f, 1, 1.7f, 2.5f};
    for (guint i = 0; i < G_N_ELEMENTS(run_ups); i++) {
        LwVec axis = lw_compass_vector(spec->wind.toward), way = lw_scale(axis, run_ups[i] > 0 ? 1 : -1);
        LwWaypoint run = lw_tow_model_docking_run(&search->model, lw_along(spec->port, way, entry), way);
        LwTowNode node = child_of(search, parent);
        node.via[node.turns++] = lw_along(spec->port, axis, -run_ups[i] * cable);
        fly_by_turns(search, &node, run);
        if (node.cost < INFINITY)
            lw_frontier_add_docked(search, node);
    }
}

static void add_endings(LwFrontier *search, int parent)
{
    LwTowNode node = child_of(search, parent);
    const LwWorldSpec *spec = search->model.space.spec;
    float outside = lw_distance(node.state.capsules[0], spec->port) - spec->rules.dock_radius;
    if (search->model.capsule_count > 1 && outside < 3 * spec->rules.cable_length && parent % 3 == 0 &&
        lw_space_is_windy(&search->model.space, spec->port))
        add_runs_along_wind(search, parent);
    if (outside > spec->rules.cable_length)
        return;
    /* Steps can miss a small dock. */
    if (outside > -search->dock_depth && spec->rules.dock_radius < 2 * search->step)
        add_straight_pull(search, parent, spec->port, LW_PLACED_ON_AXIS);
    if (outside > 0)
        return;
    lw_frontier_add_docked(search, node);
    if (search->model.capsule_count > 1) {
        LwWaypoint run = lw_tow_model_docking_run(&search->model, node.state.ship, node.state.heading);
        fly_by_turns(search, &node, run);
        lw_frontier_add_docked(search, node);
    }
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
    LwCostToGo here = {0};
    if (!lw_cost_field_look_up(search->cost_field, at, &here))
        here = (LwCostToGo){.cost = lw_distance(at, space->spec->port), .ahead = at};
    for (int ring = 3; ring >= 0; ring--)
        for (int i = 0; i < (ring > 0 ? HEADINGS : 1); i += 2) {
            LwVec ship =
                lw_space_settle(space, lw_along(at, heading(i), range * (float)ring / 3), search->ship_room);
            if (lw_distance(ship, at) > range * SETTLED || lw_space_room(space, ship) < rules->ship_radius ||
                lw_space_room_along(space, at, ship, smaller) < smaller * HOOKING_ROOM ||
                !hooks_no_other(space->spec, capsule, ship))
                continue;
            /* The ship comes from the port's side. */
            float cost = lw_distance(ship, here.ahead) / lw_top_speed(rules, false);
            lw_frontier_add(search,
                            (LwTowNode){.state = lw_tow_model_start(ship, at),
                                        .cost = cost,
                                        .to_go = here.cost,
                                        .parent = LW_NO_NODE},
                            LW_PLACED_ON_AXIS);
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
    fly_by_turns(search, &node, (LwWaypoint){.at = end});
    lw_frontier_add(search, node, LW_PLACED_ON_AXIS);
}

void lw_frontier_add_outer_lanes(LwFrontier *search, int index)
{
    for (int i = 0; i < HEADINGS; i += HEADINGS / 4)
        for (int side = -1; side <= 1; side += 2)
            add_outer_lane(search, index, heading(i), lw_scale(lw_perpendicular(heading(i)), (float)side));
}

void lw_frontier_move_on(LwFrontier *search, int index)
{
    add_endings(search, index);
    add_line_ups(search, index);
    for (int i = 0; i < HEADINGS; i++)
        if (search->level->gait == LW_BY_PULLS)
            add_pull(search, index, heading(i));
        else if (i % 2 == 0)
            add_step(search, index, heading(i));
}

/* A best-first search over the rig's exact states, of which each small cell keeps only the cheapest. */
#include "tow-search.h"

#include "heap.h"

enum { HEADINGS = 16, NO_PARENT = -1 };
static const float GREED = 1.35f, SHIP_LEAD_WEIGHT = 0.8f;

typedef struct {
    LwRigState state;
    LwVec via; /* where the ship turns on its way from the parent, if `turns` */
    float power, cost, to_go;
    int parent;
    guint cell;
    bool turns, docked;
} Node;

/* Nodes that were put on a wall's line or a gap's axis must not be displaced by ones that are merely near. */
typedef enum { PLACED_FREELY, PLACED_BY_WALL, PLACED_ON_AXIS } Placing;

typedef struct {
    const LwRig *rig;
    const LwGuide *guide;
    const LwRules *rules;
    float step, ship_room, cells_per_unit, dock_depth;
    GArray *nodes;
    GHashTable *cheapest; /* cell to node index + 1 */
    LwHeap open;
} Search;

static LwVec heading(int index)
{
    static const float cosines[HEADINGS] = {
        1,  0.92387953f,  0.70710678f,  0.38268343f,  0, -0.38268343f, -0.70710678f, -0.92387953f,
        -1, -0.92387953f, -0.70710678f, -0.38268343f, 0, 0.38268343f,  0.70710678f,  0.92387953f};
    return (LwVec){cosines[index], cosines[(index + 3 * HEADINGS / 4) % HEADINGS]};
}

static Node *node_at(const Search *search, int index)
{
    return &g_array_index(search->nodes, Node, index);
}

static guint mix(guint hash, LwVec point, float cells_per_unit)
{
    hash = (hash ^ (guint)(int)(point.x * cells_per_unit + 4096.5f)) * 0x9e3779b1u;
    hash = (hash ^ hash >> 15 ^ (guint)(int)(point.y * cells_per_unit + 4096.5f)) * 0x85ebca6bu;
    return hash ^ hash >> 13;
}

static guint cell_of(const Search *search, const LwRigState *state, Placing placing)
{
    float fine = search->cells_per_unit * (placing == PLACED_ON_AXIS ? 16 : 1);
    guint hash = mix(placing + 1, state->ship, fine);
    hash = mix(hash, lw_sub(state->capsules[0], state->ship), fine);
    for (int i = 1; i < search->rig->capsule_count; i++)
        hash = mix(hash, lw_sub(state->capsules[i], state->capsules[0]), search->cells_per_unit / 2);
    return hash;
}

static int cheapest_in(const Search *search, guint cell)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(search->cheapest, GUINT_TO_POINTER(cell))) - 1;
}

static void add_node(Search *search, Node node, Placing placing)
{
    if (node.cost == INFINITY)
        return;
    node.cell = cell_of(search, &node.state, placing);
    int rival = cheapest_in(search, node.cell);
    if (rival >= 0 && node_at(search, rival)->cost <= node.cost + 0.02f)
        return;
    LwGuidance guidance;
    float lead = search->rules->cable_length;
    if (lw_guide_look_up(search->guide, node.state.capsules[0], &guidance)) {
        node.to_go = guidance.cost;
        lead = lw_distance(node.state.ship, guidance.ahead);
    } else {
        node.to_go += search->step;
    }
    g_array_append_val(search->nodes, node);
    g_hash_table_insert(search->cheapest, GUINT_TO_POINTER(node.cell), GUINT_TO_POINTER(search->nodes->len));
    float estimate = GREED * (node.to_go + SHIP_LEAD_WEIGHT * lead) / search->rig->speed;
    lw_heap_push(&search->open, node.cost + estimate, (int)search->nodes->len - 1);
}

static Node child_of(const Search *search, int parent)
{
    const Node *from = node_at(search, parent);
    return (Node){.state = from->state, .cost = from->cost, .to_go = from->to_go, .parent = parent};
}

static void add_step(Search *search, int parent, LwVec direction)
{
    Node node = child_of(search, parent);
    const LwSpace *space = &search->rig->space;
    LwVec to = lw_along(node.state.ship, direction, search->step);
    float room = lw_space_room(space, to);
    if (room == 0)
        return;
    bool by_wall = room < search->ship_room * 1.02f;
    if (by_wall)
        to = lw_space_settle(space, to, search->ship_room);
    if (lw_distance(to, node.state.ship) < search->step / 8)
        return;
    node.cost += lw_rig_advance(search->rig, &node.state, (LwWaypoint){.at = to});
    add_node(search, node, by_wall ? PLACED_BY_WALL : PLACED_FREELY);
}

/* Takes the ship round on a slack cable, and then pulls the capsule straight to `target`. */
static void add_straight_pull(Search *search, int parent, LwVec target)
{
    Node node = child_of(search, parent);
    LwVec capsule = node.state.capsules[0], way = lw_sub(target, capsule);
    if (lw_length(way) < search->step / 8)
        return;
    LwVec cable = lw_scale(lw_unit(way), search->rules->cable_length);
    node.turns = true;
    node.via = lw_add(capsule, cable);
    node.cost += lw_rig_advance(search->rig, &node.state, (LwWaypoint){.at = node.via});
    if (node.cost < INFINITY)
        node.cost += lw_rig_advance(search->rig, &node.state, (LwWaypoint){.at = lw_add(target, cable)});
    add_node(search, node, PLACED_ON_AXIS);
}

/* Free steps hit a gap's axis only by luck. */
static void add_line_ups(Search *search, int parent)
{
    LwVec capsule = node_at(search, parent)->state.capsules[0];
    float cable = search->rules->cable_length;
    LwGuidance guidance;
    LwThroat throat;
    if (!lw_guide_look_up(search->guide, capsule, &guidance) ||
        !lw_guide_get_throat(search->guide, &guidance, &throat) ||
        lw_distance(capsule, throat.at) > 2.5f * cable + 2 * search->rules->capsule_radius)
        return;
    static const float cables_past[] = {-1.4f, -1, -0.6f, -0.3f, 0, 0.5f};
    for (guint i = 0; i < G_N_ELEMENTS(cables_past); i++)
        add_straight_pull(search, parent, lw_along(throat.at, throat.axis, cables_past[i] * cable));
}

static void add_docked(Search *search, Node node)
{
    node.docked = true;
    node.cost += lw_rig_dock(search->rig, &node.state, search->dock_depth);
    if (node.cost == INFINITY)
        return;
    g_array_append_val(search->nodes, node);
    lw_heap_push(&search->open, node.cost - search->rules->dock_time, (int)search->nodes->len - 1);
}

static void add_endings(Search *search, int parent)
{
    Node node = child_of(search, parent);
    const LwWorldSpec *spec = search->rig->space.spec;
    float outside = lw_distance(node.state.capsules[0], spec->port) - spec->rules.dock_radius;
    if (outside > spec->rules.cable_length)
        return;
    /* Steps can miss a small dock. */
    if (outside > -search->dock_depth && spec->rules.dock_radius < 2 * search->step)
        add_straight_pull(search, parent, spec->port);
    if (outside > 0)
        return;
    add_docked(search, node);
    if (search->rig->capsule_count > 1) {
        LwWaypoint run = lw_rig_docking_run(search->rig, &node.state);
        node.power = run.power;
        node.cost += lw_rig_advance(search->rig, &node.state, run);
        add_docked(search, node);
    }
}

float lw_hooking_distance(const LwRules *rules)
{
    return rules->hook_range - lw_min(0.2f, rules->hook_range / 3);
}

/* The hook takes the nearest capsule. One on the very same spot will do as well. */
static bool hooks_no_other(const LwWorldSpec *spec, int capsule, LwVec ship)
{
    LwVec target = spec->capsules[capsule].at;
    for (int i = 0; i < spec->capsule_count; i++) {
        LwVec other = spec->capsules[i].at;
        float spare = lw_min(0.25f, lw_distance(other, target) / 2);
        if (lw_distance(other, ship) < lw_distance(target, ship) + spare)
            return false;
    }
    return true;
}

static void add_hooking_places(Search *search, int capsule)
{
    const LwSpace *space = &search->rig->space;
    const LwRules *rules = search->rules;
    LwVec at = space->spec->capsules[capsule].at;
    float range = lw_hooking_distance(rules), smaller = lw_min(rules->ship_radius, rules->capsule_radius);
    LwGuidance here = {0};
    if (!lw_guide_look_up(search->guide, at, &here))
        here = (LwGuidance){.cost = lw_distance(at, space->spec->port), .ahead = at};
    for (int ring = 3; ring >= 0; ring--)
        for (int i = 0; i < (ring > 0 ? HEADINGS : 1); i++) {
            LwVec ship =
                lw_space_settle(space, lw_along(at, heading(i), range * (float)ring / 3), search->ship_room);
            if (lw_distance(ship, at) > range * 1.02f || lw_space_room(space, ship) < rules->ship_radius ||
                lw_space_room_along(space, at, ship, smaller) < smaller * 0.9f ||
                !hooks_no_other(space->spec, capsule, ship))
                continue;
            /* The ship comes from the port's side. */
            float cost = lw_distance(ship, here.ahead) / lw_top_speed(rules, false);
            add_node(
                search,
                (Node){
                    .state = lw_rig_start(ship, at), .cost = cost, .to_go = here.cost, .parent = NO_PARENT},
                PLACED_ON_AXIS);
        }
}

static GArray *trace_waypoints(const Search *search, int last)
{
    GArray *waypoints = g_array_new(false, false, sizeof(LwWaypoint));
    for (int i = last; i != NO_PARENT; i = node_at(search, i)->parent) {
        const Node *node = node_at(search, i);
        if (!node->docked || node->power > 0)
            g_array_prepend_vals(waypoints, &(LwWaypoint){node->state.ship, node->power}, 1);
        if (node->turns)
            g_array_prepend_vals(waypoints, &(LwWaypoint){.at = node->via}, 1);
    }
    return waypoints;
}

GArray *lw_search_tow(const LwRig *rig, const LwGuide *guide, const LwTowSearch *spec, const LwWork *work,
                      LwTowSearchLog *log)
{
    const LwRules *rules = &rig->space.spec->rules;
    float step = 4 * rig->stride / spec->fineness;
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(Node));
    g_autoptr(GHashTable) cheapest = g_hash_table_new(NULL, NULL);
    Search search = {
        .rig = rig,
        .guide = guide,
        .rules = rules,
        .step = step,
        /* On this line by a wall, the capsule can follow right behind the ship. */
        .ship_room =
            lw_max(rules->ship_radius + rig->ship_gap, lw_min(rules->capsule_radius + rig->margin * 1.5f,
                                                              rules->ship_radius + 1.5f * rig->ship_gap)),
        .cells_per_unit = 1.4f / step,
        .dock_depth = rules->dock_radius / (10 * spec->fineness),
        .nodes = nodes,
        .cheapest = cheapest,
    };
    add_hooking_places(&search, spec->capsule);

    *log = (LwTowSearchLog){.furthest = rig->space.spec->capsules[spec->capsule].at};
    GArray *waypoints = NULL;
    float least_to_go = INFINITY;
    while (search.open.count > 0 && log->positions < spec->budget && !lw_work_is_cancelled(work)) {
        int index = lw_heap_pop(&search.open).id;
        const Node *node = node_at(&search, index);
        if (node->docked) {
            waypoints = trace_waypoints(&search, index);
            break;
        }
        if (cheapest_in(&search, node->cell) != index)
            continue;
        log->positions++;
        if (node->to_go < least_to_go) {
            least_to_go = node->to_go;
            log->furthest = node->state.capsules[0];
        }
        add_endings(&search, index);
        add_line_ups(&search, index);
        for (int i = 0; i < HEADINGS; i++)
            add_step(&search, index, heading(i));
    }
    g_free(search.open.items);
    return waypoints;
}

/* A best-first search over the rig's exact states, of which each small cell keeps only the cheapest. */
#include "tow-search.h"

#include "heap.h"

/* Once it has a way to dock, it looks at only so many more positions for a better one. */
enum { SECOND_THOUGHTS = 150 };
enum { HEADINGS = 32, NO_PARENT = -1, MOST_POSITIONS = 60000, MOST_EFFORT = 4 };
static const float GREED = 1.35f, SHIP_LEAD_WEIGHT = 0.8f, DEAREST = 2.5f;

/* Steps move the ship and let the capsule follow, which gives flowing lines. Pulls move the capsule and put
 * the ship where that takes, which gets round tight corners. */
typedef enum { BY_STEPS, BY_PULLS } Gait;

typedef struct {
    Gait gait;
    float fineness;         /* 1 moves a third of the cable at a time, 2 a sixth */
    float margin, ship_gap; /* as shares of the rig's own */
    int patience;           /* positions without getting further */
} Level;

static const Level levels[LW_TOW_LEVELS] = {
    {BY_STEPS, 1, 1, 1, 250},         {BY_PULLS, 1.5f, 0.75f, 1, 500}, {BY_STEPS, 2, 0.75f, 1, 1000},
    {BY_PULLS, 3, 0.3f, 0.25f, 3000}, {BY_STEPS, 2, 0.1f, 0.1f, 4000}, {BY_PULLS, 6, 0.08f, 0.06f, 8000},
};

typedef struct {
    LwRigState state;
    LwVec via[2]; /* where the ship turns on its way from the parent */
    float power, cost, to_go;
    int parent;
    guint cell;
    guint8 turns;
    bool docked;
} Node;

/* Nodes that were put on a wall's line or a gap's axis must not be displaced by ones that are merely near. */
typedef enum { PLACED_FREELY, PLACED_BY_WALL, PLACED_ON_AXIS } Placing;

typedef struct {
    const LwRig *roomy;
    LwRig rig; /* as the level has it */
    const Level *level;
    const LwGuide *guide;
    const LwRules *rules;
    float step, ship_room, cells_per_unit, dock_depth;
    GArray *nodes;
    GHashTable *cheapest; /* cell to node index + 1 */
    LwHeap open;
    int docked; /* the cheapest such node, or NO_PARENT */
} Search;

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
    bool by_pulls = search->level->gait == BY_PULLS;
    /* A turn that only just works loses a little to each coarse cell, as the cheapest cuts the corner most.
     */
    int finer = placing == PLACED_ON_AXIS ? 16 : placing == PLACED_BY_WALL && search->level != levels ? 4 : 1;
    float fine = search->cells_per_unit * (float)finer;
    guint hash = mix(placing + 1, by_pulls ? state->capsules[0] : state->ship, fine);
    hash = mix(hash, lw_sub(state->capsules[0], state->ship),
               by_pulls ? 1.2f / search->rules->cable_length : fine);
    for (int i = 1; i < search->rig.capsule_count; i++)
        hash = mix(hash, lw_sub(state->capsules[i], state->capsules[0]), search->cells_per_unit / 2);
    return hash;
}

static int cheapest_in(const Search *search, guint cell)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(search->cheapest, GUINT_TO_POINTER(cell))) - 1;
}

/* `lead` is how far the ship is from where it should be pulling. */
static void open_node(Search *search, int index, float lead)
{
    const Node *node = node_at(search, index);
    g_hash_table_insert(search->cheapest, GUINT_TO_POINTER(node->cell), GINT_TO_POINTER(index + 1));
    /* Pulls are slow, and are there to find a way at all. */
    float greed = search->level->gait == BY_PULLS ? 2 * GREED : GREED;
    lw_heap_push(&search->open,
                 node->cost + greed * (node->to_go + SHIP_LEAD_WEIGHT * lead) / search->rig.speed, index);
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
    open_node(search, (int)search->nodes->len - 1, lead);
}

static Node child_of(const Search *search, int parent)
{
    const Node *from = node_at(search, parent);
    return (Node){.state = from->state, .cost = from->cost, .to_go = from->to_go, .parent = parent};
}

static void add_step(Search *search, int parent, LwVec direction)
{
    Node node = child_of(search, parent);
    const LwSpace *space = &search->rig.space;
    LwVec to = lw_along(node.state.ship, direction, search->step);
    float room = lw_space_room(space, to);
    if (room == 0)
        return;
    bool by_wall = room < search->ship_room * 1.02f;
    if (by_wall)
        to = lw_space_settle(space, to, search->ship_room);
    if (lw_distance(to, node.state.ship) < search->step / 8)
        return;
    node.cost += lw_rig_advance(&search->rig, &node.state, (LwWaypoint){.at = to});
    add_node(search, node, by_wall ? PLACED_BY_WALL : PLACED_FREELY);
}

/* Takes the ship round on a slack cable, and then pulls the capsule straight to `target`. */
static void add_straight_pull(Search *search, int parent, LwVec target, Placing placing)
{
    Node node = child_of(search, parent);
    const LwSpace *space = &search->rig.space;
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
    for (int turn = 0; turn <= node.turns && node.cost < INFINITY; turn++)
        node.cost += lw_rig_advance(&search->rig, &node.state,
                                    (LwWaypoint){.at = turn < node.turns ? node.via[turn] : end});
    add_node(search, node, placing);
}

/* The direction gives way a little, to keep the capsule off one wall and the ship off another. */
static void add_pull(Search *search, int parent, LwVec direction)
{
    const LwSpace *space = &search->rig.space;
    LwVec capsule = node_at(search, parent)->state.capsules[0];
    LwVec straight = lw_along(capsule, direction, search->step);
    LwVec target =
        lw_space_settle(space, straight, search->rules->capsule_radius + 1.5f * search->rig.margin);
    LwVec end = lw_along(target, lw_unit(lw_sub(target, capsule)), search->rules->cable_length);
    if (lw_space_room(space, end) < search->ship_room) {
        end = lw_space_settle(space, end, search->ship_room);
        target = lw_along(capsule, lw_unit(lw_sub(end, capsule)), lw_distance(target, capsule));
    }
    add_straight_pull(search, parent, target,
                      lw_distance(target, straight) > 0 ? PLACED_BY_WALL : PLACED_FREELY);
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
        add_straight_pull(search, parent, lw_along(throat.at, throat.axis, cables_past[i] * cable),
                          PLACED_ON_AXIS);
}

static void add_docked(Search *search, Node node)
{
    node.docked = true;
    node.cost += lw_rig_dock(&search->rig, &node.state, search->dock_depth);
    if (node.cost >= (search->docked == NO_PARENT ? INFINITY : node_at(search, search->docked)->cost))
        return;
    search->docked = (int)search->nodes->len;
    g_array_append_val(search->nodes, node);
    lw_heap_push(&search->open, node.cost - search->rules->dock_time, (int)search->nodes->len - 1);
}

/* On a slow run along the wind's axis the capsule passes through the dock whichever way it is blown: behind
 * the ship, or ahead of it. */
static void add_runs_along_wind(Search *search, int parent)
{
    const LwWorldSpec *spec = search->rig.space.spec;
    float cable = spec->rules.cable_length, entry = cable - 0.75f * spec->rules.dock_radius;
    static const float run_ups[] = {-2.5f, -1.7f, -1, -0.3f, 0.3f, 1, 1.7f, 2.5f};
    for (guint i = 0; i < G_N_ELEMENTS(run_ups); i++) {
        LwVec axis = lw_compass_vector(spec->wind.toward), way = lw_scale(axis, run_ups[i] > 0 ? 1 : -1);
        LwWaypoint run = lw_rig_docking_run(&search->rig, lw_along(spec->port, way, entry), way);
        Node node = child_of(search, parent);
        node.via[node.turns++] = lw_along(spec->port, axis, -run_ups[i] * cable);
        node.power = run.power;
        node.cost += lw_rig_advance(&search->rig, &node.state, (LwWaypoint){.at = node.via[0]});
        if (node.cost < INFINITY)
            node.cost += lw_rig_advance(&search->rig, &node.state, run);
        if (node.cost < INFINITY)
            add_docked(search, node);
    }
}

static void add_endings(Search *search, int parent)
{
    Node node = child_of(search, parent);
    const LwWorldSpec *spec = search->rig.space.spec;
    float outside = lw_distance(node.state.capsules[0], spec->port) - spec->rules.dock_radius;
    if (search->rig.capsule_count > 1 && outside < 3 * spec->rules.cable_length && parent % 3 == 0 &&
        lw_space_is_windy(&search->rig.space, spec->port))
        add_runs_along_wind(search, parent);
    if (outside > spec->rules.cable_length)
        return;
    /* Steps can miss a small dock. */
    if (outside > -search->dock_depth && spec->rules.dock_radius < 2 * search->step)
        add_straight_pull(search, parent, spec->port, PLACED_ON_AXIS);
    if (outside > 0)
        return;
    add_docked(search, node);
    if (search->rig.capsule_count > 1) {
        LwWaypoint run = lw_rig_docking_run(&search->rig, node.state.ship, node.state.heading);
        node.power = run.power;
        node.cost += lw_rig_advance(&search->rig, &node.state, run);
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
    const LwSpace *space = &search->rig.space;
    const LwRules *rules = search->rules;
    LwVec at = space->spec->capsules[capsule].at;
    float range = lw_hooking_distance(rules), smaller = lw_min(rules->ship_radius, rules->capsule_radius);
    LwGuidance here = {0};
    if (!lw_guide_look_up(search->guide, at, &here))
        here = (LwGuidance){.cost = lw_distance(at, space->spec->port), .ahead = at};
    for (int ring = 3; ring >= 0; ring--)
        for (int i = 0; i < (ring > 0 ? HEADINGS : 1); i += 2) {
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
        for (int turn = node->turns - 1; turn >= 0; turn--)
            g_array_prepend_vals(waypoints, &(LwWaypoint){.at = node->via[turn]}, 1);
    }
    return waypoints;
}

static void set_level(Search *search, int index)
{
    const LwRules *rules = search->rules;
    const Level *level = search->level = &levels[index];
    LwRig *rig = &search->rig;
    *rig = *search->roomy;
    /* The guide has weighed the tolls. In full they would wall off a way that it finds has to be taken. */
    rig->dearest = DEAREST;
    rig->margin *= level->margin;
    rig->ship_gap *= level->ship_gap;
    search->step = 4 * rig->stride / level->fineness;
    /* On this line by a wall, the capsule can follow right behind the ship. */
    search->ship_room =
        lw_clamp(rules->capsule_radius + rig->margin * 1.5f, rules->ship_radius + rig->ship_gap,
                 rules->ship_radius + 1.5f * rig->ship_gap);
    search->cells_per_unit = 1.4f / search->step;
    search->dock_depth = rules->dock_radius / (10 * lw_min(level->fineness, 3));
}

/* Forgets all but the way to node `last`, and goes on from its last `back` units. Returns its new index. */
static int start_over(Search *search, int last, float back, int capsule)
{
    g_autoptr(GArray) way = g_array_new(false, false, sizeof(Node));
    for (int i = last; i != NO_PARENT; i = node_at(search, i)->parent)
        g_array_append_vals(way, node_at(search, i), 1);
    g_array_set_size(search->nodes, 0);
    g_hash_table_remove_all(search->cheapest);
    search->open.count = 0;
    for (int i = (int)way->len - 1; i >= 0; i--) {
        Node node = g_array_index(way, Node, i);
        node.parent = (int)search->nodes->len - 1;
        g_array_append_val(search->nodes, node);
    }
    int index = (int)way->len - 1;
    for (int i = index; i >= 0 && back > 0; i--) {
        Node *node = node_at(search, i);
        node->cell = cell_of(search, &node->state, PLACED_ON_AXIS);
        open_node(search, i, search->rules->cable_length);
        back -= i > 0 ? lw_distance(node->state.capsules[0], node[-1].state.capsules[0]) : 0;
    }
    if (back > 0)
        add_hooking_places(search, capsule);
    return index;
}

static void move_on(Search *search, int index)
{
    add_endings(search, index);
    add_line_ups(search, index);
    for (int i = 0; i < HEADINGS; i++)
        if (search->level->gait == BY_PULLS)
            add_pull(search, index, heading(i));
        else if (i % 2 == 0)
            add_step(search, index, heading(i));
}

/* Returns the next node to move on from, or NO_PARENT if there is none or the best is docked. */
static int take_next(Search *search)
{
    while (search->open.count > 0) {
        int index = lw_heap_pop(&search->open).id;
        if (node_at(search, index)->docked)
            break;
        if (cheapest_in(search, node_at(search, index)->cell) == index)
            return index;
    }
    return NO_PARENT;
}

GArray *lw_search_tow(const LwRig *rig, const LwGuide *guide, const LwTowSearch *spec, const LwWork *work,
                      LwTowSearchLog *log)
{
    const LwRules *rules = &rig->space.spec->rules;
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(Node));
    g_autoptr(GHashTable) cheapest = g_hash_table_new(NULL, NULL);
    Search search = {.roomy = rig,
                     .guide = guide,
                     .rules = rules,
                     .nodes = nodes,
                     .cheapest = cheapest,
                     .docked = NO_PARENT};
    int level = spec->first_level, best = NO_PARENT, idle = 0, second_thoughts = SECOND_THOUGHTS;
    set_level(&search, level);
    add_hooking_places(&search, spec->capsule);
    *log = (LwTowSearchLog){.furthest = rig->space.spec->capsules[spec->capsule].at, .tightest = search.rig};
    LwVec hard_place = log->furthest;
    float to_beat = INFINITY;

    while (log->positions < MOST_POSITIONS / rig->capsule_count * MIN(spec->effort, MOST_EFFORT) &&
           !lw_work_is_cancelled(work)) {
        int index = take_next(&search);
        /* Three capsules have more ways to stand than one. */
        bool stalled = index == NO_PARENT ||
                       ++idle > search.level->patience * rig->capsule_count * MIN(spec->effort, MOST_EFFORT);
        if (search.docked != NO_PARENT && (stalled || --second_thoughts == 0))
            break;
        if (stalled) {
            if (++level >= spec->levels)
                break;
            set_level(&search, level);
            if (search.rig.margin < log->tightest.margin)
                log->tightest = search.rig;
            best = start_over(&search, best, 4 * rules->cable_length, spec->capsule);
            hard_place = log->furthest;
            idle = 0;
            continue;
        }
        log->positions++;
        const Node *node = node_at(&search, index);
        if (best == NO_PARENT || node->to_go < node_at(&search, best)->to_go) {
            best = index;
            log->furthest = node->state.capsules[0];
        }
        if (node->to_go < to_beat) {
            to_beat = node->to_go - search.step / 4;
            idle = 0;
        }
        move_on(&search, index);
        if (level > spec->first_level && search.docked == NO_PARENT &&
            lw_distance(log->furthest, hard_place) > 1.5f * rules->cable_length) {
            set_level(&search, level = spec->first_level);
            best = start_over(&search, best, rules->cable_length / 2, spec->capsule);
        }
    }
    g_free(search.open.items);
    return search.docked != NO_PARENT ? trace_waypoints(&search, search.docked) : NULL;
}

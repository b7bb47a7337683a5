/* A best-first search over the model's exact states, of which each small cell keeps only the cheapest. */
#include "tow-search-private.h"

/* A step always leaves its cell, and a cable has about eight directions. */
static const float CELLS_PER_STEP = 1.4f, CELLS_PER_CABLE = 1.2f;
/* In seconds: a node has to save this much to displace the one in its cell. */
static const float WORTH_DISPLACING = 0.02f;
/* In cable lengths: this far past a hard place, the search goes back to being coarse. */
static const float PAST_HARD_PLACE = 1.5f;
/* As a share of the dock's radius. */
static const float DOCK_DEPTH = 0.1f;

/* Once it has a way to dock that a gust would spoil, it looks at so many more positions for a better one. */
enum { SECOND_THOUGHTS = 150 };
/* A gap of under this many capsule radii has to be lined up for. It is looked for in steps of half a radius.
 */
static const float NARROW_RADII = 2.9f;
enum { THROAT_PROBES = 16 };
enum { MOST_POSITIONS = 60000 };
static const float GREED = 1.35f, SHIP_LEAD_WEIGHT = 0.8f, DEAREST = 2.5f;

static const LwTowLevel levels[LW_TOW_LEVELS] = {
    {LW_BY_STEPS, 1, 1, 1, 250},        {LW_BY_PULLS, 1.5f, 0.75f, 1, 500},
    {LW_BY_STEPS, 2, 0.75f, 1, 1000},   {LW_BY_PULLS, 3, 0.3f, 0.25f, 3000},
    {LW_BY_STEPS, 2, 0.1f, 0.1f, 4000}, {LW_BY_PULLS, 6, 0.08f, 0.06f, 8000},
};

static guint mix(guint hash, LwVec point, float cells_per_unit)
{
    hash = (hash ^ (guint)(int)(point.x * cells_per_unit + 4096.5f)) * 0x9e3779b1u;
    hash = (hash ^ hash >> 15 ^ (guint)(int)(point.y * cells_per_unit + 4096.5f)) * 0x85ebca6bu;
    return hash ^ hash >> 13;
}

static guint cell_of(const LwFrontier *search, const LwTowState *state, LwPlacing placing)
{
    bool by_pulls = search->level->gait == LW_BY_PULLS;
    /* A turn that only just works loses a little to each cell, whose cheapest node cuts the corner most. */
    int finer = placing == LW_PLACED_EXACTLY                              ? 16
                : placing == LW_PLACED_BY_WALL && search->level != levels ? 4
                                                                          : 1;
    float fine = search->cells_per_unit * (float)finer;
    guint hash = mix(placing + 1, by_pulls ? state->capsules[0] : state->ship, fine);
    hash = mix(hash, lw_sub(state->capsules[0], state->ship),
               by_pulls ? CELLS_PER_CABLE / search->rules->cable_length : fine);
    for (int i = 1; i < search->model.capsule_count; i++)
        hash = mix(hash, lw_sub(state->capsules[i], state->capsules[0]), search->cells_per_unit / 2);
    return hash;
}

static int cheapest_in(const LwFrontier *search, guint cell)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(search->cheapest, GUINT_TO_POINTER(cell))) - 1;
}

/* `lead` is how far the ship is from where it should be pulling. */
static void open_node(LwFrontier *search, int index, float lead)
{
    const LwTowNode *node = lw_frontier_get(search, index);
    g_hash_table_insert(search->cheapest, GUINT_TO_POINTER(node->cell), GINT_TO_POINTER(index + 1));
    /* Pulls are slow, and are there to find a way at all. */
    float greed = search->level->gait == LW_BY_PULLS ? 2 * GREED : GREED;
    lw_heap_push(&search->open,
                 node->cost + greed * (node->to_go + SHIP_LEAD_WEIGHT * lead) / search->model.speed, index);
}

void lw_frontier_add(LwFrontier *search, LwTowNode node, LwPlacing placing)
{
    if (node.cost == INFINITY)
        return;
    node.cell = cell_of(search, &node.state, placing);
    int rival = cheapest_in(search, node.cell);
    if (rival >= 0 && lw_frontier_get(search, rival)->cost <= node.cost + WORTH_DISPLACING)
        return;
    LwVec capsule = node.state.capsules[0];
    LwSlope slope = lw_cost_field_get_slope(search->cost_field, capsule);
    node.to_go = slope.cost < INFINITY ? slope.cost : node.to_go + search->step;
    float lead = lw_distance(node.state.ship, lw_along(capsule, slope.way, search->rules->cable_length));
    g_array_append_val(search->nodes, node);
    open_node(search, (int)search->nodes->len - 1, lead);
}

static GArray *trace_waypoints(const LwFrontier *search, int last)
{
    GArray *waypoints = g_array_new(false, false, sizeof(LwVec));
    for (int i = last; i != LW_NO_NODE; i = lw_frontier_get(search, i)->parent) {
        const LwTowNode *node = lw_frontier_get(search, i);
        g_array_prepend_val(waypoints, node->state.ship);
        g_array_prepend_vals(waypoints, node->via, (guint)node->turns);
    }
    return waypoints;
}

static void set_level(LwFrontier *search, int index)
{
    const LwRules *rules = search->rules;
    const LwTowLevel *level = search->level = &levels[index];
    LwTowModel *model = &search->model;
    *model = *search->roomy;
    /* The cost field has weighed the penalties. In full they would wall off a way that it finds has to be
     * taken. */
    model->most_penalty = DEAREST;
    model->margin *= level->margin;
    model->ship_gap *= level->ship_gap;
    search->step = 4 * model->stride / level->fineness;
    /* On this line by a wall, the capsule can follow right behind the ship. */
    search->ship_room = lw_clamp(rules->capsule_radius + model->margin * LW_LANE_MARGINS,
                                 rules->ship_radius + model->ship_gap,
                                 rules->ship_radius + LW_LANE_MARGINS * model->ship_gap);
    search->cells_per_unit = CELLS_PER_STEP / search->step;
}

/* Forgets all but the way to node `last`, and goes on from its last `back` units. Returns its new index. */
static int start_over(LwFrontier *search, int last, float back, int capsule)
{
    g_autoptr(GArray) way = g_array_new(false, false, sizeof(LwTowNode));
    for (int i = last; i != LW_NO_NODE; i = lw_frontier_get(search, i)->parent)
        g_array_append_vals(way, lw_frontier_get(search, i), 1);
    g_array_set_size(search->nodes, 0);
    g_hash_table_remove_all(search->cheapest);
    search->open.count = 0;
    for (int i = (int)way->len - 1; i >= 0; i--) {
        LwTowNode node = g_array_index(way, LwTowNode, i);
        node.parent = (int)search->nodes->len - 1;
        g_array_append_val(search->nodes, node);
    }
    int index = (int)way->len - 1;
    for (int i = index; i >= 0 && back > 0; i--) {
        LwTowNode *node = lw_frontier_get(search, i);
        node->cell = cell_of(search, &node->state, LW_PLACED_EXACTLY);
        open_node(search, i, search->rules->cable_length);
        back -= i > 0 ? lw_distance(node->state.capsules[0], node[-1].state.capsules[0]) : 0;
        if (search->level != levels)
            lw_frontier_add_outer_lanes(search, i);
    }
    if (back > 0)
        lw_frontier_add_hooking_places(search, capsule);
    return index;
}

static LwThroat find_throat_ahead(const LwFrontier *search, LwVec at)
{
    const LwSpace *space = &search->model.space;
    float radius = search->rules->capsule_radius;
    for (int i = 0; i < THROAT_PROBES; i++) {
        LwVec way = lw_cost_field_get_slope(search->cost_field, at).way;
        at = lw_space_settle(space, lw_along(at, way, radius / 2), NARROW_RADII * radius / 2);
        LwThroat throat;
        if (lw_space_find_throat(space, at, NARROW_RADII * radius, &throat)) {
            throat.axis = lw_scale(throat.axis, copysignf(1, lw_dot(throat.axis, way)));
            return throat;
        }
    }
    return (LwThroat){0};
}

/* Returns the next node to move on from, or LW_NO_NODE if there is none. */
static int take_next(LwFrontier *search)
{
    while (search->open.count > 0) {
        int index = lw_heap_pop(&search->open).id;
        if (cheapest_in(search, lw_frontier_get(search, index)->cell) == index)
            return index;
    }
    return LW_NO_NODE;
}

GArray *lw_search_tow(const LwTowModel *model, const LwCostField *cost_field, int capsule, int level_count,
                      const LwWork *work, LwTowSearchLog *log)
{
    const LwRules *rules = &model->space.spec->rules;
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(LwTowNode));
    g_autoptr(GHashTable) cheapest = g_hash_table_new(NULL, NULL);
    LwFrontier search = {
        .roomy = model, .cost_field = cost_field, .rules = rules, .nodes = nodes, .cheapest = cheapest};
    int level = 0, best = LW_NO_NODE, docked = LW_NO_NODE, idle = 0, second_thoughts = SECOND_THOUGHTS;
    set_level(&search, level);
    lw_frontier_add_hooking_places(&search, capsule);
    *log = (LwTowSearchLog){.furthest = model->space.spec->capsules[capsule].at, .tightest = search.model};
    LwVec hard_place = log->furthest;
    float to_beat = INFINITY, least_cost = INFINITY;

    while (log->positions < MOST_POSITIONS / model->capsule_count && !lw_work_is_cancelled(work)) {
        int index = take_next(&search);
        /* Three capsules have more ways to stand than one. */
        if (index == LW_NO_NODE || ++idle > search.level->patience * model->capsule_count) {
            if (++level >= level_count || docked != LW_NO_NODE)
                break;
            set_level(&search, level);
            if (search.model.margin < log->tightest.margin)
                log->tightest = search.model;
            best = start_over(&search, best, 4 * rules->cable_length, capsule);
            hard_place = log->furthest;
            search.throat = find_throat_ahead(&search, hard_place);
            idle = 0;
            continue;
        }
        log->positions++;
        const LwTowNode *node = lw_frontier_get(&search, index);
        float docking = lw_tow_model_dock(model, &node->state, DOCK_DEPTH);
        docked = node->cost + docking < least_cost ? index : docked;
        least_cost = lw_min(node->cost + docking, least_cost);
        if (docking == 0 || (docked != LW_NO_NODE && --second_thoughts == 0))
            break;
        if (best == LW_NO_NODE || node->to_go < lw_frontier_get(&search, best)->to_go) {
            best = index;
            log->furthest = node->state.capsules[0];
        }
        if (node->to_go < to_beat) {
            to_beat = node->to_go - search.step / 4;
            idle = 0;
        }
        lw_frontier_move_on(&search, index);
        if (level > 0 && docked == LW_NO_NODE &&
            lw_distance(log->furthest, hard_place) > PAST_HARD_PLACE * rules->cable_length) {
            set_level(&search, level = 0);
            search.throat.width = 0;
            best = start_over(&search, best, rules->cable_length / 2, capsule);
        }
    }
    g_free(search.open.items);
    return docked != LW_NO_NODE ? trace_waypoints(&search, docked) : NULL;
}

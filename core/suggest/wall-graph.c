#include "wall-graph.h"

#include "base/heap.h"
#include "proposal.h"

typedef struct {
    int to;
    bool is_open;     /* a capsule fits */
    uint32_t crosses; /* a bit for each capsule whose line to the port it crosses */
} Link;

struct LwWallGraph {
    const LwWorldSpec *spec;
    int count;
    LwRect *walls;  /* the edges, the buildings, then the bridges */
    GArray **links; /* of Link, for each wall */
};

LwRect lw_wall_get_rect(const LwWorldSpec *spec, LwWallRef wall)
{
    if (wall.kind != LW_WALL_EDGE)
        return (wall.kind == LW_WALL_BUILDING ? spec->buildings : spec->bridges)[wall.index];
    LwRect arena = {0, 0, spec->size.x, spec->size.y};
    return lw_shadow_of(arena, (LwCompass)wall.index, 1);
}

/* From the nearest point of `a` to that of `b`; where they face each other, at the middle. */
static void span_gap(LwRect a, LwRect b, LwVec *from, LwVec *to)
{
    LwVec middle = {(lw_max(a.x0, b.x0) + lw_min(a.x1, b.x1)) / 2,
                    (lw_max(a.y0, b.y0) + lw_min(a.y1, b.y1)) / 2};
    *from = lw_rect_nearest(a, middle);
    *to = lw_rect_nearest(b, middle);
}

static bool is_left_of(LwVec point, LwVec from, LwVec to)
{
    return lw_cross(lw_sub(to, from), lw_sub(point, from)) > 0;
}

static uint32_t lines_crossed(const LwWorldSpec *spec, LwVec from, LwVec to)
{
    uint32_t crossed = 0;
    for (int i = 0; i < spec->capsule_count; i++) {
        LwVec capsule = spec->capsules[i].at;
        if (is_left_of(from, spec->port, capsule) != is_left_of(to, spec->port, capsule) &&
            is_left_of(spec->port, from, to) != is_left_of(capsule, from, to))
            crossed |= 1u << i;
    }
    return crossed;
}

/* Along the path from the middle of one wall, over the gap, to the middle of the other. */
static uint32_t crossings_between(const LwWorldSpec *spec, LwRect a, LwVec from, LwVec to, LwRect b)
{
    return lines_crossed(spec, lw_rect_centre(a), from) ^ lines_crossed(spec, from, to) ^
           lines_crossed(spec, to, lw_rect_centre(b));
}

static void link_walls(LwWallGraph *graph, int a, int b)
{
    const LwWorldSpec *spec = graph->spec;
    LwVec from, to;
    span_gap(graph->walls[a], graph->walls[b], &from, &to);
    Link link = {b, lw_distance(from, to) > 2 * spec->rules.capsule_radius - spec->rules.sweep_step,
                 crossings_between(spec, graph->walls[a], from, to, graph->walls[b])};
    g_array_append_val(graph->links[a], link);
    link.to = a;
    g_array_append_val(graph->links[b], link);
}

static int compare_west_sides(const void *a, const void *b, void *data)
{
    const LwRect *walls = data;
    float left = walls[*(const int *)a].x0, right = walls[*(const int *)b].x0;
    return (left > right) - (left < right);
}

typedef struct {
    int wall;
    float gap;
} Neighbour;

/* Keeps the nearest few, so that a crowd of walls does not give a square number of links. */
static void offer_neighbour(Neighbour *nearest, int *count, Neighbour offered)
{
    if (*count == NEIGHBOURS && offered.gap >= nearest[NEIGHBOURS - 1].gap)
        return;
    int at = *count < NEIGHBOURS ? (*count)++ : NEIGHBOURS - 1;
    for (; at > 0 && nearest[at - 1].gap > offered.gap; at--)
        nearest[at] = nearest[at - 1];
    nearest[at] = offered;
}

static void link_neighbours(LwWallGraph *graph)
{
    int count = graph->count - LW_ARENA_EDGES;
    g_autofree int *order = g_new(int, count);
    for (int i = 0; i < count; i++)
        order[i] = LW_ARENA_EDGES + i;
    g_qsort_with_data(order, count, sizeof(int), compare_west_sides, graph->walls);
    for (int i = 0; i < count; i++) {
        LwRect wall = graph->walls[order[i]], reach = lw_rect_grown(wall, WIDEST_GAP);
        Neighbour nearest[NEIGHBOURS];
        int found = 0;
        for (int j = i + 1; j < count && graph->walls[order[j]].x0 <= reach.x1; j++)
            if (lw_rect_overlaps(reach, graph->walls[order[j]]))
                offer_neighbour(nearest, &found,
                                (Neighbour){order[j], lw_rect_gap(wall, graph->walls[order[j]])});
        for (int j = 0; j < found; j++)
            link_walls(graph, order[i], nearest[j].wall);
    }
}

LwWallGraph *lw_wall_graph_new(const LwWorld *world)
{
    LwWallGraph *graph = g_new0(LwWallGraph, 1);
    const LwWorldSpec *spec = graph->spec = lw_world_get_spec(world);
    graph->count = LW_ARENA_EDGES + spec->building_count + spec->bridge_count;
    graph->walls = g_new(LwRect, graph->count);
    graph->links = g_new(GArray *, graph->count);
    for (int i = 0; i < graph->count; i++) {
        int building = i - LW_ARENA_EDGES, bridge = building - spec->building_count;
        graph->walls[i] = bridge >= 0     ? spec->bridges[bridge]
                          : building >= 0 ? spec->buildings[building]
                                          : lw_wall_get_rect(spec, (LwWallRef){LW_WALL_EDGE, i});
        graph->links[i] = g_array_new(FALSE, FALSE, sizeof(Link));
    }
    for (int edge = 0; edge < LW_ARENA_EDGES; edge++)
        for (int i = edge + 1; i < graph->count; i++)
            link_walls(graph, edge, i);
    link_neighbours(graph);
    return graph;
}

void lw_wall_graph_free(LwWallGraph *graph)
{
    for (int i = 0; i < graph->count; i++)
        g_array_unref(graph->links[i]);
    g_free(graph->links);
    g_free(graph->walls);
    g_free(graph);
}

const LwRect *lw_wall_graph_get_walls(const LwWallGraph *graph, int *count)
{
    *count = graph->count;
    return graph->walls;
}

LwDoorway lw_wall_graph_cut(const LwWallGraph *graph, LwVec at, bool along_x, LwVec step)
{
    LwRect point = lw_rect_swapped_if(lw_rect_around(at, 0), along_x), span = point;
    span.y0 = -INFINITY;
    span.y1 = INFINITY;
    LwDoorway doorway = {0};
    for (int i = 0; i < graph->count; i++) {
        LwRect wall = lw_rect_swapped_if(graph->walls[i], along_x);
        if (!lw_rect_overlaps(wall, span))
            continue;
        bool before = wall.y1 <= point.y0;
        doorway.walls[!before] = i;
        *(before ? &span.y0 : &span.y1) = before ? wall.y1 : wall.y0;
    }
    span = lw_rect_swapped_if(span, along_x);
    doorway.ends[0] = (LwVec){span.x0, span.y0};
    doorway.ends[1] = (LwVec){span.x1, span.y1};
    doorway.heading = along_x ? (LwVec){0, copysignf(1, step.y)} : (LwVec){copysignf(1, step.x), 0};
    return doorway;
}

/* A way to reach a state, which is a wall after an even or an odd number of crossings: 2 * wall + odd. */
typedef struct {
    int state, before; /* the second is an earlier step, or -1 */
    const Link *link;
    float cost;
    bool is_exact;
} Step;

typedef struct {
    const LwWallGraph *graph;
    const LwDoorway *through;
    int capsule;
    float hand; /* all round a ring, the port is on the same side: 1 for the right, -1 for the left */
    LwDoorwayCosts costs;
    GArray *steps;
    LwHeap heap;
    bool *reached; /* by state */
} RingSearch;

static Step *step_at(const RingSearch *search, int index)
{
    return &g_array_index(search->steps, Step, index);
}

static LwDoorway doorway_of(const RingSearch *search, const Step *step)
{
    LwDoorway doorway = {.walls = {step_at(search, step->before)->state / 2, step->state / 2}};
    span_gap(search->graph->walls[doorway.walls[0]], search->graph->walls[doorway.walls[1]], &doorway.ends[0],
             &doorway.ends[1]);
    doorway.heading =
        lw_scale(lw_perpendicular(lw_unit(lw_sub(doorway.ends[1], doorway.ends[0]))), search->hand);
    return doorway;
}

static void queue_steps_from(RingSearch *search, int index, float most)
{
    const Step from = *step_at(search, index);
    const GArray *links = search->graph->links[from.state / 2];
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        int odd = (int)((from.state ^ link->crosses >> search->capsule) & 1);
        Step step = {2 * link->to + odd, index, link, from.cost, !link->is_open};
        const int *first = search->through->walls;
        bool turns_back = link->is_open && from.state / 2 == first[1] && link->to == first[0];
        if (search->reached[step.state] || turns_back)
            continue;
        if (link->is_open) {
            LwDoorway doorway = doorway_of(search, &step);
            step.cost += search->costs.least(&doorway, search->costs.data);
        }
        if (step.cost >= most)
            continue;
        lw_heap_push(&search->heap, step.cost + (step.is_exact ? 0 : SIZE_OF_A_SHUT_GAP),
                     (int)search->steps->len);
        g_array_append_val(search->steps, step);
    }
}

/* Dijkstra's search, which asks for a doorway's exact cost only once it is the cheapest way on. Returns the
 * step that reaches `goal`, or -1. */
static int search_ring(RingSearch *search, int goal, float most)
{
    for (lw_heap_push(&search->heap, 0, 0); search->heap.count > 0;) {
        int index = lw_heap_pop(&search->heap).id;
        Step *step = step_at(search, index);
        if (search->reached[step->state])
            continue;
        if (!step->is_exact) {
            LwDoorway doorway = doorway_of(search, step);
            step->cost =
                step_at(search, step->before)->cost + search->costs.exact(&doorway, search->costs.data);
            step->is_exact = true;
            if (step->cost < most)
                lw_heap_push(&search->heap, step->cost, index);
            continue;
        }
        if (step->state == goal)
            return index;
        search->reached[step->state] = true;
        queue_steps_from(search, index, most);
    }
    return -1;
}

LwRing lw_find_ring(const LwWallGraph *graph, const LwDoorway *through, int capsule, LwDoorwayCosts costs,
                    float most)
{
    LwRing ring = {.capsules =
                       crossings_between(graph->spec, graph->walls[through->walls[0]], through->ends[0],
                                         through->ends[1], graph->walls[through->walls[1]])};
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(Step));
    g_autofree bool *reached = g_new0(bool, 2 * graph->count);
    float hand = copysignf(1, lw_cross(lw_sub(through->ends[1], through->ends[0]), through->heading));
    RingSearch search = {graph, through, capsule, hand, costs, steps, .reached = reached};
    g_array_append_vals(
        steps, &(Step){2 * through->walls[1] + (int)(ring.capsules >> capsule & 1), -1, NULL, 0, true}, 1);
    int last = search_ring(&search, 2 * through->walls[0] + 1, most);
    g_free(search.heap.items);
    if (last < 0)
        return ring;
    ring.cost = step_at(&search, last)->cost;
    ring.doorways = g_array_new(false, false, sizeof(LwDoorway));
    for (const Step *step = step_at(&search, last); step->link; step = step_at(&search, step->before)) {
        LwDoorway doorway = doorway_of(&search, step);
        ring.capsules ^= step->link->crosses;
        if (step->link->is_open)
            g_array_append_val(ring.doorways, doorway);
    }
    return ring;
}

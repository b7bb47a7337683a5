#include "fence.h"

#include "proposal.h"

enum { EDGE_COUNT = 4, NEIGHBOURS = 12, NO_LINK = -1 };
/* Gaps wider than this are open ground, and are closed only against the arena's edge. */
#define WIDEST_GAP 12.0f
#define PLUG_THICKNESS 1.0f

typedef struct {
    int to;
    float size;       /* of plugging it; 0 if no capsule fits */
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

static int node_of(const LwWorldSpec *spec, LwWallRef wall)
{
    if (wall.kind == LW_WALL_EDGE)
        return wall.index;
    return EDGE_COUNT + wall.index + (wall.kind == LW_WALL_BRIDGE ? spec->building_count : 0);
}

/* From the nearest point of `a` to that of `b`; where they face each other, at the middle. */
static void span_gap(LwRect a, LwRect b, LwVec *from, LwVec *to)
{
    LwVec middle = {(lw_max(a.x0, b.x0) + lw_min(a.x1, b.x1)) / 2,
                    (lw_max(a.y0, b.y0) + lw_min(a.y1, b.y1)) / 2};
    *from = lw_rect_nearest(a, middle);
    *to = lw_rect_nearest(b, middle);
}

static float gap_between(LwRect a, LwRect b)
{
    LwVec from, to;
    span_gap(a, b, &from, &to);
    return lw_distance(from, to);
}

static LwRect plug_between(LwRect a, LwRect b)
{
    LwVec from, to;
    span_gap(a, b, &from, &to);
    LwRect plug = lw_rect_spanning(from, to);
    if (plug.x1 - plug.x0 < PLUG_THICKNESS / 2) {
        plug.x0 = lw_snap(plug.x0 - PLUG_THICKNESS / 2);
        plug.x1 = lw_snap(plug.x1 + PLUG_THICKNESS / 2);
    }
    if (plug.y1 - plug.y0 < PLUG_THICKNESS / 2) {
        plug.y0 = lw_snap(plug.y0 - PLUG_THICKNESS / 2);
        plug.y1 = lw_snap(plug.y1 + PLUG_THICKNESS / 2);
    }
    return plug;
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

static bool is_in_the_way(const LwWorldSpec *spec, LwRect plug)
{
    for (int i = 0; i < spec->capsule_count; i++)
        if (lw_rect_touches(plug, spec->capsules[i].at, 2 * spec->rules.capsule_radius))
            return true;
    return lw_rect_touches(plug, spec->ship, 2 * spec->rules.ship_radius) ||
           lw_rect_touches(plug, spec->port, spec->rules.dock_radius + spec->rules.capsule_radius);
}

static void link_walls(LwWallGraph *graph, int a, int b)
{
    const LwWorldSpec *spec = graph->spec;
    LwVec from, to;
    span_gap(graph->walls[a], graph->walls[b], &from, &to);
    Link link = {b, 0, crossings_between(spec, graph->walls[a], from, to, graph->walls[b])};
    if (lw_distance(from, to) > 2 * spec->rules.capsule_radius - spec->rules.sweep_step) {
        LwRect plug = plug_between(graph->walls[a], graph->walls[b]);
        if (is_in_the_way(spec, plug))
            return;
        link.size = lw_size_of_ground(lw_rect_area(plug));
    }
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
    int count = graph->count - EDGE_COUNT;
    g_autofree int *order = g_new(int, count);
    for (int i = 0; i < count; i++)
        order[i] = EDGE_COUNT + i;
    g_qsort_with_data(order, count, sizeof(int), compare_west_sides, graph->walls);
    for (int i = 0; i < count; i++) {
        LwRect wall = graph->walls[order[i]], reach = lw_rect_grown(wall, WIDEST_GAP);
        Neighbour nearest[NEIGHBOURS];
        int found = 0;
        for (int j = i + 1; j < count && graph->walls[order[j]].x0 <= reach.x1; j++)
            if (lw_rect_overlaps(reach, graph->walls[order[j]]))
                offer_neighbour(nearest, &found,
                                (Neighbour){order[j], gap_between(wall, graph->walls[order[j]])});
        for (int j = 0; j < found; j++)
            link_walls(graph, order[i], nearest[j].wall);
    }
}

LwWallGraph *lw_wall_graph_new(const LwWorld *world)
{
    LwWallGraph *graph = g_new0(LwWallGraph, 1);
    const LwWorldSpec *spec = graph->spec = lw_world_get_spec(world);
    graph->count = EDGE_COUNT + spec->building_count + spec->bridge_count;
    graph->walls = g_new(LwRect, graph->count);
    graph->links = g_new(GArray *, graph->count);
    for (int i = 0; i < graph->count; i++) {
        int building = i - EDGE_COUNT, bridge = building - spec->building_count;
        graph->walls[i] = bridge >= 0     ? spec->bridges[bridge]
                          : building >= 0 ? spec->buildings[building]
                                          : lw_wall_get_rect(spec, (LwWallRef){LW_WALL_EDGE, i});
        graph->links[i] = g_array_new(FALSE, FALSE, sizeof(Link));
    }
    for (int edge = 0; edge < EDGE_COUNT; edge++)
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

/* A wall, reached after an even or an odd number of crossings: state 2 * wall + odd. */
typedef struct {
    float size;
    int previous;
    const Link *by;
    GSequenceIter *queued;
} State;

static int compare_states(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    const State *left = a, *right = b;
    return left->size != right->size ? (left->size > right->size) - (left->size < right->size)
                                     : (left > right) - (left < right);
}

static void search(const LwWallGraph *graph, State *states, int start, int goal, int capsule,
                   LwRect keep_clear)
{
    g_autoptr(GSequence) queue = g_sequence_new(NULL);
    for (int i = 0; i < 2 * graph->count; i++)
        states[i] = (State){.size = i == start ? 0 : INFINITY, .previous = NO_LINK};
    g_sequence_append(queue, &states[start]);
    while (!g_sequence_is_empty(queue)) {
        int at = (int)((State *)g_sequence_get(g_sequence_get_begin_iter(queue)) - states);
        g_sequence_remove(g_sequence_get_begin_iter(queue));
        if (at == goal)
            return;
        const GArray *links = graph->links[at / 2];
        for (guint i = 0; i < links->len; i++) {
            const Link *link = &g_array_index(links, Link, i);
            State *next = &states[2 * link->to + (int)((at ^ link->crosses >> capsule) & 1)];
            float size = states[at].size + link->size;
            if (size >= next->size ||
                (link->size > 0 &&
                 lw_rect_intrudes(plug_between(graph->walls[at / 2], graph->walls[link->to]), keep_clear)))
                continue;
            if (next->queued)
                g_sequence_remove(next->queued);
            *next = (State){size, at, link, NULL};
            next->queued = g_sequence_insert_sorted(queue, next, compare_states, NULL);
        }
    }
}

LwEnclosure lw_find_fence(const LwWallGraph *graph, const LwChannel *channel, int capsule)
{
    const LwWorldSpec *spec = graph->spec;
    int first = node_of(spec, channel->rails[0]), second = node_of(spec, channel->rails[1]);
    LwVec middle = lw_rect_centre(channel->area);
    LwRect a = graph->walls[first], b = graph->walls[second];
    LwEnclosure fence = {
        .capsules = crossings_between(spec, a, lw_rect_nearest(a, middle), lw_rect_nearest(b, middle), b)};

    g_autofree State *states = g_new(State, 2 * graph->count);
    int goal = 2 * second + !(fence.capsules >> capsule & 1);
    search(graph, states, 2 * first, goal, capsule, channel->area);
    if (states[goal].previous == NO_LINK)
        return fence;
    fence.size = states[goal].size;
    fence.plugs = g_array_new(FALSE, FALSE, sizeof(LwRect));
    for (int at = goal; states[at].previous != NO_LINK; at = states[at].previous) {
        fence.capsules ^= states[at].by->crosses;
        LwRect plug = plug_between(graph->walls[states[at].previous / 2], graph->walls[at / 2]);
        if (states[at].by->size > 0)
            g_array_append_val(fence.plugs, plug);
    }
    return fence;
}

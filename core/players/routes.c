/* Sorts people's tows into routes, and asks which of those the pilots know. */
#include "players-private.h"

#include "sim/geometry.h"

/* A route is told apart from this many of its capsule's commonest, by about this many of its points. */
enum { MOST_RIVALS = 4, SAMPLED_POINTS = 48 };

typedef struct {
    const LwFinishedTow *tow;
    int flight;
} Entry;

/* A run of entries that are one route. */
typedef struct {
    const Entry *first;
    int count;
} Group;

static int compare_routes(const void *a, const void *b)
{
    const LwFinishedTow *first = a, *second = b;
    if (first->capsule != second->capsule)
        return first->capsule - second->capsule;
    return (first->route > second->route) - (first->route < second->route);
}

static int compare_entries(const void *a, const void *b)
{
    const LwFinishedTow *first = ((const Entry *)a)->tow, *second = ((const Entry *)b)->tow;
    int order = compare_routes(first, second);
    return order ? order : (first->seconds > second->seconds) - (first->seconds < second->seconds);
}

static int compare_groups(const void *a, const void *b)
{
    const Group *first = a, *second = b;
    int order = first->first->tow->capsule - second->first->tow->capsule;
    return order ? order : second->count - first->count;
}

/* Of LwFinishedTow with no tracks, sorted. Those in still air do not count, as no wind was in their way. */
static GArray *list_pilots_routes(const LwValidation *validation, const LwLandmarks *landmarks)
{
    GArray *routes = g_array_new(false, false, sizeof(LwFinishedTow));
    for (LwPilotKind pilot = 0; validation && pilot < LW_PILOT_COUNT; pilot++) {
        const LwFlightSet *flight_set = pilot == LW_PILOT_STILL_AIR ? NULL : validation->flight_sets[pilot];
        for (int i = 0; flight_set && i < flight_set->count; i++) {
            const LwFlight *flown = &flight_set->flights[i];
            if (!flown->replay || !lw_flight_is_clean(flown))
                continue;
            LwFlight again = {.replay = flown->replay};
            g_autoptr(GArray) tows = lw_fly_and_list_tows(&again, lw_validation_get_world(validation, pilot),
                                                          flown->end.conditions, landmarks);
            g_array_unref(again.events);
            for (guint k = 0; k < tows->len; k++) {
                LwFinishedTow tow = g_array_index(tows, LwFinishedTow, k);
                tow.track = NULL;
                g_array_append_val(routes, tow);
            }
        }
    }
    g_array_sort(routes, compare_routes);
    return routes;
}

static float measure_distance(const GArray *track, LwVec to)
{
    float least = INFINITY;
    for (guint i = 0; i < track->len; i += 1 + track->len / (4 * SAMPLED_POINTS))
        least = fminf(least, lw_distance(g_array_index(track, LwVec, i), to));
    return least;
}

/* `rivals` are the capsule's routes, this one among them. */
static LwVec find_via(const LwPlayerRoute *route, const LwPlayerRoute *rivals, int count)
{
    const GArray *track = route->track;
    LwVec via = g_array_index(track, LwVec, track->len / 2);
    float furthest = 0;
    for (guint i = 0; count > 1 && i < track->len; i += 1 + track->len / SAMPLED_POINTS) {
        float distance = INFINITY;
        for (int k = 0; k < MIN(count, MOST_RIVALS); k++)
            if (&rivals[k] != route)
                distance = fminf(distance, measure_distance(rivals[k].track, g_array_index(track, LwVec, i)));
        if (distance > furthest) {
            furthest = distance;
            via = g_array_index(track, LwVec, i);
        }
    }
    return via;
}

static void find_vias(GArray *routes)
{
    LwPlayerRoute *all = (LwPlayerRoute *)routes->data;
    for (guint first = 0, end = 0; first < routes->len; first = end) {
        while (end < routes->len && all[end].capsule == all[first].capsule)
            end++;
        for (guint i = first; i < end; i++)
            all[i].via = find_via(&all[i], &all[first], (int)(end - first));
    }
}

static void add_route(LwPlayers *players, Group group, GArray *pilots_routes)
{
    const LwFinishedTow *median = group.first[group.count / 2].tow;
    LwPlayerRoute route = {.capsule = median->capsule,
                           .tows = group.count,
                           .seconds = median->seconds,
                           .track = g_array_ref(median->track),
                           .by_pilot = g_array_binary_search(pilots_routes, median, compare_routes, NULL)};
    for (const Entry *entry = group.first; entry < group.first + group.count; entry++) {
        route.unhurt_tows += !entry->tow->hurt;
        if (players->compared && !route.by_pilot &&
            lw_flight_is_clean(&players->flights->flights[entry->flight]))
            lw_players_note_feat(players, (LwFeat){.kind = LW_FEAT_NEW_ROUTE,
                                                   .flight = entry->flight,
                                                   .route = (int)players->routes->len});
    }
    g_array_append_val(players->routes, route);
}

void lw_players_compare_routes(LwPlayers *players, const GPtrArray *tows, const LwPlayersRequest *request,
                               const LwLandmarks *landmarks)
{
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(Entry));
    for (guint i = 0; i < tows->len; i++) {
        const GArray *own = tows->pdata[i];
        for (guint k = 0; k < own->len; k++)
            g_array_append_vals(entries, &(Entry){&g_array_index(own, LwFinishedTow, k), (int)i}, 1);
    }
    g_array_sort(entries, compare_entries);

    g_autoptr(GArray) groups = g_array_new(false, false, sizeof(Group));
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        if (i == 0 || compare_routes(entry[-1].tow, entry->tow) != 0)
            g_array_append_vals(groups, &(Group){entry, 0}, 1);
        g_array_index(groups, Group, groups->len - 1).count++;
    }
    g_array_sort(groups, compare_groups);

    g_autoptr(GArray) pilots_routes = list_pilots_routes(request->validation, landmarks);
    for (guint i = 0; i < groups->len; i++)
        add_route(players, g_array_index(groups, Group, i), pilots_routes);
    find_vias(players->routes);
}

#include "players-private.h"

#include "pilot/measure.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

/* In arena units: hurts or waits this close together are at one spot. It is about a cable's length. */
#define SPOT_RADIUS 2.5f

typedef struct {
    const LwPlayersRequest *request;
    const LwLandmarks *landmarks;
    LwFlight *flights;
    GPtrArray *tows, *waits; /* a GArray for each flight */
} Job;

static void fly_one(int index, void *data)
{
    const Job *job = data;
    LwFlight *flight = &job->flights[index];
    job->tows->pdata[index] =
        lw_fly_and_list_tows(flight, job->request->world, job->request->conditions, job->landmarks);
    job->waits->pdata[index] = lw_flight_find_waits(flight, job->request->world);
}

static float sum_seconds(const GArray *waits)
{
    int ticks = 0;
    for (guint i = 0; i < waits->len; i++)
        ticks += g_array_index(waits, LwWait, i).ticks;
    return (float)ticks * LW_DT;
}

static void free_array(void *array)
{
    if (array)
        g_array_unref(array);
}

static GPtrArray *new_arrays(int count)
{
    GPtrArray *arrays = g_ptr_array_new_with_free_func(free_array);
    g_ptr_array_set_size(arrays, count);
    return arrays;
}

static void choose_flights(LwPlayers *players, const GArray *files, const LwPlayersRequest *request)
{
    g_autoptr(LwMissionVersions) versions = lw_mission_versions_new(request->mission);
    g_autoptr(GPtrArray) replays = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++) {
        const LwReplayFile *file = &g_array_index(files, LwReplayFile, i);
        if (!file->replay)
            continue;
        LwOriginMatch match = lw_replay_origin_match(&file->origin, versions);
        if (match == LW_ORIGIN_OTHER_MISSION || (match == LW_ORIGIN_UNKNOWN && request->named_only)) {
            players->left_out++;
            continue;
        }
        players->of_other_versions += match == LW_ORIGIN_OTHER_VERSION;
        g_ptr_array_add(replays, file->replay);
        g_ptr_array_add(players->paths, g_strdup(file->path));
    }
    players->flights = lw_flight_set_new((int)replays->len);
    for (guint i = 0; i < replays->len; i++)
        players->flights->flights[i].replay = lw_replay_copy(replays->pdata[i]);
}

static LwSkillFigures sum_up_figures(const LwFlightSet *flights, const GPtrArray *waits,
                                     const LwWorldSpec *spec)
{
    g_autofree LwHumanRun *runs = g_new(LwHumanRun, flights->count);
    for (int i = 0; i < flights->count; i++) {
        const LwRun *end = &flights->flights[i].end;
        LwCause cause = end->ship.health == 0 ? end->ship.cause : LW_CAUSE_NONE;
        for (int c = 0; c < spec->capsule_count && cause == LW_CAUSE_NONE; c++)
            if (spec->capsules[c].required && end->capsules[c].health == 0)
                cause = end->capsules[c].cause;
        runs[i] = (LwHumanRun){.outcome = end->outcome,
                               .cause = cause,
                               .damage = end->damage,
                               .seconds = end->seconds,
                               .waited_seconds = sum_seconds(waits->pdata[i])};
    }
    return lw_sum_up_runs(runs, flights->count);
}

static void add_to_spot(GArray *spots, LwVec at, LwCause cause, float seconds)
{
    guint i = 0;
    LwPlayerSpot *all = (LwPlayerSpot *)spots->data;
    while (i < spots->len && (all[i].cause != cause || lw_distance(all[i].at, at) > SPOT_RADIUS))
        i++;
    if (i == spots->len)
        g_array_append_vals(spots, &(LwPlayerSpot){.at = at, .cause = cause}, 1);
    LwPlayerSpot *spot = &g_array_index(spots, LwPlayerSpot, i);
    spot->at = lw_lerp(spot->at, at, 1.0f / (float)++spot->count);
    spot->seconds += seconds;
}

static int compare_spots(const void *a, const void *b)
{
    const LwPlayerSpot *first = a, *second = b;
    int by_time = (first->seconds < second->seconds) - (first->seconds > second->seconds);
    return by_time ? by_time : second->count - first->count;
}

static void gather_spots(LwPlayers *players, const GPtrArray *waits)
{
    for (int i = 0; i < players->flights->count; i++) {
        const GArray *events = players->flights->flights[i].events, *own = waits->pdata[i];
        for (guint k = 0; k < events->len; k++) {
            const LwEvent *event = &g_array_index(events, LwEvent, k);
            if (event->kind == LW_EVENT_HURT)
                add_to_spot(players->hurts, event->at, event->cause, 0);
        }
        for (guint k = 0; k < own->len; k++) {
            const LwWait *wait = &g_array_index(own, LwWait, k);
            add_to_spot(players->waits, wait->at, LW_CAUSE_NONE, (float)wait->ticks * LW_DT);
        }
    }
    g_array_sort(players->hurts, compare_spots);
    g_array_sort(players->waits, compare_spots);
}

static float get_gain(const LwPlayers *players, const LwFeat *feat)
{
    return feat->pilot_seconds - players->flights->flights[feat->flight].end.seconds;
}

void lw_players_note_feat(LwPlayers *players, LwFeat feat)
{
    feat.count = 1;
    for (guint i = 0; i < players->feats->len; i++) {
        LwFeat *known = &g_array_index(players->feats, LwFeat, i);
        if (known->kind != feat.kind || known->route != feat.route)
            continue;
        feat.count = ++known->count;
        if (get_gain(players, &feat) > get_gain(players, known))
            *known = feat;
        return;
    }
    g_array_append_val(players->feats, feat);
}

/* Between two of the pilot's start times, a flight is held against both, and must beat both. */
static void compare_time(LwPlayers *players, int index, const LwValidation *validation)
{
    const LwFlight *flight = &players->flights->flights[index];
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING];
    int start =
        flight->replay->wind_start % lw_wind_period_ticks(&lw_world_get_spec(validation->world)->wind);
    int late = start % LW_START_STEP;
    float to_beat = INFINITY;
    for (int next = 0; waiting && next <= (late > 0); next++) {
        const LwFlight *pilot = &waiting->flights[(start / LW_START_STEP + next) % waiting->count];
        if (lw_flight_is_clean(pilot))
            to_beat = fminf(to_beat, pilot->end.seconds - (next ? 0 : (float)late * LW_DT));
    }
    if (isinf(to_beat))
        lw_players_note_feat(players, (LwFeat){.kind = LW_FEAT_UNSOLVED, .flight = index});
    else if (flight->end.seconds < to_beat - LW_DT / 2)
        lw_players_note_feat(players, (LwFeat){.kind = start ? LW_FEAT_BEATS_PILOT : LW_FEAT_BEATS_PAR,
                                               .flight = index,
                                               .pilot_seconds = to_beat});
}

static void clear_route(void *route)
{
    g_array_unref(((LwPlayerRoute *)route)->track);
}

static int compare_feats(const void *a, const void *b)
{
    return (int)((const LwFeat *)a)->kind - (int)((const LwFeat *)b)->kind;
}

LwPlayers *lw_sum_up_players(const GArray *files, const LwPlayersRequest *request, GError **error)
{
    g_autoptr(LwPlayers) players = g_new(LwPlayers, 1);
    *players = (LwPlayers){.paths = g_ptr_array_new_with_free_func(g_free),
                           .compared = request->validation != NULL,
                           .hurts = g_array_new(false, false, sizeof(LwPlayerSpot)),
                           .waits = g_array_new(false, false, sizeof(LwPlayerSpot)),
                           .routes = g_array_new(false, false, sizeof(LwPlayerRoute)),
                           .feats = g_array_new(false, false, sizeof(LwFeat))};
    g_array_set_clear_func(players->routes, clear_route);
    choose_flights(players, files, request);
    LwFlightSet *flights = players->flights;
    if (flights->count == 0)
        return g_steal_pointer(&players);

    const LwWorldSpec *spec = lw_world_get_spec(request->world);
    g_autoptr(LwLandmarks) landmarks = lw_landmarks_new(spec);
    g_autoptr(GPtrArray) tows = new_arrays(flights->count), waits = new_arrays(flights->count);
    lw_work_for_each(&request->work, _("Flying the replays"), flights->count, fly_one,
                     &(Job){request, landmarks, flights->flights, tows, waits});
    if (g_cancellable_set_error_if_cancelled(request->work.cancellable, error))
        return NULL;
    lw_flight_set_count_clean(flights);
    players->figures = sum_up_figures(flights, waits, spec);
    gather_spots(players, waits);
    for (int i = 0; request->validation && i < flights->count; i++)
        if (lw_flight_is_clean(&flights->flights[i]))
            compare_time(players, i, request->validation);
    lw_players_compare_routes(players, tows, request, landmarks);
    g_array_sort(players->feats, compare_feats);
    return g_steal_pointer(&players);
}

void lw_players_free(LwPlayers *players)
{
    if (!players)
        return;
    lw_flight_set_unref(players->flights);
    g_ptr_array_unref(players->paths);
    g_array_unref(players->hurts);
    g_array_unref(players->waits);
    g_array_unref(players->routes);
    g_array_unref(players->feats);
    g_free(players);
}

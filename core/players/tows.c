/* A line runs north from the middle of each wall. A route is known by how often it crosses each of those
 * eastward, less westward, which no wavering or doubling back can change. */
#include "tows.h"

#include "sim/geometry.h"

/* With no hurt cooldown a replay can be hurt on every tick, and more would tell nothing new. */
enum { MOST_EVENTS = 1000 };

typedef struct {
    LwVec at;
    guint64 tag; /* random, so that sums of different walls' differ */
} Landmark;

struct LwLandmarks {
    int count;
    Landmark all[]; /* from west to east */
};

static int compare_x(const void *a, const void *b)
{
    float first = ((const Landmark *)a)->at.x, second = ((const Landmark *)b)->at.x;
    return (first > second) - (first < second);
}

LwLandmarks *lw_landmarks_new(const LwWorldSpec *spec)
{
    int count = spec->building_count + spec->bridge_count;
    LwLandmarks *landmarks = g_malloc(sizeof *landmarks + count * sizeof(Landmark));
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    landmarks->count = count;
    for (int i = 0; i < count; i++) {
        LwRect wall = i < spec->building_count ? spec->buildings[i] : spec->bridges[i - spec->building_count];
        guint64 high = g_rand_int(rand);
        landmarks->all[i] = (Landmark){lw_rect_centre(wall), high << 32 | g_rand_int(rand)};
    }
    qsort(landmarks->all, count, sizeof(Landmark), compare_x);
    return landmarks;
}

void lw_landmarks_free(LwLandmarks *landmarks)
{
    g_free(landmarks);
}

static guint64 sum_crossings(const LwLandmarks *landmarks, LwVec from, LwVec to)
{
    if (from.x > to.x)
        return -sum_crossings(landmarks, to, from);
    int first = 0;
    for (int end = landmarks->count; first < end;) {
        int middle = (first + end) / 2;
        if (landmarks->all[middle].at.x <= from.x)
            first = middle + 1;
        else
            end = middle;
    }
    guint64 sum = 0;
    for (int i = first; i < landmarks->count && landmarks->all[i].at.x <= to.x; i++)
        if (lw_cross(lw_sub(to, from), lw_sub(landmarks->all[i].at, from)) > 0)
            sum += landmarks->all[i].tag;
    return sum;
}

typedef struct {
    const LwWorldSpec *spec;
    const LwLandmarks *landmarks;
    GArray *events, *finished;
    LwFinishedTow open[LW_MAX_CAPSULES];
    int hooked_at[LW_MAX_CAPSULES];
} Log;

static LwVec get_last_point(const LwFinishedTow *tow)
{
    return g_array_index(tow->track, LwVec, tow->track->len - 1);
}

static void extend(const Log *log, LwFinishedTow *tow, LwVec to)
{
    tow->route += sum_crossings(log->landmarks, get_last_point(tow), to);
    g_array_append_val(tow->track, to);
}

static void note_event(Log *log, const LwEvent *event)
{
    LwFinishedTow *tow = &log->open[event->body];
    if (event->kind == LW_EVENT_HOOKED && !tow->track) {
        *tow = (LwFinishedTow){.capsule = event->body, .track = g_array_new(false, false, sizeof(LwVec))};
        g_array_append_val(tow->track, event->at);
        log->hooked_at[event->body] = event->tick;
    }
    tow->hurt |= event->kind == LW_EVENT_HURT;
    if (event->kind != LW_EVENT_RESCUED)
        return;
    extend(log, tow, event->at);
    /* Routes can be compared only if they end at one point. */
    tow->route += sum_crossings(log->landmarks, event->at, log->spec->port);
    tow->seconds = (float)(event->tick - log->hooked_at[event->body]) * LW_DT;
    g_array_append_val(log->finished, *tow);
    tow->track = NULL;
}

static void watch_tick(const LwRun *run, const LwTickEvents *events, void *data)
{
    Log *log = data;
    if (log->events->len < MOST_EVENTS)
        g_array_append_vals(log->events, events->events, events->count);
    for (int i = 0; i < events->count; i++)
        if (events->events[i].body != LW_BODY_SHIP)
            note_event(log, &events->events[i]);
    if (run->towed == LW_NO_CAPSULE)
        return;
    /* A step this short cannot cut through a wall. */
    LwVec at = run->capsules[run->towed].at;
    if (lw_distance(get_last_point(&log->open[run->towed]), at) >= log->spec->rules.capsule_radius)
        extend(log, &log->open[run->towed], at);
}

static void clear_tow(void *tow)
{
    g_clear_pointer(&((LwFinishedTow *)tow)->track, g_array_unref);
}

GArray *lw_fly_and_list_tows(LwFlight *flight, const LwWorld *world, LwConditions conditions,
                             const LwLandmarks *landmarks)
{
    flight->events = g_array_new(false, false, sizeof(LwEvent));
    Log log = {.spec = lw_world_get_spec(world),
               .landmarks = landmarks,
               .events = flight->events,
               .finished = g_array_new(false, false, sizeof(LwFinishedTow))};
    g_array_set_clear_func(log.finished, clear_tow);
    lw_replay_fly(flight->replay, world, conditions, &flight->end, watch_tick, &log);
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        clear_tow(&log.open[i]);
    return log.finished;
}

#include "measure.h"

/* A pilot is waiting where, over a second, it moves at under this share of the tow speed. A turn-about at a
 * capsule or in the dock is over sooner than that. */
static const float WAITING_PACE = 0.5f;
enum { WAIT_WINDOW = LW_TICKS_PER_SECOND };

typedef struct {
    LwVec ship, load; /* the load is the capsule that is on its way in, or else the ship */
    int capsule;
    bool let_go, busy; /* busy with hooking or docking */
} Moment;

static void note_moment(const LwRun *run, const LwTickEvents *events, void *data)
{
    GArray *moments = data;
    int capsule = moments->len ? g_array_index(moments, Moment, moments->len - 1).capsule : LW_NO_CAPSULE;
    bool busy = run->docked > 0;
    for (int i = 0; i < events->count; i++) {
        const LwEvent *event = &events->events[i];
        if (event->kind == LW_EVENT_RESCUED || (event->kind == LW_EVENT_HOOKED && event->body != capsule)) {
            capsule = event->kind == LW_EVENT_HOOKED ? event->body : LW_NO_CAPSULE;
            busy = true;
        }
    }
    bool loaded = capsule != LW_NO_CAPSULE;
    Moment moment = {run->ship.at, loaded ? run->capsules[capsule].at : run->ship.at, capsule,
                     loaded && run->towed != capsule, busy};
    g_array_append_val(moments, moment);
}

static bool gets_nowhere(const Moment *from, float least_way)
{
    for (int i = 1; i <= WAIT_WINDOW; i++)
        if (from[i].busy || from[i].capsule != from->capsule)
            return false;
    return lw_distance(from->load, from[WAIT_WINDOW].load) < least_way;
}

GArray *lw_flight_find_waits(const LwFlight *flight, const LwWorld *world)
{
    g_autoptr(GArray) noted = g_array_sized_new(false, false, sizeof(Moment), flight->end.ticks + 1);
    LwRun run;
    lw_replay_fly(flight->replay, world, flight->end.conditions, &run, note_moment, noted);
    const Moment *moments = (const Moment *)noted->data;
    const LwRules *rules = &lw_world_get_spec(world)->rules;
    float least_way = WAITING_PACE * lw_min(rules->tow_speed, rules->cruise_speed) * WAIT_WINDOW * LW_DT;
    GArray *waits = g_array_new(false, false, sizeof(LwWait));
    int last = (int)noted->len - 1 - WAIT_WINDOW, hooked_at = 0;
    for (int tick = 1; tick <= last; tick++) {
        hooked_at = moments[tick].busy ? tick : hooked_at;
        /* A capsule lies still while the ship takes up the slack. */
        bool taking_up = moments[tick].capsule != LW_NO_CAPSULE && tick - hooked_at < WAIT_WINDOW;
        if (taking_up || !gets_nowhere(&moments[tick], least_way))
            continue;
        int first = tick, end = tick;
        for (; tick <= MIN(last, end + WAIT_WINDOW) && !moments[tick].busy; tick++)
            end = gets_nowhere(&moments[tick], least_way) ? tick : end;
        tick = end;
        /* The first and the last window reach half their length into the flight on either side. */
        LwWait wait = {.first_tick = first + WAIT_WINDOW / 4, .ticks = end - first + WAIT_WINDOW / 2};
        const Moment *middle = &moments[wait.first_tick + wait.ticks / 2];
        wait.at = middle->ship;
        wait.capsule = middle->capsule;
        for (int i = first; i < end + WAIT_WINDOW; i++)
            wait.let_go |= moments[i].let_go;
        g_array_append_val(waits, wait);
    }
    return waits;
}

typedef struct {
    LwSpace space;
    LwClearance least;
} Gauge;

float lw_measure_blown_gap(const LwSpace *space, const LwRun *run)
{
    if (run->towed == LW_NO_CAPSULE)
        return INFINITY;
    const LwRules *rules = &space->spec->rules;
    LwVec at = run->capsules[run->towed].at, lay = space->spec->capsules[run->towed].at;
    float room = lw_space_room(space, at);
    bool as_it_lay = lw_distance(at, lay) < rules->cable_length && room >= lw_space_room(space, lay);
    if (room >= 2 * rules->capsule_radius || as_it_lay ||
        lw_run_is_sheltered(run, space->world, run->towed) ||
        lw_run_get_wind(run, space->world).phase != LW_PHASE_GUST)
        return INFINITY;
    return lw_max(0, room - rules->capsule_radius);
}

static void gauge_gap(const LwRun *run, const LwTickEvents *events, void *data)
{
    (void)events;
    Gauge *gauge = data;
    float gap = lw_measure_blown_gap(&gauge->space, run);
    if (gap < gauge->least.gap)
        gauge->least = (LwClearance){gap, run->capsules[run->towed].at};
}

LwClearance lw_flight_measure_clearance(const LwFlight *flight, const LwWorld *world)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    Gauge gauge = {lw_space_of(world), {spec->rules.capsule_radius, spec->port}};
    LwRun run;
    lw_replay_fly(flight->replay, world, flight->end.conditions, &run, gauge_gap, &gauge);
    return gauge.least;
}

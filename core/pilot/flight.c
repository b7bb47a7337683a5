#include "flight.h"

int lw_count_start_times(const LwWind *wind)
{
    return (lw_wind_period_ticks(wind) + LW_START_STEP - 1) / LW_START_STEP;
}

bool lw_has_guns(const LwWorldSpec *spec)
{
    return spec->turret_count > 0 || spec->blockade_count > 0;
}

bool lw_flight_is_clean(const LwFlight *flight)
{
    return flight->end.outcome == LW_WON && flight->end.damage == 0;
}

static const LwEvent *find_event(const LwFlight *flight, LwEventKind kind)
{
    for (guint i = 0; i < flight->events->len; i++)
        if (g_array_index(flight->events, LwEvent, i).kind == kind)
            return &g_array_index(flight->events, LwEvent, i);
    return NULL;
}

bool lw_flight_lets_go(const LwFlight *flight)
{
    return find_event(flight, LW_EVENT_LET_GO) != NULL;
}

const LwEvent *lw_flight_get_first_hurt(const LwFlight *flight)
{
    return find_event(flight, LW_EVENT_HURT);
}

LwVec lw_flight_get_trouble(const LwFlight *flight)
{
    const LwEvent *hurt = lw_flight_get_first_hurt(flight);
    return hurt ? hurt->at : flight->end.ship.at;
}

void lw_flight_clear(LwFlight *flight)
{
    g_clear_pointer(&flight->replay, lw_replay_free);
    g_clear_pointer(&flight->events, g_array_unref);
}

LwFlightSet *lw_flight_set_new(int count)
{
    LwFlightSet *flight_set = g_atomic_rc_box_new0(LwFlightSet);
    flight_set->flights = g_new0(LwFlight, count);
    flight_set->count = count;
    flight_set->ship_track = g_array_new(false, false, sizeof(LwVec));
    flight_set->snags = g_array_new(false, false, sizeof(LwVec));
    return flight_set;
}

static void clear_flight_set(void *data)
{
    LwFlightSet *flight_set = data;
    for (int i = 0; i < flight_set->count; i++)
        lw_flight_clear(&flight_set->flights[i]);
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        g_clear_pointer(&flight_set->capsule_tracks[i], g_array_unref);
    g_array_unref(flight_set->ship_track);
    g_array_unref(flight_set->snags);
    lw_replay_free(flight_set->still_air);
    g_free(flight_set->flights);
}

LwFlightSet *lw_flight_set_ref(LwFlightSet *flight_set)
{
    return g_atomic_rc_box_acquire(flight_set);
}

void lw_flight_set_unref(LwFlightSet *flight_set)
{
    g_atomic_rc_box_release_full(flight_set, clear_flight_set);
}

void lw_flight_set_count_clean(LwFlightSet *flight_set)
{
    flight_set->clean_count = 0;
    for (int i = 0; i < flight_set->count; i++)
        flight_set->clean_count += lw_flight_is_clean(&flight_set->flights[i]);
}

void lw_flight_set_keep_first(LwFlightSet *flight_set)
{
    while (flight_set->count > 1)
        lw_flight_clear(&flight_set->flights[--flight_set->count]);
    lw_flight_set_count_clean(flight_set);
}

bool lw_flight_set_is_clean(const LwFlightSet *flight_set)
{
    return flight_set && flight_set->clean_count == flight_set->count;
}

const LwFlight *lw_flight_set_get_first_failure(const LwFlightSet *flight_set)
{
    const LwFlight *flight = flight_set->flights;
    while (lw_flight_is_clean(flight))
        flight++;
    return flight;
}

double lw_flight_set_get_share(const LwFlightSet *flight_set)
{
    return (double)flight_set->clean_count / flight_set->count;
}

bool lw_must_be_rescued(const LwWorldSpec *spec, int capsule)
{
    LwVec at = spec->capsules[capsule].at;
    for (int i = capsule; i < spec->capsule_count; i++)
        if (spec->capsules[i].required && spec->capsules[i].at.x == at.x && spec->capsules[i].at.y == at.y)
            return true;
    return false;
}

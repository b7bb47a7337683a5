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

const LwEvent *lw_flight_get_first_hurt(const LwFlight *flight)
{
    for (guint i = 0; i < flight->events->len; i++)
        if (g_array_index(flight->events, LwEvent, i).kind == LW_EVENT_HURT)
            return &g_array_index(flight->events, LwEvent, i);
    return NULL;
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

LwSortie *lw_sortie_new(int count)
{
    LwSortie *sortie = g_atomic_rc_box_new0(LwSortie);
    sortie->flights = g_new0(LwFlight, count);
    sortie->count = count;
    sortie->ship_track = g_array_new(false, false, sizeof(LwVec));
    sortie->snags = g_array_new(false, false, sizeof(LwVec));
    return sortie;
}

static void clear_sortie(void *data)
{
    LwSortie *sortie = data;
    for (int i = 0; i < sortie->count; i++)
        lw_flight_clear(&sortie->flights[i]);
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        g_clear_pointer(&sortie->capsule_tracks[i], g_array_unref);
    g_array_unref(sortie->ship_track);
    g_array_unref(sortie->snags);
    lw_replay_free(sortie->still_air);
    g_free(sortie->flights);
}

LwSortie *lw_sortie_ref(LwSortie *sortie)
{
    return g_atomic_rc_box_acquire(sortie);
}

void lw_sortie_unref(LwSortie *sortie)
{
    g_atomic_rc_box_release_full(sortie, clear_sortie);
}

void lw_sortie_count_clean(LwSortie *sortie)
{
    sortie->clean_count = 0;
    for (int i = 0; i < sortie->count; i++)
        sortie->clean_count += lw_flight_is_clean(&sortie->flights[i]);
}

void lw_sortie_keep_first(LwSortie *sortie)
{
    while (sortie->count > 1)
        lw_flight_clear(&sortie->flights[--sortie->count]);
    lw_sortie_count_clean(sortie);
}

bool lw_sortie_is_clean(const LwSortie *sortie)
{
    return sortie && sortie->clean_count == sortie->count;
}

const LwFlight *lw_sortie_get_first_failure(const LwSortie *sortie)
{
    const LwFlight *flight = sortie->flights;
    while (lw_flight_is_clean(flight))
        flight++;
    return flight;
}

double lw_sortie_get_share(const LwSortie *sortie)
{
    return (double)sortie->clean_count / sortie->count;
}

/* What a pilot did: from one start time, and from each. */
#pragma once

#include "mission/replay.h"

/* Start times are this many ticks apart, over the wind's whole period. */
enum { LW_START_STEP = 15 };

/* The first hurt is enough to tell that a flight is not clean. */
typedef enum { LW_FLY_TO_THE_END, LW_FLY_UNTIL_HURT } LwFlightExtent;

typedef struct {
    LwReplay *replay;
    LwRun end;      /* its `conditions` are the ones to replay it under */
    GArray *events; /* of LwEvent */
    int waited_ticks;
} LwFlight;

/* One pilot's flights. Flight i set off at wind_start i * LW_START_STEP. */
typedef struct {
    LwFlight *flights;
    int count, clean_count;
    int order[LW_MAX_CAPSULES], order_count;              /* the capsules, as it means to rescue them */
    GArray *ship_track, *capsule_tracks[LW_MAX_CAPSULES]; /* of LwVec, in still air; NULL if not towed */
    GArray *snags;       /* of LwVec: corners on that route that catch the cable */
    LwReplay *still_air; /* its route flown under LW_BARE; NULL unless that is clean */
} LwSortie;

int lw_count_start_times(const LwWind *wind);
/* Turrets or blockades. */
bool lw_has_guns(const LwWorldSpec *spec);

/* Won with no damage. */
bool lw_flight_is_clean(const LwFlight *flight);
/* Or NULL. */
const LwEvent *lw_flight_get_first_hurt(const LwFlight *flight);
/* Where it was first hurt, or else where it ended. */
LwVec lw_flight_get_trouble(const LwFlight *flight);
void lw_flight_clear(LwFlight *flight);

LwSortie *lw_sortie_new(int count);
LwSortie *lw_sortie_ref(LwSortie *sortie);
void lw_sortie_unref(LwSortie *sortie);
/* Sets `clean_count` from the flights. */
void lw_sortie_count_clean(LwSortie *sortie);
/* Drops all but the flight from the real start. */
void lw_sortie_keep_first(LwSortie *sortie);
/* Whether there is a sortie, and each of its flights is clean. */
bool lw_sortie_is_clean(const LwSortie *sortie);
/* It must have one. */
const LwFlight *lw_sortie_get_first_failure(const LwSortie *sortie);
/* Of its flights that were clean, 0 to 1. */
double lw_sortie_get_share(const LwSortie *sortie);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSortie, lw_sortie_unref)

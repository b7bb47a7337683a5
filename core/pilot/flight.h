/* What a pilot did: from one start time, and from each. */
#pragma once

#include "mission/model/replay.h"

/* Start times are this many ticks apart, over the wind's whole period. */
enum { LW_START_STEP = 15 };

/* The first hurt is enough to tell that a flight is not clean. */
typedef enum { LW_FLY_TO_THE_END, LW_FLY_UNTIL_HURT } LwFlightExtent;

typedef struct {
    LwReplay *replay;
    LwRun end;      /* its `conditions` are the ones to replay it under */
    GArray *events; /* of LwEvent */
} LwFlight;

/* One pilot's flights. Flight i set off at wind_start i * LW_START_STEP. */
typedef struct {
    LwFlight *flights;
    int count, clean_count;
    int order[LW_MAX_CAPSULES], order_count;              /* the capsules, as it means to rescue them */
    GArray *ship_track, *capsule_tracks[LW_MAX_CAPSULES]; /* of LwVec, in still air; NULL if not towed */
    GArray *snags;       /* of LwVec: corners on that route that catch the cable */
    LwReplay *still_air; /* its route flown under LW_BARE; NULL unless that is clean */
} LwFlightSet;

int lw_count_start_times(const LwWind *wind);
/* Turrets or blockades. */
bool lw_has_guns(const LwWorldSpec *spec);

/* An optional capsule has to go too if it lies on a required one, since the hook would take it first. */
bool lw_must_be_rescued(const LwWorldSpec *spec, int capsule);

/* Won with no damage. */
bool lw_flight_is_clean(const LwFlight *flight);
bool lw_flight_lets_go(const LwFlight *flight);
/* Or NULL. */
const LwEvent *lw_flight_get_first_hurt(const LwFlight *flight);
/* Where it was first hurt, or else where it ended. */
LwVec lw_flight_get_trouble(const LwFlight *flight);
void lw_flight_clear(LwFlight *flight);

LwFlightSet *lw_flight_set_new(int count);
LwFlightSet *lw_flight_set_ref(LwFlightSet *flight_set);
void lw_flight_set_unref(LwFlightSet *flight_set);
/* Sets `clean_count` from the flights. */
void lw_flight_set_count_clean(LwFlightSet *flight_set);
/* Drops all but the flight from the real start. */
void lw_flight_set_keep_first(LwFlightSet *flight_set);
/* Whether there is a flight set, and each of its flights is clean. */
bool lw_flight_set_is_clean(const LwFlightSet *flight_set);
/* It must have one. */
const LwFlight *lw_flight_set_get_first_failure(const LwFlightSet *flight_set);
/* Of its flights that were clean, 0 to 1. */
double lw_flight_set_get_share(const LwFlightSet *flight_set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwFlightSet, lw_flight_set_unref)

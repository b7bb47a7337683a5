/* A crossing is a clean win in a gust that never stops, with one press of the hook for each capsule. It shows
 * that a gust from that side shuts nothing. */
#pragma once

#include "base/work.h"
#include "flight.h"

typedef struct {
    LwCompass toward;
    LwWorld *world;          /* the endless gust, in which to replay the flight */
    LwFlightSet *flight_set; /* of one flight, with its tracks in the gust; NULL if none was found */
    int stuck_capsule;       /* then the capsule that could not be brought in, */
    LwVec stuck_at;          /* and how far it got */
} LwCrossing;

/* The same world with `calm`, `warning` and `lull` at 0, blowing `toward` for ever. */
LwWorld *lw_endless_gust_new(const LwWorld *world, LwCompass toward);

/* `effort` is 1 for a short search. Returns NULL only if cancelled. */
LwCrossing *lw_find_crossing(const LwWorld *world, LwCompass toward, int effort, const LwWork *work);
void lw_crossing_free(LwCrossing *crossing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCrossing, lw_crossing_free)

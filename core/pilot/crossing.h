/* A crossing is a clean win in a gust that never stops, with one press of the hook for each capsule. It shows
 * that a gust from that side shuts nothing. */
#pragma once

#include "base/work.h"
#include "flight.h"

typedef struct {
    LwCompass toward;
    LwWorld *world;          /* the endless gust, in which to replay the flight */
    LwFlightSet *flight_set; /* of one flight, with its tracks in the gust; NULL if none was found */
    int fastest_ticks;       /* of the fastest that was found, before any widening */
    int stuck_capsule;       /* if none was, the capsule that could not be brought in, */
    LwVec stuck_at;          /* and how far it got */
    GArray *ways_past;       /* of LwWayPast: where it took the optimiser */
    int rounds;              /* of search so far */
} LwCrossing;

/* The same world with `calm`, `warning` and `lull` at 0, blowing `toward` for ever. */
LwWorld *lw_endless_gust_new(const LwWorld *world, LwCompass toward);

/* One round is a short search, and each further one a wider. Uses one thread. Returns NULL only if cancelled.
 */
LwCrossing *lw_find_crossing(const LwWorld *world, LwCompass toward, int rounds, const LwWork *work);
/* Ends as lw_find_crossing() would have with that many rounds. */
void lw_crossing_search_on(LwCrossing *crossing, int rounds, const LwWork *work);
/* The fastest flight grazes walls even in an open street. This replaces one that was found by one that keeps
 * about as far from them as the level allows, so that its clearance says something of the level. */
void lw_crossing_widen(LwCrossing *crossing, const LwWork *work);
void lw_crossing_free(LwCrossing *crossing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCrossing, lw_crossing_free)

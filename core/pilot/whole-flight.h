/* Flies a whole mission by beam search, one rescue after another. */
#pragma once

#include "field-cache.h"
#include "optimiser.h"
#include "order.h"

typedef struct {
    LwOrder order;
    LwConditions conditions;
    LwWay way;
    bool may_wait; /* these two as an LwRescue's */
    float margin;
    LwBeamSpec beam;
    LwOptimiser *optimiser; /* for where the beam is stuck in an endless gust, or NULL */
    /* If set, a rescue that takes much longer than it has there is tried without waiting too, and the flight
     * is given up as soon as it is bound to miss the beam's deadline. */
    const LwTimetable *timetable;
} LwWholeFlightSpec;

typedef struct {
    LwReplay *replay;  /* a clean win from the real start, or NULL */
    int stuck_capsule; /* then the one that could not be brought in, */
    LwVec stuck_at;    /* and how far it, or the ship on its way there, got */
} LwWholeFlight;

LwWholeFlight lw_search_whole_flight(LwFieldCache *fields, const LwWholeFlightSpec *spec);

/* A beam search in the real rules for the fastest clean way to fly one rescue. It flies many flights side by
 * side, a step at a time, and keeps those that seem nearest to the end and unlike the others. It is narrow
 * until it is held up, and then turns back and takes that place again wider. */
#pragma once

#include "guess.h"
#include "mission/model/replay.h"

/* How a rescue stands before a tick, and the input for that tick. */
typedef struct {
    LwVec ship, velocity, capsule;
    LwInput input;
} LwMoment;

typedef struct {
    float width;  /* at hard places; 1 is usual */
    int retries;  /* at one place, after the first wide try */
    int deadline; /* in ticks run; a flight that ends later is of no use */
    guint32 seed;
    const GArray *guide; /* of LwMoment: an earlier flight of this rescue to keep near, or NULL */
    GArray *attempt; /* of LwMoment, or NULL: if it gets stuck, the flight that got furthest is appended */
} LwBeamSpec;

typedef struct {
    GArray *moments; /* of LwMoment, from `start` on; NULL if it found no clean way */
    LwRun end;
    bool was_hard;  /* it had to turn back somewhere */
    bool stuck;     /* it failed at a place, and not for want of time or budget */
    bool hooked;    /* then whether it got as far as the capsule, */
    LwVec furthest; /* and how far the capsule got, or else the ship */
} LwBeamResult;

/* Takes the ticks that it flies off `budget`, and stops when that is spent. */
LwBeamResult lw_beam_search(const LwRescue *rescue, const LwRun *start, const LwBeamSpec *spec,
                            gint64 *budget, const LwWork *work);

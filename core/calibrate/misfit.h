/* How far a replay, flown under some values, is from the game's trace of it. */
#pragma once

#include "mission/format/trace-comparison.h"
#include "values.h"

/* Borrows what it points to. */
typedef struct {
    const LwWorldSpec *spec;
    const LwReplay *replay;
    const LwTrace *trace; /* within the replay's ticks and the mission's capsules */
    LwValueSet fitted;    /* the rest are the mission's own */
    float tolerance;      /* of each coordinate */
    int count;            /* of the trace's first sightings that are looked at */
} LwTracedFlight;

enum { LW_NEVER_RESET = G_MAXINT };

/* A sum that grows ever more slowly with each error, so that a few large ones do not outweigh the rest. Every
 * `window` ticks the bodies are put where the trace has them, so that one early slip does not spoil all that
 * follows. Gives up once past `bound`. `errors` may be NULL; else it gets ours less theirs for each sighting,
 * in tolerances. */
double lw_measure_misfit(const LwTracedFlight *flight, const LwValues *values, int window, double bound,
                         LwVec *errors);

#define LW_FORGIVEN_SHARE 0.8f
/* The part of such an error that counts. With no reset, what is well within the tolerance does not: a body at
 * rest repeats one rounding error, which is no reason to move it. */
LwVec lw_get_counted_error(LwVec error, int window);

typedef struct {
    int explained; /* how many sightings agree before the first that does not; `count` if all do */
    LwTraceComparison difference; /* in that one */
} LwAgreement;

/* Flies freely, up to the first difference. `watch` may be NULL; else it sees each tick that is run. */
typedef void (*LwTickWatcher)(const LwWorld *world, const LwRun *before, LwInput input, const LwRun *after,
                              void *data);
LwAgreement lw_measure_agreement(const LwTracedFlight *flight, const LwValues *values, LwTickWatcher watch,
                                 void *data);

/* The way that each capsule took to the port, and which ways are the same. */
#pragma once

#include "pilot/flight.h"

typedef struct {
    int capsule;
    /* The same for two tows of a capsule just when they pass every wall on the same side. */
    guint64 route;
    float seconds; /* from its first hooking to its rescue */
    bool hurt;
    GArray *track; /* of LwVec */
} LwFinishedTow;

/* A world's walls, ready to tell routes apart by. Threads may share it. */
typedef struct LwLandmarks LwLandmarks;

LwLandmarks *lw_landmarks_new(const LwWorldSpec *spec);
void lw_landmarks_free(LwLandmarks *landmarks);

/* Flies `flight`'s replay and fills in its end and its events. Returns an LwFinishedTow for each rescue. */
GArray *lw_fly_and_list_tows(LwFlight *flight, const LwWorld *world, LwConditions conditions,
                             const LwLandmarks *landmarks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwLandmarks, lw_landmarks_free)

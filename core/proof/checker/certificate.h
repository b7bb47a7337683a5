/* A proof as data. docs/proof.md gives the argument that these fields carry, and their JSON. */
#pragma once

#include "proof/geometry/wall-ref.h"

/* A gate counts only if a gust shuts it for this long. */
enum { LW_MIN_SHUT_TICKS = LW_TICKS_PER_SECOND / 2 };

/* What a ladder's rungs measure, from the furthest upwind that the ship can be. */
typedef enum {
    LW_MEASURE_DEPTH, /* the capsule's depth */
    LW_MEASURE_SWING  /* that, plus the part of the cable's swing that the ship has already spent */
} LwMeasure;

/* Where the ship can be while it tows in a strip, and how fast the capsule must then sink. */
typedef struct {
    double lead; /* the ship is at most this far upwind of the strip */
    LwMeasure measure;
    double *rungs; /* the least measure after 0, 1, 2 ... ticks; one more than `ticks` */
    int ticks;     /* that the capsule lasts at most */
} LwShipLane;

/* A straight box of places for the capsule's centre, which it can enter and leave only by the two ends. */
typedef struct {
    LwBox box;
    double advance; /* an unhurt capsule gets less far than this into it in one gust */
    LwShipLane near;
    /* If the ship fits behind the upwind rail: that lane, and the solid band that blocks the cable from
     * there, as distances upwind of the strip. */
    bool has_far;
    LwShipLane far;
    double screen_near, screen_far;
} LwStrip;

typedef enum { LW_SHUT_BY_FLOOD, LW_SHUT_BY_STRIP } LwShutBy;

/* No unhurt capsule first reaches this gate, heading this way, after `ticks` of a gust on the hook. */
typedef struct {
    LwPoint at; /* on the gate, which runs along the wind */
    LwCompass toward, heading;
    int ticks;
    LwShutBy by;
    int angles, allowance; /* of a flood: see LwFloodRequest */
    LwStrip strip;
} LwGateClaim;

enum { LW_NO_GATE = -1 };

/* A corner of a fence. The side from it to the next crosses at a gate, hugs a wall, or, if it names neither,
 * crosses ground that no capsule can pass. */
typedef struct {
    LwPoint at;
    LwWallRef wall;
    int gate;
} LwPost;

/* A closed line between a body and where it must go. */
typedef struct {
    uint32_t capsules; /* a bit for each that it is about */
    LwCompass toward;  /* the gust that shuts its gates, if it has any */
    GArray *posts;     /* of LwPost */
} LwFence;

/* What a mission takes, and a seal shows that it cannot have. */
typedef enum {
    LW_TRIP_NONE,
    LW_TRIP_CAPSULE_TO_DOCK,
    LW_TRIP_SHIP_TO_CAPSULE,
    LW_TRIP_SHIP_TO_DOCK
} LwTripKind;

typedef struct {
    LwTripKind kind;
    int capsule; /* or LW_NO_CAPSULE */
} LwTrip;

typedef struct {
    LwTrip sealed;  /* none, if it is about gates */
    GArray *gates;  /* of LwGateClaim */
    GArray *fences; /* of LwFence */
} LwCertificate;

/* Its lists own their rungs and posts. */
LwCertificate *lw_certificate_new(void);
void lw_certificate_free(LwCertificate *certificate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCertificate, lw_certificate_free)

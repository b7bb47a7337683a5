/* The proof as data, and its checker. docs/proof.md gives the argument that these fields carry. */
#pragma once

#include "proof.h"
#include "tow-bound.h"

/* Where the ship can be while it tows in a strip, and how fast the capsule must then sink. */
typedef struct {
    double lead; /* the ship is at most this far upwind of the strip */
    LwMeasure measure;
    double *rungs; /* the least measure after 0, 1, 2 ... ticks; one more than `ticks` */
    int ticks;     /* that the capsule lasts at most */
} LwLane;

/* Why a gust in one direction shuts a strip. */
typedef struct {
    LwCompass toward;
    LwLane near;
    /* If the ship fits behind the upwind rail: that lane, and the solid band that blocks the cable from
     * there, as distances upwind of the strip. */
    bool has_far;
    LwLane far;
    double screen_near, screen_far;
} LwGustBound;

/* A box of places for the capsule's centre, which it can enter and leave only by the two ends. */
typedef struct {
    LwBox box;
    LwCompass heading; /* of a capsule on its way to the dock */
    double gate;       /* the x or y of the gate */
    int ticks;         /* an unhurt capsule spends fewer of one gust on the hook here */
    double advance;    /* and advances less than this */
    int gust_count;
    LwGustBound gusts[2];
} LwStrip;

enum { LW_NO_STRIP = -1 };

/* A corner of a fence. The side from it to the next crosses a strip, hugs a wall, or, if it names neither,
 * crosses a slot that is too narrow for a capsule. */
typedef struct {
    LwPoint at;
    LwWallRef wall;
    int strip;
} LwPost;

/* A closed line between capsules and the dock. */
typedef struct {
    uint32_t capsules;
    GArray *posts; /* of LwPost */
} LwFence;

struct LwCertificate {
    GArray *strips; /* of LwStrip */
    GArray *fences; /* of LwFence */
};

/* Its lists own their rungs and posts. */
LwCertificate *lw_certificate_new(void);
void lw_certificate_free(LwCertificate *certificate);

/* Returns a bit for each required capsule that the certificate does prove to be gated in this world. */
uint32_t lw_certificate_check(const LwCertificate *certificate, const LwWorld *world);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCertificate, lw_certificate_free)

/* Flies a route by stick, boost and hook. It sees the ship and nothing else: no run, no world and so no
 * clock reaches this code, and all that it does about the wind is to hold its line. */
#pragma once

#include "route.h"

typedef struct {
    LwVec at, velocity;
    bool towing, cable_blocked, hook_ready;
    int rescued_count;
} LwShipView;

typedef enum { LW_HELM_FLYING, LW_HELM_FINISHED, LW_HELM_STUCK } LwHelmStatus;

/* A value: copy it to branch. */
typedef struct {
    const LwRoute *route;
    const LwRules *rules;
    LwVec gust_drift; /* what a gust does to the ship, one way or the other */
    LwHelmStatus status;
    int stage, point;
    int pause;    /* ticks still to stand */
    int patience; /* ticks until it gives up on reaching the next point */
    int slowest_piece;
    bool arrived;        /* at the end of the stage's path */
    float stages_length; /* of those behind it */
    LwVec expected;      /* where the ship would be with no drift, but for this tick's own velocity */
    bool was_blocked;
    LwInput held;
    float stick_play; /* in hundredths: the stick is left alone while it is this near to where it should be */

    float sidestep; /* a pilot that dodges sets this */
} LwHelm;

static inline LwShipView lw_ship_view(const LwRun *run)
{
    return (LwShipView){run->ship.at,       run->velocity,           run->towed != LW_NO_CAPSULE,
                        run->cable_blocked, run->reconnect <= LW_DT, run->rescued_count};
}

/* `route` and `spec` must outlive the helm. */
void lw_helm_start(LwHelm *helm, const LwRoute *route, const LwWorldSpec *spec, LwVec ship);
/* Call once for each tick. */
LwInput lw_helm_steer(LwHelm *helm, const LwShipView *ship);
/* In place of lw_helm_steer(): comes to a stop on its line. */
LwInput lw_helm_brake(LwHelm *helm, const LwShipView *ship);
/* In place of lw_helm_steer(): leaves the route for `target`, too slowly to be hurt by a wall. */
LwInput lw_helm_creep(LwHelm *helm, const LwShipView *ship, LwVec target);
/* After creeping back to its line. */
void lw_helm_resume(LwHelm *helm);
/* How far along the route it has come. */
float lw_helm_get_progress(const LwHelm *helm);

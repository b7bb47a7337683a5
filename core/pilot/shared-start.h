/* A blind flight is the same from every start time until a gust first reaches the ship or its capsule. That
 * much is flown only once, in still air, and each start time branches off where its own gust comes. */
#pragma once

#include "helm.h"
#include "logbook.h"

/* A blind flight under way. A value: copy it to branch. */
typedef struct {
    LwRun run;
    LwHelm helm;
    LwFlightExtent extent;
    int longest; /* in ticks */
} LwBlindFlier;

/* Sets off from where `run` stands. `route` must outlive the flier. */
LwBlindFlier lw_blind_flier_new(const LwWorld *world, const LwRun *run, const LwRoute *route,
                                LwFlightExtent extent);

static inline bool lw_blind_flier_goes_on(const LwBlindFlier *flier)
{
    return flier->helm.status == LW_HELM_FLYING && flier->run.outcome == LW_RUNNING &&
           flier->run.ticks < flier->longest &&
           (flier->extent == LW_FLY_TO_THE_END || flier->run.damage == 0);
}

static inline LwInput lw_blind_flier_steer(LwBlindFlier *flier)
{
    LwShipView ship = lw_ship_view(&flier->run);
    return lw_helm_steer(&flier->helm, &ship);
}

typedef struct LwSharedStart LwSharedStart;

/* `flier` is flying under LW_WITH_CONSTANT_FIRE. */
LwSharedStart *lw_shared_start_new(const LwWorld *world, LwBlindFlier flier);
void lw_shared_start_free(LwSharedStart *shared_start);
/* The flight from that start time, under LW_UNARMED, as far as the shared start shows it. Fills the empty
 * `log` up to there, unless that is NULL. Threads may share the shared start. */
LwBlindFlier lw_shared_start_branch(const LwSharedStart *shared_start, int start, LwLogbook *log);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSharedStart, lw_shared_start_free)

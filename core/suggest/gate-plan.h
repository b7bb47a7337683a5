/* Edits that should, by the estimate, let one gust shut every way home for a capsule. */
#pragma once

#include "remedy.h"
#include "verdict/validation.h"

/* A mission's walls, and the doorways on the ways that its capsules really take. */
typedef struct LwGateSites LwGateSites;

/* Borrows `base`. `validation` is that of a mission with the same walls. */
LwGateSites *lw_gate_sites_new(const LwProposal *base, const LwValidation *validation);
void lw_gate_sites_free(LwGateSites *sites);

typedef struct {
    float size; /* INFINITY if there is no plan */
    const LwProposal *base;
    float wind_speed;
    LwCompass toward;              /* of the gust that is to shut them */
    LwVec gate;                    /* the place of the first edit */
    LwRemedy remedies[MOST_EDITS]; /* those that change something */
    int remedy_count;
} LwGatePlan;

typedef struct {
    guint remedies; /* of LwRemedyKind: those that may be used */
    float bite;     /* one of BITES */
    bool faster;    /* raises the wind as well, */
    float weakest;  /* to more than this */
    bool avoids;    /* makes no edit near `avoided` */
    LwVec avoided;
} LwGateRequest;

/* The smallest such plan. */
LwGatePlan lw_plan_gates(const LwGateSites *sites, LwGateRequest wanted);
/* With `relaxed`, each edit falls short by its margin. */
LwProposal *lw_carry_out_gate_plan(const LwGatePlan *plan, bool relaxed);

/* Whether it gates some capsule, and each that the mission names. `proof` may be NULL. */
bool lw_is_gated_enough(const LwMission *mission, const LwProof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGateSites, lw_gate_sites_free)

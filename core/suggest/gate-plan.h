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
    LwCompass toward;             /* of the gust that is to shut them */
    LwRemedy remedies[MOST_GAPS]; /* one for each open gap of its ring */
    int remedy_count;
} LwGatePlan;

/* Plans by one strategy, and learns from each remedy that the proof refuses. */
typedef struct LwGatePlanner LwGatePlanner;

/* Borrows `sites`. `remedies` has the LwRemedyKinds that may be used; with `faster` it raises the wind too.
 */
LwGatePlanner *lw_gate_planner_new(const LwGateSites *sites, guint remedies, bool faster);
void lw_gate_planner_free(LwGatePlanner *planner);
/* The smallest plan that is left. */
LwGatePlan lw_plan_gates(LwGatePlanner *planner);
void lw_gate_planner_refuse(LwGatePlanner *planner, const LwRemedy *remedy);

/* With `relaxed`, each edit falls short by its margin. */
LwProposal *lw_carry_out_gate_plan(const LwGatePlan *plan, bool relaxed);
/* The relaxed plan with each gap but one walled up, so that a proof is about that one alone. */
LwProposal *lw_isolate_gap(const LwGatePlan *plan, int gap);

/* Whether it gates some capsule, and each that the mission names. `proof` may be NULL. */
bool lw_is_gated_enough(const LwMission *mission, const LwProof *proof);

typedef struct {
    float speeds[G_N_ELEMENTS(WIND_FACTORS)]; /* rising */
    int count;
} LwWindSpeeds;

/* Those that a fix may raise the wind to. */
LwWindSpeeds lw_list_faster_winds(const LwMission *mission);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGateSites, lw_gate_sites_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGatePlanner, lw_gate_planner_free)

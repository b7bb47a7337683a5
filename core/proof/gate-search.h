/* Looks along a street for a place where a flood shuts it. */
#pragma once

#include "checker/certificate.h"
#include "flood/flood.h"
#include "proof.h"
#include "strip/survey.h"

/* Part of a corridor that has no capsule's start, and none of the dock, in it. */
typedef struct {
    const LwCorridor *corridor;
    double x0, x1;
} LwStreet;

typedef struct {
    LwGateClaim claim;
    LwLink cut;        /* across the street at the gate, from one wall to the other */
    uint32_t too_near; /* a bit for each capsule that starts too near it to be held up */
} LwFoundGate;

/* Keeps what all the floods of one gust share, and their budget. */
typedef struct LwGateSearch LwGateSearch;

/* Borrows `survey`. Returns NULL if the rules are outside what a flood covers. */
LwGateSearch *lw_gate_search_new(const LwSurvey *survey, LwCompass toward);
void lw_gate_search_free(LwGateSearch *search);

/* No wider corridor has a gate: the ship can hang the capsule straight below itself there. */
double lw_widest_gate(const LwSurvey *survey);
/* For a capsule that heads toward growing x if `sign` is 1, or else -1. */
bool lw_gate_search_run(LwGateSearch *search, const LwStreet *street, int sign, LwLattice lattice,
                        LwFoundGate *found);
/* Gives it a new budget, which suits the finest lattice. */
void lw_gate_search_renew(LwGateSearch *search);
/* Takes other work out of the budget, in vertices visited. Returns false once there is none left. */
bool lw_gate_search_spend(LwGateSearch *search, gint64 effort);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGateSearch, lw_gate_search_free)

/* Puts a strategy's plans to the proof, the smallest first. */
#pragma once

#include "gate-plan.h"

/* What the proof said of each mission so far. Strategies often come to the same one, and threads may share
 * this. */
typedef struct LwProofMemo LwProofMemo;

LwProofMemo *lw_proof_memo_new(void);
void lw_proof_memo_free(LwProofMemo *memo);

/* The plan carried out, if the proof holds with its margins; else NULL. */
LwProposal *lw_prove_gate_plan(const LwGatePlan *plan, LwProofMemo *memo, const LwWork *work);
/* For a plan that was refused: tells the planner which of its gaps the proof leaves open. */
void lw_blame_gaps(const LwGatePlan *plan, LwGatePlanner *planner, LwProofMemo *memo, const LwWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProofMemo, lw_proof_memo_free)

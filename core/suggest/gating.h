/* Making a gate of one channel, and closing the ways round it. */
#pragma once

#include "fence.h"
#include "proposal.h"

typedef struct {
    const LwProposal *base;
    LwChannel channel;
    LwEnclosure fence;
    float estimate; /* of the finished proposal's size */
} LwGatePlan;

/* Appends to an array of LwGatePlan the most promising channels of `base`, which must outlive them.
 * `tracks` is of GArray * of LwVec: where capsules have been towed, which is where to look first. */
void lw_plan_gates(const LwProposal *base, const GPtrArray *tracks, const LwWork *work, GArray *plans);
void lw_gate_plan_clear(LwGatePlan *plan);

/* Appends to an array of LwProposal * the smallest ways to carry the plan out for which the proof holds. */
void lw_carry_out_gate_plan(const LwGatePlan *plan, const LwWork *work, GPtrArray *proposals);

/* What it adds to the size of a fix that the way it leaves open is unfairly narrow. */
float lw_size_of_squeeze(const LwRules *rules, const LwChannel *channel);

/* Whether the proof cuts off the capsules that the mission wants gated, or any if it names none. */
bool lw_is_gated_enough(const LwMission *mission, const LwProof *proof);

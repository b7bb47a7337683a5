/* Edits to one channel of a proposal. Each does nothing where nothing is needed. */
#pragma once

#include "proposal.h"
#include "verdict/proof/proof.h"

typedef struct {
    LwProposal *proposal;
    bool swap;
    LwRect lane;   /* the channel's open space, with its axes swapped if that lays it along x */
    LwDigits x, y; /* of the channel as it was, for sentences */
} LwWorks;

LwWorks lw_works_begin(LwProposal *proposal, const LwChannel *channel);
/* Whether `area` lies in the channel as it is now. */
bool lw_works_cover(const LwWorks *works, LwRect area);

void lw_works_narrow(LwWorks *works, float width);
void lw_works_lengthen(LwWorks *works, float length);
void lw_works_bring_wind(LwWorks *works);
void lw_works_lower_shelters(LwWorks *works);
void lw_works_close_gap(LwWorks *works, LwRect plug);
/* Returns false unless the proof of `world`, which is the proposal's, leaks at a thin rail of this channel.
 */
bool lw_works_thicken_rail(LwWorks *works, const LwWorld *world, const LwProof *proof);

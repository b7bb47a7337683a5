/* Edits to one channel of a proposal. Each does nothing where nothing is needed. */
#pragma once

#include "proof/proof.h"
#include "proposal.h"

typedef struct {
    LwProposal *proposal;
    bool swap;
    LwRect lane;   /* the channel's open space, with its axes swapped if that lays it along x */
    LwDigits x, y; /* of the channel as it was, for sentences */
} LwChannelEdit;

LwChannelEdit lw_channel_edit_begin(LwProposal *proposal, const LwChannel *channel);
/* Whether `area` lies in the channel as it is now. */
bool lw_channel_edit_cover(const LwChannelEdit *edit, LwRect area);

void lw_channel_edit_narrow(LwChannelEdit *edit, float width);
void lw_channel_edit_lengthen(LwChannelEdit *edit, float length);
void lw_channel_edit_bring_wind(LwChannelEdit *edit);
void lw_channel_edit_lower_shelters(LwChannelEdit *edit);
void lw_channel_edit_close_gap(LwChannelEdit *edit, LwRect plug);
/* Returns false unless the proof of `world`, which is the proposal's, leaks at a thin rail of this channel.
 */
bool lw_channel_edit_thicken_rail(LwChannelEdit *edit, const LwWorld *world, const LwProof *proof);

/* First edits that give a mission a way through, or a channel to make a gate of. */
#pragma once

#include "base/work.h"
#include "proposal.h"

/* Appends, to an array of LwProposal *, copies of `proposal` that geometry no longer shows to be sealed. If
 * it is not sealed, that is one plain copy. */
void lw_propose_openings(const LwProposal *proposal, const LwWork *work, GPtrArray *opened);

/* Appends copies of `proposal` with a new pair of rails on open ground, somewhere along `track` (of LwVec).
 */
void lw_propose_new_channels(const LwProposal *proposal, const GArray *track, GPtrArray *built);
